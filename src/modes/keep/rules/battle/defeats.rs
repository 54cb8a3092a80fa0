//! What happens to defeated fighters, and to the loot that they drop.

use glam::{Vec2, Vec3};

use super::{Battle, Loot};
use crate::engine::sim::{Degrees, Handle};
use crate::modes::keep::rules::event::KeepEvent;
use crate::modes::keep::rules::fighter::{Fighter, State};
use crate::modes::keep::rules::kinds::{FighterKind, LootKind};
use crate::world::sim::{Cone, Faction};

/// Fighters who fall in the same tick fly out along this cone, which is turned the way that each was struck.
const CONE: Cone = Cone { radius: 0.6, tilt: Degrees(22.0), middle: Degrees(0.0), arc: Degrees(110.0) };
const BLOWOUT_SPEED: f32 = 10.0;
const PICKUP_REACH: f32 = 0.95;

impl Battle {
    /// Ends the fight once the goal is met: the remaining oni burst, villagers are freed, and missiles vanish.
    pub(in crate::modes::keep::rules) fn defeat_all_foes(&mut self) {
        let (hero, count) = (self.hero().position, self.count);
        for foe in self.fighters.iter_mut().filter(|fighter| fighter.is_foe()) {
            foe.fall((foe.position - hero).normalize_or(Vec2::X), self.now);
        }
        self.missiles.clear();
        self.clear_the_fallen();
        // These foes score nothing, or the best way to score would be to let a crowd gather.
        self.count.points = count.points;
    }

    pub(super) fn clear_the_fallen(&mut self) {
        let fallen = self.handles_of(|fighter| fighter.state == State::Fallen && fighter.since == self.now);
        for (&handle, direction) in fallen.iter().zip(CONE.directions(fallen.len() as u32)) {
            let fighter = &self.fighters[handle];
            let (who, faction, away) = (fighter.who(), fighter.faction(), fighter.slide);
            if faction == Faction::Yokai {
                self.count.points += fighter.traits.points;
            }
            if faction == Faction::Yokai && who.kind == FighterKind::Villager {
                self.set_free(handle);
                continue;
            }
            let along = Vec2::new(direction.x, direction.z).rotate(away);
            let blowout = Vec3::new(along.x, direction.y * away.length(), along.y) * BLOWOUT_SPEED;
            self.events.push(KeepEvent::Defeat { who, blowout: blowout.into() });
            if handle != self.hero {
                self.fighters.remove(handle);
            }
            if faction == Faction::Yokai {
                let hero = &mut self.fighters[self.hero];
                hero.vitals.heal(hero.traits.thirst);
                self.count.kills += 1;
                self.drop_loot(who.position);
            }
        }
    }

    pub(super) fn update_loot(&mut self) {
        let (tuning, now, hero) = (&self.tuning.loot, self.now, &mut self.fighters[self.hero]);
        self.loot.retain(|&mut Loot { kind, position, expires, .. }| {
            if now >= expires {
                self.events.push(KeepEvent::Expire { kind });
                return false;
            }
            if hero.state == State::Fallen || hero.position.distance(position) > PICKUP_REACH {
                return true;
            }
            match kind {
                LootKind::Healing => hero.vitals.heal(tuning.healing),
                LootKind::Energy => hero.gain_energy(tuning.energy),
                LootKind::Fury => hero.fury_until = now + tuning.boost_lasts.ticks(),
                LootKind::Haste => hero.haste_until = now + tuning.boost_lasts.ticks(),
            }
            self.events.push(KeepEvent::Pickup { kind });
            false
        });
    }

    fn set_free(&mut self, handle: Handle) {
        let who = self.fighters[handle].who();
        self.fighters[handle] = Fighter::new(who, self.tuning.breeds[&who.kind].traits, Faction::Villagers, self.now);
        self.count.freed += 1;
        self.events.push(KeepEvent::Free { who });
    }

    fn drop_loot(&mut self, position: Vec2) {
        if self.count.kills.is_multiple_of(self.tuning.loot.rarity) {
            let (kind, expires) = (self.loot_bag.deal(&mut self.rng), self.now + self.tuning.loot.lasts.ticks());
            self.loot.spawn_over_oldest(Loot { kind, position, dropped: self.now, expires });
            self.events.push(KeepEvent::Drop { kind });
        }
    }
}
