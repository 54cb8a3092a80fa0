//! Arrows, fireballs, rays and drumbeats. They follow the battle's clock, so they hang in the air while it is held.

use glam::{Affine2, Vec2, vec2};

use super::camera::CELL;
use super::foes::{ALTITUDE, FoeLook};
use super::positions::Positions;
use super::towers::TOWER_SCALE;
use super::towers::muzzle;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::motion::{Placement, at, ease_out, hump, progress};
use crate::engine::render::Ink;
use crate::modes::shrine::rules::{Missile, Target, Tower, TowerKind};

const RAY_SECONDS: f32 = 0.3;
const BEAT_SECONDS: f32 = 0.5;
const RING_RADIUS: f32 = 60.0;

pub fn draw(canvas: &mut Canvas, positions: Positions) {
    positions.game.towers().iter().for_each(|tower| draw_instant(canvas, positions, tower));
    positions.game.missiles().iter().for_each(|missile| draw_missile(canvas, positions, missile));
}

fn draw_missile(canvas: &mut Canvas, positions: Positions, missile: &Missile) {
    let foot = positions.foot_on(missile.from);
    let scale = foot.matrix2.x_axis.x;
    let from = foot.transform_point2(TOWER_SCALE * muzzle(missile.kind, missile.tier, Vec2::X));
    let foe = if let Target::Foe(handle) = missile.target { positions.game.foes().get(handle) } else { None };
    let to = match foe {
        Some(foe) => positions.foot_of(foe).moved(0.0, -FoeLook::of(foe.kind).height / 2.0),
        None => positions
            .projection
            .upright(missile.to)
            .moved(0.0, -12.0 - if missile.is_airborne { ALTITUDE } else { 0.0 }),
    };
    let (part, arc) =
        if missile.kind == TowerKind::Archer { (Part::SHOT_ARROW, 18.0) } else { (Part::SHOT_FIRE, 62.0) };
    let place = |through: f32| from.lerp(to.translation, through) - vec2(0.0, arc * scale * hump(through));
    let through = positions.since(missile.lands - Missile::FLIGHT) / Missile::FLIGHT.seconds() as f32;
    if through > 1.0 {
        return;
    }
    let size = scale * (1.0 + 0.14 * missile.tier as f32);
    canvas.part(part, pointing(place(through), place(through + 0.02)).scaled(size), Ink::AS_DRAWN);
}

fn draw_instant(canvas: &mut Canvas, positions: Positions, tower: &Tower) {
    let Some((at, to)) = tower.attacked else { return };
    let (age, projection, centre) = (positions.since(at), positions.projection, tower.cell.centre());
    let range = || positions.game.tier(tower.kind, tower.tier).range;
    match tower.kind {
        TowerKind::Taiko if age < BEAT_SECONDS => {
            let radius = range() * CELL * (0.3 + 0.7 * ease_out(age / BEAT_SECONDS));
            let opacity = 0.6 * progress(age, BEAT_SECONDS, 0.1);
            canvas.part(Part::FX_RING, projection.flat(centre).scaled(radius / RING_RADIUS), WASHI.fade(opacity));
        }
        TowerKind::Fox if age < RAY_SECONDS => {
            let foot = positions.foot_on(tower.cell);
            let from = foot.transform_point2(TOWER_SCALE * muzzle(tower.kind, tower.tier, to - centre));
            let end = projection.place(centre + (to - centre).normalize_or(Vec2::X) * range() - vec2(0.0, 0.1));
            let thickness = foot.matrix2.x_axis.x * (1.0 + 0.3 * tower.tier as f32) * progress(age, RAY_SECONDS, 0.06);
            canvas.part(
                Part::FX_RAY,
                pointing(from, end).stretched(from.distance(end) / CELL, thickness),
                Ink::AS_DRAWN,
            );
            canvas.part(Part::FX_GLOW, pointing(from, end).scaled(0.4 * thickness), Ink::from(WASHI).glowing());
        }
        _ => {}
    }
}

fn pointing(from: Vec2, to: Vec2) -> Affine2 {
    at(from).turned((to - from).to_angle().to_degrees())
}
