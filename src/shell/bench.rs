//! The games that a mode gives `onikiri bench` to measure.

use std::ops::Range;

use serde_json::value::{RawValue, to_raw_value};

use super::launch::{Launch, Player, SeedChoice};
use super::mode_info::Board;
use super::save::{Recorded, Replay};
use super::simulation::Simulation;
use crate::engine::rules::{NewBot, Rules, Skill};
use crate::engine::sim::{Seed, Tick, Ticks};

/// By now `perfect` has got past a game's gentle start.
const WARM_UP_SECONDS: f64 = 20.0;
/// A game with no end of its own is stopped here.
const LONGEST_SECONDS: f64 = 180.0;
const SEED: Seed = Seed(1);

pub struct Bench {
    /// The scene that takes the most CPU. It may be far heavier than any real game.
    pub stress: BenchScene,
    /// The same scene with ten times the crowd.
    pub tenfold: Option<BenchScene>,
    /// The real level with the most overdraw, if the stress scene is not one.
    pub heaviest_level: Option<BenchScene>,
    /// The heaviest scenes of the main rule set, if that is not the stress scene's. They get a row of their own, which
    /// has the worst of each figure.
    pub main: Vec<BenchScene>,
    /// The scenes to measure on an upright screen, which get one row too.
    pub upright: Vec<BenchScene>,
    /// The built-in game that takes longest to continue, if the mode's games can be left to wait.
    pub longest_wait: Option<BenchScene>,
}

#[derive(Clone)]
pub struct BenchScene {
    pub launch: Launch,
    /// Measuring starts after this many seconds.
    pub warm_up: f64,
}

impl Bench {
    pub fn of(stress: BenchScene) -> Self {
        Self { stress, tenfold: None, heaviest_level: None, main: Vec::new(), upright: Vec::new(), longest_wait: None }
    }
}

impl BenchScene {
    /// A `perfect` bot's game, from its start to its own end.
    pub fn whole_game(launch: Launch) -> Self {
        Self {
            launch: Launch { player: Player::Bot(Skill::Perfect), seed: SeedChoice::Chosen(SEED), ..launch },
            warm_up: 0.0,
        }
    }

    /// The same, for a game that starts gently and may have no end.
    pub fn played_by_a_bot(launch: Launch) -> Self {
        let limit = Some(Tick::nearest(LONGEST_SECONDS));
        Self { warm_up: WARM_UP_SECONDS, ..Self::whole_game(Launch { limit, ..launch }) }
    }

    /// A bot's game with this tuning. It is played beforehand, so that the bot's thinking is not measured.
    pub fn recorded<R: Rules>(board: Board, tuning: Box<RawValue>, bot: NewBot<R>, measured: Range<f64>) -> Self {
        let mut simulation = Simulation::<R>::new(tuning, board.rule_set().name, SEED).expect("tests play this scene");
        simulation.is_recording = true;
        let mut bot = bot(Skill::Perfect, SEED);
        while simulation.result().is_none() && simulation.game().now() < Tick::nearest(measured.end) {
            simulation.give_next(bot.command(simulation.game()));
            simulation.step();
        }
        Self::watching(board, simulation.replay(), measured)
    }

    /// A scene that no ordinary game reaches, played as a replay of these commands.
    pub fn scripted<R: Rules>(
        board: Board,
        tuning: Box<RawValue>,
        commands: impl Iterator<Item = (Tick, R::Command)>,
        measured: Range<f64>,
    ) -> Self {
        let simulation = Simulation::<R>::new(tuning, board.rule_set().name, SEED).expect("tests play this scene");
        let commands: Vec<_> = commands.map(|(tick, command)| Recorded(tick, Ticks(0), command)).collect();
        let commands = to_raw_value(&commands).expect("commands have only string keys");
        Self::watching(board, Replay { commands, ..simulation.replay() }, measured)
    }

    fn watching(board: Board, mut replay: Replay, measured: Range<f64>) -> Self {
        replay.result.t = measured.end;
        Self { launch: Launch::watching(board, replay.into()), warm_up: measured.start }
    }
}
