//! A level's hints, each of which is shown while the courier is in its section. The first level's hints are the lesson.

use glam::{Vec2, vec2};

use super::thumbs::{Key, buttons};
use crate::engine::controls::Controls;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::GOLD;
use crate::engine::graphics::motion::{Placement, at, ease_out, hump, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::sim::Metres;
use crate::engine::widgets::caption_clear_of;
use crate::modes::alley::rules::{AlleyEvent, BoneAlley, Hint, Place, Side};
use crate::world::teaching::{draw_pointing_hand, point_at};

pub const LESSON_LEVEL: u32 = 1;
const FIRST_STRIDES: Metres = Metres(2.0);
/// From the courier's feet to inside the column of tiles that he stands against.
const TO_THE_NEXT_COLUMN: Metres = Metres(0.8);
/// From his feet to the middles of that column's lowest three tiles.
const TILE_HEIGHTS: [Metres; 3] = [Metres(0.5), Metres(1.5), Metres(2.5)];

#[derive(Clone, Copy)]
pub enum Gesture {
    Tap,
    Hold,
    Swipe(Vec2),
}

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
    let (words, key) = for_two_thumbs(hint, canvas.controls);
    draw_caption(canvas, courier, words);
    for (_, button) in buttons(canvas.viewport).into_iter().filter(|&(other, _)| Some(other) == key) {
        point_at(canvas, button, time);
    }
}

/// With no buttons to point at, a hand acts each gesture out.
pub fn draw_for_one_thumb(canvas: &mut Canvas, courier: Rect, hint: Hint, time: f64) {
    let (words, gesture) = match hint {
        Hint::Run => (Text::ALLEY_THUMB_RUN, Some(Gesture::Tap)),
        Hint::Jump => (Text::ALLEY_THUMB_JUMP, Some(Gesture::Tap)),
        Hint::Hold => (Text::ALLEY_THUMB_HOLD, Some(Gesture::Hold)),
        Hint::Slide => (Text::ALLEY_THUMB_SLIDE, Some(Gesture::Swipe(Vec2::Y))),
        Hint::Thrower => (Text::ALLEY_THUMB_THROWER, Some(Gesture::Swipe(Vec2::Y))),
        Hint::Boat => (Text::ALLEY_THUMB_BOAT, None),
        Hint::Kite | Hint::Beat => (for_two_thumbs(hint, canvas.controls).0, Some(Gesture::Hold)),
        _ => (for_two_thumbs(hint, canvas.controls).0, None),
    };
    prompt(canvas, courier, words, gesture, time);
}

/// Says how to get past whatever has stopped a courier who runs by himself.
pub fn draw_the_way_on(canvas: &mut Canvas, courier: Rect, game: &BoneAlley, time: f64) {
    let Place { x, y } = game.course().courier.place();
    let is_solid = |up| game.town().tile_at(Place { x: x + TO_THE_NEXT_COLUMN, y: y + up }).is_solid();
    match TILE_HEIGHTS.map(is_solid) {
        [false, ..] => draw_for_one_thumb(canvas, courier, Hint::Slide, time),
        [true, false, _] => draw_for_one_thumb(canvas, courier, Hint::Jump, time),
        [true, true, false] => draw_for_one_thumb(canvas, courier, Hint::Hold, time),
        [true, true, true] => prompt(canvas, courier, Text::ALLEY_THUMB_BACK, Some(Gesture::Swipe(Vec2::NEG_X)), time),
    }
}

pub fn prompt(canvas: &mut Canvas, courier: Rect, words: Text, gesture: Option<Gesture>, time: f64) {
    draw_caption(canvas, courier, words);
    let Some(gesture) = gesture else { return };
    let (start, beat) = (canvas.viewport.handed(canvas.viewport.safe.max - vec2(96.0, 84.0)), phase(time, 0.9));
    let (lift, moved) = match gesture {
        Gesture::Tap => (0.5 + 0.5 * wave(2.0 * beat), Vec2::ZERO),
        Gesture::Hold => (hump(progress(beat, 0.7, 1.0)), Vec2::ZERO),
        Gesture::Swipe(way) => (progress(beat, 0.7, 1.0), way * 40.0 * ease_out(progress(beat, 0.15, 0.55))),
    };
    canvas.line(start, start + moved, 6.0, GOLD.fade(1.0 - lift));
    canvas.part(Part::FX_REACH, at(start + moved).scaled(0.3), GOLD.fade(1.0 - lift));
    draw_pointing_hand(canvas, at(start + moved).scaled(0.36), lift, 0.9);
}

fn draw_caption(canvas: &mut Canvas, courier: Rect, words: Text) {
    let centre = canvas.viewport.safe.at(0.5, 0.0) + vec2(0.0, 76.0);
    caption_clear_of(canvas, courier, centre, canvas.language.get(words));
}

/// A hint's words, and the button that it points at.
fn for_two_thumbs(hint: Hint, controls: Controls) -> (Text, Option<Key>) {
    match hint {
        Hint::Run if controls != Controls::Touch => (Text::ALLEY_HINT_KEYS, None),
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
        Hint::Loose => (Text::ALLEY_HINT_LOOSE, None),
        Hint::Crack => (Text::ALLEY_HINT_CRACK, None),
        Hint::Kite => (Text::ALLEY_HINT_KITE, Some(Key::Jump)),
        Hint::Fire => (Text::ALLEY_HINT_FIRE, None),
        Hint::Rope => (Text::ALLEY_HINT_ROPE, None),
        Hint::Drum => (Text::ALLEY_HINT_DRUM, None),
        Hint::Beat => (Text::ALLEY_HINT_BEAT, Some(Key::Jump)),
        Hint::Lamp => (Text::ALLEY_HINT_LAMP, None),
        Hint::Ghostly => (Text::ALLEY_HINT_GHOSTLY, None),
        Hint::Giant => (Text::ALLEY_HINT_GIANT, None),
    }
}
