//! What the foes do in a step.

use glam::Vec2;

use super::{Events, ShrineDefence};
use crate::modes::shrine::crowd::is_within;
use crate::modes::shrine::event::{ShrineEvent, Sign};
use crate::modes::shrine::field::Field;
use crate::modes::shrine::figures::scaled;
use crate::modes::shrine::foe::Foe;
use crate::modes::shrine::tower::Target;
use crate::sim::{Blow, Cell, Faction, TICKS_PER_SECOND, Ticks, Wound};

/// Each of a brood sets off this long after the last, so that they can be told apart.
const HATCHING: Ticks = Ticks(24);

impl ShrineDefence {
    pub(super) fn march(&mut self, events: &mut Events) {
        let Self { foes, towers, field, figures, clock, lives, .. } = self;
        let mut wrecked = None;
        foes.retain(|foe| {
            foe.stride = Vec2::ZERO;
            // One tower falls in a step, and any other blow lands in the next.
            if *clock < foe.busy_until || foe.victim.is_some() && wrecked.is_some() {
                return true;
            }
            let breed = &figures.foes[&foe.kind];
            let [fury, haste] = if foe.is_enraged() { [figures.rage.damage, figures.rage.speed] } else { [1.0; 2] };
            if let Some(cell) = foe.victim.take()
                && let Some(tower) = field.tower_on(cell).and_then(|handle| towers.get_mut(handle))
            {
                let blow = Blow { from: Faction::Yokai, damage: scaled(breed.blow, fury), ignores_armour: false };
                wrecked = (tower.vitals.suffer(blow) == Wound::Felled).then_some((tower.kind, cell));
                events.push(Sign::Smash { cell, by: foe.kind }.into());
            } else if let Some(cell) = foe.obstacle(field) {
                foe.swing_at(cell, *clock);
            } else {
                let slow = foe.slow.at(*clock).unwrap_or(0.0) * if breed.steadfast { 0.5 } else { 1.0 };
                foe.advance(breed.speed * haste * (1.0 - slow) / TICKS_PER_SECOND as f32, field);
            }
            if foe.has_arrived(field) && *lives > 0 {
                *lives = lives.saturating_sub(breed.lives);
                events.push(ShrineEvent::Leak { kind: foe.kind, lives: *lives });
            }
            !foe.has_arrived(field)
        });
        if let Some((kind, cell)) = wrecked {
            events.push(ShrineEvent::Wreck { kind, cell });
            self.demolish(cell, events);
        }
    }

    /// Wreckers pick on a tower in reach, and healers mend those around them.
    pub(super) fn follow_habits(&mut self, events: &mut Events) {
        for handle in self.crowd.everyone() {
            let is_free = |foe: &Foe| foe.victim.is_none() && foe.next_habit.max(foe.busy_until) <= self.clock;
            let Some(foe) = self.foes.get_mut(handle).filter(|foe| is_free(foe)) else { continue };
            let (breed, at, round) = (&self.figures.foes[&foe.kind], foe.position, foe.round);
            if let Some(habit) = breed.wrecks
                && let Some(cell) = nearest_tower(&self.field, at, habit.reach)
            {
                foe.swing_at(cell, self.clock);
                foe.next_habit = foe.busy_until + habit.every.ticks();
            } else if let Some(heals) = breed.heals {
                foe.next_habit = self.clock + heals.habit.every.ticks();
                let (amount, radius) = (scaled(heals.amount, self.setup.level.strength(round)), heals.habit.reach);
                let mut has_healed = false;
                for other in self.crowd.around(at, radius).filter(|&other| other != handle) {
                    if let Some(other) = self.foes.get_mut(other).filter(|other| other.vitals.missing() > 0) {
                        other.vitals.heal(amount);
                        has_healed = true;
                    }
                }
                events.extend(has_healed.then_some(ShrineEvent::from(Sign::Healing { at, radius })));
            }
        }
    }

    pub(super) fn reroute(&mut self, events: &mut Events) {
        for foe in self.foes.iter_mut() {
            if foe.reroute(&self.field, self.figures.rage.turns) {
                events.push(ShrineEvent::Enrage { kind: foe.kind, foe: foe.sighting() });
            }
        }
    }

    pub(super) fn bury_the_fallen(&mut self, events: &mut Events) {
        self.foes.retain(|foe| {
            self.fallen.extend(foe.vitals.has_fallen().then_some(*foe));
            !foe.vitals.has_fallen()
        });
        while let Some(foe) = self.fallen.pop() {
            let breed = self.figures.foes[&foe.kind];
            self.kills += 1;
            self.earn(breed.bounty);
            events.push(ShrineEvent::Kill { kind: foe.kind, coins: breed.bounty, foe: foe.sighting() });
            for (index, brood) in
                breed.splits.into_iter().flat_map(|brood| (1..=brood.count).zip(std::iter::repeat(brood)))
            {
                let child = self.muster(brood.into, foe.round, foe.course, Cell::at(foe.position), events);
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
