//! The foes as puppets.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, ease_in_out, phase, progress, scatter, wave};
use crate::modes::shrine::rules::FoeKind;
use crate::world::characters::Puppet;

include_data!("shrine/poses/foes");

/// How high a flyer's underside is, in art units.
pub const ALTITUDE: f32 = 44.0;

/// The parts that portraits need. Leaving out the fallen foes makes room on the menus' pages.
pub const PORTRAIT_SHEET: Sheet = Sheet::PARADE.only(STANDING_PARTS.as_flattened());
const STANDING_PARTS: &[[Part; 3]] = &{
    let (mut parts, mut index) = ([[ONI.body; 3]; FoeKind::ALL.len()], 0);
    while index < parts.len() {
        parts[index] = match FoeLook::of(FoeKind::ALL[index]) {
            FoeLook { body, limbs: Some(Limbs { leg, arm, .. }), .. } => [body, leg, arm],
            FoeLook { body, .. } => [body; 3],
        };
        index += 1;
    }
    parts
};

#[derive(Clone, Copy)]
pub struct Pose {
    /// How many cells the foe has walked.
    pub walked: f32,
    /// How far the foe is through a blow, from 0 to 1.
    pub swing: Option<f32>,
}

impl FoeLook {
    pub const fn of(kind: FoeKind) -> Self {
        match kind {
            FoeKind::Oni => ONI,
            FoeKind::Imp => IMP,
            FoeKind::Ironclad => IRONCLAD,
            FoeKind::Breaker => BREAKER,
            FoeKind::Tanuki => TANUKI,
            FoeKind::Daruma => DARUMA,
            FoeKind::Chick => CHICK,
            FoeKind::Giant => GIANT,
            FoeKind::Saucer => SAUCER,
        }
    }

    /// The puppet's origin is between its feet.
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

/// Each foe keeps to its own side of the road, so that a crowd does not merge into one shape.
pub fn lane(serial: u32) -> Vec2 {
    vec2(0.3 * (scatter(serial, 1) - 0.5), 0.2 + 0.26 * (scatter(serial, 2) - 0.5))
}

/// A foe that marches on the spot, placed so that it is about `height` high around `centre`. Small foes stay a little
/// smaller.
pub fn portrait(kind: FoeKind, centre: Vec2, height: f32, time: f64) -> (Puppet, Affine2) {
    let look = FoeLook::of(kind);
    let placement = at(centre).scaled(height / look.height.max(62.0)).moved(0.0, look.height / 2.0);
    (look.puppet(Pose { walked: 600.0 * phase(time, 0.001), swing: None }), placement)
}
