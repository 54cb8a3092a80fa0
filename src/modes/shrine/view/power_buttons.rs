//! The two buttons of the powers, and which of them is waiting to be aimed.

use glam::{Affine2, Vec2, vec2};

use super::hud;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, DEEP_VERMILION, GOLD, INDIGO, STONE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, hump, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::ThumbKey;
use crate::engine::input::names::name_of;
use crate::engine::render::Ink;
use crate::engine::widgets::{disc, key_cap};
use crate::modes::shrine::rules::{Cell, Command, Feedback, Power, Refusal, ShrineDefence, ShrineEvent};

/// The key that takes up each power in turn.
pub const KEY: ThumbKey = ThumbKey::Second;
const GAUGE_RADIUS: f32 = 20.5;
const GAUGE_PIECES: u8 = 24;

pub struct PowerButtons {
    /// The power that the next tap on the map will use.
    pub armed: Option<Power>,
    charged_at: [f64; Power::ALL.len()],
}

impl PowerButtons {
    pub fn new() -> Self {
        Self { armed: None, charged_at: [f64::MIN; _] }
    }

    pub fn at(point: Vec2, safe: Rect, game: &ShrineDefence) -> Option<Power> {
        game.powers().and(Power::ALL.into_iter().find(|&power| hud::power_button(power, safe).contains(point)))
    }

    /// A second press puts the power away.
    pub fn press(&mut self, power: Power, game: &ShrineDefence) -> Result<(), Refusal> {
        let was_armed = self.armed.take() == Some(power);
        game.check_power(power).map(|_| self.armed = (!was_armed).then_some(power))
    }

    /// Takes up the next power that is ready, and after the last one none.
    pub fn press_key(&mut self, game: &ShrineDefence) -> Result<(), Refusal> {
        match self.next(game) {
            None if self.armed.is_none() => game.check_power(Power::Cut).map(|_| ()),
            next => {
                self.armed = next;
                Ok(())
            }
        }
    }

    /// The power stays armed if it cannot be used there.
    pub fn aim(&mut self, power: Power, cell: Cell, game: &ShrineDefence) -> Result<Command, Refusal> {
        match power {
            Power::Cut => _ = game.aim_cut(cell)?,
            Power::Ward => _ = game.aim_ward(cell)?,
        }
        self.armed = None;
        Ok(Command::Use(power, cell))
    }

    pub fn react(&mut self, event: &ShrineEvent, time: f64) {
        match *event {
            ShrineEvent::Feedback(Feedback::Charged(power)) => self.charged_at[power as usize] = time,
            ShrineEvent::Feedback(Feedback::RoundOver) => self.armed = None,
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &ShrineDefence, time: f64) {
        let Some(powers) = game.powers() else { return };
        for power in Power::ALL {
            let (area, charge) = (hud::power_button(power, canvas.viewport.safe), game.charge(power));
            let (is_armed, is_ready) = (self.armed == Some(power), game.check_power(power).is_ok());
            let pop = 0.25 * hump(progress(age(time, self.charged_at[power as usize]), 0.0, 0.35));
            let face = at(area.centre()).scaled(1.1 + pop + if is_armed { 0.05 * wave(phase(time, 1.5)) } else { 0.0 });
            let dye = match power {
                _ if is_armed => GOLD,
                _ if !is_ready => STONE,
                Power::Cut => DEEP_VERMILION,
                Power::Ward => INDIGO.mix(WASHI, 0.15),
            };
            disc(canvas, face, dye);
            draw_emblem(
                canvas,
                power,
                face,
                if is_ready { Ink::AS_DRAWN } else { Ink::duotone(SUMI, STONE.mix(WASHI, 0.3)) },
            );
            draw_gauge(canvas, face.translation, charge, if is_ready { GOLD } else { WASHI });
            if charge < 1.0 {
                let seconds = (powers.recharge(power).0 * f64::from(1.0 - charge)).ceil();
                canvas.text(seconds, area.centre(), TextStyle::brush(20.0, WASHI).outlined());
            }
            if let Some(name) = name_of(KEY, canvas.controls).filter(|_| !canvas.controls.points())
                && self.next(game) == Some(power)
            {
                key_cap(canvas, area.at(1.0, 1.0) - 9.0, name, 1.0);
            }
        }
    }

    fn next(&self, game: &ShrineDefence) -> Option<Power> {
        Power::ALL.into_iter().find(|&power| Some(power) > self.armed && game.check_power(power).is_ok())
    }
}

fn draw_emblem(canvas: &mut Canvas, power: Power, face: Affine2, ink: Ink) {
    match power {
        Power::Cut => {
            let head = face.moved(-1.0, 13.0).scaled(0.28);
            canvas.part(Part::SAMURAI_HEAD, head, ink);
            canvas.part(Part::SAMURAI_FACE_SHOUT, head, ink);
        }
        Power::Ward => canvas.part(Part::ICON_WARD, face.moved(0.0, -1.0).scaled(0.46), ink),
    }
}

/// A ring that closes, clockwise from the top, as the power recharges.
fn draw_gauge(canvas: &mut Canvas, centre: Vec2, charge: f32, colour: Colour) {
    let point = |piece: u8| {
        let turns = charge * f32::from(piece) / f32::from(GAUGE_PIECES);
        centre + vec2(wave(turns), -wave(turns + 0.25)) * GAUGE_RADIUS - vec2(0.0, 1.0)
    };
    (0..GAUGE_PIECES).for_each(|piece| canvas.line(point(piece), point(piece + 1), 2.4, colour));
}
