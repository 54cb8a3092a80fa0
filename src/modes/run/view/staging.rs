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
/// there, how large a foe looks, and how large the road and its scenery do. Foes dwindle to nothing where a wide screen
/// would have lost sight of the largest pack.
const COURSE: [[f32; 4]; 10] = [
    [UPRIGHT_FOCUS.x, 0.0, 1.0, 1.0],
    [700.0, 16.0, 0.97, 0.96],
    [950.0, 54.0, 0.88, 0.84],
    [1200.0, 92.0, 0.76, 0.66],
    [1400.0, 104.0, 0.63, 0.5],
    [1560.0, 112.0, 0.48, 0.38],
    [1780.0, 172.0, 0.0, 0.24],
    [2150.0, 170.0, 0.0, 0.15],
    [2290.0, 20.0, 0.0, 0.1],
    [VANISHING_X, 8.0, 0.0, 0.0],
];
pub const VANISHING_X: f32 = 2560.0;
/// Where the road runs up the screen, foes keep this far to its left and their marks this far to its right. A foe would
/// otherwise hide the mark of the one behind it.
const FOE_SIDE: f32 = -52.0;
const MARK_SIDE: f32 = 66.0;
/// The road goes on by at least this share of a step, so that it tapers to its end.
const LEAST_STEP: f32 = 0.55;
const STEPS: usize = 128;
/// The size of the upright scene that the course was drawn for. It stretches with the screen.
const NOMINAL_SCREEN: Vec2 = vec2(980.0, 1830.0);
/// The scale of the landscape beyond the horizon.
const DISTANCE: f32 = 0.9;
/// Where the cone of a clean cut comes to rest on a wide screen.
const WIDE_SKY: Rect = Rect { min: vec2(470.0, 40.0), max: vec2(1480.0, 480.0) };

/// The stations at even steps along the course, from the ring.
static STATIONS: LazyLock<[Station; STEPS + 1]> = LazyLock::new(|| {
    let (length, mut centre) = ((VANISHING_X - UPRIGHT_FOCUS.x) / STEPS as f32, Vec2::ZERO);
    std::array::from_fn(|step| {
        let x = UPRIGHT_FOCUS.x + length * step as f32;
        let leg = COURSE.partition_point(|row| row[0] <= x).min(COURSE.len() - 1);
        let through = progress(x, COURSE[leg - 1][0], COURSE[leg][0]);
        let [degrees, scale, breadth] = [1, 2, 3].map(|at| COURSE[leg - 1][at].lerp(COURSE[leg][at], through));
        let station = Station { centre, heading: Vec2::from_angle(-degrees.to_radians()), scale, breadth };
        centre += station.heading * scale.max(LEAST_STEP) * length;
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
    /// The scale of a foe there, and that of the road and its scenery.
    pub scale: f32,
    pub breadth: f32,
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
            return Station { centre: vec2(x, GROUND), heading: Vec2::X, scale: 1.0, breadth: 1.0 };
        }
        let steps = STEPS as f32 * progress(x, UPRIGHT_FOCUS.x, VANISHING_X);
        let step = (steps as usize).min(STEPS - 1);
        let (from, to, through) = (STATIONS[step], STATIONS[step + 1], steps - step as f32);
        // A road that was stretched much more one way than the other would change a foe's speed as it turned.
        let stretch = self.screen.size() / NOMINAL_SCREEN;
        let stretch = stretch.min(Vec2::splat(1.12 * stretch.min_element()));
        Station {
            centre: UPRIGHT_FOCUS + stretch * from.centre.lerp(to.centre, through),
            heading: from.heading.lerp(to.heading, through),
            scale: from.scale.lerp(to.scale, through),
            breadth: from.breadth.lerp(to.breadth, through),
        }
    }

    /// Carries whatever stands at `x` on the straight road to its place.
    pub fn on_the_road(self, x: f32) -> Affine2 {
        self.beside_the_middle(x, FOE_SIDE)
    }

    /// The same for the mark that is under a foe.
    pub fn for_a_mark(self, x: f32) -> Affine2 {
        self.beside_the_middle(x, MARK_SIDE)
    }

    fn beside_the_middle(self, x: f32, side: f32) -> Affine2 {
        let Station { centre, scale, heading, .. } = self.station(x);
        at(centre).scaled(scale).moved(-x + side * heading.y * heading.y, -GROUND)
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
