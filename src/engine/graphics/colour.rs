//! The palette, and the inks that are mixed from it.

use super::data::include_data;
use crate::engine::render::Ink;

include_data!("shared/palette");

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xFF).to_be_bytes())
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = to_byte(share);
        Self([0, 1, 2, 3].map(|i| scale(self.0[i], 255 - share).saturating_add(scale(other.0[i], share))))
    }

    pub fn fade(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, scale(alpha, to_byte(opacity))])
    }

    fn premultiplied(self) -> [u8; 4] {
        let [red, green, blue, alpha] = self.0;
        [scale(red, alpha), scale(green, alpha), scale(blue, alpha), alpha]
    }
}

impl Ink {
    pub const AS_DRAWN: Self = Self { white: [255; 4], black: [0; 3], burnt: 0 };

    /// Maps a part's black and white to two colours. The opacity is that of `white`.
    pub fn duotone(black: Colour, white: Colour) -> Self {
        let ([red, green, blue, _], alpha) = (black.0, white.0[3]);
        Self { white: white.premultiplied(), black: [red, green, blue].map(|part| scale(part, alpha)), burnt: 0 }
    }

    pub fn fade(self, opacity: f32) -> Self {
        let opacity = to_byte(opacity);
        let fade = |part| scale(part, opacity);
        Self { white: self.white.map(fade), black: self.black.map(fade), ..self }
    }

    /// Burns this share of a sprite away, the dark ink first.
    pub fn burnt(self, share: f32) -> Self {
        Self { burnt: to_byte(share), ..self }
    }

    #[inline]
    pub fn is_invisible(self) -> bool {
        self.white == [0; 4] && self.black == [0; 3]
    }

    pub fn is_opaque(self) -> bool {
        self.white[3] == u8::MAX && self.burnt == 0
    }

    /// Adds its light to what lies behind, and hides none of it.
    pub fn glowing(mut self) -> Self {
        self.white[3] = 0;
        self
    }
}

/// A colour, used as an ink, draws a flat silhouette.
impl From<Colour> for Ink {
    fn from(colour: Colour) -> Self {
        Self::duotone(colour, colour)
    }
}

fn to_byte(share: f32) -> u8 {
    (share * 255.0 + 0.5) as u8
}

fn scale(part: u8, by: u8) -> u8 {
    ((u16::from(part) * u16::from(by) + 127) / 255) as u8
}
