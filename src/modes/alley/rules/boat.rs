use std::f64::consts::PI;

use super::body::Body;
use super::place::Place;
use super::town::BoatSpawn;
use super::tuning::Boats;
use crate::engine::sim::{Metres, Speed, TICKS_PER_SECOND, Tick};

/// A moving platform that sails to and fro. It has no sides, so it can never crush or trap the courier.
#[derive(Clone, Copy, Debug)]
pub struct Boat {
    /// Where the boat's middle is at its mooring, and at the far end of its trip.
    ends: [Metres; 2],
    deck: Metres,
    cast_off: Option<Tick>,
}

impl Boat {
    pub const LENGTH: Metres = Metres(3.0);

    pub fn new(&BoatSpawn { ends, deck }: &BoatSpawn) -> Self {
        Self { ends: ends.map(|left| left + Self::LENGTH * 0.5), deck, cast_off: None }
    }

    pub fn hail(&mut self, courier: Place, now: Tick, tuning: &Boats) {
        if self.cast_off.is_none() && courier.x + tuning.hail >= self.ends[0].min(self.ends[1]) - Self::LENGTH * 0.5 {
            self.cast_off = Some(now);
        }
    }

    /// The middle of the deck, at a time in seconds.
    pub fn place(&self, time: f64, tuning: &Boats) -> Place {
        let trip = self.ends[1] - self.ends[0];
        let sailed = self.cast_off.map_or(0.0, |since| (time - since.seconds()).max(0.0) * tuning.speed.0);
        let share = (1.0 - libm::cos(PI * sailed / trip.0.abs().max(1.0))) / 2.0;
        Place { x: self.ends[0] + trip * share, y: self.deck }
    }

    /// The boat's speed during the tick that ends at `now`.
    pub fn speed(&self, now: Tick, tuning: &Boats) -> Speed {
        let rate = f64::from(TICKS_PER_SECOND);
        Speed((self.place(now.seconds(), tuning).x - self.place(now.seconds() - 1.0 / rate, tuning).x).0 * rate)
    }

    /// Whether a place is on the boat's water or just beside it, and no higher than a quay.
    pub fn serves(&self, Place { x, y }: Place) -> bool {
        const REACH: Metres = Metres(3.0);
        const QUAY: Metres = Metres(2.0);
        let water = self.ends[0].min(self.ends[1]) - REACH..self.ends[0].max(self.ends[1]) + REACH;
        water.contains(&x) && (self.deck..=self.deck + QUAY).contains(&y)
    }

    pub fn bears(&self, body: Body, now: Tick, tuning: &Boats) -> bool {
        body.at.y == self.deck
            && (body.at.x - self.place(now.seconds(), tuning).x).abs() < Self::LENGTH * 0.5 + body.half_width
    }
}
