//! A saucer in flight.

use glam::{Vec2, vec2};

use super::Airspace;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, age, at, phase, scatter, wave};
use crate::engine::render::Ink;
use crate::world::characters::Puppet;
use crate::world::sim::{Saucer, SaucerKind};

include_data!("shared/poses/saucers");

/// The width at which every kind is drawn.
pub const ART_WIDTH: f32 = 200.0;
/// A saucer that climbs or dives more steeply than this banks no further.
const STEEPEST: f32 = 50.0;
const TRAIL_SECONDS: f32 = 0.7;
const TRAIL_JOINTS: u8 = 14;
const GLINTS_PER_SECOND: f64 = 16.0;

/// A kind of saucer.
pub trait HasLook: Copy {
    fn look(self) -> Look;
}

impl HasLook for SaucerKind {
    fn look(self) -> Look {
        match self {
            Self::Blue => BLUE_SAUCER,
            Self::Yellow => YELLOW_SAUCER,
            Self::Red => RED_SAUCER,
        }
    }
}

/// A saucer banks along its path and rocks about its middle, which stays exactly where the rules have it.
pub fn draw_hull(canvas: &mut Canvas, saucer: &Saucer<impl HasLook>, centre: Vec2, width: f32, time: f64) {
    let (look, velocity) = (saucer.kind.look(), saucer.flight.velocity_at(time));
    let rocking = phase(time, 2.2 * f64::from(look.pitch)) + scatter(saucer.serial, 1);
    let climb = vec2(velocity.x.abs(), velocity.y).to_angle().to_degrees().clamp(-STEEPEST, STEEPEST);
    let bank = -0.55 * climb + 8.0 * wave(rocking);
    let (size, squash) = (width / ART_WIDTH, 0.035 * wave(2.0 * rocking));
    canvas.part(Part::FX_GLOW, at(centre).scaled(1.0 + 2.2 * size), Ink::from(look.light.fade(0.5)).glowing());
    let placement = at(centre).stretched(size * velocity.x.signum(), size).turned(bank);
    Puppet::of(look.whole).draw(canvas, placement.stretched(1.0 + squash, 1.0 - squash));
}

/// Draws a ribbon of light along the way that a saucer came, and the glints that it sheds.
pub fn draw_trail(canvas: &mut Canvas, airspace: Airspace, saucer: &Saucer<impl HasLook>, time: f64, opacity: f32) {
    let (light, width) = (saucer.kind.look().light.fade(opacity), airspace.width(saucer));
    let joint = |index: u8| {
        let along = f32::from(index) / f32::from(TRAIL_JOINTS);
        let then = time - f64::from(TRAIL_SECONDS * along);
        let velocity = saucer.flight.velocity_at(then).normalize_or_zero();
        let across = vec2(velocity.y, velocity.x) * (10.0 + 0.2 * width) * (1.0 - 0.9 * along);
        let sway = 0.5 * along * wave(phase(then, 4.0));
        (
            airspace.find(saucer, then) + across * sway,
            across,
            WASHI.fade(opacity).mix(light, (0.2 + 2.0 * along).min(1.0)).fade(0.95 * (1.0 - along * along)),
        )
    };
    let mut near = joint(0);
    for far in (1..=TRAIL_JOINTS).map(joint) {
        for side in [-1.0, 1.0] {
            let clear = light.fade(0.0);
            canvas.shaded([
                (near.0, near.2),
                (far.0, far.2),
                (far.0 + far.1 * side, clear),
                (near.0 + near.1 * side, clear),
            ]);
        }
        near = far;
    }
    let newest = (time * GLINTS_PER_SECOND) as u32;
    for glint in newest.saturating_sub(9)..=newest {
        let (shed, id) = (f64::from(glint) / GLINTS_PER_SECOND, glint ^ saucer.serial << 16);
        let left = (1.0 - age(time, shed) / 0.56).max(0.0);
        let drift = vec2(0.0, width * (0.5 * scatter(id, 1) - 0.25) + 22.0 * (1.0 - left));
        canvas.part(Part::STAR, at(airspace.find(saucer, shed) + drift).scaled(left * (0.6 + scatter(id, 2))), light);
    }
}
