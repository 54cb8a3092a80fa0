//! Works any screen's buttons by arrows and Confirm, with a mark on the one that has the focus.

use arrayvec::ArrayVec;
use glam::vec2;

use super::Stacked;
use crate::engine::audio::{Effect, Sound};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{age, ease_out, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::input::names::name_of_back;
use crate::engine::input::navigation::{MOST_STOPS, Stop, next_stop};
use crate::engine::input::repeat::Repeat;
use crate::engine::input::{Arrow, Key, ThumbKey};
use crate::engine::widgets::{focus_mark, key_cap};
use crate::shell::button::{Button, Look, TARGET};
use crate::shell::context::Context;
use crate::shell::screen::{CursorInput, Event, Screen, Transition};

const GLIDE_SECONDS: f32 = 0.11;
/// The share of its track that a slider moves by, if it shows no figure, and otherwise the least share.
const COARSE_STEP: f32 = 0.05;
const FINE_STEP: f32 = 0.01;
/// The height of the words under a round button.
const CAPTION: f32 = 17.0;

impl<S: Screen> Stacked<S> {
    /// The focus stays where it was left, unless the screen now offers something else first, such as the next level.
    pub(super) fn enter_focus(&mut self, context: &mut Context) {
        let buttons = self.screen.buttons(context);
        let first = self.first_focus(&buttons, context).map(|index| buttons[index]);
        let before = std::mem::replace(&mut self.focus.first, first);
        if before.map(|button| button.action) != first.map(|button| button.action) {
            self.focus.button = None;
        }
        if let Some(area) = context.replaced_focus.take() {
            self.focus.button = buttons.into_iter().find(|button| button.area == area);
        }
    }

    pub(super) fn forget_focus(&mut self, context: &mut Context) {
        self.release_arrow(context);
        (self.focus.button, self.focus.is_on_the_cursor) = (None, false);
    }

    /// The press that first shows the mark does not move it.
    pub(super) fn arrow(&mut self, arrow: Arrow, is_down: bool, time: f64, context: &mut Context) {
        self.focus.repeat.follow(arrow, is_down, time.max(context.now));
        if !is_down {
            self.release_slider(context);
        } else if context.shows_focus {
            self.step(arrow, false, context);
        }
    }

    pub(super) fn repeat_arrow(&mut self, context: &mut Context) {
        let due = self.focus.repeat.take_due(context.now);
        if let Some(arrow) = due.filter(|&arrow| context.keys.holds(ThumbKey::Arrow(arrow))) {
            context.touched_at = context.now;
            self.step(arrow, true, context);
        }
    }

    pub(super) fn release_arrow(&mut self, context: &mut Context) {
        self.focus.repeat = Repeat::default();
        self.release_slider(context);
    }

    /// Gives `None` for a key that the screen itself should have. Confirm on a slider is one.
    pub(super) fn use_focus(&mut self, key: Key, context: &mut Context) -> Option<Transition> {
        let mark = self.mark(context)?;
        match (key, self.focus.is_on_the_cursor) {
            (Key::Confirm, true) => _ = self.screen.use_cursor(CursorInput::Press, context),
            (Key::Back, true) => (self.focus.is_on_the_cursor, self.focus.glide) = (false, Some((mark, context.now))),
            (Key::Confirm, false) => {
                let button = self.focused(context).filter(|button| !matches!(button.look, Look::Slider { .. }))?;
                let is_reset = button.action.is_some_and(|action| self.screen.resets_focus(action));
                (self.focus.button, self.focus.glide) = ((!is_reset).then_some(button), Some((mark, context.now)));
                let transition = self.activate(button.action, context);
                context.replaced_focus = matches!(transition, Transition::Replace(_)).then_some(button.area);
                return Some(transition);
            }
            _ => return None,
        }
        Some(Transition::Stay)
    }

    pub(super) fn draw_mark(&self, canvas: &mut Canvas, context: &Context) {
        let Some(to) = self.mark(context) else { return };
        let (from, since) = self.focus.glide.unwrap_or((to, context.now));
        let glided = ease_out(progress(age(context.now, since), 0.0, GLIDE_SECONDS));
        focus_mark(canvas, Rect { min: from.min.lerp(to.min, glided), max: from.max.lerp(to.max, glided) });
        for back in self.screen.buttons(context).iter().filter(|it| it.action.is_none() && !self.focus.is_on_the_cursor)
        {
            key_cap(canvas, back.area.min + vec2(12.0, 8.0), name_of_back(context.controls), 1.0);
        }
    }

    /// Where the mark is, if it shows.
    pub(super) fn mark(&self, context: &Context) -> Option<Rect> {
        if !context.shows_focus || self.screen.takes_arrows() {
            return None;
        }
        if self.focus.is_on_the_cursor {
            return self.screen.cursor(context).map(|cursor| cursor.mark);
        }
        let Button { area, look, .. } = self.focused(context)?;
        let mark = match look {
            Look::Round { caption: Some(_), .. } => {
                Rect { min: area.min - vec2(3.0, 0.0), max: area.max + vec2(3.0, CAPTION) }
            }
            Look::Slider { .. } | Look::Link { .. } | Look::Toggle { .. } => {
                Rect::around(area.centre(), area.size() + vec2(8.0, -4.0))
            }
            Look::Plaque { .. } => area.grown(3.0),
            // A screen may write a name close under a small button of its own.
            Look::Custom if area.size().max_element() <= TARGET + 0.5 => area.grown(-4.0),
            Look::Round { .. } | Look::HangingPlaque { .. } | Look::Chooser { .. } | Look::Custom => area,
        };
        let room = context.viewport.ui.grown(-4.0);
        Some(Rect { min: mark.min.max(room.min), max: mark.max.min(room.max) })
    }

    fn focused(&self, context: &Context) -> Option<Button<S::Action>> {
        let buttons = self.screen.buttons(context);
        self.index_of_focus(&buttons, context).map(|index| buttons[index])
    }

    /// A button may change its action, as one that turns a page does. It may also move as the phone is turned, or go.
    fn index_of_focus(&self, buttons: &[Button<S::Action>], context: &Context) -> Option<usize> {
        let Some(last) = self.focus.button else { return self.first_focus(buttons, context) };
        (0..buttons.len()).min_by_key(|&index| {
            let Button { area, action, .. } = buttons[index];
            (area != last.area, action != last.action, area.centre().distance(last.area.centre()) as u32)
        })
    }

    fn first_focus(&self, buttons: &[Button<S::Action>], context: &Context) -> Option<usize> {
        (0..buttons.len()).min_by_key(|&index| {
            (!self.screen.is_first_focus(&buttons[index], context), buttons[index].action.is_none())
        })
    }

    fn step(&mut self, arrow: Arrow, is_a_repeat: bool, context: &mut Context) {
        let buttons = self.screen.buttons(context);
        let (Some(index), Some(mark)) = (self.index_of_focus(&buttons, context), self.mark(context)) else { return };
        let was_on_the_cursor = self.focus.is_on_the_cursor;
        self.focus.button = Some(buttons[index]);
        if was_on_the_cursor {
            // A held arrow stops at the edge of the cursor's area, and it takes a new press to leave.
            if self.screen.use_cursor(CursorInput::Step(arrow), context) || is_a_repeat {
                self.focus.glide = Some((mark, context.now));
                return;
            }
        } else if arrow.is_sideways() && matches!(buttons[index].look, Look::Slider { .. }) {
            return self.slide(buttons[index], arrow, context);
        }
        let stop =
            |button: &Button<_>| Stop { area: button.area, is_a_slider: matches!(button.look, Look::Slider { .. }) };
        let cursor = self.screen.cursor(context).map(|cursor| Stop { area: cursor.area, is_a_slider: false });
        let stops: ArrayVec<Stop, MOST_STOPS> = buttons.iter().map(stop).chain(cursor).collect();
        let Some(next) = next_stop(&stops, if was_on_the_cursor { buttons.len() } else { index }, arrow) else {
            return;
        };
        self.release_slider(context);
        context.cues.push(Effect::new(Sound::BUTTON).gain(0.3).pitch(1.3).into());
        (self.focus.is_on_the_cursor, self.focus.glide) = (next == buttons.len(), Some((mark, context.now)));
        match buttons.get(next) {
            Some(&button) => {
                self.focus.button = Some(button);
                button.action.into_iter().for_each(|action| self.screen.focus(action, context));
            }
            None => _ = self.screen.use_cursor(CursorInput::Arrive, context),
        }
    }

    /// A slider may snap to its own steps, so it is pushed farther until it gives.
    fn slide(&mut self, slider: Button<S::Action>, arrow: Arrow, context: &mut Context) {
        let (Look::Slider { position, reading, .. }, Some(action)) = (slider.look, slider.action) else { return };
        let step = arrow.direction().x * if reading.is_empty() { COARSE_STEP } else { FINE_STEP };
        self.focus.slid = Some(action);
        for steps in 1..=50_u8 {
            self.screen.handle(Event::Slide(action, (position + step * f32::from(steps)).clamp(0.0, 1.0)), context);
            if !matches!(self.focused(context), Some(Button { look: Look::Slider { position: now, .. }, .. }) if now == position)
            {
                break;
            }
        }
    }

    fn release_slider(&mut self, context: &mut Context) {
        if let Some(action) = self.focus.slid.take() {
            self.activate(Some(action), context);
        }
    }
}
