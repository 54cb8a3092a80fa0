//! Turns miniquad's events into the app's input, for a desktop window and for a web page.

use glam::vec2;
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::keys;
use crate::engine::input::{Input, Key, Phase, Source, Touch};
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

    /// Is called first for each key event, and returns the code of the key's position on a QWERTY keyboard, or
    /// `None` if the key is not for the game.
    fn key(&mut self, code: KeyCode, _: KeyMods, _is_down: bool, _is_a_repeat: bool) -> Option<KeyCode> {
        Some(code)
    }
    fn character(&mut self, _: char, _: KeyMods) {}
    fn file_dropped(&mut self) {}
    /// Is called once the app has been told that a finger or the mouse's button is up.
    fn released(&mut self) {}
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
        if phase == Phase::Up {
            self.0.released();
        }
    }

    fn key(&mut self, code: KeyCode, modifiers: KeyMods, is_down: bool, is_a_repeat: bool) {
        let time = self.0.event_time();
        let Some(code) = self.0.key(code, modifiers, is_down, is_a_repeat) else { return };
        keys::inputs_of(code, is_down, is_a_repeat, time).for_each(|input| self.0.app().input(input));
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

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_a_repeat: bool) {
        self.key(code, modifiers, true, is_a_repeat);
    }

    fn key_up_event(&mut self, code: KeyCode, modifiers: KeyMods) {
        self.key(code, modifiers, false, false);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _: bool) {
        self.0.character(character, modifiers);
    }

    fn files_dropped_event(&mut self) {
        self.0.file_dropped();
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
