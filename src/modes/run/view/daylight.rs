//! The colours of the road by day, at dusk and by night.

use crate::engine::graphics::colour::Colour;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{ease_in_out, progress};
use crate::engine::render::Ink;

include_data!("run/sets/daylight");

/// Night has fallen by the end of a timed run. An endless one goes on through dawn, and round again.
const SECONDS_TO_NIGHT: f64 = 90.0;

/// The time of day, from 0 at noon through 1 at dusk to 2 at night.
#[derive(Clone, Copy)]
pub struct Hour(pub f32);

impl Hour {
    pub fn at(seconds: f64) -> Self {
        let through = ((seconds / SECONDS_TO_NIGHT + 1.0).rem_euclid(2.0) - 1.0).abs() as f32;
        // Dusk looks best, so the light lingers there.
        Self(ease_in_out(progress(through, 0.08, 0.36)) + ease_in_out(progress(through, 0.58, 0.88)))
    }

    pub fn colour(self, [day, dusk, night]: Shade) -> Colour {
        if self.0 < 1.0 { day.mix(dusk, self.0) } else { dusk.mix(night, self.0 - 1.0) }
    }

    pub fn ink(self, (black, white): Duotone) -> Ink {
        Ink::duotone(self.colour(black), self.colour(white))
    }

    /// How brightly lanterns and stars shine, from 0 to 1.
    pub fn darkness(self) -> f32 {
        progress(self.0, 0.45, 1.6)
    }
}
