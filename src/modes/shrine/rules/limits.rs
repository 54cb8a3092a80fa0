//! The limits that tuning and commands must keep to. `../levels.md` lists those that bound the work of a tick.

use super::kinds::{Charm, FoeKind, PropKind, TowerKind};
use super::level::{Group, Level};
use super::powers::Powers;
use super::tower::Missile;
use super::tuning::{Ability, Endless, FoeTuning, Restriction, Special, Tier, Trial, Tuning};
use crate::engine::rules::SetupError;
use crate::engine::rules::limit::{self, Limit};

const MOST_COINS: f64 = 10_000.0;
const MOST_HEALTH: f64 = 1e6;
/// These distances are in cells. They bound how many cells one search looks at, and how many towers can hit one foe.
const LONGEST_RANGE: f64 = 4.0;
const WIDEST_SPLASH: f64 = 2.0;
const LONGEST_REACH: f64 = 2.0;
/// The limit allows a full round of daruma, each of which splits into three chicks.
const MOST_WITH_BROODS: u32 = 4 * Level::MOST_IN_A_ROUND as u32;
/// A command may search the whole map and visit every foe. So this many are carried out in a burst, and after that one
/// a tick.
pub const MOST_COMMANDS_AT_ONCE: u32 = 256;

pub fn check(tuning: &Tuning) -> Result<(), SetupError> {
    let Tuning { phases, trade, rage, rewards, charms, towers, foes, props, .. } = tuning;
    let counts = [charms.len(), towers.len(), foes.len(), props.len()];
    if counts != [Charm::ALL.len(), TowerKind::ALL.len(), FoeKind::ALL.len(), PropKind::ALL.len()] {
        return Err(SetupError::Invalid("a kind of charm, tower, foe or prop has no figures"));
    }
    if foes.values().filter_map(|foe_tuning| foe_tuning.splits).any(|brood| foes[&brood.into].splits.is_some()) {
        return Err(SetupError::Invalid("what a foe splits into must not split again"));
    }
    limit::check([
        ("phases.build", phases.build.0, 1.0..=600.0),
        ("phases.repair", phases.repair.0, 1.0..=600.0),
        ("phases.most_call_bonus", phases.most_call_bonus.into(), 0.0..=MOST_COINS),
        ("trade.refund", trade.refund.into(), 0.0..=1.0),
        ("trade.repair", trade.repair.into(), 0.0..=10.0),
        ("trade.repair_between_rounds", trade.repair_between_rounds.into(), 0.0..=10.0),
        ("rage.turns", rage.turns.into(), 1.0..=100.0),
        ("rage.speed", rage.speed.into(), 1.0..=3.0),
        ("rage.damage", rage.damage.into(), 1.0..=100.0),
        ("rewards.points_per_life", rewards.points_per_life.into(), 0.0..=MOST_COINS),
    ])?;
    limit::check(charms.values().map(|&gain| ("a charm", gain.into(), 0.0..=1.0)))?;
    limit::check(tuning.tiers().flat_map(of_tier))?;
    limit::check(tuning.tiers().filter_map(|tier| tier.special).flat_map(of_special))?;
    limit::check(tuning.forks.values().flat_map(of_fork))?;
    limit::check(tuning.powers.iter().flat_map(of_powers))?;
    limit::check(tuning.trials.iter().flat_map(of_trial))?;
    limit::check(tuning.endless.iter().flat_map(of_endless))?;
    limit::check(foes.values().flat_map(of_foe))?;
    limit::check(props.values().map(|prop| ("a prop's health", prop.health.into(), 1.0..=MOST_HEALTH)))
}

/// Checks the towers' ranges again, once the player's charms have been applied.
pub fn check_ranges(tuning: &Tuning) -> Result<(), SetupError> {
    limit::check(tuning.tiers().map(|tier| ("a tower's range with its charm", tier.range.into(), 0.5..=LONGEST_RANGE)))
}

/// The most foes in any round, with all that they split into.
pub fn largest_round(level: &Level, tuning: &Tuning) -> Result<u32, SetupError> {
    let with_brood = |group: &Group| group.count * (1 + tuning.foes[&group.kind].splits.map_or(0, |brood| brood.count));
    (1..).zip(&level.rounds).try_fold(0, |largest, (round, groups)| {
        let count: u32 = groups.iter().map(with_brood).sum();
        let name = format_args!("round {round}: the number of enemies, with all that they split into,");
        limit::within(name, count, 0..=MOST_WITH_BROODS).map(|()| count.max(largest))
    })
}

fn of_tier(tier: &Tier) -> [Limit; 6] {
    [
        ("a tower's cost", tier.cost.into(), 1.0..=MOST_COINS),
        ("a tower's health", tier.health.into(), 1.0..=MOST_HEALTH),
        ("a tower's range", tier.range.into(), 0.5..=LONGEST_RANGE),
        // This minimum means that a cell has few missiles in the air, so the pool of missiles cannot fill.
        ("a tower's reload", tier.reload.0, Missile::FLIGHT.seconds()..=60.0),
        ("a tower's splash", tier.splash.into(), 0.0..=WIDEST_SPLASH),
        ("a tower's slow", tier.slow.into(), 0.0..=0.9),
    ]
}

