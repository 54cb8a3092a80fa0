//! The festival ground, on which both the opening and the ending take place.

use glam::{Affine2, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_PLUM, PERSIMMON, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, hump, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::engine::sim::Metres;
use crate::modes::run::view::camera::Camera;
use crate::modes::run::view::daylight::Hour;
use crate::modes::run::view::perspective::GROUND;
use crate::modes::run::view::roads;
use crate::modes::run::view::scenery::{Decoration, Scenery};
use crate::modes::run::view::staging::Staging;
use crate::world::characters::{Oni, OniPose, SamuraiPose};

const TOWER: Vec2 = vec2(860.0, 585.0);
/// Where the great drum stands on the tower.
pub const DRUM: Vec2 = vec2(TOWER.x, TOWER.y - 298.0);
/// The music of the festival has this many beats to a second.
const BEATS_PER_SECOND: f64 = 2.0;
const VILLAGERS: [f32; 6] = [530.0, 650.0, 780.0, 940.0, 1070.0, 1190.0];

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Dancing,
    Shocked,
    Waiting,
}

/// How the festival looks at one moment.
#[derive(Clone, Copy)]
pub struct Festival {
    pub time: f32,
    pub hour: Hour,
    pub decoration: Decoration,
    /// How bright the lanterns are, from 0 to 1.
    pub light: f32,
    pub mood: Mood,
    /// An upright screen shows the ground between these two x.
    pub middle: [f32; 2],
}

/// Draws the ground, and on it whatever `draw_the_cast` draws.
pub fn draw(canvas: &mut Canvas, festival: Festival, draw_the_cast: impl FnOnce(&mut Canvas)) {
    let Festival { time, hour, decoration, light, mood, middle } = festival;
    let (screen, placement) = (canvas.viewport.scene, placement(canvas.viewport.scene, middle));
    let camera = Camera::following(time.into(), Metres(18.0), 0.0, Staging::WIDE);
    let scenery = Scenery::new(&camera, hour, &roads::BLOSSOMS, decoration).filling(screen.seen_through(placement));
    canvas.within(placement, |canvas| {
        scenery.draw_behind(canvas);
        draw_the_tower_and_stalls(canvas, time, light);
        draw_the_cast(canvas);
        scenery.draw_in_front(canvas);
    });
    // An upright screen looks on from among the crowd, under more lanterns.
    if screen.is_upright() {
        for (row, (drop, size)) in [(0.05, 1.9), (0.17, 1.5), (0.27, 1.15)].into_iter().enumerate() {
            let (tilt, count) = (if row % 2 == 0 { 0.03 } else { -0.03 }, (screen.size().x / size / 85.0) as u8);
            let cord = |along: f32| screen.at(along, drop + tilt * (1.0 - 2.0 * along) + 0.035 * hump(along));
            draw_lanterns(canvas, cord, (count, size), time, light);
        }
        for (index, across) in [0.1, 0.29, 0.49, 0.69].into_iter().enumerate() {
            let feet = at(screen.at(across, 0.945 + 0.025 * (index % 2) as f32)).scaled(screen.size().y / 1100.0);
            draw_villager(canvas, feet, index, across < 0.5, time, mood);
        }
    }
}

/// `cord` gives the point that is a share of the way along it.
fn draw_lanterns(canvas: &mut Canvas, cord: impl Fn(f32) -> Vec2, (count, size): (u8, f32), time: f32, light: f32) {
    for index in 0..count {
        let [from, to] = [index, index + 1].map(|index| cord(f32::from(index) / f32::from(count)));
        canvas.line(from, to, 3.0 * size, SUMI);
        let lantern = at(to).turned(7.0 * wave(0.5 * time + 0.2 * f32::from(index))).scaled(size);
        let glow = Ink::from(PERSIMMON.fade(0.7 * light)).glowing();
        canvas.part(Part::FX_GLOW, lantern.moved(0.0, 26.0).scaled(1.2), glow);
        canvas.part(Part::FESTIVAL_LANTERN, lantern, Ink::duotone(SUMI, DEEP_PLUM.mix(WASHI, light)));
    }
}

