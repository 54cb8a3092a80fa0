//! What a mode's view offers to the app.

use arrayvec::ArrayVec;

use crate::engine::audio::Cue;
use crate::engine::graphics::art::{Part, SheetList};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::strings::Text;
use crate::engine::input::{Finger, Key, PadKey, Phase, Source, Tap};
use crate::engine::rules::{Finish, NewBot, Rank, Rules};
use crate::engine::sim::Seed;

/// Times are seconds of the game's own clock, which stops in a pause and slows in a lesson.
pub trait ModeView: 'static {
    type Rules: Rules;

    const BOT: NewBot<Self::Rules>;
    const CARD: ModeCard;

    fn new(game: &Self::Rules, seed: Seed, lesson: bool) -> Self;

    /// Is shown each tick of an earlier game, before this one begins.
    fn study_rival(&mut self, _: &Self::Rules) {}

    /// What a tap asks of the rules.
    fn tap(&mut self, tap: Tap, game: &Self::Rules) -> Option<<Self::Rules as Rules>::Command>;

    /// For a mode that follows fingers. To any other, one that lands is a tap.
    fn finger(&mut self, finger: Finger, tap: Tap, game: &Self::Rules) -> Option<<Self::Rules as Rules>::Command> {
        if finger.phase == Phase::Down { self.tap(tap, game) } else { None }
    }

    /// A finger or a mouse button that is already down as the game gets the screen. It is no tap.
    fn resting_finger(
        &mut self,
        source: Source,
        tap: Tap,
        game: &Self::Rules,
    ) -> Option<<Self::Rules as Rules>::Command> {
        self.finger(Finger { source, phase: Phase::Move }, tap, game)
    }

    fn pad_key(&mut self, _: PadKey, _is_down: bool, _: &Self::Rules) -> Option<<Self::Rules as Rules>::Command> {
        None
    }

    /// The game has lost the screen, and will not hear of its fingers and keys lifting.
    fn let_go(&mut self, _: &Self::Rules) -> Option<<Self::Rules as Rules>::Command> {
        None
    }

    /// Says whether it had a use for a key other than `Confirm`, which is a tap.
    fn key(&mut self, _: Key) -> bool {
        false
    }

    fn react(&mut self, event: &<Self::Rules as Rules>::Event, game: &Self::Rules, cues: &mut Vec<Cue>);

    fn haptic(event: &<Self::Rules as Rules>::Event) -> Option<Haptic>;

    /// Moves the picture on to `time`, which lies between the last two ticks.
    fn advance(&mut self, time: f64, game: &Self::Rules, cues: &mut Vec<Cue>);

    /// How fast the game's clock should run: 1 unless a lesson is slowing it.
    fn time_rate(&self) -> f64;

    /// Whether the player has done every step of the lesson. The app stores that at once.
    fn has_finished_lesson(&self, game: &Self::Rules) -> bool;

    /// Nothing is happening that needs every frame.
    fn is_resting(_: &Self::Rules) -> bool {
        false
    }

    /// `calm` is the setting for less shake and flashing.
    fn draw(&self, game: &Self::Rules, calm: bool, canvas: &mut Canvas);

    fn draw_beside_the_results(&self, _: &Self::Rules, _: &mut Canvas) {}

    fn report(game: &Self::Rules) -> Report;
}

/// A knock that the phone gives the hand. Android is sent its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Haptic {
    Light,
    Firm,
    Heavy,
}

/// How the menus present a mode.
pub struct ModeCard {
    pub name: Text,
    pub picture: Part,
    /// The first is the command line's default.
    pub boards: &'static [BoardCard],
    /// The board that the lesson is played on.
    pub lesson_board: usize,
    /// It is played with buttons in the lower corners, so its results keep their own out of them.
    pub has_thumb_buttons: bool,
    /// The key in a tally of the count that the boards show beside the score, and its heading.
    pub count: (&'static str, Text),
    pub sheets: SheetList,
}

/// A rule set, which has a score board of its own.
pub struct BoardCard {
    pub rule_set: &'static str,
    pub name: Text,
    pub about: Text,
    pub picture: Part,
}

/// What the results screen counts up and stamps.
#[derive(Clone)]
pub struct Report {
    /// In a race, the clock in milliseconds.
    pub score: u32,
    pub summary: Option<Summary>,
    pub stamps: ArrayVec<ReportStamp, 3>,
    /// If the stamps are stars or medals, how many were won.
    pub stars: Option<u8>,
    pub finish: Option<Finish>,
    /// The name of a feat that earns one more stamp.
    pub honour: Option<Text>,
    /// Seconds from the end of the run until the score starts to count, and until it has finished.
    pub counting: [f32; 2],
}

/// How a game that can be won or lost came out.
#[derive(Clone, Copy)]
pub struct Summary {
    /// In place of the board's name.
    pub heading: Text,
    /// With the number for its `{}`.
    pub footnote: Option<(Text, u32)>,
}

#[derive(Clone, Copy)]
pub struct ReportStamp {
    /// It has a place for the count, if there is one.
    pub label: Text,
    pub count: Option<u32>,
    /// The count that the next rank up asks for, and the words that say so.
    pub goal: Option<(Text, u32)>,
    pub rank: Rank,
}
