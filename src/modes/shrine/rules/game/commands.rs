//! The player's commands, what they cost, and why they may be refused.

use arrayvec::ArrayVec;

use super::{Events, ShrineDefence};
use crate::modes::shrine::rules::command::{Command, Pace, Refusal};
use crate::modes::shrine::rules::event::{Feedback, ShrineEvent};
use crate::modes::shrine::rules::foe::Movement;
use crate::modes::shrine::rules::kinds::{Aim, Design, Fork, Novelty, TowerKind};
use crate::modes::shrine::rules::phase::Phase;
use crate::modes::shrine::rules::tower::{Target, Tower};
use crate::modes::shrine::rules::tuning::{Restriction, scaled};
use crate::modes::shrine::rules::{Cell, FlowField};
use crate::world::sim::{Faction, Vitals};

impl ShrineDefence {
    /// Checks everything about a build except its price. If the ground allows the build, `trial` is left holding the
    /// paths that it would leave.
    pub fn check_build(&self, cell: Cell, kind: TowerKind, trial: &mut FlowField) -> Result<(), Refusal> {
        self.field.check_ground(cell, kind)?;
        self.field.try_blocking(cell, trial);
        let is_cut_off = |cell| trial.steps_from(cell).is_none();
        let mut in_the_maze = self.foes.iter().filter(|foe| matches!(foe.movement, Movement::Maze { .. }));
        if self.field.open_gates().any(is_cut_off) {
            Err(Refusal::SealsTheWay)
        } else if self.foes.iter().any(|foe| !foe.flies() && foe.steps.here == cell) {
            Err(Refusal::FoeInTheWay)
        } else if in_the_maze.any(|foe| is_cut_off(foe.steps.here)) {
            Err(Refusal::TrapsAFoe)
        } else {
            Ok(())
        }
    }

    /// Whether the trial's restriction, if there is one, lets the player give this command.
    pub fn allows(&self, command: Command) -> bool {
        match (self.restriction, command) {
            (Some(Restriction::MostTowers(most)), Command::Build(..)) => self.towers.iter().count() < most as usize,
            (Some(Restriction::Without(banned)), Command::Build(_, kind)) => kind != banned,
            (Some(Restriction::NoUpgrades), Command::Upgrade(_) | Command::Fork(..)) => false,
            (Some(Restriction::NoUpkeep), Command::Repair(_) | Command::Sell(_)) => self.round == 0,
            _ => true,
        }
    }

    /// Returns `None` at the top tier.
    pub fn upgrade_price(&self, tower: &Tower) -> Option<u32> {
        Some(self.tuning.towers[&tower.kind].get(tower.tier + 1)?.cost)
    }

    /// The forks that a tower can take now, with their prices.
    pub fn forks_of(&self, tower: &Tower) -> impl Iterator<Item = (Fork, u32)> {
        let is_open = move |fork: Fork| tower.design() == Design::plain(fork.kind(), Design::TOP_TIER);
        self.tuning.forks.iter().filter(move |&(&fork, _)| is_open(fork)).map(|(&fork, tier)| (fork, tier.cost))
    }

    /// Returns `None` if the tower is undamaged.
    pub fn repair_price(&self, tower: &Tower) -> Option<u32> {
        let trade = self.tuning.trade;
        let rate = if matches!(self.phase, Phase::Repair { .. }) { trade.repair_between_rounds } else { trade.repair };
        (tower.vitals.missing() > 0).then(|| scaled(tower.spent, rate * (1.0 - tower.vitals.share())).max(1))
    }

    /// A tower that has not attacked sells for its full cost before the first round. Otherwise a damaged tower sells
    /// for less, or selling and building again would be cheaper than a repair.
    pub fn refund(&self, tower: &Tower) -> u32 {
        if matches!(self.phase, Phase::Build { .. }) && tower.attacked.is_none() {
            tower.spent
        } else {
            scaled(tower.spent, self.tuning.trade.refund * tower.vitals.share())
        }
    }

