//! A mother ship: how it arrives, opens its mounts, cracks and sinks.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::dial;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, PERSIMMON, TEAL, VERMILION, WASHI};
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, age, at, ease_out, hump, overshoot, phase, progress, scatter, wave};
use crate::engine::graphics::strings::Text;
use crate::engine::render::Ink;
use crate::modes::sky::rules::invasion::{InvasionEvent, Mount, MountKind, Ship, ShipNews};
use crate::modes::sky::view::camera::FIELD;
use crate::world::characters::Puppet;

include_data!("sky/poses/ships");

const NAMES: [Text; 4] = [Text::INVASION_TEAPOT, Text::INVASION_HOTPOT, Text::INVASION_BELL, Text::INVASION_PALACE];
/// A ship comes out of the distance between these times, as its round's banner fades.
const ARRIVAL: [f32; 2] = [1.2, 2.7];
const WINCE_SECONDS: f32 = 0.45;
/// A beaten ship shakes apart for the first of these times, and has sunk by the second.
pub const SINKING: [f32; 2] = [1.1, 2.8];
/// It has sunk out of sight at this height.
const SUNK: f32 = 900.0;
/// Where it cracks, as its health falls by each fifth.
const CRACKS: [Vec2; 4] = [vec2(-130.0, 2.0), vec2(105.0, -8.0), vec2(205.0, 4.0), vec2(-55.0, 22.0)];

pub struct ShipView {
    hit_at: f64,
    /// The ship as it was last seen, and when it fell.
    last: Option<Ship>,
    fell_at: Option<f64>,
}

pub fn name(ship: &Ship) -> Text {
    NAMES[(ship.number - 1) % NAMES.len()]
}

impl ShipView {
    pub fn new() -> Self {
        Self { hit_at: f64::MIN, last: None, fell_at: None }
    }

    pub fn react(&mut self, event: &InvasionEvent, ship: Option<&Ship>, time: f64) {
        match event {
            InvasionEvent::Mothership { state: ShipNews::Arrives, .. } => {
                (self.last, self.fell_at) = (ship.cloned(), None)
            }
            InvasionEvent::Mothership { state: ShipNews::Hit, .. } => self.hit_at = time,
            InvasionEvent::Mothership { state: ShipNews::Falls, .. } => self.fell_at = Some(time),
            _ => {}
        }
    }

    /// `away` is from 0 to 1, as a ship that has outlasted the game leaves.
    pub fn draw(&self, canvas: &mut Canvas, ship: &Ship, away: f32, time: f64) {
        let near = ease_out(progress(age(time, ship.arrived.seconds()), ARRIVAL[0], ARRIVAL[1])) * (1.0 - away);
        let wince = progress(age(time, self.hit_at), WINCE_SECONDS, 0.0);
        let jolt = vec2(5.0 * wince * wave(phase(time, 14.0)), 4.0 * wave(phase(time, 0.4)) - 70.0 * (1.0 - near));
        let placement = at(FIELD.place(ship.centre(time)) + jolt).scaled(near);
        if near > 0.0 {
            draw_hull(canvas, ship, placement, wince > 0.0, f32::from(ship.health) / f32::from(ship.full_health), time);
        }
    }

    /// This goes behind the nearer waves.
    pub fn draw_wreck(&self, canvas: &mut Canvas, time: f64) {
        let (Some(ship), Some(fell_at)) = (&self.last, self.fell_at) else { return };
        let (since, start) = (age(time, fell_at), FIELD.place(ship.centre(fell_at)));
        let sunk = progress(since, SINKING[0], SINKING[1]);
        if sunk == 1.0 {
            return;
        }
        let shudder = 7.0 * vec2(wave(phase(time, 13.0)), wave(phase(time, 11.0)));
        let placement =
            at(start.with_y(start.y.lerp(SUNK, sunk * sunk)) + shudder).turned(24.0 * sunk).scaled(1.0 - 0.35 * sunk);
        draw_hull(canvas, ship, placement, true, 0.0, time);
        for blast in 0..16 {
            let through = progress(since - 0.14 * blast as f32, 0.0, 0.5);
            let place = placement
                .moved(480.0 * (scatter(blast, 1) - 0.5), 170.0 * (scatter(blast, 2) - 0.6))
                .turned(90.0 * blast as f32);
            if through > 0.0 && through < 1.0 {
                let light = Ink::from(PERSIMMON.fade(1.0 - through)).glowing();
                canvas.part(Part::FX_GLOW, place.scaled(2.0 + ease_out(through)), light);
                canvas.part(Part::FX_RING, place.scaled(0.4 + 1.4 * ease_out(through)), WASHI.fade(1.0 - through));
                canvas.part(Part::FX_SPARK, place.scaled(1.5 * hump(through)), Ink::AS_DRAWN);
            }
        }
    }
}

fn draw_hull(canvas: &mut Canvas, ship: &Ship, placement: Affine2, is_hurt: bool, health: f32, time: f64) {
    let Hull { body, faces } = HULLS[(ship.number - 1) % HULLS.len()];
    Puppet::of(body).draw(canvas, placement);
    canvas.part(faces[usize::from(is_hurt)], placement, Ink::AS_DRAWN);
    for (index, crack) in CRACKS.into_iter().enumerate().take(((1.0 - health) * 5.0) as usize) {
        canvas.part(Part::SHIP_CRACK, placement.moved(crack.x, crack.y).turned(70.0 * index as f32), Ink::AS_DRAWN);
    }
    ship.mounts.iter().for_each(|mount| draw_mount(canvas, placement, mount, ship.open_for.seconds() as f32, time));
}

/// An open mount has a dial round it that shows the time left.
fn draw_mount(canvas: &mut Canvas, hull: Affine2, mount: &Mount, open_for: f32, time: f64) {
    let placement = hull.moved(FIELD.metre * mount.offset.x, -FIELD.metre * mount.offset.y);
    let (shut, open, light) = match mount.kind {
        MountKind::Turret => (Part::SHIP_TURRET_SHUT, Part::SHIP_TURRET_OPEN, VERMILION),
        MountKind::WeakPoint => (Part::SHIP_EYE_SHUT, Part::SHIP_EYE_OPEN, TEAL),
    };
    let Some(since) = mount.opened.map(|opened| age(time, opened.seconds())) else {
        return canvas.part(shut, placement, Ink::AS_DRAWN);
    };
    let placement = placement.scaled(0.7 + 0.3 * overshoot(progress(since, 0.0, 0.2)));
    canvas.part(Part::FX_GLOW, placement.scaled(1.7), Ink::from(light.mix(GOLD, 0.3)).glowing());
    dial::draw(canvas, placement, open, progress(since, open_for, 0.0), light);
}
