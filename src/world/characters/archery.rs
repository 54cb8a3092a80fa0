//! The bow, its string and the arrow on it.

use glam::{Affine2, Vec2, vec2};

use super::puppet::Puppet;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at};

/// Where the string is tied, from the grip.
const NOCKS: [Vec2; 2] = [vec2(-30.0, -136.0), vec2(-30.0, 78.0)];
const STRING_ART_LENGTH: f32 = 100.0;
const ARROW_LENGTH: f32 = 108.0;

/// `grip` faces the way that the bow shoots. `held` is where a hand has drawn the string to.
pub fn add_bow(puppet: &mut Puppet, grip: Affine2, held: Option<Vec2>) {
    let nocks = NOCKS.map(|nock| grip.transform_point2(nock));
    let middle = held.unwrap_or(nocks[0].midpoint(nocks[1]));
    let towards = |end: Vec2| at(middle).turned((end - middle).to_angle().to_degrees());
    for nock in nocks {
        puppet.add(Part::BOW_STRING, towards(nock).stretched(nock.distance(middle) / STRING_ART_LENGTH, 1.0));
    }
    puppet.add(Part::BOW, grip);
    if held.is_some() {
        puppet.add(Part::ARROW, towards(grip.transform_point2(vec2(14.0, 0.0))).moved(ARROW_LENGTH, 0.0));
    }
}
