//! What the towers do in a step.

use glam::Vec2;

use super::{Events, ShrineDefence};
use crate::engine::sim::{Pool, TICKS_PER_SECOND, Tick};
use crate::modes::shrine::rules::Grid;
use crate::modes::shrine::rules::event::{Feedback, ShrineEvent};
use crate::modes::shrine::rules::foe::Foe;
use crate::modes::shrine::rules::kinds::TowerKind;
use crate::modes::shrine::rules::tower::{Missile, Surroundings, Target};
use crate::modes::shrine::rules::tuning::{Tier, rounded_step};
use crate::world::sim::{Blow, Faction, Vitals};

/// A burning foe takes damage this often, in ticks.
const BURN_PERIOD: u32 = TICKS_PER_SECOND / 2;

/// One attack by a tower, as it is applied to whatever it hits.
struct Strike<'a> {
    kind: TowerKind,
    tier: &'a Tier,
    damage: u32,
    clock: Tick,
}

impl ShrineDefence {
    pub(super) fn attack(&mut self, events: &mut Events) {
        let Self { towers, foes, props, missiles, foe_grid, field, tuning, clock, mark, .. } = self;
        for tower in towers.iter_mut() {
            let (kind, cell, tier) = (tower.kind, tower.cell, &tuning.towers[&tower.kind][tower.tier]);
            tower.watch(tier, &Surroundings { mark: *mark, foes, foe_grid, field, clock: *clock });
            let Some(target) = tower.target.filter(|_| *clock >= tower.ready_at) else { continue };
            let Some((to, is_airborne)) = locate(target, foes) else { continue };
            (tower.ready_at, tower.attacked) = (*clock + tier.reload.ticks(), Some((*clock, to)));
            events.push(Feedback::Attack { kind, cell }.into());

            let damage = rounded_step(tier.mean_damage(), tower.attacks);
            tower.attacks += 1;
            let (strike, centre) = (Strike { kind, tier, damage, clock: *clock }, cell.centre());
            if matches!(kind, TowerKind::Archer | TowerKind::Lantern) {
                let lands = *clock + Missile::FLIGHT;
                missiles.spawn(Missile { kind, from: cell, tier: tower.tier, damage, target, to, is_airborne, lands });
                continue;
            }
            let direction = (to - centre).normalize_or(Vec2::X);
            let is_struck = |foe: &Foe| {
                let offset = foe.position - centre;
                kind != TowerKind::Fox
                    || offset.dot(direction) >= 0.0 && offset.perp_dot(direction).abs() <= tier.splash
            };
            for handle in foe_grid.around(centre, tier.range) {
                foes.get_mut(handle).into_iter().filter(|foe| is_struck(foe)).for_each(|foe| strike.hit(foe));
            }
            strike.hit_prop(target, *mark, props);
        }
        self.burn();
        self.clear_broken_prop(events);
    }

    pub(super) fn land_missiles(&mut self, events: &mut Events) {
        let Self { missiles, foes, props, foe_grid, tuning, clock, mark, .. } = self;
        missiles.retain(|missile| {
            missile.to = locate(missile.target, foes).map_or(missile.to, |(to, _)| to);
            if *clock < missile.lands {
                return true;
            }
            let Missile { kind, damage, target, to: at, .. } = *missile;
            let strike = Strike { kind, tier: &tuning.towers[&kind][missile.tier], damage, clock: *clock };
            if strike.tier.splash > 0.0 {
                for handle in foe_grid.around(at, strike.tier.splash) {
                    foes.get_mut(handle).into_iter().for_each(|foe| strike.hit(foe));
                }
                events.push(Feedback::Blast { at, radius: strike.tier.splash }.into());
            } else if let Target::Foe(handle) = target
                && let Some(foe) = foes.get_mut(handle)
            {
                strike.hit(foe);
                events.extend(
                    (tuning.foes[&foe.kind].armour > 0.0).then_some(ShrineEvent::from(Feedback::Glance { at })),
                );
            }
            strike.hit_prop(target, *mark, props);
            false
        });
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

impl Strike<'_> {
    fn blow(&self) -> Blow {
        let ignores_armour = matches!(self.kind, TowerKind::Fox);
        Blow { from: Faction::People, damage: self.damage, ignores_armour }
    }

    fn hit(&self, foe: &mut Foe) {
        if !self.kind.can_hit(foe) {
            return;
        }
        let Tier { slow, burn, lasts, .. } = *self.tier;
        // A taiko slows flying foes, but only an arrow hurts them.
        if !foe.flies() || self.kind == TowerKind::Archer {
            foe.vitals.suffer(self.blow());
            foe.hurt_at = Some(self.clock);
        }
        if slow > 0.0 {
            foe.slow.apply(slow, self.clock, lasts.ticks());
        }
        if burn > 0 {
            foe.burn.apply(self.tier.mean_burn(), self.clock, lasts.ticks());
        }
    }

    /// A prop is hurt only by what was aimed at it, and only while it is marked.
    fn hit_prop(&self, target: Target, mark: Option<Target>, props: &mut Grid<Option<Vitals>>) {
        if let Target::Prop(cell) = target
            && mark == Some(target)
            && let Some(prop) = &mut props[cell]
        {
            prop.suffer(self.blow());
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
