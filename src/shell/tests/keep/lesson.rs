//! The lesson is done when each of its steps has been, however long that takes.

use super::*;
use crate::engine::input::{Key, Phase};

impl Person {
    fn starting_the_lesson(folder: &Path) -> Self {
        let mut person = Self::choosing_a_hero(folder);
        person.choose("Samurai");
        person.wait_to_see("Drag anywhere");
        person
    }

    fn is_taught(&self) -> bool {
        self.headless.app.store.profile().progress("keep").lesson_done
    }

    fn ambush_both_sleepers(&mut self) {
        self.tap(vec2(620.0, 480.0));
        self.wait_to_see("Creep up");
        for _ in 0..2 {
            self.tap(self.finds(&[Part::BRUTE_HEAD])[0].translation);
            self.wait(2.0);
        }
    }

    fn do_as_told(&mut self, advice: &str, press: Press) {
        self.wait_to_see(advice);
        self.wait(5.0);
        self.tap(self.thumb_button(press));
        self.wait(1.0);
    }

    fn leave_and_continue(&mut self) {
        self.key(Key::Back);
        self.choose("Leave");
        self.choose("Continue");
        self.wait(1.6);
    }
}

#[test]
fn the_lesson_is_stored_with_its_last_step_and_remembers_the_others_through_leave_and_continue() {
    let folder = tempdir().unwrap();
    let mut person = Person::starting_the_lesson(folder.path());
    person.ambush_both_sleepers();
    person.do_as_told("Dodge!", Press::Dodge);
    person.leave_and_continue();
    person.do_as_told("Guard now", Press::Guard);
    person.touch(LEFT, Phase::Down, person.thumb_button(Press::Attack));
    person.wait(2.0);
    person.touch(LEFT, Phase::Up, person.thumb_button(Press::Attack));
    person.wait(0.6);
    assert!(!person.is_taught());
    person.tap(person.thumb_button(Press::FirstSkill));
    person.wait(0.5);
    assert!(Store::read_only(folder.path()).profile().progress("keep").lesson_done);
}

#[test]
fn a_dodge_that_is_failed_again_and_again_is_still_taught() {
    let folder = tempdir().unwrap();
    let mut person = Person::starting_the_lesson(folder.path());
    person.ambush_both_sleepers();
    for _ in 0..5 {
        person.wait_to_see("Dodge!");
        // A guard that is raised this early takes the blow.
        person.touch(LEFT, Phase::Down, person.thumb_button(Press::Guard));
        person.wait(1.0);
        person.touch(LEFT, Phase::Up, person.thumb_button(Press::Guard));
    }
    assert!(person.sees("120"), "he has taken five blows: {:?}", person.reads());
    person.app().end_run();
    assert!(!person.is_taught());
}

#[test]
fn a_climb_that_is_taken_up_in_a_later_stage_goes_on_teaching() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("keep.resume.json"), STORED_GAME).unwrap();
    let mut person = Person::choosing_a_hero(folder.path());
    person.choose("Continue");
    person.wait_to_see("Choose a boon");
    person.wait(1.0);
    person.tap(CENTRE);
    person.wait_to_see("The garden");
    person.leave_and_continue();
    for _ in 0..1200 {
        if !person.finds(&[Part::FX_HAND]).is_empty() {
            break;
        }
        person.tap(CENTRE);
        person.wait(0.05);
    }
    assert!(!person.finds(&[Part::FX_HAND]).is_empty() && !person.is_taught());
}
