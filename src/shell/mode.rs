//! The trait that each mode implements. docs/adding-a-mode.md goes through it step by step.

use std::path::PathBuf;
use std::rc::Rc;

use super::bench::{Bench, BenchScene};
use super::context::Context;
use super::launch::Launch;
use super::mode_info::{Board, ModeInfo, RulesInfo};
use super::report::Report;
use super::rival::Rival;
use super::save::{Best, Entry, ModeProgress, Replay};
use super::screen::AnyScreen;
use super::screens::scores::TopTen;
use super::setup::Setup;
use super::simulation::Simulation;
use super::view::GameView;
use crate::engine::calendar::Day;
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::rules::{NewBot, Rules};
use crate::engine::sim::Seed;

pub trait Mode: 'static {
    type Rules: Rules;
    type View: GameView<Self::Rules>;
    type Setup: Setup;
    /// The profile finds progress by its type, so this must be the mode's own type, even if it has no fields.
    type Progress: ModeProgress;

    const INFO: &'static ModeInfo;
    const BOT: NewBot<Self::Rules>;
    /// What `--level` can choose.
    const LEVELS: Levels = Levels { count: 0, numbered: |launch, _| launch, files: None };
    /// The screens behind its menu that `onikiri screenshot` can show by name.
    const NAMED_SCREENS: &'static [(&'static str, OpenScreens)] = &[];

    /// The screen from which games on this board are started.
    fn menu(board: Board) -> Box<dyn AnyScreen>;

    /// `latest` is the row of the game that has just been played.
    fn scores(board: Board, latest: Option<usize>) -> Box<dyn AnyScreen> {
        TopTen::open(board, latest)
    }

    /// Completes a game's plan just before it starts, for example with what the player has earned.
    fn prepare(_: &mut Plan<Self::Setup>, _: &Launch, _: &mut Context) {}

    fn view(game: &Self::Rules, plan: &Plan<Self::Setup>) -> Self::View;

    /// What a person's game has earned so far. The shell merges it into the profile whenever it stores the game.
    fn earned(_: &Self::Rules, _: Board, _: &Entry) -> Self::Progress {
        Default::default()
    }

    /// Where the replay of a scored game goes, if no better one is there.
    fn best(_: &Self::Rules, board: Board) -> Option<Best> {
        Some(board.best())
    }

    /// Every kind that `best` can give, for a backup.
    fn bests() -> Vec<Best> {
        Self::INFO.boards().map(Board::best).collect()
    }

    /// What the results show. `before` is the progress without this game.
    fn report(game: &Self::Rules, before: &Self::Progress) -> Report;

    /// The games that `onikiri bench` measures.
    fn bench() -> Bench {
        Bench::of(BenchScene::played_by_a_bot(Launch::new(Self::INFO.default_board())))
    }
}

impl RulesInfo {
    pub const fn of<M: Mode>() -> Self {
        let can_play =
            |replay: &Replay| Simulation::<M::Rules>::of_replay(replay).is_ok() && M::Setup::of(replay).is_ok();
        Self { name: M::Rules::NAME, version: M::Rules::VERSION, can_play }
    }
}

/// A game that is about to start.
pub struct Plan<S> {
    pub setup: S,
    pub seed: Seed,
    /// The art to paint, which starts as that of `ModeInfo`.
    pub sheets: Vec<(Sheet, f32)>,
    pub shapes: Shapes,
    /// What the pause menu calls ending the game.
    pub end_label: Text,
    pub lesson: bool,
    /// The game of a friend, whose ghost the view should show.
    pub rival: Option<Rc<Rival>>,
    pub is_scored: bool,
    /// The day that the game belongs to, if that is not simply the day on which it ends.
    pub day: Option<Day>,
}

pub type LevelError = Box<dyn std::error::Error + Send + Sync>;

/// How to give a launch the setup of a level.
pub struct Levels {
    /// How many are built in.
    pub count: u32,
    /// Takes a number from 1 to `count`.
    pub numbered: fn(Launch, u32) -> Launch,
    pub files: Option<LevelFiles>,
}

#[derive(Clone, Copy)]
pub struct LevelFiles {
    /// Takes the text of a file.
    pub read: fn(Launch, &str) -> Result<Launch, LevelError>,
    /// Writes a file's level in the mode's own layout, even if it cannot be played.
    pub tidy: fn(&str) -> Result<String, LevelError>,
    /// Whether a file must have a field `mode`.
    pub name_their_mode: bool,
    /// The folder, in the data folder, that holds the player's own.
    pub folder: &'static str,
    /// Says where they are found, for a mode that lists them itself. Those of other modes are listed under Friends.
    pub own_list: Option<Text>,
    pub maker: Option<Maker>,
}

/// The screens on which a mode's levels are made, for those that are listed under Friends. Each takes the main board.
#[derive(Clone, Copy)]
pub struct Maker {
    pub begin: fn(Board) -> Box<dyn AnyScreen>,
    /// Takes the text and the path of a file. There is no screen for a level that the maker cannot show.
    pub edit: fn(Board, &str, PathBuf) -> Option<Box<dyn AnyScreen>>,
}

/// Makes the screens that lead from the mode's menu to a given one, which comes last.
pub type OpenScreens = fn(&Context) -> Vec<Box<dyn AnyScreen>>;
