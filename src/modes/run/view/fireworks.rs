//! The fireworks of the Festival rules. Each is a function of the time, so there is no state to keep.

use glam::{FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, PERSIMMON, ROSE, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, progress, scatter};
use crate::engine::graphics::rect::Rect;

const SECONDS_APART: f64 = 1.1;
const SECONDS_ALIGHT: f32 = 2.0;
const RAYS: u8 = 18;
const COLOURS: [Colour; 4] = [GOLD, ROSE, TEAL, PERSIMMON];

pub fn draw(canvas: &mut Canvas, sky: Rect, time: f64) {
    let newest = (time / SECONDS_APART) as u32;
    for shell in newest.saturating_sub(1)..=newest {
        let life = progress(age(time, f64::from(shell) * SECONDS_APART), 0.0, SECONDS_ALIGHT);
        let centre = sky.at(0.3.lerp(0.7, (shell as f32 * 0.38).fract()), 0.35.lerp(0.8, scatter(shell, 1)));
        let radius = (70.0 + 45.0 * scatter(shell, 2)) * ease_out(ease_out(life));
        let opacity = progress(life, 1.0, 0.5);
        let colour = COLOURS[shell as usize % COLOURS.len()].fade(opacity);
        let bloom = at(centre + vec2(0.0, 30.0 * life * life));
        for ray in 0..RAYS {
            let spoke = bloom.turned(360.0 * f32::from(ray) / f32::from(RAYS));
            let tip = spoke.moved(radius * if ray % 2 == 0 { 1.0 } else { 0.76 }, 0.0);
            canvas.part(Part::FX_STREAK, tip.stretched(-radius / 330.0, 0.7), colour);
            canvas.part(Part::STAR, tip.scaled(1.1), colour);
            let heart =
                spoke.turned(10.0).transform_point2(Vec2::X * radius * (0.2 + 0.35 * scatter(ray.into(), shell)));
            canvas.part(Part::STAR, at(heart).scaled(0.7), WASHI.fade(opacity));
        }
    }
}
