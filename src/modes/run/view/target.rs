//! Shows the sword's reach: a ring on the road, and under each foe a drum head that should be struck as it meets it.

use glam::{Affine2, vec2};

use super::perspective::GROUND;
use super::staging::Staging;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, INDIGO, STONE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, phase, progress};
use crate::engine::render::Ink;

/// How flat a circle on the road looks.
const FORESHORTENING: f32 = 0.38;
const PULSE_SECONDS: f32 = 0.2;
/// The height of the shaft of light that stands on the ring, where a crowd cannot hide it.
const SHAFT: f32 = 250.0;

#[derive(Clone, Copy)]
pub struct Ring {
    pub x: f32,
    /// Seconds since the drum last counted.
    pub since_drum: f32,
    /// The share of a whiff's lock that is still to run.
    pub lock: Option<f32>,
    pub opacity: f32,
}

impl Ring {
    pub fn draw(self, canvas: &mut Canvas) {
        if self.opacity == 0.0 {
            return;
        }
        let (ring, opacity) = (on_road(self.x).scaled(1.12), self.opacity);
        canvas.part(Part::HALO, ring.moved(0.0, 4.0).scaled(0.58), SUMI.fade(0.9 * opacity));
        if let Some(left) = self.lock {
            // The ring greys over, and clears as the lock runs out.
            canvas.part(Part::HALO, ring.scaled(0.48 * left), STONE.fade(0.7));
            return canvas.part(Part::FX_REACH, ring, STONE);
        }
        let pulse = 1.0 - ease_out(progress(self.since_drum, 0.0, PULSE_SECONDS));
        canvas.part(Part::HALO, ring.scaled(0.48), INDIGO.fade(opacity));
        if pulse > 0.0 {
            canvas.part(Part::HALO, ring.scaled(0.44 * pulse), GOLD.fade(opacity));
        }
        let (bright, clear) = (WASHI.fade((0.4 + 0.3 * pulse) * opacity), WASHI.fade(0.0));
        for side in [-46.0, 46.0] {
            let (foot, top) = (vec2(self.x, GROUND + 27.0), vec2(self.x, GROUND - SHAFT));
            canvas.shaded([
                (foot, bright),
                (top, clear),
                (top + vec2(side, 0.0), clear),
                (foot + vec2(side, 0.0), clear),
            ]);
        }
        for size in [0.94, 1.0] {
            canvas.part(Part::FX_REACH, ring.scaled(size + 0.16 * pulse), GOLD.mix(WASHI, pulse).fade(opacity));
        }
    }
}

pub fn draw_mark(canvas: &mut Canvas, staging: Staging, x: f32, size: f32, opacity: f32, time: f64) {
    canvas.part(
        Part::FX_MARK,
        (staging.for_a_mark(x) * on_road(x)).scaled(size).turned(360.0 * phase(time, 0.8)),
        Ink::AS_DRAWN.fade(opacity),
    );
}

pub fn on_road(x: f32) -> Affine2 {
    at(vec2(x, GROUND + 27.0)).stretched(1.0, FORESHORTENING)
}
