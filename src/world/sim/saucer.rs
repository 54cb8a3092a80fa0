//! Flying saucers. X is to the right and Y is up, in metres.

use glam::{Vec2, vec2};
use serde::Serialize;

use crate::engine::rules::kinds::kinds;
use crate::engine::sim::{Acceleration, Degrees, Digest, Metres, Speed, Tick};

kinds!(SaucerKind {
    Blue = "blue",
    Yellow = "yellow",
    Red = "red",
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saucer<K = SaucerKind> {
    pub kind: K,
    pub width: Metres,
    /// The points for hitting the saucer, before any multiplier.
    pub worth: u32,
    /// The saucers of a game are numbered from zero.
    pub serial: u32,
    pub flight: Flight,
}

/// An arc under gravity. The position is a function of time, so a late touch can be tested against an earlier position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub from: Vec2,
    pub velocity: Vec2,
    pub gravity: Acceleration,
    pub launched: Tick,
    /// The last tick at which the saucer can be hit.
    pub ends: Tick,
}

/// The fields of a `launch` line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Launched {
    pub kind: SaucerKind,
    pub speed: Speed,
    pub angle: Degrees,
    #[serde(skip)]
    pub saucer: Saucer,
}

/// The fields of a `hit` line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hit {
    pub kind: SaucerKind,
    pub points: u32,
    #[serde(skip)]
    pub saucer: Saucer,
}

impl Flight {
    pub fn straight(from: Vec2, velocity: Vec2, launched: Tick, ends: Tick) -> Self {
        Self { from, velocity, gravity: Acceleration(0.0), launched, ends }
    }

    /// `time` is in seconds of the game's clock, and may lie between ticks.
    pub fn position(&self, time: f64) -> Vec2 {
        let age = (time - self.launched.seconds()) as f32;
        self.from + (self.velocity + self.velocity_at(time)) * (age / 2.0)
    }

    pub fn velocity_at(&self, time: f64) -> Vec2 {
        self.velocity - vec2(0.0, (self.gravity.0 * (time - self.launched.seconds())) as f32)
    }

    /// The saucer's position at each tick from `from` to `to` during which it is in the air.
    pub fn path(&self, from: Tick, to: Tick) -> impl Iterator<Item = Vec2> {
        (from.max(self.launched).0..=to.min(self.ends).0).map(|tick| self.position(Tick(tick).seconds()))
    }
}

impl Launched {
    pub fn digest(&self, digest: &mut Digest) {
        digest.word("launch");
        digest.word(self.kind.name());
        digest.real(self.speed.0);
        digest.real(self.angle.0);
    }
}

impl Hit {
    pub fn new(saucer: Saucer, multiplier: u32) -> Self {
        Self { kind: saucer.kind, points: saucer.worth.saturating_mul(multiplier), saucer }
    }

    pub fn digest(&self, digest: &mut Digest) {
        digest.word("hit");
        digest.word(self.kind.name());
        digest.count(self.points);
    }
}
