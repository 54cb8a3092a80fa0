//! A screen on the stack, with the finger or the focus that is on one of its buttons.

mod focus;

use std::any::Any;
use std::convert::Infallible;

use super::{Event, Layer, Screen, Style, Transition};
use crate::engine::audio::Sound;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::repeat::Repeat;
use crate::engine::input::{Key, Phase, Source, ThumbKey, Touch};
use crate::shell::button::Button;
use crate::shell::button::Look;
use crate::shell::context::Context;
use crate::shell::press::{Press, button_at};
use crate::shell::tap_guard::TapGuard;

/// A screen with its type hidden, and with the finger that is pressing one of its buttons.
pub trait AnyScreen {
    fn screen(&self) -> &dyn Any;
    fn screen_mut(&mut self) -> &mut dyn Any;
    fn shapes(&self) -> Shapes;
    fn is_busy(&self) -> bool;
    fn work(&mut self, has_time: &dyn Fn() -> bool);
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

    fn is_busy(&self) -> bool {
        self.screen.is_busy()
    }

    fn work(&mut self, has_time: &dyn Fn() -> bool) {
        self.screen.work(has_time);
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
            Event::ThumbKey(ThumbKey::Arrow(arrow), is_down, time) if !self.screen.takes_arrows() => {
                self.arrow(arrow, is_down, time, context);
                return Transition::Stay;
            }
            Event::ThumbKey(key, is_down, time) => Event::ThumbKey(key, is_down, time),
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
