//! Turns miniquad's events into the app's input, for a desktop window and for a web page.

use glam::vec2;
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use crate::engine::input::{Arrow, Input, Key, PadKey, Phase, Source, Touch};
use crate::shell::app::App;

/// The parts of event handling that differ between a desktop window and a web page.
pub trait Frontend {
    /// Whether the system may end the app without warning once it is out of sight.
    const MAY_BE_KILLED: bool;

    fn app(&mut self) -> &mut App;
    /// When the event that is being handled happened.
    fn event_time(&mut self) -> f64;
    fn update(&mut self);
    fn draw(&mut self);

    /// Is called first for each key event, and returns the code of the key's position on a QWERTY keyboard.
    fn key(&mut self, code: KeyCode, _is_down: bool, _is_a_repeat: bool) -> KeyCode {
        code
    }
    /// Is asked when miniquad says that the window is minimised, which on macOS it also says of one that has moved.
    fn has_only_moved(&self) -> bool {
        false
    }
    fn resized(&mut self) {}
    fn hidden(&mut self) {}
    fn close(&mut self) {}
}

pub struct Handler<F>(pub F);

impl<F: Frontend> Handler<F> {
    fn touch(&mut self, source: Source, phase: Phase, x: f32, y: f32) {
        let time = self.0.event_time();
        self.0.app().input(Input::Touch(Touch { source, phase, position: vec2(x, y), time }));
    }

    fn key(&mut self, code: KeyCode, is_down: bool, is_a_repeat: bool) {
        let (time, code) = (self.0.event_time(), self.0.key(code, is_down, is_a_repeat));
        // Repeats are sent too, so that a key that was already held when the window got the focus takes effect.
        let pad = pad_key(code).map(|key| Input::Pad { place: code as u32, key, is_down, time });
        let key = match code {
            _ if is_a_repeat || !is_down => None,
            KeyCode::Space | KeyCode::Enter | KeyCode::KpEnter => Some(Input::Key(Key::Confirm, time)),
            KeyCode::Equal | KeyCode::KpAdd => Some(Input::Key(Key::ZoomIn, time)),
            KeyCode::Minus | KeyCode::KpSubtract => Some(Input::Key(Key::ZoomOut, time)),
            KeyCode::Escape => Some(Input::Key(Key::Back, time)),
            _ => None,
        };
        pad.into_iter().chain(key).for_each(|input| self.0.app().input(input));
    }
}

impl<F: Frontend> EventHandler for Handler<F> {
    fn update(&mut self) {
        self.0.update();
    }

    fn draw(&mut self) {
        self.0.draw();
    }

    fn resize_event(&mut self, _: f32, _: f32) {
        self.0.resized();
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.touch(Source::Finger(id), phase_of(phase), x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.touch(Source::Mouse, Phase::Down, x, y);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.touch(Source::Mouse, Phase::Move, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.touch(Source::Mouse, Phase::Up, x, y);
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        if up != 0.0 {
            let time = self.0.event_time();
            self.0.app().input(Input::Key(if up > 0.0 { Key::ZoomIn } else { Key::ZoomOut }, time));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, is_a_repeat: bool) {
        self.key(code, true, is_a_repeat);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.key(code, false, false);
    }

    /// miniquad also sends this when a window loses the focus.
    fn window_minimized_event(&mut self) {
        if !self.0.has_only_moved() {
            self.0.app().input(Input::Suspend { may_be_killed: F::MAY_BE_KILLED });
            self.0.hidden();
        }
    }

    fn window_restored_event(&mut self) {
        self.0.app().input(Input::Resume);
    }

    fn quit_requested_event(&mut self) {
        self.0.close();
    }
}

fn phase_of(touch: TouchPhase) -> Phase {
    match touch {
        TouchPhase::Started => Phase::Down,
        TouchPhase::Moved => Phase::Move,
        TouchPhase::Ended => Phase::Up,
        TouchPhase::Cancelled => Phase::Cancel,
    }
}

/// Maps a key to a thumb control. There are two layouts: W, A, S and D to move with J, K and L as buttons, or the
/// arrows with Z, X and C. A code names a position on a QWERTY keyboard, whatever letter the layout puts there.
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
