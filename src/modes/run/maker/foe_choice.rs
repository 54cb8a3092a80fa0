//! The choice of what stands in one slot.

use glam::vec2;

use super::draft::Draft;
use super::portraits;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, NIGHT, STONE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets;
use crate::modes::run::rules::journey::Foe;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_body, tiles};
use crate::shell::screen::{Event, Screen, Style, Transition};

/// The screen below is given `answer` of the slot and the choice.
pub struct FoeChoice<A> {
    slot: usize,
    present: Option<Foe>,
    /// The foes that would clash with another.
    refused: Vec<Foe>,
    answer: fn(usize, Option<Foe>) -> A,
}

impl<A> FoeChoice<A> {
    pub fn new(draft: &Draft, slot: usize, answer: fn(usize, Option<Foe>) -> A) -> Self {
        let refused = Foe::ALL.into_iter().filter(|&foe| draft.with(slot, Some(foe)).is_none()).collect();
        Self { slot, present: draft.foe_at(slot), refused, answer }
    }

    fn is_refused(&self, foe: Option<Foe>) -> bool {
        foe.is_some_and(|foe| self.refused.contains(&foe))
    }
}

impl<A: 'static> Screen for FoeChoice<A> {
    type Action = Option<Foe>;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Option<Foe>> {
        let safe = context.viewport.safe;
        let (shape, size) = if safe.is_upright() { ((2, 5), vec2(280.0, 450.0)) } else { ((5, 2), vec2(540.0, 210.0)) };
        let choices = tiles(in_the_body(safe, size), shape, size).zip([None].into_iter().chain(Foe::ALL.map(Some)));
        choices.map(|(area, foe)| Button::custom(area, foe)).chain([Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<Option<Foe>>, context: &mut Context) -> Transition {
        match event {
            Event::Action(foe) if self.is_refused(foe) => context.notify(Text::MAKER_CLASH),
            Event::Action(foe) => {
                context.notices.dismiss();
                return Transition::Answer(Box::new((self.answer)(self.slot, foe)));
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<Option<Foe>>, _: &Context) -> bool {
        button.action == Some(self.present)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.wash(NIGHT.fade(0.4));
        draw_heading(canvas, Text::MAKER_FOE);
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, foe: Option<Foe>, _: &Context) {
        let (is_refused, centre) = (self.is_refused(foe), area.centre() - vec2(0.0, 9.0));
        let paper = if foe == self.present { GOLD } else { WASHI };
        widgets::card(canvas, area.grown(-2.0), if is_refused { STONE } else { paper });
        match foe {
            Some(foe) => portraits::draw(canvas, foe, centre, 58.0, if is_refused { 0.35 } else { 1.0 }),
            None => canvas.part(Part::HALO, at(centre).scaled(5.0 / 125.0), STONE),
        }
        let name = canvas.language.get(portraits::name(foe));
        canvas.text(name, area.at(0.5, 1.0) - vec2(0.0, 16.0), TextStyle::book(13.0, SUMI));
    }
}
