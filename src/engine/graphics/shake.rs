//! The camera's shake, which the calm setting tones down.

use glam::{Affine2, Vec2, vec2};

use super::motion::{Placement, age, at, progress, wave};

/// The farthest that a kick moves the picture, in scene units. Scenery is drawn this much beyond the screen.
pub const MOST_SHAKE: f32 = 11.0;
const KICK_SECONDS: f32 = 0.28;
const MOST_ZOOM: f32 = 0.022;
const CALM_SHARE: f32 = 0.15;

pub struct Shake {
    kicked: f64,
    strength: f32,
    centre: Vec2,
}

impl Shake {
    pub fn new() -> Self {
        Self { kicked: f64::MIN, strength: 0.0, centre: Vec2::ZERO }
    }

    /// `strength` is from 0 to 1.
    pub fn kick(&mut self, time: f64, strength: f32, centre: Vec2) {
        (self.kicked, self.strength, self.centre) = (time, strength, centre);
    }

    pub fn camera(&self, time: f64, calm: bool) -> Affine2 {
        let zoom = 1.0 + MOST_ZOOM * self.force(time, calm);
        at(self.centre + self.jolt(time, calm) * MOST_SHAKE).scaled(zoom).moved(-self.centre.x, -self.centre.y)
    }

    /// The kick without its zoom, for a scene that is aimed into. It is never longer than 1.
    pub fn jolt(&self, time: f64, calm: bool) -> Vec2 {
        let through = self.through(time);
        vec2(0.85 * wave(2.5 * through + 0.25), -0.5 * wave(3.5 * through + 0.15)) * self.force(time, calm)
    }

    fn through(&self, time: f64) -> f32 {
        progress(age(time, self.kicked), 0.0, KICK_SECONDS)
    }

    fn force(&self, time: f64, calm: bool) -> f32 {
        self.strength * (1.0 - self.through(time)).powi(2) * if calm { CALM_SHARE } else { 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calm_stills_the_camera() {
        let mut shake = Shake::new();
        shake.kick(0.0, 1.0, Vec2::ZERO);

        let farthest = |calm| {
            (0..60).map(|tick| shake.camera(f64::from(tick) / 120.0, calm).translation.length()).fold(0.0, f32::max)
        };
        assert!((8.0..=MOST_SHAKE).contains(&farthest(false)) && farthest(true) < 2.0);
    }
}
