//! A level's hints, each of which is shown while the courier is in its section. The first level's hints are the lesson.

use glam::vec2;

use super::thumbs::{Key, buttons};
use crate::engine::controls::Controls;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::sim::Metres;
use crate::engine::widgets::caption_clear_of;
use crate::modes::alley::rules::{AlleyEvent, BoneAlley, Hint, Side};
use crate::world::teaching::point_at;

pub const LESSON_LEVEL: u32 = 1;
const FIRST_STRIDES: Metres = Metres(2.0);

/// The moves that the lesson asks the player to make. Its other hints need no action.
#[derive(Default)]
pub struct Steps {
    has_run: bool,
    /// A high jump also counts as a jump.
    has_jumped_high: bool,
    has_stomped: bool,
}

impl Steps {
    pub fn react(&mut self, event: &AlleyEvent, game: &BoneAlley) {
        self.has_run |= game.course().courier.place().x > game.town().checkpoints[0].x + FIRST_STRIDES;
        self.has_jumped_high |= matches!(event, AlleyEvent::Jump { high: true });
        self.has_stomped |= matches!(event, AlleyEvent::Stomp { .. });
    }

    pub fn are_done(&self) -> bool {
        self.has_run && self.has_jumped_high && self.has_stomped
    }
}

pub fn draw(canvas: &mut Canvas, courier: Rect, hint: Hint, time: f64) {
    let (words, key) = match hint {
        Hint::Run if canvas.controls != Controls::Touch => (Text::ALLEY_HINT_KEYS, None),
        Hint::Run => (Text::ALLEY_HINT_RUN, Some(Key::Run(Side::Right))),
        Hint::Jump => (Text::ALLEY_HINT_JUMP, Some(Key::Jump)),
        Hint::Hold => (Text::ALLEY_HINT_HOLD, Some(Key::Jump)),
        Hint::Stomp => (Text::ALLEY_HINT_STOMP, None),
        Hint::Letter => (Text::ALLEY_HINT_LETTER, None),
        Hint::Slide => (Text::ALLEY_HINT_SLIDE, Some(Key::Slide)),
        Hint::Thrower => (Text::ALLEY_HINT_THROWER, Some(Key::Slide)),
        Hint::Awning => (Text::ALLEY_HINT_AWNING, None),
        Hint::Boat => (Text::ALLEY_HINT_BOAT, None),
        Hint::Jumper => (Text::ALLEY_HINT_JUMPER, None),
        Hint::Bounce => (Text::ALLEY_HINT_BOUNCE, None),
        Hint::Rush => (Text::ALLEY_HINT_RUSH, None),
    };
    let safe = canvas.viewport.safe;
    caption_clear_of(canvas, courier, safe.at(0.5, 0.0) + vec2(0.0, 76.0), canvas.language.get(words));
    for (_, button) in buttons(canvas.viewport).into_iter().filter(|&(other, _)| Some(other) == key) {
        point_at(canvas, button, time);
    }
}
