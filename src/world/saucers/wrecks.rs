//! A saucer that is hit splits in two, loses its lid and its pilot, and goes off like a firework.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};
use rand::RngExt;

use super::look::ART_WIDTH;
use super::{Airspace, HasLook, Look, draw_trail};
use crate::engine::graphics::art::{Layer, Part};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, PLUM, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, progress, thrown};
use crate::engine::graphics::particles::{Particle, Particles};
use crate::engine::render::Ink;
use crate::engine::sim::{Degrees, Pool, Stream};
use crate::world::sim::{Cone, Saucer, SaucerKind};

const GRAVITY: f32 = 1500.0;
const DRAG: f32 = 1.6;
/// The pieces hang together for a moment, white hot, before they fly.
const FREEZE_SECONDS: f32 = 0.045;
/// Where each piece sits in the whole, in art units.
const HALF: Vec2 = vec2(46.0, 28.0);
const LID: Vec2 = vec2(0.0, -38.0);
const PILOT: Vec2 = vec2(0.0, -12.0);
const AFTERGLOW_SECONDS: f32 = 0.25;
const SHARDS: u32 = 9;
const RAYS: u8 = 18;

/// The level at which falling pieces vanish, and what they leave there.
#[derive(Clone, Copy)]
pub struct Floor {
    pub height: f32,
    pub mark: Part,
}

pub struct Wrecks<K = SaucerKind> {
    floor: Floor,
    /// How far the firework reaches, as a share of its full size.
    flare: f32,
    /// The trail of each saucer that was hit, and when it was hit.
    trails: Pool<(Airspace, Saucer<K>, f64)>,
    pieces: Pool<Piece>,
    sparks: Particles,
    chance: Stream,
}

#[derive(Clone, Copy)]
struct Piece {
    part: Part,
    born: f64,
    from: Vec2,
    velocity: Vec2,
    /// The spin is in degrees a second.
    spin: f32,
    /// The scale is mirrored if the saucer flew to the left.
    scale: Vec2,
}

impl<K: HasLook> Wrecks<K> {
    pub fn new(floor: Floor, flare: f32, chance: Stream) -> Self {
        Self { floor, flare, trails: Pool::new(4), pieces: Pool::new(40), sparks: Particles::new(256), chance }
    }

    /// The blow came from `shooter`, so the cone opens away from there.
    pub fn add(&mut self, airspace: Airspace, saucer: &Saucer<K>, shooter: Vec2, time: f64) {
        self.burst(airspace, saucer, 0.4 * lean(airspace.find(saucer, time) - shooter), 1.2, time);
    }

    /// The cone opens along the saucer's flight, and has this radius at a height of one.
    pub fn add_ahead(&mut self, airspace: Airspace, saucer: &Saucer<K>, radius: f32, time: f64) {
        let heading = airspace.to_scene().transform_vector2(saucer.flight.velocity_at(time));
        self.burst(airspace, saucer, lean(heading), radius, time);
    }

