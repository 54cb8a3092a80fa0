//! The level editor.

mod action;
mod draft;
mod layout;
mod picture;
mod recall;
mod state;

use std::path::PathBuf;
use std::rc::Rc;

use super::campaign::{Campaign, SHEETS};
use super::listing::Listing;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::{Finger, Key, ThumbKey, Touch};
use crate::modes::shrine::level_files::describe_flaw;
use crate::modes::shrine::rules::Level;
use crate::modes::shrine::setup::Defence;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::notice::NoticeArea;
use crate::shell::screen::{Cursor, CursorInput, Event, Layer, Screen, Style, Transition};
use crate::shell::screens::confirmation::Question;
use crate::shell::screens::name_entry::NameEntry;
use action::Action;
use draft::Edit;
use state::Editor;

pub struct EditorScreen {
    campaign: Rc<Campaign>,
    editor: Editor,
    /// Why the level cannot be played, in words.
    flaw: String,
}

impl EditorScreen {
    pub fn blank(campaign: Rc<Campaign>, context: &Context) -> Self {
        Self { editor: Editor::blank(&Listing::own(context.store.folder())), campaign, flaw: String::new() }
    }

    pub fn on_copy(campaign: Rc<Campaign>, level: Level) -> Self {
        Self { editor: Editor::on_copy(level), campaign, flaw: String::new() }
    }

    pub fn on_file(campaign: Rc<Campaign>, level: Level, path: PathBuf) -> Self {
        let history = campaign.histories.borrow_mut().remove(&path).unwrap_or_default();
        Self { editor: Editor::on_file(level, path, history), campaign, flaw: String::new() }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        context.notices.dismiss();
        match action {
            Action::Save => {
                let saved =
                    if self.editor.playable().is_some() { Text::EDITOR_SAVED } else { Text::EDITOR_SAVED_UNPLAYABLE };
                context.notify(self.editor.save(&context.store).map_or(Text::NOTICE_UNSAVED, |()| saved));
            }
            Action::Test => {
                if let Some(level) = self.editor.playable() {
                    let setup = Defence { is_a_test: true, ..Defence::of(level.clone(), None) };
                    // The player can go on from the test's results to a replay, which closes the editor.
                    self.save_before_leaving(context);
                    return Transition::play(Launch::new(self.campaign.board).with_setup(setup));
                }
            }
            Action::Edit(Edit::Blank) => {
                let words = (Text::EDITOR_BLANK_QUESTION, Text::EDITOR_BLANK_WARNING);
                return self.question(words, (Part::ICON_BLANK, Text::EDITOR_CLEAR)).ask(Action::ReallyBlank, context);
            }
            Action::AskForAName => {
                return NameEntry::ask(self.editor.name(), Level::LONGEST_NAME, Action::Rename, context);
            }
            Action::Rename => self.editor.rename(&context.typing.text),
            Action::Discard => return self.close(),
            action => self.editor.perform(action),
        }
        Transition::Stay
    }

    fn save_before_leaving(&mut self, context: &mut Context) {
        if self.editor.save_changes(&context.store).is_err() {
            context.notify(Text::NOTICE_UNSAVED);
        }
    }

    fn question(&self, (heading, consequence): (Text, Text), answer: (Part, Text)) -> Question {
        Question { heading, subject: self.editor.name().into(), consequence, answer }
    }

    fn describe_the_flaw(&mut self, context: &Context) {
        self.flaw = self.editor.flaw.as_ref().map(|flaw| describe_flaw(flaw, context.language)).unwrap_or_default();
    }

    fn close(&mut self) -> Transition {
        if let Some((path, history)) = self.editor.close() {
            self.campaign.histories.borrow_mut().insert(path.clone(), history);
            self.campaign.last_edited.replace(Some(path));
        }
        Transition::Pop
    }
}

impl Screen for EditorScreen {
    type Action = Action;

    fn shapes(&self) -> Shapes {
        Shapes::OnlyWide
    }

    fn style(&self, context: &Context) -> Style<'_> {
        Style {
            layer: Layer::Scene(SHEETS),
            notices: Some(NoticeArea::foot(context.viewport.safe)),
            ..Style::menu(context, 0.0)
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (safe, Editor { tab, route, round, kind, .. }) = (context.viewport.safe, &self.editor);
        layout::buttons(safe, *tab, *route, *round, *kind).into_iter().chain([Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        let mut transition = Transition::Stay;
        match event {
            Event::Tick => return transition,
            Event::Action(action) => transition = self.act(action, context),
            Event::Touch(Touch { source, phase, position, .. }) => {
                self.editor.finger(
                    Finger { source, phase },
                    context.viewport.pixels_to_ui(position),
                    context.viewport.safe,
                );
            }
            Event::Key(Key::Back, _) if self.editor.save_changes(&context.store).is_ok() => return self.close(),
            Event::Key(Key::Back, _) => {
                let words = (Text::LEAVE_QUESTION, Text::EDITOR_DISCARD_WARNING);
                return self.question(words, (Part::ICON_HOME, Text::LEAVE)).ask(Action::Discard, context);
            }
            Event::Key(key, _) => self.editor.key(key),
            // A finger that was down when another screen opened has lifted unseen.
            Event::Entered => self.editor.let_go(),
            Event::Interrupted(_) => {
                self.editor.let_go();
                self.save_before_leaving(context);
            }
            _ => {}
        }
        self.describe_the_flaw(context);
        transition
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn cursor(&self, context: &Context) -> Option<Cursor> {
        self.editor.cursor(context.viewport.safe)
    }

    fn use_cursor(&mut self, input: CursorInput, context: &Context) -> bool {
        let is_held_down = context.keys.holds(ThumbKey::Space) || context.keys.holds(ThumbKey::First);
        let is_on_the_map = self.editor.use_cursor(input, is_held_down, context.viewport.safe);
        self.describe_the_flaw(context);
        is_on_the_map
    }

    fn draw(&self, _: &mut Canvas, _: &Context) {}

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action, _: &Context) {
        self.editor.draw_button(canvas, area, action);
    }

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, context: &Context) {
        self.editor.draw(canvas, &self.flaw, context.now);
    }
}
