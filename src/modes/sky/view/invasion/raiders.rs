//! The raiders and the wish lanterns in flight.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, PERSIMMON, VERMILION, WASHI};
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, age, at, ease_out, hump, phase, progress, scatter, wave};
use crate::engine::render::Ink;
use crate::modes::sky::rules::invasion::{Kind, Lantern, Raider};
use crate::modes::sky::view::camera::FIELD;
use crate::world::characters::Puppet;
use crate::world::saucers::{self, ART_WIDTH, HasLook, Look};
use crate::world::sim::SaucerKind;

include_data!("sky/poses/raiders");

/// A raider comes out of the distance, and goes back into it, in this many seconds.
const WARP_SECONDS: f32 = 0.15;
/// A raider that would cost a life is ringed for this long before it escapes.
const WARNING_SECONDS: f32 = 0.9;
/// Trails are faint, so that the cones stand out.
const TRAIL_OPACITY: f32 = 0.4;

impl HasLook for Kind {
    fn look(self) -> Look {
        match self {
            Self::Blue => SaucerKind::Blue.look(),
            Self::Yellow => SaucerKind::Yellow.look(),
            Self::Red => SaucerKind::Red.look(),
            Self::Shielded => SHIELDED,
            Self::Splitter => SPLITTER,
            Self::Small => SMALL,
            Self::Abductor => ABDUCTOR,
            Self::Gold => GOLD_SAUCER,
            Self::Shell => SHELL,
            Self::Lantern => WISH_LANTERN,
        }
    }
}

/// Its size as it comes and goes, from 0 to 1.
pub fn presence(raider: &Raider, time: f64) -> f32 {
    let flight = raider.saucer.flight;
    let going = if raider.doom.is_some() { 0.0 } else { age(time, flight.ends.seconds()) };
    ease_out(progress(age(time, flight.launched.seconds()), 0.0, WARP_SECONDS)) * progress(going, WARP_SECONDS, 0.0)
}

pub fn draw_trail(canvas: &mut Canvas, raider: &Raider, time: f64) {
    let stopped = raider.stops_at.seconds();
    let young = progress(age(time, raider.saucer.flight.launched.seconds()), 0.1, 0.7);
    let opacity = presence(raider, time) * young * progress(age(time, stopped), 0.2, 0.0);
    if opacity > 0.0 {
        let strength = if raider.saucer.kind == Kind::Gold { 1.0 } else { TRAIL_OPACITY };
        saucers::draw_trail(canvas, FIELD, &raider.saucer, time.min(stopped), strength * opacity);
    }
}

pub fn draw(canvas: &mut Canvas, raider: &Raider, size: f32, time: f64) {
    let (mut centre, presence) = (FIELD.place(raider.position(time)), size * presence(raider, time));
    if presence == 0.0 {
        return;
    }
    let (width, flight) = (FIELD.width(&raider.saucer) * presence, raider.saucer.flight);
    let left = (flight.ends.seconds() - time) as f32;
    if raider.doom.is_some() {
        // It shudders while the wreckage is on its way.
        centre += 3.0 * vec2(wave(phase(time, 21.0)), wave(phase(time, 17.0)));
        canvas.part(Part::FX_GLOW, at(centre).scaled(width / 70.0), Ink::from(GOLD.fade(0.3)).glowing());
    } else if raider.is_a_threat && left < WARNING_SECONDS {
        let closing = at(centre).turned(240.0 * left).scaled(width / 110.0 + 0.1 + 0.6 * left.max(0.0));
        canvas.part(Part::FX_REACH, closing, VERMILION.fade(progress(left, WARNING_SECONDS, 0.6)));
    }
    // An abductor hangs level.
    let mut saucer = raider.saucer;
    saucer.flight.velocity.y *=
        if saucer.kind == Kind::Abductor { progress(age(raider.stops_at.seconds(), time), 0.0, 0.4) } else { 1.0 };
    saucers::draw_hull(canvas, &saucer, centre, width, time);
    if raider.has_a_shield {
        let wobble = 0.03 * wave(phase(time, 1.7) + scatter(saucer.serial, 2));
        canvas.part(
            Part::SHIELD_BUBBLE,
            at(centre).scaled(width / ART_WIDTH).stretched(1.0 + wobble, 1.0 - wobble),
            Ink::AS_DRAWN,
        );
    }
    canvas.part(Part::STAR, at(centre).turned(90.0 * presence).scaled(7.0 * hump(presence)), WASHI);
}

pub fn draw_lantern(canvas: &mut Canvas, lantern: &Lantern, size: f32, time: f64) {
    let gone = progress(age(time, lantern.leaves.seconds()), 0.0, 0.45);
    let size = size * ease_out(progress(age(time, lantern.released.seconds()), 0.0, 0.4)) * (1.0 - ease_out(gone));
    let knocked = if lantern.pushed > lantern.released { age(time, lantern.pushed.seconds()) } else { 9.0 };
    let sway = 6.0 * wave(phase(time, 0.45) + scatter(lantern.serial, 1))
        + 35.0 * wave(1.6 * knocked) * progress(knocked, 1.4, 0.0);
    let placement = at(FIELD.place(lantern.position(time)) - Vec2::Y * 40.0 * gone).turned(sway).scaled(size);
    canvas.part(Part::FX_GLOW, placement.scaled(1.5), Ink::from(PERSIMMON.fade(0.55)).glowing());
    Puppet::of(WISH_LANTERN.whole).draw(canvas, placement);
}
