//! What the foes do in a step.

use glam::Vec2;

use super::{Events, ShrineDefence};
use crate::engine::sim::{TICKS_PER_SECOND, Ticks};
use crate::modes::shrine::rules::Cell;
use crate::modes::shrine::rules::event::{Feedback, ShrineEvent};
use crate::modes::shrine::rules::field::Field;
use crate::modes::shrine::rules::foe::Foe;
use crate::modes::shrine::rules::foe_grid::is_within;
use crate::modes::shrine::rules::tower::Target;
use crate::modes::shrine::rules::tuning::{Healing, Restriction, scaled};
use crate::world::sim::{Blow, Faction, Wound};

/// The foes that one splits into set off this far apart, so that the player can tell them apart.
const HATCHING: Ticks = Ticks(24);

impl ShrineDefence {
    pub(super) fn move_foes(&mut self, events: &mut Events) {
        let Self { foes, towers, field, tuning, clock, lives, ward, .. } = self;
        let mut wrecked = None;
        foes.retain(|foe| {
            foe.stride = Vec2::ZERO;
            // At most one tower falls in a step, so any further blow waits for the next step.
            if *clock < foe.busy_until || foe.victim.is_some() && wrecked.is_some() {
                return true;
            }
            let foe_tuning = &tuning.foes[&foe.kind];
            let [fury, haste] = if foe.is_enraged() { [tuning.rage.damage, tuning.rage.speed] } else { [1.0; 2] };
            if let Some(cell) = foe.victim.take()
                && let Some(tower) = field.tower_on(cell).and_then(|handle| towers.get_mut(handle))
            {
                let blow = Blow { from: Faction::Yokai, damage: scaled(foe_tuning.blow, fury), ignores_armour: false };
                wrecked = (tower.vitals.suffer(blow) == Wound::Felled).then_some((tower.kind, cell));
                events.push(Feedback::Smash { cell, by: foe.kind }.into());
            } else if let Some(cell) = foe.obstacle(field) {
                foe.swing_at(cell, *clock);
            } else {
                let is_held = ward.is_some_and(|ward| ward.holds(foe, *clock));
                let slow = if is_held { 1.0 } else { foe.slow.at(*clock).unwrap_or(0.0) };
                let slow = slow * if foe_tuning.steadfast { 0.5 } else { 1.0 };
                foe.advance(foe_tuning.speed * haste * (1.0 - slow) / TICKS_PER_SECOND as f32, field);
            }
            if foe.has_arrived(field) && *lives > 0 {
                *lives = lives.saturating_sub(foe_tuning.lives);
                events.push(ShrineEvent::Leak { kind: foe.kind, lives: *lives });
            }
            !foe.has_arrived(field)
        });
        if let Some((kind, cell)) = wrecked {
            events.push(ShrineEvent::Wreck { kind, cell });
            self.demolish(cell, events);
        }
    }

    /// Each foe that wrecks towers swings at the nearest one in its reach, if its ability is ready.
    pub(super) fn attack_towers(&mut self) {
        if self.towers.is_empty() {
            return;
        }
        for foe in self.foes.iter_mut().filter(|foe| foe.is_ability_ready(self.clock)) {
            if let Some(ability) = self.tuning.foes[&foe.kind].wrecks
                && let Some(cell) = nearest_tower(&self.field, foe.position, ability.reach)
            {
                foe.swing_at(cell, self.clock);
                foe.next_ability = foe.busy_until + ability.every.ticks();
            }
        }
    }

    /// Each healer that is ready heals the foes around it. Nothing takes damage meanwhile, so the healers' order makes
    /// no difference.
    pub(super) fn heal(&mut self, events: &mut Events) {
        // Only two rounds can be on the field.
        let (latest, strengths) = (self.round, [1, 0].map(|ago| self.strength(self.round.saturating_sub(ago).max(1))));
        let Self { foes, healers, tuning, clock, .. } = self;
        for (&kind, Healing { ability, amount }) in tuning.foes.iter().filter_map(|(kind, it)| Some((kind, it.heals?)))
        {
            let mut has_any_acted = false;
            for (handle, foe) in foes.entries_mut() {
                if foe.kind == kind && foe.is_ability_ready(*clock) {
                    (foe.next_ability, has_any_acted) = (*clock + ability.every.ticks(), true);
                    healers.add(handle, foe.position, scaled(amount, strengths[usize::from(foe.round == latest)]));
                }
            }
            if !has_any_acted {
                continue;
            }
            healers.build_tree();
            for (handle, foe) in foes.entries_mut().filter(|(_, foe)| foe.vitals.missing() > 0) {
                foe.vitals.heal(healers.healing_for(handle, foe.position, ability.reach));
            }
            healers.drain(|at| events.push(Feedback::Healing { at, radius: ability.reach }.into()));
        }
    }

    pub(super) fn reroute(&mut self, events: &mut Events) {
        for foe in self.foes.iter_mut() {
            if foe.reroute(&self.field, self.tuning.rage.turns) {
                events.push(ShrineEvent::Enrage { kind: foe.kind, foe: foe.snapshot() });
            }
        }
    }

    pub(super) fn remove_dead_foes(&mut self, events: &mut Events) {
        self.foes.retain(|foe| {
            self.fallen.extend(foe.vitals.has_fallen().then_some(*foe));
            !foe.vitals.has_fallen()
        });
        while let Some(foe) = self.fallen.pop() {
            let foe_tuning = self.tuning.foes[&foe.kind];
            self.kills += 1;
            let coins = if self.restriction == Some(Restriction::NoBounty) { 0 } else { foe_tuning.bounty };
            self.earn(coins);
            self.earned = self.earned.saturating_add(foe_tuning.bounty - coins);
            events.push(ShrineEvent::Kill { kind: foe.kind, coins, foe: foe.snapshot() });
            for (index, brood) in
                foe_tuning.splits.into_iter().flat_map(|brood| (1..=brood.count).zip(std::iter::repeat(brood)))
            {
                let child = self.new_foe(brood.into, foe.round, foe.movement, Cell::at(foe.position), events);
                let busy_until = self.clock + Ticks(HATCHING.0 * index);
                let Foe { position, steps, faces_left, .. } = foe;
                self.foes.spawn(Foe { position, steps, faces_left, busy_until, ..child });
            }
        }
        self.mark = self.mark.filter(|&mark| match mark {
            Target::Foe(handle) => self.foes.get(handle).is_some(),
            Target::Prop(cell) => self.props[cell].is_some(),
        });
    }
}

fn nearest_tower(field: &Field, from: Vec2, reach: f32) -> Option<Cell> {
    let cells = field.plots().cells_in(from - reach, from + reach);
    let in_reach = cells.filter(|&cell| field.tower_on(cell).is_some() && is_within(cell.centre(), from, reach));
    in_reach.min_by(|a, b| a.centre().distance_squared(from).total_cmp(&b.centre().distance_squared(from)))
}
