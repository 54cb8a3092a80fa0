//! The limits that tuning must keep to, so that a game is playable and no tick takes long.

mod climb;
mod names;

use std::ops::RangeInclusive;

use super::boons::teach;
use super::fighter::MOST_ENERGY;
use super::ground::MOST_FEATURES;
use super::kinds::{FighterKind, MoveKind};
use super::missile::WIDEST_FAN;
use super::tuning::{Arena, FighterTuning, Goal, Move, Moves, Shape, Stage, Tuning};
use super::waves::LARGEST_BATCH;
use crate::engine::rules::SetupError;
use crate::engine::rules::limit::{self, BAG, Limit};
pub use climb::check_what_is_dealt;

/// A foe's attack is marked on the ground for at least this many seconds.
pub const LEAST_WARNING: f64 = 0.4;
const MOMENT: RangeInclusive<f64> = 0.01..=120.0;
const PAUSE: RangeInclusive<f64> = 0.0..=120.0;
const LENGTH: RangeInclusive<f64> = 0.1..=25.0;
const FACTOR: RangeInclusive<f64> = 0.0..=100.0;
const POINTS: RangeInclusive<f64> = 0.0..=10_000.0;
const CROWD: RangeInclusive<f64> = 0.0..=80.0;
const ENERGY: RangeInclusive<f64> = 0.0..=MOST_ENERGY as f64;
const KNOCK: RangeInclusive<f64> = -10.0..=10.0;
const FAN: RangeInclusive<f64> = 0.0..=WIDEST_FAN as f64;
const WAIT: RangeInclusive<f64> = 0.0..=3600.0;
/// Villagers need a limit of their own: foes take turns to attack, but freed villagers all fight at once.
const MOST_VILLAGERS: f64 = 16.0;

pub fn check(tuning: &Tuning) -> Result<(), SetupError> {
    let Tuning { combat, dodge, loot, ground, rewards, boons, moves, breeds, stages, only_stage, .. } = tuning;
    names::check(tuning)?;
    limit::check([
        ("only_stage", only_stage.unwrap_or(1).into(), 1.0..=stages.len() as f64),
        ("combat.buffer", combat.buffer.0, PAUSE),
        ("combat.respite", combat.respite.0, PAUSE),
        ("combat.parry_rest", combat.parry_rest.0, PAUSE),
        ("combat.parry_stun", combat.parry_stun.0, PAUSE),
        ("combat.crash_stun", combat.crash_stun.0, PAUSE),
        ("combat.bell_stun", combat.bell_stun.0, PAUSE),
        ("combat.energy_for_a_hit", combat.energy_for_a_hit.into(), ENERGY),
        ("combat.energy_for_a_parry", combat.energy_for_a_parry.into(), ENERGY),
        ("dodge.length", dodge.length.into(), LENGTH),
        ("dodge.lasts", dodge.lasts.0, MOMENT),
        ("dodge.safety", dodge.safety.0, PAUSE),
        ("dodge.rest", dodge.rest.0, PAUSE),
        ("loot.rarity", loot.rarity.into(), 1.0..=100.0),
        ("the size of loot.bag", loot.bag.len() as f64, BAG),
        ("loot.lasts", loot.lasts.0, PAUSE),
        ("loot.energy", loot.energy.into(), ENERGY),
        ("loot.boost_lasts", loot.boost_lasts.0, PAUSE),
        ("loot.haste", loot.haste.into(), 1.0..=3.0),
        ("ground.grate_period", ground.grate_period.0, 1.0..=60.0),
        ("ground.spring_water", ground.spring_water.into(), 1.0..=10_000.0),
        ("ground.spring_sip", ground.spring_sip.0, MOMENT),
        ("the width of ground.corner", ground.corner.map_or(1.0, |[width, _]| width.into()), 0.1..=7.0),
        ("the depth of ground.corner", ground.corner.map_or(1.0, |[_, depth]| depth.into()), 0.1..=7.0),
        ("ending", tuning.ending.unwrap_or_default().0, PAUSE),
        ("rewards.health", rewards.health.into(), 0.0..=100.0),
    ])?;
    limit::check([rewards.parry, rewards.stage, rewards.second].map(|points| ("a reward", points.into(), POINTS)))?;
    limit::check(
        [combat.back, combat.sleeper, combat.weak_point, loot.fury].map(|by| ("a factor", by.into(), FACTOR)),
    )?;
    limit::check(boons.values().map(|&amount| ("a boon", amount.into(), FACTOR)))?;
    limit::check(breeds.iter().flat_map(|(&kind, fighter_tuning)| of_fighter(kind, fighter_tuning)))?;
    climb::check_gates(tuning)?;
    check_techniques(tuning)?;
    check_moves(moves, tuning)?;
    // A technique only ever changes a value in one direction, so no set of them goes further than all do together.
    let mut changed = moves.clone();
    tuning.techniques.values().for_each(|technique| teach(technique, &mut changed));
    check_moves(&changed, tuning)?;
    limit::check(stages.iter().flat_map(of_stage))?;
    stages.iter().flat_map(Stage::every_arena).try_for_each(check_arena)
}