fn of_fork(fork: &Tier) -> [Limit; 3] {
    [
        ("a fork's damage", fork.damage.into(), 0.0..=MOST_HEALTH),
        ("a fork's burn", fork.burn.into(), 0.0..=MOST_HEALTH),
        ("a fork's lasts", fork.lasts.0, 0.0..=60.0),
    ]
}

fn of_special(special: Special) -> Vec<Limit> {
    let targets = 1.0..=Special::MOST_TARGETS as f64;
    match special {
        Special::Volley(count) => vec![("a fork's volley", count.into(), targets)],
        Special::Finish(share) => vec![("a fork's finish", share.into(), 0.0..=1.0)],
        Special::Blaze(lasts) => vec![("a fork's blaze", lasts.0, 0.0..=10.0)],
        Special::AirBurst => Vec::new(),
        Special::Stun { every, lasts } => {
            vec![("a fork's stun.every", every.into(), 1.0..=100.0), ("a fork's stun.lasts", lasts.0, 0.1..=10.0)]
        }
        Special::Haste(share) => vec![("a fork's haste", share.into(), 0.0..=1.0)],
        Special::Chain { foes, reach } => {
            vec![
                ("a fork's chain.foes", foes.into(), targets),
                ("a fork's chain.reach", reach.into(), 0.0..=LONGEST_REACH),
            ]
        }
        Special::Focus { gain, most } => {
            vec![("a fork's focus.gain", gain.into(), 0.0..=10.0), ("a fork's focus.most", most.into(), 1.0..=100.0)]
        }
    }
}

fn of_powers(Powers { cut, ward }: &Powers) -> [Limit; 10] {
    [
        // A cut lands before the next can begin.
        ("powers.cut.recharge", cut.recharge.0, 2.0..=600.0),
        ("powers.cut.windup", cut.windup.0, 0.05..=1.0),
        ("powers.cut.reach", cut.reach.into(), 0.5..=LONGEST_RANGE),
        ("powers.cut.spread", cut.spread.0, 5.0..=80.0),
        ("powers.cut.damage", cut.damage.into(), 0.0..=MOST_HEALTH),
        ("powers.cut.throw", cut.throw.into(), 0.0..=8.0),
        ("powers.cut.daze", cut.daze.0, 0.0..=10.0),
        ("powers.ward.recharge", ward.recharge.0, 2.0..=600.0),
        ("powers.ward.lasts", ward.lasts.0, 0.5..=60.0),
        ("powers.ward.radius", ward.radius.into(), 0.5..=LONGEST_REACH),
    ]
}

fn of_trial(trial: &Trial) -> [Limit; 3] {
    let most_towers = if let Restriction::MostTowers(most) = trial.restriction { most } else { 1 };
    [
        ("a trial's purse", trial.purse.unwrap_or(0).into(), 0.0..=*Level::PURSE.end() as f64),
        ("a trial's lives", trial.lives.unwrap_or(1).into(), 1.0..=*Level::LIVES.end() as f64),
        ("a trial's most_towers", most_towers.into(), 1.0..=1000.0),
    ]
}

/// The night's purse, growth and groups are checked as a level's, once it is made.
fn of_endless(endless: &Endless) -> impl Iterator<Item = Limit> {
    let most_rounds = Level::MOST_ROUNDS as f64;
    let waves = endless.waves.iter().map(|wave| ("the number of groups in a wave", wave.len() as f64, 1.0..=16.0));
    [
        ("endless.rounds", endless.rounds.into(), 1.0..=most_rounds),
        ("endless.compound", endless.compound.into(), 1.0..=1.25),
        ("endless.crowding", endless.crowding.into(), 0.0..=1.0),
        ("endless.most_crowding", endless.most_crowding.into(), 0.0..=10.0),
        ("the number of endless.waves", endless.waves.len() as f64, 1.0..=most_rounds),
    ]
    .into_iter()
    .chain(endless.ranks.map(|rounds| ("endless.ranks", rounds.into(), 1.0..=most_rounds)))
    .chain(waves)
}

fn of_foe(foe_tuning: &FoeTuning) -> impl Iterator<Item = Limit> {
    let of_ability = |ability: Ability| {
        [
            ("a habit's reach", ability.reach.into(), 0.0..=LONGEST_REACH),
            ("a habit's every", ability.every.0, 1.0..=60.0),
        ]
    };
    let abilities = foe_tuning.wrecks.into_iter().chain(foe_tuning.heals.map(|heals| heals.ability));
    [
        ("a foe's health", foe_tuning.health.into(), 1.0..=MOST_HEALTH),
        ("a foe's armour", foe_tuning.armour.into(), 0.0..=1.0),
        ("a foe's speed", foe_tuning.speed.into(), 0.1..=10.0),
        ("a foe's gap", foe_tuning.gap.0, 0.0..=60.0),
        ("a foe's blow", foe_tuning.blow.into(), 1.0..=MOST_HEALTH),
        ("a foe's splits.count", foe_tuning.splits.map_or(0, |brood| brood.count).into(), 0.0..=8.0),
    ]
    .into_iter()
    .chain(abilities.flat_map(of_ability))
}
