//! The ways to open what a friend has sent, and to make something to send.

use glam::vec2;

use super::own_levels::OwnLevels;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::SUMI;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone};
use crate::shell::any_mode::AnyMode;
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_body, tiles};
use crate::shell::mode::Maker;
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Route, Screen, Style, Transition};
use crate::shell::system::SystemRequest;

const PANEL_HEIGHT: f32 = 108.0;

pub struct Friends(pub &'static [AnyMode]);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Paste,
    OpenFile,
    Make,
    OwnLevels,
}

impl Friends {
    fn maker(&self) -> Option<(Maker, Board)> {
        self.0.iter().find_map(|mode| Some((mode.levels.files?.maker?, mode.info.main_board())))
    }
}

impl Screen for Friends {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (safe, area) = (context.viewport.safe, area(context.viewport.safe));
        let faces = [
            ((Part::ICON_PASTE, Text::FRIENDS_PASTE, Tone::Primary), Action::Paste),
            ((Part::ICON_FOLDER, Text::FRIENDS_OPEN_FILE, Tone::Secondary), Action::OpenFile),
            ((Part::ICON_MUSIC, Text::FRIENDS_MAKE, Tone::Secondary), Action::Make),
            ((Part::ICON_STAGES, Text::FRIENDS_STAGES, Tone::Secondary), Action::OwnLevels),
        ];
        let faces = faces.into_iter().filter(|&(_, action)| action != Action::Make || self.maker().is_some());
        let room = Rect { min: area.min + vec2(0.0, PANEL_HEIGHT + 4.0), ..area };
        let places = tiles(room, if safe.is_upright() { (1, 4) } else { (2, 2) }, vec2(280.0, TARGET + 10.0));
        // Upright, the first is nearest to the thumb.
        let places = places
            .map(|it| if safe.is_upright() { Rect::around(2.0 * room.centre() - it.centre(), it.size()) } else { it });
        let plaques = places.zip(faces).map(|(place, (face, action))| Button::plaque(place.grown(-4.0), face, action));
        plaques.chain([Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Action(Action::Paste) | Event::Key(Key::Confirm, _) => context.requests.push(SystemRequest::Paste),
            Event::Action(Action::OpenFile) => context.requests.push(SystemRequest::OpenFile),
            Event::Action(Action::Make) => {
                let screen = self.maker().map(|(maker, board)| Route::Screen((maker.begin)(board)));
                return screen.map_or(Transition::Stay, Transition::Push);
            }
            Event::Action(Action::OwnLevels) => return Transition::push(OwnLevels::new(self.0)),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let area = area(canvas.viewport.safe);
        let panel = Rect::from_corner(area.min, area.size().with_y(PANEL_HEIGHT));
        draw_heading(canvas, Text::FRIENDS);
        widgets::panel(canvas, panel);
        let words = canvas.language.get(Text::FRIENDS_ABOUT);
        canvas.paragraph(words, panel.centre(), TextStyle::book(14.0, SUMI), panel.size().x - 48.0);
    }
}

fn area(safe: Rect) -> Rect {
    let rows = if safe.is_upright() { 4.0 } else { 2.0 };
    in_the_body(safe, vec2(470.0, PANEL_HEIGHT + 4.0 + rows * (TARGET + 10.0)))
}
