//! Listens to game pads on a thread of its own, so that neither the start nor a frame waits for them.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, SystemTime};

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};
use glam::vec2;

use crate::engine::input::{GamepadButton, GamepadEvent, Input};

const QUEUE: usize = 256;
/// Events are timed by the wall clock, which may be set at any moment. So no event counts as older than this.
const OLDEST: Duration = Duration::from_millis(250);

/// A pad's ID, what it did, and when.
type Report = (u32, GamepadEvent, SystemTime);

pub struct Gamepads {
    reports: Receiver<Report>,
    /// The report that ended a sleep.
    first: Option<Report>,
}

impl Gamepads {
    /// Where the system has no way to find pads, there are simply no reports.
    pub fn listen() -> Self {
        let (sender, reports) = sync_channel(QUEUE);
        let listen = move || report(&mut GilrsBuilder::new().with_force_feedback(false).build().ok()?, &sender);
        thread::Builder::new().name("pads".into()).spawn(listen).ok();
        Self { reports, first: None }
    }

    /// Sleeps for this long, or until a pad is used.
    pub fn sleep(&mut self, duration: Duration) {
        match self.reports.recv_timeout(duration) {
            Ok(report) => self.first = Some(report),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => thread::sleep(duration),
        }
    }

    /// What has happened since the last call. `now` is the app's time.
    pub fn take(&mut self, now: f64) -> impl Iterator<Item = Input> {
        let wall_clock = SystemTime::now();
        self.first.take().into_iter().chain(self.reports.try_iter()).map(move |(id, event, at)| {
            let age = wall_clock.duration_since(at).unwrap_or_default().min(OLDEST);
            Input::Gamepad { id, event, time: now - age.as_secs_f64() }
        })
    }
}

/// Returns once the window has closed.
fn report(gilrs: &mut Gilrs, sender: &SyncSender<Report>) -> Option<()> {
    loop {
        let Some(gilrs::Event { id, event, time, .. }) = gilrs.next_event_blocking(None) else {
            // A system that fails at once each time must not cost a core.
            thread::sleep(Duration::from_millis(1));
            continue;
        };
        let event = match event {
            EventType::ButtonPressed(button, _) => button_of(button).map(|button| GamepadEvent::Button(button, true)),
            EventType::ButtonReleased(button, _) => button_of(button).map(|button| GamepadEvent::Button(button, false)),
            EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                let pad = gilrs.gamepad(id);
                Some(GamepadEvent::Stick(vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY))))
            }
            EventType::Disconnected => Some(GamepadEvent::Unplugged),
            _ => None,
        };
        if let Some(event) = event {
            sender.send((usize::from(id) as u32, event, time)).ok()?;
        }
    }
}

fn button_of(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::West => GamepadButton::West,
        Button::North => GamepadButton::North,
        Button::LeftTrigger => GamepadButton::LeftBumper,
        Button::RightTrigger => GamepadButton::RightBumper,
        Button::LeftTrigger2 => GamepadButton::LeftTrigger,
        Button::RightTrigger2 => GamepadButton::RightTrigger,
        Button::Select => GamepadButton::Select,
        Button::Start => GamepadButton::Start,
        Button::DPadLeft => GamepadButton::Left,
        Button::DPadRight => GamepadButton::Right,
        Button::DPadUp => GamepadButton::Up,
        Button::DPadDown => GamepadButton::Down,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_ends_a_sleep_and_keeps_its_own_time() {
        let (sender, reports) = sync_channel(QUEUE);
        let (mut gamepads, press) =
            (Gamepads { reports, first: None }, GamepadEvent::Button(GamepadButton::South, true));
        sender.send((3, press, SystemTime::UNIX_EPOCH)).unwrap();
        gamepads.sleep(Duration::MAX);
        let inputs: Vec<_> = gamepads.take(10.0).collect();
        assert!(matches!(inputs[..], [Input::Gamepad { id: 3, event, time: 9.75 }] if event == press));
    }
}
