//! Bot runs of the built-in levels. Neither the rules nor `perfect` nor `idle` leave anything to chance, so one seed
//! settles a claim about those two bots.

use super::game::Medal;
use super::*;
use crate::engine::rules::test_game::Seeds;

const SEEDS: Seeds = Seeds { few: 2, all: 36 };

#[test]
fn perfect_wins_gold_and_every_letter_in_45_to_90_seconds() {
    for number in 1..=BUILT_IN.len() {
        let game = played(on_level(number), Skill::Perfect, 1).game;
        let counts = game.tally().counts;
        assert_eq!((game.medal(), counts["letters"], counts["caught"]), (Some(Medal::Gold), 3, 0), "level {number}");
        assert!(
            (45_000..=90_000).contains(&counts["milliseconds"]) && game.town().checkpoints.len() > 3,
            "level {number}"
        );
    }
}

#[test]
fn every_level_can_be_finished_with_no_rush_but_has_a_faster_line_with_one() {
    for number in 1..=BUILT_IN.len() {
        let mut tuning = built_in(number);
        tuning["rush"]["boost"] = json!(0);
        let [plain, rushed] = [TestGame::of(game(tuning).unwrap()), on_level(number)]
            .map(|test| played(test, Skill::Perfect, 1).game.finish().expect("a finish").milliseconds);
        assert!(rushed < plain * 96 / 100, "level {number}: {rushed} ms against {plain}");
    }
}

#[test]
fn no_level_needs_a_skeleton_to_bounce_off() {
    for number in 1..=BUILT_IN.len() {
        let mut tuning = built_in(number);
        for section in tuning["setup"]["level"]["sections"].as_array_mut().unwrap() {
            for row in section["map"].as_array_mut().unwrap() {
                *row = json!(row.as_str().unwrap().replace(['w', 't', 'j'], "."));
            }
        }
        assert!(played(TestGame::of(game(tuning).unwrap()), Skill::Human, 1).game.finish().is_some(), "level {number}");
    }
}

#[test]
fn human_finishes_every_level_and_masher_and_idle_finish_none() {
    for number in 1..=BUILT_IN.len() {
        let finishes = |skill, seed| played(on_level(number), skill, seed).game.finish().is_some();
        SEEDS.assert_always(&format!("human finishes level {number}"), |seed| finishes(Skill::Human, seed));
        SEEDS.assert_always(&format!("masher fails level {number}"), |seed| !finishes(Skill::Masher, seed));
        assert!(!finishes(Skill::Idle, 1), "level {number}");
    }
}

#[test]
fn human_lets_go_of_a_kite_that_is_too_low_for_the_cliff() {
    assert!(played(on_level(8), Skill::Human, 11).game.finish().is_some());
}

#[test]
fn novice_finishes_every_level_with_one_thumb() {
    for number in 1..=BUILT_IN.len() {
        let finishes = |seed| played(on_level(number), Skill::Novice, seed).game.finish().is_some();
        SEEDS.assert_always(&format!("novice finishes level {number}"), finishes);
    }
}
