//! `perfect` and `human` look ahead in a copy of the course, so they need no route and can try anyone's level.

mod moves;
mod search;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_distr::StandardNormal;

use self::moves::{LEAD, Move};
use self::search::SearchGoal;
use super::game::BoneAlley;
use super::input::Command;
use crate::engine::rules::bot::{Idle, Masher};
use crate::engine::rules::{Bot, Skill};
use crate::engine::sim::{Metres, Seed, Stream, Tick, Ticks};

#[cfg(test)]
pub(super) use self::moves::{has_a_hold, share_a_hold};

/// How far `human` plans, and the standard deviation of its timing in ticks (50 ms).
const SIGHT: Metres = Metres(6.0);
const TIMING_ERROR: f32 = 6.0;

pub fn bot(skill: Skill, seed: Seed) -> Box<dyn Bot<BoneAlley>> {
    let rng = seed.stream("bot");
    match skill {
        Skill::Perfect => runner(Thumbs::Two, None),
        Skill::Human => runner(Thumbs::Two, Some(rng)),
        Skill::Novice => runner(Thumbs::One, Some(rng)),
        Skill::Masher => Box::new(Masher::new(rng, |rng| {
            use Command::{Jump, Left, Release, Right, Slide};
            *[Right, Right, Left, Jump, Release, Slide].choose(rng).unwrap_or(&Right)
        })),
        Skill::Idle => Box::new(Idle),
    }
}

#[cfg(test)]
pub fn perfect_with_one_thumb() -> Box<dyn Bot<BoneAlley>> {
    runner(Thumbs::One, None)
}

fn runner(thumbs: Thumbs, human_rng: Option<Stream>) -> Box<dyn Bot<BoneAlley>> {
    Box::new(RunnerBot { thumbs, human_rng, plan: Vec::new(), doing: None, is_stuck: false })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Thumbs {
    One,
    Two,
}

struct RunnerBot {
    thumbs: Thumbs,
    /// Only `human` and `novice` have this. It mistimes its presses, plans only as far as `SIGHT` and ignores the letters.
    human_rng: Option<Stream>,
    /// The moves that are still to make, with the next one last.
    plan: Vec<Move>,
    /// The move in progress, when it began, and how long after that its button is pressed.
    doing: Option<(Move, Tick, Ticks)>,
    /// Whether the last search found no way forward. A second search would find none either.
    is_stuck: bool,
}

impl Bot<BoneAlley> for RunnerBot {
    fn command(&mut self, game: &BoneAlley) -> Option<Command> {
        let course = game.course();
        if course.death.is_some() {
            (self.doing, self.is_stuck) = (None, false);
            self.plan.clear();
            return None;
        }
        if self.thumbs == Thumbs::One && !course.input.auto_run.is_on() {
            return Some(Command::Touch);
        }
        self.doing.take_if(|&mut (doing, since, lead)| doing.is_done(course.now.since(since), lead, course));
        if self.doing.is_none() {
            self.doing = self.choose(game).map(|(next, lead)| (next, course.now, lead));
        }
        // With no way forward the bot runs on, because being caught at least restarts it at a checkpoint.
        let Some((doing, since, lead)) = self.doing else {
            // A held jump would keep it hanging under a kite for ever.
            if course.courier.is_flying() && course.input.holds_jump {
                return Some(Command::Release);
            }
            return course.input.push.is_none().then_some(if self.thumbs == Thumbs::One {
                Command::Touch
            } else {
                Command::Right
            });
        };
        doing.command(course.now.since(since), lead, course)
    }
}

impl RunnerBot {
    fn choose(&mut self, game: &BoneAlley) -> Option<(Move, Ticks)> {
        if self.plan.is_empty() && !self.is_stuck {
            self.plan = self.look_ahead(game).unwrap_or_default();
            self.is_stuck = self.plan.is_empty();
        }
        let next = self.plan.pop()?;
        let Some(human_rng) = &mut self.human_rng else { return Some((next, LEAD)) };
        // A mistimed press spoils the rest of the plan.
        if next.has_a_press() || game.course().courier.is_flying() {
            self.plan.clear();
        }
        let error: f32 = human_rng.sample(StandardNormal);
        Some((next, Ticks((LEAD.0 as f32 + TIMING_ERROR * error).round() as u32)))
    }

    fn look_ahead(&self, game: &BoneAlley) -> Option<Vec<Move>> {
        let (town, course) = (game.town(), game.course());
        let checkpoint = town.checkpoints.get(course.checkpoint + 1).unwrap_or(&town.goal).x;
        let x = if self.human_rng.is_some() { course.courier.place().x + SIGHT } else { checkpoint };
        let find = |needs_letters, is_careful| search::find(game, SearchGoal { x, needs_letters, is_careful });
        let plan = self.human_rng.is_none().then(|| find(true, true)).flatten().or_else(|| find(false, true));
        // With one thumb, on a rope or under a kite there is no stopping, so a risky way on is better than none.
        let cannot_stop = self.thumbs == Thumbs::One || course.courier.ride.is_some();
        plan.or_else(|| cannot_stop.then(|| find(false, false)).flatten())
    }
}
