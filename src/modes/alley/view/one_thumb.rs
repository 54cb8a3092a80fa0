//! Turns the touches of one thumb, anywhere on the screen, into commands.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::thumbs::PALM;
use crate::engine::input::{Finger, Phase, Source, Tap};
use crate::modes::alley::rules::Command;

/// How far a thumb must go down, or to the left, to have swiped. A thumb that only rolls as it presses goes less far.
const DOWN: f32 = 12.0;
const BACK: f32 = 30.0;
/// It must go that far within this long, so that the drift of a thumb that is holding a jump is no swipe.
const SWIPE_SECONDS: f64 = 0.15;
/// A mouse reports far more points than a swipe needs.
const TRAIL: usize = 16;
const TRAIL_SPACING: f64 = SWIPE_SECONDS / (TRAIL - 2) as f64;

/// The newest finger is the thumb, so one that rests on the screen does no harm.
#[derive(Default)]
pub struct OneThumb(Option<Contact>);

struct Contact {
    source: Source,
    /// The thumb's latest points, and when it reached each. It is empty once the thumb has swiped.
    trail: ArrayVec<(Vec2, f64), TRAIL>,
}

impl OneThumb {
    pub fn finger(&mut self, Finger { source, phase }: Finger, tap: Tap) -> Option<Command> {
        let point = tap.viewport.pixels_to_ui(tap.pixels?);
        if phase == Phase::Down {
            return tap.viewport.ui.grown(-PALM).contains(point).then(|| {
                self.0 = Some(Contact { source, trail: [(point, tap.time)].into_iter().collect() });
                Command::Touch
            });
        }
        let contact = self.0.as_mut().filter(|contact| contact.source == source)?;
        if phase != Phase::Move {
            self.0 = None;
            return Some(Command::Release);
        }
        contact.moves_to(point, tap.time)
    }
}

impl Contact {
    fn moves_to(&mut self, point: Vec2, time: f64) -> Option<Command> {
        let &(_, latest) = self.trail.last()?;
        // A resting thumb reports nothing, so it was at each point until it reached the next.
        while self.trail.get(1).is_some_and(|&(_, left)| left < time - SWIPE_SECONDS) {
            self.trail.remove(0);
        }
        let swipe = self.trail.iter().find_map(|&(from, _)| swipe_of(point - from));
        if swipe.is_some() {
            self.trail.clear();
        } else if time > latest + TRAIL_SPACING && !self.trail.is_full() {
            self.trail.push((point, time));
        }
        swipe
    }
}

fn swipe_of(moved: Vec2) -> Option<Command> {
    // A thumb swings in an arc, so a swipe down may go twice as far sideways.
    let is_down = moved.y > DOWN && moved.y > 0.5 * moved.x.abs();
    let is_back = moved.x < -BACK && -moved.x > moved.y.abs();
    is_down.then_some(Command::SwipeDown).or(is_back.then_some(Command::SwipeBack))
}
