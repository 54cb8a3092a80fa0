//! The ward: a seal on the ground, roped off between posts.

use glam::{Vec2, vec2};

use super::positions::Positions;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{FOCUS_BLUE, GOLD, INDIGO, SUMI};
use crate::engine::graphics::motion::{Placement, at, overshoot, phase, progress, wave};
use crate::engine::render::Ink;
use crate::modes::shrine::rules::Ward;
use crate::world::characters::Puppet;

const POSTS: u8 = 6;
/// The seal's radius in the art, in cells.
const SEAL_RADIUS: f32 = 0.5;
const ROPE_HEIGHT: f32 = 42.0;

/// The ward that is up, and how far it has risen. It sinks again as it runs out.
fn standing(positions: Positions<'_>) -> Option<(Ward, f32)> {
    let ward = *positions.game.ward()?;
    let (age, lasts) = (positions.since(ward.began), ward.until.since(ward.began).seconds() as f32);
    // It starts half risen, so that it shows if it is placed while the battle is held.
    (age < lasts).then(|| (ward, overshoot(progress(age, -0.08, 0.25)) * progress(age, lasts, lasts - 0.3)))
}

/// This is drawn under everything that stands.
pub fn draw_seal(canvas: &mut Canvas, positions: Positions, time: f64) {
    let Some((ward, risen)) = standing(positions) else { return };
    let seal = positions.projection.flat(ward.cell.centre()).turned(360.0 * phase(time, 0.06));
    let seal = seal.scaled(ward.radius / SEAL_RADIUS * (0.6 + 0.4 * risen));
    canvas.part(Part::WARD_SEAL, seal.scaled(1.03), INDIGO.fade(risen.min(1.0)));
    canvas.part(Part::WARD_SEAL, seal, FOCUS_BLUE.fade(risen.min(1.0)));
}

pub fn draw_posts(canvas: &mut Canvas, positions: Positions, time: f64) {
    let Some((ward, risen)) = standing(positions) else { return };
    let foot = |post: u8| {
        let turns = f32::from(post) / f32::from(POSTS);
        let place = ward.cell.centre() + vec2(wave(turns + 0.25), wave(turns)) * ward.radius;
        positions.projection.upright(place).stretched(1.0, risen)
    };
    for post in 0..POSTS {
        let [from, to] = [post, post + 1].map(|post| foot(post).transform_point2(vec2(0.0, -ROPE_HEIGHT)));
        let scale = foot(post).matrix2.x_axis.x;
        let sag = from.midpoint(to) + Vec2::Y * 10.0 * scale;
        for (width, colour) in [(3.4, SUMI), (1.8, GOLD)] {
            [from, to].into_iter().for_each(|end| canvas.line(end, sag, width, colour));
        }
        let flutter = 14.0 * wave(phase(time, 1.4) + 0.3 * f32::from(post));
        canvas.part(Part::WARD_STREAMER, at(sag).turned(flutter).scaled(scale), Ink::AS_DRAWN);
    }
    (0..POSTS).for_each(|post| Puppet::of(Part::WARD_POST).draw(canvas, foot(post)));
}
