//! The moonlit hillside behind the menus, and the chase across it on the title screen.

use glam::{Affine2, FloatExt, Vec2, vec2};

use crate::engine::graphics::art::{Part, Sheet, SheetList};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_PLUM, GOLD, INDIGO, NIGHT, PEACH, ROSE, SUMI, WASHI};
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, ease_in_out, phase, progress, scatter, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::{ART_TO_UI, Viewport};
use crate::engine::render::Ink;
use crate::shell::rope::{Rack, Rope};
use crate::world::characters::{Oni, OniPose, SamuraiPose};
use crate::world::landscape::{fuji, halo, paper_sky, ridge, stars};

include_data!("shared/sets/hillside");

pub const SHEETS: SheetList = &[
    (Sheet::TITLE, 1.05),
    (Sheet::SHARING, 1.0),
    (Sheet::SCENERY, 1.3),
    (Sheet::SAMURAI, 1.25),
    (Sheet::ONI, 0.82),
    (Sheet::OUTFITS, 1.1),
    (Sheet::SEASONS, 0.4),
];

/// The room for plaques below the rope, in interface units.
const BELOW_ROPE: f32 = 122.0;
/// The least of the picture above the rope that must show, in art units.
const LEAST: Vec2 = vec2(1280.0, 470.0);
/// The same for an upright screen, where the logo is above the chase and the Play button below it.
const LEAST_UPRIGHT: Vec2 = vec2(740.0, 650.0);
const ROOM_FOR_BUTTONS: f32 = 76.0;
const ROOM_FOR_PLAY: f32 = 64.0;
const ROOM_FOR_A_MENU: f32 = 550.0;
const UPRIGHT_ROW: f32 = 104.0;
const WAVE_TILE: Vec2 = vec2(319.0, 110.0);

/// The picture is laid out in art units from the middle of the foot of the hill.
pub struct Hillside {
    pub rack: Rack,
    placement: Affine2,
    screen: Rect,
    /// How far the characters spread to the sides: 1 at 20:9.
    spread: f32,
    is_upright: bool,
    /// The logo stays below this.
    ceiling: f32,
}

impl Hillside {
    pub fn new(viewport: &Viewport, plaques: usize) -> Self {
        let (ui, safe, is_upright) = (viewport.ui, viewport.safe, viewport.is_upright());
        let (columns, rows) = if is_upright { Rack::upright_shape(plaques) } else { (plaques, 1) };
        let (row_height, least) = if is_upright { (UPRIGHT_ROW, LEAST_UPRIGHT) } else { (BELOW_ROPE, LEAST) };
        let top = Rope { screen: ui, y: safe.max.y - BELOW_ROPE - row_height * (rows - 1) as f32 };
        let origin = vec2(safe.centre().x, top.y - if is_upright { ROOM_FOR_PLAY } else { 0.0 });
        let ceiling = safe.min.y + if is_upright { ROOM_FOR_BUTTONS } else { 0.0 };
        let scale = (vec2(safe.size().x, origin.y - ceiling) / least).min_element();
        Self {
            rack: Rack { top, count: plaques, columns, row_height },
            placement: at(origin).scaled(scale),
            screen: ui.seen_through(at(origin).scaled(scale)),
            spread: (safe.size().x / scale / 1600.0).min(1.1),
            is_upright,
            ceiling: (ceiling - origin.y) / scale,
        }
    }

    /// An upright menu fills the lower part of the screen, so the hill moves up to where it can still be seen.
    pub fn behind_a_menu(self, viewport: &Viewport) -> Self {
        let scale = 0.8 * viewport.safe.size().x / LEAST_UPRIGHT.x;
        let foot = (viewport.safe.max.y - ROOM_FOR_A_MENU).max(viewport.safe.min.y + 150.0);
        let placement = at(viewport.safe.centre().with_y(foot)).scaled(scale.min(0.42));
        let screen = viewport.ui.seen_through(placement);
        if self.is_upright { Self { placement, screen, spread: screen.size().x / 1600.0, ..self } } else { self }
    }

    /// Where the Play button goes, in interface units.
    pub fn play_button(&self) -> Vec2 {
        let below_the_logo = self.placement.transform_point2(vec2(0.0, -84.0 - self.headroom() * 0.2));
        if self.is_upright { below_the_logo.with_y(self.rack.top.y - 42.0) } else { below_the_logo }
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        canvas.within(self.placement, |canvas| {
            self.sky(canvas, time);
            self.hills(canvas, time);
        });
        let ui = canvas.viewport.ui;
        for tile in 0..=(ui.size().x / ART_TO_UI / WAVE_TILE.x) as u32 {
            let corner = at(ui.at(0.0, 1.0)).scaled(ART_TO_UI).moved(tile as f32 * WAVE_TILE.x, 2.0 - WAVE_TILE.y);
            canvas.part(Part::TITLE_WAVES, corner, Ink::AS_DRAWN);
        }
    }

