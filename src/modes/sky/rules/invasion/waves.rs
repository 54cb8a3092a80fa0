//! Sends each round's formations, escorts, abductors, gold saucers and lanterns into the sky.

use glam::{FloatExt, Vec2, vec2};
use rand::RngExt;

use super::kinds::Kind;
use super::lantern::Lantern;
use super::ship::Ship;
use super::sky::{Sky, ticks};
use super::tuning::{Round, Tuning};
use crate::engine::sim::{Bag, Stream, Tick, Ticks};
use crate::world::sim::Flight;

/// A formation meets up to this far from the middle of the field, along it and across it.
const STRAY: Vec2 = vec2(1.5, 0.3);
/// A gold saucer and an abductor come this long after their wave begins.
const GOLD_LAG: Ticks = Ticks(150);
const ABDUCTOR_LAG: Ticks = Ticks(60);
/// An abductor comes from this far above its place and nearer the middle, in this time.
const SWOOP: Vec2 = vec2(4.0, 2.6);
const SWOOP_TICKS: Ticks = Ticks(100);
/// The distance between the saucers of an escort.
const ESCORT_SPACING: f32 = 2.6;

pub struct Waves {
    /// How many have begun, in this round and in the whole game.
    pub in_the_round: u32,
    in_all: u32,
    round: u32,
    kinds: Bag<Kind>,
    /// Indices among the round's waves.
    order: Bag<u8>,
    /// The side of the last abductor, which is -1 or 1.
    jetty: f32,
    next_lantern: Tick,
    rng: Stream,
}

impl Waves {
    pub fn new(tuning: &Tuning, rng: Stream) -> Self {
        let (kinds, order) = bags(tuning.round(1));
        Self { in_the_round: 0, in_all: 0, round: 1, kinds, order, jetty: -1.0, next_lantern: Tick(0), rng }
    }

    pub fn begin_round(&mut self, round: u32, tuning: &Tuning) {
        (self.round, self.in_the_round, (self.kinds, self.order)) = (round, 0, bags(tuning.round(round)));
    }

    /// Sends the next wave, which is an escort if there is a ship.
    pub fn send(&mut self, sky: &mut Sky, ship: Option<&Ship>, tuning: &Tuning, now: Tick) {
        let (round, speed) = (tuning.round(self.round), tuning.speed(self.round) * sky.layout.pace);
        (self.in_the_round, self.in_all) = (self.in_the_round + 1, self.in_all + 1);
        match ship {
            Some(ship) => self.send_an_escort(sky, ship, speed, now),
            None => {
                let index = if round.in_order { self.in_the_round - 1 } else { self.order.deal(&mut self.rng).into() };
                self.send_a_formation(sky, &tuning.formations[&round.waves[index as usize]], speed, tuning.across, now);
            }
        }
        let waves = self.in_the_round;
        let is_due = |every: Option<u8>| every.is_some_and(|every| waves.is_multiple_of(every.into()));
        if is_due(round.abductor_every) {
            self.send_an_abductor(sky, tuning.abduction.lift.ticks(), now + ABDUCTOR_LAG);
        }
        if is_due(round.gold_every) {
            let heading = sky.field.turned(vec2(1.0, self.rng.random_range(0.0..0.12)) * self.mirror());
            let velocity = heading * tuning.gold.speed * sky.layout.pace;
            let lead = ticks(-sky.layout.sky.crossing(sky.middle(), velocity)[0]);
            sky.launch(Kind::Gold, sky.flight_through(sky.middle(), velocity, now + GOLD_LAG + lead), None);
        }
    }

    pub fn release_a_lantern(&mut self, sky: &mut Sky, tuning: &Tuning, now: Tick) -> Option<Lantern> {
        let pause =
            tuning.round(self.round).lantern_pause.filter(|_| self.in_the_round > 0 && now >= self.next_lantern)?;
        self.next_lantern = now + (pause * self.rng.random_range(0.7..1.3)).ticks();
        // None rises from behind the samurai.
        sky.release_a_lantern(self.mirror().x * sky.layout.open.half_width * self.rng.random_range(0.25..0.9), now)
    }

    /// Each saucer sets out in time to be at its place when the others are at theirs.
    fn send_a_formation(&mut self, sky: &mut Sky, saucers: &[[f32; 3]], speed: f32, across: f32, now: Tick) {
        let (field, middle, mirror) = (sky.field, sky.middle(), self.mirror());
        let stray = STRAY * vec2(self.rng.random_range(-1.0..1.0), self.rng.random_range(-1.0..1.0));
        let courses = saucers.iter().map(|&[along, aside, heading]| {
            let heading = Vec2::from_angle(heading.to_radians());
            let velocity = heading * speed * 1.0.lerp(across, heading.y.abs());
            (middle + field.turned(vec2(along, aside) * mirror + stray), field.turned(velocity * mirror))
        });
        let leads = courses.clone().map(|(place, velocity)| ticks(-sky.layout.sky.crossing(place, velocity)[0]));
        let meeting = now + leads.max().unwrap_or_default();
        for (place, velocity) in courses {
            sky.launch(self.kinds.deal(&mut self.rng), sky.flight_through(place, velocity, meeting), Some(self.in_all));
        }
    }

    /// A file of saucers flies home to the ship, and each is gone once it gets there.
    fn send_an_escort(&mut self, sky: &mut Sky, ship: &Ship, speed: f32, now: Tick) {
        let starts = sky.layout.escorts_from;
        let from =
            Vec2::from(starts[self.rng.random_range(0..starts.len() as u32) as usize]) * self.mirror().with_y(1.0);
        let way = ship.dock_for(from) - from;
        for place in 0..ship.escort {
            let launched = now + ticks(f32::from(place) * ESCORT_SPACING / speed);
            let flight = Flight::straight(
                from,
                way.normalize_or(Vec2::Y) * speed,
                launched,
                launched + ticks(way.length() / speed),
            );
            sky.launch(self.kinds.deal(&mut self.rng), flight, Some(self.in_all));
        }
    }

    fn send_an_abductor(&mut self, sky: &mut Sky, lift: Ticks, launched: Tick) {
        self.jetty = -self.jetty;
        let (way, stops_at) = (SWOOP * vec2(self.jetty, -1.0), launched + SWOOP_TICKS);
        let from = vec2(self.jetty * sky.layout.jetty, sky.layout.hover) - way;
        let flight = Flight::straight(from, way / SWOOP_TICKS.seconds() as f32, launched, stops_at + lift);
        if let Some(abductor) = sky.launch(Kind::Abductor, flight, None) {
            (abductor.stops_at, abductor.open_until) = (stops_at, flight.ends);
        }
    }

    /// Each axis is -1 or 1.
    fn mirror(&mut self) -> Vec2 {
        Vec2::from([(); 2].map(|()| if self.rng.random() { 1.0 } else { -1.0 }))
    }
}

fn bags(round: &Round) -> (Bag<Kind>, Bag<u8>) {
    let waves = if round.ship.is_some() { 1 } else { round.waves.len() as u8 };
    (Bag::new(round.kinds.iter().copied()), Bag::new(0..waves))
}
