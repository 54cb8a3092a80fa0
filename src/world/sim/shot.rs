use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::Saucer;
use crate::engine::sim::{Tick, Ticks};

/// A target is wider than it is drawn by this much on each side, and is never less than a fingertip across.
const MARGIN_DP: f32 = 14.0;
const FINGERTIP_DP: f32 = 48.0;

/// A tap at the sky, in the metres that saucers fly in. Only its radius depends on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    x: f32,
    y: f32,
    radius: f32,
}

impl Shot {
    /// The screen shows the past, so a player aims at where a saucer was up to this long ago.
    pub const HINDSIGHT: Ticks = Ticks(8);

    pub fn new(point: Vec2, metres_per_dp: f32) -> Self {
        Self { x: point.x, y: point.y, radius: MARGIN_DP * metres_per_dp }
    }

    pub fn point(self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn moved_to(self, point: Vec2) -> Self {
        Self { x: point.x, y: point.y, ..self }
    }

    /// The same shot, as if made by a finger `factor` times as wide.
    pub fn widened(self, factor: f32) -> Self {
        Self { radius: self.radius * factor, ..self }
    }

    /// The distance from the shot to the saucer's centre if it hits, and otherwise `None`. `landed` is when the finger
    /// touched the screen.
    pub fn strike<K>(self, saucer: &Saucer<K>, landed: Tick) -> Option<f32> {
        let reach = (saucer.width.0 as f32 / 2.0 + self.radius).max(self.radius * FINGERTIP_DP / 2.0 / MARGIN_DP);
        let distances =
            saucer.flight.path(landed - Self::HINDSIGHT, landed).map(|position| position.distance(self.point()));
        distances.min_by(f32::total_cmp).filter(|&distance| distance <= reach)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sim::{Acceleration, Metres};
    use crate::world::sim::{Flight, SaucerKind};

    /// The saucer moves a tenth of a metre in each tick, and a dp is a tenth of a metre too.
    fn hits(width: f64, point: Vec2, landed: u32) -> bool {
        let (from, velocity, gravity) = (Vec2::ZERO, vec2(12.0, 0.0), Acceleration(0.0));
        let flight = Flight { from, velocity, gravity, launched: Tick(100), ends: Tick(300) };
        let saucer = Saucer { kind: SaucerKind::Red, width: Metres(width), worth: 1, serial: 0, flight };
        Shot::new(point, 0.1).strike(&saucer, Tick(landed)).is_some()
    }

    #[test]
    fn a_target_is_28_dp_wider_than_it_is_drawn_and_at_least_48() {
        assert!(hits(4.0, vec2(10.0, 3.39), 200) && !hits(4.0, vec2(10.0, 3.41), 200));
        assert!(hits(0.5, vec2(10.0, 2.39), 200) && !hits(0.5, vec2(10.0, 2.41), 200));
    }

    #[test]
    fn a_shot_tests_the_eight_ticks_before_the_finger_landed_and_none_after() {
        assert!(hits(4.0, vec2(9.2 - 3.39, 0.0), 200) && !hits(4.0, vec2(9.2 - 3.41, 0.0), 200));
        assert!(hits(4.0, vec2(10.0 + 3.39, 0.0), 200) && !hits(4.0, vec2(10.0 + 3.41, 0.0), 200));
    }

    #[test]
    fn nothing_is_hit_before_its_launch_or_once_it_has_been_seen_to_go() {
        assert!(hits(4.0, Vec2::ZERO, 100) && !hits(4.0, Vec2::ZERO, 99));
        assert!(hits(4.0, vec2(20.0, 0.0), 308) && !hits(4.0, vec2(20.0, 0.0), 309));
    }
}
