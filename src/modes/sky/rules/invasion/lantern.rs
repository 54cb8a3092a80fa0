//! A wish lantern, which drifts up from the sea.

use glam::{Vec2, vec2};

use crate::engine::sim::Tick;

/// Wreckage moves a lantern this far, in this many seconds.
const PUSH: f32 = 2.2;
const PUSH_SECONDS: f64 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lantern {
    pub serial: u32,
    pub released: Tick,
    /// When it begins to fade into the distance, from where it cannot be tapped.
    pub leaves: Tick,
    /// When it was released or last pushed, where it was then, and how far that push takes it.
    pub pushed: Tick,
    from: Vec2,
    push: Vec2,
    speed: f32,
}

impl Lantern {
    pub(super) fn new(serial: u32, from: Vec2, speed: f32, released: Tick) -> Self {
        Self { serial, released, leaves: Tick(u32::MAX), pushed: released, from, push: Vec2::ZERO, speed }
    }

    pub fn position(&self, time: f64) -> Vec2 {
        let age = time - self.pushed.seconds();
        let to_come = 1.0 - (age / PUSH_SECONDS).clamp(0.0, 1.0) as f32;
        self.from + vec2(0.0, self.speed * age as f32) + self.push * (1.0 - to_come * to_come * to_come)
    }

    pub(super) fn push(&mut self, direction: Vec2, now: Tick) {
        (self.from, self.pushed, self.push) = (self.position(now.seconds()), now, direction * PUSH);
    }
}
