//! The features of the ground, and what is dropped on it.

use glam::{Affine2, Vec2};

use super::camera::{in_scene, lying};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_PLUM, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, hump, phase, progress, scatter, wave};
use crate::engine::render::Ink;
use crate::modes::keep::rules::{Battle, Feature, FeatureKind, Loot, LootKind, PendingSpawn, Trajectory};
use crate::world::characters::Puppet;

const BELL_HOOK: f32 = -172.0;
pub const BELL_SECONDS: f32 = 3.0;
/// A drop blinks for this long before it is gone, at a rate that is safe to watch.
const BLINKING_SECONDS: f32 = 3.0;
const BLINK_HERTZ: f64 = 2.5;

fn placement(feature: &Feature) -> Affine2 {
    at(in_scene(feature.centre())).scaled(feature.radius)
}

/// Draws the features that lie flat in the floor.
pub fn draw_flat(canvas: &mut Canvas, battle: &Battle, time: f64) {
    for feature in &battle.ground.features {
        let placement = placement(feature);
        match feature.kind {
            FeatureKind::Pit => canvas.part(Part::PIT, placement, Ink::AS_DRAWN),
            FeatureKind::Grate => {
                let is_its_own =
                    |to: Vec2, trajectory| to == feature.centre() && matches!(trajectory, Trajectory::Falling { .. });
                let flare = battle.missiles.iter().find(|missile| is_its_own(missile.to, missile.trajectory));
                canvas.part(Part::GRATE, placement, Ink::AS_DRAWN);
                canvas.part(
                    Part::GRATE_GLOW,
                    placement,
                    Ink::AS_DRAWN.fade(flare.map_or(0.12, |flare| flare.progress(time))),
                );
            }
            FeatureKind::Spring => draw_spring(canvas, placement, battle.water_in(feature), time),
            FeatureKind::Cover | FeatureKind::Bell => {}
        }
    }
}

/// `rung` is the seconds since the bell was struck.
pub fn draw_standing(canvas: &mut Canvas, feature: &Feature, cover: Part, rung: f32, opacity: f32) {
    let (placement, ink) = (placement(feature), Ink::AS_DRAWN.fade(opacity));
    if feature.kind == FeatureKind::Cover {
        return canvas.part(cover, placement, ink);
    }
    let swing = 16.0 * wave(1.3 * rung) * progress(rung, BELL_SECONDS, 0.0).powi(2);
    canvas.part(Part::BELL_FRAME, placement, ink);
    canvas.part(Part::BELL, placement.moved(0.0, BELL_HOOK).turned(swing), ink);
}

pub fn draw_summons(canvas: &mut Canvas, summons: &PendingSpawn, time: f64) {
    let through = age(time, summons.since.seconds()) / summons.due.since(summons.since).seconds() as f32;
    let placement = lying(in_scene(summons.position), 0.8 * ease_out(progress(through, 0.0, 0.5)), 60.0);
    canvas.part(Part::FX_SUMMONS, placement.turned(500.0 * through * through), DEEP_PLUM.fade(0.85));
}

pub fn loot_part(kind: LootKind) -> Part {
    match kind {
        LootKind::Healing => Part::DROP_RICE,
        LootKind::Energy => Part::DROP_SPIRIT,
        LootKind::Fury => Part::DROP_FURY,
        LootKind::Haste => Part::DROP_HASTE,
    }
}

pub fn draw_loot(canvas: &mut Canvas, loot: &Loot, time: f64) {
    let (age, left) = (age(time, loot.dropped.seconds()), age(loot.expires.seconds(), time));
    let height = 30.0 + 5.0 * wave(phase(time, 0.9)) + 70.0 * hump(progress(age, 0.0, 0.45));
    let (ground, puppet) = (at(in_scene(loot.position)), Puppet::of(loot_part(loot.kind)));
    let placement = ground.moved(0.0, -height).scaled(progress(age, 0.0, 0.12).min(progress(left, 0.0, 0.12)));
    canvas.part(Part::FX_SHADOW, ground.stretched(0.4, 0.8), SUMI.fade(0.22));
    if left < BLINKING_SECONDS && phase(time, BLINK_HERTZ) < 0.45 {
        return puppet.draw_inked(canvas, placement, Ink::AS_DRAWN.fade(0.25));
    }
    canvas.part(Part::FX_GLOW, placement.scaled(0.9), Ink::from(WASHI.fade(0.5)).glowing());
    puppet.draw(canvas, placement);
}

fn draw_spring(canvas: &mut Canvas, placement: Affine2, water: f32, time: f64) {
    canvas.part(Part::SPRING, placement, Ink::AS_DRAWN);
    canvas.part(Part::SPRING_DRY, placement, Ink::AS_DRAWN.fade(if water > 0.0 { 0.7 * (1.0 - water) } else { 1.0 }));
    for bubble in 0..(5.0 * water).ceil() as u32 {
        let through = phase(time + 9.0 * f64::from(scatter(bubble, 7)), 0.55);
        let rising = placement.moved(90.0 * scatter(bubble, 8) - 45.0, 16.0 - 70.0 * through);
        canvas.part(Part::SIGN_GLINT, rising.scaled(0.45 * hump(through)), WASHI);
    }
}
