//! The score counts up, the stamps land, and a new best is cheered.

use std::fmt::{self, Display};

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::Screen;
use crate::engine::audio::{Cue, Effect, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, DEEP_WASHI, GOLD, INDIGO, ROSE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, overshoot, progress, scatter, thrown, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, RaceTime, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::render::Ink;
use crate::engine::rules::Outcome;
use crate::engine::widgets::{self, Tone, rank_name, results_area, seal};
use crate::modes::alley::view::prizes::MEDALS;
use crate::shell::actions::Action;
use crate::shell::controls::{Control, Controls, TARGET};
use crate::shell::notice::NoticeArea;
use crate::shell::registry::Board;
use crate::shell::run::Run;
use crate::shell::save::{GameSpeed, Placing};
use crate::shell::tap_guard::TapGuard;
use crate::shell::view::{Report, ReportStamp, Summary};

/// Someone who is still tapping hard when the run ends must not skip its result.
const GUARD_SECONDS: f32 = 0.8;
const SLIDE_SECONDS: f32 = 0.22;
const STAMP_SPACING: f32 = 0.3;
/// A stamp comes down for this long before it lands.
const STAMP_FALL: f32 = 0.1;
const TALLIES_PER_SECOND: f32 = 18.0;
const TURN_SECONDS: f32 = 2.0;
const CONFETTI_SECONDS: f32 = 1.8;

pub struct Results {
    board: Board,
    report: Report,
    /// `None` for a run that is not scored.
    placing: Option<Placing>,
    is_watched: bool,
    speed: GameSpeed,
    /// Of a daily run, so that friends can compare cards.
    day: Option<String>,
    /// Whether the disk holds its score.
    is_saved: bool,
    is_won: bool,
    since: f64,
    guard: TapGuard,
}

impl Results {
    pub fn new(run: &Run, report: Report, placing: Option<Placing>, is_saved: bool, since: f64) -> Self {
        let (board, speed, day) = (run.launch.board, run.slowest, placing.and(run.day.clone()));
        Self {
            board,
            report,
            placing,
            is_watched: run.launch.is_watched(),
            speed,
            day,
            is_saved,
            is_won: run.session.verdict().is_some_and(|verdict| verdict.outcome == Outcome::Won),
            since,
            guard: TapGuard::new(since, GUARD_SECONDS),
        }
    }

    pub fn accepts_input(&self, time: f64) -> bool {
        self.guard.is_over(time)
    }

    /// Whether a tap is only more of the run's drumming.
    pub fn ignores_tap(&mut self, time: f64) -> bool {
        self.guard.ignores_tap(time)
    }

    /// At the foot of the scene, beside the card and below whatever a mode shows at the top.
    pub fn notice_area(&self, safe: Rect, time: f64) -> Option<NoticeArea> {
        let min = vec2(safe.min.x + 6.0, safe.at(0.0, 0.55).y);
        let area = Rect { min, max: vec2(results_area(safe).min.x - 8.0, safe.max.y - 6.0) };
        self.accepts_input(time).then_some(NoticeArea { area, is_from_the_foot: true, least_size: Vec2::ZERO })
    }

    pub fn is_unfolding(&self, time: f64) -> bool {
        age(time, self.since) < self.cheer_time() + if self.is_new_best() { CONFETTI_SECONDS } else { 0.3 }
    }

    /// A level has been won, so the way on is back to its lobby.
    pub fn is_cleared(&self) -> bool {
        self.report.stars > Some(0)
    }

    pub fn row_on(&self, board: Board) -> Option<usize> {
        self.placing.filter(|_| board == self.board)?.row
    }

    pub fn controls(&self, viewport: &Viewport, time: f64) -> Controls {
        if !self.accepts_input(time) {
            return Controls::new();
        }
        let (panel, row) = self.layout(viewport.safe);
        let (lesser, (icon, label, action)) = if self.is_watched {
            ((Part::ICON_HOME, Action::Back), (Part::ICON_EYE, Text::WATCH, Action::Retry))
        } else if self.is_cleared() {
            ((Part::ICON_RETRY, Action::Retry), (Part::ICON_PLAY, Text::TO_LEVELS, Action::Back))
        } else {
            ((Part::ICON_HOME, Action::Back), (Part::ICON_RETRY, Text::RETRY, Action::Retry))
        };
        let area = Rect::around(row + vec2(panel.size().x - 86.0, 0.0), vec2(172.0, TARGET + 2.0));
        Controls::from_iter([
            Control::round(row + vec2(26.0, 0.0), lesser.0, None, lesser.1),
            Control::round(row + vec2(82.0, 0.0), Part::ICON_SCORES, None, Action::Open(Screen::Scores(self.board))),
            Control::plaque(area, (icon, label, Tone::Primary), action),
        ])
    }

    /// The sounds that fall after `from` and up to `to`.
    pub fn sound(&self, from: f64, to: f64, cues: &mut Vec<Cue>) {
        let (from, to) = (age(from, self.since), age(to, self.since));
        let falls = |moment: f32| from < moment && moment <= to;
        if self.shown_score(to) > self.shown_score(from)
            && falls((to * TALLIES_PER_SECOND).floor() / TALLIES_PER_SECOND)
        {
            cues.push(Effect::new(Sound::Tally).pitch(0.9 + 0.3 * self.counted(to)).pan(0.3).into());
        }
        cues.extend(
            (0..self.stamp_count()).filter(|&stamp| falls(self.stamp_time(stamp))).map(|_| Cue::from(Sound::Stamp)),
        );
        if self.is_new_best() && falls(self.cheer_time()) {
            cues.push(Sound::NewBest.into());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        let (age, panel) = (age(time, self.since), self.layout(canvas.viewport.safe).0);
        let slide = 1.0 - ease_out(progress(age, GUARD_SECONDS - SLIDE_SECONDS, GUARD_SECONDS));
        if slide == 1.0 {
            return;
        }
        canvas.within(at(vec2(slide * (canvas.viewport.ui.max.x - panel.min.x), 0.0)), |canvas| {
            widgets::panel(canvas, panel);
            canvas.within(at(panel.at(0.5, 0.0)), |canvas| self.draw_card(canvas, age));
        });

        // Honours go in the sky, over the scene.
        let safe = canvas.viewport.safe;
        let sky = vec2(safe.min.x.midpoint(panel.min.x), (results_area(safe).min.y + 26.0).max(safe.min.y + 108.0));
        if let Some(honour) = self.report.honour {
            // If it cannot go beside the cheer it goes under it, away from the hero.
            let is_cramped = sky.x - safe.min.x < 200.0;
            let centre =
                if is_cramped { vec2(panel.min.x - 56.0, sky.y + 68.0) } else { vec2(safe.min.x + 56.0, sky.y + 8.0) };
            if stamp(
                canvas,
                Part::SEAL_PERFECT,
                at(centre).turned(-10.0).scaled(0.5),
                age - self.stamp_time(self.report.stamps.len()),
            ) {
                let (words, style) = (canvas.language.get(honour), TextStyle::brush(16.0, GOLD));
                let band = Rect::around(centre + vec2(0.0, 46.0), vec2(style.width(words) + 14.0, 22.0));
                widgets::pill(canvas, band, SUMI.fade(0.85));
                canvas.text(words, band.centre(), style);
            }
        }
        if self.is_new_best() && age > self.cheer_time() {
            let is_a_first = !self.is_won && self.placing.is_some_and(|placing| placing.previous_best == 0);
            cheer(canvas, if is_a_first { Text::FIRST_SCORE } else { Text::NEW_BEST }, sky, age - self.cheer_time());
        }
    }

    /// The panel, and the left end of the row of buttons. A thumb that is still fighting must not find one of those, so
    /// in a mode with thumb buttons the two change places.
    fn layout(&self, safe: Rect) -> (Rect, Vec2) {
        let panel = results_area(safe);
        if self.board.mode.card.has_thumb_buttons {
            let lowered = Rect::from_corner(panel.min + vec2(0.0, TARGET + 6.0), panel.size());
            (lowered, panel.min + vec2(0.0, TARGET / 2.0))
        } else {
            (panel, panel.at(0.0, 1.0) + vec2(0.0, 6.0 + TARGET / 2.0))
        }
    }

    /// From the middle of the panel's top edge.
    fn draw_card(&self, canvas: &mut Canvas, age: f32) {
        let language = canvas.language;
        let name = language.get(self.report.summary.map_or(self.board.card().name, |summary| summary.heading));
        let heading = fmt::from_fn(|out| match &self.day {
            Some(day) => write!(out, "{name}  {day}"),
            None => name.fmt(out),
        });
        canvas.text(heading, vec2(0.0, 31.0), TextStyle::brush(18.0, INDIGO));
        let (score, style) = (self.worded(self.shown_score(age)), TextStyle::brush(46.0, SUMI));
        // In a level, a coin would mean something to spend, and a place on the board little.
        let is_a_level = self.report.stars.is_some();
        if !is_a_level {
            let coin = at(vec2(-style.width(&score) / 2.0 - 6.0, 62.0)).turned(14.0).scaled(0.62);
            canvas.part(Part::COIN, coin, Ink::AS_DRAWN);
        }
        canvas.text(score, vec2(if is_a_level { 0.0 } else { 12.0 }, 62.0), style);

        let (line, aside) = (vec2(0.0, 94.0), TextStyle::book(13.0, CEDAR));
        if !self.speed.is_full() {
            widgets::slow_mark(canvas, line + vec2(72.0, 0.0), self.speed.percentage());
        }
        match self.placing {
            None => canvas.text(language.get(Text::UNSCORED), line, aside),
            Some(_) if !self.is_saved => {
                canvas.text(language.get(Text::UNSAVED), line, TextStyle::book(13.0, DEEP_VERMILION))
            }
            Some(Placing { row: Some(row), .. }) if age > self.cheer_time() && self.report.score > 0 && !is_a_level => {
                canvas.text(language.fill(Text::PLACE, row + 1), line, aside);
            }
            Some(Placing { previous_best: 0, previous_time: None, .. }) => {}
            Some(Placing { previous_best, previous_time, .. }) => {
                canvas.text(language.fill(Text::BEST, self.worded(previous_time.unwrap_or(previous_best))), line, aside)
            }
        }

        if let Some(Summary { footnote: Some((words, number)), .. }) = self.report.summary {
            canvas.text(language.fill(words, number), vec2(0.0, 201.0), aside);
        }

        for (index, &ReportStamp { label, count, goal, rank }) in self.report.stamps.iter().enumerate() {
            let centre = vec2(82.0 * (index as f32 - (self.report.stamps.len() - 1) as f32 / 2.0), 158.0);
            let (above, style) = (centre - vec2(0.0, 40.0), TextStyle::book(13.0, SUMI));
            // What a star asks for is not a score, and does not count up.
            let counted = if is_a_level { 1.0 } else { self.counted(age) };
            match count.map(|count| (count as f32 * counted) as u32) {
                Some(count) => canvas.text(language.fill(label, self.worded(count)), above, style),
                None => canvas.text(language.get(label), above, style),
            }
            if let Some(stars) = self.report.stars {
                let star = at(centre + vec2(0.0, 1.0)).turned(9.0 * (index as f32 - 1.0));
                let (unwon, won, star) = if self.is_a_race() {
                    (MEDALS[index], MEDALS[index], star.scaled(0.54))
                } else {
                    (Part::BADGE_STAR_EMPTY, Part::BADGE_STAR, star)
                };
                canvas.part(unwon, star, Ink::AS_DRAWN.fade(0.3));
                if index < stars.into() {
                    stamp(canvas, won, star, age - self.stamp_time(index));
                }
                continue;
            }
            canvas.part(Part::FX_RING, at(centre).scaled(0.36), DEEP_WASHI);
            let placement = at(centre).turned(16.0 * scatter(index as u32, 4) - 9.0).scaled(0.42);
            if stamp(canvas, seal(rank), placement, age - self.stamp_time(index)) {
                let below = centre + vec2(0.0, 40.0);
                // There is room for the rank's name or for the way to the next, so they take turns.
                match goal.filter(|_| (age - self.cheer_time()) % (2.0 * TURN_SECONDS) > TURN_SECONDS) {
                    Some((words, goal)) => canvas.text(language.fill(words, Grouped(goal)), below, aside),
                    None => canvas.text(language.get(rank_name(rank)), below, aside),
                }
            }
        }
    }

    fn is_a_race(&self) -> bool {
        self.board.mode.races().is_some()
    }

    /// A race's score is its time.
    fn worded(&self, score: u32) -> impl Display {
        let is_a_race = self.is_a_race();
        fmt::from_fn(move |out| if is_a_race { RaceTime(score).fmt(out) } else { Grouped(score).fmt(out) })
    }

    fn counted(&self, age: f32) -> f32 {
        progress(age, self.report.counting[0], self.report.counting[1])
    }

    fn shown_score(&self, age: f32) -> u32 {
        (f64::from(self.report.score) * f64::from(self.counted(age))) as u32
    }

    fn stamp_count(&self) -> usize {
        self.report.stars.map_or(self.report.stamps.len(), usize::from) + usize::from(self.report.honour.is_some())
    }

    fn stamp_time(&self, index: usize) -> f32 {
        self.report.counting[1] + STAMP_SPACING * (index as f32 + 0.6)
    }

    fn cheer_time(&self) -> f32 {
        self.stamp_time(self.stamp_count())
    }

    fn is_new_best(&self) -> bool {
        let is_better = |placing: Placing| {
            self.report.finish.map_or(self.report.score > placing.previous_best, |finish| placing.is_beaten_by(finish))
        };
        self.is_saved && self.report.stars != Some(0) && self.placing.is_some_and(is_better)
    }
}

/// Brings a seal down so that it lands at `age` zero, and says whether it has.
fn stamp(canvas: &mut Canvas, seal: Part, placement: Affine2, age: f32) -> bool {
    let fall = progress(age, -STAMP_FALL, 0.0);
    if fall > 0.0 {
        let rebound = 0.08 * wave(progress(age, 0.0, 0.14) / 2.0);
        canvas.part(seal, placement.scaled(2.4_f32.lerp(1.0, fall * fall) - rebound), Ink::AS_DRAWN.fade(fall));
    }
    age >= 0.0
}

fn cheer(canvas: &mut Canvas, words: Text, centre: Vec2, age: f32) {
    let opacity = progress(age, CONFETTI_SECONDS, CONFETTI_SECONDS - 0.6);
    for piece in 0..if opacity > 0.0 { 48 } else { 0 } {
        let velocity = Vec2::from_angle(6.3 * scatter(piece, 1)) * (140.0 + 420.0 * scatter(piece, 2));
        let placement =
            at(centre + thrown(velocity, vec2(0.0, 260.0), 2.6, age)).turned(900.0 * age * (scatter(piece, 3) - 0.5));
        let (part, ink) =
            [(Part::FX_KOBAN, Ink::AS_DRAWN), (Part::FX_PETAL, WASHI.into()), (Part::FX_PETAL, ROSE.into())]
                [piece as usize % 3];
        canvas.part(part, placement.scaled(0.6), ink.fade(opacity));
    }
    canvas.within(at(centre).turned(-6.0).scaled(overshoot(progress(age, 0.0, 0.3))), |canvas| {
        let (words, style) = (canvas.language.get(words), TextStyle::brush(27.0, GOLD).outlined());
        canvas.part(
            Part::FX_STAMP_GREAT,
            at(Vec2::ZERO).stretched((style.width(words) + 36.0) / 220.0, 0.56),
            Ink::AS_DRAWN,
        );
        canvas.text(words, Vec2::ZERO, style);
    });
}
