//! The first level, played by someone who does what the lesson says and nothing else.

use std::collections::BTreeSet;

use super::*;
use crate::engine::rules::Outcome;

const GLANCE: f64 = 0.1;
/// The words that ask for each step that is taught only once.
const STEPS: [&str; 5] = ["Start the", "Tap an enemy", "Tap a tower to", "Call a round", "double the speed"];

fn in_the_lesson(folder: &Path) -> Person {
    let mut person = Person::on_the_map(folder);
    person.choose("Cherry Road");
    person.choose("Play");
    person
}

impl Person {
    fn hand(&self) -> Option<Vec2> {
        self.finds(&[Part::FX_HAND]).first().map(|hand| hand.translation)
    }

    fn step_shown(&self) -> Option<&'static str> {
        let lines = self.reads();
        STEPS.into_iter().find(|step| lines.iter().any(|line| line.0.contains(step)))
    }

    /// Once a hand shows, takes `delay` seconds to react, and then taps where it points, if it is still there. Says
    /// which step that was for.
    fn follow_the_hand(&mut self, delay: f64) -> Option<&'static str> {
        assert!(self.now() < 900.0, "the lesson is stuck at {:?}", self.reads());
        self.wait(GLANCE);
        self.hand()?;
        self.wait(delay);
        let (tip, step) = (self.hand()?, self.step_shown());
        self.tap(tip);
        step
    }
}

#[test]
fn someone_who_does_only_what_the_lesson_says_wins_promptly_or_slowly() {
    for delay in [0.2, 1.0, 2.5, 5.0] {
        let folder = tempdir().unwrap();
        let mut person = in_the_lesson(folder.path());
        while person.app().result().is_none() {
            person.follow_the_hand(delay);
        }
        let result = person.app().result().unwrap().clone();
        assert_eq!(result.outcome, Outcome::Won, "after {delay} s for each tap");
        assert!(person.profile().mode("shrine").lesson_done, "after {delay} s for each tap");
    }
}

#[test]
fn the_lesson_is_stored_at_its_last_step_and_no_step_is_lost_or_repeated_by_leaving() {
    let folder = tempdir().unwrap();
    let (mut person, mut done) = (in_the_lesson(folder.path()), BTreeSet::new());
    while !person.profile().mode("shrine").lesson_done {
        assert!(person.app().result().is_none(), "it ended after {done:?}");
        let Some(step) = person.follow_the_hand(0.2) else { continue };
        // An upgrade takes two more taps.
        for _ in 0..if step == STEPS[2] { 2 } else { 0 } {
            person.follow_the_hand(0.2);
        }
        assert!(done.insert(step), "{step} came again");
        person.wait(GLANCE);
        person.input(Input::Close);
        person = Person::on_the_map(folder.path());
        assert_eq!(person.profile().mode("shrine").lesson_done, done.len() == STEPS.len(), "{done:?}");
        person.choose("Continue");
        person.wait(1.5);
    }
    while person.app().result().is_none() {
        assert_eq!(person.follow_the_hand(0.2), None);
    }
    assert_eq!(person.app().result().unwrap().outcome, Outcome::Won);
}

#[test]
fn a_lesson_that_is_lost_with_its_steps_undone_is_not_done() {
    let folder = tempdir().unwrap();
    let mut person = in_the_lesson(folder.path());
    person.key(Key::Confirm);
    assert_eq!(person.headless.play_out().outcome, Outcome::Lost);
    assert!(!person.profile().mode("shrine").lesson_done);
}

#[test]
fn the_hand_leads_out_of_a_stray_ring_and_a_pause() {
    let folder = tempdir().unwrap();
    let mut person = in_the_lesson(folder.path());
    person.tap_part(Part::ICON_PAUSE);
    person.tap_cell(Cell(3, 3));
    assert!(person.sees("close the choices"));
    while !person.sees("Defend") {
        person.follow_the_hand(0.2);
    }
    assert!(person.finds(&[Part::ICON_PLAY]).is_empty());
}
