use std::ops::Range;

use serde_json::Value;
use serde_json::value::to_raw_value;

use super::launch::{Launch, Player};
use super::registry::Board;
use super::save::{GameResult, GameSpeed, Recorded, Replay};
use crate::engine::rules::{Issued, NewBot, Outcome, Rank, Rules, Skill, Tally};
use crate::engine::sim::{Seed, Tick, Ticks};

/// A game for `onikiri bench`.
pub struct Stress {
    pub launch: Launch,
    /// The seconds that it takes to become heavy.
    pub warm_up: f64,
}

impl Stress {
    pub const SEED: Seed = Seed(1);

    /// `perfect`'s game with these figures. It is played first, so that the bot's thinking is not measured.
    pub fn played<R: Rules>(board: Board, bot: NewBot<R>, tuning: Value, measured: Range<f64>) -> Self {
        let typed = serde_json::from_str(&tuning.to_string()).expect("tests play this scene");
        let mut game = R::new(typed, board.card().rule_set, Self::SEED).expect("tests play this scene");
        let mut bot = bot(Skill::Perfect, Self::SEED);
        let commands = (0..Tick::nearest(measured.end).0).filter_map(|_| {
            let command = game.outcome().is_none().then(|| bot.command(&game))?;
            let issued = command.map(|command| Issued { command, age: Ticks(0) });
            game.step(issued.as_slice(), &mut Vec::new());
            Some((game.now(), command?))
        });
        Self::staged::<R>(board, tuning, commands, measured)
    }

    /// One that no ordinary game reaches, played as a replay with figures of its own.
    pub fn staged<R: Rules>(
        board: Board,
        tuning: Value,
        commands: impl Iterator<Item = (Tick, R::Command)>,
        measured: Range<f64>,
    ) -> Self {
        let tally = Tally { score: 0, rank: Rank::Fail, counts: [].into() };
        let commands: Vec<_> = commands.map(|(tick, command)| Recorded(tick, Ticks(0), command)).collect();
        let replay = Replay {
            version: Replay::VERSION,
            speed: GameSpeed::FULL,
            mode: R::NAME.into(),
            rules_version: R::VERSION,
            rules: board.card().rule_set.into(),
            seed: Self::SEED,
            tuning: to_raw_value(&tuning).expect("it is JSON already"),
            commands: to_raw_value(&commands).expect("commands have only string keys"),
            delays: Vec::new(),
            id: None,
            saved: 0,
            result: GameResult { t: measured.end, outcome: Outcome::Stopped, hash: String::new(), tally },
        };
        let (player, limit) = (Player::Replay(replay.into()), Some(Tick::nearest(measured.end)));
        Self { launch: Launch { seed: Some(Self::SEED), player, limit, ..Launch::new(board) }, warm_up: measured.start }
    }
}
