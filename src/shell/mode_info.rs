//! The facts about a mode that menus need, without its types.

use super::goal::Goal;
use super::mission::Template;
use super::save::{Best, Entry, GameId, Profile, Replay, ReplayError, ScoreBoard, ScoredGame};
use crate::engine::audio::SoundSet;
use crate::engine::graphics::art::{Part, Sheet, SheetList};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Shapes;

#[derive(Clone, Copy)]
pub struct ModeInfo {
    pub rules: RulesInfo,
    pub title: Text,
    /// The picture on the mode's plaque.
    pub picture: Part,
    /// The first rule set is the command line's default.
    pub rule_sets: &'static [RuleSet],
    /// The index of the rule set that the mode's menu offers first.
    pub main_rule_set: usize,
    /// Whether that is a story, played stage by stage from a menu of its own. The title's Play button opens it, and the
    /// mode's levels are its levels alone.
    pub has_a_story: bool,
    /// The index of the rule set that the lesson is played with.
    pub lesson_rule_set: usize,
    /// Whether a newcomer goes from the title screen straight to the lesson.
    pub opens_with_lesson: bool,
    /// The count that the boards show beside the score: its name in a tally, and its heading.
    pub count: (&'static str, Text),
    /// The icon of the corner button, which opens the pause menu.
    pub pause_icon: Part,
    /// Whether the game has buttons in the lower corners. The results then keep their own buttons out of those.
    pub has_thumb_buttons: bool,
    /// The shapes of screen that the mode's own menus can take, and its games unless their plans say otherwise.
    pub shapes: Shapes,
    /// The art of a game.
    pub sheets: SheetList,
    /// The sheet that has the mode's plaque and those of its rule sets.
    pub plaques: (Sheet, f32),
    /// Small art that every scene loads, because a mode's scores can be shown over any other mode's game.
    pub badges: SheetList,
    pub goals: &'static [Goal],
    pub missions: &'static [Template],
    /// Counts the stars of the mode's story, which unlock pieces of the outfit.
    pub story_stars: Option<fn(&Profile) -> u32>,
    pub sounds: SoundSet,
}

#[derive(Clone, Copy)]
pub struct RulesInfo {
    pub(super) name: &'static str,
    pub version: u32,
    /// Whether the mode accepts a replay's tuning, setup and commands.
    pub can_play: fn(&Replay) -> bool,
}

/// A way of playing a mode. Each has a score board of its own.
pub struct RuleSet {
    /// The name on the command line and in stored files.
    pub name: &'static str,
    pub title: Text,
    pub about: Text,
    pub picture: Part,
    pub access: Access,
    /// What the board shows beside a seal, in place of the rank's name: a count's name in a tally, and its words.
    pub beside_the_seal: Option<(&'static str, Text)>,
}

impl RuleSet {
    /// A rule set that is reached directly, and whose board shows the rank's name.
    pub const fn new(name: &'static str, title: Text, about: Text, picture: Part) -> Self {
        Self { name, title, about, picture, access: Access::Direct, beside_the_seal: None }
    }
}

/// How a rule set is reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Its plaque starts a game.
    Direct,
    /// Its plaque opens a menu of its own.
    ByItsMenu,
    /// It is no longer played, but its scores and replays are kept. On the command line, its name stands for the rule set
    /// with this name.
    Retired(&'static str),
}

/// One rule set of one mode.
#[derive(Clone, Copy, PartialEq)]
pub struct Board {
    pub mode: &'static ModeInfo,
    index: usize,
}

impl ModeInfo {
    pub const fn name(&self) -> &'static str {
        self.rules.name
    }

    pub fn boards(&'static self) -> impl ExactSizeIterator<Item = Board> {
        (0..self.rule_sets.len()).map(move |index| Board { mode: self, index })
    }

    /// Those that can still be played.
    pub fn open_boards(&'static self) -> impl Iterator<Item = Board> {
        self.boards().filter(|board| board.in_play() == *board)
    }

    pub fn board(&'static self, rule_set: &str) -> Option<Board> {
        self.boards().find(|board| board.rule_set().name == rule_set)
    }

    pub fn default_board(&'static self) -> Board {
        Board { mode: self, index: 0 }
    }

    pub fn main_board(&'static self) -> Board {
        Board { mode: self, index: self.main_rule_set }
    }

    /// A player who has begun the mode's story is no newcomer, and is not kept from the menu by the lesson.
    pub fn leads_to_its_lesson(&'static self, profile: &Profile) -> bool {
        let has_begun = self.has_a_story && self.main_board().scores(profile).runs > 0;
        self.opens_with_lesson && !has_begun
    }

    pub fn lesson_board(&'static self) -> Board {
        Board { mode: self, index: self.lesson_rule_set }
    }

    /// The board that was played last, or else the first that the menu starts with one tap.
    pub fn last_board(&'static self, profile: &Profile) -> Board {
        let first = if self.has_a_story { self.default_board() } else { self.main_board() };
        self.board(&profile.mode(self.name()).last_rules).map_or(first, Board::in_play)
    }

    /// The board that a replay of this mode belongs to, if this release can play it.
    pub fn board_of(&'static self, replay: &Replay) -> Result<Board, ReplayError> {
        if replay.mode != self.name() {
            return Err(ReplayError::Mode(replay.mode.clone()));
        }
        if replay.rules_version > self.rules.version {
            return Err(ReplayError::NewerRules(replay.rules_version));
        }
        self.board(&replay.rules).ok_or_else(|| ReplayError::RuleSet(self.name(), replay.rules.clone()))
    }
}

impl PartialEq for ModeInfo {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Board {
    pub fn rule_set(self) -> &'static RuleSet {
        &self.mode.rule_sets[self.index]
    }

    pub fn is_a_story(self) -> bool {
        self.mode.has_a_story && self == self.mode.main_board()
    }

    pub fn has_a_menu(self) -> bool {
        self.rule_set().access == Access::ByItsMenu
    }

    /// This board, or the one that has taken its place.
    pub fn in_play(self) -> Self {
        let Access::Retired(successor) = self.rule_set().access else { return self };
        self.mode.board(successor).unwrap_or(self)
    }

    /// The next board of the same mode, going round. A retired one is passed over unless it has been played.
    pub fn next(self, profile: &Profile) -> Self {
        let mut later = self.mode.boards().skip(self.index + 1).chain(self.mode.boards());
        later.find(|board| board.in_play() == *board || board.scores(profile).runs > 0).unwrap_or(self)
    }

    pub fn scores(self, profile: &Profile) -> &ScoreBoard {
        profile.board(self.mode.name(), self.rule_set().name)
    }

    /// Where the replay of its highest score is stored.
    pub fn best(self) -> Best {
        Best::score(self.mode.name(), self.rule_set().name)
    }

    pub fn scored_game(self, id: Option<GameId>, entry: Entry) -> ScoredGame {
        ScoredGame { id, mode: self.mode.name().into(), rules: self.rule_set().name.into(), entry, honour: false }
    }
}
