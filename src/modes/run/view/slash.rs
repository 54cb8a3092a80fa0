//! The brush stroke of a swing, and the light of a cut.

use glam::{FloatExt, Vec2, vec2};

use super::camera::Camera;
use super::perspective::GROUND;
use super::staging::Staging;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, INDIGO, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, overshoot, progress, scatter};
use crate::engine::render::Ink;
use crate::modes::run::rules::{Grade, Side};

/// The y at which the blade meets a pack.
pub const BLADE_HEIGHT: f32 = GROUND - 112.0;
const STROKE_SECONDS: f32 = 0.34;
const RAY_SECONDS: f32 = 0.4;

pub struct Slash {
    side: Side,
    since: f64,
    /// The grade is `None` while the swing has cut nothing.
    grade: Option<Grade>,
}

impl Slash {
    pub fn new(side: Side, grade: Option<Grade>, since: f64) -> Self {
        Self { side, since, grade }
    }

    pub fn draw_stroke(&self, canvas: &mut Canvas, camera: &Camera) {
        let through = progress(age(camera.time, self.since), 0.0, STROKE_SECONDS);
        if through == 1.0 {
            return;
        }
        let (part, ink, size) = match self.grade {
            None => (Part::FX_SLASH_THIN, Ink::AS_DRAWN.fade(0.9), 1.0),
            Some(Grade::Perfect) => (Part::FX_SLASH, Ink::AS_DRAWN, 1.14),
            Some(Grade::Great) => (Part::FX_SLASH, Ink::AS_DRAWN, 1.04),
            Some(Grade::Good) => (Part::FX_SLASH, Ink::duotone(GOLD, WASHI), 0.98),
            Some(Grade::Okay) => (Part::FX_SLASH_THIN, Ink::duotone(INDIGO, TEAL), 1.0),
        };
        // A cut from above is the same stroke upside down, and flatter so that it clears the road.
        let (height, flip) = if self.side == Side::Right { (BLADE_HEIGHT, 1.0) } else { (BLADE_HEIGHT - 16.0, -0.82) };
        let sweep =
            if self.grade.is_some() { 12.0 } else { 34.0 } * (1.0 - ease_out((2.5 * through).min(1.0))) - 8.0 * through;
        let placement = at(vec2(camera.hero_x, height)).stretched(size, size * flip).turned(sweep);
        canvas.part(part, placement.scaled(1.0 + 0.05 * through), ink.fade(progress(through, 1.0, 0.62)));
    }

    pub fn draw_spark(&self, canvas: &mut Canvas, time: f64, centre: Vec2) {
        let size = match self.grade {
            Some(Grade::Perfect) => 1.5,
            Some(Grade::Great) => 1.25,
            Some(Grade::Good) => 0.9,
            Some(Grade::Okay) => 0.6,
            None => return,
        };
        let age = age(time, self.since);
        let scale = size * 0.6_f32.lerp(1.0, overshoot(progress(age, 0.0, 0.06))) * progress(age, 0.2, 0.12);
        if scale > 0.0 {
            canvas.part(Part::FX_SPARK, at(centre).turned(60.0 * age).scaled(scale), Ink::AS_DRAWN);
        }
    }
}

/// Draws the light that fans out behind a GREAT cut.
pub fn draw_rays(canvas: &mut Canvas, staging: Staging, from: Vec2, age: f32) {
    let through = progress(age, 0.0, RAY_SECONDS);
    if through == 1.0 {
        return;
    }
    let (bright, clear) = (WASHI.fade(0.7 * (1.0 - through * through)), WASHI.fade(0.0));
    let fan = staging.choose(at(from).turned(-68.0), at(from).turned(-110.0).scaled(1.5));
    for ray in 0..8 {
        let length = (560.0 + 300.0 * scatter(ray, 1)) * 0.5_f32.lerp(1.0, ease_out(through));
        let tip = vec2(length, length * (0.03 + 0.025 * scatter(ray, 2)));
        canvas.within(fan.turned(9.5 * ray as f32), |canvas| {
            canvas.shaded([(Vec2::ZERO, bright), (Vec2::ZERO, bright), (tip, clear), (tip * vec2(1.0, -1.0), clear)]);
        });
    }
}
