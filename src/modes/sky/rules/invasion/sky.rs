//! All that is in the air, and the promise that each raider is in the clear for long enough to be tapped.

use glam::{Vec2, vec2};

use super::chain::{MOST_RAIDERS, Wedge};
use super::field::Field;
use super::kinds::Kind;
use super::lantern::Lantern;
use super::raider::Raider;
use super::tuning::{KindTuning, Layout, Tuning};
use crate::engine::sim::{Pool, Seconds, Tick, Ticks};
use crate::world::sim::{Flight, Saucer};

const MOST_LANTERNS: u32 = 8;
/// A raider is clear of a lantern if there is this much sky between them.
const CLEARANCE: f32 = 0.5;
/// A lantern that leaves is kept for this long, while it fades.
const FADING: Ticks = Ticks(60);

pub struct Sky {
    pub field: Field,
    pub layout: Layout,
    /// A wave's raiders are all here from its start, though some are launched later than others.
    pub raiders: Pool<Raider>,
    pub lanterns: Pool<Lantern>,
    kinds: [KindTuning; Kind::ALL.len()],
    least_clear: Ticks,
    launched: u32,
}

pub fn ticks(seconds: f32) -> Ticks {
    Seconds(seconds.into()).ticks()
}

impl Sky {
    pub fn new(field: Field, tuning: &Tuning) -> Self {
        Self {
            field,
            layout: if field == Field::Upright { tuning.upright } else { tuning.wide },
            raiders: Pool::new(MOST_RAIDERS as u32),
            lanterns: Pool::new(MOST_LANTERNS),
            kinds: Kind::ALL.map(|kind| tuning.kinds[&kind]),
            least_clear: tuning.least_clear.ticks(),
            launched: 0,
        }
    }

    pub fn middle(&self) -> Vec2 {
        vec2(0.0, self.layout.middle)
    }

    pub fn lantern_radius(&self) -> f32 {
        self.kinds[Kind::Lantern as usize].width.0 as f32 / 2.0
    }

    /// The flight from one edge of the sky to another that is at `point` at the tick `when`.
    pub fn flight_through(&self, point: Vec2, velocity: Vec2, when: Tick) -> Flight {
        let launched = when - ticks(-self.layout.sky.crossing(point, velocity)[0]);
        self.flight_from(point - velocity * when.since(launched).seconds() as f32, velocity, launched)
    }

    /// The flight from a point to the edge of the sky.
    pub fn flight_from(&self, from: Vec2, velocity: Vec2, launched: Tick) -> Flight {
        Flight::straight(from, velocity, launched, launched + ticks(self.layout.sky.crossing(from, velocity)[1]))
    }

    /// A full sky takes no more.
    pub fn launch(&mut self, kind: Kind, flight: Flight, wave: Option<u32>) -> Option<&mut Raider> {
        let KindTuning { width, points } = self.kinds[kind as usize];
        let leaves_the_open = flight.launched + ticks(self.layout.open.crossing(flight.from, flight.velocity)[1]);
        let handle = self.raiders.spawn(Raider {
            saucer: Saucer { kind, width, worth: points.into(), serial: self.launched, flight },
            stops_at: Tick(u32::MAX),
            has_a_shield: kind == Kind::Shielded,
            wave,
            is_a_threat: kind != Kind::Gold,
            doom: None,
            open_until: leaves_the_open.min(flight.ends),
            clear_for: Ticks(0),
        })?;
        self.launched += 1;
        self.raiders.get_mut(handle)
    }

    pub fn release_a_lantern(&mut self, x: f32, now: Tick) -> Option<Lantern> {
        let lantern = Lantern::new(self.launched, vec2(x, 0.0), self.layout.lantern_speed, now);
        self.launched += 1;
        self.lanterns.spawn(lantern).map(|_| lantern)
    }

    pub fn push_lanterns(&mut self, wedge: Wedge, now: Tick) {
        let radius = self.lantern_radius();
        for lantern in self.lanterns.iter_mut() {
            let place = lantern.position(now.seconds());
            if wedge.touches(place, radius) {
                lantern.push((place - wedge.apex).normalize_or(wedge.heading), now);
            }
        }
    }

    /// A lantern leaves at the top of the sky. It also gives way to a raider that it would rob of its last chance to
    /// be tapped in the clear.
    pub fn drift(&mut self, now: Tick) {
        let (time, radius, Layout { sky, open, .. }) = (now.seconds(), self.lantern_radius(), self.layout);
        self.lanterns.retain(|lantern| {
            if lantern.position(time).y > sky.heights[1] - radius {
                lantern.leaves = lantern.leaves.min(now);
            }
            now < lantern.leaves + FADING
        });
        for raider in self.raiders.iter_mut().filter(|it| it.is_flying(time) && it.clear_for < self.least_clear) {
            let (place, room) = (raider.position(time), raider.radius() + radius + CLEARANCE);
            let is_its_last_chance = now.next() + self.least_clear >= raider.open_until;
            let mut is_clear = open.contains(place);
            for lantern in self.lanterns.iter_mut().filter(|it| now < it.leaves) {
                match lantern.position(time).distance(place) < room {
                    true if is_its_last_chance => lantern.leaves = now,
                    true => is_clear = false,
                    false => {}
                }
            }
            raider.clear_for = Ticks(if is_clear { raider.clear_for.0 + 1 } else { 0 });
        }
    }
}
