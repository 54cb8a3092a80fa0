//! A friend's game that has arrived: what it is, what he scored, and the way to play it.

use glam::vec2;

use super::page::{self, halves};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, INDIGO, SUMI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, Tone};
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::{draw_heading, shortened};
use crate::shell::screen::{Event, Pace, Screen, Style, Transition};
use crate::shell::sharing::challenge::{Challenge, Run};

const HEIGHT: f32 = 166.0;
const PICTURE_WIDTH: f32 = 132.0;

pub struct Invitation {
    challenge: Challenge,
    stage: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    Watch,
}

impl Invitation {
    pub fn new(challenge: Challenge, context: &Context) -> Self {
        Self { stage: challenge.setup.name(challenge.launch.board, context.language), challenge }
    }

    fn launch(&self, action: Action) -> Option<Launch> {
        if action == Action::Play { self.challenge.to_play() } else { self.challenge.to_watch() }
    }
}

impl Screen for Invitation {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        let pace = matches!(self.challenge.run, Run::Pending(_)).then_some(Pace::Full);
        Style { pace, ..Style::menu(context, 64.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let [left, right] = halves(page::panel(context.viewport.safe, HEIGHT));
        let label = if matches!(self.challenge.run, Run::Known(_)) { Text::CHALLENGE_RACE } else { Text::PLAY };
        let plaques = [
            (Action::Watch, left, (Part::ICON_EYE, Text::WATCH, Tone::Secondary)),
            (Action::Play, right, (Part::ICON_PLAY, label, Tone::Primary)),
        ];
        let offered = plaques.into_iter().filter(|&(action, ..)| self.launch(action).is_some());
        let back = Button::back(context.viewport.safe);
        offered.map(|(action, area, face)| Button::plaque(area, face, action)).chain([back]).collect()
    }

    fn handle(&mut self, event: Event<Action>, _: &mut Context) -> Transition {
        let launch = match event {
            Event::Action(action) => self.launch(action),
            Event::Key(Key::Confirm, _) => self.launch(Action::Play),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => None,
        };
        launch.map_or(Transition::Stay, Transition::play)
    }

    fn work(&mut self, has_time: &dyn Fn() -> bool) {
        self.challenge.work_out(has_time);
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (panel, language, board) =
            (page::panel(canvas.viewport.safe, HEIGHT), canvas.language, self.challenge.launch.board);
        draw_heading(canvas, Text::CHALLENGE);
        widgets::panel(canvas, panel);
        let picture = panel.at(0.0, 0.5) + vec2(14.0 + PICTURE_WIDTH / 2.0, -10.0);
        canvas.part(board.rule_set().picture, at(picture).scaled(0.5), Ink::AS_DRAWN);
        canvas.text(language.get(board.mode.title), picture + vec2(0.0, 52.0), TextStyle::book(14.0, SUMI));

        let words = Rect { min: panel.min + vec2(16.0 + PICTURE_WIDTH, 0.0), max: panel.max - vec2(20.0, 0.0) };
        let (width, style) = (words.size().x, TextStyle::book(18.0, INDIGO));
        canvas.text(shortened(&self.stage, style, width), words.at(0.5, 0.23), style);
        let (note, colour) = match &self.challenge.run {
            Run::Known(rival) => {
                let style = TextStyle::brush(44.0, SUMI).fitted(rival.score, width);
                canvas.text(language.get(Text::CHALLENGE_TO_BEAT), words.at(0.5, 0.4), TextStyle::book(13.0, CEDAR));
                canvas.text(rival.score, words.at(0.5, 0.59), style);
                if !rival.replay.speed.is_full() {
                    widgets::slow_mark(canvas, words.at(0.5, 0.8) - vec2(25.0, 0.0), rival.replay.speed.percentage());
                }
                return;
            }
            Run::Pending(_) => (Text::CHALLENGE_WORKING, CEDAR),
            Run::LeftOut => (Text::CHALLENGE_LEFT_OUT, SUMI),
            Run::OfOtherRules => (Text::CHALLENGE_OTHER_RULES, DEEP_VERMILION),
        };
        canvas.paragraph(language.get(note), words.at(0.5, 0.6), TextStyle::book(13.0, colour), width);
    }
}
