use arrayvec::ArrayVec;

use super::events::Touch;
use super::{Phase, Source};

/// Some systems send a touch a second time, as a click. The copy comes within this many seconds and pixels.
const ECHO_SECONDS: f64 = 0.4;
const ECHO_DISTANCE: f32 = 24.0;

/// Drops the second copy of a press that arrives as both a touch and a click, in either order.
#[derive(Default)]
pub struct EchoFilter {
    last: Option<Touch>,
    echoing: Option<Source>,
}

impl EchoFilter {
    pub fn admits(&mut self, touch: Touch) -> bool {
        let is_mouse = |touch: Touch| touch.source == Source::Mouse;
        if touch.phase == Phase::Down {
            let echoes = self.last.is_some_and(|last| {
                is_mouse(last) != is_mouse(touch)
                    && touch.time - last.time < ECHO_SECONDS
                    && touch.position.distance(last.position) < ECHO_DISTANCE
            });
            self.echoing = if echoes { Some(touch.source) } else { self.echoing.filter(|&echo| echo != touch.source) };
        }
        let admitted = self.echoing != Some(touch.source);
        if admitted && touch.phase != Phase::Move {
            self.last = Some(touch);
        }
        admitted
    }
}

/// The last touch of each finger that is on the screen, and of the mouse while its button is down.
#[derive(Default)]
pub struct Fingers(ArrayVec<Touch, 10>);

impl Fingers {
    /// Removes a finger or the mouse, and returns whether it was down.
    pub fn forget(&mut self, source: Source) -> bool {
        let index = self.0.iter().position(|known| known.source == source);
        index.map(|index| self.0.remove(index)).is_some()
    }

    /// Records a touch. A mouse also moves with its button up, so its move is recorded only if it `was_down`.
    pub fn note(&mut self, touch: Touch, was_down: bool) {
        if touch.phase == Phase::Down || touch.phase == Phase::Move && (was_down || touch.source != Source::Mouse) {
            self.0.try_push(touch).ok();
        }
    }

    pub fn down(&self) -> impl Iterator<Item = Touch> + use<> {
        self.0.clone().into_iter()
    }
}
