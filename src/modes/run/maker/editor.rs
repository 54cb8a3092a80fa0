//! A stage's slots, a page at a time, with the buttons that try, name and share it. Each change is saved at once.

use std::path::PathBuf;

use glam::vec2;

use super::draft::Draft;
use super::foe_choice::FoeChoice;
use super::grid::{self, BARS_PER_PAGE, SLOTS_PER_PAGE};
use super::scene::Scene;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{INDIGO, NIGHT, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::sim::Metres;
use crate::engine::widgets;
use crate::modes::run::choice;
use crate::modes::run::rules::journey::{Chart, Foe, Setup};
use crate::modes::run::stages::{self, FOLDER};
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::{in_the_bar, shortened};
use crate::shell::mode_info::Board;
use crate::shell::notice::NoticeArea;
use crate::shell::screen::{Event, Layer, Music, Route, Screen, Sharing, Style, Transition};
use crate::shell::screens::name_entry::NameEntry;

pub struct StageEditor {
    board: Board,
    draft: Draft,
    /// The stage's file, and the chart that was last read from it or written to it.
    file: Option<(PathBuf, Chart)>,
    scene: Scene,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(usize),
    Put(usize, Option<Foe>),
    TurnTo(usize),
    AskForAName,
    Rename,
    Try,
    Share,
}

impl StageEditor {
    pub fn new(board: Board, draft: Draft, path: Option<PathBuf>) -> Self {
        Self {
            board,
            file: path.map(|path| (path, draft.chart.clone())),
            scene: Scene::of(&draft.chart),
            draft,
            page: 0,
        }
    }

    /// A stage with no foe to cut is not stored, so its file keeps the last one that had any. If another window has changed
    /// the file, both versions are kept.
    pub fn save(&mut self, context: &mut Context) {
        if !self.draft.can_be_played() {
            return;
        }
        let folder = context.store.folder();
        let on_disk = |path| Draft::read(&folder.read_level(path).ok()?).map(|draft| draft.chart);
        let path =
            self.file.as_ref().filter(|(path, chart)| on_disk(path).as_ref() == Some(chart)).map(|(path, _)| &**path);
        match folder.save_level(FOLDER, path, &stages::write(&self.draft.chart)) {
            Ok(path) => self.file = Some((path, self.draft.chart.clone())),
            Err(_) => context.notify(Text::NOTICE_UNSAVED),
        }
    }

    /// There is always room for one more bar, up to the longest that a chart may be.
    fn pages(&self) -> usize {
        (self.draft.chart.bars.len() / BARS_PER_PAGE + 1).min(Chart::MOST_BARS / BARS_PER_PAGE).max(self.page + 1)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let chart = &mut self.draft.chart;
        match action {
            Action::Choose(slot) => return Transition::push(FoeChoice::new(&self.draft, slot, Action::Put)),
            Action::Put(slot, foe) => {
                self.draft = self.draft.with(slot, foe).expect("only what fits can be chosen");
                self.save(context);
            }
            Action::TurnTo(page) => self.page = page,
            Action::AskForAName => return NameEntry::ask(&chart.name, Chart::LONGEST_NAME, Action::Rename, context),
            Action::Rename => {
                chart.name.clone_from(&context.typing.text);
                self.save(context);
            }
            Action::Try => return Transition::play(choice::launch(Launch::new(self.board), Setup::of(chart.clone()))),
            Action::Share => {
                return Transition::Push(Route::Sharing(Sharing::Level(self.board.mode, stages::write(chart))));
            }
        }
        Transition::Stay
    }
}

impl Screen for StageEditor {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        let notices = Some(NoticeArea::foot(context.viewport.safe));
        Style {
            layer: Layer::Scene(&self.scene.sheets),
            notices,
            music: Some(Music::Silence),
            ..Style::menu(context, 0.0)
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (safe, page) = (context.viewport.safe, self.page);
        let slots = grid::slots(safe)
            .zip(page * SLOTS_PER_PAGE..)
            .map(|(area, slot)| Button::custom(area, Action::Choose(slot)));
        let turn_centres = match safe.is_upright() {
            true => [104.0, 160.0].map(|x| in_the_bar(safe, x)),
            false => [-28.0, 28.0].map(|y| grid::area(safe).at(1.0, 0.5) + vec2(4.0 + TARGET / 2.0, y)),
        };
        let try_and_share = [
            Button::round(in_the_bar(safe, -94.0), Part::ICON_SHARE, Some(Text::SHARE), Action::Share),
            Button::round(in_the_bar(safe, -34.0), Part::ICON_PLAY, Some(Text::MAKER_TRY), Action::Try),
        ];
        let name = Rect::around(safe.at(0.5, 0.0) + vec2(0.0, 30.0), vec2(300.0, TARGET));
        let name = if safe.is_upright() { name } else { Rect { max: name.max.min(safe.max - 124.0), ..name } };
        let try_and_share = try_and_share.into_iter().filter(|_| self.draft.can_be_played());
        slots
            .chain(Button::page_turns(turn_centres, page, self.pages(), Action::TurnTo))
            .chain(try_and_share)
            .chain([Button::custom(name, Action::AskForAName), Button::back(safe)])
            .collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Action(action) => self.act(action, context),
            Event::Key(Key::Back, _) => {
                if self.file.is_some() {
                    context.notify(Text::LEVEL_KEPT);
                }
                Transition::Pop
            }
            _ => Transition::Stay,
        }
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn is_first_focus(&self, button: &Button<Action>, _: &Context) -> bool {
        matches!(button.action, Some(Action::Choose(_)))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let hint = canvas.language.get(if self.draft.can_be_played() { Text::MAKER_HINT } else { Text::MAKER_EMPTY });
        let words = format_args!("{hint}   {}/{}", self.page + 1, self.pages());
        canvas.text(
            words,
            grid::area(canvas.viewport.safe).at(0.5, 1.0) + vec2(0.0, 10.0),
            TextStyle::book(13.0, WASHI),
        );
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action, _: &Context) {
        if let Action::Choose(slot) = action {
            return grid::draw_slot(canvas, area, &self.draft, slot);
        }
        let style = TextStyle::book(17.0, INDIGO);
        widgets::card(canvas, Rect::around(area.centre(), area.size() - vec2(0.0, 8.0)), WASHI);
        canvas.text(shortened(&self.draft.chart.name, style, area.size().x - 70.0), area.centre(), style);
        canvas.part(Part::ICON_PENCIL, at(area.at(1.0, 0.5) - vec2(20.0, 0.0)).scaled(0.42), INDIGO);
    }

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, context: &Context) {
        self.scene.draw(canvas, context.now, Metres(0.0), |_, _| {});
        canvas.wash(NIGHT.fade(0.62));
    }
}
