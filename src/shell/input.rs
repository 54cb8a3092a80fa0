//! Touches and keys in, taps and actions out.

use glam::Vec2;

use super::actions::Action;
use super::controls::{Control, Look, TARGET};
use super::game::App;
use super::screens::{Screen, count_in};
use crate::engine::input::pointers::Touch;
use crate::engine::input::{Finger, Key, Phase, Source, Tap};
use crate::engine::widgets::{is_on_slider_track, slider_knob, slider_value};

/// A finger may slide this far off a button, in interface units, and still press it.
const SLOP: f32 = 16.0;
/// A finger that moves less than this is tapping.
const DRAG_THRESHOLD: f32 = 8.0;
const FINGERTIP_DP: f32 = 48.0;

/// A finger that is holding a control.
#[derive(Clone, Copy)]
pub struct Press {
    source: Source,
    action: Action,
    is_over_it: bool,
    /// On a slider that was not taken by its track: where the finger landed, and how far the knob was to the right.
    offset: Option<(f32, f32)>,
}

impl Press {
    pub fn lobby_control(self) -> Option<usize> {
        if let (true, Action::Lobby(control)) = (self.is_over_it, self.action) { Some(control) } else { None }
    }

    pub fn holds(self, control: &Control) -> bool {
        self.is_over_it && self.action == control.action
    }
}

impl App {
    pub fn touch(&mut self, touch: Touch) {
        if !self.echoes.admits(touch) {
            return;
        }
        // Whatever this touch sets off must not take its finger for a resting one.
        let was_down = self.fingers.forget(touch.source);
        let point = self.viewport.pixels_to_ui(touch.position);
        let is_holding = self.press.is_some_and(|press| press.source == touch.source);
        match touch.phase {
            Phase::Down => self.finger_down(touch, point),
            Phase::Move if is_holding => self.drag(point),
            Phase::Up if is_holding => {
                self.advance(touch.time);
                self.drag(point);
                if let Some(Press { action, is_over_it: true, .. }) = self.release_press() {
                    self.perform(action);
                }
            }
            Phase::Cancel if is_holding => _ = self.release_press(),
            Phase::Up => {
                self.advance(touch.time);
                self.hand_on(touch);
            }
            Phase::Move | Phase::Cancel => self.hand_on(touch),
        }
        self.fingers.note(touch, was_down);
    }

    pub fn key(&mut self, key: Key, time: f64) {
        if !self.attend(time) {
            return;
        }
        self.release_press();
        if self.confirmation.is_some() {
            // No key destroys anything.
            return if matches!(key, Key::Back | Key::Confirm) {
                self.perform(Action::Back)
            };
        }
        if self.lobby_mode().is_some() {
            let request = self.lobby.as_mut().and_then(|lobby| lobby.key(key, self.language, &mut self.store));
            return self.grant(request);
        }
        if self.screen == Screen::Playing && self.session().is_some_and(|session| session.key(key)) {
            return;
        }
        match (key, self.obvious_action().filter(|_| key == Key::Confirm && !self.is_a_leftover_tap())) {
            (Key::Back, _) => self.perform(Action::Back),
            (Key::Confirm, Some(action)) => self.perform(action),
            (Key::Confirm, None) => self.tap(time, None),
            (Key::ZoomIn | Key::ZoomOut, _) => {}
        }
    }

    /// Lets go without pressing, and stores wherever a slider was left.
    pub fn release_press(&mut self) -> Option<Press> {
        if let Some(Press { action: Action::Slide(dial), .. }) = self.press {
            self.store_dial(dial);
        }
        self.press.take()
    }

    /// Tells a game that is getting the screen of each finger and key that is already down.
    pub fn stir_resting_fingers(&mut self) {
        if let Some(run) = &mut self.run {
            let (time, viewport) = (run.clock.game_time(self.now), &self.viewport);
            for Touch { source, position, .. } in self.fingers.down() {
                run.session.resting_finger(source, Tap { time, pixels: Some(position), viewport });
            }
        }
        self.press_held_keys();
    }

    /// Catches up with an input's moment, so that it meets the screen that it was meant for. Says whether it counts.
    fn attend(&mut self, time: f64) -> bool {
        self.advance(time);
        (self.suspended, self.touched_at) = (false, self.now);
        !self.curtain.hides_the_stage()
    }

