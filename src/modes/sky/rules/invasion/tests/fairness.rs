//! Every raider can be tapped for long enough. The view's tests check that the open box is clear of the HUD.

use std::collections::BTreeMap;

use super::*;
use crate::engine::rules::test_game::Seeds;

const SEEDS: Seeds = Seeds { few: 2, all: 100 };
/// The ticks in 0.8 s.
const LEAST: u32 = 96;

/// Plays each round with many lanterns. Only splitters are shot, at some point of their flight, so that the small ones
/// come too and their wreckage pushes lanterns about.
#[test]
fn every_raider_that_is_left_to_fly_is_in_the_open_and_clear_of_lanterns_for_eight_tenths_of_a_second() {
    let mut seen = BTreeMap::new();
    for (seed, field, number) in SEEDS
        .each()
        .flat_map(|seed| Field::ALL.map(|it| (seed, it)))
        .flat_map(|(seed, field)| (1..=20).chain([39, 40]).map(move |round| (seed, field, round)))
    {
        let round = Round {
            speed: tuning().speed(number),
            lantern_pause: Some(Seconds(1.0)),
            ..tuning().round(number).clone()
        };
        let mut test = TestGame::with(Tuning { lives: 9, rounds: vec![round; 20], ..tuning() }, field, seed);
        // For each serial, the present run of clear ticks and the longest.
        let mut runs = BTreeMap::<u32, (u32, u32)>::new();
        while test.game.outcome().is_none() {
            let is_due = |it: &Raider| {
                it.saucer.kind == Kind::Splitter && (test.game.now().0 + 37 * it.saucer.serial).is_multiple_of(300)
            };
            let splitter = test.flying().into_iter().find(is_due).map(|it| Shot::new(it.position(test.time()), 0.001));
            let (time, logged) = (test.time(), test.log.len());
            test.give(splitter, Ticks(0));
            for raider in test.game.raiders().filter(|raider| raider.is_flying(time)) {
                let (place, room) = (raider.position(time), raider.radius() + lantern_radius(&test));
                let mut lanterns = test.game.lanterns().filter(|lantern| time < lantern.leaves.seconds());
                let is_clear = test.game.layout().open.contains(place)
                    && lanterns.all(|it| it.position(time).distance(place) > room);
                let (run, longest) = runs.entry(raider.saucer.serial).or_default();
                *run = if is_clear { *run + 1 } else { 0 };
                *longest = (*longest).max(*run);
            }
            for (_, event) in &test.log[logged..] {
                if let InvasionEvent::Escape { kind, raider, .. } = event {
                    let longest = runs[&raider.saucer.serial].1;
                    assert!(
                        longest >= LEAST,
                        "{longest} ticks in round {number} of {field:?} on seed {seed}: {raider:?}"
                    );
                    *seen.entry(*kind).or_insert(0) += 1;
                }
            }
        }
    }
    assert_eq!(seen.len(), Kind::ALL.len() - 1, "{seen:?}");
}

fn lantern_radius(test: &TestGame) -> f32 {
    test.game.tuning().kinds[&Kind::Lantern].width.0 as f32 / 2.0
}
