//! Writes a backup through the system's file picker, and restores one.

use glam::vec2;

use super::page::{self, halves};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::SUMI;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone};
use crate::shell::any_mode::AnyMode;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::layout::draw_heading;
use crate::shell::screen::{Event, Screen, Style, Transition};
use crate::shell::screens::confirmation::Question;
use crate::shell::sharing::backup::{Backup, BackupError};
use crate::shell::system::{NamedFile, SystemRequest};

const HEIGHT: f32 = 166.0;

pub struct BackupPage {
    modes: &'static [AnyMode],
    /// A backup that has arrived, and whether the player has been asked about it.
    arrived: Option<(Box<Backup>, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    BackUp,
    Choose,
    Restore,
}

impl BackupPage {
    pub fn new(modes: &'static [AnyMode], arrived: Option<Box<Backup>>) -> Self {
        Self { modes, arrived: arrived.map(|backup| (backup, false)) }
    }

    fn back_up(&self, context: &mut Context) {
        let name = format!("onikiri-backup-{}.json", (context.today)());
        match Backup::write(self.modes, &context.store) {
            Ok(text) => {
                let file = NamedFile { name, media_type: "application/json", bytes: text.into_bytes() };
                context.requests.push(SystemRequest::SaveFile(file));
            }
            Err(_) => context.notify(Text::BACKUP_TOO_LARGE),
        }
    }

    fn restore(&mut self, context: &mut Context) {
        let Some((backup, _)) = self.arrived.take() else { return };
        let restored = backup.restore(&mut context.store);
        context.take_the_stored_settings();
        context.notify(match restored {
            Ok(()) => Text::BACKUP_RESTORED,
            Err(BackupError::Unsaved) => Text::NOTICE_UNSAVED,
            Err(_) => Text::RECEIVED_TOO_LARGE,
        });
    }
}

/// Scores that have been merged cannot be taken out again, and the file may be someone else's.
fn question(backup: &Backup, context: &Context) -> Question {
    let (language, (games, levels)) = (context.language, backup.summary());
    let (games, levels) = (language.fill(Text::RUNS, Grouped(games)), language.fill(Text::BACKUP_LEVELS, levels));
    Question {
        heading: Text::BACKUP_QUESTION,
        subject: format!("{games}{}{levels}", language.get(Text::COMMA)),
        consequence: Text::BACKUP_CONSEQUENCE,
        answer: (Part::ICON_RESTORE, Text::BACKUP_RESTORE),
    }
}

impl Screen for BackupPage {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let [left, right] = halves(page::panel(context.viewport.safe, HEIGHT));
        Buttons::from_iter([
            Button::plaque(left, (Part::ICON_RESTORE, Text::BACKUP_RESTORE, Tone::Secondary), Action::Choose),
            Button::plaque(right, (Part::ICON_BACKUP, Text::BACKUP_WRITE, Tone::Primary), Action::BackUp),
            Button::back(context.viewport.safe),
        ])
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match (event, &mut self.arrived) {
            (Event::Entered, Some((backup, is_asked @ false))) => {
                *is_asked = true;
                return question(backup, context).ask(Action::Restore, context);
            }
            (Event::Entered, _) => self.arrived = None,
            (Event::Action(Action::BackUp) | Event::Key(Key::Confirm, _), _) => self.back_up(context),
            (Event::Action(Action::Choose), _) => context.requests.push(SystemRequest::OpenFile),
            (Event::Action(Action::Restore), _) => self.restore(context),
            (Event::Key(Key::Back, _), _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let panel = page::panel(canvas.viewport.safe, HEIGHT);
        draw_heading(canvas, Text::BACKUP);
        widgets::panel(canvas, panel);
        for (words, y) in [(Text::BACKUP_ABOUT, -30.0), (Text::BACKUP_ABOUT_RESTORING, 30.0)] {
            let (words, centre) = (canvas.language.get(words), panel.centre() + vec2(0.0, y));
            canvas.paragraph(words, centre, TextStyle::book(14.0, SUMI), panel.size().x - 52.0);
        }
    }
}
