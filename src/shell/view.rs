//! What a mode's view offers to the shell.

use glam::Vec2;

use crate::engine::audio::{Cue, SoundTiming};
use crate::engine::controls::Controls;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::{Finger, Haptic, Key, Source, Tap, ThumbKey};
use crate::engine::rules::Rules;
use crate::engine::sim::TICKS_PER_SECOND;
use crate::world::outfit::Outfit;

/// A touch goes to its nearest tick, so each tick runs half a tick late. The picture is one tick later still, so that
/// it can always be interpolated between two ticks that have run.
pub const PICTURE_LAG: f64 = 1.5 / TICKS_PER_SECOND as f64;

/// Turns input into commands, and a game's state and events into sprites and sounds. Nothing else flows back into the
/// rules. Times are seconds on the game's own clock, which stops in a pause and slows in a lesson.
pub trait GameView<R: Rules>: 'static {
    fn input(&mut self, input: GameInput, game: &R) -> Response<R::Command>;

    fn react(&mut self, event: &R::Event, game: &R, cues: &mut Vec<Cue>);

    fn haptic(event: &R::Event) -> Option<Haptic>;

    /// Moves the picture on to `time`, which lies between the last two ticks.
    fn advance(&mut self, time: f64, game: &R, cues: &mut Vec<Cue>);

    /// Called before each frame. Only a view that lays out its effects by the screen's shape needs it.
    fn fit(&mut self, _: &Viewport) {}

    /// Called before each frame. Only a game that is played by ear needs it.
    fn set_sound_timing(&mut self, _: SoundTiming) {}

    /// How fast the game's clock should run: 1 unless a lesson is slowing it.
    fn time_rate(&self) -> f64 {
        1.0
    }

    /// The length of a bar, for a game that is played to music. Such a game counts itself in, and its clock goes back a
    /// bar after a pause. Its taps may also be dated later, for a player who is steadily early.
    fn bar_seconds(&self) -> Option<f64> {
        None
    }

    /// Whether the player has done every step of the lesson. The shell stores that at once.
    fn has_finished_lesson(&self, game: &R) -> bool;

    /// What the player has gathered in this game, if anything, for the pause screen to list.
    fn upgrades(_: &R, _: &Language) -> Option<Upgrades> {
        None
    }

    /// Whether the game is standing still, so that it needs few frames.
    fn is_resting(_: &R) -> bool {
        false
    }

    fn draw(&self, game: &R, options: DrawOptions, canvas: &mut Canvas);
}

#[derive(Clone, Copy)]
pub enum GameInput<'a> {
    Finger(Finger, Tap<'a>),
    /// A finger that is already down when the game starts or resumes. It does not count as a tap.
    RestingFinger(Source, Tap<'a>),
    Key(Key, Tap<'a>),
    /// A key that stands for a thumb, whether it is down, and the time of that on the game's clock.
    ThumbKey(ThumbKey, bool, f64),
    /// The push of a pad's stick, whose length is about 1 at most. The stick also holds down one of the arrows.
    Stick(Vec2),
    /// Comes once a frame, for a view that has a cursor.
    Frame(Frame<'a>),
    /// The game has been paused or covered, so it must treat every finger and key as lifted.
    LetGo,
}

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// Real seconds, since a cursor must move even while a lesson has stopped the game's clock.
    pub now: f64,
    pub viewport: &'a Viewport,
    pub controls: Controls,
    /// Whether a cursor or a focus mark should show.
    pub shows_focus: bool,
}

#[derive(Clone)]
pub struct Upgrades {
    pub heading: Text,
    pub list: Vec<Upgrade>,
}

#[derive(Clone)]
pub struct Upgrade {
    /// It is about 130 units across.
    pub picture: Part,
    pub name: Text,
    /// Up to three short lines.
    pub about: String,
}

pub enum Response<C> {
    /// The shell may use the input, as it uses Back to pause.
    Ignored,
    /// The view used the input for itself, as when it closes a panel.
    Used,
    Command(C),
}

impl<C> From<Option<C>> for Response<C> {
    fn from(command: Option<C>) -> Self {
        command.map_or(Self::Ignored, Self::Command)
    }
}

#[derive(Clone, Copy, Default)]
pub struct DrawOptions {
    /// The setting for less shake and flashing.
    pub calm: bool,
    pub outfit: Outfit,
    /// Whether the results are on the screen.
    pub shows_results: bool,
    /// A picture that is to be shared has no HUD or controls in it.
    pub hides_the_hud: bool,
}
