//! What the little skeletons do. A pose says where the hands and feet are, so that a planted foot never slides.

use glam::{FloatExt, Vec2, Vec3, vec2, vec3};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{ease_in_out, ease_out, hump, phase, progress, wave};

/// Places are from the ground beneath it, unless they say otherwise.
#[derive(Clone, Copy)]
pub struct SkeletonPose {
    pub hips: Vec2,
    pub torso: f32,
    /// From 0, with the near shoulder back, to 1, with it thrown forward.
    pub twist: f32,
    /// How far the chin has strayed from the neck.
    pub chin: Vec2,
    pub head: f32,
    /// How far the skull lifts off the jaw.
    pub gape: f32,
    pub face: Part,
    /// From the hips. The third number is the way that the elbow bends: 1 is back from a hanging arm, and -1 forward.
    pub near_hand: Vec3,
    pub far_hand: Vec3,
    /// The third number is the angle of the geta.
    pub near_foot: Vec3,
    pub far_foot: Vec3,
    /// From 0, with both knees forward, to 1, with them apart like a frog's.
    pub splay: f32,
    /// Of the lantern or the basket.
    pub sway: f32,
    pub holding: Holding,
}

#[derive(Clone, Copy)]
pub enum Holding {
    Nothing,
    Bone {
        angle: f32,
    },
    /// `fall` is how far through their cycle the falling lumps of rice are.
    RiceBall {
        fall: f32,
    },
}

/// How far through a throw the bone leaves the hand.
const RELEASE: f32 = 0.7;

impl SkeletonPose {
    /// The ground that a pair of steps covers, in the sheet's units.
    pub const WALKING_STRIDE: f32 = 100.0;
    pub const CHASING_STRIDE: f32 = 170.0;

    const SLOUCHED: Self = Self {
        hips: vec2(-3.0, -54.0),
        torso: 8.0,
        twist: 0.0,
        chin: Vec2::ZERO,
        head: 6.0,
        gape: 0.0,
        face: Part::BONES_HEAD_DROWSY,
        near_hand: vec3(-25.0, 2.0, 1.0),
        far_hand: vec3(40.0, -12.0, 1.0),
        near_foot: vec3(-17.0, 0.0, 0.0),
        far_foot: vec3(14.0, 0.0, 0.0),
        splay: 0.0,
        sway: 0.0,
        holding: Holding::Nothing,
    };

    pub const STARTLED: Self = Self {
        hips: vec2(-4.0, -64.0),
        torso: -10.0,
        chin: vec2(-2.0, -28.0),
        head: -10.0,
        gape: 13.0,
        face: Part::BONES_HEAD_STARTLED,
        near_hand: vec3(-56.0, -54.0, -1.0),
        far_hand: vec3(46.0, -58.0, 1.0),
        near_foot: vec3(-26.0, -9.0, 24.0),
        far_foot: vec3(27.0, -20.0, -30.0),
        sway: -35.0,
        ..Self::SLOUCHED
    };

    pub const CROUCHING: Self = Self {
        hips: vec2(-4.0, -28.0),
        torso: 16.0,
        chin: vec2(0.0, 8.0),
        head: -6.0,
        face: Part::BONES_HEAD_FIERCE,
        near_hand: vec3(-50.0, -38.0, 1.0),
        far_hand: vec3(60.0, -24.0, 1.0),
        near_foot: vec3(-32.0, 0.0, 0.0),
        far_foot: vec3(24.0, 0.0, 0.0),
        splay: 1.0,
        ..Self::SLOUCHED
    };

    const SPRINGING: Self = Self {
        hips: vec2(0.0, -56.0),
        torso: 6.0,
        chin: vec2(0.0, 2.0),
        head: -12.0,
        gape: 6.0,
        near_hand: vec3(-42.0, -6.0, 1.0),
        far_hand: vec3(56.0, -58.0, 1.0),
        near_foot: vec3(-22.0, 4.0, 32.0),
        far_foot: vec3(2.0, 6.0, 20.0),
        sway: 25.0,
        ..Self::CROUCHING
    };

    const DROPPING: Self = Self {
        torso: -4.0,
        chin: vec2(2.0, -9.0),
        head: 12.0,
        gape: 10.0,
        near_hand: vec3(-54.0, -58.0, -1.0),
        far_hand: vec3(54.0, -54.0, 1.0),
        near_foot: vec3(-28.0, -6.0, 16.0),
        far_foot: vec3(26.0, -10.0, -18.0),
        sway: -25.0,
        ..Self::SPRINGING
    };

