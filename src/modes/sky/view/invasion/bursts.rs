//! What shots, bursts and escapes leave on the sky.

use glam::{Vec2, vec2};
use rand::RngExt;

use super::cones;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, PERSIMMON, SUMI, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, overshoot, progress};
use crate::engine::graphics::particles::{Particle, Particles};
use crate::engine::graphics::popups::{Popups, Words};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::rules::Rules;
use crate::engine::sim::{Pool, Seed, Stream};
use crate::modes::sky::rules::invasion::{Invasion, InvasionEvent, Kind, Raider, ShipNews, Wedge};
use crate::modes::sky::view::archer::BOW;
use crate::modes::sky::view::camera::FIELD;
use crate::modes::sky::view::marks::{SEA, mark_a_loss, mark_a_miss};
use crate::world::saucers::{HasLook, Missiles, Wrecks};

const BLAST_SECONDS: f32 = 0.34;
/// How many sparks fly down each cone.
const SPARKS: u8 = 10;
/// A chain of this many is cheered.
const CHEERED: u32 = 3;
/// A cheer keeps above the samurai's head.
const LOWEST_CHEER: f32 = 440.0;
const CHEER_SECONDS: f32 = 0.75;

pub struct Bursts {
    arrows: Missiles,
    wrecks: Wrecks<Kind>,
    /// The cone of each burst, and when it began.
    blasts: Pool<(Wedge, f64)>,
    sparks: Particles,
    losses: Particles,
    popups: Popups,
    /// The length of the last chain that was cheered, where it ended, and when.
    cheer: Option<(u32, Vec2, f64)>,
    /// Words and crosses keep within this part of the scene.
    room: Rect,
    chance: Stream,
}

impl Bursts {
    pub fn new(game: &Invasion, seed: Seed) -> Self {
        let [low, high] = game.layout().sky.corners().map(|corner| FIELD.place(corner));
        Self {
            arrows: Missiles::new(Part::ARROW, 0.0),
            // A firework all round would hide the cone.
            wrecks: Wrecks::new(SEA, 0.0, seed.stream("effects")),
            blasts: Pool::new(8),
            sparks: Particles::new(128),
            losses: Particles::new(12),
            popups: Popups::new(),
            cheer: None,
            room: Rect { min: low.min(high) + vec2(120.0, 60.0), max: low.max(high) - vec2(120.0, 80.0) },
            chance: seed.stream("sparks"),
        }
    }

    pub fn react(&mut self, event: &InvasionEvent, game: &Invasion, time: f64) {
        match *event {
            InvasionEvent::Arrow { place } => self.arrows.loose(BOW, FIELD.place(place), time),
            InvasionEvent::Hit { points, raider, doom, .. } => {
                let place = FIELD.place(raider.position(time));
                self.burst(raider, game, time);
                let size = (30.0 + 3.0 * doom.link as f32).min(56.0);
                self.say(Words::Points(points), TextStyle::brush(size, WASHI), place - vec2(0.0, 50.0), time);
                if doom.link == doom.links && doom.links >= CHEERED {
                    let margin = vec2(90.0, 0.0);
                    let below =
                        place.clamp(self.room.min + margin, (self.room.max - margin).max(self.room.min + margin));
                    self.cheer = Some((doom.links, below.with_y((below.y + 90.0).min(LOWEST_CHEER)), time));
                }
            }
            InvasionEvent::Shield { place } => {
                self.scatter(Part::SHIELD_SHARD, Ink::AS_DRAWN, FIELD.place(place), time)
            }
            InvasionEvent::Miss { place, multiplier } => {
                mark_a_miss(&mut self.sparks, &mut self.popups, FIELD.place(place), multiplier, time);
            }
            InvasionEvent::Burn { place, .. } => {
                let (place, cinder) =
                    (FIELD.place(place), Particle::new(Part::WISH_LANTERN_BURNT, time, FIELD.place(place)));
                self.scatter(Part::FX_PETAL, PERSIMMON.into(), place, time);
                self.sparks.add(Particle { life: 1.3, gravity: 420.0, spin: 70.0, ..cinder });
                mark_a_loss(&mut self.losses, place - vec2(0.0, 70.0), time);
            }
            InvasionEvent::Escape { raider, .. } if raider.is_a_threat => {
                let place = FIELD.place(raider.position(raider.saucer.flight.ends.seconds()));
                mark_a_loss(&mut self.losses, place.clamp(self.room.min, self.room.max), time);
            }
            InvasionEvent::Mothership { state: ShipNews::Hit, damage, points, place, .. } => {
                let style = TextStyle::brush(44.0 + 1.5 * f32::from(damage.min(20)), PERSIMMON);
                self.sparks.add(Particle {
                    life: 0.25,
                    scale: [0.6, 1.5],
                    ..Particle::new(Part::FX_SPARK, time, FIELD.place(place))
                });
                self.say(Words::Points(points), style, FIELD.place(place), time);
            }
            InvasionEvent::Mothership { state: ShipNews::Falls, points, place, .. } => {
                self.say(Words::Points(points), TextStyle::brush(96.0, GOLD), FIELD.place(place), time);
            }
            _ => {}
        }
    }

    pub fn say(&mut self, words: Words, style: TextStyle, place: Vec2, time: f64) {
        self.popups.add_anywhere(words, style, place.clamp(self.room.min, self.room.max), time);
    }

