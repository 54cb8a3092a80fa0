//! Follows the boy. The town is drawn in stage units from its bottom left corner, so all of it has a negative y.

use std::ops::Range;

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::blocks::{CELL, SKIRT};
use super::runner::{Doing, Glimpse};
use super::thumbs;
use crate::engine::graphics::motion::at;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::MOST_SHAKE;
use crate::engine::graphics::viewport::{STAGE, Viewport};
use crate::engine::sim::Metres;
use crate::modes::alley::rules::{Place, Town};

/// The share of the way to its mark that it closes each second, as an exponent.
const FOLLOW: f32 = 8.0;
/// In metres: how far he may stray to either side before it moves, and how far it looks to the left and the right.
const MARGIN: f32 = 1.0;
const LOOK: [f32; 2] = [-2.0, 5.0];
const CLEAR_OF_THE_RESULTS: f32 = 7.0;
/// It looks this many seconds farther at speed, which makes up for its lag.
const FORESIGHT: f32 = 0.2;
/// It swings round slowly, so that a step back does not throw the picture about.
const SWING: f32 = 1.6;
/// The lowest floor within this many metres ahead is kept as high on the screen as the street, which is clear of the
/// thumbs, so that no landing is blind.
const SCOUTED: u8 = 13;
const STREET: f32 = 3.0;
/// But he himself is never higher on the screen than these, on his feet and in the air.
const HIGHEST: [f32; 2] = [6.4, 7.8];
/// It does not climb for a step of this height.
const STEP: f32 = 1.0;

/// In metres. X is the middle of the screen, and y its foot.
#[derive(Clone, Copy)]
pub struct Camera {
    position: Vec2,
    /// What he drags about when he reaches the margin.
    anchor: Vec2,
    look: f32,
}

/// What one screen sees.
#[derive(Clone, Copy)]
pub struct Shot {
    /// The screen in stage units, and how that lies on the stage. Its left is at zero. Its foot is at 720, or lower
    /// if it has the height to spare and the street would be behind the thumbs.
    pub area: Rect,
    pub placement: Affine2,
    /// How far the town has slid left, and down.
    pub scroll: Vec2,
}

/// A place in the town, as it is drawn.
pub fn point(place: Place) -> Vec2 {
    vec2(place.x.0 as f32, -place.y.0 as f32) * CELL
}

impl Camera {
    pub fn on(him: &Glimpse) -> Self {
        let anchor = metres(him) - vec2(0.0, STREET);
        Self { position: anchor + vec2(LOOK[1], 0.0), anchor, look: LOOK[1] }
    }

    pub fn follow(&mut self, him: &Glimpse, town: &Town, seconds: f32) {
        let place = metres(him);
        let ceiling = lowest_floor(place, him.facing, town) - STREET;
        let (floor, highest) = if him.is_grounded { (ceiling - STEP, HIGHEST[0]) } else { (0.0, HIGHEST[1]) };
        let anchor = vec2(
            self.anchor.x.clamp(place.x - MARGIN, place.x + MARGIN),
            self.anchor.y.max(floor).min(ceiling).max(place.y - highest).max(0.0),
        );
        if anchor.x != self.anchor.x {
            let wanted = LOOK[usize::from(anchor.x > self.anchor.x)] + FORESIGHT * him.speed;
            self.look = wanted.lerp(self.look, (-SWING * seconds).exp());
        }
        if him.doing == Doing::Delivering {
            self.look = CLEAR_OF_THE_RESULTS.lerp(self.look, (-SWING * seconds).exp());
        }
        self.anchor = anchor;
        let mark = anchor + vec2(self.look, 0.0);
        self.position = mark.lerp(self.position, (-FOLLOW * seconds).exp());
    }

    /// A wider screen sees more behind him and a taller one more sky, so that none sees farther ahead.
    pub fn shot(&self, viewport: &Viewport, town: &Town) -> Shot {
        let (screen, length) = (Shot::still(viewport), town.length().0 as f32 * CELL);
        let right = (self.position.x * CELL + STAGE.x / 2.0).min(length);
        Shot { scroll: vec2(right - screen.area.max.x, self.position.y * CELL).max(Vec2::ZERO), ..screen }
    }
}

impl Shot {
    pub fn still(viewport: &Viewport) -> Self {
        let (size, ui) = (viewport.scene.size(), viewport.ui);
        let thumbs = (ui.max.y - viewport.safe.max.y + thumbs::HEIGHT) * size.y / ui.size().y;
        let more_ground = (thumbs - STREET * CELL).min(size.y - STAGE.y).clamp(0.0, SKIRT - MOST_SHAKE);
        let area = Rect::from_corner(vec2(0.0, STAGE.y + more_ground - size.y), size);
        Self { area, placement: at(viewport.scene.min - area.min), scroll: Vec2::ZERO }
    }

    pub fn town_to_screen(self) -> Affine2 {
        at(vec2(-self.scroll.x, STAGE.y + self.scroll.y))
    }

    /// The part of the town that is on the screen.
    pub fn seen(self) -> Rect {
        Rect::from_corner(self.area.min - self.town_to_screen().translation, self.area.size())
    }

    /// Columns and rows, with room for a shake.
    pub fn cells(self) -> [Range<i32>; 2] {
        let Rect { min, max } = self.seen().grown(CELL / 4.0);
        [(min.x, max.x), (-max.y, -min.y)].map(|(from, to)| (from / CELL).floor() as i32..(to / CELL).ceil() as i32)
    }
}

/// At or below him. A drop with no floor does not count.
fn lowest_floor(place: Vec2, facing: f32, town: &Town) -> f32 {
    let floor = |ahead: u8| {
        let (x, y) = (place.x + facing * f32::from(ahead), place.y + 0.1);
        town.floor_under(Place { x: Metres(x.into()), y: Metres(y.into()) })
    };
    (0..=SCOUTED).filter_map(floor).fold(place.y, |lowest, floor| lowest.min(floor.0 as f32))
}

fn metres(him: &Glimpse) -> Vec2 {
    him.point * vec2(1.0, -1.0) / CELL
}
