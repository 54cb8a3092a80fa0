//! The fight with a mother ship.

use glam::{Vec2, vec2};

use super::Invasion;
use crate::engine::sim::Ticks;
use crate::modes::sky::rules::invasion::event::{InvasionEvent, ShipNews};
use crate::modes::sky::rules::invasion::kinds::{Kind, MountKind};
use crate::modes::sky::rules::invasion::ship::Ship;
use crate::world::sim::Flight;

/// A shell takes this long to reach its jetty.
const SHELL_TICKS: Ticks = Ticks(300);
const BREAKING_UP_WAVES: u16 = 8;

impl Invasion {
    pub(super) fn bring_the_ship(&mut self, number: usize, events: &mut Vec<InvasionEvent>) {
        self.next_wave = self.now + self.tuning.pauses.before_a_ship.ticks();
        let ship = Ship::new(number, &self.tuning.ships[number - 1], &self.sky.layout, self.now, self.next_wave);
        events.push(news(&ship, ShipNews::Arrives, 0, 0, ship.centre(self.now.seconds())));
        self.ship = Some(ship);
    }

    /// A turret that is left alone fires as it shuts.
    pub(super) fn work_the_ship(&mut self, events: &mut Vec<InvasionEvent>) {
        let Some(ship) = &mut self.ship else { return };
        let centre = ship.centre(self.now.seconds());
        if let Some(turret) = ship.shut_a_mount(self.now, self.grace).filter(|mount| mount.kind == MountKind::Turret) {
            let from = centre + turret.offset;
            let way = vec2(self.sky.layout.jetty.copysign(from.x), 0.0) - from;
            let flight = Flight::straight(from, way / SHELL_TICKS.seconds() as f32, self.now, self.now + SHELL_TICKS);
            self.sky.launch(Kind::Shell, flight, None);
        }
        let opened = ship.open_a_mount(self.now);
        events.extend(opened.map(|mount| InvasionEvent::Opens { mount: mount.kind, place: centre + mount.offset }));
    }

    pub(super) fn hit_a_mount(&mut self, index: usize, events: &mut Vec<InvasionEvent>) {
        let Some(ship) = &mut self.ship else { return };
        let (mount, damage) = (ship.mounts[index], self.tuning.damage);
        let place = ship.centre(self.now.seconds()) + mount.offset;
        ship.mounts[index].opened = None;
        self.departed.spawn_over_oldest((place, self.now));
        events.push(InvasionEvent::Arrow { place });
        let damage = if mount.kind == MountKind::Turret { damage.turret } else { damage.weak_point };
        self.hurt_the_ship(damage.into(), place, events);
    }

    /// A ship that has sent many escorts breaks up by itself, so that it cannot be kept for their points.
    pub(super) fn wear_the_ship(&mut self, events: &mut Vec<InvasionEvent>) {
        if let Some(ship) =
            self.ship.as_ref().filter(|_| self.waves.in_the_round > self.tuning.damage.breaks_up_after.into())
        {
            self.hurt_the_ship(ship.full_health.div_ceil(BREAKING_UP_WAVES), ship.centre(self.now.seconds()), events);
        }
    }

    /// Each point of damage is a point of score, before the multiplier.
    pub(super) fn hurt_the_ship(&mut self, damage: u16, place: Vec2, events: &mut Vec<InvasionEvent>) {
        let Some(ship) = &mut self.ship else { return };
        let damage = damage.min(ship.health);
        ship.health -= damage;
        let points = self.score.multiplied(damage.into());
        self.score.add(points);
        events.push(news(ship, ShipNews::Hit, damage, points, place));
        let Some(ship) = self.ship.take_if(|ship| ship.health == 0) else { return };
        let points = self.score.multiplied(ship.points.into());
        self.score.add(points);
        events.push(news(&ship, ShipNews::Falls, 0, points, ship.centre(self.now.seconds())));
        self.ships_sunk += 1;
        self.has_won |= self.round == self.tuning.last_round();
        self.next_wave = self.now + self.tuning.pauses.after_a_ship.ticks();
        self.sky.lanterns.iter_mut().for_each(|lantern| lantern.leaves = lantern.leaves.min(self.now));
        // Those that have yet to come stay away, and the rest flee.
        self.sky.raiders.retain(|raider| {
            raider.is_a_threat = false;
            raider.saucer.flight.launched < self.now
        });
    }
}

fn news(ship: &Ship, state: ShipNews, damage: u16, points: u32, place: Vec2) -> InvasionEvent {
    InvasionEvent::Mothership { ship: ship.number, state, health: ship.health, damage, points, place }
}
