//! The marchers as puppets.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at, ease_in_out, phase, progress, scatter, wave};
use crate::modes::shrine::rules::FoeKind;
use crate::world::cast::Puppet;

/// How high a flyer's underside is, in art units.
pub const ALTITUDE: f32 = 44.0;

pub struct Look {
    body: Part,
    limbs: Option<Limbs>,
    pub knocked_out: Part,
    pub height: f32,
}

struct Limbs {
    leg: Part,
    arm: Part,
    /// Half the spread of the hips, and their height.
    hips: Vec2,
    shoulder: Vec2,
}

#[derive(Clone, Copy)]
pub struct Pose {
    /// Cells.
    pub walked: f32,
    /// How far through a blow it is, from 0 to 1.
    pub swing: Option<f32>,
}

impl Look {
    pub fn of(kind: FoeKind) -> Self {
        let walker = |[body, leg, arm, knocked_out]: [Part; 4], hips: [f32; 2], shoulder: [f32; 2], height| Self {
            body,
            limbs: Some(Limbs { leg, arm, hips: hips.into(), shoulder: shoulder.into() }),
            knocked_out,
            height,
        };
        match kind {
            FoeKind::Oni => {
                let parts = [Part::FOE_ONI_BODY, Part::FOE_ONI_LEG, Part::FOE_ONI_ARM, Part::FOE_ONI_KO];
                walker(parts, [4.5, 16.0], [8.0, -11.0], 70.0)
            }
            FoeKind::Imp => {
                let parts = [Part::FOE_IMP_BODY, Part::FOE_IMP_LEG, Part::FOE_IMP_ARM, Part::FOE_IMP_KO];
                walker(parts, [3.0, 14.0], [6.0, -6.0], 55.0)
            }
            FoeKind::Ironclad => {
                let parts =
                    [Part::FOE_IRONCLAD_BODY, Part::FOE_IRONCLAD_LEG, Part::FOE_IRONCLAD_ARM, Part::FOE_IRONCLAD_KO];
                walker(parts, [6.0, 17.0], [-9.0, -16.0], 78.0)
            }
            FoeKind::Breaker => {
                let parts =
                    [Part::FOE_BREAKER_BODY, Part::FOE_BREAKER_LEG, Part::FOE_BREAKER_ARM, Part::FOE_BREAKER_KO];
                walker(parts, [8.0, 19.0], [-14.0, -36.0], 90.0)
            }
            FoeKind::Tanuki => {
                let parts = [Part::FOE_TANUKI_BODY, Part::FOE_TANUKI_LEG, Part::FOE_TANUKI_ARM, Part::FOE_TANUKI_KO];
                walker(parts, [6.0, 13.0], [14.0, -14.0], 70.0)
            }
            FoeKind::Daruma => {
                let parts = [Part::FOE_DARUMA_BODY, Part::FOE_DARUMA_LEG, Part::FOE_DARUMA_ARM, Part::FOE_DARUMA_KO];
                walker(parts, [9.0, 12.0], [23.0, -22.0], 70.0)
            }
            FoeKind::Chick => {
                let parts = [Part::FOE_CHICK_BODY, Part::FOE_CHICK_LEG, Part::FOE_CHICK_ARM, Part::FOE_CHICK_KO];
                walker(parts, [4.5, 8.5], [13.0, -8.0], 38.0)
            }
            FoeKind::Giant => {
                let parts = [Part::FOE_GIANT_BODY, Part::FOE_GIANT_LEG, Part::FOE_GIANT_ARM, Part::FOE_GIANT_KO];
                walker(parts, [14.0, 32.0], [33.0, -53.0], 153.0)
            }
            FoeKind::Saucer => {
                Self { body: Part::FOE_SAUCER_BODY, limbs: None, knocked_out: Part::FOE_SAUCER_KO, height: 56.0 }
            }
        }
    }

    /// Its origin is between its feet.
    pub fn puppet(&self, Pose { walked, swing }: Pose) -> Puppet {
        let mut puppet = Puppet::default();
        let Some(Limbs { leg, arm, hips, shoulder }) = self.limbs else {
            puppet.add(self.body, at(vec2(0.0, 3.0 * wave(walked))).turned(6.0 * wave(walked * 0.7)));
            return puppet;
        };
        // Short legs take more steps.
        let pace = walked * 34.0 / (hips.y + 4.0);
        let (step, bounce) = if swing.is_some() { (0.3, 0.0) } else { (wave(pace), wave(2.0 * pace + 0.25)) };
        let (raised, struck) =
            swing.map_or((0.0, 0.0), |swing| (ease_in_out(progress(swing, 0.2, 0.75)), progress(swing, 0.8, 0.95)));
        let waist = at(vec2(0.0, -hips.y - 1.6 * bounce));
        let body = waist.turned(3.0 * step - 10.0 * raised + 26.0 * struck);
        for side in [1.0, -1.0] {
            puppet.add(leg, waist.moved(side * hips.x, 0.0).turned(side * 29.0 * step));
        }
        puppet.add(self.body, body);
        puppet.add(arm, (body * at(shoulder)).turned(14.0 * step - 65.0 * raised + 100.0 * struck));
        puppet
    }
}

/// Each keeps to its own side of the way, so that a crowd is not one figure.
pub fn lane(serial: u32) -> Vec2 {
    vec2(0.3 * (scatter(serial, 1) - 0.5), 0.2 + 0.26 * (scatter(serial, 2) - 0.5))
}

/// Marching on the spot, and placed so that it is about `height` high around `centre`. The small stay a little smaller.
pub fn portrait(kind: FoeKind, centre: Vec2, height: f32, time: f64) -> (Puppet, Affine2) {
    let look = Look::of(kind);
    let placement = at(centre).scaled(height / look.height.max(62.0)).moved(0.0, look.height / 2.0);
    (look.puppet(Pose { walked: 600.0 * phase(time, 0.001), swing: None }), placement)
}
