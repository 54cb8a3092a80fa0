//! Passes what the platform reports to the screens that it is meant for.

use std::convert::Infallible;

use super::App;
use crate::engine::controls::Controls;
use crate::engine::input::gamepad::Meaning;
use crate::engine::input::held_keys::HeldKey;
use crate::engine::input::{GamepadEvent, Input, Key, Phase, Source, ThumbKey, Touch};
use crate::shell::screen::{AnyScreen, Event, Interruption, Layer};

/// A turn of the screen this soon after the app has asked for one is the system's answer, and pauses nothing.
const TURNING_SECONDS: f64 = 1.5;

impl App {
    pub fn input(&mut self, input: Input) {
        match input {
            Input::Touch(touch) => self.touch(touch),
            Input::Key(key, time) => {
                // Back may be a phone's or a browser's, and a zoom may be the mouse's wheel.
                if key == Key::Confirm {
                    self.context.controls = Controls::Keyboard;
                }
                self.key(key, time);
            }
            Input::ThumbKey { place, key, is_down, time } => {
                if is_down {
                    self.context.controls = Controls::Keyboard;
                }
                self.thumb_key(place, key, is_down, time);
            }
            Input::Gamepad { id, event, time } => self.gamepad(id, event, time),
            Input::Resize(display) if display == self.context.viewport.display => {}
            Input::Resize(display) => {
                let has_turned = display.is_upright() != self.context.viewport.display.is_upright();
                self.context.set_display(display);
                let is_the_answer = |asked_at| self.context.now < asked_at + TURNING_SECONDS;
                if has_turned && !self.asked_to_turn_at.take().is_some_and(is_the_answer) {
                    self.interrupt(Interruption::Covered);
                }
            }
            Input::SystemLanguage(language) => self.context.set_system_language(language),
            Input::UsualScreenDelay(seconds) => self.context.settings.set_usual_delay(1000.0 * seconds),
            Input::SoundRoute(route) => self.context.sound_route = route,
            Input::Covered => self.interrupt(Interruption::Covered),
            Input::Suspend { may_be_killed } => {
                self.context.is_suspended = true;
                (self.context.fingers, self.context.keys, self.context.gamepad) = Default::default();
                self.interrupt(if may_be_killed { Interruption::MayBeKilled } else { Interruption::Covered });
            }
            Input::Resume => {
                self.context.is_suspended = false;
                self.context.store.refresh();
            }
            Input::Close => self.interrupt(Interruption::Closing),
        }
    }

    fn touch(&mut self, touch: Touch) {
        if !self.echoes.admits(touch) {
            return;
        }
        if touch.phase == Phase::Down {
            self.context.shows_focus = false;
            self.context.controls = if touch.source == Source::Mouse { Controls::Mouse } else { Controls::Touch };
        }
        // The finger is forgotten for now, so that a game which this touch starts does not see it as already held.
        let was_down = self.context.fingers.forget(touch.source);
        if touch.phase == Phase::Up {
            self.play_to(touch.time);
        }
        if touch.phase != Phase::Down || self.begin_input(touch.time) {
            if was_down || touch.source != Source::Mouse {
                self.context.touched_at = self.context.now;
            }
            let was_held = self.stack.top().is_held_by(touch.source);
            self.send_through_an_overlay(Event::Touch(touch), |top| was_held || top.is_held_by(touch.source));
        }
        self.context.fingers.note(touch, was_down);
    }

    fn key(&mut self, key: Key, time: f64) {
        if self.loading.is_some() && matches!(key, Key::Back | Key::Cancel) {
            self.loading = None;
        } else if self.begin_input(time) && (key != Key::Cancel || self.stack.depth() > 1) {
            self.send_through_an_overlay(Event::Key(key, time), |_| false);
        }
    }

    fn thumb_key(&mut self, place: u32, key: ThumbKey, is_down: bool, time: f64) {
        let confirms =
            key == if self.context.controls == Controls::Gamepad { ThumbKey::First } else { ThumbKey::Space };
        let was_for_a_menu = confirms && self.game().is_none_or(|game| game.session.result().is_some());
        self.context.touched_at = self.context.now;
        if self.context.keys.follow(HeldKey { place, key, was_for_a_menu }, is_down) {
            self.send_to_the_top(Event::ThumbKey(key, is_down, time));
            self.context.shows_focus |= is_down && matches!(key, ThumbKey::Arrow(_));
        }
    }

    /// A desktop reports a pad even while it is being used in another program's window.
    fn gamepad(&mut self, id: u32, event: GamepadEvent, time: f64) {
        if self.context.is_suspended {
            return;
        }
        let is_lost = event == GamepadEvent::Unplugged && self.context.gamepad.is(id);
        let meanings = self.context.gamepad.follow(id, event);
        let is_pressed =
            meanings.iter().any(|meaning| matches!(meaning, Meaning::Key(_) | Meaning::ThumbKey { is_down: true, .. }));
        if is_pressed {
            self.context.controls = Controls::Gamepad;
        }
        for meaning in meanings {
            match meaning {
                Meaning::Key(key) => self.key(key, time),
                Meaning::ThumbKey { place, key, is_down } => self.thumb_key(place, key, is_down, time),
                Meaning::Stick(push) => self.send_to_the_top(Event::Stick(push, time)),
            }
        }
        self.context.shows_focus |= is_pressed;
        if is_lost && self.context.controls == Controls::Gamepad {
            self.interrupt(Interruption::Covered);
        }
    }

    /// Advances to an input's time, so that it reaches the screen it was meant for. Returns false while the curtain is
    /// closed.
    fn begin_input(&mut self, time: f64) -> bool {
        self.play_to(time);
        (self.context.is_suspended, self.context.touched_at) = (false, self.context.now);
        !self.curtain.hides_the_scene()
    }

    fn interrupt(&mut self, interruption: Interruption) {
        self.send_to_each(0, Event::Interrupted(interruption));
        self.context.store.save();
        if interruption != Interruption::Covered {
            self.context.store.wait();
        }
    }

    /// Sends an event to each screen from this index up, but not to one that opens meanwhile.
    pub(super) fn send_to_each(&mut self, first: usize, event: Event<Infallible>) {
        for index in (first..self.stack.depth()).rev() {
            self.send(index, event);
        }
    }

    /// The screen below an overlay gets the event too, unless the overlay used it.
    fn send_through_an_overlay(&mut self, event: Event<Infallible>, is_used: impl Fn(&dyn AnyScreen) -> bool) {
        let (depth, is_an_overlay) =
            (self.stack.depth(), matches!(self.stack.top().style(&self.context).layer, Layer::Overlay));
        self.send_to_the_top(event);
        if is_an_overlay && self.stack.depth() == depth && !self.curtain.hides_the_scene() && !is_used(self.stack.top())
        {
            self.send(depth - 2, event);
        }
    }

    pub(super) fn send_to_the_top(&mut self, event: Event<Infallible>) {
        if !self.curtain.hides_the_scene() {
            self.send(self.stack.depth() - 1, event);
        }
    }

    fn send(&mut self, index: usize, event: Event<Infallible>) {
        if let Some(change) = self.stack.send(index, event, &mut self.context) {
            self.apply(change);
        }
        if !matches!(event, Event::Tick) {
            self.show_notices();
        }
    }
}
