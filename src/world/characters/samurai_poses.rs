//! The motion that the game adds to the samurai's poses.

use glam::{FloatExt, vec2, vec3};

use super::puppet::blend;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{cycle, phase, wave};

include_data!("shared/poses/samurai");

impl SamuraiPose {
    /// `stride` counts pairs of steps. A foot lands at each half.
    pub fn running(stride: f32) -> Self {
        let (swing, bounce) = (wave(stride + 0.25), wave(2.0 * stride + 0.3));
        Self {
            hips: RUNNING.hips + vec2(0.0, -5.0 * bounce),
            torso: RUNNING.torso + 2.0 * bounce,
            head: RUNNING.head - 2.0 * wave(2.0 * stride + 0.15),
            topknot: RUNNING.topknot - 6.0 * bounce,
            sword_arm: RUNNING.sword_arm + vec3(7.0 * swing, 8.0 * swing, 3.0 * bounce),
            free_arm: RUNNING.free_arm + vec2(-42.0 * swing, -34.0 * swing),
            near_leg: cycle(STRIDE, stride),
            far_leg: cycle(STRIDE, stride + 0.5),
            ..RUNNING
        }
    }

    /// He sits on the ground, with his head swimming.
    pub fn dazed(time: f64) -> Self {
        let sway = phase(time, 0.7);
        Self { torso: DAZED.torso + 4.0 * wave(sway), head: DAZED.head + 8.0 * wave(sway - 0.15), ..DAZED }
    }

    /// He holds his sword high and hops.
    pub fn victorious(time: f64) -> Self {
        let beat = phase(time, 1.4);
        let (hop, dip) = (wave(beat).max(0.0), (-wave(beat)).max(0.0));
        Self {
            hips: VICTORIOUS.hips + vec2(0.0, -16.0 * hop + 7.0 * dip),
            head: VICTORIOUS.head - 4.0 * hop,
            topknot: VICTORIOUS.topknot - 14.0 * wave(beat - 0.2),
            sword_arm: VICTORIOUS.sword_arm + vec3(-10.0 * hop, -12.0 * hop, -8.0 * hop),
            near_leg: VICTORIOUS.near_leg + vec3(-22.0 * dip, 18.0 * dip, 14.0 * hop),
            far_leg: VICTORIOUS.far_leg + vec3(-18.0 * dip, 18.0 * dip, 14.0 * hop),
            ..VICTORIOUS
        }
    }

    /// He aims `elevation` degrees above the horizon. `pull` runs from 0, as he lets go, to 1 at full draw.
    pub fn aiming(elevation: f32, pull: f32, time: f64) -> Self {
        let (breath, recoil) = (wave(phase(time, 0.45)), (1.0 - pull).powi(2));
        let arm = -90.0 - elevation;
        // His hand flies back from the string, goes to the bow with the next arrow, and draws that to his chest.
        let [flung, nocking, drawn] = [vec2(215.0, 190.0), vec2(-12.0, -8.0), vec2(150.0, -8.0)];
        let string_arm =
            if pull < 0.5 { flung.lerp(nocking, 2.0 * pull) } else { nocking.lerp(drawn, 2.0 * pull - 1.0) };
        Self {
            hips: AIMING.hips + vec2(-5.0 * recoil, breath + 5.0 * recoil),
            torso: AIMING.torso - 0.34 * elevation - 6.0 * recoil,
            head: AIMING.head - 0.5 * elevation - 4.0 * recoil,
            topknot: AIMING.topknot + 24.0 * recoil,
            wind: AIMING.wind.lerp(1.0, recoil),
            sword_arm: AIMING.sword_arm + vec3(arm + string_arm.x, arm + string_arm.y, 0.0),
            free_arm: AIMING.free_arm + vec2(arm, arm),
            face: if pull < 0.6 { Part::SAMURAI_FACE_SHOUT } else { AIMING.face },
            weapon: if pull >= 0.5 { Weapon::DrawnBow } else { Weapon::Bow },
            ..AIMING
        }
    }

    /// Shuts his eyes for a moment every few seconds.
    pub fn blinking(self, time: f64) -> Self {
        let blinks = self.face == Part::SAMURAI_FACE_RUN && phase(time, 0.27) > 0.97;
        Self { face: if blinks { Part::SAMURAI_FACE_BLINK } else { self.face }, ..self }
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            weapon: other.weapon,
            ..blend!(
                self,
                other,
                share,
                [hips, torso, head, topknot, scarf, wind, twist, sword_arm, free_arm, near_leg, far_leg]
            )
        }
    }
}