    const WOUND_UP: Self = Self {
        hips: vec2(-12.0, -55.0),
        torso: -14.0,
        chin: vec2(6.0, 0.0),
        head: 7.0,
        face: Part::BONES_HEAD_FIERCE,
        near_hand: vec3(-82.0, -74.0, -1.0),
        far_hand: vec3(46.0, -50.0, 1.0),
        far_foot: vec3(28.0, -34.0, -55.0),
        sway: -8.0,
        ..Self::SLOUCHED
    };

    const RELEASING: Self = Self {
        hips: vec2(8.0, -58.0),
        torso: 10.0,
        twist: 1.0,
        chin: vec2(-12.0, 0.0),
        head: -12.0,
        gape: 9.0,
        near_hand: vec3(48.0, -90.0, 1.0),
        far_hand: vec3(-30.0, -14.0, 1.0),
        near_foot: vec3(-17.0, -4.0, 24.0),
        far_foot: vec3(24.0, 0.0, 0.0),
        ..Self::WOUND_UP
    };

    const FOLLOWING_THROUGH: Self = Self {
        hips: vec2(12.0, -51.0),
        torso: 30.0,
        chin: vec2(5.0, -2.0),
        head: 12.0,
        near_hand: vec3(66.0, -8.0, 1.0),
        far_hand: vec3(-30.0, -34.0, 1.0),
        near_foot: vec3(-28.0, -20.0, 70.0),
        sway: 10.0,
        ..Self::RELEASING
    };

    /// `stride` counts pairs of steps. A foot lands at each half.
    pub fn walking(stride: f32) -> Self {
        let (swing, bounce) = (wave(stride + 0.25), wave(2.0 * stride - 0.55));
        let foot = |stride: f32| step(stride, Self::WALKING_STRIDE, 15.0);
        Self {
            hips: vec2(0.0, -54.0 - 3.0 * bounce),
            torso: -3.0 + 2.0 * swing,
            chin: vec2(0.0, -2.0 - 2.0 * wave(2.0 * stride - 0.75)),
            head: -4.0 + 5.0 * wave(stride + 0.1),
            gape: 1.5 + 1.5 * bounce,
            face: Part::BONES_HEAD,
            near_hand: vec3(-28.0 - 16.0 * swing, -6.0 - 5.0 * swing, 1.0),
            far_hand: vec3(44.0 + 4.0 * swing, -24.0 - 6.0 * swing, 1.0),
            near_foot: foot(stride) - 5.0 * Vec3::X,
            far_foot: foot(stride + 0.5) + 3.0 * Vec3::X,
            sway: 12.0 * wave(stride),
            ..Self::SLOUCHED
        }
    }

    pub fn chasing(stride: f32) -> Self {
        let (swing, bounce) = (wave(stride + 0.25), wave(2.0 * stride - 0.5));
        let foot = |stride: f32| step(stride, Self::CHASING_STRIDE, 22.0);
        Self {
            hips: vec2(-2.0, -55.0 - 4.0 * bounce),
            torso: 18.0,
            twist: 0.6,
            chin: vec2(-3.0, -2.0),
            head: 2.0 + 3.0 * swing,
            gape: 6.0 + 6.0 * wave(3.0 * stride),
            face: Part::BONES_HEAD_FIERCE,
            near_hand: vec3(54.0, -22.0 + 6.0 * swing, 1.0),
            far_hand: vec3(62.0, -42.0 - 6.0 * swing, 1.0),
            near_foot: foot(stride) - 8.0 * Vec3::X,
            far_foot: foot(stride + 0.5) - 2.0 * Vec3::X,
            sway: 16.0 + 10.0 * bounce,
            ..Self::SLOUCHED
        }
    }

    pub fn resting(time: f64) -> Self {
        let breath = phase(time, 0.6);
        let nod = wave(breath - 0.15);
        Self {
            hips: Self::SLOUCHED.hips + vec2(0.0, 1.5 * wave(breath)),
            torso: Self::SLOUCHED.torso + 2.0 * wave(breath),
            head: Self::SLOUCHED.head + 4.0 * nod,
            gape: 1.5 - 1.5 * nod,
            sway: 5.0 * nod,
            ..Self::SLOUCHED
        }
    }

