//! What a game pad's buttons and stick mean. Every platform shares this.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Arrow, GamepadButton, GamepadEvent, Key, ThumbKey};
use crate::engine::graphics::motion::progress;

/// The stick starts to act at the first of these tilts, and is at full strength from the second.
const THROW: [f32; 2] = [0.22, 0.9];
/// A push is rounded to this many steps each way, so that a trembling stick does not fill a replay with commands.
const STEPS: f32 = 16.0;
/// The stick presses an arrow at the first of these tilts, and holds it down to the second.
const AS_AN_ARROW: [f32; 2] = [0.55, 0.35];
/// A pad's places come after those of all the keys.
const FIRST_PLACE: u32 = 1 << 16;

/// What the app is to do about a pad's event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Key(Key),
    ThumbKey { place: u32, key: ThumbKey, is_down: bool },
    Stick(Vec2),
}

pub type Meanings = ArrayVec<Meaning, 20>;

impl GamepadButton {
    /// The thumb control that a button holds down, and the key that it presses.
    fn meaning(self) -> (Option<ThumbKey>, Option<Key>) {
        match self {
            Self::South => (Some(ThumbKey::First), Some(Key::Confirm)),
            Self::East => (Some(ThumbKey::Second), Some(Key::Cancel)),
            Self::West => (Some(ThumbKey::Slot(0)), None),
            Self::North => (Some(ThumbKey::Slot(1)), None),
            Self::LeftBumper | Self::RightBumper => (Some(ThumbKey::Third), None),
            Self::LeftTrigger => (None, Some(Key::ZoomOut)),
            Self::RightTrigger => (None, Some(Key::ZoomIn)),
            Self::Select => (None, Some(Key::Cancel)),
            Self::Start => (None, Some(Key::Start)),
            Self::Left => (Some(ThumbKey::Arrow(Arrow::Left)), None),
            Self::Right => (Some(ThumbKey::Arrow(Arrow::Right)), None),
            Self::Up => (Some(ThumbKey::Arrow(Arrow::Up)), None),
            Self::Down => (Some(ThumbKey::Arrow(Arrow::Down)), None),
        }
    }
}

/// The pad that is in use, which is the last one to have been pressed or pushed.
#[derive(Default)]
pub struct Gamepad {
    id: Option<u32>,
    held: ArrayVec<GamepadButton, 14>,
    push: Vec2,
    /// The arrow that the stick holds down, for the menus and for games that have no use for a stick.
    arrow: Option<Arrow>,
}

impl Gamepad {
    pub fn is(&self, id: u32) -> bool {
        self.id == Some(id)
    }

    /// The stick's direction and strength.
    pub fn push(&self) -> Vec2 {
        self.push
    }

    pub fn follow(&mut self, id: u32, event: GamepadEvent) -> Meanings {
        let mut meanings = Meanings::new();
        if !self.is(id) {
            // A pad that lies on the table with a drifting stick must not take over.
            match event {
                GamepadEvent::Button(_, true) => {}
                GamepadEvent::Stick(tilt) if tilt.length() > AS_AN_ARROW[0] => {}
                _ => return meanings,
            }
            self.let_go(&mut meanings);
            self.id = Some(id);
        }
        match event {
            GamepadEvent::Button(button, is_down) => self.set_button(button, is_down, &mut meanings),
            GamepadEvent::Stick(tilt) if tilt.is_finite() => self.set_stick(tilt, &mut meanings),
            GamepadEvent::Stick(_) => {}
            GamepadEvent::Unplugged => {
                self.let_go(&mut meanings);
                self.id = None;
            }
        }
        meanings
    }

    fn let_go(&mut self, meanings: &mut Meanings) {
        self.held.clone().into_iter().for_each(|button| self.set_button(button, false, meanings));
        self.set_stick(Vec2::ZERO, meanings);
    }

    fn set_button(&mut self, button: GamepadButton, is_down: bool, meanings: &mut Meanings) {
        if self.held.contains(&button) == is_down {
            return;
        }
        self.held.retain(|held| *held != button);
        self.held.extend(is_down.then_some(button));
        let (thumb, key) = button.meaning();
        meanings.extend(thumb.map(|key| Meaning::ThumbKey { place: FIRST_PLACE + 1 + button as u32, key, is_down }));
        meanings.extend(key.filter(|_| is_down).map(Meaning::Key));
    }

    /// The push comes between the arrow that lifts and the one that goes down. A game that steers by the stick therefore
    /// never sees one of its arrows without a push.
    fn set_stick(&mut self, tilt: Vec2, meanings: &mut Meanings) {
        let lean = |arrow: Arrow| tilt.dot(arrow.direction());
        let strongest = tilt.abs().max_element();
        let kept = self.arrow.filter(|&arrow| lean(arrow) > AS_AN_ARROW[1].max(0.6 * strongest));
        let arrow = kept.or(Arrow::ALL.into_iter().find(|&arrow| lean(arrow) >= strongest.max(AS_AN_ARROW[0])));
        let push = (tilt.normalize_or_zero() * progress(tilt.length(), THROW[0], THROW[1]) * STEPS).round() / STEPS;
        let (before, has_moved) =
            (std::mem::replace(&mut self.arrow, arrow), std::mem::replace(&mut self.push, push) != push);
        let change = |changed: Option<Arrow>, is_down| {
            let key = changed.filter(|_| before != arrow).map(ThumbKey::Arrow);
            key.map(|key| Meaning::ThumbKey { place: FIRST_PLACE, key, is_down })
        };
        meanings.extend(
            [change(before, false), has_moved.then_some(Meaning::Stick(push)), change(arrow, true)]
                .into_iter()
                .flatten(),
        );
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn a_stick_that_wavers_presses_one_arrow_once() {
        let mut pad = Gamepad::default();
        let tilts = [(0.1, 0.1), (0.6, 0.0), (0.5, 0.0), (0.6, 0.7), (f32::NAN, 0.0), (0.7, 0.6), (0.1, 0.0)];
        let meanings = tilts.into_iter().flat_map(|(x, y)| pad.follow(0, GamepadEvent::Stick(vec2(x, y))));
        let arrows: Vec<_> = meanings.filter(|meaning| !matches!(meaning, Meaning::Stick(_))).collect();
        let right = |is_down| Meaning::ThumbKey { place: FIRST_PLACE, key: ThumbKey::Arrow(Arrow::Right), is_down };
        assert_eq!((arrows, pad.push()), (vec![right(true), right(false)], Vec2::ZERO));
    }

    #[test]
    fn a_second_pad_takes_over_by_a_press_and_the_first_is_let_go() {
        let mut pad = Gamepad::default();
        pad.follow(0, GamepadEvent::Button(GamepadButton::West, true));
        assert!(pad.follow(1, GamepadEvent::Stick(vec2(0.3, 0.0))).is_empty() && pad.is(0));
        let meanings = pad.follow(1, GamepadEvent::Button(GamepadButton::Start, true));
        assert!(matches!(meanings[..], [Meaning::ThumbKey { is_down: false, .. }, Meaning::Key(Key::Start)]));
    }
}
