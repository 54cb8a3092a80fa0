//! A screen owns its state, and answers each event with what should happen to the stack of screens.

mod focus;

use std::any::Any;
use std::convert::Infallible;

use glam::Vec2;

use super::button::{Button, Buttons, Look};
use super::context::Context;
use super::launch::Launch;
use super::mode_info::Board;
use super::notice::NoticeArea;
use super::press::{Press, button_at};
use super::tap_guard::TapGuard;
use crate::engine::audio::{Sound, Tune};
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::repeat::Repeat;
use crate::engine::input::{Arrow, Key, PadKey, Phase, Source, Touch};
use crate::engine::widgets::Tone;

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

    /// Draws whatever lies between the scene and the buttons.
    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// Draws a button whose look is `Look::Custom`.
    fn draw_button(&self, _: &mut Canvas, _: Rect, _: Self::Action, _: &Context) {}

    /// For a screen whose layer is `Layer::Scene`: draws the scene, which stays in view behind the screens above it.
    /// `top` is the layer of the top screen.
    fn draw_scene(&self, _: &mut Canvas, _top: Layer, _: &Context) {}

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
    Pad(PadKey, bool, f64),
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

/// A screen to open. The last three are made by the app, since only it has the list of modes.
pub enum Route {
    Screen(Box<dyn AnyScreen>),
    /// A board's menu, or for a newcomer perhaps its mode's lesson.
    Menu(Board),
    /// A board's scores, and the row of the game that has just been played.
    Scores(Board, Option<usize>),
    Play(Launch),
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

/// A screen with its type hidden, and with the finger that is pressing one of its buttons.
pub trait AnyScreen {
    fn screen(&self) -> &dyn Any;
    fn screen_mut(&mut self) -> &mut dyn Any;
    fn shapes(&self) -> Shapes;
    fn style(&self, context: &Context) -> Style<'_>;
    /// A touch that lands on a button is followed here, and reaches the screen as that button's action.
    fn handle(&mut self, event: Event<Infallible>, context: &mut Context) -> Transition;
    fn answer(&mut self, action: Box<dyn Any>, context: &mut Context) -> Transition;
    /// Whether a finger is on one of the screen's buttons.
    fn is_held_by(&self, source: Source) -> bool;
    fn draw_scene(&self, canvas: &mut Canvas, top: Layer, context: &Context);
    fn draw(&self, canvas: &mut Canvas, context: &Context);
    /// Is called only for the top screen.
    fn draw_focus(&self, canvas: &mut Canvas, context: &Context);
    /// Where the focus mark is, if it shows.
    #[cfg(test)]
    fn focus_mark(&self, context: &Context) -> Option<Rect>;
    #[cfg(test)]
    fn buttons(&self, context: &Context) -> Vec<(Rect, Look)>;
    #[cfg(test)]
    fn name(&self) -> &'static str;
}

pub fn boxed<S: Screen>(screen: S) -> Box<dyn AnyScreen> {
    Box::new(Stacked { screen, press: None, guard: None, focus: Focus::new() })
}

struct Stacked<S: Screen> {
    screen: S,
    press: Option<Press<S::Action>>,
    guard: Option<TapGuard>,
    focus: Focus<S::Action>,
}

struct Focus<A> {
    /// The button that the player moved to. Until he moves, the focus is on the screen's first choice.
    button: Option<Button<A>>,
    /// The screen's first choice when it was last entered.
    first: Option<Button<A>>,
    /// While the screen's cursor has the focus, `button` is the one to go back to.
    is_on_the_cursor: bool,
    repeat: Repeat,
    /// A slider that has been moved, and not yet let go.
    slid: Option<A>,
    /// Where the mark last glided from, and when.
    glide: Option<(Rect, f64)>,
}

impl<A> Focus<A> {
    fn new() -> Self {
        Self { button: None, first: None, is_on_the_cursor: false, repeat: Repeat::default(), slid: None, glide: None }
    }
}

impl<S: Screen> AnyScreen for Stacked<S> {
    fn screen(&self) -> &dyn Any {
        &self.screen
    }

    fn screen_mut(&mut self) -> &mut dyn Any {
        &mut self.screen
    }

    fn shapes(&self) -> Shapes {
        self.screen.shapes()
    }

    fn style(&self, context: &Context) -> Style<'_> {
        self.screen.style(context)
    }

    fn handle(&mut self, event: Event<Infallible>, context: &mut Context) -> Transition {
        let event = match event {
            Event::Touch(touch) => return self.touch(touch, context),
            Event::Key(key, time) => return self.key(key, time, context),
            Event::Entered => {
                let seconds = self.screen.style(context).guard_seconds;
                self.guard = self.guard.take().or((seconds > 0.0).then(|| TapGuard::new(context.now, seconds)));
                self.press = None;
                self.release_arrow(context);
                let transition = self.screen.handle(Event::Entered, context);
                self.enter_focus(context);
                return transition;
            }
            Event::Interrupted(interruption) => {
                self.let_go(context);
                Event::Interrupted(interruption)
            }
            Event::Tick => {
                self.repeat_arrow(context);
                Event::Tick
            }
            Event::Pad(PadKey::Arrow(arrow), is_down, time) if !self.screen.takes_arrows() => {
                self.arrow(arrow, is_down, time, context);
                return Transition::Stay;
            }
            Event::Pad(key, is_down, time) => Event::Pad(key, is_down, time),
            Event::Stick(push, time) => Event::Stick(push, time),
        };
        self.screen.handle(event, context)
    }

