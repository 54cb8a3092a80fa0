//! The Daily's calendar: four weeks of stars, the streak, and the chosen day's stage.

use std::fmt;

use glam::{Vec2, vec2};

use super::stars::draw_stars;
use crate::engine::calendar::DayNumber;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, DEEP_WASHI, GOLD, STONE, SUMI, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone};
use crate::modes::run::daily::{self, Streak, stage};
use crate::modes::run::progress::Progress;
use crate::modes::run::stages;
use crate::modes::run::view::journey::Look;
use crate::modes::run::view::journey::title::words_of;
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::{draw_heading, in_the_bar, in_the_body, tiles};
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Screen, Style, Transition};
use crate::shell::today::Today;

const WEEKS: u8 = 4;
const DAYS: i32 = 7 * WEEKS as i32;
/// The calendar goes back this many pages, or further to the first day that was played.
const LEAST_PAGES: i32 = 13;
/// The row of weekdays above the grid, and the card's height on an upright screen.
const WEEKDAYS: f32 = 20.0;
const UPRIGHT_CARD: f32 = 216.0;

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
        let (today, progress) = (DayNumber::nearest(self.clock.day()), context.profile().progress::<Progress>());
        if std::mem::replace(&mut self.today, today) != today {
            (self.chosen, self.first) = (today, DayNumber(today.monday().0 + 7 - DAYS));
        }
        let played =
            progress.days.keys().take(1).chain(progress.dailies.keys().take(1)).filter_map(|day| DayNumber::of(day));
        self.earliest = played.fold(DayNumber(today.0 - LEAST_PAGES * DAYS), DayNumber::min);
        self.streak = daily::streak(progress, today, false);
    }

    fn days(&self, safe: Rect) -> impl Iterator<Item = (Rect, DayNumber)> + use<> {
        tiles(layout(safe).0, (7, WEEKS), Vec2::MAX).zip((self.first.0..).map(DayNumber))
    }

    fn draw_day(&self, canvas: &mut Canvas, area: Rect, day: DayNumber, progress: &Progress) {
        let (name, is_to_come) = (day.day(), day > self.today);
        let colour = match progress.counted.contains(name.as_str()) {
            true => GOLD,
            false if self.streak.forgiven.contains(&day) => TEAL,
            false if is_to_come => STONE.mix(SUMI, 0.5),
            false => WASHI,
        };
        if day == self.chosen {
            widgets::tile(canvas, area.grown(0.5), VERMILION);
        }
        widgets::tile(canvas, area.grown(if day == self.chosen { -3.5 } else { -1.5 }), colour);
        let language = canvas.language;
        let label = fmt::from_fn(|out| match day.month_and_day() {
            _ if day == self.today => out.write_str(language.get(Text::DAILY_TODAY)),
            (month, 1) => out.write_str(word(language.get(Text::DAILY_MONTHS), month - 1)),
            (_, number) => write!(out, "{number}"),
        });
        let ink = if day == self.today {
            DEEP_VERMILION
        } else if is_to_come {
            DEEP_WASHI
        } else {
            SUMI
        };
        canvas.text(label, area.at(0.5, 0.32), TextStyle::book(13.0, ink));
        let below = area.at(0.5, 0.7);
        match (progress.dailies.get(name.as_str()), progress.days.get(name.as_str())) {
            (Some(record), _) => draw_stars(
                canvas,
                below,
                if record.has_slowed_stars() { 8.5 } else { 12.0 },
                record.stars,
                record.has_slowed_stars(),
            ),
            (None, Some(&old)) => canvas.text(old.min(9999), below, TextStyle::book(12.0, CEDAR)),
            (None, None) if self.streak.forgiven.contains(&day) => {
                canvas.line(below - 7.0 * Vec2::X, below + 7.0 * Vec2::X, 2.5, SUMI)
            }
            (None, None) => {}
        }
    }

    /// The chosen day's twist, how hard it is, and what has come of it.
    fn draw_card(&self, canvas: &mut Canvas, card: Rect, progress: &Progress) {
        let (language, day, name) = (canvas.language, self.chosen, self.chosen.day());
        let ([twist, about], width) = (words_of(stage::twist(day)), card.size().x - 16.0);
        let line = |y: f32| card.at(0.5, 0.0) + vec2(0.0, y);
        widgets::card(canvas, card, WASHI);
        canvas.text(name, line(16.0), TextStyle::book(13.0, CEDAR));
        canvas.text(
            language.get(twist),
            line(38.0),
            TextStyle::brush(24.0, DEEP_VERMILION).fitted(language.get(twist), width),
        );
        canvas.paragraph(language.get(about), line(69.0), TextStyle::book(13.0, SUMI), width);
        canvas.text(language.get(Look::of(stage::road(day)).name), line(98.0), TextStyle::book(12.0, CEDAR));
        for pip in 0..=stage::HARDEST {
            let (colour, radius) = if pip <= stage::difficulty(day) { (VERMILION, 4.5) } else { (DEEP_WASHI, 3.0) };
            let place = line(114.0) + vec2(13.0 * (f32::from(pip) - f32::from(stage::HARDEST) / 2.0), 0.0);
            canvas.part(Part::HALO, at(place).scaled(radius / 125.0), colour);
        }
        let small = TextStyle::book(12.0, CEDAR);
        let best = progress.dailies.get(name.as_str()).map(|record| (Text::BEST, record.best));
        let old = progress.days.get(name.as_str()).map(|&score| (Text::DAILY_OLD_SCORE, score));
        let mut lines = [132.0, 147.0].into_iter().map(line);
        for ((words, score), place) in best.into_iter().chain(old).zip(&mut lines) {
            canvas.text(language.fill(words, Grouped(score)), place, TextStyle::book(13.0, SUMI));
        }
        if let Some(place) = lines.next().filter(|_| day != self.today && !progress.counted.contains(name.as_str())) {
            let is_forgiven = self.streak.forgiven.contains(&day);
            canvas.text(language.get(if is_forgiven { Text::DAILY_FORGIVEN } else { Text::DAILY_PAST }), place, small);
        }
    }
}

