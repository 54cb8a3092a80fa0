//! What the towers do in a step.

use glam::Vec2;

use super::strike::Strike;
use super::{Events, ShrineDefence};
use crate::engine::sim::{Pool, Seconds, TICKS_PER_SECOND};
use crate::modes::shrine::rules::event::{Feedback, ShrineEvent};
use crate::modes::shrine::rules::foe::Foe;
use crate::modes::shrine::rules::foe_grid::is_within;
use crate::modes::shrine::rules::kinds::TowerKind;
use crate::modes::shrine::rules::tower::{Blaze, Missile, Surroundings, Target};
use crate::modes::shrine::rules::tuning::{Special, rounded_step, scaled};
use crate::world::sim::{Blow, Faction};

/// A burning foe takes damage this often, in ticks.
const BURN_PERIOD: u32 = TICKS_PER_SECOND / 2;
/// Burning ground sets foes alight this often.
const KINDLING_PERIOD: u32 = TICKS_PER_SECOND / 8;

impl ShrineDefence {
    pub(super) fn attack(&mut self, events: &mut Events) {
        self.spread_haste();
        let Self { towers, foes, props, missiles, foe_grid, field, tuning, clock, mark, haste, .. } = self;
        for tower in towers.iter_mut() {
            let (kind, cell, design, tier) = (tower.kind, tower.cell, tower.design(), tuning.stats(tower.design()));
            tower.watch(tier, &Surroundings { mark: *mark, foes, foe_grid, field, clock: *clock });
            let Some(target) = tower.target.filter(|_| *clock >= tower.ready_at) else { continue };
            let Some((to, _)) = locate(target, foes) else { continue };
            let reload = Seconds(tier.reload.0 / f64::from(1.0 + haste[cell])).ticks();
            (tower.ready_at, tower.attacked) = (*clock + reload, Some((*clock, to)));
            events.push(Feedback::Attack { kind, cell }.into());

            let damage = rounded_step(tier.mean_damage(), tower.attacks);
            let streak = tower.streak.filter(|&(last, _)| last == target).map_or(0, |(_, run)| run.saturating_add(1));
            (tower.attacks, tower.streak) = (tower.attacks + 1, Some((target, streak)));
            if matches!(kind, TowerKind::Archer | TowerKind::Lantern) {
                let others = tower.queue.iter().map(|&foe| Target::Foe(foe)).filter(|&other| other != target);
                for target in std::iter::once(target).chain(others).take(tier.targets()) {
                    let Some((to, is_airborne)) = locate(target, foes) else { continue };
                    let lands = *clock + Missile::FLIGHT;
                    missiles.spawn(Missile { design, from: cell, damage, target, to, is_airborne, lands });
                }
                continue;
            }

            let mut strike = Strike { kind, tier, tuning, damage, stun: None, clock: *clock };
            tower.leaps.clear();
            match (tier.special, target) {
                (Some(Special::Chain { foes: count, reach }), Target::Foe(first)) => {
                    tower.leaps = strike.leap(first, (count, reach), foes, foe_grid);
                }
                (Some(Special::Focus { gain, most }), Target::Foe(handle)) => {
                    strike.damage = scaled(damage, 1.0 + gain * f32::from(streak.min(most)));
                    foes.get_mut(handle).into_iter().for_each(|foe| strike.hit(foe));
                }
                (special, _) => {
                    if let Some(Special::Stun { every, lasts }) = special
                        && tower.attacks.is_multiple_of(every)
                    {
                        strike.stun = Some(lasts.ticks());
                        events.push(Feedback::Thunder { cell }.into());
                    }
                    let (centre, direction) = (cell.centre(), (to - cell.centre()).normalize_or(Vec2::X));
                    let is_struck = |foe: &Foe| {
                        let offset = foe.position - centre;
                        kind != TowerKind::Fox
                            || offset.dot(direction) >= 0.0 && offset.perp_dot(direction).abs() <= tier.splash
                    };
                    for handle in foe_grid.around(centre, tier.range) {
                        foes.get_mut(handle).into_iter().filter(|foe| is_struck(foe)).for_each(|foe| strike.hit(foe));
                    }
                }
            }
            strike.hit_prop(target, *mark, props);
        }
        self.kindle();
        self.burn();
        self.clear_broken_prop(events);
    }

