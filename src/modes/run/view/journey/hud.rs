//! The score, the streak, the hearts and the way through the stage, and the plot of the taps beside the results.

use glam::{Vec2, vec2};

use super::lane::Lane;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, PERSIMMON, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::sim::Ticks;
use crate::engine::widgets;
use crate::modes::run::rules::journey::{Answer, Journey, PULSES_PER_BAR, Purpose};
use crate::modes::run::view::timing_plot::{Mark, TimingPlot};
use crate::world::hud::{Counter, Row, draw_under_the_score};

const TRACK_LENGTH: f32 = 104.0;

/// `since` is the seconds since a heart was last lost or regained, and since the tempo changed.
pub fn draw(canvas: &mut Canvas, row: Row, counter: &Counter, game: &Journey, lane: Lane, time: f64, since: [f32; 2]) {
    let [since_heart, since_tempo] = since;
    let pulse = 1.0 - ease_out(progress(lane.through_the_beat(), 0.0, 0.5));
    canvas.within(row.left, |canvas| {
        counter.draw(canvas, game.score().points, time);
        if game.score().streak > 1 {
            let label = if game.is_in_fever() { Text::JOURNEY_FEVER } else { Text::RUN_COMBO };
            draw_under_the_score(canvas, game.score().streak, label, GOLD, 0.25 * counter.excitement(time));
        }
        if game.multiplier() > 1 {
            let (colour, swell) = if game.is_in_fever() { (PERSIMMON, 0.2 * pulse) } else { (GOLD, 0.0) };
            canvas.within(at(vec2(140.0, 0.0)).turned(-6.0).scaled(1.0 + swell), |canvas| {
                canvas.text(
                    format_args!("×{}", game.multiplier()),
                    Vec2::ZERO,
                    TextStyle::brush(28.0, colour).outlined(),
                );
            });
        }
    });
    // Upright, the hearts take the right of the row, with the track beneath them.
    let (middle, right) = match canvas.viewport.is_upright() {
        true => (row.right.moved(-TRACK_LENGTH / 2.0 - 6.0, 0.0), row.right.moved(4.0, 34.0)),
        false => (row.middle, row.right),
    };
    canvas.within(middle, |canvas| {
        if matches!(game.setup().purpose, Purpose::Practice(_)) {
            return widgets::bordered_caption(
                canvas,
                Vec2::ZERO,
                canvas.language.get(Text::JOURNEY_PRACTICE),
                TextStyle::book(15.0, GOLD),
                1.0,
            );
        }
        for heart in 0..game.tuning().hearts {
            let is_left = heart < game.hearts();
            let swell = 0.1 * pulse * f32::from(is_left) + 0.5 * progress(since_heart, 0.3, 0.0);
            let place = at(vec2(32.0 * (heart as f32 - (game.tuning().hearts - 1) as f32 / 2.0), -4.0));
            canvas.part(
                if is_left { Part::JOURNEY_HEART } else { Part::JOURNEY_HEART_LOST },
                place.scaled(0.5 + 0.5 * swell),
                Ink::AS_DRAWN,
            );
        }
    });
    canvas.within(right, |canvas| {
        if game.setup().purpose == Purpose::Marathon {
            let (bpm, fresh) =
                (game.course().bpm_at(game.course().pulse_at(lane.time) as i32), progress(since_tempo, 1.2, 0.0));
            let style = TextStyle::brush(24.0, WASHI.mix(GOLD, fresh)).outlined().right();
            let place = at(vec2(-12.0, 0.0)).scaled(1.0 + 0.3 * fresh * fresh);
            return canvas.within(place, |canvas| {
                canvas.text(canvas.language.fill(Text::MARATHON_BPM, bpm as u32), Vec2::ZERO, style)
            });
        }
        let track = |share: f32| Rect::from_corner(vec2(-TRACK_LENGTH - 14.0, 0.0), vec2(TRACK_LENGTH * share, 0.0));
        widgets::pill(canvas, track(1.0).grown(7.0), SUMI);
        widgets::pill(canvas, track(lane.through()).grown(4.0), VERMILION);
        canvas.part(Part::ICON_FLAG, at(track(1.0).max - vec2(-3.0, 12.0)).scaled(0.42), WASHI);
    });
}

/// `whiffs` has how far through the stage each whiff came, and how many ticks after the nearest note.
pub fn draw_plot(canvas: &mut Canvas, game: &Journey, whiffs: &[(f32, i32)], since_end: f32) {
    let seconds = |ticks: i32| ticks as f32 * Ticks(1).seconds() as f32;
    let band = |grade: usize| seconds(game.tuning().grades[grade].within.0 as i32) + seconds(1) / 2.0;
    let plot = TimingPlot {
        range: [band(3), -band(3)],
        bands: [1, 0].map(|grade| [band(grade), -band(grade)]),
        best_grade: Text::RUN_PERFECT,
    };
    // A marathon's plot ends where the player did.
    let (course, is_a_marathon) = (game.course(), game.setup().purpose == Purpose::Marathon);
    let end = if is_a_marathon { (game.last_bar() + 2) * PULSES_PER_BAR } else { course.pulses.end } as f32;
    let notes = course.notes.iter().zip(game.answers()).filter_map(|(note, answer)| {
        let along = note.pulse as f32 / end;
        match *answer {
            Answer::Awaited => None,
            Answer::Tapped { error, .. } => Some(Mark { along, early_by: Some(-seconds(error)), has_cut: true }),
            Answer::Missed => Some(Mark { along, early_by: None, has_cut: false }),
        }
    });
    let stretch = course.pulses.end as f32 / end;
    let whiffs = whiffs.iter().map(|&(along, error)| Mark {
        along: along * stretch,
        early_by: Some(-seconds(error)),
        has_cut: false,
    });
    plot.draw(canvas, notes.chain(whiffs), since_end);
}
