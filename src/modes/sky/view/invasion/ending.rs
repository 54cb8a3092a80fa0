//! The dawn: fireworks over the village, and the choice between finishing and playing on.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::pointer;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, ROSE, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, overshoot, phase, progress, scatter, thrown, wave};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets::banner;
use crate::modes::sky::rules::invasion::{Choice, Invasion};
use crate::modes::sky::view::camera::FIELD;
use crate::world::characters::Puppet;

/// A firework goes up this often, and lasts for three of these.
const FIREWORK_PERIOD: f32 = 0.55;
const PETALS: u8 = 22;
const BANNER_SECONDS: [f32; 2] = [0.9, 2.8];

/// How many fireworks have gone off, `since` seconds after the dawn.
pub fn fireworks(since: f32) -> u32 {
    (since / FIREWORK_PERIOD) as u32
}

pub fn draw_fireworks(canvas: &mut Canvas, game: &Invasion, since: f32) {
    let [low, high] = game.layout().open.corners();
    for index in fireworks(since).saturating_sub(2).max(1)..=fireworks(since) {
        let age = since - FIREWORK_PERIOD * index as f32;
        let centre = FIELD.place(low + (high - low) * vec2(scatter(index, 1), 0.3 + 0.7 * scatter(index, 2)));
        let (colour, left) =
            ([VERMILION, GOLD, ROSE, TEAL][index as usize % 4], progress(age, 3.0 * FIREWORK_PERIOD, 0.6));
        for petal in 0..PETALS {
            let direction = Vec2::from_angle(TAU * f32::from(petal) / f32::from(PETALS));
            for (speed, colour) in [(620.0, colour), (380.0, WASHI)] {
                let place = at(centre + thrown(direction * speed, vec2(0.0, 110.0), 3.6, age));
                canvas.part(Part::STAR, place.scaled(1.4 + 1.8 * left), colour.fade(left));
                let tail =
                    place.turned((-direction).to_angle().to_degrees()).stretched(0.3 * progress(age, 0.0, 0.2), 0.7);
                canvas.part(Part::FX_STREAK, tail, colour.fade(left * left));
            }
        }
    }
}

pub fn draw_choices(canvas: &mut Canvas, game: &Invasion, since: f32, time: f64) {
    let size = overshoot(progress(since - game.tuning().pauses.dawn.0 as f32, 0.0, 0.3));
    for (choice, place) in game.choices() {
        let (part, words, lag) = match choice {
            Choice::Finish => (Part::CHOICE_FINISH, Text::INVASION_FINISH, 0.0),
            Choice::PlayOn => (Part::CHOICE_PLAY_ON, Text::INVASION_PLAY_ON, 0.4),
        };
        canvas.within(at(FIELD.place(place)).scaled(size), |canvas| {
            Puppet::of(part).draw(canvas, at(Vec2::ZERO).turned(4.0 * wave(phase(time, 0.5) + lag)));
            canvas.text(canvas.language.get(words), vec2(0.0, 122.0), TextStyle::brush(48.0, WASHI).outlined());
        });
    }
}

pub fn draw_words(canvas: &mut Canvas, game: &Invasion, since: f32) {
    let [wait, life] = BANNER_SECONDS;
    if since > wait {
        banner(canvas, canvas.language.get(Text::INVASION_DAWN), since - wait, life);
        if game.choices().next().is_none() {
            pointer::advise(canvas, game.field(), Text::INVASION_SAFE);
        }
    }
}
