//! Boons, which are the upgrades that the hero chooses between stages.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use rand::seq::SliceRandom;

use super::kinds::{Boon, MoveKind};
use super::tuning::Traits;
use crate::engine::sim::{Seconds, Stream};

pub type Boons = ArrayVec<Boon, { Boon::ALL.len() }>;
pub const ON_OFFER: usize = 3;

/// Picks boons that the hero does not have. The limit on the number of stages ensures that enough are left.
pub fn offer(held: &Boons, rng: &mut Stream) -> [Boon; ON_OFFER] {
    let mut lacking: Boons = Boon::ALL.into_iter().filter(|boon| !held.contains(boon)).collect();
    lacking.shuffle(rng);
    std::array::from_fn(|index| lacking[index])
}

pub fn apply(mut traits: Traits, held: &Boons, amounts: &BTreeMap<Boon, f32>) -> Traits {
    for (boon, amount) in held.iter().map(|boon| (boon, amounts[boon])) {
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
        }
    }
    traits
}
