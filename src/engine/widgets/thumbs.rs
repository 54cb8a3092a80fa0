//! The controls that lie over a game, which are half transparent.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::focus::key_cap;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::input::ThumbKey;
use crate::engine::input::names::name_of;
use crate::engine::input::pad::STICK_RADIUS;
use crate::engine::render::Ink;

/// The radii at which a button and the stick's ring are drawn in their sheet.
const BUTTON_ART: f32 = 64.0;
const RING_ART: f32 = 110.0;
/// A thumb may miss a button by this much.
const REACH: f32 = 16.0;

#[derive(Clone, Copy)]
pub struct ThumbButton {
    pub centre: Vec2,
    pub radius: f32,
}

pub struct ThumbLook {
    pub icon: Part,
    pub colour: Colour,
    pub is_held: bool,
    /// Below 1 the button is dull, and fills like a clock.
    pub readiness: f32,
    /// The key that does the same. It is named for someone who has a keyboard or a pad.
    pub key: ThumbKey,
    pub opacity: f32,
}

impl ThumbButton {
    /// The button whose edge is nearest to `point`, if any is within reach.
    pub fn under<B>(buttons: impl IntoIterator<Item = (B, Self)>, point: Vec2) -> Option<B> {
        let misses = buttons.into_iter().map(|(name, button)| (name, button.centre.distance(point) - button.radius));
        misses.filter(|&(_, miss)| miss <= REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(name, _)| name)
    }

    pub fn draw(self, canvas: &mut Canvas, look: ThumbLook) {
        let placement = at(self.centre).scaled(self.radius / BUTTON_ART * if look.is_held { 0.9 } else { 1.0 });
        let is_ready = look.readiness >= 1.0;
        let face = if is_ready { look.colour } else { look.colour.mix(SUMI, 0.7) };
        let face = face.mix(WASHI, if look.is_held { 0.35 } else { 0.0 });
        canvas.part(Part::PAD_BUTTON, placement, Ink::duotone(SUMI, face).fade(0.72 * look.opacity));
        if !is_ready {
            pie(canvas, self.centre, 0.82 * self.radius, look.readiness, look.colour.fade(0.5 * look.opacity));
        }
        canvas.part(look.icon, placement, WASHI.fade(look.opacity * if is_ready { 0.95 } else { 0.5 }));
        if let Some(name) = name_of(look.key, canvas.controls) {
            let corner = self.centre + Vec2::splat(0.62 * self.radius);
            key_cap(canvas, corner, name, look.opacity);
        }
    }
}

pub fn stick(canvas: &mut Canvas, [middle, thumb]: [Vec2; 2], opacity: f32) {
    let ring = at(middle).scaled((STICK_RADIUS + 8.0) / RING_ART);
    canvas.part(Part::PAD_RING, ring.moved(-2.0, 3.0), SUMI.fade(0.5 * opacity));
    canvas.part(Part::PAD_RING, ring, WASHI.fade(opacity));
    canvas.part(Part::PAD_KNOB, at(thumb).scaled(0.42), Ink::AS_DRAWN.fade(opacity));
}

/// A share of a disc, clockwise from the top.
pub fn pie(canvas: &mut Canvas, centre: Vec2, radius: f32, share: f32, colour: Colour) {
    const SLICES: u8 = 20;
    let rim = |slice: u8| {
        centre + Vec2::from_angle(TAU * share * f32::from(slice) / f32::from(SLICES)).rotate(vec2(0.0, -radius))
    };
    for slice in (0..SLICES).step_by(2) {
        canvas.shaded([centre, rim(slice), rim(slice + 1), rim(slice + 2)].map(|corner| (corner, colour)));
    }
}
