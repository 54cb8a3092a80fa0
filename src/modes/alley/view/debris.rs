//! A stomped skeleton's bones: they burst along the cone, clatter down, lie a while and are gone.

use glam::{Vec2, vec2};
use rand::RngExt;

use super::blocks::CELL;
use super::runner::PUPPET_SCALE;
use super::skeleton_puppet::remains;
use crate::engine::graphics::art::{Layer, Part};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{PLUM, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, progress};
use crate::engine::render::Ink;
use crate::engine::sim::{Degrees, Pool, Stream};
use crate::modes::alley::rules::{SkeletonKind, Tile, Town};
use crate::world::sim::Cone;

const LIFE_SECONDS: f32 = 3.0;
const CONE: Cone = Cone { radius: 0.75, tilt: Degrees(8.0), middle: Degrees(90.0), arc: Degrees(170.0) };
/// The speed of a burst in scene units a second, and the share of the courier's speed that it keeps, so that he does
/// not leave it behind at once.
const SPEED: f32 = 760.0;
const CARRY: f32 = 0.7;
const GRAVITY: f32 = 1900.0;
/// The shares of a bone's speed that are left after a bounce: along the floor, and away from it.
const BOUNCE: Vec2 = vec2(0.55, -0.42);
const RADIUS: f32 = 9.0;

pub struct Debris(Pool<Piece>);

struct Piece {
    part: Part,
    point: Vec2,
    velocity: Vec2,
    angle: f32,
    spin: f32,
    /// How much larger the piece looks at the top of its flight, because it comes towards the camera.
    nearing: f32,
    born: f64,
}

impl Debris {
    pub fn new() -> Self {
        Self(Pool::new(64))
    }

    /// `speed` is the courier's, in metres a second.
    pub fn burst(&mut self, kind: SkeletonKind, point: Vec2, speed: f32, born: f64, chance: &mut Stream) {
        let (parts, forward) = (remains(kind), if speed < 0.0 { -1.0 } else { 1.0 });
        // The skull is first, and takes the middle of the fan.
        let parts_in_turn = parts.into_iter().cycle().skip(parts.len() / 2 + 1);
        for (part, direction) in parts_in_turn.zip(CONE.directions(parts.len() as u32)) {
            let thrown = vec2(forward * direction.x, -direction.y) * SPEED * chance.random_range(0.85..1.15);
            let (velocity, spin) = (thrown + vec2(CARRY * speed * CELL, 0.0), chance.random_range(-900.0..900.0));
            self.0.spawn_over_oldest(Piece {
                part,
                point,
                velocity,
                angle: 0.0,
                spin,
                nearing: direction.z.abs(),
                born,
            });
        }
    }

    pub fn advance(&mut self, town: &Town, time: f64, seconds: f32) {
        self.0.retain(|piece| {
            piece.fly(town, seconds);
            age(time, piece.born) < LIFE_SECONDS && tile_at(town, piece.point - vec2(0.0, 50.0)) != Tile::Water
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        for piece in self.0.iter() {
            let age = age(time, piece.born);
            let swell = 1.0 + 0.8 * piece.nearing * progress(age, 0.0, 0.15) * progress(age, 0.8, 0.3);
            let size = PUPPET_SCALE * swell * progress(age, LIFE_SECONDS, LIFE_SECONDS - 0.3);
            let placement = at(piece.point).turned(piece.angle).scaled(size);
            canvas.layer(piece.part, Layer::Contour, placement, SUMI.into());
            // Bones that have come to rest go dull, so that they are not mistaken for a live skeleton.
            canvas.part(piece.part, placement, Ink::duotone(SUMI, WASHI.mix(PLUM, 0.6 * progress(age, 0.5, 0.9))));
        }
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.0.iter().count()
    }
}

impl Piece {
    fn fly(&mut self, town: &Town, seconds: f32) {
        self.velocity.y += GRAVITY * seconds;
        self.angle += self.spin * seconds;
        let step = self.velocity * seconds;
        if tile_at(town, self.point + vec2(step.x, 0.0)).is_solid() {
            self.velocity.x *= BOUNCE.y;
        } else {
            self.point.x += step.x;
        }
        let floor = ((self.point.y + RADIUS) / CELL).ceil() * CELL;
        if self.point.y + RADIUS + step.y >= floor && tile_at(town, vec2(self.point.x, floor + 1.0)).bears() {
            (self.point.y, self.velocity, self.spin) = (floor - RADIUS, self.velocity * BOUNCE, self.spin * BOUNCE.x);
        } else {
            self.point.y += step.y;
        }
    }
}

fn tile_at(town: &Town, point: Vec2) -> Tile {
    town.tile((point.x / CELL).floor() as i32, (-point.y / CELL).floor() as i32)
}
