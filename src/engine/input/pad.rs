//! On-screen thumb controls. Turns touches into button presses, taps and the movement of a floating stick, which
//! appears wherever a thumb drags. Points are in interface units.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Finger, Phase, Source};
use crate::engine::graphics::motion::progress;

/// The distances from the stick's centre at which it starts to act and at which it reaches full speed.
const THROW: [f32; 2] = [7.0, 26.0];
/// A thumb that goes farther than this drags the stick's centre along, so turning back is always quick.
pub const STICK_RADIUS: f32 = 40.0;
/// A touch is a tap if it moves no farther than `SLOP` and lasts less than `TAP_SECONDS`. The time limit keeps a
/// resting thumb from tapping.
const SLOP: f32 = 9.0;
const TAP_SECONDS: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent<B> {
    Press(B),
    Lift(B),
    /// The stick's direction and strength. Its length is at most 1, and is zero once the stick is released.
    Push(Vec2),
    Tap(Vec2),
}

#[derive(Clone, Copy)]
struct Contact<B> {
    source: Source,
    role: Role<B>,
    origin: Vec2,
    at: Vec2,
}

#[derive(Clone, Copy, PartialEq)]
enum Role<B> {
    Button(B),
    /// The touch is a tap if it lifts before this time.
    Undecided(f64),
    Stick,
}

pub struct Pad<B> {
    contacts: ArrayVec<Contact<B>, 6>,
}

impl<B: Copy + PartialEq> Pad<B> {
    pub fn new() -> Self {
        Self { contacts: ArrayVec::new() }
    }

    /// Returns the event that a touch causes, if any. `button` is the button under `point`. A finger presses a button
    /// only by landing on it.
    pub fn follow(&mut self, finger: Finger, point: Vec2, time: f64, button: Option<B>) -> Option<PadEvent<B>> {
        let Finger { source, phase } = finger;
        let index = self.contacts.iter().position(|contact| contact.source == source);
        let mut land = |role| self.contacts.try_push(Contact { source, role, origin: point, at: point }).ok();
        match (phase, index) {
            (Phase::Down, None) => {
                land(button.map_or(Role::Undecided(time + TAP_SECONDS), Role::Button))?;
                button.map(PadEvent::Press)
            }
            // A thumb whose `Down` the pad never received can still become the stick.
            (Phase::Move, None) if source != Source::Mouse && button.is_none() => land(Role::Undecided(time)).and(None),
            (_, None) => None,
            (Phase::Move, Some(index)) => self.drag(index, point),
            // A second `Down` from the same finger means that its `Up` was lost.
            (Phase::Up | Phase::Cancel | Phase::Down, Some(index)) => {
                let contact = self.contacts.remove(index);
                match contact.role {
                    Role::Button(button) => (!self.holds(button)).then_some(PadEvent::Lift(button)),
                    Role::Stick => Some(PadEvent::Push(Vec2::ZERO)),
                    Role::Undecided(until) => {
                        (phase == Phase::Up && time < until).then_some(PadEvent::Tap(contact.origin))
                    }
                }
            }
        }
    }

    /// Starts tracking a finger whose `Down` the pad never received. The finger presses the `button` under it, and
    /// never counts as a tap.
    pub fn adopt(&mut self, source: Source, point: Vec2, button: Option<B>) -> Option<B> {
        if self.contacts.iter().any(|contact| contact.source == source) {
            return None;
        }
        let role = button.map_or(Role::Undecided(f64::MIN), Role::Button);
        self.contacts.try_push(Contact { source, role, origin: point, at: point }).ok().and(button)
    }

    pub fn holds(&self, button: B) -> bool {
        self.contacts.iter().any(|contact| contact.role == Role::Button(button))
    }

    pub fn pressed_by(&self, source: Source) -> Option<B> {
        let contact = self.contacts.iter().find(|contact| contact.source == source)?;
        if let Role::Button(button) = contact.role { Some(button) } else { None }
    }

