use glam::{FloatExt, Vec2, Vec3, vec2, vec3};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{cycle, phase, wave};

#[derive(Clone, Copy)]
pub struct SamuraiPose {
    /// From the ground beneath him.
    pub hips: Vec2,
    pub torso: f32,
    pub head: f32,
    pub topknot: f32,
    pub scarf: f32,
    /// How hard the air pulls at his cloth, from 0 to 1.
    pub wind: f32,
    /// From 0, with the sword's shoulder back, to 1, with it thrown forward.
    pub twist: f32,
    /// Upper arm, forearm and sword. The sword points forward at zero.
    pub sword_arm: Vec3,
    pub free_arm: Vec2,
    /// Thigh, shin and foot.
    pub near_leg: Vec3,
    pub far_leg: Vec3,
    pub face: Part,
    pub weapon: Weapon,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weapon {
    Sword,
    /// In his free hand. While an arrow is nocked, his sword hand holds it and the string.
    Bow {
        nocked: bool,
    },
}

/// One leg through a stride: reach, land, push, trail, fold, drive.
const STRIDE: [Vec3; 6] = [
    vec3(-74.0, -30.0, -28.0),
    vec3(-48.0, 16.0, 0.0),
    vec3(20.0, 56.0, 34.0),
    vec3(58.0, 94.0, 96.0),
    vec3(14.0, 120.0, 122.0),
    vec3(-62.0, 48.0, 50.0),
];

impl SamuraiPose {
    /// Crouched for the start.
    pub const READY: Self = Self {
        hips: vec2(-6.0, -72.0),
        torso: 30.0,
        head: 6.0,
        topknot: -6.0,
        scarf: 10.0,
        wind: 0.7,
        twist: 0.0,
        sword_arm: vec3(66.0, 52.0, 172.0),
        free_arm: vec2(-40.0, -115.0),
        near_leg: vec3(34.0, 62.0, 30.0),
        far_leg: vec3(-62.0, 4.0, 0.0),
        face: Part::SAMURAI_FACE_RUN,
        weapon: Weapon::Sword,
    };

    const LUNGE: Self = Self {
        hips: vec2(14.0, -62.0),
        torso: 40.0,
        head: 12.0,
        topknot: 4.0,
        scarf: 32.0,
        wind: 1.0,
        twist: 1.0,
        sword_arm: vec3(-80.0, -98.0, -24.0),
        free_arm: vec2(104.0, 122.0),
        near_leg: vec3(68.0, 76.0, 78.0),
        far_leg: vec3(-92.0, -14.0, -14.0),
        face: Part::SAMURAI_FACE_SHOUT,
        weapon: Weapon::Sword,
    };

    /// A cut from below: its start, its strike and its follow-through.
    pub const RISING_CUT: [Self; 3] = [
        Self { torso: 46.0, twist: 0.4, sword_arm: vec3(10.0, -10.0, 70.0), ..Self::LUNGE },
        Self::LUNGE,
        Self { hips: vec2(16.0, -78.0), torso: 24.0, head: 0.0, sword_arm: vec3(-92.0, -118.0, -52.0), ..Self::LUNGE },
    ];

    const LEAP: Self = Self {
        hips: vec2(12.0, -80.0),
        near_leg: vec3(-72.0, 40.0, 46.0),
        far_leg: vec3(52.0, 100.0, 100.0),
        free_arm: vec2(124.0, 160.0),
        ..Self::LUNGE
    };

    /// A cut from above.
    pub const FALLING_CUT: [Self; 3] = [
        Self { torso: 14.0, head: -4.0, sword_arm: vec3(-110.0, -135.0, -78.0), ..Self::LEAP },
        Self { torso: 44.0, head: 16.0, topknot: 20.0, sword_arm: vec3(-70.0, -72.0, 14.0), ..Self::LEAP },
        Self { hips: vec2(12.0, -72.0), torso: 52.0, head: 20.0, sword_arm: vec3(-26.0, -30.0, 30.0), ..Self::LEAP },
    ];

    pub const THROWN: Self = Self {
        hips: vec2(0.0, -66.0),
        torso: -30.0,
        head: -24.0,
        topknot: 32.0,
        scarf: -30.0,
        wind: 0.9,
        twist: 0.7,
        sword_arm: vec3(-70.0, -100.0, -42.0),
        free_arm: vec2(76.0, 124.0),
        near_leg: vec3(-52.0, -22.0, -22.0),
        far_leg: vec3(-108.0, -72.0, -72.0),
        face: Part::SAMURAI_FACE_HURT,
        weapon: Weapon::Sword,
    };

    /// Heels dug in.
    pub const SKIDDING: Self = Self {
        hips: vec2(-16.0, -64.0),
        torso: -14.0,
        head: -4.0,
        topknot: 36.0,
        scarf: 40.0,
        sword_arm: vec3(70.0, 84.0, 186.0),
        free_arm: vec2(-76.0, -100.0),
        near_leg: vec3(-56.0, 40.0, 0.0),
        far_leg: vec3(-60.0, -52.0, -30.0),
        face: Part::SAMURAI_FACE_SHOUT,
        ..Self::READY
    };

