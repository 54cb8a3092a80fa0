//! Bot runs over many seeds.

use super::*;
use crate::engine::rules::Outcome;
use crate::engine::rules::test_game::Seeds;
use crate::engine::sim::Speed;

const SEEDS: Seeds = Seeds { few: 40, all: 200 };

fn classic_runs(skill: Skill) -> impl Iterator<Item = TestGame> {
    SEEDS.each().map(move |seed| TestGame::played_by(skill, "classic", seed, 100.0))
}

#[test]
fn perfect_always_finishes_with_only_greats() {
    for test in classic_runs(Skill::Perfect) {
        assert_eq!(test.game.outcome(), Some(Outcome::Won));
        assert!(test.game.ranks().all_great);
        assert!((56..=72).contains(&test.cuts().count()), "{} packs", test.cuts().count());
    }
}

#[test]
fn human_usually_finishes() {
    let runs: Vec<_> = classic_runs(Skill::Human).collect();
    SEEDS.assert_rate("human finishes", 170..=199, |seed| runs[seed as usize - 1].game.outcome() == Some(Outcome::Won));
    let grades: Vec<_> = runs.iter().flat_map(TestGame::grades).collect();
    let great = 100 * grades.iter().filter(|&&grade| grade == Grade::Great).count() / grades.len();
    assert!((32..=44).contains(&great), "{great}% were great");
}

#[test]
fn masher_never_lasts_thirty_seconds() {
    for test in classic_runs(Skill::Masher) {
        assert_eq!(test.game.outcome(), Some(Outcome::Lost));
        assert!(test.game.now().seconds() < 30.0);
    }
}

#[test]
fn idle_falls_at_the_first_pack_but_outlasts_a_festival() {
    assert_eq!(TestGame::played_by(Skill::Idle, "endless", 1, 5.0).game.outcome(), Some(Outcome::Lost));
    assert_eq!(TestGame::played_by(Skill::Idle, "festival", 1, 100.0).game.outcome(), Some(Outcome::Won));
}

#[test]
fn perfect_survives_endless_at_its_fastest() {
    for seed in (Seeds { few: 2, all: 5 }).each() {
        let test = TestGame::played_by(Skill::Perfect, "endless", seed, 900.0);
        assert_eq!((test.game.outcome(), test.game.runner().speed), (None, Speed(28.0)));
        assert!(test.game.ranks().all_great);
    }
}
