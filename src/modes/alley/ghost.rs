//! The replay of a level's quickest run, which the player races against.

use super::rules::{BoneAlley, Finish};
use crate::engine::graphics::strings::Text;
use crate::engine::rules::{Rules, Tally};
use crate::engine::sim::Tick;
use crate::shell::context::Context;
use crate::shell::mode_info::Board;
use crate::shell::save::{Best, Replay};
use crate::shell::simulation::Simulation;

/// A ghost is played through before its race, so a ghost longer than this would delay the start.
const LONGEST_SECONDS: f64 = 3600.0;

pub fn of_level(level: u32) -> Best {
    let merit = |tally: &Tally| tally.counts.get(Finish::MILLISECONDS).map_or(i64::MIN, |&time| -i64::from(time));
    Best { stem: format!("{}-{level}", BoneAlley::NAME), kind: "ghost", merit }
}

/// Chooses the ghost to race on a level, and tells the player if a ghost's file cannot be used.
pub fn to_race(board: Board, level: u32, context: &mut Context) -> Option<Replay> {
    let best = of_level(level);
    let files: Vec<_> = context.store.folder().best(&best).collect();
    let is_raceable = |ghost: &Replay| ghost.result.t <= LONGEST_SECONDS && (board.mode.rules.can_play)(ghost);
    let (file_count, ghosts) = (files.len(), Vec::from_iter(files.into_iter().flatten().filter(is_raceable)));
    if ghosts.len() < file_count {
        context.notify(Text::NOTICE_NO_GHOST);
    }
    // A slowed ghost is an unfair rival for a player at full speed, so it is chosen only if there is no other.
    let is_full_speed = context.input_settings().speed.is_full();
    ghosts.into_iter().max_by_key(|ghost| (is_full_speed && ghost.speed.is_full(), best.merit_of(ghost)))
}

/// Calls `see` before each tick of a ghost's run.
pub fn play_through(ghost: &Replay, mut see: impl FnMut(&BoneAlley)) {
    let mut run = Simulation::<BoneAlley>::of_replay(ghost).expect("a ghost is raced only if it can be played");
    while run.result().is_none() && run.game().now() < Tick::nearest(ghost.result.t) {
        see(run.game());
        run.step();
    }
}
