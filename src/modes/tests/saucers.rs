//! Finds saucers only by where they are drawn, for the modes that have them.

use glam::{Affine2, Vec2, uvec2, vec2};

use super::Person;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::viewport::Display;
use crate::engine::sim::Seed;
use crate::shell::launch::{Launch, SeedChoice};
use crate::shell::mode_info::Board;
use crate::shell::save::Location;

pub const SAUCERS: [Part; 3] = [Part::SAUCER_BLUE, Part::SAUCER_YELLOW, Part::SAUCER_RED];
/// A saucer's middle and the edges of its picture, in art units.
pub const SPOTS: [Vec2; 5] = [Vec2::ZERO, vec2(-100.0, 0.0), vec2(100.0, 0.0), vec2(0.0, -70.0), vec2(0.0, 60.0)];

/// 4:3, 16:9 and 21:9 on a phone's scale, and wider still on a monitor's, where a dp of margin is least.
pub fn displays() -> [Display; 4] {
    [(1024, 768, 2.0), (1920, 1080, 3.0), (2520, 1080, 2.625), (2080, 800, 1.5)]
        .map(|(width, height, density)| Display { size: uvec2(width, height), density, insets: [0.0; 4] })
}

impl Person {
    pub fn playing_on(board: Board, display: Display, frames_per_second: u32) -> Self {
        let mut person = Self::at_frame_rate(display, Location::Nowhere, frames_per_second);
        person
            .app()
            .start(Launch { transcribe: true, seed: SeedChoice::Chosen(Seed(1)), ..Launch::new(board) })
            .unwrap();
        person
    }

    /// Those that are well onto the screen.
    pub fn saucers(&self) -> Vec<Affine2> {
        let width = self.context().viewport.display.size.x as f32;
        let is_well_on = |saucer: &Affine2| (0.15..0.85).contains(&(saucer.translation.x / width));
        self.finds(&SAUCERS).into_iter().filter(is_well_on).collect()
    }

    pub fn wait_for_saucers(&mut self, count: usize) -> Vec<Affine2> {
        while self.saucers().len() < count {
            assert_eq!(self.app().result(), None);
            self.headless.frame();
        }
        self.saucers()
    }
}