    pub fn forget(&mut self, source: Source) {
        self.contacts.retain(|contact| contact.source != source);
    }

    /// Returns the current position of the finger that pressed `button` most recently.
    pub fn thumb_on(&self, button: B) -> Option<Vec2> {
        self.contacts.iter().rfind(|contact| contact.role == Role::Button(button)).map(|contact| contact.at)
    }

    /// Returns the positions of the stick's centre and of the thumb, while the stick is held.
    pub fn stick(&self) -> Option<[Vec2; 2]> {
        self.contacts.iter().find(|contact| contact.role == Role::Stick).map(|stick| [stick.origin, stick.at])
    }

    fn drag(&mut self, index: usize, point: Vec2) -> Option<PadEvent<B>> {
        // The other thumb may miss a button and slide. It must not take over a stick that is already held.
        let is_free = self.stick().is_none();
        let contact = &mut self.contacts[index];
        contact.at = point;
        if matches!(contact.role, Role::Undecided(_)) && contact.origin.distance(point) > SLOP {
            contact.role = if is_free { Role::Stick } else { Role::Undecided(f64::MIN) };
        }
        if contact.role != Role::Stick {
            return None;
        }
        let offset = (point - contact.origin).clamp_length_max(STICK_RADIUS);
        contact.origin = point - offset;
        Some(PadEvent::Push(offset.normalize_or_zero() * progress(offset.length(), THROW[0], THROW[1])))
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn touch(pad: &mut Pad<char>, id: u64, phase: Phase, x: f32, time: f64) -> Option<PadEvent<char>> {
        pad.follow(Finger { source: Source::Finger(id), phase }, vec2(x, 0.0), time, (x > 500.0).then_some('a'))
    }

    #[test]
    fn a_short_touch_is_a_tap_and_a_resting_or_cancelled_one_is_not() {
        for (phase, time, is_a_tap) in [(Phase::Up, 0.3, true), (Phase::Up, 0.5, false), (Phase::Cancel, 0.1, false)] {
            let mut pad = Pad::new();
            touch(&mut pad, 1, Phase::Down, 100.0, 0.0);
            assert_eq!(touch(&mut pad, 1, Phase::Move, 105.0, 0.0), None);
            assert_eq!(touch(&mut pad, 1, phase, 105.0, time), is_a_tap.then_some(PadEvent::Tap(vec2(100.0, 0.0))));
        }
    }

    #[test]
    fn the_stick_follows_a_long_drag_and_turns_back_at_once() {
        let mut pad = Pad::new();
        touch(&mut pad, 1, Phase::Down, 100.0, 0.0);
        assert_eq!(touch(&mut pad, 1, Phase::Move, 600.0, 0.1), Some(PadEvent::Push(Vec2::X)));
        assert_eq!(touch(&mut pad, 1, Phase::Move, 530.0, 0.2), Some(PadEvent::Push(-Vec2::X)));
        assert_eq!(touch(&mut pad, 1, Phase::Cancel, 530.0, 0.3), Some(PadEvent::Push(Vec2::ZERO)));
    }

    #[test]
    fn a_second_thumb_presses_buttons_and_never_takes_the_stick() {
        let mut pad = Pad::new();
        touch(&mut pad, 1, Phase::Down, 100.0, 0.0);
        touch(&mut pad, 1, Phase::Move, 130.0, 0.0);
        assert_eq!(touch(&mut pad, 2, Phase::Down, 550.0, 0.1), Some(PadEvent::Press('a')));
        assert_eq!(touch(&mut pad, 2, Phase::Up, 400.0, 0.2), Some(PadEvent::Lift('a')));
        let slide = [(Phase::Down, 480.0), (Phase::Move, 400.0), (Phase::Up, 400.0)];
        assert_eq!(slide.map(|(phase, x)| touch(&mut pad, 2, phase, x, 0.3)), [None; 3]);
        assert_eq!(pad.stick(), Some([vec2(100.0, 0.0), vec2(130.0, 0.0)]));
    }
}