    /// `stride` counts pairs of steps. A foot lands at each half.
    pub fn running(stride: f32) -> Self {
        let (swing, bounce) = (wave(stride + 0.25), wave(2.0 * stride + 0.3));
        Self {
            hips: vec2(0.0, -80.0 - 5.0 * bounce),
            torso: 32.0 + 2.0 * bounce,
            head: 9.0 - 2.0 * wave(2.0 * stride + 0.15),
            topknot: -16.0 - 6.0 * bounce,
            scarf: 13.0,
            wind: 1.0,
            twist: 0.0,
            sword_arm: vec3(72.0 + 7.0 * swing, 62.0 + 8.0 * swing, 177.0 + 3.0 * bounce),
            free_arm: vec2(-18.0 - 42.0 * swing, -96.0 - 34.0 * swing),
            near_leg: cycle(&STRIDE, stride),
            far_leg: cycle(&STRIDE, stride + 0.5),
            face: Part::SAMURAI_FACE_RUN,
            weapon: Weapon::Sword,
        }
    }

    /// Off balance after a whiff, with the sword dragging and the free arm wheeling.
    pub fn stumbling(stride: f32) -> Self {
        let (running, lurch) = (Self::running(stride), wave(stride));
        Self {
            hips: running.hips + vec2(-8.0, 6.0),
            torso: 54.0 + 6.0 * lurch,
            head: 14.0 - 9.0 * lurch,
            topknot: 24.0,
            scarf: 36.0,
            sword_arm: vec3(24.0, 30.0, 156.0 + 3.0 * lurch),
            free_arm: vec2(150.0 + 34.0 * wave(2.0 * stride), 175.0 + 50.0 * wave(2.0 * stride - 0.15)),
            face: Part::SAMURAI_FACE_OOPS,
            ..running
        }
    }

    /// Sat on the road, with his head swimming.
    pub fn dazed(time: f64) -> Self {
        let sway = phase(time, 0.7);
        Self {
            hips: vec2(0.0, -24.0),
            torso: -8.0 + 4.0 * wave(sway),
            head: -4.0 + 8.0 * wave(sway - 0.15),
            topknot: -14.0,
            wind: 0.35,
            twist: 0.3,
            sword_arm: vec3(-14.0, -48.0, 9.0),
            free_arm: vec2(44.0, 20.0),
            near_leg: vec3(-88.0, -84.0, -76.0),
            far_leg: vec3(-112.0, -62.0, -64.0),
            ..Self::THROWN
        }
    }

    /// Sword held high, and hopping for joy.
    pub fn victorious(time: f64) -> Self {
        let beat = phase(time, 1.4);
        let (hop, dip) = (wave(beat).max(0.0), (-wave(beat)).max(0.0));
        Self {
            hips: vec2(0.0, -90.0 - 16.0 * hop + 7.0 * dip),
            torso: -5.0,
            head: -8.0 - 4.0 * hop,
            topknot: 6.0 - 14.0 * wave(beat - 0.2),
            scarf: 4.0,
            wind: 0.75,
            twist: 1.0,
            sword_arm: vec3(-96.0 - 10.0 * hop, -122.0 - 12.0 * hop, -62.0 - 8.0 * hop),
            free_arm: vec2(56.0, -24.0),
            near_leg: vec3(14.0 - 22.0 * dip, 16.0 + 18.0 * dip, 14.0 * hop),
            far_leg: vec3(-26.0 - 18.0 * dip, -4.0 + 18.0 * dip, 14.0 * hop),
            face: Part::SAMURAI_FACE_WIN,
            weapon: Weapon::Sword,
        }
    }

    /// Shuts his eyes for a moment every few seconds.
    pub fn blinking(self, time: f64) -> Self {
        let blinks = self.face == Part::SAMURAI_FACE_RUN && phase(time, 0.27) > 0.97;
        Self { face: if blinks { Part::SAMURAI_FACE_BLINK } else { self.face }, ..self }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            hips: self.hips.lerp(other.hips, share),
            torso: self.torso.lerp(other.torso, share),
            head: self.head.lerp(other.head, share),
            topknot: self.topknot.lerp(other.topknot, share),
            scarf: self.scarf.lerp(other.scarf, share),
            wind: self.wind.lerp(other.wind, share),
            twist: self.twist.lerp(other.twist, share),
            sword_arm: self.sword_arm.lerp(other.sword_arm, share),
            free_arm: self.free_arm.lerp(other.free_arm, share),
            near_leg: self.near_leg.lerp(other.near_leg, share),
            far_leg: self.far_leg.lerp(other.far_leg, share),
            face: if share < 0.5 { self.face } else { other.face },
            weapon: other.weapon,
        }
    }
}
