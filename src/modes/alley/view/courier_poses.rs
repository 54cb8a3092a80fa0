//! The motion that the game adds to the courier's poses.

use glam::{FloatExt, vec2, vec3};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{cycle, phase, wave};
use crate::world::characters::blend;

include_data!("alley/poses/courier");

impl CourierPose {
    /// He bounces on his toes, and shuts his eyes for a moment every few seconds.
    pub fn standing(time: f64) -> Self {
        let beat = phase(time, 2.2);
        let (bounce, lag) = (wave(beat), wave(beat - 0.15));
        let heels = 13.0 + 13.0 * bounce;
        Self {
            hips: STANDING.hips + vec2(0.0, -5.0 * bounce),
            head: STANDING.head - 2.0 * lag,
            tails: STANDING.tails - 5.0 * lag,
            jolt: STANDING.jolt + 2.0 * lag,
            near_arm: STANDING.near_arm + vec2(4.0 * lag, -6.0 * lag),
            far_arm: STANDING.far_arm + vec2(-4.0 * lag, -8.0 * lag),
            near_foot: STANDING.near_foot + vec3(0.35 * heels, 0.0, heels),
            far_foot: STANDING.far_foot + vec3(0.35 * heels, 0.0, heels),
            face: if phase(time, 0.31) > 0.96 { Part::COURIER_FACE_BLINK } else { STANDING.face },
            ..STANDING
        }
    }

    /// `stride` counts pairs of steps. A foot lands at each half, in every gait, so that they blend.
    pub fn walking(stride: f32) -> Self {
        let (swing, bounce) = (wave(stride + 0.27), wave(2.0 * stride - 0.3));
        Self {
            hips: WALKING.hips + vec2(0.0, -4.0 * bounce),
            head: WALKING.head - 2.0 * wave(2.0 * stride - 0.45),
            jolt: WALKING.jolt + 2.0 * wave(2.0 * stride - 0.5),
            twist: WALKING.twist - 0.3 * swing,
            near_arm: WALKING.near_arm + vec2(38.0 * swing, 46.0 * swing),
            far_arm: WALKING.far_arm + vec2(-38.0 * swing, -46.0 * swing),
            near_foot: cycle(WALK, stride),
            far_foot: cycle(WALK, stride + 0.5),
            ..WALKING
        }
    }

    pub fn running(stride: f32) -> Self {
        // He is lowest as a foot bears his weight, and his head, box and forearms follow a little late.
        let (bounce, lag) = (wave(2.0 * stride - 0.42), wave(2.0 * stride - 0.58));
        let (swing, follow) = (wave(stride + 0.4), wave(stride + 0.35));
        Self {
            hips: RUNNING.hips + vec2(0.0, -6.0 * bounce),
            torso: RUNNING.torso - 2.0 * bounce,
            head: RUNNING.head - 3.0 * lag,
            tails: RUNNING.tails - 4.0 * lag,
            jolt: RUNNING.jolt + 4.0 * lag,
            twist: RUNNING.twist - 0.4 * swing,
            near_arm: RUNNING.near_arm + vec2(72.0 * swing, 66.0 * follow),
            far_arm: RUNNING.far_arm + vec2(-72.0 * swing, -62.0 * follow),
            near_foot: cycle(RUN, stride),
            far_foot: cycle(RUN, stride + 0.5),
            ..RUNNING
        }
    }

    /// He runs beyond his top speed, with his arms trailing.
    pub fn rushing(stride: f32) -> Self {
        let (bounce, lag) = (wave(2.0 * stride - 0.42), wave(2.0 * stride - 0.58));
        let swing = wave(stride + 0.4);
        Self {
            hips: RUSHING.hips + vec2(0.0, -4.0 * bounce),
            torso: RUSHING.torso - 2.0 * bounce,
            head: RUSHING.head - 2.0 * lag,
            jolt: RUSHING.jolt + 3.0 * lag,
            near_arm: RUSHING.near_arm + vec2(6.0 * swing, 7.0 * lag),
            far_arm: RUSHING.far_arm + vec2(-6.0 * swing, 7.0 * lag),
            near_foot: cycle(RUSH, stride),
            far_foot: cycle(RUSH, stride + 0.5),
            ..RUSHING
        }
    }

    /// `rise` runs from 1 as he leaves the ground, through 0 at the top, to -1 as he falls.
    pub fn airborne(rise: f32) -> Self {
        TUCKED.lerp(if rise > 0.0 { LAUNCHED } else { FALLING }, rise.abs().min(1.0))
    }

    /// He holds the letter high and hops.
    pub fn delivering(time: f64) -> Self {
        let beat = phase(time, 1.8);
        let (hop, dip, lag) = (wave(beat).max(0.0), (-wave(beat)).max(0.0), wave(beat - 0.2));
        Self {
            hips: DELIVERING.hips + vec2(0.0, -28.0 * hop + 16.0 * dip),
            torso: DELIVERING.torso + 6.0 * dip,
            head: DELIVERING.head - 3.0 * lag,
            tails: DELIVERING.tails - 22.0 * wave(beat + 0.15),
            jolt: DELIVERING.jolt + 4.0 * lag,
            near_arm: DELIVERING.near_arm + vec2(30.0 * hop, 70.0 * hop),
            far_arm: DELIVERING.far_arm + vec2(-6.0 * hop, -6.0 * lag),
            near_foot: DELIVERING.near_foot + vec3(-20.0 * hop, 38.0 * hop, 70.0 * hop),
            far_foot: DELIVERING.far_foot + vec3(0.0, 40.0 * hop, 24.0 * hop),
            ..DELIVERING
        }
    }

    /// The limbs ease out of the `last` pose, of which `share` is left. The face changes at once.
    pub fn eased_from(self, last: Self, share: f32) -> Self {
        Self { face: self.face, shows_letter: self.shows_letter, ..self.lerp(last, share) }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        blend!(
            self,
            other,
            share,
            [hips, torso, head, neck, tails, wind, jolt, load, twist, near_arm, far_arm, near_foot, far_foot]
        )
    }
}
