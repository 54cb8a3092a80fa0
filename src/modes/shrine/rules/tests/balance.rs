//! Bot runs on the built-in levels, with no charms. Neither the rules nor `perfect` nor `idle` leave anything to
//! chance, so one seed settles a claim about those two bots.

use super::*;
use crate::engine::rules::Bot;
use crate::engine::rules::test_game::Seeds;
use crate::modes::shrine::rules::bots::Builder;

const SEEDS: Seeds = Seeds { few: 3, all: 36 };

fn played(number: usize, skill: Skill, seed: u64) -> ShrineDefence {
    let mut test = TestGame::with(built_in_tuning(built_in(number)));
    test.hand_over(skill, seed, |_| false);
    test.game
}

fn stars_with_only(kind: TowerKind, number: usize) -> u32 {
    let mut test = TestGame::with(built_in_tuning(built_in(number)));
    let mut builder = Builder::perfect(&[kind], Seed(1).stream("bot"));
    while test.game.outcome().is_none() {
        test.give(builder.command(&test.game), Ticks(0));
    }
    test.game.stars()
}

#[test]
fn every_level_fits_a_phone_and_keeps_its_ends_clear_of_the_hud() {
    for level in (1..=BUILT_IN.len()).map(built_in) {
        level.check().unwrap();
        assert_eq!(level.tiles().size(), (13, 6), "{}", level.name);
        assert!(level.routes.iter().map(|route| route.gate).chain([level.shrine]).all(|cell| cell.1 > 0));
    }
}

#[test]
fn perfect_wins_every_level_and_the_first_four_with_three_stars() {
    let stars: Vec<_> = (1..=BUILT_IN.len()).map(|number| played(number, Skill::Perfect, 1).stars()).collect();
    assert!(stars[..4] == [3; 4] && !stars.contains(&0), "{stars:?}");
}

#[test]
fn idle_loses_every_level() {
    for number in 1..=BUILT_IN.len() {
        assert_eq!(played(number, Skill::Idle, 1).outcome(), Some(Outcome::Lost), "level {number}");
    }
}

#[test]
fn masher_seldom_wins_the_first_two_levels_and_never_a_later_one() {
    for (number, most_wins) in (1..).zip([1, 2, 0, 0, 0, 0, 0, 0]) {
        let is_won = |seed| played(number, Skill::Masher, seed).outcome() == Some(Outcome::Won);
        SEEDS.assert_rate(&format!("masher wins level {number}"), 0..=most_wins, is_won);
    }
}

#[test]
fn human_wins_the_first_four_levels() {
    for number in 1..=4 {
        let is_won = |seed| played(number, Skill::Human, seed).outcome() == Some(Outcome::Won);
        SEEDS.assert_always(&format!("human wins level {number}"), is_won);
    }
}

fn assert_none_alone_takes_two_stars_on_the_last_four(kinds: &[TowerKind]) {
    for &kind in kinds {
        let stars = [5, 6, 7, 8].map(|number| stars_with_only(kind, number));
        assert!(stars.iter().all(|&stars| stars < 2), "{kind:?}: {stars:?}");
    }
}

// This claim is split into two tests so that they run in parallel.
#[test]
fn neither_archers_nor_lanterns_are_enough_alone() {
    assert_none_alone_takes_two_stars_on_the_last_four(&[Archer, Lantern]);
}

#[test]
fn neither_drums_nor_foxes_nor_fences_are_enough_alone() {
    assert_none_alone_takes_two_stars_on_the_last_four(&[Taiko, Fox, Fence]);
}

#[test]
fn perfect_wins_every_trial_and_idle_none() {
    for number in 1..=BUILT_IN.len() {
        let stars = [Skill::Perfect, Skill::Idle].map(|skill| {
            let mut test = TestGame::facing(Challenge::Trial, numbered(number));
            test.hand_over(skill, 1, |_| false);
            test.game.stars()
        });
        assert_eq!(stars, [1, 0], "level {number}");
    }
}

#[test]
fn a_builder_uses_both_powers_and_all_eight_forks_in_the_course_of_a_few_nights() {
    let mut unused: Vec<_> = Fork::ALL.map(|fork| format!("fork {}", fork.name())).into();
    unused.extend(["cut".into(), "ward".into()]);
    for number in [1, 6, 7] {
        let mut test = TestGame::facing(Challenge::Endless, numbered(number));
        test.hand_over(Skill::Perfect, 1, |_| unused.is_empty());
        let story = test.story();
        unused.retain(|words| !story.contains(words));
    }
    assert_eq!(unused, [""; 0]);
}