fn check_techniques(Tuning { techniques, ailments, .. }: &Tuning) -> Result<(), SetupError> {
    limit::check(techniques.values().flat_map(|technique| {
        [
            ("a technique's damage", technique.damage.into(), 1.0..=10.0),
            ("a technique's size", technique.size.into(), 1.0..=2.0),
            ("a technique's time", technique.time, 0.5..=1.0),
            ("a technique's energy", technique.energy.into(), 0.1..=1.0),
            ("a technique's knock", technique.knock.unwrap_or(0.0).into(), KNOCK),
            ("a technique's spread", technique.spread.map_or(360.0, |spread| spread.0), 1.0..=360.0),
            ("a technique's count", technique.count.unwrap_or(1).into(), 1.0..=8.0),
            ("a technique's fan", technique.fan.unwrap_or(0).into(), FAN),
            ("the number of a technique's moves", technique.moves.len() as f64, 1.0..=16.0),
        ]
    }))?;
    limit::check(ailments.iter().flat_map(|ailments| {
        [
            ("ailments.lasts", ailments.lasts.0, PAUSE),
            ("ailments.burn_every", ailments.burn_every.0, 0.1..=10.0),
            ("ailments.chilled_speed", ailments.chilled_speed.into(), 0.1..=1.0),
        ]
    }))
}

fn check_moves(moves: &Moves, tuning: &Tuning) -> Result<(), SetupError> {
    limit::check(moves.values().flat_map(of_move))?;
    for (&kind, fighter_tuning) in &tuning.breeds {
        let chains =
            fighter_tuning.moves.iter().flatten().flat_map(|&first| {
                std::iter::successors(Some(first), |kind| moves[kind].next).take(MoveKind::ALL.len())
            });
        let windups = chains.filter(|_| !kind.is_hero()).chain([MoveKind::Flare]).map(|kind| moves[&kind].windup.0);
        limit::check(windups.map(|windup| ("a foe's windup", windup, LEAST_WARNING..=10.0)))?;
    }
    Ok(())
}

fn check_arena(arena: &Arena) -> Result<(), SetupError> {
    limit::check([
        ("the number of an arena's features", arena.ground.len() as f64, 0.0..=MOST_FEATURES as f64),
        ("the number of posted foes", arena.posted.len() as f64, CROWD),
        ("the number of an arena's batches", arena.batches.len() as f64, 1.0..=64.0),
        ("an arena's every", arena.every.0, WAIT),
        ("an arena's crowd", arena.crowd.into(), CROWD),
    ])?;
    limit::check(of_contents(arena))?;
    let (sent, posted) = (arena.batches.iter().flatten().copied(), arena.posted.iter().map(|post| post.kind));
    if sent.clone().chain(posted.clone()).any(FighterKind::is_hero) {
        return Err(SetupError::Invalid("a hero cannot be a foe"));
    }
    // The last batch repeats for ever, so only a goal that counts villagers limits their number.
    if !matches!(arena.goal, Goal::Free(_)) && sent.into_iter().any(|kind| kind == FighterKind::Villager) {
        return Err(SetupError::Invalid("an arena's batches may have villagers only if its goal is to free them"));
    }
    let villagers = posted.filter(|&kind| kind == FighterKind::Villager).count();
    limit::within("the number of posted villagers", villagers as f64, 0.0..=MOST_VILLAGERS)
}

