use arrayvec::ArrayVec;
use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::{Layer, Part};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, INDIGO, SUMI, TEAL, WASHI};
use crate::engine::graphics::motion::wave;
use crate::engine::render::Ink;

/// Cloth bends at these distances from its knot.
const CREASES: [f32; 11] = [-154.0, -140.0, -126.0, -112.0, -98.0, -84.0, -70.0, -56.0, -42.0, -28.0, -14.0];
const RIPPLE_LENGTH: f32 = 150.0;

/// A character in one pose: its parts from back to front, around the point where it stands.
#[derive(Default)]
pub struct Puppet {
    pieces: ArrayVec<Piece, 28>,
}

struct Piece {
    part: Part,
    placement: Affine2,
    ripple: Option<Ripple>,
}

/// A wave that runs down cloth that trails to the left.
#[derive(Clone, Copy)]
pub struct Ripple {
    pub phase: f32,
    /// How far the cloth swings, for each unit from its knot.
    pub swing: f32,
}

impl Puppet {
    /// A puppet of one part.
    pub fn of(part: Part) -> Self {
        let mut puppet = Self::default();
        puppet.add(part, Affine2::IDENTITY);
        puppet
    }

    pub fn add(&mut self, part: Part, placement: Affine2) {
        self.pieces.push(Piece { part, placement, ripple: None });
    }

    pub fn add_cloth(&mut self, part: Part, placement: Affine2, ripple: Ripple) {
        self.pieces.push(Piece { part, placement, ripple: Some(ripple) });
    }

    /// Swaps the first part of each pair for the second, so that another character can take the same pose.
    pub fn swap_parts(&mut self, swaps: &[(Part, Part)]) {
        for piece in &mut self.pieces {
            piece.part = swaps.iter().find(|swap| swap.0 == piece.part).map_or(piece.part, |swap| swap.1);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, placement: Affine2) {
        self.draw_on_paper(canvas, placement, WASHI);
    }

    /// Draws the puppet with a paper edge of this colour.
    pub fn draw_on_paper(&self, canvas: &mut Canvas, placement: Affine2, paper: Colour) {
        canvas.within(placement, |canvas| {
            for (layer, colour) in [(Layer::Paper, paper), (Layer::Contour, SUMI)] {
                self.pieces.iter().for_each(|piece| piece.draw(canvas, layer, colour.into()));
            }
        });
        self.draw_inked(canvas, placement, Ink::AS_DRAWN);
    }

    /// Draws the puppet with no edges, as a ghost or a silhouette.
    pub fn draw_inked(&self, canvas: &mut Canvas, placement: Affine2, ink: Ink) {
        canvas.within(placement, |canvas| self.pieces.iter().for_each(|piece| piece.draw(canvas, Layer::Body, ink)));
    }
}

/// The ink in which an earlier run is drawn, the player's own or a friend's.
pub fn ghost_ink(opacity: f32) -> Ink {
    Ink::duotone(INDIGO.mix(TEAL, 0.45), TEAL.mix(WASHI, 0.6)).fade(opacity)
}

impl Piece {
    fn draw(&self, canvas: &mut Canvas, layer: Layer, ink: Ink) {
        let part = canvas.swaps.iter().find(|swap| swap.0 == self.part).map_or(self.part, |swap| swap.1);
        let Some(Ripple { phase, swing }) = self.ripple else {
            return canvas.layer(part, layer, self.placement, ink);
        };
        canvas.warped((part, layer), (&CREASES, &[]), ink, |point| {
            let lift = swing * point.x.min(0.0) * wave(phase + point.x / RIPPLE_LENGTH);
            self.placement.transform_point2(point + vec2(0.0, lift))
        });
    }
}

/// The joint at the far end of a limb of this `length`, upright again for the next limb's own angle.
pub fn end_of(limb: Affine2, length: f32) -> Affine2 {
    joint(limb, vec2(0.0, length))
}

/// A point of `parent`, as an upright joint.
pub fn joint(parent: Affine2, point: Vec2) -> Affine2 {
    Affine2::from_translation(parent.transform_point2(point))
}

/// A pose that is `share` of the way between two others. The fields that are not listed come from the nearer one.
macro_rules! blend {
    ($from:ident, $to:ident, $share:ident, [$($field:ident),*]) => {
        Self { $($field: $from.$field.lerp($to.$field, $share),)* ..if $share < 0.5 { $from } else { $to } }
    };
}

pub(crate) use blend;
