//! The player's best run of this level, to race.

use super::runner::{Doing, Glimpse, Runner};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{INDIGO, TEAL, WASHI};
use crate::engine::graphics::motion::progress;
use crate::engine::render::Ink;
use crate::engine::sim::{TICKS_PER_SECOND, Ticks};
use crate::modes::alley::rules::BoneAlley;

pub struct Ghost {
    /// One for each tick of its clock, from zero.
    glimpses: Vec<Glimpse>,
    /// Its clock at the start and at each checkpoint.
    splits: Vec<Ticks>,
    pub runner: Runner,
}

impl Ghost {
    pub fn new(rival: &BoneAlley) -> Self {
        Self { glimpses: Vec::new(), splits: Vec::new(), runner: Runner::new(Glimpse::of(rival, 0.0)) }
    }

    /// Takes in one more tick of the run.
    pub fn study(&mut self, rival: &BoneAlley) {
        self.glimpses.resize(rival.clock().0 as usize + 1, Glimpse::of(rival, 0.0));
        self.splits.resize(rival.course().checkpoint + 1, rival.clock());
    }

    /// `clock` is the player's, in seconds.
    pub fn advance(&mut self, clock: f32, time: f64, seconds: f32) {
        let along = clock.max(0.0) * TICKS_PER_SECOND as f32;
        let glimpse = match self.glimpses.get(along as usize..along as usize + 2) {
            Some([from, to]) if from.doing != Doing::Caught => {
                Glimpse { point: from.point.lerp(to.point, along.fract()), ..*from }
            }
            Some([from, _]) => *from,
            _ => Glimpse {
                speed: 0.0,
                doing: Doing::Delivering,
                ..*self.glimpses.last().unwrap_or(&self.runner.glimpse)
            },
        };
        self.runner.follow(glimpse, time, seconds);
    }

    /// How many seconds behind it he is, at the checkpoint that he has just reached.
    pub fn delay(&self, game: &BoneAlley) -> Option<f64> {
        self.splits.get(game.course().checkpoint).map(|split| game.clock().seconds() - split.seconds())
    }

    /// It fades where it would blur `him`.
    pub fn draw(&self, canvas: &mut Canvas, him: &Glimpse, time: f64) {
        let (puppet, placement) = self.runner.puppet(time);
        let opacity = 0.12 + 0.5 * progress(him.point.distance(self.runner.glimpse.point), 10.0, 90.0);
        puppet.draw_inked(canvas, placement, Ink::duotone(INDIGO.mix(TEAL, 0.45), TEAL.mix(WASHI, 0.6)).fade(opacity));
    }
}
