//! Nothing is destroyed without a question that a double tap cannot pass.

use std::path::Path;

use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::input::Key;
use crate::engine::storage::{Disk, MemoryDisk};
use crate::modes::tests::Person;
use crate::shell::screen::Pace;
use crate::shell::screens::game_action::GameAction;
use crate::shell::screens::pause::{self, Pause};

fn in_a_paused_climb() -> (Person, &'static MemoryDisk) {
    let disk = MemoryDisk::leaked();
    disk.replace(Path::new("data/keep.resume.json"), include_str!("../../../../tests/fixtures/resume-1-keep.json"))
        .unwrap();
    let mut person = Person::with_disk(disk);
    ["Oni Keep", "Continue"].into_iter().for_each(|words| person.choose(words));
    person.wait(1.6);
    person.key(Key::Back);
    person.wait(1.0);
    (person, disk)
}

#[test]
fn neither_a_double_tap_nor_drumming_on_the_answer_gives_up_a_climb() {
    let (mut asked, _) = in_a_paused_climb();
    asked.choose("End game");
    let yes = asked.to_pixels(asked.buttons()[1].0.centre());
    for action in [GameAction::AskToEnd, GameAction::AskToRestart] {
        let (mut person, _) = in_a_paused_climb();
        let button = person.point_on::<Pause>(pause::Action::Game(action), 0.5, 0.5);
        person.tap(button);
        person.wait(0.25);
        person.tap(button);
        for _ in 0..20 {
            person.tap(yes);
            person.wait(0.15);
        }
        assert!(person.screen() == "Confirmation" && person.sees("Give up this game? Stage 1, Archer"));
    }
}

#[test]
fn a_question_that_was_turned_down_is_asked_again_and_no_key_answers_yes() {
    let (mut person, _) = in_a_paused_climb();
    for (words, key) in [("End game", Key::Back), ("Restart", Key::Confirm), ("End game", Key::Confirm)] {
        person.choose(words);
        assert!(person.sees("Give up"));
        person.key(key);
        assert!(person.screen() == "Pause" && !person.sees("Give up"));
    }
}

#[test]
fn a_confirmations_buttons_appear_only_after_the_time_of_a_double_tap() {
    let (mut person, _) = in_a_paused_climb();
    person.press_icon(Part::ICON_FLAG);
    person.wait(0.54);
    assert!(person.sees("Give up") && !person.sees("Cancel") && person.buttons().is_empty());
    assert_eq!(person.app().pace(), Pace::Full);
    person.wait(0.02);
    assert!(person.sees("Cancel") && person.buttons().len() == 2);
    person.choose("End game");
    assert_eq!(person.screen(), "Results");
}

#[test]
fn a_confirmation_says_so_when_scores_cannot_be_saved() {
    let (mut person, disk) = in_a_paused_climb();
    let [usual, warning] =
        [Text::GIVE_UP_SCORED, Text::GIVE_UP_NOT_SAVING].map(|text| Language::english().get(text).replace('\n', " "));
    // A profile from a newer release is never written over.
    for (profile, is_failing) in [(r#"{"version": 999}"#, true), (r#"{"version": 3}"#, false)] {
        disk.replace(Path::new("data/profile.json"), profile).unwrap();
        ["Settings", "Left-handed"].into_iter().for_each(|words| person.choose(words));
        person.key(Key::Back);
        person.choose("End game");
        assert_eq!([person.sees(&warning), person.sees(&usual)], [is_failing, !is_failing]);
        person.choose("Cancel");
    }
}
