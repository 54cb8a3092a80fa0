//! Arrows, fireballs, rays and drumbeats. They follow the battle's clock, so they hang in the air while it is held.

use glam::{Affine2, Vec2, vec2};

use super::camera::CELL;
use super::foes::{ALTITUDE, FoeLook};
use super::positions::Positions;
use super::towers::TOWER_SCALE;
use super::towers::muzzle;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, GOLD, PLUM, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, hump, phase, progress, wave};
use crate::engine::render::Ink;
use crate::modes::shrine::rules::{Fork, Missile, Special, Target, Tower, TowerKind};

const RAY_SECONDS: f32 = 0.3;
const BEAT_SECONDS: f32 = 0.5;
const FLAMES: u8 = 11;
const RING_RADIUS: f32 = 60.0;

pub fn draw(canvas: &mut Canvas, positions: Positions) {
    positions.game.towers().iter().for_each(|tower| draw_instant(canvas, positions, tower));
    positions.game.missiles().iter().for_each(|missile| draw_missile(canvas, positions, missile));
}

fn draw_missile(canvas: &mut Canvas, positions: Positions, missile: &Missile) {
    let foot = positions.foot_on(missile.from);
    let scale = foot.matrix2.x_axis.x;
    let from = foot.transform_point2(TOWER_SCALE * muzzle(missile.design, Vec2::X));
    let foe = if let Target::Foe(handle) = missile.target { positions.game.foes().get(handle) } else { None };
    let to = match foe {
        Some(foe) => positions.foot_of(foe).moved(0.0, -FoeLook::of(foe.kind).height / 2.0),
        None => positions
            .projection
            .upright(missile.to)
            .moved(0.0, -12.0 - if missile.is_airborne { ALTITUDE } else { 0.0 }),
    };
    let through = positions.since(missile.lands - Missile::FLIGHT) / Missile::FLIGHT.seconds() as f32;
    let (part, arc) = match (missile.design.fork, missile.design.kind) {
        (Some(Fork::Matchlock), _) => return draw_gunshot(canvas, [from, to.translation], scale, through),
        (Some(Fork::Fireworks), _) => (Part::SHOT_ROCKET, 110.0),
        (_, TowerKind::Archer) => (Part::SHOT_ARROW, 18.0),
        _ => (Part::SHOT_FIRE, 62.0),
    };
    let place = |through: f32| from.lerp(to.translation, through) - vec2(0.0, arc * scale * hump(through));
    if through > 1.0 {
        return;
    }
    let size = scale * (1.0 + 0.14 * missile.design.tier as f32);
    canvas.part(part, pointing(place(through), place(through + 0.02)).scaled(size), Ink::AS_DRAWN);
}

/// A flash and smoke at the muzzle, and a streak that follows the ball.
fn draw_gunshot(canvas: &mut Canvas, [from, to]: [Vec2; 2], scale: f32, through: f32) {
    let muzzle = pointing(from, to).scaled(scale).moved(55.0, 0.0);
    canvas.part(Part::FX_DUST, muzzle.scaled(0.3 + 0.4 * through), Ink::AS_DRAWN.fade(progress(through, 1.0, 0.4)));
    canvas.part(Part::FX_SPARK, muzzle.scaled(0.4 * progress(through, 0.4, 0.1)), Ink::AS_DRAWN);
    if through <= 1.0 {
        let [tail, ball] = [0.6, 1.0].map(|share| muzzle.translation.lerp(to, share * through));
        canvas.line(tail, ball, 5.0 * scale, GOLD);
    }
}

fn draw_instant(canvas: &mut Canvas, positions: Positions, tower: &Tower) {
    let Some((at, to)) = tower.attacked else { return };
    let (age, projection, centre) = (positions.since(at), positions.projection, tower.cell.centre());
    let stats = || positions.game.stats(tower.design());
    match tower.kind {
        TowerKind::Taiko if age < BEAT_SECONDS => {
            let radius = stats().range * CELL * (0.3 + 0.7 * ease_out(age / BEAT_SECONDS));
            let colour = if tower.fork == Some(Fork::Festival) { GOLD } else { WASHI };
            let opacity = 0.6 * progress(age, BEAT_SECONDS, 0.1);
            canvas.part(Part::FX_RING, projection.flat(centre).scaled(radius / RING_RADIUS), colour.fade(opacity));
        }
        TowerKind::Fox if age < RAY_SECONDS => {
            let foot = positions.foot_on(tower.cell);
            let mouth = foot.transform_point2(TOWER_SCALE * muzzle(tower.design(), to - centre));
            let (end, width, ink) = match stats().special {
                Some(Special::Focus { most, .. }) => {
                    let grown = f32::from(tower.streak.map_or(0, |(_, run)| run).min(most)) / f32::from(most);
                    (to, 0.7 + 2.3 * grown, Ink::duotone(PLUM, WASHI))
                }
                Some(Special::Chain { .. }) => (to, 1.4, Ink::duotone(VERMILION, GOLD.mix(WASHI, 0.4))),
                _ => (
                    centre + (to - centre).normalize_or(Vec2::X) * stats().range,
                    1.0 + 0.3 * tower.tier as f32,
                    Ink::AS_DRAWN,
                ),
            };
            let thickness = foot.matrix2.x_axis.x * width * progress(age, RAY_SECONDS, 0.06);
            let stops = std::iter::once(end).chain(tower.leaps.iter().copied().skip(1));
            stops.map(|point| projection.place(point - vec2(0.0, 0.1))).fold(mouth, |from, end| {
                canvas.part(Part::FX_RAY, pointing(from, end).stretched(from.distance(end) / CELL, thickness), ink);
                canvas.part(Part::FX_GLOW, pointing(from, end).scaled(0.4 * thickness), Ink::from(WASHI).glowing());
                end
            });
        }
        _ => {}
    }
}

/// Draws the ground that wildfires have set alight, which lies under everything that stands.
pub fn draw_blazes(canvas: &mut Canvas, positions: Positions, time: f64) {
    for blaze in positions.game.blazes().iter() {
        let radius = positions.game.stats(blaze.design).splash;
        let strength = progress(blaze.until.since(positions.game.clock()).seconds() as f32, 0.0, 0.5);
        let patch = positions.projection.flat(blaze.at).scaled(2.2 * radius);
        canvas.part(Part::GROUND_DISC, patch, DEEP_VERMILION.fade(0.35 * strength));
        for flame in 0..FLAMES {
            let (turns, out) = (0.382 * f32::from(flame), (f32::from(flame) / f32::from(FLAMES)).sqrt());
            let foot =
                positions.projection.upright(blaze.at + vec2(wave(turns + 0.25), wave(turns)) * out * 0.85 * radius);
            canvas.part(
                Part::FX_FLAME,
                foot.scaled(strength * (1.4 + 0.3 * wave(phase(time, 2.0) + turns))),
                Ink::AS_DRAWN,
            );
        }
    }
}

fn pointing(from: Vec2, to: Vec2) -> Affine2 {
    at(from).turned((to - from).to_angle().to_degrees())
}
