//! Until a level has been finished, each of its hints is shown while he is in its section.

use glam::vec2;

use super::thumbs::{Key, buttons};
use crate::modes::alley::{Hint, Side};
use crate::view::canvas::Canvas;
use crate::view::strings::Text;
use crate::view::teaching::point_at;
use crate::view::widgets::caption_at;

pub fn draw(canvas: &mut Canvas, hint: Hint, has_keys: bool, time: f64) {
    let (words, key) = match hint {
        Hint::Run if has_keys => (Text::ALLEY_HINT_KEYS, None),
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
    caption_at(canvas, safe.at(0.5, 0.0) + vec2(0.0, 76.0), canvas.language.get(words));
    for (_, button) in buttons(canvas.viewport).into_iter().filter(|&(other, _)| Some(other) == key) {
        point_at(canvas, button, time);
    }
}
