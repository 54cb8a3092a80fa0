//! When the lesson counts as done.

use super::*;

fn is_taught(folder: &Path) -> bool {
    stored_profile(folder).mode("alley").lesson_done
}

#[test]
fn a_first_finish_that_skipped_the_steps_leaves_the_lesson_to_be_done() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    person.app().start(Launch { lesson: true, ..short_street() }).unwrap();
    person.deliver(0.0);
    assert!(person.first_level_record().0.is_some() && !is_taught(folder.path()));
    let mut person = Person::choosing_a_level(PHONE, folder.path());
    person.choose("First Post");
    person.choose("Two thumbs");
    person.wait(2.0);
    assert!(person.sees("Hold the arrow to run"));
}

#[test]
fn the_lesson_is_stored_once_he_has_run_stomped_and_jumped_high() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    let launch = Launch { lesson: true, transcribe: true, ..with_map("@.|.w.|.........................*.*.*.G") };
    person.app().start(launch).unwrap();
    person.street_button(LEFT_THUMB, Phase::Down, RUN);
    person.wait(0.15);
    person.street_button(RIGHT_THUMB, Phase::Down, ThumbControl::Jump);
    person.street_button(RIGHT_THUMB, Phase::Up, ThumbControl::Jump);
    person.wait(1.6);
    assert!(person.story().contains(&"stomp".into()) && !is_taught(folder.path()));
    person.street_button(RIGHT_THUMB, Phase::Down, ThumbControl::Jump);
    person.wait(0.3);
    assert!(is_taught(folder.path()) && person.screen() == "Play");
}
