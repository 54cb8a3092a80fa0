//! The results of a game: its card, and the ways on from there.

use glam::{Vec2, vec2};

use super::game_action::GameAction;
use super::results_card::{GUARD_SECONDS, ResultsCard};
use crate::engine::audio::Tune;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::motion::age;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone, results_area};
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::game::Ending;
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;
use crate::shell::notice::NoticeArea;
use crate::shell::report::Offer;
use crate::shell::screen::{Event, Layer, Music, Pace, Route, Screen, Sharing, Style, Transition};

pub struct Results {
    card: ResultsCard,
    board: Board,
    is_watched: bool,
    is_played_by_hand: bool,
    /// How many milliseconds late the taps steadily were, until that has been corrected.
    timing_error: Option<i16>,
    since: f64,
    /// How far the card's sounds have been played.
    heard_until: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Retry,
    Scores,
    Next,
    CorrectTiming,
    Share,
}

impl Results {
    pub fn new(launch: &Launch, ending: Ending, since: f64) -> Self {
        let timing_error = ending.timing_error();
        let (is_watched, is_played_by_hand) = (launch.is_watched(), launch.is_played_by_hand());
        let card = ResultsCard { board: launch.board, ending };
        Self { card, board: launch.board, is_watched, is_played_by_hand, timing_error, since, heard_until: since }
    }

    fn accepts_input(&self, context: &Context) -> bool {
        age(context.now, self.since) >= GUARD_SECONDS
    }

    fn can_correct(&self, context: &Context) -> bool {
        self.is_played_by_hand && self.timing_error.is_some_and(|error| context.can_correct_the_timing(error))
    }

    fn offer(&self) -> Option<Offer> {
        self.card.ending.report.next.as_ref().filter(|_| !self.is_watched).map(|next| next.offer)
    }

    /// The button that corrects the timing lies to the left of the others, or on an upright screen under the card.
    fn timing_button(&self, safe: Rect) -> Rect {
        let (panel, row) = self.card.layout(safe);
        let centre = if safe.is_upright() { panel.at(0.5, 1.0) + vec2(0.0, 56.0) } else { row - vec2(84.0, 0.0) };
        Rect::around(centre, vec2(156.0, TARGET))
    }

    /// Once a level has been won, the way on is back to its menu, unless a friend did better.
    fn is_cleared(&self) -> bool {
        self.card.ending.report.to_score().is_cleared && !self.card.is_beaten_by_the_friend()
    }
}

impl Screen for Results {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        let (safe, is_unfolding) = (context.viewport.safe, self.card.is_unfolding(age(context.now, self.since)));
        // Notices go at the foot of the scene, beside the card and below whatever a mode shows at the top.
        let min = vec2(safe.min.x + 6.0, safe.at(0.0, 0.55).y);
        let foot = self.timing_error.map_or(safe.max.y - 6.0, |_| self.timing_button(safe).min.y - 26.0);
        // A stage may meet several goals at once, and they take turns rather than bury its scene.
        let min = if self.offer().is_some() { min.with_y(min.y.max(foot - 56.0)) } else { min };
        let area = Rect { min, max: vec2(results_area(safe).min.x - 8.0, foot) };
        // Upright, they go between the card and the hero.
        let top = self.timing_error.map_or(results_area(safe).max.y, |_| self.timing_button(safe).max.y) + 6.0;
        let under_the_card = Rect::from_corner(vec2(min.x, top), vec2(safe.size().x - 12.0, 92.0));
        Style {
            layer: Layer::Overlay,
            notices: self.accepts_input(context).then_some(NoticeArea {
                area: if safe.is_upright() { under_the_card } else { area },
                is_from_the_foot: !safe.is_upright(),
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
        } else if let Some(Offer::Main(label)) = self.offer() {
            ((Part::ICON_HOME, None), (Part::ICON_PLAY, label, Some(Action::Next)))
        } else if self.is_cleared() {
            ((Part::ICON_RETRY, retry), (Part::ICON_PLAY, self.card.ending.report.menu, None))
        } else {
            ((Part::ICON_HOME, None), (Part::ICON_RETRY, Text::RETRY, retry))
        };
        let area = Rect::around(row + vec2(panel.size().x - 86.0, 0.0), vec2(172.0, TARGET + 2.0));
        let (middle, caption, its_action) = match self.offer() {
            Some(Offer::Main(_)) => (Part::ICON_RETRY, Some(Text::RETRY), Action::Retry),
            Some(Offer::Aside(icon, caption)) => (icon, Some(caption), Action::Next),
            Some(Offer::AtOnce) | None => (Part::ICON_SCORES, None, Action::Scores),
        };
        let correct = (Part::ICON_TIMING, Text::TIMING_CORRECT, Tone::Secondary);
        let correct = Button::plaque(self.timing_button(context.viewport.safe), correct, Action::CorrectTiming);
        // Above the card there is no room for captions.
        let has_captions = row.y > panel.min.y;
        let round = |x: f32, icon, caption: Option<Text>, action| {
            Button::round(row + vec2(x, 0.0), icon, caption.filter(|_| has_captions), action)
        };
        let menu = self.offer().map(|_| self.card.ending.report.menu);
        let buttons = [
            Button { action: lesser.1, ..round(26.0, lesser.0, menu, Action::Retry) },
            round(82.0, middle, caption, its_action),
            Button { action, ..Button::plaque(area, (icon, label, Tone::Primary), Action::Retry) },
        ];
        let share =
            Button::round(panel.at(1.0, 0.0) + vec2(-31.0, 30.0), Part::ICON_SHARE, Some(Text::SHARE), Action::Share);
        buttons
            .into_iter()
            .chain(self.card.ending.can_be_shared.then_some(share))
            .chain(self.can_correct(context).then_some(correct))
            .filter(|_| self.accepts_input(context))
            .collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Tick => {
                self.card.ending.is_saved = !context.store.has_unsaved_changes();
                let from = std::mem::replace(&mut self.heard_until, context.now);
                self.card.sound(age(from, self.since), age(context.now, self.since), &mut context.cues);
                Transition::Stay
            }
            _ if !self.accepts_input(context) => Transition::Stay,
            Event::Key(Key::Confirm, _) if matches!(self.offer(), Some(Offer::Main(_))) => {
                Transition::Answer(Box::new(GameAction::Next))
            }
            Event::Action(Action::Next) => Transition::Answer(Box::new(GameAction::Next)),
            Event::Action(Action::Share) => Transition::Push(Route::Sharing(Sharing::Game)),
            Event::Action(Action::CorrectTiming) => {
                self.timing_error.take().into_iter().for_each(|error| context.correct_the_timing(error));
                Transition::Stay
            }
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
        if let Some(error) = self.timing_error.filter(|_| self.accepts_input(context)) {
            let words = if error < 0 { Text::TIMING_STEADILY_EARLY } else { Text::TIMING_STEADILY_LATE };
            let button = self.timing_button(canvas.viewport.safe);
            let above = if self.can_correct(context) { button.at(0.5, 0.0) - vec2(0.0, 12.0) } else { button.centre() };
            widgets::bordered_caption(
                canvas,
                above,
                canvas.language.fill(words, error.abs()),
                TextStyle::book(13.0, WASHI),
                1.0,
            );
        }
    }
}
