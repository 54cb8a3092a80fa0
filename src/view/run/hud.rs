//! The score, the combo and the clock.

use glam::{Vec2, vec2};

use crate::modes::Rules;
use crate::modes::run::OniRun;
use crate::view::art::Part;
use crate::view::canvas::Canvas;
use crate::view::colour::{GOLD, PERSIMMON, SUMI, VERMILION, WASHI};
use crate::view::hud::{Counter, Row, draw_times};
use crate::view::motion::{Placement, at};
use crate::view::strings::Text;
use crate::view::text::TextStyle;

/// The clock warns for this many seconds.
pub const LAST_SECONDS: f64 = 5.0;

pub fn draw(canvas: &mut Canvas, row: Row, counter: &Counter, time: f64, game: &OniRun) {
    let score = game.score();
    canvas.within(row.left, |canvas| {
        counter.draw(canvas, score.points, time);
        if score.combo > 1 {
            draw_times(canvas, score.combo, Text::RUN_COMBO, GOLD, 0.25 * counter.excitement(time));
        }
    });
    canvas.within(row.right, |canvas| draw_clock(canvas, game));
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
