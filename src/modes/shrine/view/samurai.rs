//! The samurai's cut: his leap, the stroke, and the foes that it bursts away.

use arrayvec::ArrayVec;
use glam::{Affine2, FloatExt, Vec2, Vec3, vec2};

use super::camera::{CELL, Projection};
use super::foes::{FoeLook, lane};
use super::ground::FOOTING;
use super::positions::Positions;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, overshoot, progress, scatter, thrown};
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::sim::Degrees;
use crate::modes::shrine::rules::{Cut, FoeKind, FoeSnapshot};
use crate::world::characters::SamuraiPose;
use crate::world::characters::samurai_poses::{LEAP, LUNGE, READY};
use crate::world::sim::Cone;

const SCALE: f32 = 0.54;
/// He stands this far in front of the cone's apex, in cells.
const STANCE: f32 = 0.25;
/// Seconds from the blow until he raises his sword, leaps away, and is gone.
const AFTERMATH: [f32; 3] = [0.55, 1.0, 1.2];
const STROKE_SECONDS: f32 = 0.42;
const RAYS: u32 = 9;
/// A cut that fells this many earns a stamp.
const GREAT: u32 = 3;
const STAMP_DISTANCE: f32 = 1.7;
const MOST_FLUNG: usize = 24;
/// The flight of a felled foe, in art units and seconds. It burns away over the last part.
const SPEED: f32 = 860.0;
const GRAVITY: f32 = 520.0;
const DRAG: f32 = 2.7;
const BURNING: [f32; 2] = [0.85, 1.45];

/// The foes that the latest cut has felled.
#[derive(Default)]
pub struct Burst {
    since: f64,
    felled: u32,
    from: Vec2,
    heading: Vec2,
    /// The directions that no foe has taken yet.
    directions: ArrayVec<Vec3, MOST_FLUNG>,
    flung: ArrayVec<(FoeKind, FoeSnapshot, Vec3), MOST_FLUNG>,
}

impl Burst {
    pub fn new(cut: &Cut, felled: u32, since: f64) -> Self {
        let count = felled.min(MOST_FLUNG as u32);
        let arc = Degrees((55.0 * f64::from(count.saturating_sub(1))).min(230.0));
        let cone = Cone { radius: 1.1, tilt: Degrees(62.0), middle: Degrees(180.0), arc };
        let directions = cone.directions(count).collect();
        Self { since, felled, from: cut.apex, heading: cut.heading, directions, flung: ArrayVec::new() }
    }

    /// Returns whether there was room for the foe.
    pub fn fling(&mut self, kind: FoeKind, foe: FoeSnapshot) -> bool {
        self.directions.pop().map(|direction| self.flung.push((kind, foe, direction))).is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection, time: f64) {
        let age = age(time, self.since);
        if age >= BURNING[1] {
            return;
        }
        for (place, &(kind, foe, direction)) in (0_u8..).zip(&self.flung) {
            let over_the_ground = self.heading * direction.x + self.heading.perp() * direction.z;
            // Neighbours in the fan go different distances, so that each can be seen.
            let speed = SPEED * (0.62 + 0.42 * f32::from(place % 2) + 0.15 * scatter(foe.serial, 6));
            // In a cut down the screen, rising would cancel the flight, so height shows only as size.
            let rise = (0.55 * direction.y + 0.1) * (1.0 - self.heading.y.max(0.0));
            let velocity = (over_the_ground * vec2(1.0, 0.8) - vec2(0.0, rise)).normalize_or(self.heading) * speed;
            let (look, flown) = (FoeLook::of(kind), thrown(velocity, vec2(0.0, GRAVITY), DRAG, age));
            let start = projection.upright(foe.position + lane(foe.serial)).moved(0.0, -look.height / 2.0);
            let streak = start.turned(flown.to_angle().to_degrees()).stretched(flown.length() / 200.0, 1.3);
            canvas.part(Part::FX_STREAK, streak, WASHI.fade(0.9 * progress(age, 0.55, 0.2)));
            // Those that fly highest come nearest to the player.
            let size = 1.0 + 0.75 * direction.y.max(0.0) * ease_out(progress(age, 0.0, 0.5));
            let spin = 900.0 * (scatter(foe.serial, 7) - 0.5) * ease_out(age / BURNING[1]);
            let body = (start * at(flown)).turned(spin).scaled(size).moved(0.0, look.height / 2.0);
            canvas.part(look.knocked_out, body, Ink::AS_DRAWN.burnt(progress(age, BURNING[0], BURNING[1])));
        }
        if self.felled >= GREAT {
            // The stamp goes beside the samurai, on whichever side is nearer the middle of the screen.
            let sides =
                [1.0, -1.0].map(|side| projection.upright(self.from + side * STAMP_DISTANCE * self.heading.perp()));
            let off_centre = |side: &Affine2| side.translation.distance(canvas.viewport.safe.centre());
            let side = if off_centre(&sides[0]) < off_centre(&sides[1]) { sides[0] } else { sides[1] };
            let size = 0.55 * 2.0_f32.lerp(1.0, overshoot(progress(age, 0.1, 0.26)));
            let opacity = progress(age, 0.1, 0.16) * progress(age, BURNING[1], 1.1);
            canvas.within(side.moved(0.0, -40.0).turned(-9.0).scaled(size), |canvas| {
                canvas.part(Part::FX_STAMP_GREAT, Affine2::IDENTITY, Ink::AS_DRAWN.fade(opacity));
                canvas.text(format_args!("x{}!", self.felled), Vec2::ZERO, TextStyle::brush(76.0, WASHI).fade(opacity));
            });
        }
    }
}

