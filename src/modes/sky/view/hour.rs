//! The light and the weather over the coast.

use glam::FloatExt;

use crate::engine::graphics::colour::Colour;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::progress;
use crate::engine::render::Ink;

include_data!("sky/sets/hours");

impl Hour {
    /// The hour of a round of Invasion, which may lie between two whole numbers.
    pub fn of_round(round: f32) -> Self {
        let next = ROUNDS.iter().position(|&(from, _)| round < from).unwrap_or(ROUNDS.len() - 1).max(1);
        let [(from, earlier), (to, later)] = [ROUNDS[next - 1], ROUNDS[next]];
        earlier.mix(later, progress(round, from, to))
    }

    /// The ink of the land and the waves, which are drawn as they look by night.
    pub fn ink(&self) -> Ink {
        Ink::duotone(self.shadow, self.light)
    }

    pub fn sky_bands(&self) -> [(f32, Colour); 5] {
        std::array::from_fn(|band| (SKY_HEIGHTS[band], self.sky[band]))
    }

    pub fn sea_bands(&self) -> [(f32, Colour); 4] {
        std::array::from_fn(|band| (SEA_HEIGHTS[band], self.sea[band]))
    }

    fn mix(self, other: Self, share: f32) -> Self {
        Self {
            sky: std::array::from_fn(|band| self.sky[band].mix(other.sky[band], share)),
            sea: std::array::from_fn(|band| self.sea[band].mix(other.sea[band], share)),
            shadow: self.shadow.mix(other.shadow, share),
            light: self.light.mix(other.light, share),
            mist: self.mist.mix(other.mist, share),
            stars: self.stars.lerp(other.stars, share),
            moon: self.moon.lerp(other.moon, share),
            sun: self.sun.lerp(other.sun, share),
            storm: self.storm.lerp(other.storm, share),
        }
    }
}
