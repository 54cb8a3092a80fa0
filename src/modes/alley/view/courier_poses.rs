//! The courier's poses. Angles are as in `cast`, but his legs are posed by where his feet go.

use glam::{FloatExt, Vec2, Vec3, vec2, vec3};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{cycle, phase, wave};

#[derive(Clone, Copy)]
pub struct CourierPose {
    /// From the ground beneath him.
    pub hips: Vec2,
    pub torso: f32,
    pub head: f32,
    /// How far his head is from its place on his shoulders.
    pub neck: Vec2,
    /// The headband's tails trail level at zero, and rise as this grows.
    pub tails: f32,
    /// How hard the air pulls at his cloth, from 0 to 1.
    pub wind: f32,
    /// How far the box rides up his back. His tuft is tossed with it.
    pub jolt: f32,
    /// How far the box has swung round from his back towards his lap.
    pub load: f32,
    /// From 0, with the near shoulder back, to 1, with it thrown forward.
    pub twist: f32,
    /// Upper arm and forearm.
    pub near_arm: Vec2,
    pub far_arm: Vec2,
    /// How far forward the ankle is, how far the sandal clears the ground, and how far it tips toe down.
    pub near_foot: Vec3,
    pub far_foot: Vec3,
    pub face: Part,
    pub shows_letter: bool,
}

/// One foot through a stride, from its landing. It is down for half of the 160 units that the stride covers.
const WALK: [Vec3; 10] = [
    vec3(38.0, 0.0, -24.0),
    vec3(22.0, 0.0, -2.0),
    vec3(6.0, 0.0, 0.0),
    vec3(-10.0, 0.0, 0.0),
    vec3(-26.0, 0.0, 10.0),
    vec3(-38.0, 0.0, 38.0),
    vec3(-34.0, 6.0, 58.0),
    vec3(-10.0, 13.0, 40.0),
    vec3(18.0, 16.0, 6.0),
    vec3(38.0, 11.0, -22.0),
];

/// Land, bear, push, trail, kick up, fold, pass, drive, reach, paw. Down for a fifth of 400 units.
const RUN: [Vec3; 10] = [
    vec3(36.0, 0.0, -14.0),
    vec3(-4.0, 0.0, 2.0),
    vec3(-38.0, 0.0, 44.0),
    vec3(-58.0, 22.0, 92.0),
    vec3(-60.0, 44.0, 122.0),
    vec3(-40.0, 38.0, 124.0),
    vec3(-12.0, 20.0, 88.0),
    vec3(30.0, 28.0, 36.0),
    vec3(58.0, 40.0, -18.0),
    vec3(60.0, 22.0, -34.0),
];

/// Down for a fifth of 460 units.
const RUSH: [Vec3; 10] = [
    vec3(36.0, 0.0, -12.0),
    vec3(-10.0, 0.0, 6.0),
    vec3(-50.0, 0.0, 54.0),
    vec3(-68.0, 24.0, 102.0),
    vec3(-68.0, 42.0, 128.0),
    vec3(-48.0, 36.0, 128.0),
    vec3(-18.0, 15.0, 90.0),
    vec3(22.0, 19.0, 36.0),
    vec3(52.0, 29.0, -20.0),
    vec3(56.0, 18.0, -34.0),
];

impl CourierPose {
    const AT_EASE: Self = Self {
        hips: vec2(0.0, -82.0),
        torso: 2.0,
        head: -2.0,
        neck: Vec2::ZERO,
        tails: -40.0,
        wind: 0.25,
        jolt: 0.0,
        load: 0.0,
        twist: 0.0,
        near_arm: vec2(40.0, -50.0),
        far_arm: vec2(-26.0, -112.0),
        near_foot: vec3(-18.0, 0.0, 0.0),
        far_foot: vec3(16.0, 0.0, 0.0),
        face: Part::COURIER_FACE_GRIN,
        shows_letter: false,
    };

    /// Heels dug in.
    pub const SKIDDING: Self = Self {
        hips: vec2(-12.0, -60.0),
        torso: -22.0,
        head: -10.0,
        tails: 52.0,
        wind: 0.8,
        jolt: 7.0,
        near_arm: vec2(70.0, 112.0),
        far_arm: vec2(-84.0, -118.0),
        near_foot: vec3(18.0, 0.0, -22.0),
        far_foot: vec3(52.0, 0.0, -44.0),
        face: Part::COURIER_FACE_OOPS,
        ..Self::AT_EASE
    };

    pub const LANDING: Self = Self {
        hips: vec2(-12.0, -48.0),
        torso: 30.0,
        head: 10.0,
        neck: vec2(0.0, 3.0),
        tails: 42.0,
        wind: 0.6,
        jolt: -4.0,
        near_arm: vec2(76.0, 44.0),
        far_arm: vec2(-40.0, -70.0),
        near_foot: vec3(-20.0, 0.0, 8.0),
        far_foot: vec3(20.0, 0.0, 0.0),
        ..Self::AT_EASE
    };

