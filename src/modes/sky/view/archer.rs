//! The samurai on his rock. He follows the next saucer with his bow, and snaps round to wherever is tapped.

use glam::{FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, age, at, ease_in_out, progress};
use crate::world::characters::{SamuraiPose, Weapon};

const SCALE: f32 = 0.58;
/// The place that the arrows leave from.
pub const BOW: Vec2 = vec2(800.0, 575.0);
pub const RELOAD_SECONDS: f32 = 0.26;
const DISMAY_SECONDS: f32 = 0.6;
/// The bow's angle in degrees above the horizon: at rest, and the most that his arms allow.
pub const RESTING: f32 = 18.0;
const STEEPEST: f32 = 62.0;

pub struct Archer {
    /// This is 1 to the right, and -1 to the left.
    facing: f32,
    elevation: f32,
    loosed_at: f64,
    dismayed_at: f64,
}

impl Archer {
    pub fn new() -> Self {
        Self { facing: 1.0, elevation: RESTING, loosed_at: f64::MIN, dismayed_at: f64::MIN }
    }

    pub fn loose(&mut self, mark: Vec2, time: f64) {
        self.turn_to(mark, 1.0);
        self.loosed_at = time;
    }

    pub fn dismay(&mut self, time: f64) {
        self.dismayed_at = time;
    }

    pub fn follow(&mut self, target: Option<Vec2>, time: f64, elapsed: f32) {
        // He holds his follow-through for a moment.
        if age(time, self.loosed_at) > RELOAD_SECONDS {
            let share = 1.0 - (-9.0 * elapsed).exp();
            match target {
                Some(target) => self.turn_to(target, share),
                None => self.elevation = self.elevation.lerp(RESTING, share / 3.0),
            }
        }
    }

    /// `ending` is the seconds since the game ended, and whether he did well.
    pub fn draw(&self, canvas: &mut Canvas, feet: Vec2, time: f64, ending: Option<(f32, bool)>) {
        let pull = progress(age(time, self.loosed_at), 0.05, RELOAD_SECONDS);
        let mut pose = SamuraiPose::aiming(self.elevation, pull, time).blinking(time);
        if age(time, self.dismayed_at) < DISMAY_SECONDS {
            pose.face = Part::SAMURAI_FACE_OOPS;
        }
        if let Some((age, is_proud)) = ending {
            let last = if is_proud {
                SamuraiPose {
                    twist: 0.0,
                    sword_arm: [130.0, 170.0, 0.0].into(),
                    free_arm: vec2(-84.0, -100.0),
                    ..SamuraiPose::victorious(time)
                }
            } else {
                SamuraiPose { free_arm: vec2(-60.0, -110.0), ..SamuraiPose::dazed(time) }
            };
            let last = SamuraiPose { weapon: Weapon::Bow, ..last };
            pose = pose.lerp(last, ease_in_out(progress(age, 0.6, 0.9)));
        }
        let facing = if ending.is_some_and(|(age, _)| age > 0.6) { 1.0 } else { self.facing };
        pose.puppet(time).draw(canvas, at(feet).stretched(SCALE * facing, SCALE));
    }

    fn turn_to(&mut self, target: Vec2, share: f32) {
        let (facing, elevation) = aim_at(target - BOW);
        (self.facing, self.elevation) = (facing, self.elevation.lerp(elevation, share));
    }
}

/// The way to face and the bow's angle, for a shot along this line.
pub fn aim_at(line: Vec2) -> (f32, f32) {
    (line.x.signum(), vec2(line.x.abs(), -line.y).to_angle().to_degrees().clamp(-15.0, STEEPEST))
}