/// An upright screen has only the ground between these two x, and much more sky.
pub fn placement(screen: Rect, [left, right]: [f32; 2]) -> Affine2 {
    let upright =
        at(screen.at(0.5, 0.7)).scaled(screen.size().x / (right - left)).moved(-left.midpoint(right), -GROUND);
    Staging { screen }.choose(Affine2::IDENTITY, upright)
}

fn draw_the_tower_and_stalls(canvas: &mut Canvas, time: f32, light: f32) {
    for side in [-1.0, 1.0] {
        canvas.part(Part::FESTIVAL_STALL, at(vec2(TOWER.x + 560.0 * side, TOWER.y - 20.0)), Ink::AS_DRAWN);
        let cord =
            |along: f32| vec2(TOWER.x + side * (190.0 + 900.0 * along), 165.0 - 60.0 * along + 80.0 * hump(along));
        draw_lanterns(canvas, cord, (10, 1.0), time, light);
    }
    canvas.part(Part::FESTIVAL_TOWER, at(TOWER), Ink::AS_DRAWN);
}

/// How far the present beat has run, from 0 to 1.
pub fn beat(time: f32) -> f32 {
    phase(time.into(), BEATS_PER_SECOND)
}

pub fn draw_drum(canvas: &mut Canvas, placement: Affine2, throb: f32) {
    canvas.part(Part::GREAT_DRUM, placement.scaled(1.0 + 0.07 * throb), Ink::AS_DRAWN);
}

pub fn draw_villagers(canvas: &mut Canvas, time: f32, mood: Mood) {
    for (index, x) in VILLAGERS.into_iter().enumerate() {
        draw_villager(canvas, at(vec2(x, GROUND + 22.0 + 14.0 * (index % 2) as f32)), index, x < TOWER.x, time, mood);
    }
}

fn draw_villager(canvas: &mut Canvas, feet: Affine2, index: usize, is_on_the_left: bool, time: f32, mood: Mood) {
    let is_the_off_beat = phase(time.into(), BEATS_PER_SECOND / 2.0) > 0.5;
    let part = match (index % 2, mood) {
        (0, Mood::Dancing) => Part::VILLAGER_CHEER,
        (0, Mood::Shocked) => Part::VILLAGER_SHOCKED,
        (0, Mood::Waiting) => Part::VILLAGER_BOW,
        (_, Mood::Dancing) if is_the_off_beat => Part::VILLAGER_GIRL_B,
        _ => Part::VILLAGER_GIRL_A,
    };
    let (hop, lean) = match mood {
        Mood::Dancing => (22.0 * hump(beat(time)), 8.0 * wave(time)),
        Mood::Shocked => (0.0, 3.0 * wave(7.0 * time + 0.3 * index as f32)),
        Mood::Waiting => (0.0, 0.0),
    };
    canvas.part(Part::FX_SHADOW, feet.scaled(0.8), DEEP_PLUM.fade(0.3));
    let facing = if is_on_the_left && mood != Mood::Waiting { -1.0 } else { 1.0 };
    canvas.part(part, feet.moved(0.0, -hop).turned(lean).stretched(facing, 1.0), Ink::AS_DRAWN);
}

pub fn draw_samurai(canvas: &mut Canvas, x: f32, pose: SamuraiPose, time: f32) {
    let feet = at(vec2(x, GROUND + 52.0));
    canvas.part(Part::FX_SHADOW, feet.stretched(1.3, 0.9), DEEP_PLUM.fade(0.34));
    pose.puppet(time.into()).draw(canvas, feet.scaled(0.84));
}

/// Draws one of the night parade, who carries a banner if he is a third one.
pub fn draw_oni(canvas: &mut Canvas, feet: Affine2, index: u32, time: f32) {
    let (oni, stride) = (Oni::nth(index), 2.0 * time + 0.37 * index as f32);
    if index % 3 == 1 {
        canvas.part(
            Part::PARADE_BANNER,
            feet.moved(-20.0, -30.0).stretched(-1.0, 1.0).turned(5.0 * wave(stride)),
            Ink::AS_DRAWN,
        );
    }
    oni.puppet(&OniPose::fleeing(stride, false)).draw(canvas, feet.scaled(0.56).moved(0.0, -oni.skeleton.hip_height));
}
