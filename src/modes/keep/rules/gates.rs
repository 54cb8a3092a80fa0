//! The gates in the far wall, and what it takes to go through one.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::fighter::Fighter;
use super::ground::FIELD;
use super::kinds::Prize;

/// Each of two gates is this far from the middle of the wall.
const APART: f32 = 2.1;
const DOORWAY: f32 = 1.0;
/// This share of a walk must be towards the wall, so that a hero can pass one gate on his way to the other.
const HEAD_ON: f32 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub position: Vec2,
    /// A lone gate has none.
    pub prize: Option<Prize>,
}

impl Gate {
    pub fn row(prizes: Option<[Prize; 2]>) -> ArrayVec<Self, 2> {
        let gate = |offset: f32, prize| Self { position: vec2(FIELD.x / 2.0 + offset, 0.0), prize };
        match prizes {
            Some([left, right]) => [gate(-APART, Some(left)), gate(APART, Some(right))].into(),
            None => [gate(0.0, None)].into_iter().collect(),
        }
    }

    /// One of two gates is a choice, so the hero must walk into it, or have been sent there as his `destination`.
    pub fn admits(self, hero: &Fighter, destination: Option<Vec2>) -> bool {
        let is_here = |place: Vec2| place.distance(self.position) < DOORWAY;
        let is_meant = || destination.map_or(hero.heading.normalize_or_zero().y < -HEAD_ON, is_here);
        is_here(hero.position) && (self.prize.is_none() || is_meant())
    }
}
