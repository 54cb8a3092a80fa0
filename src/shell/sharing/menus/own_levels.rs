//! The stages that the player has made or been sent, for the modes that have no list of their own.

use std::path::PathBuf;

use glam::vec2;

use super::level_page::{LevelPage, name_of};
use super::page::draw_picture;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, INDIGO, WASHI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::sorting::natural_key;
use crate::engine::widgets;
use crate::shell::any_mode::AnyMode;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_bar, in_the_body, shortened, tiles};
use crate::shell::level_file::LevelFile;
use crate::shell::screen::{Event, Screen, Style, Transition};

const PAGE: usize = 6;

pub struct OwnLevels {
    modes: &'static [AnyMode],
    /// In the order of their names.
    levels: Vec<(LevelFile, PathBuf)>,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pick(usize),
    TurnTo(usize),
}

impl OwnLevels {
    pub fn new(modes: &'static [AnyMode]) -> Self {
        Self { modes, levels: Vec::new(), page: 0 }
    }

    fn refresh(&mut self, context: &Context) {
        let folder = context.store.folder();
        self.levels.clear();
        for mode in self.modes {
            let listed_here = mode.levels.files.filter(|files| files.own_list.is_none());
            let read = |path: PathBuf| Some((LevelFile::of_mode(mode, &folder.read_level(&path).ok()?).ok()?, path));
            self.levels.extend(listed_here.into_iter().flat_map(|files| folder.levels(files.folder)).filter_map(read));
        }
        self.levels.sort_by_cached_key(|(level, path)| (natural_key(&level.name), path.clone()));
        self.page = self.page.min(self.levels.len().saturating_sub(1) / PAGE);
    }
}

impl Screen for OwnLevels {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 130.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (safe, page, count) = (context.viewport.safe, self.page, self.levels.len());
        let (shape, size) = if safe.is_upright() { ((1, 6), vec2(340.0, 432.0)) } else { ((2, 3), vec2(600.0, 228.0)) };
        let places = tiles(in_the_body(safe, size), shape, size);
        let cards = places.zip(page * PAGE..count).map(|(area, index)| Button::custom(area, Action::Pick(index)));
        let centres = [-92.0, -34.0].map(|x| in_the_bar(safe, x));
        let turns = Button::page_turns(centres, page, count.div_ceil(PAGE), Action::TurnTo);
        cards.chain(turns).chain([Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Entered => self.refresh(context),
            Event::Action(Action::TurnTo(page)) => self.page = page,
            Event::Action(Action::Pick(index)) => {
                let (level, path) = self.levels[index].clone();
                return Transition::push(LevelPage::of_a_file(level, path));
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<Action>, _: &Context) -> bool {
        matches!(button.action, Some(Action::Pick(_)))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_heading(canvas, Text::FRIENDS_STAGES);
        if self.levels.is_empty() {
            let (words, centre) = (canvas.language.get(Text::FRIENDS_NO_STAGES), canvas.viewport.safe.centre());
            widgets::bordered_caption(canvas, centre, words, TextStyle::book(15.0, WASHI), 1.0);
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action, _: &Context) {
        let Action::Pick(index) = action else { return };
        let (level, left, style) = (&self.levels[index].0, area.at(0.0, 0.5), TextStyle::book(16.0, INDIGO).left());
        widgets::card(canvas, area.grown(-2.0), WASHI);
        draw_picture(canvas, level.launch.board, left + vec2(48.0, 0.0), 0.33);
        let name = shortened(name_of(level, canvas.language), style, area.size().x - 104.0);
        canvas.text(name, left + vec2(94.0, -10.0), style);
        let mode = canvas.language.get(level.mode.info.title);
        canvas.text(mode, left + vec2(94.0, 12.0), TextStyle::book(13.0, CEDAR).left());
    }
}
