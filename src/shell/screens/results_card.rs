//! The card on the results screen: the score counts up, the stamps land, and a new best is cheered.
//!
//! An `age` is the seconds since the game ended.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::race;
use crate::engine::audio::{Cue, Effect, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, DEEP_WASHI, GOLD, INDIGO, PINE, ROSE, SUMI, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, overshoot, progress, scatter, thrown, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, results_area};
use crate::shell::button::TARGET;
use crate::shell::game::Ending;
use crate::shell::layout::in_the_bar;
use crate::shell::mode_info::Board;
use crate::shell::ranks::{rank_name, seal};
use crate::shell::report::{Mark, Stamp};
use crate::shell::save::Placing;
use crate::shell::score::Unit;

/// Someone who is still tapping hard when the run ends must not skip its result.
pub const GUARD_SECONDS: f32 = 0.8;
const HEADING_WIDTH: f32 = 176.0;
const SLIDE_SECONDS: f32 = 0.22;
const STAMP_SPACING: f32 = 0.3;
/// A stamp comes down for this long before it lands.
const STAMP_FALL: f32 = 0.1;
const TALLIES_PER_SECOND: f32 = 18.0;
const TURN_SECONDS: f32 = 2.0;
const CONFETTI_SECONDS: f32 = 1.8;

pub struct ResultsCard {
    pub board: Board,
    pub ending: Ending,
}

impl ResultsCard {
    pub fn is_unfolding(&self, age: f32) -> bool {
        age < self.cheer_time() + if self.is_cheered() { CONFETTI_SECONDS } else { 0.3 }
    }

