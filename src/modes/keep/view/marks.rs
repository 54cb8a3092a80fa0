//! The warnings on the ground. Each fills up as its blow comes due, and has teeth if no guard can stop the blow.

use std::f32::consts::{FRAC_PI_2, PI};

use arrayvec::ArrayVec;
use glam::Vec2;

use super::camera::in_scene;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, DEEP_VERMILION, SUMI, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{age, progress};
use crate::modes::keep::rules::{Mark, OniKeep, Zone};
use crate::world::sim::Faction;

const VIOLET: Colour = Colour::hex(0x6A2C91);
/// Curves are drawn in steps of this many radians.
const CURVE_STEP: f32 = PI / 22.0;
/// The size of a tooth in scene units.
const TOOTH: f32 = 22.0;
/// A thin lane is drawn with this radius in metres, so that it can be seen.
const LEAST_RADIUS: f32 = 0.22;

type Outline = ArrayVec<Vec2, 50>;

pub fn draw(canvas: &mut Canvas, game: &OniKeep, time: f64) {
    for mark in game.battle().marks() {
        if mark.strike.faction.can_hurt(Faction::People) {
            draw_threat(canvas, mark, game.tuning_of(mark.strike.kind).breaks_guard, time);
        } else if let Zone::Disc { .. } = mark.zone {
            stroke(canvas, &outline(mark.zone), 4.0, TEAL);
        }
    }
}

/// Draws the warnings again, faintly, over whatever stands on them.
pub fn draw_through(canvas: &mut Canvas, game: &OniKeep) {
    game.battle().threats().for_each(|mark| stroke(canvas, &outline(mark.zone), 2.5, WASHI.fade(0.35)));
}

fn draw_threat(canvas: &mut Canvas, mark: Mark, breaks_guard: bool, time: f64) {
    let (since, lands) = (mark.since.seconds(), mark.lands.seconds());
    let (filled, shown) =
        (progress(age(time, since), 0.0, age(lands, since).max(0.01)), progress(age(time, since), 0.0, 0.05));
    let (colour, edge) = if breaks_guard { (VIOLET, SUMI) } else { (VERMILION, DEEP_VERMILION.mix(SUMI, 0.45)) };
    let rim = outline(mark.zone);
    // The lord's marks cover a sixth of the screen, so the two shades lie side by side and not one over the other.
    let front = outline(grown(mark.zone, filled));
    fill(canvas, &front, colour.fade(0.36 + 0.13 * shown));
    for ((from, to), (inner_from, inner_to)) in sides(&rim).zip(sides(&front)) {
        canvas.shaded([from, to, inner_to, inner_from].map(|corner| (corner, colour.fade(0.2 * shown))));
    }
    stroke(canvas, &rim, 9.0, WASHI.fade(0.85 * shown));
    stroke(canvas, &rim, 4.5, edge.fade(shown));
    if breaks_guard {
        draw_teeth(canvas, &rim, edge.fade(0.85 * shown));
    }
}

fn grown(zone: Zone, share: f32) -> Zone {
    match zone {
        Zone::Fan { centre, towards, reach, spread } => Zone::Fan { centre, towards, reach: reach * share, spread },
        Zone::Lane { from, to, radius } => Zone::Lane { from, to: from.lerp(to, share.max(0.001)), radius },
        Zone::Disc { centre, radius } => Zone::Disc { centre, radius: radius * share },
    }
}

/// A zone's outline, clockwise and in scene units. All of it can be seen from its first point, so it can be filled as a
/// fan.
fn outline(zone: Zone) -> Outline {
    let curve = |centre: Vec2, middle: Vec2, spread: f32| {
        let steps = (2.0 * spread.min(PI) / CURVE_STEP).ceil().max(1.0);
        (0..=steps as u8)
            .map(move |step| centre + Vec2::from_angle(spread * (2.0 * f32::from(step) / steps - 1.0)).rotate(middle))
    };
    match zone {
        Zone::Fan { centre, towards, reach, spread } => (spread < PI)
            .then_some(centre)
            .into_iter()
            .chain(curve(centre, towards * reach, spread))
            .map(in_scene)
            .collect(),
        Zone::Lane { from, to, radius } => {
            let ahead = (to - from).normalize_or(Vec2::X) * radius.max(LEAST_RADIUS);
            curve(from, -ahead, FRAC_PI_2).chain(curve(to, ahead, FRAC_PI_2)).map(in_scene).collect()
        }
        Zone::Disc { centre, radius } => curve(centre, Vec2::X * radius, PI).map(in_scene).collect(),
    }
}

fn sides(outline: &Outline) -> impl Iterator<Item = (Vec2, Vec2)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

fn fill(canvas: &mut Canvas, outline: &Outline, colour: Colour) {
    for (from, to) in sides(outline) {
        canvas.shaded([outline[0], from, to, to].map(|corner| (corner, colour)));
    }
}

fn stroke(canvas: &mut Canvas, outline: &Outline, width: f32, colour: Colour) {
    sides(outline).for_each(|(from, to)| canvas.line(from, to, width, colour));
}

fn draw_teeth(canvas: &mut Canvas, outline: &Outline, colour: Colour) {
    for (from, to) in sides(outline) {
        let teeth = (from.distance(to) / TOOTH).round().max(1.0);
        let base = (to - from) / teeth;
        for tooth in 0..teeth as u8 {
            let start = from + base * f32::from(tooth);
            let tip = start + base / 2.0 + (base.perp() * 0.7).clamp_length_max(13.0);
            canvas.shaded([start, start + base, tip, tip].map(|corner| (corner, colour)));
        }
    }
}
