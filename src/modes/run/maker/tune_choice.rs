//! The choice of a tune, each of which plays as it is touched.

use glam::vec2;

use super::draft::Draft;
use super::tapping::Tapping;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, GOLD, INDIGO, WASHI};
use crate::engine::graphics::motion::{Placement, at, hump, phase};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone};
use crate::modes::run::rules::journey::{RoadName, TuneName};
use crate::modes::run::stages::{FOLDER, STAGES_PER_ROAD};
use crate::modes::run::view::journey::title::NAMES;
use crate::modes::run::view::journey::{Look, tune_of};
use crate::shell::button::{Button, Buttons, corner};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_body, tiles};
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Music, Route, Screen, Style, Transition, boxed};

pub struct TuneChoice {
    board: Board,
    tune: TuneName,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Hear(TuneName),
    Start,
}

impl TuneChoice {
    pub fn new(board: Board) -> Self {
        Self { board, tune: TuneName::ALL[0] }
    }
}

impl Screen for TuneChoice {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style { music: Some(Music::Tune(tune_of(self.tune))), ..Style::menu(context, 146.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (safe, roads) = (context.viewport.safe, RoadName::ALL.len());
        let (shape, size) = if safe.is_upright() { ((2, 5), vec2(340.0, 450.0)) } else { ((5, 2), vec2(620.0, 230.0)) };
        // Each road's tune is beside its boss's.
        let tune = |index: usize| TuneName::ALL[if safe.is_upright() { index / 2 + index % 2 * roads } else { index }];
        let cards = tiles(in_the_body(safe, size), shape, size).enumerate();
        let start = Button::plaque(corner(safe), (Part::ICON_PLAY, Text::MAKER_START, Tone::Primary), Action::Start);
        cards
            .map(|(index, area)| Button::custom(area, Action::Hear(tune(index))))
            .chain([start, Button::back(safe)])
            .collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Action(Action::Hear(tune)) => self.tune = tune,
            Event::Action(Action::Start) | Event::Key(Key::Confirm, _) => {
                let name = context.language.fill(Text::MAKER_NAME, context.store.folder().levels(FOLDER).len() + 1);
                let tapping = Tapping::new(self.board, Draft::new(self.tune, name.to_string()));
                return Transition::Replace(Route::Screen(boxed(tapping)));
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_heading(canvas, Text::MAKER_TUNE);
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action, context: &Context) {
        let Action::Hear(tune) = action else { return };
        let (is_chosen, beat) = (tune == self.tune, 2.0 * tune_of(tune).score().step_seconds);
        widgets::card(canvas, area.grown(-2.0), if is_chosen { GOLD } else { WASHI });
        let (icon, name) = match (tune as usize).checked_sub(RoadName::ALL.len()) {
            None => (Part::ICON_MUSIC, Look::of(RoadName::ALL[tune as usize]).name),
            Some(road) => (Part::ICON_ONI, NAMES[(road + 1) * STAGES_PER_ROAD as usize - 1]),
        };
        let hop = if is_chosen { 4.0 * hump(phase(context.now, 1.0 / beat)) } else { 0.0 };
        canvas.part(icon, at(area.at(0.5, 0.27) - vec2(0.0, hop)).scaled(0.55), INDIGO);
        let (language, style) = (canvas.language, TextStyle::book(13.0, INDIGO));
        canvas.paragraph(language.get(name), area.at(0.5, 0.57), style, area.size().x - 14.0);
        canvas.text(
            language.fill(Text::MAKER_BPM, (60.0 / beat).round()),
            area.at(0.5, 0.82),
            TextStyle::book(12.0, CEDAR),
        );
    }
}
