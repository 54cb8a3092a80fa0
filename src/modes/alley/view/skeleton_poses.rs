//! The motion that the game adds to the skeletons' poses.

use glam::{FloatExt, Vec3, vec2, vec3};

use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{ease_in_out, ease_out, hump, phase, progress, wave};
use crate::world::characters::blend;

include_data!("alley/poses/skeletons");

/// How far through a throw the bone leaves the hand.
pub const RELEASE: f32 = 0.7;

impl SkeletonPose {
    /// The ground that a pair of steps covers, in the sheet's units.
    pub const WALKING_STRIDE: f32 = 100.0;
    pub const CHASING_STRIDE: f32 = 170.0;

    /// `stride` counts pairs of steps. A foot lands at each half.
    pub fn walking(stride: f32) -> Self {
        let (swing, bounce) = (wave(stride + 0.25), wave(2.0 * stride - 0.55));
        let foot = |stride: f32| step(stride, Self::WALKING_STRIDE, 15.0);
        Self {
            hips: WALKING.hips + vec2(0.0, -3.0 * bounce),
            torso: WALKING.torso + 2.0 * swing,
            chin: WALKING.chin + vec2(0.0, -2.0 * wave(2.0 * stride - 0.75)),
            head: WALKING.head + 5.0 * wave(stride + 0.1),
            gape: WALKING.gape + 1.5 * bounce,
            near_hand: WALKING.near_hand + vec3(-16.0 * swing, -5.0 * swing, 0.0),
            far_hand: WALKING.far_hand + vec3(4.0 * swing, -6.0 * swing, 0.0),
            near_foot: WALKING.near_foot + foot(stride),
            far_foot: WALKING.far_foot + foot(stride + 0.5),
            sway: WALKING.sway + 12.0 * wave(stride),
            ..WALKING
        }
    }

    pub fn chasing(stride: f32) -> Self {
        let (swing, bounce) = (wave(stride + 0.25), wave(2.0 * stride - 0.5));
        let foot = |stride: f32| step(stride, Self::CHASING_STRIDE, 22.0);
        Self {
            hips: CHASING.hips + vec2(0.0, -4.0 * bounce),
            head: CHASING.head + 3.0 * swing,
            gape: CHASING.gape + 6.0 * wave(3.0 * stride),
            near_hand: CHASING.near_hand + vec3(0.0, 6.0 * swing, 0.0),
            far_hand: CHASING.far_hand + vec3(0.0, -6.0 * swing, 0.0),
            near_foot: CHASING.near_foot + foot(stride),
            far_foot: CHASING.far_foot + foot(stride + 0.5),
            sway: CHASING.sway + 10.0 * bounce,
            ..CHASING
        }
    }

    pub fn resting(time: f64) -> Self {
        let breath = phase(time, 0.6);
        let nod = wave(breath - 0.15);
        Self {
            hips: SLOUCHED.hips + vec2(0.0, 1.5 * wave(breath)),
            torso: SLOUCHED.torso + 2.0 * wave(breath),
            head: SLOUCHED.head + 4.0 * nod,
            gape: 1.5 - 1.5 * nod,
            sway: 5.0 * nod,
            ..SLOUCHED
        }
    }

    /// The skeleton lifts off its skull and waggles it, as `through` goes from 0 to 1.
    pub fn taunting(through: f32) -> Self {
        // The hand is under the chin before the skull moves, and stays there until it is back.
        let from_ends = through.min(1.0 - through);
        let (reach, lift) = (ease_in_out(progress(from_ends, 0.0, 0.1)), ease_in_out(progress(from_ends, 0.1, 0.25)));
        let waggle = wave(3.0 * through);

        let aloft = Self {
            chin: ALOFT.chin + vec2(5.0 * waggle, 0.0),
            head: ALOFT.head + 11.0 * waggle,
            near_hand: ALOFT.near_hand + vec3(5.0 * waggle, 0.0, 0.0),
            far_foot: ALOFT.far_foot + vec3(0.0, -4.0 * waggle, 0.0),
            sway: ALOFT.sway + 16.0 * waggle,
            ..ALOFT
        };
        SLOUCHED.lerp(REACHING, reach).lerp(aloft, lift)
    }

    /// The skeleton lolls back and kicks its heels, so that the rice falls clear of its legs.
    pub fn eating(time: f64) -> Self {
        let (bite, kick) = (wave(phase(time, 4.0)), wave(phase(time, 2.0)));
        Self {
            head: EATING.head - 3.0 * bite,
            gape: EATING.gape + 7.0 * bite,
            near_hand: EATING.near_hand + vec3(-3.0 * bite, 0.0, 0.0),
            far_hand: EATING.far_hand + vec3(-3.0 * bite, 0.0, 0.0),
            near_foot: EATING.near_foot + vec3(0.0, -3.0 * kick, 0.0),
            far_foot: EATING.far_foot + vec3(0.0, 6.0 * kick, 0.0),
            held_motion: phase(time, 4.0),
            ..EATING
        }
    }

    /// The skeleton winds up, trembles, and lets the bone go when `through` is `RELEASE`.
    pub fn throwing(through: f32) -> Self {
        let (wind, whip) = (ease_out(progress(through, 0.0, 0.4)), progress(through, 0.6, RELEASE));
        let pose = SLOUCHED
            .lerp(WOUND_UP, wind)
            .lerp(RELEASING, whip)
            .lerp(FOLLOWING_THROUGH, ease_out(progress(through, RELEASE, 0.85)))
            .lerp(SLOUCHED, ease_in_out(progress(through, 0.87, 1.0)));
        let angle = (-180.0_f32).lerp(-92.0 + 10.0 * wave(6.0 * through), wind).lerp(0.0, whip);
        Self { holding: if through < RELEASE { Holding::Bone } else { Holding::Nothing }, held_motion: angle, ..pose }
    }

    /// `rise` goes from 1 on the way up to -1 on the way down. Its legs tuck in at the top.
    pub fn leaping(rise: f32) -> Self {
        let through = progress(rise, 1.0, -1.0);
        let (pose, tuck) = (SPRINGING.lerp(DROPPING, through), vec3(0.0, -14.0 * hump(through), 0.0));
        Self { near_foot: pose.near_foot + tuck, far_foot: pose.far_foot + tuck, ..pose }
    }

    /// The limbs ease out of the `last` pose, of which `share` is left. The face and what is held change at once.
    pub fn eased_from(self, last: Self, share: f32) -> Self {
        Self { face: self.face, holding: self.holding, held_motion: self.held_motion, ..self.lerp(last, share) }
    }

    fn lerp(self, other: Self, share: f32) -> Self {
        blend!(
            self,
            other,
            share,
            [hips, torso, twist, chin, head, gape, near_hand, far_hand, near_foot, far_foot, splay, sway]
        )
    }
}

/// One foot through a stride of this `length`. It keeps pace with the ground, then kicks up behind and swings forward.
fn step(stride: f32, length: f32, height: f32) -> Vec3 {
    const REACH: f32 = 21.0;
    let (along, planted) = (stride.rem_euclid(1.0), 2.0 * REACH / length);
    if along < planted {
        return vec3(REACH - along * length, 0.0, 0.0);
    }
    let swing = progress(along, planted, 1.0);
    let kick = wave(swing);
    vec3((-REACH).lerp(REACH, ease_in_out(swing)) - 0.8 * height * kick, -height * hump(swing), 2.0 * height * kick)
}