    /// Feet first, with his box in his lap. All of him stays under 122, to pass beneath a beam.
    pub const SLIDING: Self = Self {
        hips: vec2(20.0, -33.0),
        torso: -81.0,
        head: -48.0,
        neck: vec2(-6.0, 19.0),
        tails: 16.0,
        wind: 0.9,
        jolt: -16.0,
        load: 78.0,
        twist: 0.3,
        near_arm: vec2(-84.0, -146.0),
        far_arm: vec2(-90.0, -100.0),
        near_foot: vec3(84.0, 0.0, -56.0),
        far_foot: vec3(82.0, 28.0, -64.0),
        face: Part::COURIER_FACE_RUSH,
        shows_letter: false,
    };

    /// The splits, just after a stomp.
    pub const BOUNCING: Self = Self {
        hips: vec2(0.0, -72.0),
        torso: -2.0,
        head: -10.0,
        tails: 4.0,
        wind: 0.9,
        jolt: -3.0,
        near_arm: vec2(98.0, 122.0),
        far_arm: vec2(-98.0, -122.0),
        near_foot: vec3(-70.0, 30.0, 100.0),
        far_foot: vec3(72.0, 54.0, -56.0),
        face: Part::COURIER_FACE_JOY,
        ..Self::AT_EASE
    };

    pub const CAUGHT: Self = Self {
        hips: vec2(6.0, -66.0),
        torso: -34.0,
        head: -28.0,
        tails: 40.0,
        wind: 0.9,
        jolt: 10.0,
        near_arm: vec2(62.0, 104.0),
        far_arm: vec2(-104.0, -134.0),
        near_foot: vec3(50.0, 14.0, -30.0),
        far_foot: vec3(66.0, 62.0, -84.0),
        face: Part::COURIER_FACE_CAUGHT,
        ..Self::AT_EASE
    };

    const LAUNCHED: Self = Self {
        hips: vec2(0.0, -88.0),
        torso: 6.0,
        head: -10.0,
        tails: -34.0,
        wind: 1.0,
        jolt: -5.0,
        near_arm: vec2(52.0, 24.0),
        far_arm: vec2(-104.0, -136.0),
        near_foot: vec3(30.0, 38.0, 22.0),
        far_foot: vec3(-20.0, 0.0, 66.0),
        face: Part::COURIER_FACE_WHOOP,
        ..Self::AT_EASE
    };

    const TUCKED: Self = Self {
        hips: vec2(-4.0, -76.0),
        torso: 20.0,
        head: 4.0,
        tails: 4.0,
        jolt: 3.0,
        near_arm: vec2(66.0, -6.0),
        far_arm: vec2(-64.0, -108.0),
        near_foot: vec3(22.0, 28.0, 14.0),
        far_foot: vec3(-24.0, 22.0, 70.0),
        ..Self::LAUNCHED
    };

    const FALLING: Self = Self {
        hips: vec2(0.0, -83.0),
        torso: 0.0,
        head: 5.0,
        tails: 58.0,
        jolt: 9.0,
        near_arm: vec2(94.0, 128.0),
        far_arm: vec2(-96.0, -126.0),
        near_foot: vec3(24.0, 1.0, 4.0),
        far_foot: vec3(-20.0, 7.0, 40.0),
        ..Self::LAUNCHED
    };

    /// Bouncing on his toes, and shutting his eyes for a moment every few seconds.
    pub fn standing(time: f64) -> Self {
        let beat = phase(time, 2.2);
        let (bounce, lag) = (wave(beat), wave(beat - 0.15));
        let heels = 13.0 + 13.0 * bounce;
        Self {
            hips: vec2(0.0, -86.0 - 5.0 * bounce),
            head: -2.0 - 2.0 * lag,
            tails: -44.0 - 5.0 * lag,
            jolt: 2.0 * lag,
            near_arm: vec2(58.0 + 4.0 * lag, -34.0 - 6.0 * lag),
            far_arm: vec2(-34.0 - 4.0 * lag, -126.0 - 8.0 * lag),
            // The ankles come forward as the heels rise, so that his toes stay put.
            near_foot: vec3(-24.0 + 0.35 * heels, 0.0, heels),
            far_foot: vec3(14.0 + 0.35 * heels, 0.0, heels),
            face: if phase(time, 0.31) > 0.96 { Part::COURIER_FACE_BLINK } else { Part::COURIER_FACE_GRIN },
            ..Self::AT_EASE
        }
    }

    /// `stride` counts pairs of steps. A foot lands at each half, in every gait, so that they blend.
    pub fn walking(stride: f32) -> Self {
        let (swing, bounce) = (wave(stride + 0.27), wave(2.0 * stride - 0.3));
        Self {
            hips: vec2(0.0, -78.0 - 4.0 * bounce),
            torso: 5.0,
            head: -2.0 - 2.0 * wave(2.0 * stride - 0.45),
            tails: -22.0,
            wind: 0.5,
            jolt: 2.0 * wave(2.0 * stride - 0.5),
            twist: 0.3 - 0.3 * swing,
            near_arm: vec2(8.0 + 38.0 * swing, -46.0 + 46.0 * swing),
            far_arm: vec2(-38.0 * swing, -50.0 - 46.0 * swing),
            near_foot: cycle(&WALK, stride),
            far_foot: cycle(&WALK, stride + 0.5),
            ..Self::AT_EASE
        }
    }

