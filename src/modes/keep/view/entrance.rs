//! A boss's entrance: he drops from the sky, and roars. Times are seconds since the arena opened.

use glam::{Affine2, Vec2, vec2};

use super::builds::Build;
use super::camera::in_scene;
use super::effects::Effects;
use super::fighters::facing;
use super::stances::Stance;
use crate::engine::audio::{Cue, Effect, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::SUMI;
use crate::engine::graphics::motion::{Placement, age, at, ease_in_out, progress};
use crate::engine::graphics::shake::Shake;
use crate::modes::keep::rules::{Fighter, Goal, OniKeep, Phase};

const FALLS: f32 = 0.75;
const LANDS: f32 = 1.15;
pub const ROARS: f32 = 2.0;
const SETTLES: f32 = 3.5;
const ZOOM: f32 = 0.3;

pub struct Entrance<'a> {
    pub boss: &'a Fighter,
    began: f64,
}

impl<'a> Entrance<'a> {
    pub fn of(game: &'a OniKeep) -> Option<Self> {
        let is_on = game.goal() == Goal::Boss && matches!(game.phase(), Phase::Opening { .. });
        let boss = game.boss().filter(|_| is_on)?;
        Some(Self { boss, began: game.phase_began().seconds() })
    }

    /// Plays the sounds and the effects that fall between two frames.
    pub fn play(&self, [before, time]: [f64; 2], effects: &mut Effects, shake: &mut Shake, cues: &mut Vec<Cue>) {
        let falls = |moment: f32| (age(before, self.began)..age(time, self.began)).contains(&moment);
        if falls(0.1) {
            cues.push(Sound::CONCH.into());
        }
        if falls(LANDS) {
            effects.slam(self.boss.position, 3.2, time);
            cues.push(Effect::new(Sound::SLAM).pitch(0.8).into());
        }
        if falls(ROARS) {
            cues.push(Effect::new(Sound::ROAR).pitch(0.55).into());
        }
        if [LANDS, ROARS, ROARS + 0.3, ROARS + 0.6].into_iter().any(falls) {
            shake.kick(time, 1.0, in_scene(self.boss.position));
        }
    }

    pub fn camera(&self, time: f64) -> Affine2 {
        let age = age(time, self.began);
        let closeness = ease_in_out(progress(age, LANDS, ROARS).min(progress(age, SETTLES + 0.7, SETTLES)));
        let centre: Vec2 = in_scene(self.boss.position) - vec2(0.0, 230.0);
        at(centre).scaled(1.0 + ZOOM * closeness).moved(-centre.x, -centre.y)
    }

    pub fn draw_boss(&self, canvas: &mut Canvas, time: f64) {
        let (age, feet) = (age(time, self.began), in_scene(self.boss.position));
        let Some(build) = Build::of(self.boss.kind, self.boss.serial) else { return };
        let roar = progress(age, ROARS - 0.12, ROARS).min(progress(age, SETTLES + 0.3, SETTLES));
        let stance =
            Stance::landing(build).lerp(Stance::standing(build), ease_in_out(progress(age, LANDS + 0.3, ROARS - 0.2)));
        let height = 900.0 * (1.0 - progress(age, FALLS, LANDS).powi(2));
        canvas.part(Part::FX_SHADOW, at(feet).stretched(1.8, 3.6).scaled(progress(age, 0.2, LANDS)), SUMI.fade(0.3));
        let puppet = build.puppet(&stance.lerp(Stance::roaring(time), roar), None, None);
        puppet.draw(canvas, facing(feet - vec2(0.0, height), self.boss.faces_left));
    }
}
