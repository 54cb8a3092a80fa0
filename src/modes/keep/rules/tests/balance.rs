//! Bot runs over many seeds.

use super::*;
use crate::engine::rules::test_game::Seeds;

const SEEDS: Seeds = Seeds { few: 10, all: 50 };
/// A whole climb takes the longest to play, so the quick run has fewer of them.
const CLIMB_SEEDS: Seeds = Seeds { few: 4, ..SEEDS };

/// Plays one stage alone, or with no `only_stage` the whole climb.
fn outcome(skill: Skill, hero: &str, only_stage: Option<u32>, seed: u64) -> Option<Outcome> {
    let mut tuning = built_in();
    tuning["only_stage"] = json!(only_stage);
    played(&tuning, skill, hero, seed)
}

fn played(tuning: &Value, skill: Skill, hero: &str, seed: u64) -> Option<Outcome> {
    let mut test = TestGame::of(game(tuning, hero, seed).unwrap());
    test.hand_over(skill, seed, |test| test.game.now() > Tick::nearest(1800.0));
    test.game.outcome()
}

#[test]
fn perfect_wins_the_whole_climb_as_either_hero() {
    for hero in HEROES {
        CLIMB_SEEDS.assert_always(hero, |seed| outcome(Skill::Perfect, hero, None, seed) == Some(Outcome::Won));
    }
}

#[test]
fn human_wins_a_fifth_to_three_fifths_of_its_climbs_with_about_ten_boons_and_none_is_in_every_win() {
    for hero in HEROES {
        let mut wins = Vec::new();
        Seeds { few: 20, ..SEEDS }.assert_rate(hero, 10..=30, |seed| {
            let game = TestGame::<OniKeep>::played_by(Skill::Human, hero, seed, 1800.0).game;
            let is_won = game.outcome() == Some(Outcome::Won);
            wins.extend(is_won.then(|| game.boons().to_vec()));
            is_won
        });
        assert!(wins.iter().all(|boons| (7..=12).contains(&boons.len())), "{wins:?}");
        assert!(!Boon::ALL.iter().any(|boon| wins.iter().all(|boons| boons.contains(boon))), "{wins:?}");
    }
}

#[test]
fn perfect_nearly_always_wins_the_highest_rank() {
    let mut tuning = built_in();
    tuning["rank"] = json!(tuning["ranks"].as_array().unwrap().len());
    for hero in HEROES {
        let is_won = |seed| played(&tuning, Skill::Perfect, hero, seed) == Some(Outcome::Won);
        Seeds { few: 3, all: 20 }.assert_rate(hero, 18..=20, is_won);
    }
}

#[test]
fn human_wins_the_first_stage_nearly_always_and_the_last_sometimes() {
    for hero in HEROES {
        for (stage, wins) in [(1, 47..=50), (5, 5..=40)] {
            let is_won = |seed| outcome(Skill::Human, hero, Some(stage), seed) == Some(Outcome::Won);
            SEEDS.assert_rate(&format!("{hero} wins stage {stage}"), wins, is_won);
        }
    }
}

#[test]
fn masher_and_idle_lose_to_the_lord() {
    for (skill, hero) in [Skill::Masher, Skill::Idle].into_iter().flat_map(|skill| HEROES.map(|hero| (skill, hero))) {
        let is_lost = |seed| outcome(skill, hero, Some(5), seed) == Some(Outcome::Lost);
        SEEDS.assert_always(&format!("{skill:?} loses as {hero}"), is_lost);
    }
}

#[test]
fn with_no_bell_even_a_hero_who_cannot_be_hurt_runs_out_of_time() {
    let mut tuning = built_in();
    (tuning["only_stage"], tuning["stages"][4]["arenas"][0]["ground"]) = (json!(5), json!([]));
    tuning["breeds"]["samurai"]["health"] = json!(100_000);
    let mut test = TestGame::of(game(&tuning, "samurai", 1).unwrap());
    while test.game.outcome().is_none() {
        test.give([Command::Pursue(2)], Ticks(0));
    }
    assert_eq!((test.game.outcome(), test.game.time_left()), (Some(Outcome::Lost), Ticks(0)));
}
