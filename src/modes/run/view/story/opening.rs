//! The night parade steals the festival's great drum, and the samurai gives chase.

use glam::{FloatExt, vec2};

use super::festival::{self, DRUM, Festival, Mood};
use crate::engine::audio::Sound;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::GOLD;
use crate::engine::graphics::motion::{Placement, at, ease_in_out, ease_out, progress, wave};
use crate::engine::render::Ink;
use crate::modes::run::view::daylight::Hour;
use crate::modes::run::view::scenery::Decoration;
use crate::world::characters::{SamuraiPose, samurai_poses};

/// The seconds at which the cloud arrives, the drum is snatched, the thieves leave and the samurai sets off.
const ARRIVAL: f32 = 1.2;
pub const THEFT: f32 = 2.5;
const ESCAPE: f32 = 3.4;
const CHASE: f32 = 4.9;
pub const SECONDS: f32 = 6.4;
pub const SOUNDS: &[(f32, Sound)] = &[
    (0.01, Sound::DRUM_RED_ONI),
    (0.5, Sound::DRUM_RED_ONI),
    (1.0, Sound::DRUM_RED_ONI),
    (1.5, Sound::DRUM_RED_ONI),
    (2.0, Sound::DRUM_RED_ONI),
    (THEFT, Sound::DRUM_THUNDER_GOD),
    (THEFT + 0.1, Sound::CRY_MANY),
    (ESCAPE, Sound::ROAR),
    (CHASE - 0.4, Sound::READY),
    (CHASE, Sound::RALLY),
];

pub fn draw(canvas: &mut Canvas, time: f32) {
    let (is_stolen, dark) = (time > THEFT, progress(time, ARRIVAL, THEFT));
    let light = 1.0 - 0.75 * progress(time, THEFT, THEFT + 0.3);
    let (hour, mood) = (Hour(1.0_f32.lerp(1.9, dark)), if is_stolen { Mood::Shocked } else { Mood::Dancing });
    let festival = Festival { time, hour, decoration: Decoration::Plain, light, mood, middle: [190.0, 1230.0] };
    festival::draw(canvas, festival, |canvas| {
        let (come, gone) = (ease_out(progress(time, ARRIVAL, THEFT)), progress(time, ESCAPE, CHASE + 0.3).powi(2));
        let cloud = vec2((-600.0_f32).lerp(DRUM.x, come) + 1300.0 * gone, 185.0 + 8.0 * wave(time));
        let lifted = ease_in_out(progress(time, THEFT, ESCAPE));
        let drum = at(DRUM.lerp(cloud + vec2(0.0, 125.0), lifted)).turned(14.0 * lifted * wave(1.5 * time));
        festival::draw_drum(canvas, drum, if is_stolen { 0.0 } else { 1.0 - ease_out(festival::beat(time)) });
        (0..5).for_each(|index| {
            festival::draw_oni(canvas, at(cloud + vec2(-200.0 + 100.0 * index as f32, -22.0)).scaled(0.8), index, time)
        });
        canvas.part(Part::PARADE_CLOUD, at(cloud + vec2(0.0, 25.0)).stretched(1.0, 0.7), Ink::AS_DRAWN);
        let bolt = if is_stolen { progress(time, THEFT + 0.5, THEFT + 0.1) } else { 0.0 };
        for side in [-1.0, 1.0] {
            canvas.part(Part::STORM_BOLT, at(cloud + vec2(220.0 * side, 90.0)).stretched(side, 1.0), GOLD.fade(bolt));
        }
        festival::draw_villagers(canvas, time, mood);
        for index in 0..8 {
            let x = -150.0 - 130.0 * index as f32 + 1250.0 * (time - THEFT + 0.2);
            festival::draw_oni(canvas, at(vec2(x, 660.0 + 16.0 * (index % 2) as f32)), index, time);
        }
        let (x, pose) = match time {
            ..THEFT => (330.0, SamuraiPose::victorious(time.into())),
            ..ESCAPE => (330.0, samurai_poses::THROWN),
            ..4.4 => (330.0, SamuraiPose::dazed(time.into())),
            ..CHASE => (330.0, samurai_poses::READY.lerp(samurai_poses::LUNGE, ease_out(progress(time, 4.5, 4.7)))),
            _ => (330.0 + 1000.0 * (time - CHASE).powf(1.3), SamuraiPose::running(3.0 * time)),
        };
        festival::draw_samurai(canvas, x, pose, time);
    });
}