    pub fn advance(&mut self, time: f64) {
        self.sparks.sweep(time);
        self.trails.retain(|&mut (.., hit_at)| age(time, hit_at) < AFTERGLOW_SECONDS);
        self.pieces.retain(|piece| {
            let position = piece.position(time);
            let has_landed = position.y > self.floor.height.max(piece.from.y + 20.0);
            if has_landed {
                let mark = Particle::new(self.floor.mark, time, position.with_y(self.floor.height));
                self.sparks.add(Particle { life: 0.35, scale: [0.15, 0.25 + 0.5 * piece.scale.y], ..mark });
            }
            !has_landed
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        for &(airspace, saucer, hit_at) in self.trails.iter() {
            draw_trail(canvas, airspace, &saucer, hit_at, progress(age(time, hit_at), AFTERGLOW_SECONDS, 0.0));
        }
        self.sparks.draw(time, canvas);
        for piece in self.pieces.iter() {
            let age = age(time, piece.born);
            let swell = 1.3 - 0.5 * progress(age, 0.05, 0.45);
            let placement = at(piece.position(time)).turned(piece.spin * (age - FREEZE_SECONDS).max(0.0));
            let placement = placement.stretched(piece.scale.x, piece.scale.y).scaled(swell);
            // A piece has no paper edge and darkens as it falls, so that it is not mistaken for another saucer.
            let light = WASHI.mix(PLUM, 0.36 * progress(age, 0.15, 0.5));
            canvas.layer(piece.part, Layer::Contour, placement, SUMI.into());
            canvas.part(piece.part, placement, Ink::duotone(Colour::hex(0), light));
            if age < 2.0 * FREEZE_SECONDS {
                canvas.part(piece.part, placement, WASHI.fade(progress(age, 2.0 * FREEZE_SECONDS, 0.0)));
            }
        }
    }

    fn burst(&mut self, airspace: Airspace, saucer: &Saucer<K>, lean: f32, radius: f32, time: f64) {
        let (look, centre) = (saucer.kind.look(), airspace.find(saucer, time));
        let cone = Cone { radius, tilt: Degrees(lean.into()), middle: Degrees(90.0), arc: Degrees(180.0) };
        let drift =
            airspace.to_scene().transform_vector2(saucer.flight.velocity_at(time)).clamp_length_max(600.0) * 0.4;
        let size = airspace.width(saucer) / ART_WIDTH;
        let whole = Piece {
            part: look.lid,
            born: time,
            from: centre,
            velocity: drift,
            spin: 0.0,
            scale: vec2(drift.x.signum(), 1.0) * size,
        };
        self.trails.spawn_over_oldest((airspace, *saucer, time));
        self.break_up(whole, &look, cone);
        if self.flare > 0.0 {
            self.flare(centre, size, look.light, time);
        }
        for direction in (Cone { radius: 2.0 * radius, arc: Degrees(320.0), ..cone }).directions(SHARDS) {
            let velocity = drift + seen(direction) * self.chance.random_range(500.0..1150.0);
            let (ink, spin) = (Ink::duotone(SUMI, look.light), self.chance.random_range(-900.0..900.0));
            let shard = Particle { ink, velocity, spin, ..Particle::new(Part::SAUCER_SHARD, time, centre) };
            let scale = [(0.5 + 0.8 * size) * (1.0 + 0.4 * direction.z), 0.55];
            self.sparks.add(Particle { life: 0.7, gravity: 1100.0, drag: 3.4, flutter: 3.0, scale, ..shard });
        }
    }

    fn break_up(&mut self, whole: Piece, look: &Look, cone: Cone) {
        let mut fling = |part, seat: Vec2, direction: Vec3, speed: f32, spin: f32| {
            let velocity = whole.velocity + seen(direction) * speed * self.chance.random_range(0.85..1.15);
            let spin = spin * self.chance.random_range(0.7..1.3);
            self.pieces.spawn_over_oldest(Piece {
                part,
                from: whole.from + 1.3 * seat * whole.scale,
                velocity,
                spin,
                ..whole
            });
        };
        let (facing, up) = (whole.scale.x.signum(), Cone { radius: 0.3, ..cone });
        for (direction, part) in up.directions(2).zip([look.pilot, look.lid]) {
            let (seat, speed, spin) = if part == look.lid { (LID, 760.0, -800.0) } else { (PILOT, 600.0, 420.0) };
            fling(part, seat, direction, speed, spin);
        }
        // The cone gives its right side first.
        for (direction, side) in cone.directions(2).zip([1.0, -1.0]) {
            let half = usize::from(side * facing > 0.0);
            fling(look.halves[half], HALF * vec2(side * facing, 1.0), direction, 470.0, 380.0 * side);
        }
    }

    fn flare(&mut self, centre: Vec2, size: f32, light: Colour, time: f64) {
        let (at_centre, reach) = (|part| Particle::new(part, time, centre), 0.7 + size);
        // Glows add up, and a crowd of them would white out the saucers that are left.
        let glow = Ink::from(light).glowing().fade(8.0 / (4 + self.pieces.iter().count()) as f32);
        self.sparks.add(Particle {
            ink: glow,
            life: 0.35,
            scale: [2.4 * reach, 3.6 * reach],
            ..at_centre(Part::FX_GLOW)
        });
        self.sparks.add(Particle {
            ink: WASHI.into(),
            life: 0.24,
            scale: [0.4, 1.5 * reach],
            ..at_centre(Part::FX_RING)
        });
        let turn = self.chance.random_range(0.0..TAU);
        for ray in 0..RAYS {
            let direction = Vec2::from_angle(turn + TAU * f32::from(ray) / f32::from(RAYS));
            let (speed, colour) = if ray % 2 == 0 { (1250.0, light) } else { (860.0, WASHI) };
            let star = Particle {
                ink: colour.into(),
                velocity: direction * speed * reach * self.flare,
                drag: 6.5,
                ..at_centre(Part::STAR)
            };
            self.sparks.add(Particle { life: 0.62 * self.flare, gravity: 260.0, scale: [3.0, 1.5], ..star });
            let angle = (-direction).to_angle().to_degrees();
            self.sparks.add(Particle {
                part: Part::FX_STREAK,
                life: 0.34 * self.flare,
                angle,
                scale: [0.1, 0.62 * self.flare],
                ..star
            });
        }
    }
}

impl Piece {
    fn position(&self, time: f64) -> Vec2 {
        self.from + thrown(self.velocity, vec2(0.0, GRAVITY), DRAG, (age(time, self.born) - FREEZE_SECONDS).max(0.0))
    }
}

/// The degrees by which a direction in the scene leans clockwise from straight up.
fn lean(direction: Vec2) -> f32 {
    direction.perp().to_angle().to_degrees()
}

/// A direction in the cone, as it looks from the side.
fn seen(direction: Vec3) -> Vec2 {
    vec2(direction.x, -direction.y)
}
