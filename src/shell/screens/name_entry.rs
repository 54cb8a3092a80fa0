//! Asks for a name. A phone or a page covers this with a dialog of its own, and a desktop types into it.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, DEEP_WASHI, INDIGO, NIGHT, SUMI};
use crate::engine::graphics::motion::phase;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone};
use crate::shell::button::{Button, Buttons, dialog_buttons};
use crate::shell::context::Context;
use crate::shell::screen::{Event, Layer, Screen, Style, Transition};
use crate::shell::system::{SystemRequest, TextField, Typing};

const PANEL: Vec2 = vec2(400.0, 130.0);
const STYLE: TextStyle = TextStyle::book(18.0, INDIGO).left();

/// If the player gives a name, the screen below is given `then`, and finds the name in `Context::typing`.
pub struct NameEntry<A> {
    then: A,
    most_characters: usize,
}

impl<A: Copy + 'static> NameEntry<A> {
    pub fn ask(name: &str, most_characters: usize, then: A, context: &mut Context) -> Transition {
        let [title, done, cancel] = [Text::NAME, Text::DONE, Text::CANCEL].map(|words| context.language.get(words));
        context.typing = Typing { text: name.into(), is_accepted: None };
        let field = TextField { title, text: name.into(), most_characters, done, cancel };
        context.requests.push(SystemRequest::EditText(field));
        Transition::push(Self { then, most_characters })
    }

    /// A name that has been left blank stays as it was.
    fn close(&self, is_accepted: bool, context: &mut Context) -> Transition {
        let name = context.typing.text.replace(char::is_control, " ");
        context.typing.text = name.trim().chars().take(self.most_characters).collect();
        context.requests.extend(context.typing.is_accepted.is_none().then_some(SystemRequest::StopEditing));
        match is_accepted && !context.typing.text.is_empty() {
            true => Transition::Answer(Box::new(self.then)),
            false => Transition::Pop,
        }
    }
}

impl<A: Copy + 'static> Screen for NameEntry<A> {
    type Action = ();

    fn style(&self, _: &Context) -> Style<'_> {
        Style { layer: Layer::Dialog, notices: None, music: None, pace: None, guard_seconds: 0.0 }
    }

    fn buttons(&self, context: &Context) -> Buttons<()> {
        let [left, right] = dialog_buttons(panel(context.viewport.safe));
        let cancel = Button::plaque(left, (Part::ICON_BACK, Text::CANCEL, Tone::Secondary), ());
        let done = Button::plaque(right, (Part::ICON_CHECK, Text::DONE, Tone::Primary), ());
        Buttons::from_iter([Button { action: None, ..cancel }, done])
    }

    fn handle(&mut self, event: Event<()>, context: &mut Context) -> Transition {
        match (event, context.typing.is_accepted) {
            (Event::Tick, Some(is_accepted)) => self.close(is_accepted, context),
            (Event::Action(()) | Event::Key(Key::Confirm, _), _) => self.close(true, context),
            (Event::Key(Key::Back, _), _) => self.close(false, context),
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (panel, text) = (panel(canvas.viewport.safe), &context.typing.text);
        let field = Rect::around(panel.at(0.5, 0.64), vec2(panel.size().x - 52.0, 38.0));
        canvas.wash(NIGHT.fade(0.85));
        widgets::panel(canvas, panel);
        canvas.text(canvas.language.get(Text::NAME), panel.at(0.5, 0.29), TextStyle::brush(24.0, DEEP_VERMILION));
        widgets::card(canvas, field, DEEP_WASHI);
        // The end of a long name stays in view.
        let ends = text.char_indices().rev().map(|(start, _)| &text[start..]);
        let shown = ends.take_while(|end| STYLE.width(end) < field.size().x - 24.0).last().unwrap_or_default();
        let left = field.at(0.0, 0.5) + vec2(10.0, 0.0);
        canvas.text(shown, left, STYLE);
        if phase(context.now, 1.0) < 0.6 {
            canvas.fill(Rect::around(left + vec2(STYLE.width(shown) + 2.0, 0.0), vec2(1.5, 22.0)), SUMI);
        }
    }
}

fn panel(safe: Rect) -> Rect {
    Rect::around(safe.centre() - vec2(0.0, 32.0), PANEL.min(safe.size() - 6.0))
}
