//! A game that has been played through from its commands, so that it can be raced or pictured.

use std::rc::Rc;

use super::save::Replay;
use super::score::{Score, Unit};
use crate::engine::sim::{TICKS_PER_SECOND, Tick, Ticks};

pub struct Rival {
    /// Its result is the one that was worked out.
    pub replay: Rc<Replay>,
    pub score: Score,
    /// Each change of its points, in order.
    pub points: Vec<(Tick, u32)>,
}

impl Rival {
    /// What a player is up against at this time: the points so far, or the time to beat.
    pub fn score_at(&self, seconds: f64) -> Score {
        let value = self.points_at(Tick::nearest(seconds));
        if self.score.unit == Unit::Milliseconds { self.score } else { Score { value, ..self.score } }
    }

    /// When it gained most at once, which is its best-timed blow, or its middle if it gained nothing. Of equal gains,
    /// that of the busiest second wins. A bonus for finishing is left out.
    pub fn best_moment(&self) -> f64 {
        let end = Tick::nearest(self.replay.result.t);
        let gain = |&&(tick, points): &&(Tick, u32)| {
            [1, TICKS_PER_SECOND].map(|span| points.saturating_sub(self.points_at(tick - Ticks(span))))
        };
        let in_play = self.points.iter().filter(|&&(tick, _)| tick < end);
        in_play.max_by_key(gain).map_or(end.seconds() / 2.0, |(tick, _)| tick.seconds())
    }

    fn points_at(&self, tick: Tick) -> u32 {
        self.points[..self.points.partition_point(|change| change.0 <= tick)].last().map_or(0, |change| change.1)
    }
}
