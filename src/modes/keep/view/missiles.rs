//! Arrows, pots, fire, snares and the like, on their way or lying in wait.

use glam::{Affine2, Vec2, vec2};

use super::camera::{METRE, bearing, in_scene, lying};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, INDIGO, SUMI, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, hump, overshoot, phase, progress, scatter};
use crate::engine::render::Ink;
use crate::modes::keep::rules::{Battle, Missile, MoveKind, Trajectory};
use crate::world::characters::Puppet;

/// The height at which things are shot and blows land, in scene units.
pub const CHEST: Vec2 = vec2(0.0, -56.0);
/// How high the fire and the arrows that rain down begin.
const SKY: f32 = 620.0;
/// The length of one link of a chain.
const LINK: f32 = 24.0;
const VOLLEY_ARROWS: u32 = 14;

pub fn draw_traps(canvas: &mut Canvas, battle: &Battle, time: f64) {
    for trap in battle.missiles.iter() {
        if let Trajectory::Waiting { radius, .. } = trap.trajectory {
            let size = overshoot(progress(age(time, trap.left.seconds()), 0.0, 0.2)).min(progress(
                trap.progress(time),
                1.0,
                0.97,
            ));
            let seal = lying(in_scene(trap.to), 0.8 * radius * size, 80.0).turned(360.0 * phase(time, 0.12));
            canvas.part(Part::FX_SEAL, at(vec2(0.0, 2.0)) * seal, INDIGO);
            canvas.part(Part::FX_SEAL, seal, WASHI);
        }
    }
}

pub fn draw(canvas: &mut Canvas, battle: &Battle, time: f64) {
    for missile in battle.missiles.iter() {
        let (through, ground) = (missile.progress(time), in_scene(missile.position(time)));
        match (missile.strike.kind, missile.trajectory) {
            (MoveKind::Pelt, _) => draw_pot(canvas, ground, -CHEST.y, time),
            (MoveKind::Lob, _) => draw_pot(canvas, ground, -CHEST.y * (1.0 - through) + 190.0 * hump(through), time),
            (kind @ (MoveKind::Firefall | MoveKind::Cages), _) => {
                let height = SKY * progress(age(missile.due.seconds(), time), 0.0, 0.45);
                let placement = at(in_scene(missile.to) - vec2(0.0, height));
                let part = if kind == MoveKind::Cages { Part::JAILER_CAGE } else { Part::FX_BLAZE };
                canvas.part(part, placement, Ink::AS_DRAWN.fade(progress(height, SKY, 0.8 * SKY)));
            }
            (MoveKind::Volley, Trajectory::Falling { radius }) => {
                for offset in scattered(radius) {
                    let fall = vec2(-0.2, -1.0) * (SKY + offset.x.abs()) * (1.0 - through);
                    canvas.part(
                        Part::ARROW,
                        at(in_scene(missile.to) + offset + fall).turned(79.0).scaled(0.55),
                        Ink::AS_DRAWN,
                    );
                }
            }
            (MoveKind::Quills, _) => Puppet::of(Part::TENGU_QUILL).draw(canvas, tip(missile, ground).scaled(0.7)),
            (MoveKind::Hook, _) => draw_hook(canvas, missile, ground),
            (MoveKind::Crescent, _) => {
                let ink = Ink::duotone(TEAL, WASHI).fade(progress(through, 1.0, 0.75));
                canvas.part(Part::FX_ARC, tip(missile, ground).moved(-60.0, 0.0).stretched(0.7, 0.6), ink);
            }
            (_, Trajectory::Straight { pierces, .. }) => draw_arrow(canvas, missile, ground, pierces),
            _ => {}
        }
    }
}

/// Where a volley's arrows land, in scene units from its middle.
pub fn scattered(radius: f32) -> impl Iterator<Item = Vec2> {
    (0..VOLLEY_ARROWS).map(move |arrow| {
        let distance = radius * ((arrow as f32 + scatter(arrow, 3)) / VOLLEY_ARROWS as f32).sqrt();
        Vec2::from_angle(2.4 * arrow as f32) * distance * METRE
    })
}

fn draw_pot(canvas: &mut Canvas, ground: Vec2, height: f32, time: f64) {
    canvas.part(Part::FX_SHADOW, at(ground).stretched(0.3, 0.7), SUMI.fade(0.3));
    Puppet::of(Part::PELTER_POT)
        .draw(canvas, at(ground - vec2(0.0, height)).turned(360.0 * phase(time, 2.0)).scaled(0.66));
}

/// The front of a shot that is over this point of the ground, turned the way that it flies.
fn tip(missile: &Missile, ground: Vec2) -> Affine2 {
    at(ground + CHEST).turned(bearing(missile.to - missile.from))
}

fn draw_hook(canvas: &mut Canvas, missile: &Missile, ground: Vec2) {
    let (tip, links) = (tip(missile, ground), (ground.distance(in_scene(missile.from)) / LINK) as u8);
    (2..links).for_each(|link| Puppet::of(Part::JAILER_LINK).draw(canvas, tip.moved(-LINK * f32::from(link), 0.0)));
    Puppet::of(Part::JAILER_HOOK).draw(canvas, tip);
}

fn draw_arrow(canvas: &mut Canvas, missile: &Missile, ground: Vec2, pierces: bool) {
    let tip = tip(missile, ground);
    let flown = ground.distance(in_scene(missile.from));
    let (colour, width, size) = if pierces { (GOLD, 4.5, 0.85) } else { (WASHI, 1.6, 0.6) };
    canvas.part(Part::FX_STREAK, tip.stretched(-(flown / 200.0).min(1.5 * size), width), colour.fade(0.85));
    Puppet::of(Part::ARROW).draw(canvas, tip.scaled(size));
}
