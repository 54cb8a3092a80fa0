use rand::RngExt;

use super::*;
use crate::modes::sky::rules::game::SAUCER_CAPACITY;
use crate::world::sim::{Flight, SaucerKind};

fn played_to_round(round: u32, seed: u64) -> TestGame {
    let mut test = TestGame::new("classic", seed);
    test.hand_over(Skill::Perfect, seed, |test| test.game.round() == round);
    test
}

/// Each trial's round, number, tick and launches.
fn trials(test: &TestGame) -> Vec<(u32, u32, Tick, Vec<Launched>)> {
    let mut trials = Vec::new();
    for &(tick, event) in &test.log {
        match event {
            SkyEvent::Trial { round, trial } => trials.push((round, trial, tick, Vec::new())),
            SkyEvent::Launch(launched) => trials.last_mut().unwrap().3.push(launched),
            _ => {}
        }
    }
    trials
}

#[test]
fn ten_thousand_launches_of_each_early_round_keep_to_its_mix() {
    let mut counts = [[0_u32; 3]; 3];
    for seed in 0..1000 {
        for (round, _, _, launches) in trials(&played_to_round(4, seed)) {
            launches.iter().for_each(|launched| counts[round as usize - 1][launched.kind as usize] += 1);
        }
    }
    for (counts, table) in counts.into_iter().zip([[70.0, 20.0, 10.0], [50.0, 30.0, 20.0], [30.0, 40.0, 30.0]]) {
        let total: u32 = counts.iter().sum();
        let shares = counts.map(|count| 100.0 * f64::from(count) / f64::from(total));
        assert!(
            total >= 10_000 && (0..3).all(|kind| (shares[kind] - table[kind]).abs() <= 2.0),
            "{shares:?} of {total}"
        );
    }
}

#[test]
fn every_round_has_exactly_ten_trials_with_a_fifth_of_a_second_for_each_saucer() {
    for seed in 0..20 {
        let trials = trials(&played_to_round(13, seed));
        let numbers = trials.iter().map(|&(round, trial, ..)| (round, trial));
        assert!(numbers.eq((1..=12).flat_map(|round| (1..=10).map(move |trial| (round, trial)))));
        let pauses: Vec<_> =
            trials.windows(2).map(|pair| (pair[1].2.since(pair[0].2).0, pair[0].3.len() as u32)).collect();
        assert!(pauses.iter().all(|&(ticks, saucers)| saucers > 0 && ticks >= 60.max(24 * saucers)));
        assert!(pauses[..9].iter().all(|&pause| pause == (240, 1)));
    }
}

#[test]
fn every_launch_comes_from_out_of_sight_keeps_low_and_is_open_to_a_tap() {
    let fairness = tuning().fairness;
    for Launched { saucer, .. } in (0..10).flat_map(|seed| played_to_round(24, seed).launches().collect::<Vec<_>>()) {
        let path: Vec<_> = saucer.flight.path(Tick(0), saucer.flight.ends).collect();
        let is_unseen = |point: &Vec2| f64::from(point.x.abs()) - saucer.width.0 / 2.0 > 16.0;
        assert!(is_unseen(&path[0]) && path.last().is_some_and(|end| is_unseen(end) || end.y < 0.1), "{saucer:?}");
        assert!(path.iter().all(|point| point.y <= 10.0), "{saucer:?}");
        assert!(path.iter().filter(|&&point| fairness.is_open(point)).count() >= 96, "{saucer:?}");
    }
}

#[test]
fn a_saucer_is_worth_its_colour_and_one_more_if_it_is_fast() {
    let mut worths: Vec<_> = (played_to_round(6, 1).launches())
        .map(|launched| (launched.kind as u8, launched.speed.0 >= 13.0, launched.saucer.worth, launched.saucer.width.0))
        .collect();
    worths.sort_by_key(|&(kind, is_fast, ..)| (kind, is_fast));
    worths.dedup();
    let [blue, yellow, red] = SaucerKind::ALL.map(|kind| kind as u8);
    let expected = [(blue, 1, 2.0), (yellow, 2, 1.5), (red, 3, 1.0)]
        .map(|(kind, base, width)| [(kind, false, base, width), (kind, true, base + 1, width)]);
    assert_eq!(worths, expected.as_flattened());
}

#[test]
fn in_an_hour_the_pool_would_have_room_even_if_no_saucer_were_shot() {
    let test = TestGame::played_by(Skill::Perfect, "classic", 1, 3600.0);
    let flights: Vec<_> = test.launches().map(|launched| launched.saucer.flight).collect();
    let grace = tuning().grace.ticks();
    let aloft = |recent: &[Flight]| recent.iter().filter(|flight| flight.ends + grace >= recent[63].launched).count();
    assert_eq!(test.game.outcome(), None);
    assert!((12..SAUCER_CAPACITY as usize).contains(&flights.windows(64).map(aloft).max().unwrap()));
}

#[test]
fn saucers_that_fly_together_are_nearly_always_apart_after_a_second() {
    let groups = (0..20).flat_map(|seed| trials(&played_to_round(9, seed))).filter(|trial| trial.3.len() > 2);
    let is_apart = groups.map(|(.., tick, launches)| {
        let places: Vec<_> = launches.iter().map(|one| one.saucer.flight.position(tick.seconds() + 1.0)).collect();
        (1..places.len()).all(|at| places[..at].iter().all(|other| other.distance(places[at]) > 1.79))
    });
    let is_apart: Vec<_> = is_apart.collect();
    let crowded = is_apart.iter().filter(|&&is_apart| !is_apart).count();
    assert!(is_apart.len() > 500 && crowded < is_apart.len() / 20, "{crowded} of {}", is_apart.len());
}

#[test]
fn the_time_that_a_flight_is_open_is_what_a_walk_along_it_finds() {
    let (Tuning { fairness, gravity, .. }, mut rng) = (tuning(), Seed(1).stream("test"));
    for _ in 0..20_000 {
        let from = Vec2::new(rng.random_range(-30.0..-17.0), rng.random_range(0.1..9.0));
        let velocity = Vec2::from_angle(rng.random_range(0.0..1.5)) * rng.random_range(1.0..25.0);
        let ends = Tick(rng.random_range(0..=960));
        let flight = Flight { from, velocity, gravity, launched: Tick(0), ends };
        let walked = flight.path(Tick(0), ends).filter(|&point| fairness.is_open(point)).count();
        assert_eq!(fairness.time_open(&flight), Ticks(walked as u32), "{flight:?}");
    }
}
