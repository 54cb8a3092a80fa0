//! The colours of the road by day, at dusk and by night.

use crate::engine::graphics::colour::Colour;
use crate::engine::graphics::motion::{ease_in_out, progress};
use crate::engine::render::Ink;

/// Night has fallen by the end of a timed run. An endless one goes on through dawn, and round again.
const SECONDS_TO_NIGHT: f64 = 90.0;

/// From 0 at noon through 1 at dusk to 2 at night.
#[derive(Clone, Copy)]
pub struct Hour(pub f32);

/// One colour by day, at dusk and by night.
#[derive(Clone, Copy)]
pub struct Shade(pub [u32; 3]);

/// What the black and the white of a piece of scenery become.
#[derive(Clone, Copy)]
pub struct Duotone(pub Shade, pub Shade);

pub const SKY: [(f32, Shade); 6] = [
    (-10.0, Shade([0x3A6FB4, 0x1F2250, 0x120E26])),
    (62.0, Shade([0x4482C8, 0x2F3670, 0x171740])),
    (151.0, Shade([0x62A6CC, 0x80528A, 0x1F2250])),
    (269.0, Shade([0x9AD3CC, 0xEA9690, 0x2F3670])),
    (381.0, Shade([0xE2EBD4, 0xFAD2A8, 0x5E4C88])),
    (560.0, HAZE),
];
pub const HAZE: Shade = Shade([0xFBF0D6, 0xFBDEBB, 0x9683AE]);
pub const HIGH_MIST: Shade = Shade([0xFDF4DF, 0xF2AE9A, 0x6A5896]);
pub const LOW_MIST: Shade = Shade([0xFFFBEE, 0xFDF4DF, 0xB0A2C6]);
pub const SUN: Duotone = Duotone(Shade([0xFBE7A6, 0xF49650, 0xE5452F]), Shade([0xFFFCF0, 0xFDEEB8, 0xF28C4B]));
pub const FUJI: Duotone = Duotone(Shade([0x5583B8, 0x7C5189, 0x22234F]), Shade([0xDDE8D6, 0xF6C6A4, 0x6E5C94]));
pub const SNOW: Duotone = Duotone(Shade([0x7FA6CE, 0x80528A, 0x3A3C78]), Shade([0xFFFDF4, 0xF7D8C7, 0xBFB8DC]));
pub const STONEWORK: Duotone = Duotone(Shade([0x8C8A9C, 0x9E6E84, 0x464074]), Shade([0xFDF4DF, 0xFCE3C4, 0xA898BE]));
/// For parts that are drawn in their own colours.
pub const PAINTED: Duotone = Duotone(Shade([0x38302C, 0x48283A, 0x221E48]), Shade([0xFFFFFF, 0xFFF0E0, 0xB4A0CC]));

impl Hour {
    pub fn at(seconds: f64) -> Self {
        let through = ((seconds / SECONDS_TO_NIGHT + 1.0).rem_euclid(2.0) - 1.0).abs() as f32;
        // Dusk is the best of the day, so it lingers.
        Self(ease_in_out(progress(through, 0.08, 0.36)) + ease_in_out(progress(through, 0.58, 0.88)))
    }

    pub fn colour(self, Shade(tones): Shade) -> Colour {
        let [day, dusk, night] = tones.map(Colour::hex);
        if self.0 < 1.0 { day.mix(dusk, self.0) } else { dusk.mix(night, self.0 - 1.0) }
    }

    pub fn ink(self, Duotone(black, white): Duotone) -> Ink {
        Ink::duotone(self.colour(black), self.colour(white))
    }

    /// How brightly lanterns and stars shine, from 0 to 1.
    pub fn darkness(self) -> f32 {
        progress(self.0, 0.45, 1.6)
    }
}
