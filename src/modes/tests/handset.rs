//! Plays the app without touching it.

use std::collections::BTreeMap;

use super::Person;
use crate::engine::graphics::rect::Rect;
use crate::engine::input::{Arrow, GamepadButton, GamepadEvent, Input, Key, ThumbKey};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handset {
    Keyboard,
    Pad,
}

impl Handset {
    pub const BOTH: [Self; 2] = [Self::Keyboard, Self::Pad];

    pub fn set_arrow(self, person: &mut Person, arrow: Arrow, is_down: bool) {
        let time = person.now();
        person.input(match self {
            Self::Keyboard => Input::ThumbKey { place: arrow as u32, key: ThumbKey::Arrow(arrow), is_down, time },
            Self::Pad => {
                let button =
                    [GamepadButton::Left, GamepadButton::Right, GamepadButton::Up, GamepadButton::Down][arrow as usize];
                Input::Gamepad { id: 0, event: GamepadEvent::Button(button, is_down), time }
            }
        });
    }

    pub fn step(self, person: &mut Person, arrows: &[Arrow]) {
        for &arrow in arrows {
            [true, false].into_iter().for_each(|is_down| self.set_arrow(person, arrow, is_down));
        }
    }

    /// Presses or releases Space, or A.
    pub fn set_confirm(self, person: &mut Person, is_down: bool) {
        let time = person.now();
        match self {
            Self::Keyboard => {
                person.input(Input::ThumbKey { place: 9, key: ThumbKey::Space, is_down, time });
                is_down.then(|| person.key(Key::Confirm));
            }
            Self::Pad => person.gamepad(GamepadEvent::Button(GamepadButton::South, is_down)),
        }
    }

    pub fn confirm(self, person: &mut Person) {
        [true, false].into_iter().for_each(|is_down| self.set_confirm(person, is_down));
    }

    pub fn back(self, person: &mut Person) {
        match self {
            Self::Keyboard => person.key(Key::Back),
            Self::Pad => person.press_pad(GamepadButton::East),
        }
    }

    pub fn pause(self, person: &mut Person) {
        match self {
            Self::Keyboard => person.key(Key::Back),
            Self::Pad => person.press_pad(GamepadButton::Start),
        }
    }

    /// Presses arrows until the mark is on what `is_wanted`, and returns them. From each place it tries the four
    /// arrows in turn, which in the end goes everywhere that can be reached.
    pub fn seek(self, person: &mut Person, mut is_wanted: impl FnMut(&Person) -> bool) -> Vec<Arrow> {
        let (mut visits, mut arrows) = (BTreeMap::new(), Vec::new());
        while !is_wanted(person) {
            assert!(arrows.len() < 5000, "the focus cannot get there on {}", person.screen());
            // On a cursor there is no button, and the arrow is repeated until it leaves.
            let is_on_a_cursor = person.focus_mark().is_some() && person.focused_button().is_none();
            let place = person.focus_mark().map(|mark| mark.centre().as_ivec2().to_array());
            let turn = visits.entry(place.filter(|_| !is_on_a_cursor)).or_insert(0);
            let arrow = Arrow::ALL[3 - if is_on_a_cursor { *turn / 16 } else { *turn } % 4];
            *turn += 1;
            self.step(person, &[arrow]);
            arrows.push(arrow);
        }
        arrows
    }

    /// Presses the button that these words are on or under, and waits out any curtain.
    pub fn choose(self, person: &mut Person, words: &str) {
        let wanted = person.button_by(words);
        self.seek(person, |person| person.focused_button() == Some(wanted));
        self.confirm(person);
        person.headless.skip_to(person.now() + 1.0);
    }
}

impl Person {
    pub fn gamepad(&mut self, event: GamepadEvent) {
        let time = self.now();
        self.input(Input::Gamepad { id: 0, event, time });
    }

    pub fn press_pad(&mut self, button: GamepadButton) {
        [true, false].into_iter().for_each(|is_down| self.gamepad(GamepadEvent::Button(button, is_down)));
    }

    pub fn focus_mark(&self) -> Option<Rect> {
        self.headless.app.top().focus_mark(self.context())
    }

    /// The button that the mark is around.
    pub fn focused_button(&self) -> Option<Rect> {
        let mark = self.focus_mark()?;
        let is_marked = |area: &Rect| area.min.distance(mark.min) < 9.0 && area.max.distance(mark.max) < 20.0;
        self.buttons().into_iter().map(|(area, _)| area).find(is_marked)
    }
}