    pub(super) fn apply_command(&mut self, command: Command, events: &mut Events) -> Result<(), Refusal> {
        match command {
            _ if !self.allows(command) => return Err(Refusal::Forbidden),
            Command::Use(power, cell) => self.use_power(power, cell, events)?,
            Command::Fork(cell, fork) => self.fork(cell, fork, events)?,
            Command::Build(cell, kind) => self.build(cell, kind, events)?,
            Command::Upgrade(cell) => self.upgrade(cell, events)?,
            Command::Repair(cell) => {
                let coins = self.pay(self.tower_on(cell).and_then(|tower| self.repair_price(tower)))?;
                let tower = self.tower_mut(cell)?;
                tower.vitals.heal(tower.vitals.missing());
                events.push(ShrineEvent::Repair { kind: tower.kind, cell, coins });
            }
            Command::Sell(cell) => {
                let tower = self.tower_on(cell).ok_or(Refusal::NotApplicable)?;
                let coins = self.refund(tower);
                events.push(ShrineEvent::Sell { kind: tower.kind, cell, coins });
                self.coins = self.coins.saturating_add(coins);
                self.demolish(cell, events);
            }
            Command::Aim(cell, aim) => self.tower_mut(cell)?.aim = aim,
            Command::MarkFoe(serial) => {
                let foe = self.foes.entries().find(|(_, foe)| foe.serial == serial);
                self.toggle_mark(foe.map(|(handle, _)| Target::Foe(handle)), events)?;
                self.actions_used.marking_a_foe = true;
            }
            Command::MarkProp(cell) => self.toggle_mark(self.prop_on(cell).map(|_| Target::Prop(cell)), events)?,
            Command::Call => {
                let bonus = self.call_bonus().ok_or(Refusal::NotApplicable)?;
                self.actions_used.calling_early |= self.round > 0;
                self.begin_round(bonus, events);
            }
            Command::Pace(pace) => {
                self.actions_used.changing_pace |= pace != Pace::Normal;
                self.pace = pace;
            }
        }
        Ok(())
    }

    pub(super) fn tower_mut(&mut self, cell: Cell) -> Result<&mut Tower, Refusal> {
        self.field.tower_on(cell).and_then(|handle| self.towers.get_mut(handle)).ok_or(Refusal::NotApplicable)
    }

    pub(super) fn demolish(&mut self, cell: Cell, events: &mut Events) {
        if let Some(handle) = self.field.tower_on(cell) {
            self.is_haste_stale |= self.towers.remove(handle).is_some_and(|tower| tower.fork.is_some());
            self.field.remove_tower(cell);
            self.reroute(events);
        }
    }

    fn build(&mut self, cell: Cell, kind: TowerKind, events: &mut Events) -> Result<(), Refusal> {
        let mut trial = std::mem::take(&mut self.trial);
        let checked = self.check_build(cell, kind, &mut trial);
        self.trial = trial;
        checked?;
        let tier = *self.tier(kind, 0);
        let coins = self.pay(Some(tier.cost))?;
        let tower = self.towers.spawn(Tower {
            kind,
            cell,
            tier: 0,
            fork: None,
            vitals: Vitals::new(Faction::People, tier.health, 0.0),
            spent: coins,
            aim: Aim::First,
            target: None,
            attacked: None,
            leaps: ArrayVec::new(),
            streak: None,
            ready_at: self.clock + tier.reload.ticks(),
            attacks: 0,
            queue: ArrayVec::new(),
        });
        self.field.add_tower(cell, tower, &mut self.trial);
        self.actions_used.building_after_the_start |= self.round > 0;
        events.push(ShrineEvent::Build { kind, cell, coins });
        self.reroute(events);
        Ok(())
    }

    fn upgrade(&mut self, cell: Cell, events: &mut Events) -> Result<(), Refusal> {
        let tower = self.tower_on(cell).ok_or(Refusal::NotApplicable)?;
        let (kind, tier) = (tower.kind, tower.tier + 1);
        let coins = self.pay(self.upgrade_price(tower))?;
        let health = self.tier(kind, tier).health;
        let tower = self.tower_mut(cell)?;
        (tower.tier, tower.spent) = (tier, tower.spent + coins);
        tower.vitals.resize(health);
        self.actions_used.upgrading = true;
        events.push(ShrineEvent::Upgrade { kind, cell, tier: tier as u32 + 1, coins });
        Ok(())
    }

    fn fork(&mut self, cell: Cell, fork: Fork, events: &mut Events) -> Result<(), Refusal> {
        let offer = self.tower_on(cell).and_then(|tower| self.forks_of(tower).find(|&(offered, _)| offered == fork));
        let coins = self.pay(offer.map(|(_, price)| price))?;
        let health = self.stats(Design::forked(fork)).health;
        let tower = self.tower_mut(cell)?;
        (tower.fork, tower.spent, tower.streak) = (Some(fork), tower.spent + coins, None);
        tower.vitals.resize(health);
        (self.is_haste_stale, self.tried[Novelty::Fork as usize]) = (true, true);
        events.push(ShrineEvent::Fork { kind: fork, cell, coins });
        Ok(())
    }

    /// Deducts the price, and returns it for the event to report. With no price there is nothing to buy.
    fn pay(&mut self, price: Option<u32>) -> Result<u32, Refusal> {
        let price = price.ok_or(Refusal::NotApplicable)?;
        self.coins = self.coins.checked_sub(price).ok_or(Refusal::TooExpensive)?;
        Ok(price)
    }

    fn toggle_mark(&mut self, target: Option<Target>, events: &mut Events) -> Result<(), Refusal> {
        let target = target.ok_or(Refusal::NotApplicable)?;
        self.mark = (self.mark != Some(target)).then_some(target);
        events.push(Feedback::Marked.into());
        Ok(())
    }
}
