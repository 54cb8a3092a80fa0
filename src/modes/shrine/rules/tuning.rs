//! The structure of `assets/shrine/tuning.toml`, which explains each value. Distances are in cells.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::kinds::{Charm, Design, FoeKind, Fork, PropKind, TowerKind};
use super::level::{Group, Level};
use super::powers::Powers;
use super::setup::Setup;
use crate::engine::sim::Seconds;

#[derive(Clone, Debug, Deserialize)]
pub struct Tuning {
    pub phases: Phases,
    pub trade: Trade,
    pub rage: Rage,
    pub rewards: Rewards,
    pub charms: BTreeMap<Charm, f32>,
    pub towers: BTreeMap<TowerKind, [Tier; 3]>,
    pub foes: BTreeMap<FoeKind, FoeTuning>,
    pub props: BTreeMap<PropKind, PropTuning>,
    /// These four are absent from a game that was stored before they existed, which then plays without them.
    #[serde(default)]
    pub forks: BTreeMap<Fork, Tier>,
    pub powers: Option<Powers>,
    #[serde(default)]
    pub trials: Vec<Trial>,
    pub endless: Option<Endless>,
    /// Not in the file: whoever starts a game adds it, and so a replay carries it.
    pub setup: Option<Setup>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Phases {
    pub build: Seconds,
    pub repair: Seconds,
    pub most_call_bonus: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Trade {
    pub refund: f32,
    pub repair: f32,
    pub repair_between_rounds: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Rage {
    pub turns: u8,
    pub speed: f32,
    pub damage: f32,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Rewards {
    pub star_lives: [f32; 2],
    pub points_per_life: u32,
    pub stars_to_open: Vec<u32>,
    pub charm_prices: [u32; 3],
    /// When this is off, a charm's bonus is rounded on each blow and adds nothing to burning.
    pub exact_charms: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Tier {
    pub cost: u32,
    pub health: u32,
    pub range: f32,
    pub reload: Seconds,
    pub damage: u32,
    pub splash: f32,
    pub burn: u32,
    pub slow: f32,
    pub lasts: Seconds,
    pub special: Option<Special>,
    /// The share that a charm adds to `damage` and `burn`.
    #[serde(skip)]
    pub bonus: f32,
}

/// What a fork does that no tier of its kind does.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Special {
    Volley(u8),
    Finish(f32),
    Blaze(Seconds),
    AirBurst,
    Stun { every: u32, lasts: Seconds },
    Haste(f32),
    Chain { foes: u8, reach: f32 },
    Focus { gain: f32, most: u8 },
}

impl Special {
    /// The most foes that a volley or a chain can strike.
    pub const MOST_TARGETS: usize = 6;
}

impl Tier {
    /// The number of foes that one attack shoots at.
    pub fn targets(&self) -> usize {
        if let Some(Special::Volley(targets)) = self.special { targets.into() } else { 1 }
    }

    /// The average damage of one attack.
    pub fn mean_damage(&self) -> f64 {
        f64::from(self.damage) * (1.0 + f64::from(self.bonus))
    }

    /// The average damage of one tick of burning.
    pub fn mean_burn(&self) -> f64 {
        f64::from(self.burn) * (1.0 + f64::from(self.bonus))
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct FoeTuning {
    pub health: u32,
    pub armour: f32,
    pub speed: f32,
    pub bounty: u32,
    pub lives: u32,
    pub gap: Seconds,
    pub blow: u32,
    pub flies: bool,
    pub steadfast: bool,
    pub wrecks: Option<Ability>,
    pub heals: Option<Healing>,
    pub splits: Option<Brood>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Ability {
    pub every: Seconds,
    pub reach: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Healing {
    #[serde(flatten)]
    pub ability: Ability,
    pub amount: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Brood {
    pub into: FoeKind,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct PropTuning {
    pub health: u32,
    pub bounty: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Trial {
    pub restriction: Restriction,
    pub purse: Option<u32>,
    pub lives: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Restriction {
    /// Fences count too.
    MostTowers(u32),
    Without(TowerKind),
    OneLife,
    NoUpgrades,
    /// Kills put no coins in the purse, though they still score.
    NoBounty,
    NoPowers,
    /// Nothing can be repaired or sold once the first round has begun.
    NoUpkeep,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Endless {
    pub purse: u32,
    pub growth: u32,
    pub rounds: u32,
    pub compound: f32,
    pub crowding: f32,
    pub most_crowding: f32,
    pub ranks: [u32; 3],
    pub waves: Vec<Vec<Group>>,
}

impl Tuning {
    /// A design's fork must be one that this tuning has.
    pub fn stats(&self, Design { kind, tier, fork }: Design) -> &Tier {
        fork.map_or_else(|| &self.towers[&kind][tier], |fork| &self.forks[&fork])
    }

    pub(super) fn tiers(&self) -> impl Iterator<Item = &Tier> {
        self.towers.values().flatten().chain(self.forks.values())
    }

    /// The coins that a player with these ranks of charms starts with.
    pub fn purse(&self, level: &Level, ranks: &BTreeMap<String, u8>) -> u32 {
        scaled(level.purse, self.boost(Charm::Fortune, ranks))
    }

    /// The factor by which the player's rank in a charm multiplies the stat that it improves.
    fn boost(&self, charm: Charm, ranks: &BTreeMap<String, u8>) -> f32 {
        let rank = ranks.get(charm.name()).map_or(0, |&rank| rank.min(self.rewards.charm_prices.len() as u8));
        1.0 + self.charms[&charm] * f32::from(rank)
    }

    /// Applies the charms to the towers' stats, so that the rest of the rules need not know about charms.
    pub(super) fn apply_charms(&mut self, setup: &Setup) {
        let [arrows, embers, echo, foxfire, timber, _] = Charm::ALL.map(|charm| self.boost(charm, &setup.upgrades));
        let is_exact = self.rewards.exact_charms;
        let sharpen = |tier: &mut Tier, boost: f32| {
            if is_exact { tier.bonus = boost - 1.0 } else { tier.damage = scaled(tier.damage, boost) }
        };
        let tiers = self.towers.iter_mut().flat_map(|(&kind, tiers)| tiers.iter_mut().map(move |tier| (kind, tier)));
        for (kind, tier) in tiers.chain(self.forks.iter_mut().map(|(fork, tier)| (fork.kind(), tier))) {
            tier.health = scaled(tier.health, timber);
            match kind {
                TowerKind::Archer => sharpen(tier, arrows),
                TowerKind::Lantern => sharpen(tier, embers),
                TowerKind::Taiko => tier.range *= echo,
                TowerKind::Fox => sharpen(tier, foxfire),
                TowerKind::Fence => {}
            }
        }
    }
}

/// The term at `index` of a series of whole numbers that average `mean`. What is rounded off one term is carried to the
/// next.
pub fn rounded_step(mean: f64, index: u32) -> u32 {
    let index = f64::from(index);
    ((mean * (index + 1.0)).round() - (mean * index).round()) as u32
}

/// Multiplies an amount, and rounds it to the nearest whole number.
pub fn scaled(amount: u32, factor: f32) -> u32 {
    (f64::from(amount) * f64::from(factor)).round() as u32
}
