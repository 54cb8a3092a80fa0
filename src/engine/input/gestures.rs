//! Turns touches on a map into taps, drags and pinches.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Finger, Phase, Source};

/// A finger that moves no farther than this, in interface units, counts as a tap.
const SLOP: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Vec2),
    Drag {
        from: Vec2,
        to: Vec2,
    },
    /// The midpoint of two fingers has moved, and they are now `spread` times as far apart.
    Pinch {
        from: Vec2,
        to: Vec2,
        spread: f32,
    },
}

struct Contact {
    source: Source,
    /// Where the finger landed, or its latest position once it has moved farther than `SLOP`.
    at: Vec2,
    has_strayed: bool,
    has_pinched: bool,
}

#[derive(Default)]
pub struct Gestures {
    /// The fingers that are down, oldest first.
    held: ArrayVec<Contact, 5>,
}

impl Gestures {
    /// Returns the gesture that a touch makes, if any. Each finger taps independently, so a resting palm does not block
    /// a tap.
    pub fn follow(&mut self, Finger { source, phase }: Finger, point: Vec2) -> Option<Gesture> {
        if phase == Phase::Down {
            self.held.retain(|held| held.source != source);
            self.held.try_push(Contact { source, at: point, has_strayed: false, has_pinched: false }).ok();
            return None;
        }
        let index = self.held.iter().position(|held| held.source == source)?;
        if phase != Phase::Move {
            let held = self.held.remove(index);
            let is_tap = phase == Phase::Up && !held.has_strayed && held.at.distance(point) <= SLOP;
            return is_tap.then_some(Gesture::Tap(held.at));
        }
        let held = &mut self.held[index];
        held.has_strayed |= held.at.distance(point) > SLOP;
        let from = held.has_strayed.then(|| std::mem::replace(&mut held.at, point))?;
        let Some(other) = self.held.iter().rposition(|held| held.source != source) else {
            // The two fingers of a pinch never lift together. The one that is left must not start a drag, which would
            // paint in the level editor.
            let ends_a_pinch = self.held[index].has_pinched.then_some(Gesture::Pinch { from, to: point, spread: 1.0 });
            return ends_a_pinch.or(Some(Gesture::Drag { from, to: point }));
        };
        for index in [index, other] {
            (self.held[index].has_strayed, self.held[index].has_pinched) = (true, true);
        }
        let pivot = self.held[other].at;
        let spread = point.distance(pivot).max(SLOP) / from.distance(pivot).max(SLOP);
        Some(Gesture::Pinch { from: from.midpoint(pivot), to: point.midpoint(pivot), spread })
    }

    pub fn let_go(&mut self) {
        self.held.clear();
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use Phase::{Cancel, Down, Move, Up};

    fn gestures(touches: &[(u64, Phase, f32)]) -> Vec<Gesture> {
        let mut gestures = Gestures::default();
        let follow = |&(id, phase, x)| gestures.follow(Finger { source: Source::Finger(id), phase }, vec2(x, 0.0));
        touches.iter().filter_map(follow).collect()
    }

    #[test]
    fn a_trembling_finger_taps_beside_a_resting_palm_and_a_cancelled_one_does_not() {
        let touches = [(0, Down, 0.0), (1, Down, 100.0), (1, Move, 108.0), (1, Up, 108.0), (0, Cancel, 0.0)];
        assert_eq!(gestures(&touches), [Gesture::Tap(vec2(100.0, 0.0))]);
    }

    #[test]
    fn a_drag_or_a_pinch_never_ends_in_a_tap() {
        let (from, to) = (vec2(100.0, 0.0), vec2(150.0, 0.0));
        assert_eq!(gestures(&[(0, Down, 100.0), (0, Move, 150.0), (0, Up, 150.0)]), [Gesture::Drag { from, to }]);
        let pinch = [(0, Down, 0.0), (1, Down, 200.0), (1, Move, 300.0), (0, Up, 0.0), (1, Up, 300.0)];
        assert_eq!(gestures(&pinch), [Gesture::Pinch { from, to, spread: 1.5 }]);
    }

    #[test]
    fn the_last_finger_of_a_pinch_does_not_drag() {
        let touches = [(0, Down, 0.0), (1, Down, 200.0), (1, Move, 300.0), (1, Up, 300.0), (0, Move, 5.0)];
        assert_eq!(gestures(&touches)[1..], [Gesture::Pinch { from: Vec2::ZERO, to: vec2(5.0, 0.0), spread: 1.0 }]);
    }
}
