//! What a mode tells the results screen.

use std::rc::Rc;

use arrayvec::ArrayVec;

use super::score::{Score, Unit};
use super::screen::Route;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::Text;
use crate::engine::rules::Rank;

#[derive(Clone)]
pub struct Report {
    pub score: u32,
    pub unit: Unit,
    /// A heading to show in place of the rule set's title.
    pub heading: Option<Text>,
    /// What is written at the foot of the card, each with the number for its `{}`.
    pub footnotes: ArrayVec<(Text, u32), 2>,
    pub stamps: ArrayVec<Stamp, 3>,
    /// The name of a feat that earns one more stamp.
    pub honour: Option<Text>,
    /// This is set for a game that is compared with its level's best, and not with its score board.
    pub level: Option<LevelResult>,
    /// Seconds from the end of the game until the score starts to count up, and until it has finished.
    pub counting: [f32; 2],
    /// How many milliseconds late the player's taps were, if they were steadily early or late.
    pub timing_error: Option<i16>,
    pub next: Option<Next>,
    /// What the way back to the menu is called, after a level.
    pub menu: Text,
}

/// What may follow a game, in its place.
#[derive(Clone)]
pub struct Next {
    pub offer: Offer,
    pub route: Rc<dyn Fn() -> Route>,
}

#[derive(Clone, Copy)]
pub enum Offer {
    /// The results' main button, with its label.
    Main(Text),
    /// A round button beside Retry, with its icon and its caption.
    Aside(Part, Text),
    /// It follows at once, with no results. Any timing error is corrected without asking.
    AtOnce,
}

#[derive(Clone, Copy)]
pub struct LevelResult {
    pub is_cleared: bool,
    pub previous_best: Option<u32>,
    pub is_new_best: bool,
}

#[derive(Clone, Copy)]
pub struct Stamp {
    /// The words above the stamp, which have a `{}` if there is a count.
    pub label: Text,
    pub count: Option<u32>,
    pub mark: Mark,
}

#[derive(Clone, Copy)]
pub enum Mark {
    /// A rank's seal. `next` is the count that the next rank up asks for, with the words that say so.
    Seal { rank: Rank, next: Option<(Text, u32)> },
    /// A star or a medal, which is stamped over its outline if it has been won.
    Prize { picture: Part, outline: Part, scale: f32, is_won: bool },
}

impl Report {
    pub fn new(score: u32, stamps: impl IntoIterator<Item = Stamp>, counting: [f32; 2]) -> Self {
        let stamps = stamps.into_iter().collect();
        Self {
            score,
            unit: Unit::Coins,
            heading: None,
            footnotes: ArrayVec::new(),
            stamps,
            honour: None,
            level: None,
            counting,
            timing_error: None,
            next: None,
            menu: Text::TO_LEVELS,
        }
    }

    pub fn to_score(&self) -> Score {
        Score { value: self.score, unit: self.unit, is_cleared: self.level.is_some_and(|level| level.is_cleared) }
    }
}

impl Stamp {
    pub fn seal(label: Text, count: Option<u32>, rank: Rank, next: Option<u32>) -> Self {
        Self { label, count, mark: Mark::Seal { rank, next: next.map(|next| (Text::NEXT_RANK, next)) } }
    }

    /// `least` has the lowest counts for the ranks excellent, good and pass.
    pub fn ranked(label: Text, count: u32, least: [u32; 3]) -> Self {
        Self::seal(label, Some(count), Rank::of(count, least), Rank::next_goal(count, least))
    }
}
