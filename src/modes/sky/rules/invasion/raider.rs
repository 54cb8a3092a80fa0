//! Anything in the air that can be shot down.

use glam::Vec2;

use super::kinds::Kind;
use crate::engine::sim::{Tick, Ticks};
use crate::world::sim::{Flight, Saucer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Raider {
    pub saucer: Saucer<Kind>,
    /// It hangs still from this tick: an abductor over its villager, and any raider once a chain has caught it.
    pub stops_at: Tick,
    pub has_a_shield: bool,
    /// The formation or the escort that it came with.
    pub wave: Option<u32>,
    /// Whether its escape would cost a life.
    pub is_a_threat: bool,
    pub doom: Option<Doom>,
    /// The last tick of its flight through the open part of the sky.
    pub(super) open_until: Tick,
    /// For how long it has been in the open and clear of every lantern. This stops counting once it is long enough.
    pub(super) clear_for: Ticks,
}

/// A chain is settled at the moment of its tap, so that it is exactly what the cones showed. Its links then burst in turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Doom {
    pub bursts_at: Tick,
    /// Its place in the chain, from 1, and the chain's length.
    pub link: u32,
    pub links: u32,
    pub points: u32,
    /// Where the wreckage that hits it comes from, unless it is the first link.
    pub source: Option<Vec2>,
    pub hits_the_ship: bool,
    /// Whether it had a villager in its beam.
    pub frees_a_villager: bool,
}

impl Raider {
    pub fn position(&self, time: f64) -> Vec2 {
        self.saucer.flight.position(time.min(self.stops_at.seconds()))
    }

    pub fn heading(&self) -> Vec2 {
        self.saucer.flight.velocity.normalize_or(Vec2::X)
    }

    pub fn radius(&self) -> f32 {
        self.saucer.width.0 as f32 / 2.0
    }

    /// Whether it is in the air at this time, and no chain has caught it.
    pub fn is_flying(&self, time: f64) -> bool {
        let Flight { launched, ends, .. } = self.saucer.flight;
        self.doom.is_none() && (launched.seconds()..=ends.seconds()).contains(&time)
    }

    /// How far up an abductor's beam its villager is, from 0 to 1.
    pub fn lift(&self, time: f64) -> Option<f32> {
        let (from, to) = (self.stops_at.seconds(), self.saucer.flight.ends.seconds());
        (self.doom.is_none() && from < to && from <= time).then(|| ((time - from) / (to - from)).min(1.0) as f32)
    }

    /// The saucer that a shot which landed at this tick is tested against.
    pub fn target(&self, landed: Tick) -> Saucer<Kind> {
        let flight = self.saucer.flight;
        let stopped = Flight { from: self.position(landed.seconds()), velocity: Vec2::ZERO, ..flight };
        Saucer { flight: if landed > self.stops_at { stopped } else { flight }, ..self.saucer }
    }
}
