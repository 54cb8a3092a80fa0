//! The HUD: the letters, the progress bar, and the clock with the medal that is still in reach.

use glam::{Vec2, vec2};

use super::blocks::point;
use super::ghost::Ghost;
use super::prizes::{MEDALS, letter};
use super::runner::Snapshot;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, ROSE, SUMI, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, overshoot, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{RaceTime, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets::pill;
use crate::modes::alley::rules::{AlleyEvent, BoneAlley};
use crate::world::hud::Row;

const SPLIT_SECONDS: f32 = 2.2;
/// The width that the letters and the clock take from the row, and the most that the progress bar takes.
const TAKEN: f32 = 390.0;
const LONGEST_ROAD: f32 = 240.0;
const MOST_BEADS: usize = 40;

pub struct Hud {
    /// When each letter was found.
    found: [f64; 3],
    /// When the courier last reached a checkpoint, and how many seconds behind the ghost he was.
    split: Option<(f64, f64)>,
}

impl Hud {
    pub fn new() -> Self {
        Self { found: [f64::MIN; 3], split: None }
    }

    pub fn react(&mut self, event: &AlleyEvent, game: &BoneAlley, ghost: Option<&Ghost>, time: f64) {
        match *event {
            AlleyEvent::Letter { letter } => self.found[letter as usize - 1] = time,
            AlleyEvent::Checkpoint { .. } => self.split = ghost.and_then(|ghost| Some((time, ghost.delay(game)?))),
            _ => {}
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        row: Row,
        game: &BoneAlley,
        courier: &Snapshot,
        ghost: Option<&Ghost>,
        time: f64,
    ) {
        canvas.within(row.left, |canvas| self.draw_letters(canvas, game, time));
        canvas.within(row.middle.moved(-26.0, 0.0), |canvas| draw_road(canvas, game, courier, ghost));
        canvas.within(row.right, |canvas| self.draw_clock(canvas, game, time));
    }

    fn draw_letters(&self, canvas: &mut Canvas, game: &BoneAlley, time: f64) {
        canvas.part(Part::BRUSH_BAR, at(Vec2::ZERO).stretched(0.46, 0.42), SUMI);
        for ((place, is_his), found) in (0_u8..).zip(game.course().letters).zip(self.found) {
            let swell = 2.0 - overshoot(progress(age(time, found), 0.0, 0.4));
            letter(canvas, at(vec2(24.0 + 29.0 * f32::from(place), 0.0)).scaled(0.55 * swell), is_his, WASHI);
        }
    }

    /// The clock's origin is its right end. The digits start from the left, so that they do not jiggle.
    fn draw_clock(&self, canvas: &mut Canvas, game: &BoneAlley, time: f64) {
        canvas.part(Part::BRUSH_BAR, at(vec2(-146.0, 0.0)).stretched(0.54, 0.42), SUMI);
        let medal = MEDALS[game.level().medal_for(game.clock()) as usize - 1];
        canvas.part(medal, at(vec2(-121.0, 0.0)).scaled(0.27), Ink::AS_DRAWN);
        canvas.text(RaceTime(game.clock().milliseconds()), vec2(-102.0, 0.0), TextStyle::brush(23.0, WASHI).left());
        if !game.has_begun() {
            let words = canvas.language.fill(Text::ALLEY_GOLD, RaceTime(game.level().gold.ticks().milliseconds()));
            canvas.text(words, vec2(-12.0, 27.0), TextStyle::book(13.0, GOLD).outlined().right());
        }
        if let Some((since, behind)) = self.split.filter(|&(since, _)| age(time, since) < SPLIT_SECONDS) {
            let style = TextStyle::brush(20.0, if behind > 0.0 { ROSE } else { TEAL }).outlined().right();
            let opacity = progress(age(time, since), SPLIT_SECONDS, SPLIT_SECONDS - 0.3);
            canvas.text(format_args!("{behind:+.2}"), vec2(-10.0, 32.0), style.fade(opacity));
        }
    }
}

fn draw_road(canvas: &mut Canvas, game: &BoneAlley, courier: &Snapshot, ghost: Option<&Ghost>) {
    let (town, length) = (game.town(), (canvas.viewport.safe.size().x - TAKEN).min(LONGEST_ROAD));
    let along = |x: f32| vec2(length * (progress(x, point(town.checkpoints[0]).x, point(town.goal).x) - 0.5), 0.0);
    let bead = |canvas: &mut Canvas, x: f32, radius: f32, colour: Colour| {
        canvas.part(Part::HALO, at(along(x)).scaled((radius + 1.5) / 125.0), SUMI);
        canvas.part(Part::HALO, at(along(x)).scaled(radius / 125.0), colour);
    };
    pill(canvas, Rect::around(Vec2::ZERO, vec2(length + 6.0, 6.0)), SUMI.fade(0.8));
    canvas.line(along(0.0), along(courier.point.x), 2.5, GOLD);
    // A level may have thousands of checkpoints, and the progress bar has room for only a few.
    let checkpoints = town.checkpoints.iter().enumerate().step_by(town.checkpoints.len().div_ceil(MOST_BEADS));
    for (checkpoint, &place) in checkpoints.chain([(town.checkpoints.len(), &town.goal)]) {
        bead(
            canvas,
            point(place).x,
            2.8,
            if checkpoint <= game.course().checkpoint { GOLD } else { WASHI.mix(SUMI, 0.4) },
        );
    }
    ghost.into_iter().for_each(|ghost| bead(canvas, ghost.runner.snapshot.point.x, 4.0, TEAL));
    bead(canvas, courier.point.x, 5.5, VERMILION);
}
