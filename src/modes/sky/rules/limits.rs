//! The limits that tuning must keep to, so that a game is playable and no tick takes long.

use std::ops::RangeInclusive;

use super::fairness::MOST_BOXES;
use super::launcher::{MOST_TOGETHER, kinds_in, shapes_in};
use super::tuning::{Difficulty, OpenBox, Tuning};
use crate::engine::rules::LONGEST_GRACE;
use crate::engine::rules::SetupError;
use crate::engine::rules::limit::{self, BAG, Limit};
use crate::world::sim::SaucerKind;

const PAUSE: RangeInclusive<f64> = 0.0..=3600.0;
const LENGTH: RangeInclusive<f64> = 0.0..=100.0;
const SPEED: RangeInclusive<f64> = 0.0..=100.0;

pub fn check(tuning: &Tuning) -> Result<(), SetupError> {
    let Tuning { kinds, scoring, pauses, fairness, formation, beyond, rounds, .. } = tuning;
    limit::check([
        ("lives", tuning.lives.into(), 1.0..=9.0),
        ("gravity", tuning.gravity.0, 1.0..=100.0),
        ("grace", tuning.grace.0, 0.0..=LONGEST_GRACE.0),
        ("afterthought", tuning.afterthought.0, 0.0..=1.0),
        ("scoring.fast", scoring.fast.0, SPEED),
        ("scoring.hits_per_multiplier", scoring.hits_per_multiplier.into(), 1.0..=10.0),
        ("scoring.highest_multiplier", scoring.highest_multiplier.into(), 1.0..=100.0),
        ("pauses.first", pauses.first.0, PAUSE),
        ("pauses.between_rounds", pauses.between_rounds.0, PAUSE),
        ("pauses.least_per_saucer", pauses.least_per_saucer.0, 0.1..=10.0),
        ("fairness.ceiling", fairness.ceiling.0, LENGTH),
        ("fairness.least_open", fairness.least_open.0, PAUSE),
        ("fairness.apart", fairness.apart.0, LENGTH),
        ("the length of fairness.open", fairness.open.len() as f64, 1.0..=MOST_BOXES as f64),
        ("formation.spacing", formation.spacing.0, LENGTH),
        ("formation.stagger", formation.stagger.0, LENGTH),
        ("beyond.speed_per_round", beyond.speed_per_round.0, SPEED),
        ("beyond.most_extra_speed", beyond.most_extra_speed.0, SPEED),
        ("the length of rounds", rounds.len() as f64, 1.0..=1000.0),
    ])?;
    limit::check(SaucerKind::ALL.map(|kind| ("a kind's width", kinds.of(kind).width.0, 0.1..=10.0)))?;
    limit::check(fairness.open.iter().flat_map(of_box).chain(rounds.iter().flat_map(of_difficulty)))
}

fn of_box(OpenBox { half_width, heights }: &OpenBox) -> [Limit; 3] {
    let [low, high] = heights.map(|height| ("fairness.open.heights", height.0, LENGTH));
    [("fairness.open.half_width", half_width.0, LENGTH), low, high]
}

fn of_difficulty(difficulty: &Difficulty) -> impl Iterator<Item = Limit> {
    let sizes = [
        ("the sum of a round's mix", kinds_in(difficulty).count() as f64, BAG),
        ("the sum of a round's trials", shapes_in(difficulty).count() as f64, BAG),
        ("a round's together", difficulty.together.into(), 1.0..=MOST_TOGETHER as f64),
        ("a round's pause", difficulty.pause.0, PAUSE),
    ];
    let heights = difficulty.height.map(|height| ("a round's height", height.0, 0.1..=20.0));
    let speeds = difficulty.speed.map(|speed| ("a round's speed", speed.0, 1.0..=100.0));
    let angles = difficulty.angle.map(|angle| ("a round's angle", angle.0, 0.0..=89.0));
    sizes.into_iter().chain(heights).chain(speeds).chain(angles)
}
