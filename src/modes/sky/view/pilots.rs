//! At the end of a game, the pilots who were shot down bob up around the samurai's rock.

use glam::{FloatExt, Vec2, vec2};

use crate::engine::audio::{Cue, Effect, Sound};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at, overshoot, phase, progress, scatter, wave};
use crate::world::characters::Puppet;
use crate::world::saucers::HasLook;
use crate::world::sim::SaucerKind;

/// Seconds from the end until the first pilot comes up and the score starts to count, and until the last has come up.
pub const SURFACING: [f32; 2] = [1.0, 2.2];
const MOST: u32 = 14;

/// Each row floats behind one row of waves.
#[derive(Clone, Copy)]
pub enum Row {
    Far,
    Near,
}

pub fn count(hits: u32) -> u32 {
    ((1.1 * (hits as f32).sqrt()) as u32).min(MOST)
}

/// The sound of any pilot who comes up between two times since the end.
pub fn splash(hits: u32, from: f32, to: f32) -> Option<Cue> {
    (surfaced(hits, to) > surfaced(hits, from))
        .then(|| Effect::new(Sound::SPLASH).gain(0.35).pitch(1.5).pan(-0.3).into())
}

/// How many pilots are up, `since_end` seconds after the end.
fn surfaced(hits: u32, since_end: f32) -> usize {
    (0..count(hits)).filter(|&index| since_end > surfaces_at(index, hits)).count()
}

pub fn draw(canvas: &mut Canvas, row: Row, perch: Vec2, hits: u32, since_end: f32, time: f64) {
    let (depth, nearest, size) = match row {
        Row::Far => (-8.0, 140.0, 0.56),
        Row::Near => (34.0, 182.0, 0.68),
    };
    for index in (0..surfaced(hits, since_end) as u32).filter(|index| index / 2 % 2 == row as u32) {
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let risen = overshoot(progress(since_end - surfaces_at(index, hits), 0.0, 0.3));
        let bob = phase(time, 0.6) + scatter(index, 1);
        let place =
            perch + vec2(side * (nearest + 84.0 * (index / 4) as f32), depth + 50.0 * (1.0 - risen) + 4.0 * wave(bob));
        let pilot = SaucerKind::ALL[index as usize % 3].look().pilot;
        Puppet::of(pilot).draw(canvas, at(place).turned(12.0 * wave(bob + 0.25)).scaled(size));
    }
}

fn surfaces_at(index: u32, hits: u32) -> f32 {
    SURFACING[0].lerp(SURFACING[1], index as f32 / count(hits) as f32)
}
