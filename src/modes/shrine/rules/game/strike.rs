//! One attack by a tower, as it is applied to whatever it hits.

use arrayvec::ArrayVec;
use glam::Vec2;

use crate::engine::sim::{Handle, Pool, Tick, Ticks};
use crate::modes::shrine::rules::Grid;
use crate::modes::shrine::rules::foe::Foe;
use crate::modes::shrine::rules::foe_grid::FoeGrid;
use crate::modes::shrine::rules::kinds::TowerKind;
use crate::modes::shrine::rules::tower::{Leaps, Target};
use crate::modes::shrine::rules::tuning::{Special, Tier, Tuning};
use crate::world::sim::{Blow, Faction, Vitals};

pub struct Strike<'a> {
    pub kind: TowerKind,
    pub tier: &'a Tier,
    pub tuning: &'a Tuning,
    pub damage: u32,
    /// For how long it stops a walker, if it does.
    pub stun: Option<Ticks>,
    pub clock: Tick,
}

impl Strike<'_> {
    pub fn hit(&self, foe: &mut Foe) {
        if !self.tier.can_hit(self.kind, foe) {
            return;
        }
        let Tier { slow, burn, lasts, special, .. } = *self.tier;
        let is_steadfast = || self.tuning.foes[&foe.kind].steadfast;
        // A taiko slows flying foes, but does not hurt them.
        if !foe.flies() || self.kind != TowerKind::Taiko {
            foe.vitals.suffer(self.blow());
            foe.hurt_at = Some(self.clock);
        }
        if matches!(special, Some(Special::Finish(share)) if foe.vitals.share() <= share && !is_steadfast()) {
            foe.vitals.suffer(Blow { damage: foe.vitals.health(), ..self.blow() });
        }
        if let Some(stun) = self.stun.filter(|&stun| !foe.flies() && foe.dazed_until + stun <= self.clock) {
            foe.daze(self.clock + Ticks(stun.0 / (1 + u32::from(is_steadfast()))));
        }
        if slow > 0.0 {
            foe.slow.apply(slow, self.clock, lasts.ticks());
        }
        if burn > 0 {
            foe.burn.apply(self.tier.mean_burn(), self.clock, lasts.ticks());
        }
    }

    /// Hits `first`, and then the nearest foe that has not been hit, `count` foes in all. Returns where they stood.
    pub fn leap(&self, first: Handle, (count, reach): (u8, f32), foes: &mut Pool<Foe>, foe_grid: &FoeGrid) -> Leaps {
        let (mut struck, mut places) = (ArrayVec::<Handle, { Special::MOST_TARGETS }>::new(), Leaps::new());
        let mut next = Some(first);
        while let Some(handle) = next.filter(|_| struck.len() < count.into())
            && let Some(foe) = foes.get_mut(handle)
        {
            let from: Vec2 = foe.position;
            self.hit(foe);
            struck.push(handle);
            places.push(from);
            let others = foe_grid.around(from, reach).filter(|other| !struck.contains(other));
            let measured = others.filter_map(|other| {
                let foe = foes.get(other).filter(|foe| self.tier.can_hit(self.kind, foe))?;
                Some((foe.position.distance_squared(from), other))
            });
            next = measured.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, other)| other);
        }
        places
    }

    /// A prop is hurt only by what was aimed at it, and only while it is marked.
    pub fn hit_prop(&self, target: Target, mark: Option<Target>, props: &mut Grid<Option<Vitals>>) {
        if let Target::Prop(cell) = target
            && mark == Some(target)
            && let Some(prop) = &mut props[cell]
        {
            prop.suffer(self.blow());
        }
    }

    fn blow(&self) -> Blow {
        Blow { from: Faction::People, damage: self.damage, ignores_armour: self.tier.ignores_armour(self.kind) }
    }
}
