//! The one question that comes before anything is destroyed. It names what will go, and a double tap cannot pass it.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, INDIGO, NIGHT, SUMI};
use crate::engine::graphics::motion::age;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone};
use crate::shell::button::{Button, Buttons, dialog_buttons};
use crate::shell::context::Context;
use crate::shell::layout::shortened;
use crate::shell::screen::{Event, Layer, Pace, Screen, Style, Transition};

/// The buttons come up after this long, which is longer than any system's double tap.
const GUARD_SECONDS: f32 = 0.55;
const SUBJECT: TextStyle = TextStyle::book(18.0, INDIGO);
const PANEL: Vec2 = vec2(400.0, 164.0);

pub struct Question {
    pub heading: Text,
    /// Names what will go.
    pub subject: String,
    pub consequence: Text,
    /// The button that goes ahead.
    pub answer: (Part, Text),
}

/// If the player goes ahead, the screen below is given `then`.
struct Confirmation<A> {
    question: Question,
    then: A,
    since: f64,
}

impl Question {
    /// `score` is `None` for a game that is not scored.
    pub fn giving_up(game: String, score: Option<u32>, answer: (Part, Text), context: &Context) -> Self {
        let language = context.language;
        let subject = match score {
            Some(score @ 1..) => {
                format!("{game}{}{}", language.get(Text::COMMA), language.fill(Text::POINTS, Grouped(score)))
            }
            _ => game,
        };
        let consequence = match score {
            _ if context.store.is_failing() => Text::GIVE_UP_NOT_SAVING,
            Some(_) => Text::GIVE_UP_SCORED,
            None => Text::GIVE_UP_UNSCORED,
        };
        Self { heading: Text::GIVE_UP_QUESTION, subject, consequence, answer }
    }

    /// `then` is an action of the screen that asks.
    pub fn ask<A: Copy + 'static>(self, then: A, context: &Context) -> Transition {
        Transition::push(Confirmation { question: self, then, since: context.now })
    }
}

impl<A: Copy + 'static> Screen for Confirmation<A> {
    type Action = ();

    fn style(&self, context: &Context) -> Style<'_> {
        let pace = (age(context.now, self.since) < 2.0 * GUARD_SECONDS).then_some(Pace::Full);
        Style { layer: Layer::Dialog, notices: None, music: None, pace, guard_seconds: GUARD_SECONDS }
    }

    fn buttons(&self, context: &Context) -> Buttons<()> {
        let (safe, (icon, label)) = (context.viewport.safe, self.question.answer);
        let [left, right] = dialog_buttons(panel(safe));
        let cancel =
            Button { action: None, ..Button::plaque(left, (Part::ICON_BACK, Text::CANCEL, Tone::Secondary), ()) };
        let buttons = [cancel, Button::plaque(right, (icon, label, Tone::Primary), ())];
        buttons.into_iter().filter(|_| age(context.now, self.since) >= GUARD_SECONDS).collect()
    }

    fn handle(&mut self, event: Event<()>, _: &mut Context) -> Transition {
        match event {
            Event::Action(()) => Transition::Answer(Box::new(self.then)),
            // A key destroys nothing unless the focus has been moved to the answer.
            Event::Key(Key::Back | Key::Confirm, _) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn is_first_focus(&self, button: &Button<()>, _: &Context) -> bool {
        button.action.is_none()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (panel, language) = (panel(canvas.viewport.safe), canvas.language);
        let Question { heading, subject, consequence, .. } = &self.question;
        canvas.wash(NIGHT.fade(0.85));
        widgets::panel(canvas, panel);
        canvas.text(language.get(*heading), panel.at(0.5, 0.26), TextStyle::brush(24.0, DEEP_VERMILION));
        canvas.text(shortened(subject, SUBJECT, panel.size().x - 56.0), panel.at(0.5, 0.48), SUBJECT);
        let style = TextStyle::book(14.0, SUMI);
        canvas.paragraph(language.get(*consequence), panel.at(0.5, 0.72), style, panel.size().x - 44.0);
    }
}

fn panel(safe: Rect) -> Rect {
    Rect::around(safe.centre() - vec2(0.0, 32.0), PANEL.min(safe.size() - 6.0))
}
