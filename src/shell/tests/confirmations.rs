//! Nothing is destroyed without a question that a double tap cannot pass.

use super::*;
use crate::engine::input::Key;

impl Person {
    pub(super) fn taps_twice_on(&mut self, place: Vec2) {
        self.tap(place);
        self.wait(0.25);
        self.tap(place);
    }
}

fn in_a_paused_climb() -> Person {
    let mut person = Person::with_disk(storage::with_a_waiting_climb());
    person.continue_the_climb();
    person.key(Key::Back);
    person.wait(1.0);
    person
}

#[test]
fn neither_a_double_tap_nor_drumming_on_the_answer_gives_up_a_climb() {
    for action in [Action::EndRun, Action::Retry] {
        let mut person = in_a_paused_climb();
        person.taps_twice_on(person.point_on(action, 0.5, 0.5));
        for _ in 0..20 {
            person.press(Action::Confirm);
            person.wait(0.15);
        }
        assert!(person.screen() == Screen::Paused && person.sees("Give up this game? Stage 1, Archer"));
    }
}

#[test]
fn a_question_that_was_turned_down_is_asked_again_and_no_key_answers_yes() {
    let mut person = in_a_paused_climb();
    for (words, key) in [("End game", Key::Back), ("Restart", Key::Confirm), ("End game", Key::Confirm)] {
        person.choose(words);
        assert!(person.sees("Give up"));
        person.key(key);
        assert!(person.screen() == Screen::Paused && !person.sees("Give up"));
    }
}
