//! The one large piece of scenery that a level is known by.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::GOLD;
use crate::engine::graphics::motion::{Placement, phase, wave};
use crate::engine::render::Ink;
use crate::modes::shrine::rules::{Landmark, LandmarkKind};

/// The part that stands still comes first.
fn parts(kind: LandmarkKind) -> &'static [Part] {
    match kind {
        LandmarkKind::Torii => &[Part::LANDMARK_TORII],
        LandmarkKind::Mill => &[Part::LANDMARK_MILL, Part::LANDMARK_MILL_WHEEL],
        LandmarkKind::Streamers => &[Part::LANDMARK_STREAMERS, Part::LANDMARK_CARP_BLUE, Part::LANDMARK_CARP_RED],
        LandmarkKind::Buddha => &[Part::LANDMARK_BUDDHA],
        LandmarkKind::Pagoda => &[Part::LANDMARK_PAGODA],
        LandmarkKind::Pavilion => &[Part::LANDMARK_PAVILION],
        LandmarkKind::Cranes => &[Part::LANDMARK_CRANES],
        LandmarkKind::Boat => &[Part::LANDMARK_BOAT],
    }
}

/// A game paints only its own level's landmark.
pub fn sheet(landmark: Landmark) -> (Sheet, f32) {
    (Sheet::LANDMARKS.only(parts(landmark.kind)), 1.25)
}

/// The point of the map that a landmark stands on.
pub fn footing(landmark: Landmark) -> Vec2 {
    landmark.cell.centre() + vec2(0.5, 0.16)
}

pub fn draw(canvas: &mut Canvas, kind: LandmarkKind, foot: Affine2, time: f64) {
    let swell = wave(phase(time, 0.25));
    let foot = if kind == LandmarkKind::Boat { foot.moved(0.0, 2.0 * swell).turned(1.5 * swell) } else { foot };
    canvas.part(parts(kind)[0], foot, Ink::AS_DRAWN);
    match kind {
        LandmarkKind::Mill => {
            canvas.part(parts(kind)[1], foot.moved(-42.0, -28.0).turned(-360.0 * phase(time, 0.1)), Ink::AS_DRAWN);
        }
        LandmarkKind::Streamers => {
            for (&carp, height) in parts(kind)[1..].iter().zip([-130.0, -90.0]) {
                let gust = wave(phase(time, 0.6) + height / 130.0);
                canvas.part(carp, foot.moved(-43.0, height).turned(4.0 + 6.0 * gust), Ink::AS_DRAWN);
            }
        }
        LandmarkKind::Boat => {
            canvas.part(Part::FX_GLOW, foot.moved(0.0, -34.0).stretched(1.6, 0.9), Ink::from(GOLD.fade(0.3)).glowing());
        }
        _ => {}
    }
}