impl Screen for Calendar {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 2.0 * TARGET + 16.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let safe = context.viewport.safe;
        let card = layout(safe).1;
        let play = Rect::around(card.at(0.5, 1.0) - vec2(0.0, 30.0), vec2((card.size().x - 12.0).min(176.0), 50.0));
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
                // Midnight may have passed since the date was last read.
                let counts = self.chosen == self.today || self.chosen == DayNumber::nearest((context.today)());
                return Transition::play(stages::launch(Launch::new(self.board), stage::of(self.chosen, counts)));
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (safe, language, progress) = (canvas.viewport.safe, canvas.language, context.profile().progress());
        let (grid, card) = layout(safe);
        draw_heading(canvas, Text::RUN_DAILY);
        canvas.gradient(
            Rect { min: canvas.viewport.ui.at(0.0, 0.15), ..canvas.viewport.ui },
            SUMI.fade(0.0),
            SUMI.fade(0.6),
        );
        for (weekday, (area, _)) in (0..7).zip(self.days(safe)) {
            let place = area.at(0.5, 0.0) - vec2(0.0, WEEKDAYS / 2.0);
            canvas.text(
                word(language.get(Text::DAILY_WEEKDAYS), weekday),
                place,
                TextStyle::book(13.0, WASHI).outlined(),
            );
        }
        self.days(safe).for_each(|(area, day)| self.draw_day(canvas, area, day, progress));
        let (Streak { days, best, .. }, foot) = (&self.streak, grid.at(0.5, 1.0) + vec2(0.0, 12.0));
        let words = fmt::from_fn(|out| match best {
            0 => out.write_str(language.get(Text::DAILY_START_A_STREAK)),
            _ => write!(
                out,
                "{}    {}",
                language.fill(Text::DAILY_STREAK, days),
                language.fill(Text::DAILY_LONGEST, best)
            ),
        });
        canvas.text(words, foot, TextStyle::book(15.0, GOLD).outlined());
        self.draw_card(canvas, card, progress);
    }
}

/// The grid of days, and the card.
fn layout(safe: Rect) -> (Rect, Rect) {
    const FOOT: f32 = 24.0;
    let (whole, card) = if safe.is_upright() {
        let whole = in_the_body(safe, vec2(378.0, 270.0 + UPRIGHT_CARD));
        (
            Rect { max: whole.max - vec2(0.0, UPRIGHT_CARD + 2.0), ..whole },
            Rect { min: whole.min.with_y(whole.max.y - UPRIGHT_CARD), ..whole },
        )
    } else {
        let whole = in_the_body(safe, vec2(590.0, 270.0));
        let split = (whole.max.x - 196.0).max(whole.min.x + 7.0 * TARGET + 1.0);
        (Rect { max: whole.max.with_x(split), ..whole }, Rect { min: vec2(split + 4.0, whole.min.y + 2.0), ..whole })
    };
    (Rect { min: whole.min + vec2(0.0, WEEKDAYS), max: whole.max - vec2(0.0, FOOT) }, card)
}

fn word(words: &str, index: u8) -> &str {
    words.split(' ').nth(index.into()).unwrap_or_default()
}
