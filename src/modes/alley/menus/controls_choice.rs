//! The choice between one thumb and two.

use glam::{Vec2, vec2};

use super::postcard::draw_print;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, GOLD, PINE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets;
use crate::modes::alley::progress::Progress;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::layout::{body, draw_heading, tiles};
use crate::shell::screen::{Event, Screen, Style, Transition};

const LARGEST_CARD: Vec2 = vec2(270.0, 222.0);
/// The height of the words under a card's picture, and of the note under the cards.
const WORDS: f32 = 84.0;
const NOTE: f32 = 24.0;

/// Once the player has chosen, the screen below is given `then`.
pub struct ControlsChoice<A> {
    pub then: Option<A>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Choose {
    one_thumb: bool,
}

impl<A: Copy + 'static> Screen for ControlsChoice<A> {
    type Action = Choose;

    fn shapes(&self) -> Shapes {
        Shapes::OnlyWide
    }

    fn style(&self, context: &Context) -> Style<'_> {
        Style { notices: None, ..Style::menu(context, 0.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Choose> {
        let (safe, room) = (context.viewport.safe, body(context.viewport.safe));
        let areas = tiles(Rect { max: room.max - vec2(0.0, NOTE), ..room }, (2, 1), LARGEST_CARD);
        let cards = areas.zip([true, false]).map(|(area, one_thumb)| Button::custom(area, Choose { one_thumb }));
        [Button::back(safe)].into_iter().chain(cards).collect()
    }

    fn handle(&mut self, event: Event<Choose>, context: &mut Context) -> Transition {
        match event {
            Event::Action(Choose { one_thumb }) => {
                context.store.update(move |profile| profile.progress_mut::<Progress>().one_thumb = Some(one_thumb));
                self.then.map_or(Transition::Pop, |then| Transition::Answer(Box::new(then)))
            }
            Event::Key(Key::Back, _) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_heading(canvas, if self.then.is_some() { Text::ALLEY_CONTROLS_QUESTION } else { Text::ALLEY_CONTROLS });
        if self.then.is_some() {
            let foot = canvas.viewport.safe.at(0.5, 1.0) - vec2(0.0, 0.7 * NOTE);
            canvas.text(canvas.language.get(Text::ALLEY_CONTROLS_LATER), foot, TextStyle::book(14.0, WASHI).outlined());
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, Choose { one_thumb }: Choose, context: &Context) {
        let (print, name, about) = match one_thumb {
            true => (Part::POSTCARD_ONE_THUMB, Text::ALLEY_ONE_THUMB, Text::ALLEY_ONE_THUMB_ABOUT),
            false => (Part::POSTCARD_TWO_THUMBS, Text::ALLEY_TWO_THUMBS, Text::ALLEY_TWO_THUMBS_ABOUT),
        };
        let is_in_use = self.then.is_none() && context.profile().progress::<Progress>().is_one_thumb() == one_thumb;
        let card = area.grown(-6.0);
        if is_in_use {
            widgets::tile(canvas, card.grown(3.0), GOLD);
        }
        widgets::card(canvas, card, WASHI);
        let picture = draw_print(canvas, card, print, WORDS, Ink::AS_DRAWN);
        if is_in_use {
            canvas.part(Part::HALO, at(picture.min + 14.0).scaled(14.0 / 125.0), PINE);
            canvas.part(Part::ICON_CHECK, at(picture.min + 14.0).scaled(0.36), WASHI);
        }
        let row = |share: f32| card.centre().with_y(picture.max.y + (card.max.y - picture.max.y) * share);
        canvas.text(canvas.language.get(name), row(0.22), TextStyle::brush(21.0, DEEP_VERMILION));
        canvas.paragraph(canvas.language.get(about), row(0.63), TextStyle::book(13.0, SUMI), card.size().x - 20.0);
    }
}
