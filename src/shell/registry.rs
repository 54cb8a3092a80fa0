//! The modes that exist.

use super::campaign::Campaign;
use super::launch::Launch;
use super::quest::Quest;
use super::save::{DAILY, Profile, Progress, Replay, ScoreBoard};
use super::session::{self, Session};
use super::view::{BoardCard, ModeCard, ModeView};
use crate::engine::graphics::strings::Text;
use crate::engine::rules::Rules;
use crate::engine::sim::Seed;
use crate::modes::alley::view::AlleyView;
use crate::modes::keep::view::KeepView;
use crate::modes::run::view::RunView;
use crate::modes::shrine::view::ShrineView;
use crate::modes::sky::view::SkyView;

pub static MODES: [Mode; 5] = [
    Mode::of::<RunView>(),
    Mode::of::<SkyView>(),
    Mode { campaign: Some(&crate::modes::shrine::menus::CAMPAIGN), ..Mode::of::<ShrineView>() },
    Mode { quest: Some(&crate::modes::keep::bench::QUEST), ..Mode::of::<KeepView>() },
    Mode { campaign: Some(&crate::modes::alley::menus::CAMPAIGN), ..Mode::of::<AlleyView>() },
];

type Start = fn(&Launch, Seed, &Progress) -> Result<Box<dyn Session>, String>;

pub struct Mode {
    pub name: &'static str,
    pub rules_version: u32,
    pub card: ModeCard,
    pub campaign: Option<&'static Campaign>,
    pub quest: Option<&'static Quest>,
    pub start: Start,
    pub can_play: fn(&Replay) -> bool,
}

/// One rule set of one mode.
#[derive(Clone, Copy, PartialEq)]
pub struct Board {
    pub mode: &'static Mode,
    index: usize,
}

impl Mode {
    const fn of<V: ModeView>() -> Self {
        Self {
            name: V::Rules::NAME,
            rules_version: V::Rules::VERSION,
            card: V::CARD,
            campaign: None,
            quest: None,
            start: session::start::<V>,
            can_play: session::can_play::<V>,
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        MODES.iter().find(|mode| mode.name == name)
    }

    /// The names of its levels, if they are raced.
    pub fn races(&self) -> Option<&'static [Text]> {
        self.campaign?.races
    }

    /// The one after it on the title screen, going round.
    pub fn next(&self) -> &'static Self {
        MODES.iter().skip_while(|mode| *mode != self).nth(1).unwrap_or(&MODES[0])
    }

    pub fn boards(&'static self) -> impl ExactSizeIterator<Item = Board> {
        (0..self.card.boards.len()).map(move |index| Board { mode: self, index })
    }

    pub fn board(&'static self, rule_set: &str) -> Option<Board> {
        self.boards().find(|board| board.card().rule_set == rule_set)
    }

    pub fn default_board(&'static self) -> Board {
        Board { mode: self, index: 0 }
    }

    pub fn lesson_board(&'static self) -> Board {
        Board { mode: self, index: self.card.lesson_board }
    }

    pub fn last_board(&'static self, profile: &Profile) -> Board {
        self.board(&profile.progress(self.name).last_rules).unwrap_or(self.default_board())
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Board {
    pub fn card(self) -> &'static BoardCard {
        &self.mode.card.boards[self.index]
    }

    pub fn is_daily(self) -> bool {
        self.card().rule_set == DAILY
    }

    /// The one after it in its mode, going round.
    pub fn next(self) -> Self {
        Self { index: (self.index + 1) % self.mode.card.boards.len(), ..self }
    }

    pub fn scores(self, profile: &Profile) -> &ScoreBoard {
        profile.board(self.mode.name, self.card().rule_set)
    }
}
