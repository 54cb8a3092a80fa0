//! Makes one climb out of the tuning before it starts: applies its rank, and deals its batches and its arenas.

use rand::seq::SliceRandom;

use super::limits;
use super::tuning::{RankTuning, Stage, Tuning};
use crate::engine::rules::SetupError;
use crate::engine::sim::{Bag, Seed, Stream};

/// Everything in the pools is checked, so that whether tuning is refused does not depend on the seed.
pub fn deal(mut tuning: Tuning, seed: Seed) -> Result<Tuning, SetupError> {
    limits::check_what_is_dealt(&tuning)?;
    let ranks = std::mem::take(&mut tuning.ranks);
    ranks[..tuning.rank as usize].iter().for_each(|rank| harden(&mut tuning, rank));
    tuning.ranks = ranks;
    let (mut batches, mut arenas) = (seed.stream("batches"), seed.stream("arenas"));
    tuning.stages.iter_mut().for_each(|stage| deal_batches(stage, &mut batches));
    limits::check(&tuning)?;
    tuning.stages.iter_mut().for_each(|stage| deal_arenas(stage, &mut arenas));
    Ok(tuning)
}

fn harden(tuning: &mut Tuning, rank: &RankTuning) {
    for healing in [&mut tuning.loot.healing, &mut tuning.combat.mending, &mut tuning.ground.spring_water] {
        *healing = (*healing as f32 * (1.0 - rank.less_healing)).ceil() as u32;
    }
    tuning.breeds.values_mut().for_each(|breed| breed.rest = breed.rest * (1.0 - rank.less_rest));
    for stage in &mut tuning.stages {
        stage.strength += rank.strength;
        stage.time_limit = stage.time_limit * (1.0 - rank.less_time);
        for arena in &mut stage.pool {
            arena.dealt.iter_mut().for_each(|count| *count += rank.more_foes);
            arena.crowd = arena.crowd.saturating_add(rank.more_foes);
            arena.posted.extend(rank.guard);
        }
    }
}

fn deal_batches(stage: &mut Stage, rng: &mut Stream) {
    for arena in stage.arenas.iter_mut().chain(&mut stage.pool).filter(|arena| !arena.dealt.is_empty()) {
        let mut bag = Bag::new(if arena.foes.is_empty() { &stage.foes } else { &arena.foes }.iter().copied());
        arena.batches.resize(arena.batches.len().max(arena.dealt.len()), Vec::new());
        for (batch, &count) in arena.batches.iter_mut().zip(&arena.dealt) {
            batch.extend((0..count).map(|_| bag.deal(rng)));
        }
    }
}

fn deal_arenas(stage: &mut Stage, rng: &mut Stream) {
    (1..).zip(&mut stage.pool).for_each(|(id, arena)| arena.id = id);
    stage.pool.shuffle(rng);
    let place = stage.dealt_at as usize;
    stage.arenas.splice(place..place, stage.pool.drain(..).take(stage.dealt as usize));
}
