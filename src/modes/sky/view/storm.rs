//! Clouds, lightning and rain. `strength` is from 0 to 1.

use glam::vec2;

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, progress, scatter};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;

/// Lightning strikes once in this many seconds.
const STRIKE_PERIOD: f64 = 5.5;
const CLOUD_SPACING: f32 = 430.0;
/// What the clouds' black and white become, from the farthest row.
const CLOUDS: [[Colour; 2]; 2] =
    [[Colour::hex(0x141C2E), Colour::hex(0x34495A)], [Colour::hex(0x0C0F1C), Colour::hex(0x2A3850)]];

/// Whether lightning struck between two times.
pub fn strikes(strength: f32, before: f64, time: f64) -> bool {
    strength > 0.8 && (before / STRIKE_PERIOD) as u32 != (time / STRIKE_PERIOD) as u32
}

/// The clouds come down from above the sky's top as the storm gathers.
pub fn draw_clouds(canvas: &mut Canvas, sky: Rect, time: f64, strength: f32, calm: bool) {
    let (strike, since) = ((time / STRIKE_PERIOD) as u32, (time % STRIKE_PERIOD) as f32);
    let flash = if strength > 0.8 && !calm { progress(since, 0.4, 0.05) } else { 0.0 };
    let foot = vec2(sky.at(0.1 + 0.8 * scatter(strike, 1), 0.0).x, sky.max.y);
    if flash > 0.0 {
        let bolt = at(foot).stretched(1.0, sky.size().y / 460.0);
        canvas.part(Part::COAST_BOLT, bolt, WASHI.mix(TEAL, 0.5).fade(0.6 * flash));
    }
    for (row, [dark, light]) in (0_u8..).zip(CLOUDS).filter(|_| strength > 0.0) {
        let (near, ink) = (f32::from(row), Ink::duotone(dark, light.mix(TEAL, 0.25 * flash)));
        let y = sky.min.y + 130.0 - 85.0 * near - 300.0 * (1.0 - strength);
        let first = sky.min.x - CLOUD_SPACING * (2.5 - 2.0 * phase(time, 0.012 + 0.01 * f64::from(row)));
        for (index, x) in
            (0..).map(|index| (index, first + CLOUD_SPACING * index as f32)).take_while(|it| it.1 < sky.max.x + 280.0)
        {
            let part = [Part::COAST_CLOUD_A, Part::COAST_CLOUD_B][(index + usize::from(row)) % 2];
            canvas.part(part, at(vec2(x, y)), ink);
        }
    }
}

pub fn draw_rain(canvas: &mut Canvas, area: Rect, time: f64, strength: f32) {
    let drops = progress(strength, 0.4, 1.0) * area.size().element_product() / 14_000.0;
    for drop in 0..drops as u32 {
        let fallen = (scatter(drop, 2) + phase(time, 900.0 / f64::from(area.size().y))).fract();
        let head = area.at((scatter(drop, 1) - 0.1 * fallen).rem_euclid(1.0), fallen);
        let way = vec2(-0.1 * area.size().x, area.size().y).normalize() * (40.0 + 30.0 * scatter(drop, 3));
        canvas.line(head - way, head, 1.6, TEAL.fade(0.22));
    }
}
