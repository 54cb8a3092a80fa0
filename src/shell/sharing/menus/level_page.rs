//! One level that the player has made or been sent, with the buttons that play, share, edit or delete it.

use std::path::PathBuf;

use glam::vec2;

use super::page::{self, in_the_row};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, INDIGO};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone};
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, shortened};
use crate::shell::level_file::LevelFile;
use crate::shell::screen::{Event, Route, Screen, Sharing, Style, Transition};
use crate::shell::screens::confirmation::Question;

const HEIGHT: f32 = 166.0;

pub struct LevelPage {
    level: LevelFile,
    /// A level that could not be stored has none, and can still be played.
    path: Option<PathBuf>,
    has_just_arrived: bool,
    can_be_edited: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Share,
    Edit,
    AskToDelete,
    Delete,
}

impl LevelPage {
    pub fn of_a_file(level: LevelFile, path: PathBuf) -> Self {
        let can_be_edited = level
            .files
            .maker
            .is_some_and(|maker| (maker.edit)(level.launch.board, &level.text, path.clone()).is_some());
        Self { level, path: Some(path), has_just_arrived: false, can_be_edited }
    }

    /// Stores a level that a friend has sent.
    pub fn on_arrival(level: LevelFile, context: &Context) -> Self {
        Self { path: level.keep(context.store.folder()).ok(), level, has_just_arrived: true, can_be_edited: false }
    }

    fn act(&self, action: Action, context: &mut Context) -> Option<Transition> {
        let LevelFile { mode, files, launch, text, .. } = &self.level;
        Some(match action {
            Action::Play => Transition::play(launch.clone()),
            Action::Share => Transition::Push(Route::Sharing(Sharing::Level(mode.info, text.clone()))),
            Action::Edit => {
                Transition::Replace(Route::Screen((files.maker?.edit)(launch.board, text, self.path.clone()?)?))
            }
            Action::AskToDelete => Question {
                heading: Text::LEVEL_DELETE_QUESTION,
                subject: name_of(&self.level, context.language).into(),
                consequence: Text::LEVEL_DELETE_WARNING,
                answer: (Part::ICON_DELETE, Text::LEVEL_DELETE),
            }
            .ask(Action::Delete, context),
            Action::Delete => {
                let deleted = context.store.folder().delete_level(self.path.as_ref()?);
                deleted.map(|()| Transition::Pop).map_err(|_| context.notify(Text::NOTICE_UNSAVED)).ok()?
            }
        })
    }
}

impl Screen for LevelPage {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let panel = page::panel(context.viewport.safe, HEIGHT);
        let rounds = [
            (Part::ICON_DELETE, Text::LEVEL_DELETE, Action::AskToDelete, !self.has_just_arrived),
            (Part::ICON_PENCIL, Text::LEVEL_EDIT, Action::Edit, self.can_be_edited),
            (Part::ICON_SHARE, Text::SHARE, Action::Share, true),
        ];
        let rounds =
            (0_u8..).zip(rounds.into_iter().filter(|round| round.3)).map(|(place, (icon, name, action, _))| {
                Button::round(in_the_row(panel, 30.0 + 58.0 * f32::from(place)), icon, Some(name), action)
            });
        let play = Rect::around(in_the_row(panel, panel.size().x - 84.0), vec2(164.0, TARGET));
        let play = Button::plaque(play, (Part::ICON_PLAY, Text::PLAY, Tone::Primary), Action::Play);
        rounds.chain([play, Button::back(context.viewport.safe)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        let transition = match event {
            Event::Action(action) => self.act(action, context),
            Event::Key(Key::Confirm, _) => self.act(Action::Play, context),
            Event::Key(Key::Back, _) => Some(Transition::Pop),
            _ => None,
        };
        transition.unwrap_or(Transition::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (panel, language) = (page::panel(canvas.viewport.safe, HEIGHT), canvas.language);
        let (style, width) = (TextStyle::book(20.0, INDIGO), panel.size().x - 48.0);
        draw_heading(canvas, if self.has_just_arrived { Text::LEVEL_ARRIVED } else { self.level.mode.info.title });
        widgets::panel(canvas, panel);
        page::draw_picture(canvas, self.level.launch.board, panel.at(0.5, 0.34), 0.52);
        canvas.text(shortened(name_of(&self.level, language), style, width), panel.at(0.5, 0.68), style);
        let (note, colour) = match self.path {
            None => (Text::NOTICE_UNSAVED, DEEP_VERMILION),
            Some(_) if self.has_just_arrived => (self.level.files.own_list.unwrap_or(Text::LEVEL_KEPT), CEDAR),
            Some(_) => return,
        };
        let (note, style) = (language.get(note), TextStyle::book(13.0, colour));
        canvas.text(note, panel.at(0.5, 0.82), style.fitted(note, width));
    }
}

pub fn name_of<'a>(level: &'a LevelFile, language: &Language) -> &'a str {
    Some(level.name.trim()).filter(|name| !name.is_empty()).unwrap_or(language.get(Text::LEVEL_UNNAMED))
}
