//! Makes one game of a mode whose rule sets come in two kinds, which share their tuning and their commands.

use serde::Serialize;

use super::{Bot, Event, Issued, Outcome, Rules, SetupError, Tally};
use crate::engine::sim::{Digest, Seconds, Seed, Tick};

/// The rules of some rule sets, which differ from those of the rest of its mode.
pub trait Special<Usual: Rules>: Rules<Tuning = Usual::Tuning, Command = Usual::Command> {
    const RULE_SETS: &'static [&'static str];
}

/// Each kind of game has a buffer for its own events.
pub enum Either<U: Rules, S: Rules> {
    Usual(Box<U>, Vec<U::Event>),
    Special(Box<S>, Vec<S::Event>),
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum EitherEvent<U, S> {
    Usual(U),
    Special(S),
}

/// A bot is made before its game, so it brings a way of playing each kind.
pub struct EitherBot<U, S>(pub Box<dyn Bot<U>>, pub Box<dyn Bot<S>>);

/// Evaluates one expression for whichever of the two kinds is held.
macro_rules! either {
    ($value:expr, $inner:pat => $result:expr) => {
        match $value {
            Self::Usual($inner, ..) => $result,
            Self::Special($inner, ..) => $result,
        }
    };
}
pub(crate) use either;

impl<U: Rules, S: Special<U>> Rules for Either<U, S> {
    const NAME: &'static str = U::NAME;
    const VERSION: u32 = U::VERSION;
    const TUNING: &'static str = U::TUNING;

    type Tuning = U::Tuning;
    type Command = U::Command;
    type Event = EitherEvent<U::Event, S::Event>;

    fn new(tuning: U::Tuning, rule_set: &str, seed: Seed) -> Result<Self, SetupError> {
        Ok(if S::RULE_SETS.contains(&rule_set) {
            Self::Special(S::new(tuning, rule_set, seed)?.into(), Vec::with_capacity(64))
        } else {
            Self::Usual(U::new(tuning, rule_set, seed)?.into(), Vec::with_capacity(64))
        })
    }

    fn step(&mut self, commands: &[Issued<U::Command>], events: &mut Vec<Self::Event>) {
        match self {
            Self::Usual(game, own) => {
                game.step(commands, own);
                events.extend(own.drain(..).map(EitherEvent::Usual));
            }
            Self::Special(game, own) => {
                game.step(commands, own);
                events.extend(own.drain(..).map(EitherEvent::Special));
            }
        }
    }

    fn allow_for_delay(&mut self, delay: Seconds) {
        either!(self, game => game.allow_for_delay(delay));
    }

    fn now(&self) -> Tick {
        either!(self, game => game.now())
    }

    fn outcome(&self) -> Option<Outcome> {
        either!(self, game => game.outcome())
    }

    fn stop(&mut self) {
        either!(self, game => game.stop());
    }

    fn points(&self) -> u32 {
        either!(self, game => game.points())
    }

    fn tally(&self) -> Tally {
        either!(self, game => game.tally())
    }
}

impl<U: Event, S: Event> Event for EitherEvent<U, S> {
    fn is_gameplay(&self) -> bool {
        either!(self, event => event.is_gameplay())
    }

    fn is_milestone(&self) -> bool {
        either!(self, event => event.is_milestone())
    }

    fn digest(&self, digest: &mut Digest) {
        either!(self, event => event.digest(digest));
    }
}

impl<U: Rules, S: Special<U>> Bot<Either<U, S>> for EitherBot<U, S> {
    fn command(&mut self, game: &Either<U, S>) -> Option<U::Command> {
        match game {
            Either::Usual(game, _) => self.0.command(game),
            Either::Special(game, _) => self.1.command(game),
        }
    }
}
