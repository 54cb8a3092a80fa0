//! Boons, which are the upgrades that the hero chooses on the way up.

use arrayvec::ArrayVec;
use rand::seq::SliceRandom;

use super::kinds::{Boon, FighterKind, MoveKind};
use super::tuning::{Move, Moves, Shape, Technique, Traits, Tuning};
use crate::engine::sim::{Seconds, Stream};

pub type Boons = ArrayVec<Boon, { Boon::ALL.len() }>;
pub const ON_OFFER: usize = 3;

/// Picks boons that the hero lacks and can use, unless too few are left.
pub fn offer(tuning: &Tuning, hero: FighterKind, held: &[Boon], rng: &mut Stream) -> Option<[Boon; ON_OFFER]> {
    let suits = |boon: &Boon| match tuning.techniques.get(boon) {
        Some(technique) => technique.hero.is_none_or(|only| only == hero),
        None => tuning.boons.contains_key(boon),
    };
    let is_due = |boon: &Boon| !tuning.pairs.contains_key(boon) || partner(tuning, *boon, held).is_some();
    let mut lacking: Boons = Boon::ALL.into_iter().filter(|it| !held.contains(it) && suits(it) && is_due(it)).collect();
    lacking.shuffle(rng);
    lacking.first_chunk().copied()
}

/// The boon among those that are held on which this one builds.
pub fn partner(tuning: &Tuning, boon: Boon, held: &[Boon]) -> Option<Boon> {
    tuning.pairs.get(&boon)?.iter().copied().find(|other| held.contains(other))
}

pub fn traits_with(held: &[Boon], mut traits: Traits, tuning: &Tuning) -> Traits {
    for (boon, &amount) in held.iter().filter_map(|boon| tuning.boons.get_key_value(boon)) {
        match boon {
            Boon::Edge => traits.might += amount,
            Boon::Heart => traits.health += amount as u32,
            Boon::Wind => (traits.speed, traits.on_dodge) = (traits.speed * (1.0 + amount), Some(MoveKind::Gust)),
            Boon::Spirit => traits.spirit += amount,
            Boon::Mirror => {
                (traits.parry, traits.on_parry) = (traits.parry + Seconds(amount.into()), Some(MoveKind::Shockwave))
            }
            Boon::Thirst => traits.thirst += amount as u32,
            Boon::Shadow => traits.cunning += amount,
            Boon::Iron => traits.armour += amount,
            Boon::Storm => (traits.might, traits.on_finisher) = (traits.might + amount, Some(MoveKind::Thunder)),
            Boon::Oil => traits.on_the_burning += amount,
            Boon::Mallet => traits.on_the_chilled += amount,
            Boon::Daruma => traits.second_life += amount,
            // The rest are techniques.
            _ => {}
        }
    }
    traits
}

pub fn teach(technique: &Technique, moves: &mut Moves) {
    for (_, tuning) in moves.iter_mut().filter(|(kind, _)| technique.moves.contains(kind)) {
        *tuning = Move {
            windup: tuning.windup * technique.time,
            recovery: tuning.recovery * technique.time,
            shape: reshaped(tuning.shape, technique),
            damage: (tuning.damage as f32 * technique.damage).round() as u32,
            energy: tuning.energy * technique.energy,
            knock: technique.knock.unwrap_or(tuning.knock),
            fan: technique.fan.unwrap_or(tuning.fan),
            inflicts: technique.inflicts.or(tuning.inflicts),
            then: technique.then.or(tuning.then),
            ..*tuning
        };
    }
}

fn reshaped(mut shape: Shape, technique: &Technique) -> Shape {
    match &mut shape {
        Shape::Arc { reach, spread, .. } => {
            (*reach, *spread) = (*reach * technique.size, technique.spread.unwrap_or(*spread))
        }
        Shape::Shot { pierces, .. } => *pierces = technique.pierces.unwrap_or(*pierces),
        Shape::Spot { radius, count, .. } => {
            (*radius, *count) = (*radius * technique.size, technique.count.unwrap_or(*count))
        }
        Shape::Rush { width: size, .. } | Shape::Trap { radius: size, .. } => *size *= technique.size,
    }
    shape
}
