//! An arena's floor: its bounds, and its features, which are circles such as cover and pits.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use serde::Deserialize;

use super::kinds::FeatureKind;
use super::zone::SHOT_RADIUS;
use super::zone::nearest_on;

/// Every arena fits the screen, so no attack can come from beyond it.
pub const FIELD: Vec2 = vec2(19.0, 8.5);
/// Where the hero enters each arena.
pub const START: Vec2 = vec2(FIELD.x / 2.0, FIELD.y - 1.6);
pub const MOST_FEATURES: usize = 12;
/// The gap that a walker leaves when it steers round an obstacle.
const CLEARANCE: f32 = 0.15;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Feature {
    pub kind: FeatureKind,
    at: [f32; 2],
    pub radius: f32,
    /// The health that has been drunk from a spring.
    #[serde(skip)]
    pub drunk: u32,
}

#[derive(Default)]
pub struct Ground {
    pub features: ArrayVec<Feature, MOST_FEATURES>,
    /// The size of the triangle that is cut off each near corner.
    pub corner: Option<Vec2>,
}

impl Feature {
    pub fn centre(&self) -> Vec2 {
        self.at.into()
    }

    pub fn touches(&self, body: Vec2, body_radius: f32) -> bool {
        body.distance(self.centre()) < self.radius + body_radius
    }

    /// How far a body can go along a unit vector before it meets this feature, or `None` if it never does.
    fn distance_along(&self, from: Vec2, towards: Vec2, body_radius: f32) -> Option<f32> {
        let offset = self.centre() - from;
        let (ahead, aside, reach) = (offset.dot(towards), offset.perp_dot(towards), self.radius + body_radius);
        (ahead > 0.0 && aside.abs() < reach).then(|| (ahead - (reach * reach - aside * aside).sqrt()).max(0.0))
    }
}

impl Ground {
    pub fn of_kind(&self, kind: FeatureKind) -> impl Iterator<Item = &Feature> {
        self.features.iter().filter(move |feature| feature.kind == kind)
    }

    /// The nearest place to `point` that is within the arena's bounds.
    pub fn inside(&self, point: Vec2) -> Vec2 {
        let clamp = |point: Vec2| point.clamp(Vec2::ZERO, FIELD);
        self.banks().fold(clamp(point), |point, (outwards, edge)| {
            clamp(point - outwards * (point - edge).dot(outwards).max(0.0))
        })
    }

    /// The edge of each corner that is cut off, as the unit vector that leads out of it and a point on it.
    fn banks(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.corner.into_iter().flat_map(|Vec2 { x: width, y: depth }| {
            [(-1.0, width), (1.0, FIELD.x - width)]
                .map(|(side, x)| (vec2(side * depth, width).normalize(), vec2(x, FIELD.y)))
        })
    }

    /// The nearest place to `point` at which a body can stand.
    pub fn footing(&self, point: Vec2, body_radius: f32) -> Vec2 {
        let obstacles = self.features.iter().filter(|feature| feature.kind.stops_feet());
        self.inside(
            obstacles.fold(point, |point, feature| keep_clear(point, feature.centre(), feature.radius + body_radius)),
        )
    }

    /// Follows a straight line for up to `length`. Returns where it ends, and the feature that `stops` it if there is
    /// one.
    pub fn trace(
        &self,
        (from, towards, length): (Vec2, Vec2, f32),
        body_radius: f32,
        stops: fn(FeatureKind) -> bool,
    ) -> (Vec2, Option<Feature>) {
        let walls = Vec2::select(towards.cmpgt(Vec2::ZERO), FIELD - from, from) / towards.abs().max(Vec2::splat(1e-6));
        // A wall does not limit a line that runs along it.
        let walls = Vec2::select(towards.abs().cmplt(Vec2::splat(1e-3)), Vec2::INFINITY, walls);
        let ahead = self.banks().filter(|(outwards, _)| towards.dot(*outwards) > 1e-3);
        let banks = ahead.map(|(outwards, point)| ((point - from).dot(outwards) / towards.dot(outwards)).max(0.0));
        let length = banks.fold(length.min(walls.min_element()), f32::min);
        let met = self.features.iter().filter(|feature| stops(feature.kind));
        let met = met.filter_map(|feature| Some((feature.distance_along(from, towards, body_radius)?, feature)));
        match met.filter(|&(distance, _)| distance <= length).min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((distance, feature)) => (from + towards * distance, Some(*feature)),
            None => (from + towards * length, None),
        }
    }

    /// Whether a shot could get from one point to the other.
    pub fn can_see(&self, from: Vec2, to: Vec2) -> bool {
        let mut screens = self.features.iter().filter(|feature| feature.kind.stops_shots());
        !screens.any(|feature| feature.touches(nearest_on(from, to, feature.centre()), SHOT_RADIUS + 0.01))
    }

    /// The direction in which a body sets out for `to`: straight there, or past the edge of the first obstacle. Arenas
    /// leave room around every obstacle, so no real pathfinding is needed.
    pub fn way(&self, from: Vec2, to: Vec2, body_radius: f32) -> Vec2 {
        let to = self.footing(to, body_radius + CLEARANCE);
        let straight = (to - from).normalize_or_zero();
        let Some(obstacle) = self.trace((from, straight, from.distance(to)), body_radius, FeatureKind::stops_feet).1
        else {
            return straight;
        };
        let (offset, clearance) = (obstacle.centre() - from, obstacle.radius + body_radius + CLEARANCE);
        let sine = (clearance / offset.length()).min(1.0).copysign(offset.perp_dot(straight));
        vec2((1.0 - sine * sine).sqrt(), sine).rotate(offset.normalize_or_zero())
    }
}

/// Moves `point` straight out of a circle.
pub fn keep_clear(point: Vec2, centre: Vec2, radius: f32) -> Vec2 {
    let is_clear = point.distance_squared(centre) >= radius * radius;
    if is_clear { point } else { centre + (point - centre).normalize_or(Vec2::Y) * radius }
}
