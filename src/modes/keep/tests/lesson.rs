//! The lesson is done when each of its steps has been, however long that takes.

use super::*;

impl Person {
    fn starting_the_first_climb(disk: &'static MemoryDisk) -> Self {
        let mut person = Self::choosing_a_hero(disk);
        person.choose("Samurai");
        person.wait_for_words("Drag anywhere");
        person
    }

    fn has_learnt_to_fight(&self) -> bool {
        self.profile().mode("keep").lesson_done
    }

    fn ambush_both_sleepers(&mut self) {
        self.tap(vec2(620.0, 480.0));
        self.wait_for_words("Creep up");
        for _ in 0..2 {
            self.tap(self.finds(&[Part::BRUTE_HEAD])[0].translation);
            self.wait(2.0);
        }
    }

    fn do_as_told(&mut self, advice: &str, press: Press) {
        self.wait_for_words(advice);
        self.wait(5.0);
        self.tap(self.fight_button(press));
        self.wait(1.0);
    }

    fn leave_and_continue_the_climb(&mut self) {
        self.key(Key::Back);
        self.choose("Leave");
        self.choose("Continue");
        self.wait(1.6);
    }
}

#[test]
fn the_lesson_is_stored_with_its_last_step_and_remembers_the_others_through_leave_and_continue() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::starting_the_first_climb(disk);
    person.ambush_both_sleepers();
    person.do_as_told("Dodge!", Press::Dodge);
    person.leave_and_continue_the_climb();
    person.do_as_told("Guard now", Press::Guard);
    person.touch(LEFT, Phase::Down, person.fight_button(Press::Attack));
    person.wait(2.0);
    person.touch(LEFT, Phase::Up, person.fight_button(Press::Attack));
    person.wait(0.6);
    assert!(!person.has_learnt_to_fight());
    person.tap(person.fight_button(Press::FirstSkill));
    person.wait(0.5);
    assert!(Person::with_disk(disk).has_learnt_to_fight());
}

#[test]
fn a_dodge_that_is_failed_again_and_again_is_still_taught() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::starting_the_first_climb(disk);
    person.ambush_both_sleepers();
    for _ in 0..5 {
        person.wait_for_words("Dodge!");
        // A guard that is raised this early takes the blow.
        person.touch(LEFT, Phase::Down, person.fight_button(Press::Guard));
        person.wait(1.0);
        person.touch(LEFT, Phase::Up, person.fight_button(Press::Guard));
    }
    assert!(person.sees("120"), "he has taken five blows: {:?}", person.reads());
    person.app().end_game();
    assert!(!person.has_learnt_to_fight());
}

#[test]
fn a_climb_that_is_taken_up_in_a_later_stage_goes_on_teaching() {
    let disk = with_a_waiting_climb();
    let mut person = Person::choosing_a_hero(disk);
    person.choose("Continue");
    person.wait_for_words("Choose a boon");
    person.wait(1.0);
    person.tap(CENTRE);
    person.wait_for_words("The garden");
    person.leave_and_continue_the_climb();
    for _ in 0..1200 {
        if !person.finds(&[Part::FX_HAND]).is_empty() {
            break;
        }
        person.tap(CENTRE);
        person.wait(0.05);
    }
    assert!(!person.finds(&[Part::FX_HAND]).is_empty() && !person.has_learnt_to_fight());
}

#[test]
fn the_first_stage_teaches_walking_the_ambush_the_dodge_and_the_parry() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::choosing_a_hero(disk);
    person.choose("Samurai");
    person.wait_for_words("Drag anywhere");
    person.tap(vec2(620.0, 480.0));
    person.wait_for_words("Creep up");
    for _ in 0..2 {
        person.tap(person.finds(&[Part::BRUTE_HEAD])[0].translation);
        person.wait(2.0);
    }
    for (advice, press, then) in [("Dodge!", Press::Dodge, "Wait until"), ("Guard now", Press::Guard, "Parry!")] {
        person.wait_for_words(advice);
        // A newcomer may well take this long to find the button.
        person.wait(30.0);
        person.tap(person.fight_button(press));
        person.wait_for_words(then);
    }
    assert!(person.sees("130"), "he has been hit");
}