    pub fn draw_chase_and_logo(&self, canvas: &mut Canvas, time: f64) {
        let size = if self.is_upright { 0.8 } else { self.spread.min(1.0) };
        let (samurai, oni) =
            if self.is_upright { (-420.0, [60.0, 340.0, 620.0]) } else { (-480.0, [352.0, 520.0, 684.0]) };
        canvas.within(self.placement, |canvas| {
            let feet = self.on_hill(samurai, 12.0).scaled(size);
            canvas.part(Part::FX_SHADOW, feet.stretched(1.8, 0.8), SUMI.fade(0.4));
            SamuraiPose::running(phase(time, 1.9)).blinking(time).puppet(time).draw(canvas, feet.scaled(1.22));
            for (index, x) in (0..).zip(oni) {
                let oni = Oni::nth(index);
                let panicked = (phase(time, 0.22) + 0.3 * index as f32).fract() < 0.7;
                let pose = OniPose::fleeing(phase(time, 0.7 * f64::from(oni.cadence)), panicked);
                let feet = self.on_hill(x + 10.0 * wave(phase(time, 0.3) + scatter(index, 1)), 10.0).scaled(size);
                canvas.part(Part::FX_SHADOW, feet.stretched(0.9, 0.6), SUMI.fade(0.4));
                oni.puppet(&pose).draw(canvas, feet.scaled(0.8).moved(0.0, -oni.skeleton.hip_height));
            }
            self.petals(canvas, time);
            let (rise, size) = match self.is_upright {
                true => (self.ceiling.lerp(-LEAST_UPRIGHT.y, 0.4), 1.12),
                false => (-438.0 - self.headroom() * 0.55, size.max(0.94)),
            };
            let logo = at(vec2(0.0, rise + 3.0 * wave(phase(time, 0.25))));
            canvas.part(Part::TITLE_LOGO, logo.scaled(size), Ink::AS_DRAWN);
        });
    }

    /// How much more sky a squarer screen has.
    fn headroom(&self) -> f32 {
        (-self.screen.min.y - LEAST.y).max(0.0)
    }

    fn band(&self, top: f32, bottom: f32) -> Rect {
        Rect { min: self.screen.min.with_y(top), max: self.screen.max.with_y(bottom) }
    }

    fn crest(&self, x: f32) -> f32 {
        let out = (x / self.spread).abs();
        -8.0 - 66.0 * ease_in_out(progress(out, 150.0, 440.0)) + 26.0 * ease_in_out(progress(out, 520.0, 900.0))
    }

    fn on_hill(&self, x: f32, below_crest: f32) -> Affine2 {
        at(vec2(x * self.spread, self.crest(x * self.spread) + below_crest))
    }

    fn sky(&self, canvas: &mut Canvas, time: f64) {
        let top = self.screen.min.y;
        let bands = [(top, ZENITH), (top * 0.68, HIGH_SKY), (-160.0, MIDDLE_SKY), (-30.0, LOW_SKY), (42.0, HORIZON)];
        paper_sky(canvas, self.band(top, 42.0), &bands);
        stars(canvas, self.band(top, top * 0.4), time, 0.9);
        let height = if self.is_upright { 0.85 } else { self.spread.min(1.0) };
        let moon = at(MOON * vec2(self.spread, height)).scaled(1.49 * height);
        halo(canvas, moon.scaled(0.94), 0.7);
        canvas.part(Part::SUN, moon, ink(MOON_INK));

        fuji(canvas, at(FUJI_SUMMIT * vec2(self.spread, 1.0)), ink(FUJI_INK), ink(SNOW_INK));
        for (index, bar) in (0..).zip(MISTS) {
            let drift = 26.0 * wave(phase(time, 0.04) + scatter(index, 1));
            let part = if index % 2 == 0 { Part::MIST_A } else { Part::MIST_B };
            canvas.part(part, at(bar * vec2(self.spread, 1.0) + vec2(drift, 0.0)), ROSE.mix(PEACH, 0.4).fade(0.5));
        }
    }

    fn hills(&self, canvas: &mut Canvas, time: f64) {
        let pagoda = at(vec2(-252.0 * self.spread - 10.0, -6.0)).scaled(0.82);
        canvas.part(Part::PAGODA, pagoda, ink(FAR_INK));
        canvas.part(Part::PAGODA_WINDOWS, pagoda, GOLD);
        canvas.part(Part::PINE_B, at(vec2(236.0, -8.0)), ink(FAR_INK));
        canvas.part(Part::PINE_A, self.on_hill(780.0, 4.0), ink(FAR_INK));
        ridge(canvas, self.band(-60.0, 10.0), 0.0, [FAR_INK[0], DEEP_PLUM], |x| -14.0 - (x / 160.0).powi(2).min(40.0));
        canvas.part(Part::PINE_A, self.on_hill(-775.0, 6.0).scaled(1.15), ink(NEAR_INK));
        // The grass streams past, so that the runners seem to cover ground.
        for tuft in 0..12 {
            let along = (scatter(tuft, 5) - phase(time, 0.2)).rem_euclid(1.0);
            let x = (self.screen.min.x - 40.0).lerp(self.screen.max.x + 40.0, along);
            let part = [Part::GRASS_A, Part::GRASS_B, Part::GRASS_C][tuft as usize % 3];
            canvas.part(part, at(vec2(x, self.crest(x) + 8.0)).scaled(0.6 + 0.25 * scatter(tuft, 6)), INDIGO);
        }
        ridge(canvas, self.band(-74.0, 70.0), 0.0, [INDIGO, NIGHT], |x| self.crest(x));
        canvas.fill(self.band(70.0, self.screen.max.y), NIGHT);
    }

    fn petals(&self, canvas: &mut Canvas, time: f64) {
        for petal in 0..16 {
            let fall = (phase(time, 0.07) + scatter(petal, 1)).fract();
            let across = (scatter(petal, 2) - phase(time, 0.14)).rem_euclid(1.0);
            let position = self.band(self.screen.min.y, 0.0).grown(10.0).at(across, fall);
            let tumble = phase(time, 0.5) + scatter(petal, 3);
            let placement = at(position).turned(360.0 * tumble).stretched(0.6 + 0.25 * wave(2.0 * tumble), 0.85);
            canvas.part(Part::FX_PETAL, placement, WASHI.fade(0.8 * progress(fall, 1.0, 0.85)));
        }
    }
}

fn ink([black, white]: HillsideInk) -> Ink {
    Ink::duotone(black, white)
}
