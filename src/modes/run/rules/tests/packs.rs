use super::*;
use crate::engine::sim::{Metres, Speed};
use crate::modes::run::rules::pack::Pattern;

fn spawns(test: &TestGame) -> Vec<(Tick, Pattern, u32, Speed)> {
    let spawns = test.log.iter().filter_map(|(tick, event)| match *event {
        RunEvent::Spawn { pattern, count, speed } => Some((*tick, pattern, count, speed)),
        _ => None,
    });
    spawns.collect()
}

/// Runs of the same pattern, as (pattern, packs).
fn order(test: &TestGame) -> Vec<(Pattern, usize)> {
    spawns(test).chunk_by(|a, b| a.1 == b.1).map(|run| (run[0].1, run.len())).collect()
}

#[test]
fn the_first_pack_appears_off_screen_after_25_metres() {
    let mut test = TestGame::new("classic", 1);
    test.play_until(Pattern::Normal);
    let runner = *test.game.runner();
    assert!((Metres(25.0)..Metres(25.2)).contains(&runner.position));
    assert!((test.game.packs().next().unwrap().gap(&runner).0 - 15.0).abs() < 1e-9);
}

#[test]
fn packs_grow_and_slow_with_the_combo() {
    let test = TestGame::played_by(Skill::Perfect, "classic", 1, 90.0);
    let spawns = spawns(&test);
    let opening: Vec<_> = spawns[..5].iter().map(|spawn| (spawn.2, (spawn.3.0 * 10.0).round() as u32)).collect();
    assert_eq!(opening, [(1, 100), (2, 92), (3, 84), (4, 76), (5, 68)]);
    assert!(spawns[15..].iter().all(|spawn| spawn.2 == 10));
    assert!(spawns[15..].iter().filter(|spawn| spawn.1 == Pattern::Normal).all(|spawn| spawn.3 == Speed(2.0)));
}

#[test]
fn specials_and_the_runs_between_them_come_from_bags() {
    for seed in 0..20 {
        let order = order(&TestGame::played_by(Skill::Perfect, "classic", seed, 90.0));
        assert_eq!(order[0], (Pattern::Normal, 5));
        for round in order[1..17].chunks(8) {
            let mut specials: Vec<_> = round.iter().step_by(2).map(|run| run.0.name()).collect();
            let mut normals: Vec<_> = round.iter().skip(1).step_by(2).map(|run| run.1).collect();
            specials.sort_unstable();
            normals.sort_unstable();
            assert_eq!((specials, normals), (vec!["passing", "rapid", "slow", "surge"], vec![3, 4, 5, 6]));
        }
        assert!(order[..17].iter().filter(|run| run.0 == Pattern::Rapid).all(|run| (2..=3).contains(&run.1)));
    }
}

#[test]
fn a_lone_special_counts_its_lead_in_from_the_empty_road() {
    for (pattern, seconds) in [(Pattern::Slow, 2.5), (Pattern::Passing, 0.5), (Pattern::Surge, 0.5)] {
        let mut test = TestGame::new("classic", 3);
        test.play_until(pattern);
        let waited = test.game.now().since(test.cuts().last().unwrap().pack.due).seconds();
        assert!((waited - seconds).abs() < 0.01, "{pattern:?} waited {waited} s");
    }
}

#[test]
fn the_farther_passing_pack_is_reached_first() {
    let mut test = TestGame::new("classic", 1);
    test.play_until(Pattern::Passing);
    let mut packs: Vec<_> = test.game.packs().collect();
    packs.sort_by_key(|pack| pack.due);
    let seen: Vec<_> = packs.iter().map(|pack| (pack.gap(test.game.runner()).0 as f32, pack.speed.0)).collect();
    assert_eq!(seen, [(22.5, 2.0), (15.0, 11.0)]);
}

#[test]
fn a_surge_pulls_away_before_it_tires() {
    let mut test = TestGame::new("classic", 1);
    test.play_until(Pattern::Surge);
    let mut track = Vec::new();
    while test.game.now() < test.due() {
        test.step(None);
        let pack = test.game.packs().next().unwrap();
        track.push((pack.gap(test.game.runner()).0, pack.speed.0));
    }
    let bolts = track.iter().position(|&(_, speed)| speed > 9.0).unwrap();
    assert!((7.7..8.0).contains(&track[bolts].0));
    assert!((track[bolts + 83].1 - 30.0).abs() < 0.01 && (track[bolts + 131].1 - 20.0).abs() < 0.01);
    assert!(track[bolts + 131].0 > 8.0);
}

#[test]
fn the_forecast_is_exact_even_before_a_pack_appears() {
    let mut test = TestGame::new("classic", 5);
    for _ in 0..50 {
        let due = test.due();
        test.tap(due - Ticks(3));
        test.run_to(due);
        assert_eq!(test.story(due), [(0, "great")]);
    }
}

#[test]
fn unplayable_tuning_is_refused_by_name() {
    let mut tuning = tuning();
    tuning.packs.most_oni = 11;
    let refusal = OniRun::new(tuning, "classic", Seed(1)).err().map(|error| error.to_string());
    assert_eq!(refusal.as_deref(), Some("packs.most_oni is 11, but must be from 1 to 10"));
}
