//! The oni on the road. The rules know a pack as one point; here it becomes a crowd.

use arrayvec::ArrayVec;
use glam::{FloatExt, Vec2, vec2, vec3};

use super::burst::Body;
use super::perspective::{self, METRE, ONI_SCALE, Spot};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::DEEP_PLUM;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, phase, scatter, wave};
use crate::engine::graphics::viewport::SCENE;
use crate::modes::run::rules::MOST_ONI;
use crate::world::characters::{Oni, OniFace, OniPose};

include_data!("run/poses/oni");

/// The places in a pack, in metres forward and towards the camera, in the order in which they are filled. They leave
/// the pack's mark in view.
const PLACES: [Vec2; MOST_ONI] = [
    vec2(0.0, 0.35),
    vec2(0.6, -0.35),
    vec2(-0.6, -0.3),
    vec2(0.85, 0.55),
    vec2(-0.8, 0.5),
    vec2(0.0, -0.65),
    vec2(0.9, -0.95),
    vec2(-0.8, -0.95),
    vec2(0.35, -0.95),
    vec2(-0.3, -0.95),
];
/// The places in a pack that has narrowed to a file across the road. Any more oni are hidden behind these.
const FILE: [Vec2; 2] = [vec2(-0.08, 0.5), vec2(0.2, -1.0)];
const WEAVE: Vec2 = vec2(0.1, 0.05);

#[derive(Clone, Copy)]
pub struct Crowd {
    pub count: u32,
    /// A number that varies the oni from one pack to the next.
    pub serial: u32,
    pub x: f32,
    /// From 0 for a single file to 1 for a pack with all the room that it wants.
    pub width: f32,
    /// Packs that come close together are each of one kind, so that a player can tell them apart.
    pub kind: Option<u32>,
}

#[derive(Clone, Copy)]
pub enum Stance {
    /// Each oni looks back in panic once the pack's x is less than about this.
    Fleeing(f32),
    /// The oni have turned on the samurai, with their clubs raised.
    Rearing,
}

impl Crowd {
    pub fn new(count: u32, serial: u32, x: f32) -> Self {
        Self { count, serial, x, width: 1.0, kind: None }
    }

    /// Every oni, and where its chest is.
    pub fn bodies(self, time: f64) -> impl Iterator<Item = (Body, Vec2)> {
        self.members(time).map(|(oni, spot, _)| (Body::Oni(oni), spot.position - vec2(0.0, 70.0)))
    }

    pub fn draw_shadows(self, canvas: &mut Canvas, time: f64) {
        for (_, spot, _) in self.seen(time) {
            canvas.part(Part::FX_SHADOW, at(spot.position).scaled(0.64 * spot.scale), DEEP_PLUM.fade(0.26));
        }
    }

    /// The pack is drawn `height` scene units above the road.
    pub fn draw(self, canvas: &mut Canvas, time: f64, stance: Stance, height: f32) {
        if self.x > SCENE.x + 2.0 * METRE {
            return;
        }
        let mut seen: ArrayVec<_, MOST_ONI> = self.seen(time).collect();
        seen.sort_unstable_by(|a, b| a.1.scale.total_cmp(&b.1.scale));
        for (oni, spot, id) in seen {
            let stride = phase(time, oni.cadence.into()) + scatter(id, 3);
            let (pose, facing, swell) = match stance {
                Stance::Fleeing(panic) => {
                    (OniPose::fleeing(stride, self.x < panic + 5.0 * METRE * (scatter(id, 2) - 0.5)), 1.0, 1.0)
                }
                Stance::Rearing => (OniPose { club_arm: REARING.club_arm + 12.0 * wave(stride), ..REARING }, -1.0, 1.2),
            };
            let size = ONI_SCALE * swell * spot.scale * 0.86_f32.lerp(1.0, self.width);
            let feet = at(spot.position - vec2(0.0, height)).stretched(size * facing, size);
            oni.puppet(&pose).draw(canvas, feet.moved(0.0, -oni.skeleton.hip_height));
        }
    }

    fn seen(self, time: f64) -> impl Iterator<Item = (&'static Oni, Spot, u32)> {
        self.members(time).take((FILE.len() as f32).lerp(MOST_ONI as f32, self.width * self.width) as usize)
    }

    fn members(self, time: f64) -> impl Iterator<Item = (&'static Oni, Spot, u32)> {
        (0..self.count).zip(PLACES).map(move |(index, place)| {
            let id = self.serial.wrapping_mul(MOST_ONI as u32 + 1).wrapping_add(index);
            let weave = phase(time, 0.9) + scatter(id, 1);
            let place = place + WEAVE * vec2(wave(weave), wave(weave + 0.25));
            let place = FILE[index as usize % FILE.len()].lerp(place, self.width);
            let spot = perspective::project(self.x, vec3(place.x, 0.0, place.y));
            (Oni::nth(self.kind.unwrap_or(id)), spot, id)
        })
    }
}