    /// Lifts off its skull and waggles it, as `through` goes from 0 to 1.
    pub fn taunting(through: f32) -> Self {
        // The hand is under the chin before the skull moves, and stays there until it is back.
        let from_ends = through.min(1.0 - through);
        let (reach, lift) = (ease_in_out(progress(from_ends, 0.0, 0.1)), ease_in_out(progress(from_ends, 0.1, 0.25)));
        let waggle = wave(3.0 * through);
        let holding = Self { near_hand: vec3(-10.0, -44.0, -1.0), face: Part::BONES_HEAD, ..Self::SLOUCHED };
        let aloft = Self {
            hips: vec2(-8.0, -56.0),
            torso: 12.0,
            chin: vec2(-22.0 + 5.0 * waggle, -46.0),
            head: 10.0 + 11.0 * waggle,
            gape: 4.0,
            face: Part::BONES_HEAD_WINKING,
            near_hand: vec3(-27.0 + 5.0 * waggle, -86.0, -1.0),
            far_hand: vec3(58.0, -38.0, 1.0),
            far_foot: vec3(28.0, -22.0 - 4.0 * waggle, -28.0),
            sway: 16.0 * waggle,
            ..Self::SLOUCHED
        };
        Self::SLOUCHED.lerp(holding, reach).lerp(aloft, lift)
    }

    /// Lolling back and kicking its heels, so that the rice falls clear of its legs.
    pub fn eating(time: f64) -> Self {
        let (bite, kick) = (wave(phase(time, 4.0)), wave(phase(time, 2.0)));
        Self {
            hips: vec2(12.0, -13.0),
            torso: -20.0,
            twist: 0.5,
            chin: vec2(0.0, 1.0),
            head: -6.0 - 3.0 * bite,
            gape: 7.0 + 7.0 * bite,
            face: Part::BONES_HEAD_BLISSFUL,
            near_hand: vec3(28.0 - 3.0 * bite, -46.0, 1.0),
            far_hand: vec3(48.0 - 3.0 * bite, -60.0, 1.0),
            near_foot: vec3(48.0, 4.0 - 3.0 * kick, -70.0),
            far_foot: vec3(65.0, -6.0 + 6.0 * kick, -80.0),
            holding: Holding::RiceBall { fall: phase(time, 4.0) },
            ..Self::SLOUCHED
        }
    }

    /// Winds up, trembles, and lets the bone go when `through` is 0.7.
    pub fn throwing(through: f32) -> Self {
        let (wind, whip) = (ease_out(progress(through, 0.0, 0.4)), progress(through, 0.6, RELEASE));
        let pose = Self::SLOUCHED
            .lerp(Self::WOUND_UP, wind)
            .lerp(Self::RELEASING, whip)
            .lerp(Self::FOLLOWING_THROUGH, ease_out(progress(through, RELEASE, 0.85)))
            .lerp(Self::SLOUCHED, ease_in_out(progress(through, 0.87, 1.0)));
        let angle = (-180.0_f32).lerp(-92.0 + 10.0 * wave(6.0 * through), wind).lerp(0.0, whip);
        Self { holding: if through < RELEASE { Holding::Bone { angle } } else { Holding::Nothing }, ..pose }
    }

    /// `rise` goes from 1 on the way up to -1 on the way down. Its legs tuck in at the top.
    pub fn leaping(rise: f32) -> Self {
        let through = progress(rise, 1.0, -1.0);
        let (pose, tuck) = (Self::SPRINGING.lerp(Self::DROPPING, through), vec3(0.0, -14.0 * hump(through), 0.0));
        Self { near_foot: pose.near_foot + tuck, far_foot: pose.far_foot + tuck, ..pose }
    }

    /// Its limbs ease out of the `last` pose, of which this share is left. Its face and what it holds change at once.
    pub fn eased_from(self, last: Self, share: f32) -> Self {
        Self { face: self.face, holding: self.holding, ..self.lerp(last, share) }
    }

    fn lerp(self, other: Self, share: f32) -> Self {
        let nearer = if share < 0.5 { self } else { other };
        Self {
            hips: self.hips.lerp(other.hips, share),
            torso: self.torso.lerp(other.torso, share),
            twist: self.twist.lerp(other.twist, share),
            chin: self.chin.lerp(other.chin, share),
            head: self.head.lerp(other.head, share),
            gape: self.gape.lerp(other.gape, share),
            face: nearer.face,
            near_hand: self.near_hand.lerp(other.near_hand, share),
            far_hand: self.far_hand.lerp(other.far_hand, share),
            near_foot: self.near_foot.lerp(other.near_foot, share),
            far_foot: self.far_foot.lerp(other.far_foot, share),
            splay: self.splay.lerp(other.splay, share),
            sway: self.sway.lerp(other.sway, share),
            holding: nearer.holding,
        }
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
