//! What a race is run for.

use glam::{Affine2, Vec2};

use crate::render::Ink;
use crate::view::art::Part;
use crate::view::canvas::Canvas;
use crate::view::colour::{Colour, DEEP_WASHI, SUMI};
use crate::view::motion::{Placement, at};

/// Each is about 100 art units high.
pub const MEDALS: [Part; 3] = [Part::MEDAL_BRONZE, Part::MEDAL_SILVER, Part::MEDAL_GOLD];

/// A medal is stored as one, two or three stars.
pub fn medal(stars: u8) -> Option<Part> {
    MEDALS.get(usize::from(stars).checked_sub(1)?).copied()
}

/// One that has not been found is a faint drawing in `colour`.
pub fn letter(canvas: &mut Canvas, placement: Affine2, is_found: bool, colour: Colour) {
    canvas.part(
        Part::ICON_LETTER,
        placement,
        if is_found { Ink::AS_DRAWN } else { Ink::duotone(SUMI, colour).fade(0.33) },
    );
}

/// Three small ones, on paper.
pub fn letters(canvas: &mut Canvas, centre: Vec2, found: u32) {
    for index in 0..3 {
        letter(canvas, at(centre).moved(20.0 * (index as f32 - 1.0), 0.0).scaled(0.4), index < found, DEEP_WASHI);
    }
}
