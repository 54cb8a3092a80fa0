//! Bots see the marks on the ground, as a player does, and give a player's commands.

mod defence;
mod offence;
mod plan;

use glam::vec2;
use rand::RngExt;

use self::defence::Perception;
use super::boons::ON_OFFER;
use super::command::{Command, Press, Tilt};
use super::game::{OniKeep, Phase};
use crate::engine::rules::bot::{Idle, Masher};
use crate::engine::rules::{Bot, Rules, Skill};
use crate::engine::sim::{Seed, Stream, Tick, Ticks};
use plan::Plan;

/// The least time between two presses.
const PRESS_INTERVAL: Ticks = Ticks(6);

struct FighterBot {
    perception: Perception,
    /// How often the bot chooses its target again.
    think_every: Ticks,
    thought_at: Tick,
    pressed_at: Tick,
    plan: Plan,
    tilt: Tilt,
    is_guarding: bool,
    /// A bot takes any boon, so that its results do not rest on knowing the best.
    boon_rng: Stream,
}

pub fn bot(skill: Skill, seed: Seed) -> Box<dyn Bot<OniKeep>> {
    let rng = seed.stream("bot");
    let (perception, think_every) = match skill {
        Skill::Idle => return Box::new(Idle),
        Skill::Masher => return Box::new(Masher::new(rng, mash)),
        Skill::Perfect => (Perception::perfect(rng), Ticks(12)),
        Skill::Human | Skill::Novice => (Perception::human(rng), Ticks(42)),
    };
    let (plan, tilt) = (Plan::default(), Tilt::default());
    Box::new(FighterBot {
        perception,
        think_every,
        thought_at: Tick(0),
        pressed_at: Tick(0),
        plan,
        tilt,
        is_guarding: false,
        boon_rng: seed.stream("bot's boons"),
    })
}

fn mash(rng: &mut Stream) -> Command {
    match rng.random_range(0..16) {
        0..3 => Command::Steer(Tilt::of(vec2(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0)))),
        3 => Command::Press(Press::Dodge),
        4 => Command::Press(Press::FirstSkill),
        5 => Command::Press(Press::SecondSkill),
        6 => Command::Choose(rng.random_range(0..3)),
        _ => Command::Press(Press::Attack),
    }
}

impl Bot<OniKeep> for FighterBot {
    fn command(&mut self, game: &OniKeep) -> Option<Command> {
        let now = game.now();
        if let Phase::Choosing(_) = game.phase() {
            let has_read = now.since(game.phase_began()) > Ticks(240);
            return has_read.then(|| Command::Choose(self.boon_rng.random_range(0..ON_OFFER as u8)));
        }
        if std::mem::take(&mut self.is_guarding) {
            return Some(Command::LowerGuard);
        }
        if let Some(plan) = self.perception.defend(game) {
            self.plan = plan;
        } else if now >= self.thought_at + self.think_every {
            (self.plan, self.thought_at) = (offence::plan(game, &self.perception), now);
        }
        let tilt = Tilt::of(self.plan.push);
        if std::mem::replace(&mut self.tilt, tilt) != tilt {
            return Some(Command::Steer(tilt));
        }
        let action = self.plan.action.take_if(|_| now >= self.pressed_at + PRESS_INTERVAL)?;
        (self.pressed_at, self.is_guarding) = (now, action == Command::Press(Press::Guard));
        Some(action)
    }
}
