//! The one question that comes before anything is destroyed. It names what will go, and a double tap cannot pass it.

use glam::{Vec2, vec2};

use super::actions::Action;
use super::controls::{Control, Controls, TARGET};
use super::launch::Launch;
use super::tap_guard::TapGuard;
use super::waiting::WaitingGame;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, INDIGO, NIGHT, SUMI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets::{self, Tone};

/// Longer than the slowest double tap that Android, iOS or Windows accepts by default.
const GUARD_SECONDS: f32 = 0.6;
const PANEL: Vec2 = vec2(400.0, 164.0);
const BUTTON: Vec2 = vec2(190.0, TARGET + 2.0);

pub struct Question {
    pub heading: Text,
    /// Names what will go.
    pub subject: String,
    pub consequence: Text,
    /// The button that goes ahead.
    pub answer: (Part, Text),
}

/// What happens if the player goes ahead.
pub enum Confirmed {
    EndRun,
    Restart,
    /// Gives up a waiting game for a new one.
    Replace(WaitingGame, Box<Launch>),
    /// The lobby remembers what it asked.
    Lobby,
}

pub struct Confirmation {
    question: Question,
    pub then: Confirmed,
    pub guard: TapGuard,
}

impl Confirmation {
    pub fn new(mut question: Question, then: Confirmed, time: f64) -> Self {
        question.subject = SUBJECT.shorten(&question.subject, PANEL.x - 56.0);
        Self { question, then, guard: TapGuard::new(time, GUARD_SECONDS) }
    }

    pub fn controls(&self, safe: Rect) -> Controls {
        let place = |side: f32| Rect::around(panel(safe).at(0.5, 1.0) + vec2(side * 102.0, 34.0), BUTTON);
        let (icon, label) = self.question.answer;
        Controls::from_iter([
            Control::plaque(place(-1.0), (Part::ICON_BACK, Text::CANCEL, Tone::Secondary), Action::Back),
            Control::plaque(place(1.0), (icon, label, Tone::Primary), Action::Confirm),
        ])
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (panel, language) = (panel(canvas.viewport.safe), canvas.language);
        let Question { heading, subject, consequence, .. } = &self.question;
        canvas.fill(canvas.viewport.ui, NIGHT.fade(0.85));
        widgets::panel(canvas, panel);
        canvas.text(language.get(*heading), panel.at(0.5, 0.26), TextStyle::brush(24.0, DEEP_VERMILION));
        canvas.text(subject, panel.at(0.5, 0.48), SUBJECT);
        canvas.text(language.get(*consequence), panel.at(0.5, 0.67), TextStyle::book(14.0, SUMI));
    }
}

const SUBJECT: TextStyle = TextStyle::book(18.0, INDIGO);

fn panel(safe: Rect) -> Rect {
    Rect::around(safe.centre() - vec2(0.0, 32.0), PANEL)
}
