//! Works out how a game went by playing its commands, a slice at a time.

use super::mode::Mode;
use super::rival::Rival;
use super::save::{Replay, ReplayError};
use super::simulation::Simulation;
use crate::engine::rules::{Event, Rules};
use crate::engine::sim::Tick;

pub trait Playthrough {
    /// Plays on for as long as `has_time` allows, and returns whether the game is over.
    fn play(&mut self, has_time: &dyn Fn() -> bool) -> bool;
    /// Plays whatever is left.
    fn finish(self: Box<Self>) -> Rival;
}

struct ModePlaythrough<M: Mode> {
    simulation: Simulation<M::Rules>,
    replay: Replay,
    points: Vec<(Tick, u32)>,
}

/// Of the replay's result, only its length is used.
pub fn start<M: Mode>(replay: Replay) -> Result<Box<dyn Playthrough>, ReplayError> {
    Ok(Box::new(ModePlaythrough::<M> { simulation: Simulation::of_replay(&replay)?, replay, points: Vec::new() }))
}

impl<M: Mode> Playthrough for ModePlaythrough<M> {
    fn play(&mut self, has_time: &dyn Fn() -> bool) -> bool {
        let (simulation, end) = (&mut self.simulation, Tick::nearest(self.replay.result.t));
        while simulation.result().is_none() && simulation.game().now() < end {
            simulation.step();
            if simulation.events().iter().any(Event::is_gameplay) {
                let points = simulation.game().points();
                if points != self.points.last().map_or(0, |change| change.1) {
                    self.points.push((simulation.game().now(), points));
                }
            }
            if simulation.is_out_of_time(has_time) {
                return false;
            }
        }
        simulation.stop();
        true
    }

    fn finish(mut self: Box<Self>) -> Rival {
        self.play(&|| true);
        let Self { simulation, replay, points } = *self;
        Rival {
            replay: Replay { result: simulation.result_so_far(), ..replay }.into(),
            score: M::report(simulation.game(), &Default::default()).to_score(),
            points,
        }
    }
}
