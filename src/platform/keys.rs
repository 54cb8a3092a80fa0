//! What the keys of a keyboard mean, on every system that has one.

use miniquad::KeyCode;

use crate::engine::input::{Arrow, Input, Key, ThumbKey};

pub fn inputs_of(code: KeyCode, is_down: bool, is_a_repeat: bool, time: f64) -> impl Iterator<Item = Input> {
    // Repeats are sent too, so that a key that was already held when the window got the focus takes effect.
    let held = thumb_key(code).map(|key| Input::ThumbKey { place: code as u32, key, is_down, time });
    let key = match code {
        _ if is_a_repeat || !is_down => None,
        KeyCode::Space | KeyCode::Enter | KeyCode::KpEnter => Some(Input::Key(Key::Confirm, time)),
        KeyCode::Equal | KeyCode::KpAdd => Some(Input::Key(Key::ZoomIn, time)),
        KeyCode::Minus | KeyCode::KpSubtract => Some(Input::Key(Key::ZoomOut, time)),
        KeyCode::Escape => Some(Input::Key(Key::Back, time)),
        _ => None,
    };
    held.into_iter().chain(key)
}

/// The QWERTY name of a key in the rows of digits and letters, from the number that the Linux kernel gives its place.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub fn of_linux_code(code: usize) -> Option<KeyCode> {
    use KeyCode::*;
    const ROWS: [(usize, &[KeyCode]); 4] = [
        (2, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (16, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (30, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (43, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ];
    ROWS.iter().find_map(|(first, row)| row.get(code.checked_sub(*first)?).copied())
}

/// Maps a key to a thumb control. There are two layouts: W, A, S and D to move with J, K and L as buttons, or the
/// arrows with Z, X and C. A code names a position on a QWERTY keyboard, whatever letter the layout puts there.
fn thumb_key(code: KeyCode) -> Option<ThumbKey> {
    Some(match code {
        KeyCode::A | KeyCode::Left => ThumbKey::Arrow(Arrow::Left),
        KeyCode::D | KeyCode::Right => ThumbKey::Arrow(Arrow::Right),
        KeyCode::W | KeyCode::Up => ThumbKey::Arrow(Arrow::Up),
        KeyCode::S | KeyCode::Down => ThumbKey::Arrow(Arrow::Down),
        KeyCode::J | KeyCode::Z => ThumbKey::First,
        KeyCode::K | KeyCode::X | KeyCode::LeftShift => ThumbKey::Second,
        KeyCode::L | KeyCode::C => ThumbKey::Third,
        KeyCode::Space => ThumbKey::Space,
        KeyCode::Key1 | KeyCode::U | KeyCode::Q => ThumbKey::Slot(0),
        KeyCode::Key2 | KeyCode::I | KeyCode::E => ThumbKey::Slot(1),
        KeyCode::Key3 => ThumbKey::Slot(2),
        _ => return None,
    })
}
