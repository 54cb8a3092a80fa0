//! The two jetties and their villagers, who are lifted in a beam, float down under parasols and wait to be counted.

use glam::{FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::motion::{Placement, age, at, hump, overshoot, phase, progress, wave};
use crate::engine::render::Ink;
use crate::modes::sky::rules::invasion::{Invasion, InvasionEvent, Kind, Raider};
use crate::modes::sky::view::camera::FIELD;
use crate::modes::sky::view::coast::{Coast, PERCH};
use crate::world::characters::Puppet;
use crate::world::saucers::HasLook;

/// The height of the jetties' decks.
const DECK: f32 = 632.0;
const SCALE: f32 = 0.8;
/// A villager who is aboard has his feet this far below the middle of the saucer.
const ABOARD: f32 = 70.0;
/// A parasol comes down at this many scene units a second.
const FALL_SPEED: f32 = 110.0;
/// Another villager takes the place of a lost one after this many seconds.
const ABSENCE: f64 = 2.0;
/// Where those who have been rescued stand on a jetty.
const RESCUED_X: [f32; 4] = [52.0, -52.0, 78.0, -78.0];

/// A villager standing, lifted, under a parasol and cheering.
const VILLAGERS: [[Part; 4]; 2] = [
    [Part::FISHER_STANDING, Part::FISHER_LIFTED, Part::FISHER_FLOATING, Part::FISHER_CHEERING],
    [Part::GRANNY_STANDING, Part::GRANNY_LIFTED, Part::GRANNY_FLOATING, Part::GRANNY_CHEERING],
];

pub struct Shore {
    /// The left villager, and the right.
    villagers: [Villager; 2],
}

#[derive(Clone, Copy)]
enum Villager {
    /// He is on the jetty from this time.
    Standing(f64),
    /// The height of his feet.
    Lifted(f32),
    Floating {
        from: f32,
        since: f64,
    },
}

impl Shore {
    pub fn new() -> Self {
        Self { villagers: [Villager::Standing(f64::MIN); 2] }
    }

    pub fn react(&mut self, event: &InvasionEvent, time: f64) {
        match *event {
            InvasionEvent::Hit { raider, doom, .. } if doom.frees_a_villager => {
                let villager = &mut self.villagers[side_of(&raider, time)];
                let from = if let Villager::Lifted(height) = *villager { height } else { DECK };
                *villager = Villager::Floating { from: from.min(DECK - 60.0), since: time };
            }
            InvasionEvent::Escape { kind: Kind::Abductor, raider, .. } => {
                self.villagers[side_of(&raider, time)] = Villager::Standing(time + ABSENCE);
            }
            _ => {}
        }
    }

    /// The abductors leave with the game's end, and anyone in a beam floats down.
    pub fn let_go(&mut self, time: f64) {
        for villager in &mut self.villagers {
            if let Villager::Lifted(from) = *villager {
                *villager = Villager::Floating { from, since: time };
            }
        }
    }

    pub fn advance(&mut self, game: &Invasion, time: f64) {
        for (raider, lift) in beams(game, time) {
            self.villagers[side_of(raider, time)] =
                Villager::Lifted(DECK.lerp(FIELD.place(raider.position(time)).y + ABOARD, lift));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &Invasion, coast: Coast, is_cheering: bool, time: f64) {
        let waiting = game.rescues() % game.tuning().abduction.rescues_per_life;
        for (side, (villager, [standing, lifted, floating, cheering])) in
            self.villagers.iter().zip(VILLAGERS).enumerate()
        {
            let outwards = 2.0 * side as f32 - 1.0;
            let x = coast.perch().x + outwards * game.layout().jetty * FIELD.metre;
            let place = |aside: f32, y: f32| at(vec2(x + aside, y)).stretched(-outwards * SCALE, SCALE);
            let hop = |lag: f32| 9.0 * hump((phase(time, 1.8) + lag).fract());
            canvas.part(Part::JETTY, at(vec2(x, DECK)).stretched(outwards, 1.0), coast.ink());
            for (index, aside) in (0..waiting).skip(side).step_by(2).zip(RESCUED_X) {
                let part = VILLAGERS[(index as usize / 2 + side + 1) % 2][3];
                Puppet::of(part)
                    .draw(canvas, place(outwards * aside, DECK - 0.5 * hop(0.3 * index as f32)).scaled(0.72));
            }
            let (part, placement) = match *villager {
                Villager::Lifted(y) => (lifted, place(0.0, y).turned(14.0 * wave(phase(time, 1.6)))),
                Villager::Floating { from, since } if from + FALL_SPEED * age(time, since) < DECK => {
                    let (y, swing) = (from + FALL_SPEED * age(time, since), wave(0.7 * age(time, since)));
                    (floating, place(22.0 * swing * progress(y, DECK, DECK - 80.0), y).turned(9.0 * swing * outwards))
                }
                Villager::Standing(since) if time < since => continue,
                _ if is_cheering => (cheering, place(0.0, DECK - hop(0.5 * side as f32))),
                Villager::Standing(since) => {
                    (standing, place(0.0, DECK).scaled(overshoot(progress(age(time, since), 0.0, 0.3))))
                }
                Villager::Floating { .. } => (standing, place(0.0, DECK)),
            };
            Puppet::of(part).draw(canvas, placement);
        }
    }
}

/// Draws each abductor's beam, with bands of light that climb it.
pub fn draw_beams(canvas: &mut Canvas, game: &Invasion, time: f64) {
    for (raider, lift) in beams(game, time) {
        let (top, light) = (FIELD.place(raider.position(time)), Kind::Abductor.look().light);
        let opened = progress(lift, 0.0, 0.06);
        let edge =
            |down: f32, side: f32| top.lerp(top.with_y(DECK), down) + Vec2::X * side * opened * 26.0.lerp(62.0, down);
        let mut band = |from: f32, to: f32, upper, lower| {
            canvas.shaded([
                (edge(from, -1.0), upper),
                (edge(from, 1.0), upper),
                (edge(to, 1.0), lower),
                (edge(to, -1.0), lower),
            ]);
        };
        band(0.0, 1.0, light.fade(0.6), light.fade(0.22));
        for ring in [0.0, 0.25, 0.5, 0.75] {
            let down = 0.92 * (1.0 - (phase(time, 0.6) + ring).fract());
            band(down, down + 0.08, WASHI.fade(0.35), WASHI.fade(0.0));
        }
        canvas.part(Part::FX_GLOW, at(top.with_y(DECK)).stretched(1.5 * opened, 0.4), Ink::from(light).glowing());
    }
}

fn beams(game: &Invasion, time: f64) -> impl Iterator<Item = (&Raider, f32)> {
    game.raiders().filter_map(move |raider| Some((raider, raider.lift(time)?)))
}

fn side_of(abductor: &Raider, time: f64) -> usize {
    usize::from(FIELD.place(abductor.position(time)).x > PERCH.x)
}