/// He follows the battle's clock, so he hangs in the air while it is held.
pub fn draw(canvas: &mut Canvas, positions: Positions, time: f64) {
    let Some(cut) = positions.game.cut() else { return };
    let (projection, windup) = (positions.projection, cut.lands.since(cut.began).seconds() as f32);
    let after = positions.since(cut.began) - windup;
    if after >= AFTERMATH[2] {
        return;
    }
    let (to_come, leaving) = (progress(after, 0.0, -windup), progress(after, AFTERMATH[1], AFTERMATH[2]));
    let slide = 0.25 * ease_out(progress(after, 0.0, 0.3));
    let ground = projection.upright(cut.apex + cut.heading * (STANCE + slide - 1.3 * to_come) + FOOTING);
    let facing = if cut.heading.x < 0.0 { -1.0 } else { 1.0 };
    let pose = match after {
        ..0.0 => LUNGE.lerp(SamuraiPose { sword_arm: READY.sword_arm, twist: 0.0, ..LEAP }, to_come.sqrt()),
        _ => LUNGE.lerp(SamuraiPose::victorious(time), progress(after, AFTERMATH[0], AFTERMATH[0] + 0.12)),
    };
    if after < 0.0 {
        draw_cone(canvas, projection, cut, GOLD);
    } else {
        draw_stroke(canvas, projection, cut, after);
    }
    canvas.part(Part::FX_SHADOW, ground.scaled(0.7 * (1.0 - leaving)), SUMI.fade(0.25));
    let foot = ground.moved(0.0, -70.0 * to_come - 160.0 * leaving * leaving);
    pose.puppet(time).draw(canvas, foot.stretched(facing * SCALE * (1.0 - leaving), SCALE * (1.0 + 0.5 * leaving)));
}

/// Draws the ground that a cut covers.
pub fn draw_cone(canvas: &mut Canvas, projection: &Projection, cut: &Cut, colour: Colour) {
    let (apex, rim) = (projection.place(cut.apex), |ray: u32| projection.place(edge_of(cut, ray as f32, 1.0)));
    let [faint, bright] = [0.2, 0.5].map(|opacity| colour.fade(opacity));
    for ray in 0..RAYS {
        canvas.shaded([(apex, faint), (apex, faint), (rim(ray), bright), (rim(ray + 1), bright)]);
    }
    for (width, ink) in [(4.5, WASHI), (2.0, colour)] {
        (0..RAYS).for_each(|ray| canvas.line(rim(ray), rim(ray + 1), width, ink));
        [0, RAYS].into_iter().for_each(|ray| canvas.line(apex, rim(ray), width, ink));
    }
}

fn draw_stroke(canvas: &mut Canvas, projection: &Projection, cut: &Cut, age: f32) {
    let through = progress(age, 0.0, STROKE_SECONDS);
    if through == 1.0 {
        return;
    }
    let (apex, bright) = (projection.place(cut.apex), WASHI.fade(0.9 * (1.0 - through * through)));
    for ray in 0..RAYS {
        let length = (1.2 + 0.6 * scatter(ray, 1)) * 0.6_f32.lerp(1.0, ease_out(through));
        let [left, right] =
            [0.2, 0.8].map(|side| (projection.place(edge_of(cut, ray as f32 + side, length)), WASHI.fade(0.0)));
        canvas.shaded([(apex, bright), (apex, bright), left, right]);
    }
    let middle = cut.apex + cut.heading * (0.9 + 0.7 * ease_out(through));
    let stroke = projection.upright(middle).moved(0.0, -0.2 * CELL).turned(cut.heading.to_angle().to_degrees());
    let flip = if cut.heading.x < 0.0 { -1.0 } else { 1.0 };
    let stroke = stroke.stretched(1.0, flip).turned(-30.0 * (1.0 - ease_out(through))).scaled(1.05 + 0.3 * through);
    canvas.part(Part::CUT_STROKE, stroke, Ink::AS_DRAWN.fade(progress(through, 1.0, 0.6)));
    let spark = projection.upright(cut.cell.centre()).moved(0.0, -0.2 * CELL).turned(60.0 * age);
    canvas.part(Part::FX_SPARK, spark.scaled(0.9 * progress(age, 0.22, 0.1)), Ink::AS_DRAWN);
}

/// A point on one of the rays that fan across the cone, at a share of its reach.
fn edge_of(cut: &Cut, ray: f32, share: f32) -> Vec2 {
    let angle = cut.narrowness.acos() * (2.0 * ray / RAYS as f32 - 1.0);
    cut.apex + Vec2::from_angle(angle).rotate(cut.heading) * cut.reach * share
}
