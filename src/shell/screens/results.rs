//! The results of a game: its card, and the ways on from there.

use glam::{Vec2, vec2};

use super::game_action::GameAction;
use super::results_card::{GUARD_SECONDS, ResultsCard};
use crate::engine::audio::Tune;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::age;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::input::Key;
use crate::engine::widgets::{Tone, results_area};
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::game::Ending;
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;
use crate::shell::notice::NoticeArea;
use crate::shell::screen::{Event, Layer, Music, Pace, Route, Screen, Style, Transition};

pub struct Results {
    card: ResultsCard,
    board: Board,
    is_watched: bool,
    since: f64,
    /// How far the card's sounds have been played.
    heard_until: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Retry,
    Scores,
}

impl Results {
    pub fn new(launch: &Launch, ending: Ending, since: f64) -> Self {
        let card = ResultsCard { board: launch.board, ending };
        Self { card, board: launch.board, is_watched: launch.is_watched(), since, heard_until: since }
    }

    fn accepts_input(&self, context: &Context) -> bool {
        age(context.now, self.since) >= GUARD_SECONDS
    }

    /// Once a level has been won, the way on is back to its menu.
    fn is_cleared(&self) -> bool {
        self.card.ending.report.level.is_some_and(|level| level.is_cleared)
    }
}

impl Screen for Results {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        let (safe, is_unfolding) = (context.viewport.safe, self.card.is_unfolding(age(context.now, self.since)));
        // Notices go at the foot of the scene, beside the card and below whatever a mode shows at the top.
        let min = vec2(safe.min.x + 6.0, safe.at(0.0, 0.55).y);
        let area = Rect { min, max: vec2(results_area(safe).min.x - 8.0, safe.max.y - 6.0) };
        Style {
            layer: Layer::Overlay,
            notices: self.accepts_input(context).then_some(NoticeArea {
                area,
                is_from_the_foot: true,
                least_size: Vec2::ZERO,
            }),
            music: (!is_unfolding).then_some(Music::Tune(Tune::RESULTS)),
            pace: is_unfolding.then_some(Pace::Full),
            guard_seconds: GUARD_SECONDS,
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let ((panel, row), retry) = (self.card.layout(context.viewport.safe), Some(Action::Retry));
        let (lesser, (icon, label, action)) = if self.is_watched {
            ((Part::ICON_HOME, None), (Part::ICON_EYE, Text::WATCH, retry))
        } else if self.is_cleared() {
            ((Part::ICON_RETRY, retry), (Part::ICON_PLAY, Text::TO_LEVELS, None))
        } else {
            ((Part::ICON_HOME, None), (Part::ICON_RETRY, Text::RETRY, retry))
        };
        let area = Rect::around(row + vec2(panel.size().x - 86.0, 0.0), vec2(172.0, TARGET + 2.0));
        let buttons = [
            Button { action: lesser.1, ..Button::round(row + vec2(26.0, 0.0), lesser.0, None, Action::Retry) },
            Button::round(row + vec2(82.0, 0.0), Part::ICON_SCORES, None, Action::Scores),
            Button { action, ..Button::plaque(area, (icon, label, Tone::Primary), Action::Retry) },
        ];
        buttons.into_iter().filter(|_| self.accepts_input(context)).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Tick => {
                let from = std::mem::replace(&mut self.heard_until, context.now);
                self.card.sound(age(from, self.since), age(context.now, self.since), &mut context.cues);
                Transition::Stay
            }
            _ if !self.accepts_input(context) => Transition::Stay,
            Event::Key(Key::Confirm, _) if self.is_cleared() => Transition::Answer(Box::new(GameAction::Leave)),
            Event::Key(Key::Back, _) => Transition::Answer(Box::new(GameAction::Leave)),
            Event::Action(Action::Retry) | Event::Key(Key::Confirm, _) => {
                Transition::Answer(Box::new(GameAction::Restart))
            }
            Event::Action(Action::Scores) => {
                Transition::Push(Route::Scores(self.board, self.card.ending.placing.and_then(|placing| placing.row)))
            }
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.card.draw(canvas, age(context.now, self.since));
    }
}
