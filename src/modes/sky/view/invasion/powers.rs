//! What a gold saucer gives: its name as it is won, a dial for each power that lasts, and the rockets.

use glam::{Vec2, vec2};

use super::dial;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, TEAL};
use crate::engine::graphics::motion::{Placement, age, at, ease_in_out, progress};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::sim::Pool;
use crate::modes::sky::rules::invasion::{Invasion, InvasionEvent, Power};
use crate::modes::sky::view::camera::FIELD;
use crate::modes::sky::view::coast::PERCH;
use crate::world::characters::Puppet;

/// The dials are on the samurai's rock, this far apart.
const DIALS: Vec2 = vec2(PERCH.x + 96.0, PERCH.y + 4.0);
const DIAL_SPACING: f32 = -192.0;
/// A power's token hangs where it was won for the first of these times, and has flown to its dial by the second.
const FLIGHT: [f32; 2] = [0.6, 0.9];

pub struct Powers {
    /// The last power that was won, where, and when.
    won: Option<(Power, Vec2, f64)>,
    /// Each rocket's way, and when it left.
    rockets: Pool<([Vec2; 2], f64)>,
}

impl Powers {
    pub fn new() -> Self {
        Self { won: None, rockets: Pool::new(2) }
    }

    pub fn react(&mut self, event: &InvasionEvent, game: &Invasion, time: f64) {
        match *event {
            InvasionEvent::Power { power, place } => {
                let [low, high] = game.layout().open.corners();
                self.won = Some((
                    power,
                    FIELD.place(place.clamp(low + vec2(2.0, 1.5), high.max(low + 4.0) - vec2(2.0, 0.5))),
                    time,
                ));
            }
            InvasionEvent::Rocket { place } => {
                let jetty = vec2(game.layout().jetty.copysign(place.x), -0.5);
                self.rockets.spawn_over_oldest(([jetty, place].map(|point| FIELD.place(point)), time));
            }
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Invasion, time: f64) {
        for &([from, to], left) in self.rockets.iter() {
            let through = age(time, left) / Invasion::ROCKET_TICKS.seconds() as f32;
            if through < 1.0 {
                let nose = at(from.lerp(to, through)).turned((to - from).to_angle().to_degrees());
                canvas.part(Part::FX_STREAK, nose.stretched(-through * from.distance(to) / 200.0, 1.6), GOLD);
                Puppet::of(Part::ROCKET).draw(canvas, nose);
            }
        }
        for (place, power) in (0_u8..).zip(Power::ALL.into_iter().filter(|&power| game.left_of(power) > 0.0)) {
            let (token, name) = match power {
                Power::Slow => (Part::POWER_SLOW, Text::INVASION_SLOW),
                Power::Fireworks => (Part::POWER_FIREWORKS, Text::INVASION_FIREWORKS),
                Power::Wide => (Part::POWER_WIDE, Text::INVASION_WIDE),
            };
            let rest = DIALS + vec2(DIAL_SPACING * f32::from(place), 0.0);
            let (from, since) =
                self.won.filter(|won| won.0 == power).map_or((rest, f32::MAX), |won| (won.1, age(time, won.2)));
            let flown = ease_in_out(progress(since, FLIGHT[0], FLIGHT[1]));
            if flown < 1.0 {
                let style = TextStyle::brush(52.0, GOLD).outlined().fade(1.0 - flown);
                canvas.text(canvas.language.get(name), from + vec2(0.0, 84.0), style);
            }
            dial::draw(canvas, at(from.lerp(rest, flown)).scaled(1.1 - 0.35 * flown), token, game.left_of(power), TEAL);
        }
    }
}
