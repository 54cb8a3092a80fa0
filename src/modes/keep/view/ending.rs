//! The scene after the lord's fall: he shrinks to an imp and runs, and the villagers come out. An `age` is the seconds
//! since it began.

use glam::{FloatExt, Vec2, vec2};

use super::builds::Build;
use super::camera::in_scene;
use super::effects::Effects;
use super::fighters::facing;
use super::heroes::{self, Mood};
use super::stances::{Face, Stance};
use crate::engine::audio::{Cue, Effect, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{NIGHT, ROSE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_in_out, hump, phase, progress, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::SCENE;
use crate::modes::keep::rules::{FIELD, Fighter, FighterKind};
use crate::world::characters::Puppet;

/// A thumb that is still attacking must not skip the scene.
pub const GUARD_SECONDS: f32 = 2.0;
const SHRINKS: f32 = 1.4;
const POPS: f32 = 2.6;
const FLEES: f32 = 3.5;
const GATE_OPENS: f32 = 4.4;
const CHEERS: f32 = 6.6;
const CAPTIONS: [(f32, Text); 3] = [(0.4, Text::KEEP_ENDING_1), (4.6, Text::KEEP_ENDING_2), (8.8, Text::KEEP_ENDING_3)];
/// Places on the ground, in metres. The villagers are listed from the farthest to the nearest.
const LORD: Vec2 = vec2(12.0, 5.4);
const HERO: Vec2 = vec2(9.3, 5.6);
const VILLAGERS: [Vec2; 8] = [
    vec2(8.4, 1.3),
    vec2(11.0, 1.5),
    vec2(12.8, 2.2),
    vec2(9.6, 2.7),
    vec2(11.3, 3.6),
    vec2(12.5, 4.9),
    vec2(7.4, 5.3),
    vec2(11.2, 5.5),
];

/// How far open the gate is, from 0 to 1.
pub fn gate(age: f32) -> f32 {
    progress(age, GATE_OPENS, GATE_OPENS + 0.6)
}

/// Plays the sounds and the effects that fall between two ages.
pub fn play([before, age]: [f32; 2], effects: &mut Effects, time: f64, cues: &mut Vec<Cue>) {
    let sounds = [
        (SHRINKS, Effect::new(Sound::PLUNGE).pitch(0.6)),
        (POPS, Effect::new(Sound::SUMMON)),
        (FLEES, Effect::new(Sound::CRY_ONE).pitch(1.4)),
        (GATE_OPENS, Effect::new(Sound::DOOR)),
        (CHEERS, Effect::new(Sound::CHEER)),
        (CHEERS + 0.4, Effect::new(Sound::BELL)),
    ];
    cues.extend(sounds.into_iter().filter(|(moment, _)| (before..age).contains(moment)).map(|(_, it)| Cue::from(it)));
    if (before..age).contains(&POPS) {
        effects.slam(LORD, 1.6, time);
    }
}

/// There is no `hero` once he has left to stand beside the results.
pub fn draw_cast(canvas: &mut Canvas, hero: Option<&Fighter>, age: f32, time: f64) {
    let mut stand = |puppet: Puppet, place: Vec2, faces_left: bool, size: f32| {
        canvas.part(Part::FX_SHADOW, at(in_scene(place)).stretched(0.7, 1.4), SUMI.fade(0.24));
        puppet.draw(canvas, facing(in_scene(place), faces_left).scaled(size));
    };
    for (serial, place) in (0..).zip(VILLAGERS) {
        let sets_out = GATE_OPENS + 0.4 + 0.18 * (VILLAGERS.len() as f32 - serial as f32);
        let (way, own_time) =
            (progress(age, sets_out, sets_out + 0.25 * place.y + 0.3), time + 0.21 * f64::from(serial));
        if let Some(build) = Build::of(FighterKind::Villager, serial).filter(|_| way > 0.0) {
            let stance = if way < 1.0 { Stance::running(Face::Grim, own_time) } else { Stance::cheering(own_time) };
            let faces_left = (place.x < HERO.x) == (way < 1.0);
            stand(build.puppet(&stance, None, None), vec2(FIELD.x / 2.0, 0.0).lerp(place, way), faces_left, 1.0);
        }
    }
    let (kind, size) = match age < POPS {
        true => (FighterKind::Lord, 1.0_f32.lerp(0.4, ease_in_out(progress(age, SHRINKS, POPS)))),
        false => (FighterKind::Thrower, 1.0),
    };
    let fled = progress(age, FLEES, FLEES + 1.5);
    if let Some(build) = Build::of(kind, 0).filter(|_| fled < 1.0) {
        let stance = if fled > 0.0 { Stance::running(Face::Hurt, time) } else { Stance::dazed(time) };
        stand(build.puppet(&stance, None, None), LORD + vec2(10.0, -3.6) * fled, fled == 0.0, size);
    }
    if let Some(hero) = hero {
        stand(
            heroes::puppet(hero, if age < CHEERS { Mood::Waiting } else { Mood::Triumphant }, time).0,
            HERO,
            false,
            1.0,
        );
    }
    for petal in 0..(40.0 * progress(age, CHEERS - 1.0, CHEERS + 1.0)) as u32 {
        let through = phase(time + 30.0 * f64::from(scatter(petal, 1)), 0.22);
        let place = vec2(scatter(petal, 2) + 0.02 * wave(3.0 * through), through) * SCENE;
        canvas.part(Part::FX_PETAL, at(place).turned(800.0 * through).scaled(0.9), ROSE.fade(2.0 * hump(through)));
    }
}

pub fn draw_words(canvas: &mut Canvas, age: f32) {
    let (ui, safe, language) = (canvas.viewport.ui, canvas.viewport.safe, canvas.language);
    canvas.fill(Rect { min: ui.min.with_y(safe.max.y - 46.0), ..ui }, NIGHT);
    if let Some(&(since, words)) = CAPTIONS.iter().rfind(|(since, _)| age >= *since) {
        let style = TextStyle::book(15.0, WASHI).fade(progress(age, since, since + 0.4));
        canvas.paragraph(language.get(words), safe.at(0.5, 1.0) - vec2(0.0, 23.0), style, safe.size().x - 24.0);
    }
    if age > GUARD_SECONDS {
        let corner = safe.at(1.0, 1.0) - vec2(10.0, 60.0);
        canvas.text(language.get(Text::KEEP_ENDING_SKIP), corner, TextStyle::book(13.0, WASHI).outlined().right());
    }
    canvas.wash(WASHI.fade(progress(age, 0.7, 0.0)));
}
