//! Where the pieces of the picture go on the screen. Everything is composed for a wide one, on a straight road.
//!
//! An upright screen keeps the samurai and the ring as they are. Beyond the ring the road winds up to a horizon, so the
//! same length of it is in view, and the landscape and the bursts lie above that.

use std::sync::LazyLock;

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::perspective::{GROUND, VERGE};
use crate::engine::graphics::motion::{Placement, at, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::{SCENE, UPRIGHT_FOCUS, Viewport};

/// The course of the winding road. Each row is an x on the straight one, the degrees by which it has turned upwards
/// there, and how large things look.
const COURSE: [(f32, f32, f32); 7] = [
    (UPRIGHT_FOCUS.x, 0.0, 1.0),
    (700.0, 16.0, 0.97),
    (950.0, 52.0, 0.88),
    (1200.0, 95.0, 0.76),
    (1400.0, 132.0, 0.63),
    (1560.0, 148.0, 0.46),
    (VANISHING_X, 160.0, 0.0),
];
/// The winding road ends in a point where a wide screen would have lost sight of the largest pack.
pub const VANISHING_X: f32 = 1780.0;
/// The road goes on by at least this share of a step, so that it tapers to its end.
const LEAST_STEP: f32 = 0.55;
const STEPS: usize = 64;
/// The size of the upright scene that the course was drawn for. It stretches with the screen.
const NOMINAL_SCREEN: Vec2 = vec2(970.0, 1650.0);
/// The scale of the landscape beyond the horizon.
const DISTANCE: f32 = 0.9;
/// Where the cone of a clean cut comes to rest on a wide screen.
const WIDE_SKY: Rect = Rect { min: vec2(470.0, 40.0), max: vec2(1480.0, 480.0) };

/// The stations at even steps along the course, from the ring.
static STATIONS: LazyLock<[Station; STEPS + 1]> = LazyLock::new(|| {
    let (length, mut centre) = ((VANISHING_X - UPRIGHT_FOCUS.x) / STEPS as f32, Vec2::ZERO);
    std::array::from_fn(|step| {
        let x = UPRIGHT_FOCUS.x + length * step as f32;
        let leg = COURSE.partition_point(|row| row.0 <= x).min(COURSE.len() - 1);
        let (from, to) = (COURSE[leg - 1], COURSE[leg]);
        let through = progress(x, from.0, to.0);
        let (heading, scale) = (Vec2::from_angle(-from.1.lerp(to.1, through).to_radians()), from.2.lerp(to.2, through));
        let station = Station { centre, heading, scale };
        centre += heading * scale.max(LEAST_STEP) * length;
        station
    })
});

#[derive(Clone, Copy)]
pub struct Staging {
    /// The picture, in scene units.
    pub screen: Rect,
}

/// A place on the road.
#[derive(Clone, Copy)]
pub struct Station {
    pub centre: Vec2,
    pub heading: Vec2,
    pub scale: f32,
}

impl Staging {
    pub const WIDE: Self = Self { screen: Rect { min: Vec2::ZERO, max: SCENE } };

    pub fn of(viewport: &Viewport) -> Self {
        Self { screen: viewport.scene }
    }

    pub fn is_upright(self) -> bool {
        self.screen.is_upright()
    }

    pub fn choose<T>(self, wide: T, upright: T) -> T {
        if self.is_upright() { upright } else { wide }
    }

    pub fn station(self, x: f32) -> Station {
        if !self.is_upright() || x <= UPRIGHT_FOCUS.x {
            return Station { centre: vec2(x, GROUND), heading: Vec2::X, scale: 1.0 };
        }
        let steps = STEPS as f32 * progress(x, UPRIGHT_FOCUS.x, VANISHING_X);
        let step = (steps as usize).min(STEPS - 1);
        let (from, to, through) = (STATIONS[step], STATIONS[step + 1], steps - step as f32);
        let stretch = (self.screen.size() / NOMINAL_SCREEN).min(vec2(1.35, 1.25));
        Station {
            centre: UPRIGHT_FOCUS + stretch * from.centre.lerp(to.centre, through),
            heading: from.heading.lerp(to.heading, through),
            scale: from.scale.lerp(to.scale, through),
        }
    }

    /// Carries whatever stands at `x` on the straight road to its place.
    pub fn on_the_road(self, x: f32) -> Affine2 {
        let Station { centre, scale, .. } = self.station(x);
        at(centre).scaled(scale).moved(-x, -GROUND)
    }

    /// The place of a point that is over the straight road.
    pub fn over_the_road(self, point: Vec2) -> Vec2 {
        self.on_the_road(point.x).transform_point2(point)
    }

    /// The y of the far edge of the land that the road crosses.
    pub fn horizon(self) -> f32 {
        self.choose(VERGE, self.station(VANISHING_X).centre.y)
    }

    /// Carries the landscape to its place. An upright screen has its right-hand part, where the landmarks are.
    pub fn in_the_distance(self) -> Affine2 {
        let corner = at(vec2(self.screen.max.x, self.horizon())).scaled(DISTANCE).moved(-SCENE.x, -VERGE);
        self.choose(Affine2::IDENTITY, corner)
    }

    /// Where a body comes to rest that a wide screen would have at `place`. With a `strength` of 1 it clears the road
    /// and the horizon, and with 0 it stays by the samurai.
    pub fn in_the_sky(self, place: Vec2, strength: f32) -> Vec2 {
        let sky =
            Rect { min: self.screen.at(0.12, 0.13), max: self.screen.at(0.88, 0.0).with_y(self.horizon() - 20.0) };
        let share = (place - WIDE_SKY.min) / WIDE_SKY.size();
        let risen = place.lerp(sky.at(share.x, share.y), strength);
        self.choose(place, risen.with_x(risen.x.clamp(self.screen.at(0.08, 0.0).x, self.screen.at(0.94, 0.0).x)))
    }
}
