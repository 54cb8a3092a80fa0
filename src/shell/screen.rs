//! A screen owns its state, and answers each event with what should happen to the stack of screens.

mod stacked;

use std::any::Any;

use glam::Vec2;

use super::button::{Button, Buttons, Look};
use super::context::Context;
use super::launch::Launch;
use super::mode_info::{Board, ModeInfo};
use super::notice::NoticeArea;
use crate::engine::audio::Tune;
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::{Arrow, Key, ThumbKey, Touch};
use crate::engine::widgets::Tone;
pub use stacked::{AnyScreen, boxed};

pub trait Screen: 'static {
    /// What the screen's buttons ask for.
    type Action: Copy + PartialEq + 'static;

    fn style(&self, context: &Context) -> Style<'_>;

    fn buttons(&self, context: &Context) -> Buttons<Self::Action>;

    fn handle(&mut self, event: Event<Self::Action>, context: &mut Context) -> Transition;

    /// A screen that is only wide keeps the picture wide for the screens above it too.
    fn shapes(&self) -> Shapes {
        Shapes::WideOrUpright
    }

    /// Whether closing it would interrupt a game or some editing.
    fn is_busy(&self) -> bool {
        false
    }

    /// Does a slice of some long task, for as long as `has_time` allows. It is called in each frame for the top screen.
    fn work(&mut self, _has_time: &dyn Fn() -> bool) {}

    /// Draws whatever lies between the scene and the buttons.
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// Draws a button whose look is `Look::Custom`.
    fn draw_button(&self, _: &mut Canvas, _: Rect, _: Self::Action, _: &Context) {}

    /// For a screen whose layer is `Layer::Scene`: draws the scene, which stays in view behind the screens above it.
    /// `top` is the layer of the top screen.
    fn draw_scene(&self, _: &mut Canvas, _top: Layer, _: &Context) {}

    /// Whether the focus goes back to where it starts once this action has been taken.
    fn resets_focus(&self, _: Self::Action) -> bool {
        false
    }

    /// Whether the focus starts on this button. It should be the one that does what Confirm does with no focus showing.
    fn is_first_focus(&self, button: &Button<Self::Action>, _: &Context) -> bool {
        matches!(button.look, Look::Plaque { tone: Tone::Primary, .. })
    }

    /// The focus has moved to the button with this action.
    fn focus(&mut self, _: Self::Action, _: &Context) {}

    /// Whether the arrows are the screen's own, as they are in a game. Its buttons then never have the focus.
    fn takes_arrows(&self) -> bool {
        false
    }

    /// For a screen with an area that is worked by touch, such as a map.
    fn cursor(&self, _: &Context) -> Option<Cursor> {
        None
    }

    /// Returns false for a step that would leave the cursor's area. The focus then moves on to a button.
    fn use_cursor(&mut self, _: CursorInput, _: &Context) -> bool {
        false
    }
}

/// An area that takes the focus as a button does, and in which the arrows then move a cursor.
pub struct Cursor {
    pub area: Rect,
    /// What the cursor is on.
    pub mark: Rect,
}

#[derive(Clone, Copy)]
pub enum CursorInput {
    /// The focus has come to the cursor.
    Arrive,
    Step(Arrow),
    Press,
}

#[derive(Clone, Copy)]
pub enum Event<A> {
    /// The screen has come to the top, for the first time or again.
    Entered,
    /// Time has moved on. Every screen from the scene up hears of it.
    Tick,
    /// A button was pressed, a slider was let go, or the screen above answered with this action.
    Action(A),
    /// A slider has been dragged to this position, from 0 to 1.
    Slide(A, f32),
    /// A finger that is on none of the screen's buttons.
    Touch(Touch),
    /// A key, and its time. The Back button is `Key::Back` too. In a menu, `Cancel` and `Start` come as `Back`
    /// and `Confirm`.
    Key(Key, f64),
    /// A key that stands for a thumb, whether it is down, and its time.
    ThumbKey(ThumbKey, bool, f64),
    /// The push of a pad's stick, and its time.
    Stick(Vec2, f64),
    /// The player's attention has gone elsewhere. Every screen hears of it, and stores whatever could be lost.
    Interrupted(Interruption),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Interruption {
    Covered,
    MayBeKilled,
    Closing,
}

pub enum Transition {
    Stay,
    Push(Route),
    Replace(Route),
    Pop,
    /// Pops this screen, and gives the one below an action of that screen's own type.
    Answer(Box<dyn Any>),
}

/// A screen to open. All but the first are made by the app, since only it has the list of modes.
pub enum Route {
    Screen(Box<dyn AnyScreen>),
    /// A board's menu, or for a newcomer perhaps its mode's lesson.
    Menu(Board),
    /// A board's scores, and the row of the game that has just been played.
    Scores(Board, Option<usize>),
    Play(Launch),
    Sharing(Sharing),
}

pub enum Sharing {
    Friends,
    Backup,
    /// The game that has just ended.
    Game,
    /// A level of this mode, by its text.
    Level(&'static ModeInfo, String),
}

impl Transition {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Route::Screen(boxed(screen)))
    }

    pub fn play(launch: Launch) -> Self {
        Self::Push(Route::Play(launch))
    }
}

/// How the app presents a screen.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub layer: Layer<'a>,
    /// Where notices may go. With `None`, they wait until another screen has room for them.
    pub notices: Option<NoticeArea>,
    /// If `music` or `pace` is `None`, that of the screen below applies.
    pub music: Option<Music>,
    pub pace: Option<Pace>,
    /// For this long after it opens, and for as long as the player keeps tapping, the screen's buttons ignore taps.
    pub guard_seconds: f32,
}

#[derive(Clone, Copy)]
pub enum Layer<'a> {
    /// The screen has a scene of its own, which takes this art. The curtain closes while new art is painted.
    Scene(&'a [(Sheet, f32)]),
    /// The screen is drawn over the nearest scene below it.
    Menu,
    /// As a menu, but the scene is not dimmed, and it gets the touches that miss the buttons.
    Overlay,
    /// The screen is drawn over the whole of the screen below.
    Dialog,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Music {
    Silence,
    Tune(Tune),
}

/// How often frames are worth drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Full,
    /// Only decoration is moving.
    Ambient,
    /// Only decoration is moving, and probably nobody is looking.
    Idle,
    Still,
}

impl Style<'_> {
    /// A menu whose notices go over its heading, up to this far from its right edge.
    pub fn menu(context: &Context, corner: f32) -> Self {
        let notices = Some(NoticeArea::heading(context.viewport.safe, corner));
        Self { layer: Layer::Menu, notices, music: None, pace: None, guard_seconds: 0.0 }
    }
}
