//! How the bots fare on the thirty stages.

use super::*;
use crate::engine::rules::Bot;
use crate::engine::rules::test_game::Seeds;
use crate::engine::sim::Seconds;
use crate::modes::run::rules::journey::TimingBot;
use crate::modes::run::stages::{COUNT, STAGES_PER_ROAD};

const SEEDS: Seeds = Seeds { few: 5, all: 50 };

fn stars(skill: Skill, number: u32, seed: u64) -> u32 {
    built_in(number, seed).with_bot(skill, seed).count("stars")
}

#[test]
fn the_perfect_bot_scores_the_most() {
    for number in 1..=COUNT {
        Seeds { few: 1, ..SEEDS }.assert_always(&format!("stage {number} is flawless"), |seed| {
            let test = built_in(number, seed).with_bot(Skill::Perfect, seed);
            test.game.tally().score == test.count("most") && test.game.is_all_perfect()
        });
    }
}

#[test]
fn the_human_bot_takes_two_stars_or_more_in_85_percent() {
    for number in 1..=COUNT {
        let claim = format!("two stars on stage {number}");
        SEEDS.assert_rate(&claim, 43..=50, |seed| stars(Skill::Human, number, seed) >= 2);
    }
}

#[test]
fn the_novice_finishes_the_first_road_in_90_percent_and_seldom_takes_two_stars() {
    for number in 1..=STAGES_PER_ROAD {
        let stars = Vec::from_iter(SEEDS.each().map(|seed| stars(Skill::Novice, number, seed)));
        SEEDS.assert_rate(&format!("a finish of stage {number}"), 45..=50, |seed| stars[seed as usize - 1] >= 1);
        SEEDS.assert_rate(&format!("two stars on stage {number}"), 0..=12, |seed| stars[seed as usize - 1] >= 2);
    }
}

#[test]
fn a_novice_who_is_60_ms_late_finishes_the_first_stage_in_80_percent() {
    SEEDS.assert_rate("a late finish", 40..=50, |seed| {
        let mut bot = TimingBot::new(Seconds(-0.06), Seconds(0.055), Seed(seed).stream("bot"));
        let mut test = built_in(1, seed);
        while test.game.outcome().is_none() {
            test.give(bot.command(&test.game), Ticks(0));
        }
        test.game.outcome() == Some(Outcome::Won)
    });
}

#[test]
fn the_masher_and_the_idle_bot_never_finish() {
    for (number, skill) in (1..=COUNT).flat_map(|number| [(number, Skill::Masher), (number, Skill::Idle)]) {
        SEEDS.assert_always(&format!("{skill:?} loses stage {number}"), |seed| stars(skill, number, seed) == 0);
    }
}

#[test]
fn no_even_tapping_of_3_to_10_a_second_finishes() {
    for number in 1..=COUNT {
        // The rates that keep time with the stage are the likeliest to get through it.
        let beats = built_in(number, 1).game.course().bpm_at(0) / 60.0;
        let in_time = [1.5, 2.0, 3.0, 4.0].map(|taps| taps * beats).into_iter().filter(|it| (3.0..=10.0).contains(it));
        for rate in (6..=20).map(|halves| f64::from(halves) / 2.0).chain(in_time) {
            let phases = Seeds { few: 3, ..SEEDS };
            phases.assert_always(&format!("{rate} taps a second lose stage {number}"), |phase| {
                let mut test = built_in(number, 1);
                let offset = test.game.course().first_beat + (phase - 1) as f64 / *phases.each().end() as f64 / rate;
                let mut taps = (0..).map(|tap| Tick::nearest(offset % (1.0 / rate) + f64::from(tap + 1) / rate));
                while test.game.outcome().is_none() {
                    test.touch(taps.next().unwrap(), Ticks(0));
                }
                test.game.outcome() == Some(Outcome::Lost)
            });
        }
    }
}
