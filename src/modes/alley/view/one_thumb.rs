//! Turns the touches of one thumb, anywhere on the screen, into commands.

use glam::Vec2;

use super::thumbs::PALM;
use crate::engine::input::{Finger, Phase, Source, Tap};
use crate::modes::alley::rules::Command;

/// How far a thumb must go down, or to the left, to have swiped. A thumb that only rolls as it presses goes less far.
const DOWN: f32 = 12.0;
const BACK: f32 = 30.0;
/// It must go that far within this long, so that the drift of a thumb that is holding a jump is no swipe.
const SWIPE_SECONDS: f64 = 0.15;

/// The newest finger is the thumb, so one that rests on the screen does no harm.
#[derive(Default)]
pub struct OneThumb(Option<Contact>);

struct Contact {
    source: Source,
    /// Where the thumb was a moment ago, and when. There is none once it has swiped.
    anchor: Option<(Vec2, f64)>,
}

impl OneThumb {
    pub fn finger(&mut self, Finger { source, phase }: Finger, tap: Tap) -> Option<Command> {
        let point = tap.viewport.pixels_to_ui(tap.pixels?);
        if phase == Phase::Down {
            return tap.viewport.ui.grown(-PALM).contains(point).then(|| {
                self.0 = Some(Contact { source, anchor: Some((point, tap.time)) });
                Command::Touch
            });
        }
        let contact = self.0.as_mut().filter(|contact| contact.source == source)?;
        if phase != Phase::Move {
            self.0 = None;
            return Some(Command::Release);
        }
        let (from, since) = contact.anchor?;
        // A thumb swings in an arc, so a swipe down may go twice as far sideways.
        let swipe = match point - from {
            moved if moved.y > DOWN && moved.y > 0.5 * moved.x.abs() => Some(Command::SwipeDown),
            moved if moved.x < -BACK && -moved.x > moved.y.abs() => Some(Command::SwipeBack),
            _ => None,
        };
        let anchor = if tap.time > since + SWIPE_SECONDS { (point, tap.time) } else { (from, since) };
        contact.anchor = swipe.is_none().then_some(anchor);
        swipe
    }
}