    fn answer(&mut self, action: Box<dyn Any>, context: &mut Context) -> Transition {
        self.screen.handle(Event::Action(*action.downcast().expect("the screen below asked for this type")), context)
    }

    fn is_held_by(&self, source: Source) -> bool {
        self.press.as_ref().is_some_and(|press| press.source == source)
    }

    fn draw_scene(&self, canvas: &mut Canvas, top: Layer, context: &Context) {
        self.screen.draw_scene(canvas, top, context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.screen.draw(canvas, context);
        for button in self.screen.buttons(context) {
            let is_pressed = self.press.as_ref().is_some_and(|press| press.holds(&button));
            canvas.within(button.placement(is_pressed), |canvas| match (button.look, button.action) {
                (Look::Custom, Some(action)) => self.screen.draw_button(canvas, button.area, action, context),
                (look, _) => look.draw(canvas, button.area, context.now),
            });
        }
    }

    fn draw_focus(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_mark(canvas, context);
    }

    #[cfg(test)]
    fn focus_mark(&self, context: &Context) -> Option<Rect> {
        self.mark(context)
    }

    #[cfg(test)]
    fn buttons(&self, context: &Context) -> Vec<(Rect, Look)> {
        self.screen.buttons(context).iter().map(|button| (button.area, button.look)).collect()
    }

    #[cfg(test)]
    fn name(&self) -> &'static str {
        std::any::type_name::<S>().split('<').next().unwrap().rsplit("::").next().unwrap()
    }
}

impl<S: Screen> Stacked<S> {
    fn touch(&mut self, touch: Touch, context: &mut Context) -> Transition {
        let point = context.viewport.pixels_to_ui(touch.position);
        if touch.phase == Phase::Down {
            self.forget_focus(context);
        }
        if touch.phase == Phase::Down
            && !self.ignores_tap(context.now)
            && let Some(button) = button_at(&self.screen.buttons(context), point, &context.viewport)
        {
            if button.is_instant {
                return self.activate(button.action, context);
            }
            // The newest finger wins, so that a resting palm blocks nothing.
            self.let_go(context);
            self.press = Some(Press::new(touch.source, &button, point));
        }
        let Some(press) = self.press.as_mut().filter(|press| press.source == touch.source) else {
            return self.screen.handle(Event::Touch(touch), context);
        };
        if touch.phase != Phase::Cancel
            && let Some((action, position)) = press.drag(&self.screen.buttons(context), point)
        {
            self.screen.handle(Event::Slide(action, position), context);
        }
        match touch.phase {
            Phase::Down | Phase::Move => {}
            Phase::Cancel => self.let_go(context),
            Phase::Up => {
                if let Some(press) = self.press.take().filter(|press| press.is_over_its_button) {
                    return self.activate(press.action, context);
                }
            }
        }
        Transition::Stay
    }

    fn key(&mut self, key: Key, time: f64, context: &mut Context) -> Transition {
        self.let_go(context);
        if matches!(key, Key::Confirm | Key::Cancel) && self.ignores_tap(context.now) {
            return Transition::Stay;
        }
        let (key, heeds_the_focus) = match key {
            _ if self.screen.takes_arrows() => (key, false),
            Key::Cancel => (Key::Back, true),
            Key::Start => (Key::Confirm, false),
            _ => (key, true),
        };
        if heeds_the_focus && let Some(transition) = self.use_focus(key, context) {
            return transition;
        }
        let transition = self.screen.handle(Event::Key(key, time), context);
        if !matches!(transition, Transition::Stay) {
            context.cues.push(if key == Key::Back { Sound::BACK } else { Sound::BUTTON }.into());
        }
        transition
    }

    fn activate(&mut self, action: Option<S::Action>, context: &mut Context) -> Transition {
        let Some(action) = action else { return self.key(Key::Back, context.now, context) };
        context.cues.push(Sound::BUTTON.into());
        self.screen.handle(Event::Action(action), context)
    }

    /// Cancels the current press. A button does not act, but a slider stays wherever it was left.
    fn let_go(&mut self, context: &mut Context) {
        self.release_arrow(context);
        if let Some(action) = self.press.take().filter(Press::is_on_a_slider).and_then(|press| press.action) {
            self.screen.handle(Event::Action(action), context);
        }
    }

    fn ignores_tap(&mut self, time: f64) -> bool {
        self.guard.as_mut().is_some_and(|guard| guard.ignores_tap(time))
    }
}
