//! The score, the combo and the clock.

use glam::{Vec2, vec2};

use crate::modes::Rules;
use crate::modes::run::OniRun;
use crate::render::Ink;
use crate::view::art::Part;
use crate::view::canvas::Canvas;
use crate::view::colour::{GOLD, PERSIMMON, SUMI, VERMILION, WASHI};
use crate::view::motion::{Placement, age, at, ease_out, progress};
use crate::view::strings::{Grouped, Text};
use crate::view::text::TextStyle;
use crate::view::viewport::ART_TO_UI;
use crate::view::widgets::PAUSE_CORNER;

/// From the top of the safe area to the middle of the first row.
const ROW: f32 = 29.0;
/// The clock warns for this many seconds.
pub const LAST_SECONDS: f64 = 5.0;
const COUNT_SECONDS: f32 = 0.35;

/// The score as shown, which counts up to the real one.
pub struct Hud {
    counting_from: u32,
    cut_at: f64,
}

impl Hud {
    pub fn new() -> Self {
        Self { counting_from: 0, cut_at: f64::MIN }
    }

    pub fn count_up(&mut self, from: u32, time: f64) {
        (self.counting_from, self.cut_at) = (from, time);
    }

    /// `away` is how far it has slid off the top, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, time: f64, game: &OniRun, away: f32) {
        if away == 1.0 {
            return;
        }
        let safe = canvas.viewport.safe;
        let row = safe.min.y + ROW - (safe.min.y + 110.0) * away;
        let counted = ease_out(progress(age(time, self.cut_at), 0.0, COUNT_SECONDS));
        canvas.within(at(vec2(safe.min.x + 12.0, row)), |canvas| {
            self.draw_score(canvas, game.score().points, counted);
            draw_combo(canvas, game.score().combo, counted);
        });
        canvas.within(at(vec2(safe.max.x - PAUSE_CORNER, row)), |canvas| draw_clock(canvas, game));
    }

    fn draw_score(&self, canvas: &mut Canvas, points: u32, counted: f32) {
        let style = TextStyle::brush(29.0, WASHI.mix(GOLD, 1.0 - counted)).left();
        let shown = points - (points.saturating_sub(self.counting_from) as f32 * (1.0 - counted)) as u32;
        let length = (style.width(Grouped(points)) + 48.0).max(120.0) / 270.0;
        canvas.part(Part::BRUSH_BAR, at(Vec2::ZERO).stretched(length, ART_TO_UI), SUMI);
        let coin = at(vec2(21.0, 0.0)).turned(14.0).scaled(ART_TO_UI * (1.3 - 0.35 * counted));
        canvas.part(Part::COIN, coin, Ink::AS_DRAWN);
        canvas.text(Grouped(shown), vec2(38.0, 0.0), style);
    }
}

fn draw_combo(canvas: &mut Canvas, combo: u32, counted: f32) {
    if combo < 2 {
        return;
    }
    canvas.within(at(vec2(6.0, 40.0)).turned(-4.0).scaled(1.25 - 0.25 * counted), |canvas| {
        let style = TextStyle::brush(32.0, GOLD).outlined().left();
        canvas.text(format_args!("×{combo}"), Vec2::ZERO, style);
        let after = vec2(style.width(format_args!("×{combo}")) + 7.0, 4.0);
        canvas.text(canvas.language.get(Text::RUN_COMBO), after, TextStyle::book(13.0, WASHI).outlined().left());
    });
}

/// Counts down, or up when there is no clock. Its origin is its right end.
fn draw_clock(canvas: &mut Canvas, game: &OniRun) {
    let left = game.time_left().map(|left| left.seconds());
    let seconds = left.map_or(game.now().seconds(), f64::ceil) as u32;
    let urgency = left.filter(|&left| left <= LAST_SECONDS).map(|left| left.fract() as f32);
    let style = TextStyle::brush(24.0, if urgency.is_some() { PERSIMMON } else { WASHI });
    let words = format_args!("{}:{:02}", seconds / 60, seconds % 60);
    let width = style.width(words);

    canvas.part(Part::BRUSH_BAR, at(vec2(-width - 48.0, 0.0)).stretched((width + 62.0) / 300.0, 0.42), SUMI);
    let beat = 1.0 + 0.2 * urgency.map_or(0.0, |tick| tick.powi(4));
    canvas.within(at(vec2(-width / 2.0 - 8.0, 0.0)).scaled(beat), |canvas| canvas.text(words, Vec2::ZERO, style));
    let share = left.zip(game.clock()).map_or(1.0, |(left, clock)| left / clock.seconds()) as f32;
    canvas.within(at(vec2(-width - 25.0, 0.0)), |canvas| draw_dial(canvas, share));
}

fn draw_dial(canvas: &mut Canvas, share: f32) {
    const SLICES: u8 = 20;
    canvas.part(Part::HALO, at(Vec2::ZERO).scaled(10.0 / 125.0), WASHI);
    let rim = |slice: u8| {
        let angle = std::f32::consts::TAU * share * f32::from(slice) / f32::from(SLICES);
        Vec2::from_angle(angle).rotate(vec2(0.0, -7.6))
    };
    for slice in (0..SLICES).step_by(2) {
        canvas.shaded([Vec2::ZERO, rim(slice), rim(slice + 1), rim(slice + 2)].map(|corner| (corner, VERMILION)));
    }
}
