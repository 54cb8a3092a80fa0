//! The gates in the far wall, and the signs of what lies behind them.

use std::fmt;

use glam::{Vec2, vec2};

use super::camera::in_scene;
use super::scenery::WALL_FOOT;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_in_out, overshoot, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets::tile;
use crate::modes::keep::rules::{FIELD, Gate, OniKeep, Phase, Prize};

const LEAF_WIDTH: f32 = 65.0;
/// The style of a sign's words in interface units, and their room in scene units.
const STYLE: TextStyle = TextStyle::book(13.5, WASHI);
const LABEL: Vec2 = vec2(296.0, 88.0);

/// The open gate that a point of the scene is on, or on the sign of.
pub fn under(point: Vec2, game: &OniKeep) -> Option<Gate> {
    let area = |gate: &Gate| Rect::around(foot(*gate) - vec2(0.0, 50.0), vec2(LABEL.x, 320.0));
    game.gates().into_iter().find(|gate| game.phase() == Phase::Onward && area(gate).contains(point))
}

/// `open` goes from 0 to 1.
pub fn draw(canvas: &mut Canvas, gate: Gate, open: f32, time: f64) {
    let (door, open) = (at(foot(gate)), ease_in_out(open));
    canvas.part(Part::DOOR_FRAME, door, Ink::AS_DRAWN);
    if open > 0.0 {
        let light = Ink::from(GOLD.fade(open * (0.6 + 0.12 * wave(phase(time, 0.9))))).glowing();
        canvas.part(Part::FX_GLOW, door.moved(0.0, -55.0).scaled(1.9), light);
        canvas.part(Part::FX_GLOW, door.moved(0.0, 30.0).stretched(2.6, 1.0), light);
    }
    for side in [-1.0, 1.0] {
        let hinge = door.moved(-side * LEAF_WIDTH, 0.0);
        canvas.part(Part::DOOR_LEAF, hinge.stretched(side * (1.0 - 0.82 * open), 1.0), Ink::AS_DRAWN);
    }
}

/// The sign is in the gateway. A lone gate has only an arrow.
pub fn draw_sign(canvas: &mut Canvas, gate: Gate, open: f32, time: f64) {
    let Some(prize) = gate.prize else { return point_at(canvas, foot(gate) - vec2(0.0, 47.0), time) };
    let bob = 5.0 * wave(phase(time, 0.7) + gate.position.x);
    canvas.part(sign(prize).0, at(foot(gate)).moved(0.0, bob - 62.0).scaled(0.9 * growth(open)), Ink::AS_DRAWN);
}

/// The words lie before the gate, over whatever stands there. They thin out as the hero walks behind them.
pub fn draw_label(canvas: &mut Canvas, gate: Gate, game: &OniKeep, open: f32) {
    let Some(prize) = gate.prize else { return };
    let (language, text) = (canvas.language, sign(prize).1);
    let words = fmt::from_fn(|out| match prize {
        Prize::Health => write!(out, "{}", language.fill(text, game.health_of_a_gate())),
        Prize::Boon | Prize::Trial => out.write_str(language.get(text)),
    });
    let unit = canvas.viewport.dp_to_scene(1.0).max(2.2);
    let size = STYLE.paragraph_size(&words, f32::MAX) + vec2(16.0, 22.0);
    // On a small screen the words grow away from the middle, so that the two never meet.
    let outwards = (foot(gate).x - in_scene(FIELD / 2.0).x).signum() * (unit * size.x - LABEL.x).max(0.0) / 2.0;
    let centre = foot(gate) + vec2(outwards, 14.0 + LABEL.y / 2.0);
    let apart = (in_scene(game.battle().hero().position) - vec2(0.0, 60.0) - centre).abs() - unit * size / 2.0;
    let opacity = 1.0 - 0.5 * progress(apart.max_element(), 50.0, 10.0);
    canvas.within(at(centre).scaled(unit * growth(open)), |canvas| {
        tile(canvas, Rect::around(Vec2::ZERO, size).grown(1.2), GOLD.fade(2.0 * opacity - 1.0));
        tile(canvas, Rect::around(Vec2::ZERO, size), SUMI.fade(opacity));
        canvas.paragraph(&words, Vec2::ZERO, STYLE, f32::MAX);
    });
}

fn sign(prize: Prize) -> (Part, Text) {
    match prize {
        Prize::Boon => (Part::PRIZE_BOON, Text::KEEP_PRIZE_BOON),
        Prize::Health => (Part::PRIZE_HEALTH, Text::KEEP_PRIZE_HEALTH),
        Prize::Trial => (Part::PRIZE_TRIAL, Text::KEEP_PRIZE_TRIAL),
    }
}

/// A sign and its words spring up once the gate is half open.
fn growth(open: f32) -> f32 {
    overshoot(progress(open, 0.5, 1.0))
}

/// Draws a bobbing arrow over a point of the scene.
pub fn point_at(canvas: &mut Canvas, point: Vec2, time: f64) {
    canvas.part(Part::SIGN_ARROW, at(point).moved(0.0, 10.0 * wave(phase(time, 1.4))), Ink::AS_DRAWN);
}

fn foot(gate: Gate) -> Vec2 {
    in_scene(gate.position).with_y(WALL_FOOT)
}
