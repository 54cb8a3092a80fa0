//! What a friend's ghost does and when, for a view that draws it from its commands alone.

use serde::de::DeserializeOwned;

use super::rival::Rival;
use super::save::Recorded;
use crate::engine::graphics::motion::{age, progress};

const FADE_SECONDS: f32 = 0.8;

pub struct GhostMoves<C> {
    /// Each command, with the time at which its finger landed.
    moves: Vec<(f64, C)>,
    ends_at: f64,
}

/// The last thing that a ghost did.
#[derive(Clone, Copy)]
pub struct Move<C> {
    /// How many came before it.
    pub index: usize,
    pub age: f32,
    pub command: C,
}

impl<C: Copy + DeserializeOwned> GhostMoves<C> {
    /// `is_shown` picks the commands that the ghost acts out.
    pub fn of(rival: &Rival, is_shown: fn(C) -> bool) -> Self {
        let commands = rival.replay.commands().expect("a rival has been played through").into_iter();
        let landed = commands.map(|Recorded(tick, age, command)| ((tick - age).seconds(), command));
        let mut moves = Vec::from_iter(landed.filter(|&(_, command)| is_shown(command)));
        moves.sort_by(|a, b| a.0.total_cmp(&b.0));
        Self { moves, ends_at: rival.replay.result.t }
    }

    pub fn latest(&self, time: f64) -> Option<Move<C>> {
        let index = self.moves.partition_point(|&(landed, _)| landed <= time).checked_sub(1)?;
        Some(Move { index, age: age(time, self.moves[index].0), command: self.moves[index].1 })
    }

    /// This falls from 1 to 0 once the friend's game has ended, or the player's.
    pub fn presence(&self, time: f64, since_the_players_end: f32) -> f32 {
        progress(age(time, self.ends_at).max(since_the_players_end), FADE_SECONDS, 0.0)
    }
}