    pub fn running(stride: f32) -> Self {
        // He is lowest as a foot bears his weight, and his head, box and forearms follow a little late.
        let (bounce, lag) = (wave(2.0 * stride - 0.42), wave(2.0 * stride - 0.58));
        let (swing, follow) = (wave(stride + 0.4), wave(stride + 0.35));
        Self {
            hips: vec2(0.0, -79.0 - 6.0 * bounce),
            torso: 22.0 - 2.0 * bounce,
            head: 1.0 - 3.0 * lag,
            neck: vec2(-3.0, -1.0),
            tails: 8.0 - 4.0 * lag,
            wind: 0.9,
            jolt: 2.0 + 4.0 * lag,
            twist: 0.4 - 0.4 * swing,
            near_arm: vec2(20.0 + 72.0 * swing, -56.0 + 66.0 * follow),
            far_arm: vec2(6.0 - 72.0 * swing, -66.0 - 62.0 * follow),
            near_foot: cycle(&RUN, stride),
            far_foot: cycle(&RUN, stride + 0.5),
            ..Self::AT_EASE
        }
    }

    /// Beyond top speed, with his arms trailing.
    pub fn rushing(stride: f32) -> Self {
        let (bounce, lag) = (wave(2.0 * stride - 0.42), wave(2.0 * stride - 0.58));
        let swing = wave(stride + 0.4);
        Self {
            hips: vec2(-8.0, -71.0 - 4.0 * bounce),
            torso: 48.0 - 2.0 * bounce,
            head: 10.0 - 2.0 * lag,
            neck: vec2(-3.0, -4.0),
            tails: 10.0,
            wind: 1.0,
            jolt: -2.0 + 3.0 * lag,
            twist: 0.1,
            near_arm: vec2(78.0 + 6.0 * swing, 88.0 + 7.0 * lag),
            far_arm: vec2(92.0 - 6.0 * swing, 104.0 + 7.0 * lag),
            near_foot: cycle(&RUSH, stride),
            far_foot: cycle(&RUSH, stride + 0.5),
            face: Part::COURIER_FACE_RUSH,
            ..Self::AT_EASE
        }
    }

    /// `rise` runs from 1 as he leaves the ground, through 0 at the top, to -1 as he falls.
    pub fn airborne(rise: f32) -> Self {
        Self::TUCKED.lerp(if rise > 0.0 { Self::LAUNCHED } else { Self::FALLING }, rise.abs().min(1.0))
    }

    /// Letter held high, and hopping for joy.
    pub fn delivering(time: f64) -> Self {
        let beat = phase(time, 1.8);
        let (hop, dip, lag) = (wave(beat).max(0.0), (-wave(beat)).max(0.0), wave(beat - 0.2));
        Self {
            hips: vec2(0.0, -82.0 - 28.0 * hop + 16.0 * dip),
            torso: -8.0 + 6.0 * dip,
            head: -15.0 - 3.0 * lag,
            tails: -8.0 - 22.0 * wave(beat + 0.15),
            wind: 0.7,
            jolt: 4.0 * lag,
            near_arm: vec2(56.0 + 30.0 * hop, -10.0 + 70.0 * hop),
            far_arm: vec2(-114.0 - 6.0 * hop, -136.0 - 6.0 * lag),
            near_foot: vec3(-16.0 - 20.0 * hop, 38.0 * hop, 70.0 * hop),
            far_foot: vec3(16.0, 40.0 * hop, 24.0 * hop),
            face: Part::COURIER_FACE_JOY,
            shows_letter: true,
            ..Self::AT_EASE
        }
    }

    /// Its limbs ease out of the `last` pose, of which this share is left, and its face changes at once.
    pub fn eased_from(self, last: Self, share: f32) -> Self {
        Self { face: self.face, shows_letter: self.shows_letter, ..self.lerp(last, share) }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        let nearer = if share < 0.5 { self } else { other };
        Self {
            hips: self.hips.lerp(other.hips, share),
            torso: self.torso.lerp(other.torso, share),
            head: self.head.lerp(other.head, share),
            neck: self.neck.lerp(other.neck, share),
            tails: self.tails.lerp(other.tails, share),
            wind: self.wind.lerp(other.wind, share),
            jolt: self.jolt.lerp(other.jolt, share),
            load: self.load.lerp(other.load, share),
            twist: self.twist.lerp(other.twist, share),
            near_arm: self.near_arm.lerp(other.near_arm, share),
            far_arm: self.far_arm.lerp(other.far_arm, share),
            near_foot: self.near_foot.lerp(other.near_foot, share),
            far_foot: self.far_foot.lerp(other.far_foot, share),
            face: nearer.face,
            shows_letter: nearer.shows_letter,
        }
    }
}
