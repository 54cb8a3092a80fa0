//! The Daily's calendar: four weeks of stars, the streak, and the chosen day's stage.

mod layout;
mod picture;

use glam::Vec2;

use crate::engine::calendar::DayNumber;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::input::Key;
use crate::engine::widgets::Tone;
use crate::modes::run::choice;
use crate::modes::run::daily::{self, Streak, stage};
use crate::modes::run::progress::Progress;
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::{in_the_bar, tiles};
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Screen, Style, Transition};
use crate::shell::today::Today;
use layout::Layout;

const WEEKS: u8 = 4;
const DAYS: i32 = 7 * WEEKS as i32;
/// The calendar goes back this many pages, or further to the first day that was played.
const LEAST_PAGES: i32 = 13;

pub struct Calendar {
    board: Board,
    clock: Today,
    today: DayNumber,
    chosen: DayNumber,
    /// The Monday that the page starts on, and the earliest day that may be shown.
    first: DayNumber,
    earliest: DayNumber,
    streak: Streak,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(DayNumber),
    /// Moves by this many days.
    Turn(i32),
    Play,
}

impl Calendar {
    pub fn new(board: Board) -> Self {
        let never = DayNumber(0);
        Self {
            board,
            clock: Today::default(),
            today: never,
            chosen: never,
            first: never,
            earliest: never,
            streak: Streak::default(),
        }
    }

    /// A new day turns to its own page.
    fn refresh(&mut self, context: &Context) {
        let (today, progress) = (DayNumber::from_day(self.clock.day()), context.profile().progress::<Progress>());
        if std::mem::replace(&mut self.today, today) != today {
            (self.chosen, self.first) = (today, DayNumber(today.monday().0 + 7 - DAYS));
        }
        let played =
            progress.days.keys().take(1).chain(progress.dailies.keys().take(1)).filter_map(|day| DayNumber::of(day));
        self.earliest = played.fold(DayNumber(today.0 - LEAST_PAGES * DAYS), DayNumber::min);
        self.streak = daily::streak(progress, today, false);
    }

    fn days(&self, safe: Rect) -> impl Iterator<Item = (Rect, DayNumber)> + use<> {
        tiles(Layout::new(safe).grid, (7, WEEKS), Vec2::MAX).zip((self.first.0..).map(DayNumber))
    }
}

impl Screen for Calendar {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 2.0 * TARGET + 16.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let safe = context.viewport.safe;
        let play = Layout::new(safe).play_button();
        let turns = [
            (-86.0, Part::ICON_PREVIOUS, -DAYS, self.first > self.earliest),
            (-32.0, Part::ICON_NEXT, DAYS, self.first.0 + DAYS <= self.today.0),
        ];
        let turns = turns
            .into_iter()
            .filter(|turn| turn.3)
            .map(|(x, icon, by, _)| Button::round(in_the_bar(safe, x), icon, None, Action::Turn(by)));
        let days = self
            .days(safe)
            .filter(|&(_, day)| day <= self.today)
            .map(|(area, day)| Button::custom(area, Action::Choose(day)));
        let play = Button::plaque(play, (Part::ICON_PLAY, Text::PLAY, Tone::Primary), Action::Play);
        [Button::back(safe), play].into_iter().chain(turns).chain(days).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        if self.clock.follow(&event, context) {
            self.refresh(context);
        }
        match event {
            Event::Action(Action::Choose(day)) => self.chosen = day,
            Event::Action(Action::Turn(days)) => {
                (self.first.0, self.chosen) = (self.first.0 + days, DayNumber(self.chosen.0 + days).min(self.today))
            }
            Event::Action(Action::Play) | Event::Key(Key::Confirm, _) => {
                return Transition::play(choice::launch(Launch::new(self.board), stage::of(self.chosen)));
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_all(canvas, context.profile().progress());
    }
}