fn of_move(tuning: &Move) -> Vec<Limit> {
    let size = |size: f32| ("a move's size", size.into(), LENGTH);
    let mut limits = match tuning.shape {
        Shape::Arc { reach, spread, step } => {
            vec![size(reach), ("a move's spread", spread.0, 1.0..=360.0), ("a move's step", step.into(), 0.0..=10.0)]
        }
        Shape::Rush { width, .. } => vec![size(width)],
        Shape::Shot { speed, .. } => vec![("a move's speed", speed.into(), 1.0..=40.0)],
        Shape::Spot { radius, flight, count, .. } => {
            vec![size(radius), ("a move's flight", flight.0, 0.0..=5.0), ("a move's count", count.into(), 1.0..=8.0)]
        }
        Shape::Trap { radius, lasts, holds, .. } => {
            vec![size(radius), ("a trap's lasts", lasts.0, PAUSE), ("a trap's holds", holds.0, PAUSE)]
        }
    };
    limits.extend([
        ("a move's windup", tuning.windup.0, PAUSE),
        ("a move's active", tuning.active.0, MOMENT),
        ("a move's recovery", tuning.recovery.0, PAUSE),
        ("a move's stun", tuning.stun.0, 0.0..=1.0),
        ("a move's reach", tuning.shape.range().into(), LENGTH),
        ("a move's knock", tuning.knock.into(), KNOCK),
        ("a move's fan", tuning.fan.into(), FAN),
        ("a move's energy", tuning.energy.into(), ENERGY),
    ]);
    limits
}

fn of_fighter(
    kind: FighterKind,
    FighterTuning { traits, moves, rest, standoff, .. }: &FighterTuning,
) -> impl Iterator<Item = Limit> {
    let (fewest, least) = (moves.iter().map(Vec::len).min().unwrap_or(0), if kind.is_hero() { 3.0 } else { 1.0 });
    let most = moves.iter().map(Vec::len).max().unwrap_or(0);
    let is_inert = !kind.is_hero() && traits.speed == 0.0;
    let bonuses =
        [traits.spirit, traits.might, traits.cunning, traits.on_the_burning, traits.on_the_chilled, traits.second_life];
    [
        ("a fighter's health", traits.health.into(), 1.0..=1e5),
        ("a fighter's radius", traits.radius.into(), 0.1..=2.0),
        ("a fighter's speed", traits.speed.into(), 0.0..=20.0),
        ("a fighter's turns", traits.turns.0, 0.0..=1e5),
        ("a fighter's armour", traits.armour.into(), 0.0..=1.0),
        ("a fighter's guard", traits.guard.into(), 0.0..=1.0),
        ("a fighter's parry", traits.parry.0, PAUSE),
        ("a fighter's rest", rest.0, WAIT),
        ("a fighter's points", traits.points.into(), POINTS),
        ("a fighter's standoff", (*standoff).into(), 0.0..=20.0),
        ("the number of a fighter's lists of moves", moves.len() as f64, 0.0..=8.0),
        ("the length of a fighter's list of moves", most as f64, if is_inert { 0.0 } else { least }..=32.0),
        ("the length of a fighter's list of moves", fewest as f64, if is_inert { 0.0 } else { least }..=32.0),
    ]
    .into_iter()
    .chain(bonuses.map(|gift| ("a fighter's spirit, might or other bonus", gift.into(), FACTOR)))
}

fn of_stage(stage: &Stage) -> [Limit; 3] {
    [
        ("a stage's time_limit", stage.time_limit.0, 1.0..=3600.0),
        ("a stage's strength", stage.strength.into(), 0.0..=10.0),
        ("a stage's growth", stage.growth.into(), 0.0..=1.0),
    ]
}

fn of_contents(arena: &Arena) -> Vec<Limit> {
    let mut limits = match arena.goal {
        Goal::Free(villagers) => vec![("the villagers to free", villagers.into(), 1.0..=MOST_VILLAGERS)],
        Goal::Survive(seconds) => vec![("the time to survive", seconds.0, WAIT)],
        Goal::Defeat(_) | Goal::Spawners | Goal::Boss => Vec::new(),
    };
    limits.extend(arena.batches.iter().map(|batch| ("a batch's size", batch.len() as f64, 0.0..=LARGEST_BATCH as f64)));
    limits.extend(arena.ground.iter().map(|feature| ("a feature's radius", feature.radius.into(), 0.1..=4.0)));
    let places =
        arena.ground.iter().map(|feature| feature.centre()).chain(arena.posted.iter().map(|post| post.at.into()));
    limits.extend(places.flat_map(climb::of_place));
    limits
}
