//! A game that one player sends to another: from a replay to a code, and from a code to a stage and its rival.

use std::rc::Rc;

use serde_json::Value;
use serde_json::value::RawValue;

use super::code::{Performance, Stage};
use super::commands::Commands;
use crate::engine::rules::{Outcome, Rank, Tally};
use crate::engine::sim::Tick;
use crate::shell::any_mode::AnyMode;
use crate::shell::launch::{Launch, SeedChoice};
use crate::shell::playthrough::Playthrough;
use crate::shell::rival::Rival;
use crate::shell::save::{GameResult, GameSpeed, Replay, ReplayError};
use crate::shell::setup::AnySetup;

pub struct Challenge {
    /// Starts the same stage or seed.
    pub launch: Launch,
    pub setup: Rc<dyn AnySetup>,
    pub run: Run,
}

/// The friend's own game.
pub enum Run {
    /// It is being played through, to find its score.
    Pending(Box<dyn Playthrough>),
    Known(Rc<Rival>),
    /// It was too long for the code.
    LeftOut,
    /// It would play out differently here.
    OfOtherRules,
}

/// What a code holds of a replay.
pub fn pack(modes: &'static [AnyMode], replay: &Replay) -> Result<(Stage, Performance), ReplayError> {
    let mode = AnyMode::named(modes, &replay.mode)?;
    let board = mode.info.board_of(replay)?;
    if board.in_play() != board {
        return Err(ReplayError::Retired);
    }
    let setup = (mode.abridge)(replay)?;
    let built_in = (mode.expand)(&setup, board, replay.seed).map(|setup| setup.figures(mode.tuning));
    let figures = built_in.as_deref().filter(|built_in| are_equal(built_in, &replay.tuning)).unwrap_or(&replay.tuning);
    let stage = Stage {
        mode: replay.mode.clone(),
        rules: replay.rules.clone(),
        seed: replay.seed,
        setup,
        figures: hash(replay.rules_version, figures),
    };
    let (end, speed, delays) = (Tick::nearest(replay.result.t), replay.speed.percentage(), replay.delays.clone());
    Ok((stage, Performance { end, speed, delays, commands: Commands::of(replay)? }))
}

impl Challenge {
    pub fn open(
        modes: &'static [AnyMode],
        stage: Stage,
        performance: Option<Performance>,
    ) -> Result<Self, ReplayError> {
        let mode = AnyMode::named(modes, &stage.mode)?;
        let board = mode.info.open_boards().find(|board| board.rule_set().name == stage.rules);
        let board = board.ok_or_else(|| ReplayError::RuleSet(mode.info.name(), stage.rules.clone()))?;
        let setup = (mode.expand)(&stage.setup, board, stage.seed).ok_or(ReplayError::Stage)?;
        let (tuning, rules_version) = (setup.figures(mode.tuning), mode.info.rules.version);
        let mut replay = Replay {
            version: Replay::VERSION,
            mode: stage.mode,
            rules_version,
            rules: stage.rules,
            seed: stage.seed,
            commands: RawValue::from_string("[]".into()).expect("that is JSON"),
            result: unplayed(Tick(0)),
            speed: GameSpeed::FULL,
            delays: Vec::new(),
            id: None,
            saved: 0,
            tuning,
        };
        let run = match performance {
            _ if stage.figures != hash(rules_version, &replay.tuning) => Some(Run::OfOtherRules),
            None => Some(Run::LeftOut),
            Some(Performance { end, speed, delays, commands }) => {
                replay.commands = commands.unpack().ok_or(ReplayError::Order("commands"))?;
                (replay.result, replay.speed, replay.delays) = (unplayed(end), f64::from(speed).into(), delays);
                None
            }
        };
        // Starting a playthrough also checks the stage of a code that has no run.
        let playthrough = (mode.play_through)(replay.checked()?)?;
        let launch = Launch {
            setup: Some(setup.clone()),
            seed: SeedChoice::Default(stage.seed),
            is_from_a_friend: true,
            ..Launch::new(board)
        };
        Ok(Self { launch, setup, run: run.unwrap_or(Run::Pending(playthrough)) })
    }

    /// Plays the friend's commands for as long as `has_time` allows.
    pub fn work_out(&mut self, has_time: &dyn Fn() -> bool) {
        let is_over = if let Run::Pending(playthrough) = &mut self.run { playthrough.play(has_time) } else { false };
        if is_over && let Run::Pending(playthrough) = std::mem::replace(&mut self.run, Run::LeftOut) {
            let rival = Rc::new(playthrough.finish());
            (self.launch.rival, self.run) = (Some(rival.clone()), Run::Known(rival));
        }
    }

    /// The stage, beside the friend's ghost if there is one. Some games can only be watched.
    pub fn to_play(&self) -> Option<Launch> {
        (self.setup.can_be_raced() && !matches!(self.run, Run::Pending(_))).then(|| self.launch.clone())
    }

    pub fn to_watch(&self) -> Option<Launch> {
        let watching = Launch::watching(self.launch.board, self.launch.rival.as_ref()?.replay.clone());
        Some(Launch { is_from_a_friend: true, ..watching })
    }
}

/// A result of which only the length is known.
fn unplayed(end: Tick) -> GameResult {
    GameResult {
        t: end.seconds(),
        outcome: Outcome::Stopped,
        hash: String::new(),
        tally: Tally::new(0, Rank::Fail, []),
    }
}

fn hash(rules_version: u32, figures: &RawValue) -> [u8; 4] {
    crc32fast::hash(&[&rules_version.to_le_bytes(), figures.get().as_bytes()].concat()).to_le_bytes()
}

/// Another program may have laid a replay out, sorted its keys or written 1.0 as 1.
fn are_equal(built_in: &RawValue, other: &RawValue) -> bool {
    fn alike(a: &Value, b: &Value) -> bool {
        match (a, b) {
            (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
            (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| alike(a, b)),
            (Value::Object(a), Value::Object(b)) => a.keys().eq(b.keys()) && a.iter().all(|(key, a)| alike(a, &b[key])),
            _ => a == b,
        }
    }
    // A tree takes far more memory than its text, so one with more values than the built-in has is never made.
    let values = |json: &RawValue| json.get().matches([',', '[', '{']).count();
    let tree = |json: &RawValue| serde_json::from_str(json.get()).unwrap_or_default();
    values(built_in) == values(other) && alike(&tree(built_in), &tree(other))
}