    pub fn advance(&mut self, time: f64) {
        self.wrecks.advance(time);
        self.blasts.retain(|&mut (_, began)| age(time, began) < BLAST_SECONDS);
        self.sparks.sweep(time);
        self.losses.sweep(time);
    }

    /// These go behind the raiders, so that they never hide the next one.
    pub fn draw_behind(&self, canvas: &mut Canvas, game: &Invasion, time: f64) {
        for &(wedge, began) in self.blasts.iter() {
            let through = age(time, began) / BLAST_SECONDS;
            let (spread, left) =
                (Wedge { length: wedge.length * ease_out(progress(through, 0.0, 0.4)), ..wedge }, 1.0 - through);
            cones::fill(canvas, spread, [WASHI.fade(1.5 * left * left), GOLD.fade(0.9 * left * left)]);
        }
        // A thread of light runs to each raider that is about to burst.
        for (raider, doom) in game.raiders().filter_map(|raider| Some((raider, raider.doom?))) {
            let Some(source) = doom.source else { continue };
            let (from, to) = (FIELD.place(source), FIELD.place(raider.position(time)));
            let near = progress(age(doom.bursts_at.seconds(), time), 0.12, 0.0);
            canvas.line(from, to, 3.0, GOLD.fade(0.5));
            canvas.line(from, from.lerp(to, near), 9.0, WASHI);
        }
        self.arrows.draw(canvas, time);
        self.wrecks.draw(canvas, time);
        self.sparks.draw(time, canvas);
        self.popups.draw(canvas, time);
        if let Some((links, place, since)) = self.cheer.filter(|&(.., since)| age(time, since) < CHEER_SECONDS) {
            let (age, words) = (age(time, since), canvas.language.fill(Text::INVASION_CHAIN_OF, links));
            let opacity = progress(age, CHEER_SECONDS, CHEER_SECONDS - 0.15);
            let style = TextStyle::brush(36.0 + 2.0 * links.min(10) as f32, WASHI).outlined().fade(opacity);
            canvas.within(at(place).turned(-5.0).scaled(overshoot(progress(age, 0.0, 0.16))), |canvas| {
                let width = style.width(&words) + 50.0;
                let stroke = at(vec2(-width / 2.0, 0.0)).stretched(width / 270.0, 0.85);
                canvas.part(Part::BRUSH_BAR, stroke, VERMILION.fade(opacity));
                canvas.text(words, Vec2::ZERO, style);
            });
        }
    }

    pub fn draw_losses(&self, canvas: &mut Canvas, time: f64) {
        self.losses.draw(time, canvas);
    }

    fn burst(&mut self, raider: Raider, game: &Invasion, time: f64) {
        let wedge = Wedge::new(raider.position(time), raider.heading(), game.cone(time));
        // Its flight is put back by the time for which it has hung still, so that the wreck starts where it is.
        let mut saucer = raider.saucer;
        saucer.flight.launched = saucer.flight.launched + game.now().since(raider.stops_at);
        self.wrecks.add_ahead(FIELD, &saucer, wedge.edge.y / wedge.edge.x, time);
        self.blasts.spawn_over_oldest((wedge, time));
        let apex = FIELD.place(wedge.apex);
        let (flash, glow) = (Particle::new(Part::FX_SPARK, time, apex), Ink::from(saucer.kind.look().light).glowing());
        self.sparks.add(Particle { part: Part::FX_GLOW, ink: glow.fade(0.7), life: 0.25, scale: [1.6, 2.4], ..flash });
        self.sparks.add(Particle {
            life: 0.16,
            scale: [0.9, 1.7],
            angle: self.chance.random_range(0.0..90.0),
            ..flash
        });
        for spark in 0..SPARKS {
            let way = FIELD.place(wedge.point(self.chance.random_range(0.6..1.0), self.chance.random_range(-1.0..1.0)))
                - apex;
            let (part, ink, scale) = match spark % 2 {
                0 => (Part::FX_STREAK, WASHI.into(), [0.5, 0.2]),
                _ => (Part::SAUCER_SHARD, Ink::duotone(SUMI, saucer.kind.look().light), [1.3, 0.7]),
            };
            // With this drag, a spark comes to rest at the end of its way.
            let (drag, angle) = (11.0, (-way).to_angle().to_degrees());
            self.sparks.add(Particle {
                ink,
                scale,
                angle,
                drag,
                velocity: way * drag,
                life: 0.36,
                ..Particle::new(part, time, apex)
            });
        }
        if raider.has_a_shield {
            self.scatter(Part::SHIELD_SHARD, Ink::AS_DRAWN, apex, time);
        }
    }

    /// A ring, and pieces that fly out all round.
    fn scatter(&mut self, part: Part, ink: Ink, centre: Vec2, time: f64) {
        self.sparks.add(Particle {
            ink: TEAL.mix(WASHI, 0.6).into(),
            life: 0.25,
            scale: [0.6, 1.5],
            ..Particle::new(Part::FX_RING, time, centre)
        });
        for piece in 0..7_u8 {
            let direction = Vec2::from_angle(0.9 * f32::from(piece) + self.chance.random_range(0.0..0.6));
            let flying = Particle::new(part, time, centre + 30.0 * direction);
            let (velocity, spin) =
                (direction * self.chance.random_range(300.0..520.0), self.chance.random_range(-500.0..500.0));
            self.sparks.add(Particle { ink, velocity, spin, drag: 4.0, gravity: 700.0, scale: [0.6, 0.3], ..flying });
        }
    }
}
