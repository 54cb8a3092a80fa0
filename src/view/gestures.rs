//! Fingers on a map in; taps, drags and pinches out.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::tap::{Finger, Phase, Source};

/// A finger that strays no farther than this, in interface units, is tapping.
const SLOP: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Vec2),
    Drag {
        from: Vec2,
        to: Vec2,
    },
    /// The middle of two fingers has moved, and they are `spread` times as far apart.
    Pinch {
        from: Vec2,
        to: Vec2,
        spread: f32,
    },
}

struct Held {
    source: Source,
    /// Where it landed, until it strays.
    at: Vec2,
    has_strayed: bool,
}

#[derive(Default)]
pub struct Gestures {
    /// The oldest first.
    held: ArrayVec<Held, 5>,
}

impl Gestures {
    /// Each finger taps by itself, so a resting palm blocks nothing.
    pub fn follow(&mut self, Finger { source, phase }: Finger, point: Vec2) -> Option<Gesture> {
        if phase == Phase::Down {
            self.held.retain(|held| held.source != source);
            self.held.try_push(Held { source, at: point, has_strayed: false }).ok();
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
        let Some(other) = self.held.iter_mut().rfind(|held| held.source != source) else {
            return Some(Gesture::Drag { from, to: point });
        };
        other.has_strayed = true;
        let spread = point.distance(other.at).max(SLOP) / from.distance(other.at).max(SLOP);
        Some(Gesture::Pinch { from: from.midpoint(other.at), to: point.midpoint(other.at), spread })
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
}