    fn finger_down(&mut self, touch: Touch, point: Vec2) {
        if !self.attend(touch.time) {
            return;
        }
        let is_drumming_on = self.is_a_leftover_tap();
        match self.control_at(point).filter(|_| !is_drumming_on) {
            // The road does not wait for the finger to lift.
            Some(Control { action: Action::Pause, .. }) => self.perform(Action::Pause),
            // The newest finger wins, so that a resting palm blocks nothing.
            Some(Control { action, area, look }) => {
                self.release_press();
                let offset = match look {
                    Look::Slider { position, .. } if !is_on_slider_track(area, point) => {
                        Some((point.x, slider_knob(area, position).x - point.x))
                    }
                    _ => None,
                };
                self.press = Some(Press { source: touch.source, action, is_over_it: true, offset });
                self.drag(point);
            }
            None => self.hand_on(touch),
        }
    }

    fn is_a_leftover_tap(&mut self) -> bool {
        if let Some(confirmation) = &mut self.confirmation {
            return confirmation.guard.ignores_tap(self.now);
        }
        let results = self.run.as_mut().and_then(|run| run.results.as_mut());
        results.is_some_and(|results| results.ignores_tap(self.now))
    }

    /// Where a small screen has shrunk the controls, each still answers over a fingertip's width.
    fn control_at(&self, point: Vec2) -> Option<Control> {
        let (controls, margin) = (self.controls(), (self.viewport.dp_to_ui(FINGERTIP_DP) - TARGET) / 2.0);
        let within = |margin: f32| controls.iter().find(|control| control.area.grown(margin).contains(point)).copied();
        within(0.0).or_else(|| within(margin))
    }

    fn drag(&mut self, point: Vec2) {
        let controls = self.controls();
        let Some(press) = &mut self.press else { return };
        let mut held = controls.iter().filter(|control| control.action == press.action);
        self.touched_at = self.now;
        if let Action::Slide(dial) = press.action {
            let (landed, knob) = press.offset.unwrap_or((f32::MAX, 0.0));
            if let Some(slider) = held.next().filter(|_| (point.x - landed).abs() > DRAG_THRESHOLD) {
                // From now on it is a drag, even if the finger comes back.
                press.offset = Some((f32::MAX, knob));
                dial.set(&mut self.settings, slider_value(slider.area, point.x + knob));
            }
        } else {
            press.is_over_it = held.any(|control| control.area.grown(SLOP).contains(point));
        }
    }

    /// Gives the lobby or the game a finger that is on no control.
    fn hand_on(&mut self, touch: Touch) {
        let finger = Finger { source: touch.source, phase: touch.phase };
        if touch.source != Source::Mouse || touch.phase != Phase::Move {
            self.touched_at = self.now;
        }
        match (self.lobby_mode(), &mut self.lobby) {
            _ if self.confirmation.is_some() => {}
            (Some(_), Some(lobby)) => lobby.finger(finger, self.viewport.pixels_to_ui(touch.position), &self.viewport),
            _ => self.tap(touch.time, Some((finger, touch.position))),
        }
    }

    /// A tap just after the end still reaches the game, which may have to say how late it was.
    fn tap(&mut self, time: f64, touch: Option<(Finger, Vec2)>) {
        let (finger, pixels) = touch.unzip();
        if self.screen == Screen::Timing && finger.is_none_or(|finger| finger.phase == Phase::Down) {
            return self.calibrate(time);
        }
        // A slow screen shows the past, and that is what the finger meant.
        let meant = time - self.handling().delay().0;
        let Some(run) = &mut self.run else { return };
        let tap = Tap { time: run.clock.game_time(meant), pixels, viewport: &self.viewport };
        match self.screen {
            Screen::Playing | Screen::Results => {
                run.session.tap(finger, tap);
                // A lesson that was waiting for this tap moves on at once.
                run.set_running(self.now, true);
            }
            // A pause can fall just before a pack, and then the tap for it comes just before the count ends.
            Screen::CountIn { since: Some(since) } if tap.time > 0.0 && count_in::is_ending(time - since) => {
                run.session.tap(finger, tap)
            }
            _ => {}
        }
    }
}
