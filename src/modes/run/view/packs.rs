//! The oni on the road. The rules know a pack as one point; here it becomes a crowd.

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3, vec2, vec3};

use super::camera::Camera;
use super::perspective::{self, METRE};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::DEEP_PLUM;
use crate::engine::graphics::motion::{Placement, at, phase, scatter, wave};
use crate::modes::run::rules::{MOST_ONI, Pack, Pattern};
use crate::world::characters::{Oni, OniPose};

pub const ONI_SCALE: f32 = 0.55;
/// An oni looks back once the samurai is about this many metres behind its pack.
const PANIC_GAP: f32 = 7.5;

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
const WEAVE: Vec2 = vec2(0.1, 0.05);

#[derive(Clone, Copy)]
pub struct Member {
    pub oni: &'static Oni,
    /// The oni's offset from its pack's centre, in metres.
    pub offset: Vec3,
    /// A number that varies the animation from one oni to the next.
    pub id: u32,
}

pub fn members(pack: &Pack, time: f64) -> impl Iterator<Item = Member> {
    (0..pack.count).zip(PLACES).map(move |(index, place)| {
        let id = pack.serial.wrapping_mul(MOST_ONI as u32).wrapping_add(index);
        let weave = phase(time, 0.9) + scatter(id, 1);
        let place = place + WEAVE * vec2(wave(weave), wave(weave + 0.25));
        // Packs that run through each other are each of one kind, so that a player can tell them apart.
        let kind = if pack.pattern == Pattern::Passing { pack.serial % 2 } else { id };
        Member { oni: Oni::nth(kind), offset: vec3(place.x, 0.0, place.y), id }
    })
}

pub fn draw_shadows(canvas: &mut Canvas, camera: &Camera, pack: &Pack) {
    for member in members(pack, camera.time) {
        let spot = perspective::project(camera.x_of_pack(pack), member.offset);
        canvas.part(Part::FX_SHADOW, at(spot.position).scaled(0.64 * spot.scale), DEEP_PLUM.fade(0.26));
    }
}

/// The pack is drawn `height` scene units above the road.
pub fn draw(canvas: &mut Canvas, camera: &Camera, pack: &Pack, height: f32) {
    let x = camera.x_of_pack(pack);
    if x > canvas.viewport.scene.max.x + 2.0 * METRE {
        return;
    }
    let gap = (x - camera.hero_x) / METRE;
    let mut crowd: ArrayVec<_, MOST_ONI> = members(pack, camera.time).collect();
    crowd.sort_unstable_by(|a, b| a.offset.z.total_cmp(&b.offset.z));
    for Member { oni, offset, id } in crowd {
        let panicked = !pack.is_escaping() && gap < PANIC_GAP + 5.0 * (scatter(id, 2) - 0.5);
        let pose = OniPose::fleeing(phase(camera.time, oni.cadence.into()) + scatter(id, 3), panicked);
        let spot = perspective::project(x, offset);
        let feet = at(spot.position - vec2(0.0, height));
        oni.puppet(&pose).draw(canvas, feet.scaled(ONI_SCALE * spot.scale).moved(0.0, -oni.skeleton.hip_height));
    }
}
