//! A stage's weather. It lies behind the foes, so that it hides none, and it is a function of the time alone.

use glam::{FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, PERSIMMON, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, at, hump, phase, progress, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::modes::run::rules::journey::Weather;
use crate::modes::run::view::camera::Camera;
use crate::modes::run::view::fireworks;
use crate::modes::run::view::perspective::GROUND;
use crate::modes::run::view::staging::Staging;

const SECONDS_BETWEEN_BOLTS: f64 = 2.3;

/// The air above the road, through which things fall, rise and blow.
#[derive(Clone, Copy)]
struct Air {
    area: Rect,
    time: f64,
    staging: Staging,
}

pub fn draw(canvas: &mut Canvas, weather: Weather, &Camera { time, staging, .. }: &Camera, calm: bool) {
    let (scene, placement) = (staging.screen, staging.in_the_distance());
    let area = Rect { min: scene.min - vec2(140.0, 40.0), max: vec2(scene.max.x + 140.0, GROUND) };
    let air = Air { area: area.seen_through(placement), time, staging };
    canvas.within(placement, |canvas| draw_in(canvas, air, weather, calm));
}

fn draw_in(canvas: &mut Canvas, air: Air, weather: Weather, calm: bool) {
    match weather {
        Weather::Clear | Weather::Drift => {}
        Weather::Gale => air.gusts(canvas),
        Weather::Rain => air.rain(canvas),
        Weather::Lightning => {
            air.rain(canvas);
            air.bolt(canvas, calm);
        }
        Weather::Mist => air.mist(canvas),
        Weather::Fireflies => air.sparks(canvas, GOLD.mix(TEAL, 0.35), vec2(-0.03, 0.0), 0.45),
        Weather::Embers => air.sparks(canvas, PERSIMMON, vec2(-0.12, -0.2), 0.0),
        Weather::Lanterns => air.lanterns(canvas),
        Weather::Fireworks => {
            let wide = [vec2(380.0, 130.0), vec2(1130.0, 130.0)];
            let middles = air.staging.choose(wide, [air.area.at(0.42, 0.2), air.area.at(0.58, 0.34)]);
            for (middle, lag) in middles.into_iter().zip([0.0, 7.55]) {
                fireworks::draw(canvas, Rect::around(middle, vec2(1500.0, 300.0)), air.time + lag);
            }
        }
        Weather::Meteors => air.meteors(canvas),
    }
}

impl Air {
    /// Where one of many things is, as shares of the air's sides. They move at `velocity`, in shares a second.
    fn share(self, index: u32, velocity: Vec2) -> Vec2 {
        let pace = f64::from(0.7 + 0.6 * scatter(index, 3));
        let moved =
            vec2(phase(self.time, f64::from(velocity.x) * pace), phase(self.time, f64::from(velocity.y) * pace));
        (vec2(scatter(index, 1), scatter(index, 2)) + moved).fract()
    }

    fn place(self, index: u32, velocity: Vec2) -> Vec2 {
        let share = self.share(index, velocity);
        self.area.at(share.x, share.y)
    }

    fn rain(self, canvas: &mut Canvas) {
        for drop in 0..90 {
            let streak =
                at(self.place(drop, vec2(-0.3, 1.5))).turned(-62.0).stretched(0.3 + 0.3 * scatter(drop, 4), 0.3);
            canvas.part(Part::FX_STREAK, streak, WASHI.fade(0.6));
        }
    }

    fn gusts(self, canvas: &mut Canvas) {
        for gust in 0..7 {
            let place = self
                .place(gust, vec2(-0.55, 0.0))
                .with_y(self.staging.choose(90.0, -330.0) + self.staging.choose(60.0, 170.0) * gust as f32);
            canvas.part(Part::WIND_CURL, at(place).scaled(0.7 + 0.4 * scatter(gust, 4)), WASHI.fade(0.7));
        }
    }

    /// One bolt comes every few seconds, and the sky does not flash with it.
    fn bolt(self, canvas: &mut Canvas, calm: bool) {
        let (count, through) =
            ((self.time / SECONDS_BETWEEN_BOLTS) as u32, phase(self.time, 1.0 / SECONDS_BETWEEN_BOLTS));
        let opacity = if calm { 0.5 * hump(progress(through, 0.0, 0.6)) } else { progress(through, 0.3, 0.05) };
        let top = vec2(self.staging.choose(160.0, 660.0) + 900.0 * (count as f32 * 0.618).fract(), 70.0);
        canvas.part(
            Part::STORM_BOLT,
            at(top).stretched(if count % 2 == 0 { 1.0 } else { -1.0 }, 1.0),
            GOLD.mix(WASHI, 0.6).fade(opacity),
        );
    }

    fn mist(self, canvas: &mut Canvas) {
        for bar in 0..6 {
            let x = (self.area.min.x - 300.0).lerp(self.area.max.x + 300.0, self.share(bar, vec2(-0.04, 0.0)).x);
            let part = if bar % 2 == 0 { Part::MIST_A } else { Part::MIST_B };
            canvas.part(part, at(vec2(x, 300.0 + 42.0 * bar as f32)).scaled(1.3), WASHI.fade(0.6));
        }
    }

    /// They keep below `highest`, which is a share of the air's height.
    fn sparks(self, canvas: &mut Canvas, colour: Colour, velocity: Vec2, highest: f32) {
        for spark in 0..36 {
            let (share, wander) = (self.share(spark, velocity), phase(self.time, 0.3) + scatter(spark, 5));
            let place =
                self.area.at(share.x, highest.lerp(0.92, share.y)) + 16.0 * vec2(wave(wander), wave(2.0 * wander));
            let glow = (0.65 + 0.35 * wave(2.0 * wander)) * progress(share.y, 1.0, 0.9);
            canvas.part(Part::FX_GLOW, at(place).scaled(0.42), Ink::from(colour.fade(0.9 * glow)).glowing());
            canvas.part(Part::HALO, at(place).scaled(0.03), colour.mix(WASHI, 0.5).fade(glow));
        }
    }

    fn lanterns(self, canvas: &mut Canvas) {
        for lantern in 0..20 {
            let (share, size) = (self.share(lantern, vec2(-0.015, -0.03)), 0.45 + 0.6 * scatter(lantern, 4));
            let sway = 6.0 * wave(phase(self.time, 0.25) + scatter(lantern, 5));
            let (place, opacity) =
                (at(self.area.at(share.x, 0.75 * share.y)).scaled(size), progress(share.y, 1.0, 0.85));
            canvas.part(Part::FX_GLOW, place, Ink::from(PERSIMMON.fade(0.6 * opacity)).glowing());
            canvas.part(Part::SKY_LANTERN, place.turned(sway), Ink::AS_DRAWN.fade(opacity));
        }
    }

    fn meteors(self, canvas: &mut Canvas) {
        for meteor in 0..7 {
            let through = (phase(self.time, 0.6) + meteor as f32 / 7.0).fract();
            let start = self.area.at(0.2 + 0.8 * (meteor as f32 * 0.618).fract(), 0.15 * scatter(meteor, 2));
            let head = at(start).turned(-28.0).moved(-620.0 * through, 0.0);
            canvas.part(Part::FX_STREAK, head.stretched(1.3, 0.7), TEAL.mix(WASHI, 0.6).fade(hump(through)));
            canvas.part(Part::STAR, head.scaled(1.8), WASHI.fade(hump(through)));
        }
    }
}
