//! The packs of Classic and its kin, and the flags that warn of the special ones.

use glam::{Affine2, Vec2, vec2};

use super::camera::Camera;
use super::packs::{Crowd, Stance};
use super::perspective::{GROUND, METRE};
use crate::engine::graphics::art::{Layer, Part};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, INDIGO, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, phase, progress, scatter, wave};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::modes::run::rules::{OniRun, Pack, Pattern};

/// An oni looks back once the samurai is about this many metres behind its pack.
const PANIC_GAP: f32 = 7.5;
const LEAP: f32 = 215.0;
/// The quick, yellow kind of oni.
const SPRINTERS: u32 = 2;

pub fn crowd(pack: &Pack, x: f32) -> Crowd {
    let (crowd, side) = (Crowd::new(pack.count, pack.serial, x), pack.serial % 2);
    match pack.pattern {
        Pattern::Passing => Crowd { width: 0.55, kind: Some(side), ..crowd },
        Pattern::Surge => Crowd { kind: Some(SPRINTERS), ..crowd },
        _ => crowd,
    }
}

/// The pack is drawn `height` scene units above the road.
pub fn draw(canvas: &mut Canvas, camera: &Camera, game: &OniRun, pack: &Pack, height: f32) {
    let x = camera.x_of_pack(pack);
    if pack.is_bolting(game.runner()) {
        draw_wake(canvas, x, camera.time);
    }
    let panic = if pack.is_escaping() { f32::MIN } else { camera.hero_x + PANIC_GAP * METRE };
    crowd(pack, x).draw(canvas, camera.time, Stance::Fleeing(panic), height + leap(camera, game, pack));
}

/// Of two passing packs, the one that is reached second leaps over the other, so that they never make one heap.
fn leap(camera: &Camera, game: &OniRun, pack: &Pack) -> f32 {
    let under = game.packs().find(|other| is_passing(pack) && is_passing(other) && other.due < pack.due);
    let gap = under.map_or(f32::MAX, |under| (camera.x_of_pack(under) - camera.x_of_pack(pack)).abs());
    LEAP * ease_out(progress(gap, 2.3 * METRE, 0.0))
}

fn is_passing(pack: &Pack) -> bool {
    pack.pattern == Pattern::Passing && !pack.is_escaping()
}

/// Two passing packs come too close together to be read in time, so each is numbered and the ring asks for two taps. A
/// pack that will bolt says to wait.
pub fn draw_warnings(canvas: &mut Canvas, camera: &Camera, game: &OniRun) {
    let passing = || game.packs().filter(|pack| is_passing(pack));
    let mut warning = (passing().count() > 1).then_some(Text::RUN_TWO_TAPS);
    for pack in passing().filter(|_| passing().count() > 1) {
        let (words, colour) =
            if passing().all(|other| pack.due <= other.due) { ("1", VERMILION) } else { ("2", INDIGO) };
        draw_flag(
            canvas,
            vec2(camera.x_of_pack(pack) - 90.0, GROUND - 150.0 - leap(camera, game, pack)),
            words,
            colour,
            camera.time,
        );
    }
    for pack in game.packs().filter(|pack| pack.pattern == Pattern::Surge && !pack.is_escaping()) {
        draw_flag(canvas, vec2(camera.x_of_pack(pack), GROUND - 190.0), ">>", VERMILION, camera.time);
        warning = warning.or((pack.is_wary() || pack.is_bolting(game.runner())).then_some(Text::RUN_BOLTS));
    }
    if let Some(words) = warning {
        let above_ring = vec2(camera.x_ahead(game.reach()) + 30.0, GROUND - 190.0);
        canvas.text(canvas.language.get(words), above_ring, TextStyle::brush(54.0, GOLD).outlined());
    }
}

fn draw_flag(canvas: &mut Canvas, centre: Vec2, words: &str, colour: Colour, time: f64) {
    // The pole stands under `centre`, and the cloth flies to its right.
    let placement = at(centre + vec2(0.0, 110.0)).turned(3.0 * wave(phase(time, 3.0))).moved(40.0, -110.0);
    canvas.within(placement, |canvas| {
        for (layer, edge) in [(Layer::Paper, WASHI), (Layer::Contour, SUMI)] {
            for part in [Part::PACK_FLAG, Part::PACK_FLAG_POLE] {
                canvas.layer(part, layer, Affine2::IDENTITY, edge.into());
            }
        }
        canvas.part(Part::PACK_FLAG, Affine2::IDENTITY, Ink::duotone(SUMI, colour));
        canvas.part(Part::PACK_FLAG_POLE, Affine2::IDENTITY, Ink::AS_DRAWN);
        canvas.text(words, Vec2::ZERO, TextStyle::book(52.0, WASHI));
    });
}

/// The dust and the streaks behind a pack that has bolted.
fn draw_wake(canvas: &mut Canvas, x: f32, time: f64) {
    for index in 0..6 {
        let through = (phase(time, 3.0) + scatter(index, 1)).fract();
        let place = vec2(x - 90.0 - 240.0 * through, GROUND + 10.0 - 20.0 * index as f32);
        canvas.part(Part::FX_STREAK, at(place).stretched(-1.1, 1.2), GOLD.fade(1.0 - through));
        let dust = at(place.with_y(GROUND - 14.0 - 30.0 * through)).scaled(0.5 + 0.7 * through);
        canvas.part(Part::FX_DUST, dust, Ink::AS_DRAWN.fade(1.0 - through * through));
    }
}
