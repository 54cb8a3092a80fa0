//! What miniquad's keys, wheel and touches mean, for a window and for a page.

use miniquad::{KeyCode, TouchPhase};

use crate::engine::input::{Arrow, Key, PadKey, Phase};
use crate::shell::App;

pub fn press(app: &mut App, code: KeyCode, is_a_repeat: bool, time: f64) {
    // The app tells a repeat from a press by itself. So a key that has been held since before the window had the focus
    // takes hold as it repeats.
    pad_key(code).into_iter().for_each(|key| app.pad_key_at(code as u32, key, true, time));
    match code {
        _ if is_a_repeat => {}
        KeyCode::Space | KeyCode::Enter | KeyCode::KpEnter => app.key(Key::Confirm, time),
        KeyCode::Escape => app.key(Key::Back, time),
        _ => {}
    }
}

pub fn release(app: &mut App, code: KeyCode, time: f64) {
    pad_key(code).into_iter().for_each(|key| app.pad_key_at(code as u32, key, false, time));
}

pub fn scroll(app: &mut App, up: f32, time: f64) {
    if up != 0.0 {
        app.key(if up > 0.0 { Key::ZoomIn } else { Key::ZoomOut }, time);
    }
}

pub fn phase_of(touch: TouchPhase) -> Phase {
    match touch {
        TouchPhase::Started => Phase::Down,
        TouchPhase::Moved => Phase::Move,
        TouchPhase::Ended => Phase::Up,
        TouchPhase::Cancelled => Phase::Cancel,
    }
}

/// The left hand has W, A, S and D and the right has J, K and L, or the right has the arrows and the left Z, X and C.
/// A code names a place on a QWERTY keyboard, whatever letter the layout puts there.
fn pad_key(code: KeyCode) -> Option<PadKey> {
    Some(match code {
        KeyCode::A | KeyCode::Left => PadKey::Arrow(Arrow::Left),
        KeyCode::D | KeyCode::Right => PadKey::Arrow(Arrow::Right),
        KeyCode::W | KeyCode::Up => PadKey::Arrow(Arrow::Up),
        KeyCode::S | KeyCode::Down => PadKey::Arrow(Arrow::Down),
        KeyCode::J | KeyCode::Z => PadKey::First,
        KeyCode::K | KeyCode::X | KeyCode::LeftShift => PadKey::Second,
        KeyCode::L | KeyCode::C => PadKey::Third,
        KeyCode::Space => PadKey::Space,
        KeyCode::Key1 | KeyCode::U | KeyCode::Q => PadKey::Slot(0),
        KeyCode::Key2 | KeyCode::I | KeyCode::E => PadKey::Slot(1),
        KeyCode::Key3 => PadKey::Slot(2),
        _ => return None,
    })
}
