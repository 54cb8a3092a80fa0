//! The samurai brings the great drum home, and even the oni join the dance.

use glam::{FloatExt, vec2};

use super::festival::{self, DRUM, Festival, Mood};
use crate::engine::audio::Sound;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{ROSE, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_in_out, ease_out, hump, progress, scatter, wave};
use crate::engine::render::Ink;
use crate::modes::run::view::daylight::Hour;
use crate::modes::run::view::scenery::Decoration;
use crate::world::characters::{SamuraiPose, samurai_poses};

/// The seconds at which he throws the drum, it lands on its tower, and the oni come back.
const THROW: f32 = 1.8;
pub const HOME: f32 = 3.0;
const FORGIVEN: f32 = 5.0;
pub const SECONDS: f32 = 12.0;
pub const SOUNDS: &[(f32, Sound)] = &[
    (0.1, Sound::CONCH),
    (THROW, Sound::SWING),
    (HOME, Sound::DRUM_RED_ONI),
    (HOME + 0.05, Sound::CLEARED),
    (FORGIVEN + 1.0, Sound::NEW_BEST),
];

pub fn draw(canvas: &mut Canvas, time: f32) {
    let (is_home, light) = (time > HOME, 0.25 + 0.75 * progress(time, HOME, HOME + 0.4));
    let decoration = if is_home { Decoration::Fireworks } else { Decoration::Plain };
    // An upright screen draws back to take in the oni.
    let middle = [190.0, 1230.0_f32.lerp(1600.0, ease_in_out(progress(time, FORGIVEN, FORGIVEN + 2.0)))];
    let hour = Hour(2.0_f32.lerp(1.3, progress(time, HOME, SECONDS)));
    let mood = if is_home { Mood::Dancing } else { Mood::Waiting };
    festival::draw(canvas, Festival { time, hour, decoration, light, mood, middle }, |canvas| {
        let (x, flown) = ((-250.0_f32).lerp(330.0, progress(time, 0.0, THROW - 0.2)), progress(time, THROW, HOME));
        let carried = vec2(x + 10.0, 400.0 - 8.0 * wave(6.0 * time) * f32::from(time < THROW));
        let drum = at(carried.lerp(DRUM, flown) - vec2(0.0, 220.0 * hump(flown)))
            .turned(360.0 * flown)
            .scaled(0.8_f32.lerp(1.0, flown));
        let throb = if is_home { 1.0 - ease_out(festival::beat(time)) } else { 0.0 };
        canvas.part(Part::FX_RING, at(DRUM).scaled(4.0 - 2.0 * throb), WASHI.fade(0.6 * throb));
        festival::draw_drum(canvas, drum, throb);
        festival::draw_villagers(canvas, time, mood);
        for index in 0..3 {
            let x = 1800.0_f32.lerp(1310.0, ease_out(progress(time, FORGIVEN, FORGIVEN + 1.5))) + 105.0 * index as f32;
            let feet = at(vec2(x, 655.0 - 24.0 * hump(festival::beat(time)))).stretched(-1.0, 1.0);
            festival::draw_oni(canvas, feet, index, time);
        }
        let pose = match time {
            ..THROW => SamuraiPose { free_arm: vec2(-170.0, -180.0), ..SamuraiPose::running(2.5 * time) },
            ..HOME => samurai_poses::LEAP,
            _ => SamuraiPose::victorious(time.into()),
        };
        festival::draw_samurai(canvas, x, pose, time);
        let top = canvas.viewport.scene.seen_through(festival::placement(canvas.viewport.scene, middle)).min.y;
        for petal in 0..if is_home { 70 } else { 0 } {
            let fall = (0.22 * (time - HOME) - scatter(petal, 1)).max(0.0).fract();
            let place = vec2(
                1600.0 * scatter(petal, 2) + 30.0 * wave(0.6 * time + scatter(petal, 3)),
                top.lerp(760.0, fall) - 30.0,
            );
            let (part, ink) = if petal % 4 == 0 {
                (Part::FX_KOBAN, Ink::AS_DRAWN)
            } else {
                (Part::FX_PETAL, ROSE.mix(WASHI, 0.5).into())
            };
            canvas.part(part, at(place).turned(200.0 * time + 360.0 * scatter(petal, 4)), ink);
        }
    });
}
