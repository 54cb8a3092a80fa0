//! How the calendar is drawn.

use std::fmt;

use glam::{Vec2, vec2};

use super::Calendar;
use super::layout::{Layout, STREAK, UPRIGHT_CARD, WEEKDAYS};
use crate::engine::calendar::DayNumber;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{
    CEDAR, DEEP_VERMILION, DEEP_WASHI, GOLD, INDIGO, NIGHT, STONE, SUMI, TEAL, VERMILION, WASHI,
};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets;
use crate::modes::run::daily::{Streak, stage};
use crate::modes::run::menus::stars::draw_stars;
use crate::modes::run::progress::Progress;
use crate::modes::run::view::journey::Look;
use crate::modes::run::view::journey::title::words_of;
use crate::shell::layout::draw_heading;

impl Calendar {
    pub(super) fn draw_all(&self, canvas: &mut Canvas, progress: &Progress) {
        let (safe, language) = (canvas.viewport.safe, canvas.language);
        let Layout { grid, card } = Layout::new(safe);
        draw_heading(canvas, Text::RUN_DAILY);
        widgets::tile(canvas, Rect { min: grid.min - vec2(2.0, WEEKDAYS), max: grid.max + vec2(2.0, STREAK) }, NIGHT);
        for (weekday, (area, _)) in (0..7).zip(self.days(safe)) {
            let place = area.at(0.5, 0.0) - vec2(0.0, WEEKDAYS / 2.0 - 1.0);
            canvas.text(word(language.get(Text::DAILY_WEEKDAYS), weekday), place, TextStyle::book(13.0, WASHI));
        }
        self.days(safe).for_each(|(area, day)| self.draw_day(canvas, area, day, progress));
        let foot = |across| grid.at(across, 1.0) + vec2(0.0, STREAK / 2.0 - 1.0);
        match self.streak {
            Streak { best: 0, .. } => {
                canvas.text(language.get(Text::DAILY_START_A_STREAK), foot(0.5), TextStyle::book(14.0, GOLD))
            }
            Streak { days, best, .. } => {
                canvas.text(language.fill(Text::DAILY_STREAK, days), foot(0.28), TextStyle::book(18.0, GOLD));
                canvas.text(language.fill(Text::DAILY_LONGEST, best), foot(0.72), TextStyle::book(14.0, WASHI));
            }
        }
        self.draw_card(canvas, card, progress);
    }

    fn draw_day(&self, canvas: &mut Canvas, area: Rect, day: DayNumber, progress: &Progress) {
        let (name, language, is_forgiven) = (day.day(), canvas.language, self.streak.forgiven.contains(&day));
        let (paper, ink) = match progress.counted.contains(name.as_str()) {
            true => (DEEP_VERMILION, WASHI),
            false if is_forgiven => (TEAL, SUMI),
            false if day > self.today => (INDIGO, STONE.mix(WASHI, 0.4)),
            false if day == self.today => (WASHI, DEEP_VERMILION),
            false => (WASHI, SUMI),
        };
        if day == self.chosen {
            widgets::tile(canvas, area.grown(0.5), GOLD);
        }
        widgets::tile(canvas, area.grown(if day == self.chosen { -3.5 } else { -1.5 }), paper);
        let label = fmt::from_fn(|out| match day.month_and_day() {
            _ if day == self.today => out.write_str(language.get(Text::DAILY_TODAY)),
            (month, number) if number == 1 || day == self.first => {
                write!(out, "{} {number}", word(language.get(Text::DAILY_MONTHS), month - 1))
            }
            (_, number) => write!(out, "{number}"),
        });
        canvas.text(label, area.at(0.5, 0.32), TextStyle::book(12.0, ink));
        let below = area.at(0.5, 0.7);
        match (progress.dailies.get(name.as_str()), progress.days.get(name.as_str())) {
            (Some(record), _) => {
                let is_slowed = record.has_slowed_stars();
                draw_stars(canvas, below, if is_slowed { 8.5 } else { 13.0 }, record.stars, is_slowed);
            }
            (None, Some(&old)) => canvas.text(old.min(9999), below, TextStyle::book(12.0, CEDAR)),
            (None, None) if is_forgiven => canvas.line(below - 7.0 * Vec2::X, below + 7.0 * Vec2::X, 2.5, SUMI),
            (None, None) => {}
        }
    }

    /// The chosen day's twist, how hard it is, and what has come of it.
    fn draw_card(&self, canvas: &mut Canvas, card: Rect, progress: &Progress) {
        let (language, day, name) = (canvas.language, self.chosen, self.chosen.day());
        let [twist, about] = words_of(stage::twist(day)).map(|words| language.get(words));
        let (width, small) = (card.size().x - 16.0, TextStyle::book(12.0, CEDAR));
        let line = |y: f32| card.at(0.5, 0.0) + vec2(0.0, y);
        widgets::card(canvas, card, WASHI);
        canvas.text(format_args!("{name}  {}", language.get(Look::of(stage::road(day)).name)), line(16.0), small);
        canvas.text(twist, line(40.0), TextStyle::brush(24.0, DEEP_VERMILION).fitted(twist, width));
        canvas.paragraph(about, line(71.0), TextStyle::book(13.0, SUMI), width);
        canvas.text(language.get(Text::DAILY_DIFFICULTY), line(103.0) - vec2(12.0, 0.0), small.right());
        for pip in 0..=stage::HARDEST {
            let (colour, radius) = if pip <= stage::difficulty(day) { (VERMILION, 4.5) } else { (DEEP_WASHI, 3.0) };
            canvas.part(Part::HALO, at(line(103.0) + vec2(12.0 * f32::from(pip), 0.0)).scaled(radius / 125.0), colour);
        }

        let record = progress.dailies.get(name.as_str());
        let old = progress.days.get(name.as_str()).map(|&score| (Text::DAILY_OLD_SCORE, score));
        let mut lines = [124.0, 141.0].into_iter().map(line);
        for ((words, score), place) in record.map(|it| (Text::BEST, it.best)).into_iter().chain(old).zip(&mut lines) {
            canvas.text(language.fill(words, Grouped(score)), place, TextStyle::book(13.0, SUMI));
        }
        // This line says what the day's colour means.
        let standing = match progress.counted.contains(name.as_str()) {
            true => Some(Text::DAILY_COUNTED),
            false if self.streak.forgiven.contains(&day) => Some(Text::DAILY_FORGIVEN),
            false => (day != self.today).then_some(Text::DAILY_PAST),
        };
        if let Some((words, place)) = standing.zip(lines.next()) {
            canvas.text(language.get(words), place, small);
        }
        let stars = record.map_or(0, |record| record.stars);
        match card.size().y - UPRIGHT_CARD {
            spare @ 30.0.. => draw_stars(canvas, line(150.0 + spare / 2.0), 34.0, stars, false),
            _ if record.is_none() && old.is_none() && day == self.today => {
                draw_stars(canvas, line(135.0), 30.0, 0, false)
            }
            _ => {}
        }
    }
}

/// One of a list that has spaces between its words.
fn word(words: &str, index: u8) -> &str {
    words.split(' ').nth(index.into()).unwrap_or_default()
}
