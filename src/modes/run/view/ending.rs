//! The heap of oni that a run ends beside.

use arrayvec::ArrayVec;
use glam::{FloatExt, Vec2, vec2};

use super::camera::Camera;
use super::perspective::GROUND;
use crate::engine::audio::{Cue, Effect, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::DEEP_PLUM;
use crate::engine::graphics::motion::{Placement, age, at, ease_in_out, hump, progress, scatter};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::sim::Metres;
use crate::world::characters::{Oni, Puppet};

const MOST_BODIES: usize = 28;
/// The rows of the largest heap.
const ROWS: i8 = 7;
const SPACING: Vec2 = vec2(72.0, 47.0);
const BODY_SCALE: f32 = 0.58;
const FALL_SECONDS: f32 = 0.42;
/// The distance from the samurai to the middle of the heap.
const BESIDE: Metres = Metres(3.9);

pub struct Ending {
    since: f64,
    position: Metres,
    /// The bodies are in order from back to front.
    bodies: ArrayVec<Body, MOST_BODIES>,
}

struct Body {
    id: u32,
    rest: Vec2,
    /// When the body lands, in seconds from the end of the run. It is zero for one that lies there already.
    lands: f32,
}

/// Seconds from the end of the run until the score starts to count, and until it has finished. A fall is quicker.
pub fn counting(game: &impl Rules) -> [f32; 2] {
    if game.outcome() == Some(Outcome::Lost) { [0.95, 1.6] } else { [1.3, 3.0] }
}

impl Ending {
    /// `stop` is where the samurai will come to rest.
    pub fn new(time: f64, game: &impl Rules, kills: u32, stop: Metres, is_thrown: bool) -> Self {
        let count = ((1.15 * (kills as f32).sqrt()).ceil() as usize).min(kills as usize).min(MOST_BODIES);
        // A heap that the samurai runs up to is there already. After a fall he cannot run, so all of it must rain down.
        let waiting = if game.outcome() == Some(Outcome::Won) && !is_thrown { count / 2 } else { 0 };
        let [first, last] = counting(game);
        let body = |(index, rest): (usize, Vec2)| {
            let turn = progress(index as f32, waiting as f32, count as f32);
            Body { id: index as u32, rest, lands: if index < waiting { 0.0 } else { first.lerp(last, turn) } }
        };
        let mut bodies: ArrayVec<_, MOST_BODIES> = places().into_iter().take(count).enumerate().map(body).collect();
        bodies.sort_unstable_by(|a, b| a.rest.y.total_cmp(&b.rest.y));
        Self { since: time, position: stop + BESIDE, bodies }
    }

    pub fn age(&self, time: f64) -> f32 {
        age(time, self.since)
    }

    /// How far the camera has moved over to make room for the results, from 0 to 1.
    pub fn aside(&self, time: f64) -> f32 {
        ease_in_out(progress(self.age(time), 0.3, 1.2))
    }

    pub fn sound_landings(&self, from: f64, to: f64, cues: &mut Vec<Cue>) {
        let landed = self.bodies.iter().filter(|body| body.lands > self.age(from) && body.lands <= self.age(to));
        cues.extend(landed.take(1).map(|body| Cue::from(Effect::new(Sound::THUD).pan(-0.3 + body.rest.x / 800.0))));
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let placement = camera.staging.on_the_road(camera.x_of(self.position));
        canvas.within(placement, |canvas| self.draw_the_heap(canvas, camera));
    }

    fn draw_the_heap(&self, canvas: &mut Canvas, camera: &Camera) {
        let (age, foot) = (self.age(camera.time), vec2(camera.x_of(self.position), GROUND));
        let landed = self.bodies.iter().filter(|body| age >= body.lands);
        if let Some(reach) = landed.map(|body| body.rest.x.abs()).reduce(f32::max) {
            canvas.part(Part::FX_SHADOW, at(foot).stretched(1.5 + reach / 45.0, 1.6), DEEP_PLUM.fade(0.3));
        }
        let drop = (GROUND - camera.staging.screen.min.y + 80.0) * camera.staging.choose(1.0, 1.1);
        for body in self.bodies.iter().filter(|body| age > body.lands - FALL_SECONDS) {
            let to_fall = progress(age, body.lands, body.lands - FALL_SECONDS);
            let bounce = if body.lands > 0.0 { hump(progress(age, body.lands, body.lands + 0.16)) } else { 0.0 };
            let lean = body.rest.x * 0.1 + 36.0 * (scatter(body.id, 1) - 0.5) + 200.0 * to_fall;
            let height = drop * to_fall * (2.0 - to_fall);
            let placement =
                at(foot + body.rest - vec2(0.0, height)).stretched(1.0 + 0.16 * bounce, 1.0 - 0.22 * bounce);
            // The outer bodies lie with their heads outwards, where they can be seen.
            let sprawl = usize::from(body.rest.x + 90.0 * (scatter(body.id, 2) - 0.5) > 0.0);
            Puppet::of(Oni::nth(body.id).sprawls[sprawl]).draw(canvas, placement.turned(lean).scaled(BODY_SCALE));
        }
    }
}

/// The places of a pyramid, in an order that makes a mound of any number of them.
fn places() -> ArrayVec<Vec2, MOST_BODIES> {
    let cells = (0..ROWS).flat_map(|row| (0..ROWS - row).map(move |column| (row, 2 * column + 1 + row - ROWS)));
    let mut cells: ArrayVec<_, MOST_BODIES> = cells.collect();
    cells.sort_unstable_by_key(|&(row, half_steps)| (row + half_steps.abs(), row, half_steps));
    let place = |(row, half_steps): (i8, i8)| vec2(f32::from(half_steps) / 2.0, -0.6 - f32::from(row)) * SPACING;
    cells.into_iter().map(place).collect()
}
