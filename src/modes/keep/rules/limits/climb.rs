//! The limits on what a climb is dealt from: its pools, its bags, its gates and its ranks.

use glam::Vec2;

use crate::engine::rules::SetupError;
use crate::engine::rules::limit::{self, BAG, Limit};
use crate::modes::keep::rules::ground::FIELD;
use crate::modes::keep::rules::kinds::{Boon, FighterKind};
use crate::modes::keep::rules::tuning::{PostedFoe, RankTuning, Stage, Tuning};
use crate::modes::keep::rules::waves::LARGEST_BATCH;

/// What must hold before anything can be dealt.
pub fn check_what_is_dealt(Tuning { stages, ranks, rank, .. }: &Tuning) -> Result<(), SetupError> {
    limit::check([
        ("the number of stages", stages.len() as f64, 1.0..=8.0),
        ("the number of ranks", ranks.len() as f64, 0.0..=16.0),
        ("rank", (*rank).into(), 0.0..=ranks.len() as f64),
    ])?;
    limit::check(ranks.iter().flat_map(of_rank))?;
    ranks.iter().filter_map(|rank| rank.guard).try_for_each(check_guard)?;
    stages.iter().try_for_each(check_pool)
}

pub fn check_gates(tuning: &Tuning) -> Result<(), SetupError> {
    let Some(gates) = &tuning.gates else { return Ok(()) };
    check_guard(gates.trial_guard)?;
    limit::check([
        ("the size of gates.pairs", gates.pairs.len() as f64, BAG),
        ("gates.health", gates.health.into(), 0.0..=1000.0),
        ("gates.trial_strength", gates.trial_strength.into(), 0.0..=10.0),
    ])
}

pub fn of_place(place: Vec2) -> [Limit; 2] {
    [("a place's x", place.x.into(), 0.0..=FIELD.x.into()), ("a place's y", place.y.into(), 0.0..=FIELD.y.into())]
}

fn check_guard(guard: PostedFoe) -> Result<(), SetupError> {
    limit::check(of_place(guard.at.into()))?;
    check_plain_foes(&[guard.kind])
}

fn check_plain_foes(kinds: &[FighterKind]) -> Result<(), SetupError> {
    match kinds.iter().any(|kind| kind.is_hero() || *kind == FighterKind::Villager) {
        true => Err(SetupError::Invalid("a guard, or a foe in a bag, cannot be a hero or a villager")),
        false => Ok(()),
    }
}

fn check_pool(stage: &Stage) -> Result<(), SetupError> {
    limit::check([
        ("the size of a stage's pool", stage.pool.len() as f64, 0.0..=32.0),
        ("a stage's dealt", stage.dealt.into(), 0.0..=stage.pool.len() as f64),
        ("a stage's dealt_at", stage.dealt_at.into(), 0.0..=stage.arenas.len() as f64),
        ("the number of a stage's arenas", stage.arenas.len() as f64 + f64::from(stage.dealt), 1.0..=8.0),
        ("a stage's boons_alone", stage.boons_alone.unwrap_or(0).into(), 0.0..=Boon::ALL.len() as f64),
    ])?;
    stage.every_arena().filter(|arena| !arena.dealt.is_empty()).try_for_each(|arena| {
        let bag = if arena.foes.is_empty() { &stage.foes } else { &arena.foes };
        limit::check([
            ("the size of a bag of foes", bag.len() as f64, BAG),
            ("the number of an arena's batches", arena.dealt.len() as f64, 1.0..=64.0),
        ])?;
        limit::check(arena.dealt.iter().map(|&count| ("a batch's size", count.into(), 0.0..=LARGEST_BATCH as f64)))?;
        check_plain_foes(bag)
    })
}

fn of_rank(rank: &RankTuning) -> [Limit; 6] {
    [
        ("a rank's bonus", rank.bonus.into(), 0.0..=10.0),
        ("a rank's strength", rank.strength.into(), 0.0..=10.0),
        ("a rank's more_foes", rank.more_foes.into(), 0.0..=4.0),
        ("a rank's less_rest", rank.less_rest, 0.0..=0.9),
        ("a rank's less_healing", rank.less_healing.into(), 0.0..=0.9),
        ("a rank's less_time", rank.less_time, 0.0..=0.9),
    ]
}
