//! The cone ahead of each raider, and the count of each chain that a tap would start.

use glam::{Vec2, vec2};

use super::raiders::presence;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets::pill;
use crate::modes::sky::rules::invasion::{Chains, Invasion, Raider, Ship, Wedge};
use crate::modes::sky::view::camera::FIELD;

const SLICES: u8 = 6;
/// More counts than this would only be clutter.
const MOST_COUNTS: usize = 3;

/// A cone is gold, and has a rim, while something is in it.
pub fn draw(canvas: &mut Canvas, chains: &Chains, ship: Option<&Ship>, time: f64) {
    for node in chains.nodes.iter().filter(|node| !node.raider.has_a_shield || node.touches_another()) {
        let shown = presence(node.raider, time);
        if node.touches_another() || ship.is_some_and(|ship| ship.is_in(node.wedge, time)) {
            fill(canvas, node.wedge, [GOLD.fade(0.42 * shown), GOLD.fade(0.14 * shown)]);
            outline(canvas, node.wedge, GOLD.fade(0.75 * shown));
        } else {
            fill(canvas, node.wedge, [WASHI.fade(0.3 * shown), WASHI.fade(0.09 * shown)]);
        }
    }
}

/// Writes the length of each chain beside the raider that starts it. A chain that takes the whole of its wave has a ring.
/// Any other shows how many there are to wait for.
pub fn draw_counts(canvas: &mut Canvas, game: &Invasion, chains: &Chains, time: f64) {
    for links in chains.best().take_while(|links| links.len() > 1).take(MOST_COUNTS) {
        let first = chains.nodes[links[0].node];
        let (centre, shown) = (FIELD.place(first.wedge.apex), presence(first.raider, time));
        let radius = (FIELD.metre * first.raider.radius() + 16.0) * shown;
        // It is on the side towards the middle, so that it is never off the screen.
        let place = at(centre + vec2(0.72 * (FIELD.origin.x - centre.x).signum(), -0.72) * radius).scaled(shown);
        let is_to_come = |it: &&Raider| it.wave.is_some() && it.wave == first.raider.wave && it.doom.is_none();
        let wave = game.raiders().filter(is_to_come).count();
        if links.len() < wave {
            canvas.within(place, |canvas| {
                let (words, style) = (format_args!("{}/{wave}", links.len()), TextStyle::brush(32.0, WASHI));
                pill(canvas, Rect::around(Vec2::ZERO, vec2(style.width(words) + 22.0, 38.0)), SUMI.fade(0.85));
                canvas.text(words, Vec2::ZERO, style);
            });
            continue;
        }
        canvas.part(Part::FX_REACH, at(centre).scaled(radius / 62.0), GOLD);
        canvas.within(place.scaled(0.85 + 0.05 * links.len().min(10) as f32), |canvas| {
            for (radius, colour) in [(29.0, SUMI), (26.5, GOLD), (22.5, VERMILION)] {
                canvas.part(Part::HALO, at(Vec2::ZERO).scaled(radius / 125.0), colour);
            }
            canvas.text(links.len(), Vec2::ZERO, TextStyle::brush(40.0, WASHI));
        });
    }
}

/// Shades a cone from the first colour at its apex to the second at its rim.
pub fn fill(canvas: &mut Canvas, wedge: Wedge, [near, far]: [Colour; 2]) {
    for slice in (0..SLICES).step_by(2) {
        let [a, b, c] = [0, 1, 2].map(|step| (rim(wedge, slice + step), far));
        canvas.shaded([(FIELD.place(wedge.apex), near), a, b, c]);
    }
}

fn outline(canvas: &mut Canvas, wedge: Wedge, colour: Colour) {
    let mut from = FIELD.place(wedge.apex);
    for to in (0..=SLICES).map(|slice| rim(wedge, slice)).chain([from]) {
        canvas.line(std::mem::replace(&mut from, to), to, 2.4, colour);
    }
}

fn rim(wedge: Wedge, slice: u8) -> Vec2 {
    FIELD.place(wedge.point(1.0, 2.0 * f32::from(slice) / f32::from(SLICES) - 1.0))
}