    /// The sounds that fall after `from` and up to `to`.
    pub fn sound(&self, from: f32, to: f32, cues: &mut Vec<Cue>) {
        let falls = |moment: f32| from < moment && moment <= to;
        if self.shown_score(to) > self.shown_score(from)
            && falls((to * TALLIES_PER_SECOND).floor() / TALLIES_PER_SECOND)
        {
            cues.push(Effect::new(Sound::TALLY).pitch(0.9 + 0.3 * self.counted(to)).pan(0.3).into());
        }
        cues.extend(
            (0..self.stamp_count()).filter(|&stamp| falls(self.stamp_time(stamp))).map(|_| Cue::from(Sound::STAMP)),
        );
        if self.is_cheered() && falls(self.cheer_time()) {
            cues.push(Sound::NEW_BEST.into());
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, age: f32) {
        let (panel, _) = self.layout(canvas.viewport.safe);
        let slide = 1.0 - ease_out(progress(age, GUARD_SECONDS - SLIDE_SECONDS, GUARD_SECONDS));
        if slide == 1.0 {
            return;
        }
        canvas.within(at(vec2(slide * (canvas.viewport.ui.max.x - panel.min.x), 0.0)), |canvas| {
            widgets::panel(canvas, panel);
            canvas.within(at(panel.at(0.5, 0.0)), |canvas| self.draw_card(canvas, age));
        });

        // Honours are drawn over the upper part of the scene.
        let safe = canvas.viewport.safe;
        let beside = vec2(safe.min.x.midpoint(panel.min.x), (results_area(safe).min.y + 26.0).max(safe.min.y + 108.0));
        let sky = if safe.is_upright() { panel.at(0.5, 0.0) - vec2(0.0, 22.0) } else { beside };
        if let Some(honour) = self.ending.report.honour {
            // If the honour does not fit beside the "new best" banner, it goes under the banner, away from the hero.
            let is_cramped = sky.x - safe.min.x < 200.0;
            let centre = match is_cramped {
                _ if safe.is_upright() => panel.min + vec2(14.0, 42.0),
                true => vec2(panel.min.x - 56.0, sky.y + 68.0),
                false => vec2(safe.min.x + 56.0, sky.y + 8.0),
            };
            if stamp(
                canvas,
                Part::SEAL_PERFECT,
                at(centre).turned(-10.0).scaled(0.5),
                age - self.stamp_time(self.ending.report.stamps.len()),
            ) {
                let (words, style) = (canvas.language.get(honour), TextStyle::brush(16.0, GOLD));
                let size = vec2(style.width(words) + 14.0, 22.0);
                let x = centre.x.max(safe.min.x + 8.0 + size.x / 2.0);
                let band = Rect::around(vec2(x, centre.y + 46.0), size);
                widgets::pill(canvas, band, SUMI.fade(0.85));
                canvas.text(words, band.centre(), style);
            }
        }
        if let Some(words) = self.headline().filter(|_| age > self.cheer_time()) {
            if self.is_cheered() {
                confetti(canvas, sky, age - self.cheer_time());
            }
            let ink = if self.is_beaten_by_the_friend() { Ink::duotone(SUMI, TEAL) } else { Ink::AS_DRAWN };
            headline(canvas, (words, ink), sky, age - self.cheer_time());
        }
    }

    /// The panel, and the left end of the row of buttons. A thumb that is still fighting must not find one of those, so
    /// in a mode with thumb buttons the two change places.
    pub fn layout(&self, safe: Rect) -> (Rect, Vec2) {
        let panel = results_area(safe);
        if safe.is_upright() {
            (panel, in_the_bar(safe, 0.0).with_x(panel.min.x))
        } else if self.board.mode.has_thumb_buttons {
            let lowered = Rect::from_corner(panel.min + vec2(0.0, TARGET + 6.0), panel.size());
            (lowered, panel.min + vec2(0.0, TARGET / 2.0))
        } else {
            (panel, panel.at(0.0, 1.0) + vec2(0.0, 6.0 + TARGET / 2.0))
        }
    }

    /// From the middle of the panel's top edge.
    fn draw_card(&self, canvas: &mut Canvas, age: f32) {
        let language = canvas.language;
        let name = language.get(self.ending.report.heading.unwrap_or(self.board.rule_set().title));
        let heading = fmt::from_fn(|out| match &self.ending.day {
            Some(day) => write!(out, "{name}  {day}"),
            None => name.fmt(out),
        });
        // The Share button takes the right corner.
        canvas.text(&heading, vec2(0.0, 31.0), TextStyle::brush(18.0, INDIGO).fitted(&heading, HEADING_WIDTH));
        let (score, style) = (self.worded(self.shown_score(age)), TextStyle::brush(46.0, SUMI));
        let style = style.fitted(self.worded(self.ending.report.score), HEADING_WIDTH - 16.0);
        let has_a_coin = self.ending.report.unit == Unit::Coins;
        if has_a_coin {
            let coin = at(vec2(-style.width(&score) / 2.0 - 6.0, 62.0)).turned(14.0).scaled(0.62);
            canvas.part(Part::COIN, coin, Ink::AS_DRAWN);
        }
        canvas.text(score, vec2(if has_a_coin { 12.0 } else { 0.0 }, 62.0), style);

        let (line, aside) = (vec2(0.0, 94.0), TextStyle::book(13.0, CEDAR));
        if !self.ending.speed.is_full() {
            widgets::slow_mark(canvas, line + vec2(72.0, 0.0), self.ending.speed.percentage());
        }
        match (self.ending.placing, self.ending.rival) {
            (placing, Some(rival)) if placing.is_none() || self.ending.is_saved => {
                canvas.text(language.fill(Text::CHALLENGE_FRIEND, rival), line, TextStyle::book(15.0, PINE));
            }
            (None, _) => canvas.text(language.get(Text::UNSCORED), line, aside),
            _ if !self.ending.is_saved => {
                canvas.text(language.get(Text::UNSAVED), line, TextStyle::book(13.0, DEEP_VERMILION))
            }
            (Some(Placing { row: Some(row), .. }), _)
                if age > self.cheer_time() && self.ending.report.score > 0 && self.ending.report.level.is_none() =>
            {
                canvas.text(language.fill(Text::PLACE, row + 1), line, aside);
            }
            _ => {
                if let Some(best) = self.previous_best() {
                    canvas.text(language.fill(Text::BEST, self.worded(best)), line, aside);
                }
            }
        }

        let footnotes = &self.ending.report.footnotes;
        for (index, &(words, number)) in footnotes.iter().enumerate() {
            let x = 124.0 * (index as f32 - (footnotes.len() - 1) as f32 / 2.0);
            canvas.text(language.fill(words, Grouped(number)), vec2(x, 201.0), aside);
        }
        for (index, &Stamp { label, count, mark }) in self.ending.report.stamps.iter().enumerate() {
            let centre = vec2(82.0 * (index as f32 - (self.ending.report.stamps.len() - 1) as f32 / 2.0), 158.0);
            let (above, style) = (centre - vec2(0.0, 40.0), TextStyle::book(13.0, SUMI));
            // What a star asks for is not a score, and does not count up.
            let counted = if matches!(mark, Mark::Prize { .. }) { 1.0 } else { self.counted(age) };
            match count.map(|count| (count as f32 * counted) as u32) {
                Some(count) => canvas.text(language.fill(label, self.worded(count)), above, style),
                None => canvas.text(language.get(label), above, style),
            }
            let (rank, goal) = match mark {
                Mark::Seal { rank, next } => (rank, next),
                Mark::Prize { picture, outline, scale, is_won } => {
                    let placement = at(centre + vec2(0.0, 1.0)).turned(9.0 * (index as f32 - 1.0)).scaled(scale);
                    canvas.part(outline, placement, Ink::AS_DRAWN.fade(0.3));
                    if is_won {
                        stamp(canvas, picture, placement, age - self.stamp_time(index));
                    }
                    continue;
                }
            };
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

    fn worded(&self, score: u32) -> impl Display {
        self.ending.report.unit.show(score)
    }

    fn counted(&self, age: f32) -> f32 {
        progress(age, self.ending.report.counting[0], self.ending.report.counting[1])
    }

    fn shown_score(&self, age: f32) -> u32 {
        (f64::from(self.ending.report.score) * f64::from(self.counted(age))) as u32
    }

    fn stamp_count(&self) -> usize {
        let is_stamped = |stamp: &&Stamp| !matches!(stamp.mark, Mark::Prize { is_won: false, .. });
        self.ending.report.stamps.iter().filter(is_stamped).count() + usize::from(self.ending.report.honour.is_some())
    }

    fn stamp_time(&self, index: usize) -> f32 {
        self.ending.report.counting[1] + STAMP_SPACING * (index as f32 + 0.6)
    }

    fn cheer_time(&self) -> f32 {
        self.stamp_time(self.stamp_count())
    }

    fn previous_best(&self) -> Option<u32> {
        let on_the_board = self.ending.placing.map(|placing| placing.previous_best).filter(|&best| best > 0);
        self.ending.report.level.map_or(on_the_board, |level| level.previous_best)
    }

    pub fn is_beaten_by_the_friend(&self) -> bool {
        self.standing() == Some(Ordering::Less)
    }

    /// How the score compares with that of the friend who was raced.
    fn standing(&self) -> Option<Ordering> {
        self.ending.rival.map(|rival| self.ending.report.to_score().compare(rival))
    }

    fn headline(&self) -> Option<Text> {
        let is_a_first = !self.ending.is_won && self.previous_best().is_none();
        let best = self.is_new_best().then_some(if is_a_first { Text::FIRST_SCORE } else { Text::NEW_BEST });
        self.standing().map(race::verdict).or(best)
    }

    fn is_cheered(&self) -> bool {
        self.standing().map_or(self.is_new_best(), Ordering::is_gt)
    }

    fn is_new_best(&self) -> bool {
        let is_better = self.ending.report.score > self.previous_best().unwrap_or(0);
        self.ending.is_saved
            && self.ending.placing.is_some()
            && self.ending.report.level.map_or(is_better, |level| level.is_new_best)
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

fn confetti(canvas: &mut Canvas, centre: Vec2, age: f32) {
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
}

fn headline(canvas: &mut Canvas, (words, ink): (Text, Ink), centre: Vec2, age: f32) {
    canvas.within(at(centre).turned(-6.0).scaled(overshoot(progress(age, 0.0, 0.3))), |canvas| {
        let (words, style) = (canvas.language.get(words), TextStyle::brush(27.0, GOLD).outlined());
        canvas.part(Part::FX_STAMP_GREAT, at(Vec2::ZERO).stretched((style.width(words) + 36.0) / 220.0, 0.56), ink);
        canvas.text(words, Vec2::ZERO, style);
    });
}