    pub(super) fn land_missiles(&mut self, events: &mut Events) {
        let Self { missiles, blazes, foes, props, foe_grid, tuning, clock, mark, .. } = self;
        missiles.retain(|missile| {
            missile.to = locate(missile.target, foes).map_or(missile.to, |(to, _)| to);
            if *clock < missile.lands {
                return true;
            }
            let Missile { design, damage, target, to: at, .. } = *missile;
            let (kind, tier) = (design.kind, tuning.stats(design));
            let strike = Strike { kind, tier, tuning, damage, stun: None, clock: *clock };
            if tier.splash > 0.0 {
                for handle in foe_grid.around(at, tier.splash) {
                    foes.get_mut(handle).into_iter().for_each(|foe| strike.hit(foe));
                }
                events.push(Feedback::Blast { fork: design.fork, at, radius: tier.splash }.into());
            } else if let Target::Foe(handle) = target
                && let Some(foe) = foes.get_mut(handle)
            {
                strike.hit(foe);
                let glances = tuning.foes[&foe.kind].armour > 0.0 && !tier.ignores_armour(kind);
                events.extend(glances.then_some(ShrineEvent::from(Feedback::Glance { at })));
            }
            if let Some(Special::Blaze(lasts)) = tier.special {
                blazes.spawn_over_oldest(Blaze { design, at, until: *clock + lasts.ticks() });
            }
            strike.hit_prop(target, *mark, props);
            false
        });
    }

    /// A drum does not hasten itself.
    fn spread_haste(&mut self) {
        if !std::mem::take(&mut self.is_haste_stale) {
            return;
        }
        self.haste.fill(0.0);
        for drum in self.towers.iter() {
            let (tier, centre) = (self.tuning.stats(drum.design()), drum.cell.centre());
            let Some(Special::Haste(share)) = tier.special else { continue };
            let around = self.haste.cells_in(centre - tier.range, centre + tier.range);
            for cell in around.filter(|&cell| cell != drum.cell && is_within(cell.centre(), centre, tier.range)) {
                self.haste[cell] = self.haste[cell].max(share);
            }
        }
    }

    /// Sets alight the walkers that are on burning ground.
    fn kindle(&mut self) {
        let Self { blazes, foes, foe_grid, tuning, clock, .. } = self;
        blazes.retain(|blaze| *clock < blaze.until);
        for blaze in blazes.iter().filter(|_| clock.0.is_multiple_of(KINDLING_PERIOD)) {
            let tier = tuning.stats(blaze.design);
            for handle in foe_grid.around(blaze.at, tier.splash) {
                if let Some(foe) = foes.get_mut(handle).filter(|foe| !foe.flies()) {
                    foe.burn.apply(tier.mean_burn(), *clock, tier.lasts.ticks());
                }
            }
        }
    }

    fn burn(&mut self) {
        // Each foe burns on a different tick, so that a crowd does not all die in one step.
        for foe in self.foes.iter_mut().filter(|foe| self.clock.0 % BURN_PERIOD == foe.serial % BURN_PERIOD) {
            if let Some(mean) = foe.burn.at(self.clock) {
                let damage = rounded_step(mean, self.clock.0 / BURN_PERIOD);
                foe.vitals.suffer(Blow { from: Faction::People, damage, ignores_armour: true });
            }
        }
    }

    /// Only the marked prop takes damage, so no other needs to be checked.
    fn clear_broken_prop(&mut self, events: &mut Events) {
        if let Some(Target::Prop(cell)) = self.mark
            && self.props[cell].take_if(|prop| prop.has_fallen()).is_some()
            && let Some(kind) = self.field.prop_on(cell)
        {
            let coins = self.tuning.props[&kind].bounty;
            self.earn(coins);
            self.field.clear_prop(cell);
            events.push(ShrineEvent::Clear { kind, cell, coins });
            self.reroute(events);
        }
    }
}

/// The target's position, and whether it is in the air.
fn locate(target: Target, foes: &Pool<Foe>) -> Option<(Vec2, bool)> {
    match target {
        Target::Foe(handle) => foes.get(handle).map(|foe| (foe.position, foe.flies())),
        Target::Prop(cell) => Some((cell.centre(), false)),
    }
}
