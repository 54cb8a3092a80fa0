//! Checkpoints, the goal, letters and boats, and the shadows that show where feet will land.

use glam::{Affine2, Vec2, vec2};

use super::blocks::CELL;
use super::blocks::point;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, PERSIMMON, SUMI};
use crate::engine::graphics::motion::{Placement, at, hump, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::engine::sim::Metres;
use crate::modes::alley::rules::{BoneAlley, Place, Town};

/// The offset from a checkpoint's foot to its lantern.
pub const LANTERN: Vec2 = vec2(0.0, -114.0);
const GOAL_LANTERNS: [Vec2; 2] = [vec2(-136.0, -174.0), vec2(136.0, -174.0)];
const BOAT_LANTERN: Vec2 = vec2(-64.0, -66.0);

pub fn draw(canvas: &mut Canvas, game: &BoneAlley, seen: Rect, since_won: f32, time: f64) {
    let (town, course) = (game.town(), game.course());
    let near = seen.min.x - 200.0..seen.max.x + 200.0;
    let in_view = |place| Some(point(place)).filter(|point| near.contains(&point.x));
    let flicker = 0.9 + 0.1 * wave(phase(time, 1.3));
    let behind = town.checkpoints.partition_point(|&place| point(place).x < near.start);
    for (checkpoint, &place) in town.checkpoints.iter().enumerate().skip(behind.max(1)) {
        let Some(foot) = in_view(place) else { break };
        canvas.part(Part::TOWN_CHECKPOINT, at(foot), Ink::AS_DRAWN);
        if checkpoint <= course.checkpoint {
            glow(canvas, foot + LANTERN, 1.9, PERSIMMON.fade(0.8 * flicker));
            canvas.part(Part::TOWN_CHECKPOINT_LIT, at(foot), Ink::AS_DRAWN);
        }
    }
    if let Some(foot) = in_view(town.goal).filter(|_| town.giant.is_some()) {
        draw_bell(canvas, at(foot), since_won);
    } else if let Some(foot) = in_view(town.goal) {
        GOAL_LANTERNS.into_iter().for_each(|lantern| glow(canvas, foot + lantern, 1.5, PERSIMMON.fade(0.6 * flicker)));
        canvas.part(Part::TOWN_GOAL, at(foot), Ink::AS_DRAWN);
    }
    for deck in course.floors.boats.iter().filter_map(|boat| in_view(boat.place(time, &game.tuning().boats))) {
        glow(canvas, deck + BOAT_LANTERN, 1.0, PERSIMMON.fade(0.5 * flicker));
        canvas.part(Part::TOWN_BOAT, at(deck), Ink::AS_DRAWN);
    }
}

/// The letters shine, so they are drawn over any darkness.
pub fn draw_letters(canvas: &mut Canvas, game: &BoneAlley, seen: Rect, time: f64) {
    let waiting = game.town().letters.into_iter().zip(game.course().letters).filter(|&(_, is_his)| !is_his);
    for middle in waiting.map(|(place, _)| point(place)).filter(|&middle| seen.grown(200.0).contains(middle)) {
        let (bob, middle) = (phase(time, 0.7), middle + vec2(0.0, 5.0 * wave(phase(time, 0.7))));
        glow(canvas, middle, 1.5, GOLD.fade(0.55));
        canvas.part(Part::TOWN_LETTER, at(middle).turned(8.0 * wave(bob + 0.25)), Ink::AS_DRAWN);
    }
}

/// The goal of a chase is a temple bell, which has rung for `since_rung` seconds.
pub fn draw_bell(canvas: &mut Canvas, foot: Affine2, since_rung: f32) {
    let hook = foot.moved(0.0, -240.0);
    canvas.part(
        Part::PROP_BELL,
        hook.turned(-24.0 * wave(0.8 * since_rung) * (-0.5 * since_rung).exp()),
        Ink::AS_DRAWN,
    );
    canvas.part(Part::PROP_BELFRY, foot, Ink::AS_DRAWN);
    for through in [0.0, 0.4, 0.8].map(|start| progress(since_rung, start, start + 1.1)) {
        canvas.part(Part::FX_RING, hook.moved(0.0, 90.0).scaled(6.0 * through), GOLD.fade(hump(through)));
    }
}

pub fn draw_shadow(canvas: &mut Canvas, town: &Town, feet: Vec2, size: f32) {
    // The picture lags the rules, so feet that stand may be drawn a hair below the floor.
    let place = Place { x: Metres((feet.x / CELL).into()), y: Metres((0.1 - feet.y / CELL).into()) };
    if let Some(y) = town.floor_under(place) {
        let floor = feet.with_y(point(Place { y, ..place }).y + 3.0);
        let nearness = progress(floor.y - feet.y, 6.0 * CELL, 0.0);
        let width = size * (0.25 + 0.25 * nearness);
        canvas.part(Part::FX_SHADOW, at(floor).stretched(width, 0.5 * width), SUMI.fade(0.45 * nearness));
    }
}

pub fn glow(canvas: &mut Canvas, middle: Vec2, size: f32, colour: Colour) {
    canvas.part(Part::FX_GLOW, at(middle).scaled(size), Ink::from(colour).glowing());
}
