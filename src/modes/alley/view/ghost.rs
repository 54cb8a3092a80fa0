//! The player's best run of this level, or a friend's, which is shown as a ghost to race against.

use super::runner::{Activity, Runner, Snapshot};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::progress;
use crate::engine::sim::{TICKS_PER_SECOND, Ticks};
use crate::modes::alley::rules::BoneAlley;
use crate::world::characters::ghost_ink;

pub struct Ghost {
    /// There is one snapshot for each tick of the ghost's clock, from zero.
    snapshots: Vec<Snapshot>,
    /// The ghost's time at the start and at each checkpoint.
    splits: Vec<Ticks>,
    pub runner: Runner,
}

impl Ghost {
    pub fn new(rival: &BoneAlley) -> Self {
        Self { snapshots: Vec::new(), splits: Vec::new(), runner: Runner::new(Snapshot::of(rival, 0.0)) }
    }

    /// Records one more tick of the ghost's run.
    pub fn record(&mut self, rival: &BoneAlley) {
        self.snapshots.resize(rival.clock().0 as usize + 1, Snapshot::of(rival, 0.0));
        self.splits.resize(rival.course().checkpoint + 1, rival.clock());
    }

    /// `clock` is the player's race time, in seconds.
    pub fn advance(&mut self, clock: f32, time: f64, seconds: f32) {
        let along = clock.max(0.0) * TICKS_PER_SECOND as f32;
        let snapshot = match self.snapshots.get(along as usize..along as usize + 2) {
            Some([from, to]) if from.activity != Activity::Caught => {
                Snapshot { point: from.point.lerp(to.point, along.fract()), ..*from }
            }
            Some([from, _]) => *from,
            _ => Snapshot {
                speed: 0.0,
                activity: Activity::Delivering,
                ..*self.snapshots.last().unwrap_or(&self.runner.snapshot)
            },
        };
        self.runner.follow(snapshot, time, seconds);
    }

    /// How many seconds the player is behind the ghost, at the checkpoint that he has just reached.
    pub fn delay(&self, game: &BoneAlley) -> Option<f64> {
        self.splits.get(game.course().checkpoint).map(|split| game.clock().seconds() - split.seconds())
    }

    /// The ghost fades when it overlaps the courier, so that he stays easy to see.
    pub fn draw(&self, canvas: &mut Canvas, courier: &Snapshot, time: f64) {
        let (puppet, placement) = self.runner.puppet(time);
        let opacity = 0.12 + 0.5 * progress(courier.point.distance(self.runner.snapshot.point), 10.0, 90.0);
        puppet.draw_inked(canvas, placement, ghost_ink(opacity));
    }
}
