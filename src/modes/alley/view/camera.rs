//! The camera that follows the courier. The town is drawn in scene units from its bottom left corner, so all of it has
//! a negative y.

use std::ops::Range;

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::blocks::{CELL, SKIRT};
use super::runner::{Activity, Snapshot};
use super::thumbs;
use crate::engine::graphics::motion::at;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::MOST_SHAKE;
use crate::engine::graphics::viewport::{SCENE, Viewport};
use crate::engine::sim::Metres;
use crate::modes::alley::rules::{Place, Tile, Town};

/// How quickly the camera closes on its target, as the rate of an exponential decay.
const FOLLOW: f32 = 8.0;
/// How many metres the courier may stray to either side before the camera moves, and how far it looks to the left and
/// the right.
const MARGIN: f32 = 1.0;
const LOOK: [f32; 2] = [-2.0, 5.0];
/// In a chase it looks less far ahead, to leave room for the giant.
const LOOK_IN_A_CHASE: f32 = 1.6;
const CLEAR_OF_THE_RESULTS: f32 = 7.0;
/// The camera looks ahead by this many seconds of the courier's speed, which makes up for its lag.
const LOOK_AHEAD_SECONDS: f32 = 0.2;
/// The camera turns round slowly, so that a step back does not throw the picture about.
const SWING: f32 = 1.6;
/// The lowest floor within this many metres ahead is kept as high on the screen as the street, which is clear of the
/// thumbs, so that the player can see every landing.
const FLOOR_LOOK_AHEAD: u8 = 13;
const STREET: f32 = 3.0;
/// The courier is never higher on the screen than this, on the ground and in the air.
const HIGHEST: [f32; 2] = [6.4, 7.8];
/// The camera does not rise for a step of this height.
const STEP: f32 = 1.0;

/// A camera's position is in metres. Its x is the middle of the screen, and its y is the bottom.
#[derive(Clone, Copy)]
pub struct Camera {
    position: Vec2,
    /// The point that the courier drags along when he reaches the margin.
    anchor: Vec2,
    look: f32,
}

/// The part of the town that one screen shows.
#[derive(Clone, Copy)]
pub struct Framing {
    /// The screen in scene units, and its placement in the scene. Its left edge is at zero. Its bottom is at 720, or
    /// lower if there is height to spare and the street would be behind the thumbs.
    pub area: Rect,
    pub placement: Affine2,
    /// How far the town has slid left, and down.
    pub scroll: Vec2,
}

impl Camera {
    pub fn on(courier: &Snapshot) -> Self {
        let anchor = metres(courier) - vec2(0.0, STREET);
        Self { position: anchor + vec2(LOOK[1], 0.0), anchor, look: LOOK[1] }
    }

    pub fn follow(&mut self, courier: &Snapshot, town: &Town, seconds: f32) {
        let place = metres(courier);
        let is_a_chase = town.giant.is_some_and(|lair| f64::from(place.x) > lair.0);
        let ceiling = lowest_floor(place, courier.facing, town) - STREET;
        let (floor, highest) = if courier.is_grounded { (ceiling - STEP, HIGHEST[0]) } else { (0.0, HIGHEST[1]) };
        let anchor = vec2(
            self.anchor.x.clamp(place.x - MARGIN, place.x + MARGIN),
            self.anchor.y.max(floor).min(ceiling).max(place.y - highest).max(0.0),
        );
        if anchor.x != self.anchor.x {
            let look = LOOK[usize::from(anchor.x > self.anchor.x)];
            let wanted = if is_a_chase { look.min(LOOK_IN_A_CHASE) } else { look } + LOOK_AHEAD_SECONDS * courier.speed;
            self.look = wanted.lerp(self.look, (-SWING * seconds).exp());
        }
        if courier.activity == Activity::Delivering && !is_a_chase {
            self.look = CLEAR_OF_THE_RESULTS.lerp(self.look, (-SWING * seconds).exp());
        }
        self.anchor = anchor;
        let mark = anchor + vec2(self.look, 0.0);
        self.position = mark.lerp(self.position, (-FOLLOW * seconds).exp());
    }

    /// The height in the town, in scene units, that is where a level street would be on the screen.
    pub fn street_level(self) -> f32 {
        -(self.position.y + STREET) * CELL
    }

    /// A wider screen shows more behind the courier and a taller one more sky, so that no player sees farther ahead.
    pub fn framing(&self, viewport: &Viewport, town: &Town) -> Framing {
        let (screen, length) = (Framing::still(viewport), town.length().0 as f32 * CELL);
        let right = (self.position.x * CELL + SCENE.x / 2.0).min(length);
        Framing { scroll: vec2(right - screen.area.max.x, self.position.y * CELL).max(Vec2::ZERO), ..screen }
    }
}

impl Framing {
    pub fn still(viewport: &Viewport) -> Self {
        let (size, ui) = (viewport.scene.size(), viewport.ui);
        let thumbs = (ui.max.y - viewport.safe.max.y + thumbs::HEIGHT) * size.y / ui.size().y;
        let more_ground = (thumbs - STREET * CELL).min(size.y - SCENE.y).clamp(0.0, SKIRT - MOST_SHAKE);
        let area = Rect::from_corner(vec2(0.0, SCENE.y + more_ground - size.y), size);
        Self { area, placement: at(viewport.scene.min - area.min), scroll: Vec2::ZERO }
    }

    pub fn town_to_screen(self) -> Affine2 {
        at(vec2(-self.scroll.x, SCENE.y + self.scroll.y))
    }

    /// The part of the town that is on the screen.
    pub fn seen(self) -> Rect {
        Rect::from_corner(self.area.min - self.town_to_screen().translation, self.area.size())
    }

    /// The columns and the rows in view, with room for a shake.
    pub fn cells(self) -> [Range<i32>; 2] {
        let Rect { min, max } = self.seen().grown(CELL / 4.0);
        [(min.x, max.x), (-max.y, -min.y)].map(|(from, to)| (from / CELL).floor() as i32..(to / CELL).ceil() as i32)
    }
}

/// The lowest floor ahead that is at or below the courier. A drop with no floor does not count.
fn lowest_floor(place: Vec2, facing: f32, town: &Town) -> f32 {
    let floor = |ahead: u8| {
        let (x, y) = (place.x + facing * f32::from(ahead), place.y + 0.1);
        let x = Metres(x.into());
        let y = town.floor_under(Place { x, y: Metres(y.into()) })?;
        // He may land on whatever is under a loose tile.
        let below = Place { x, y: y - Metres(1.0) };
        town.floor_under(below).filter(|_| town.tile_at(below) == Tile::Loose).or(Some(y))
    };
    (0..=FLOOR_LOOK_AHEAD).filter_map(floor).fold(place.y, |lowest, floor| lowest.min(floor.0 as f32))
}

fn metres(courier: &Snapshot) -> Vec2 {
    courier.point * vec2(1.0, -1.0) / CELL
}
