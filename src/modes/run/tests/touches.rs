//! Fingers, the mouse and keys in a run.

use glam::vec2;

use super::FIRST_PACKS;
use crate::engine::graphics::art::Part;
use crate::engine::input::{Key, Phase, Source};
use crate::modes::tests::{CENTRE, Person};
use crate::shell::screens::game_action::GameAction;
use crate::shell::screens::play::Play;

fn story_of(mut tap: impl FnMut(&mut Person, usize)) -> Vec<String> {
    let mut person = Person::running("classic");
    for (index, time) in FIRST_PACKS.into_iter().enumerate() {
        person.wait_until(time);
        tap(&mut person, index);
    }
    person.wait(0.6);
    person.story()
}

const TWO_GREATS: [&str; 4] = ["swing", "great", "swing", "great"];

#[test]
fn finger_mouse_and_key_all_swing() {
    assert_eq!(story_of(|person, _| person.tap(vec2(20.0, 700.0))), TWO_GREATS);
    assert_eq!(story_of(|person, _| person.touch(Source::Mouse, Phase::Down, CENTRE)), TWO_GREATS);
    assert_eq!(story_of(|person, _| person.key(Key::Confirm)), TWO_GREATS);
}

#[test]
fn a_touch_that_also_arrives_as_a_click_is_one_swing() {
    let story = story_of(|person, _| {
        person.tap(CENTRE);
        // Late enough that the sword would take it for a new tap, and whiff.
        person.wait(0.2);
        person.touch(Source::Mouse, Phase::Down, CENTRE);
        person.touch(Source::Mouse, Phase::Up, CENTRE);
    });
    assert_eq!(story, TWO_GREATS);
}

#[test]
fn two_thumbs_take_turns_without_lifting() {
    let story = story_of(|person, thumb| person.touch(Source::Finger(thumb as u64), Phase::Down, CENTRE));
    assert_eq!(story, TWO_GREATS);
}

#[test]
fn a_resting_palm_blocks_neither_swings_nor_buttons() {
    let (mut person, palm) = (Person::running("classic"), Source::Finger(9));
    person.touch(palm, Phase::Down, vec2(30.0, 690.0));
    person.wait_until(FIRST_PACKS[0]);
    assert_eq!(person.story(), ["swing", "whiff"]);
    person.touch(palm, Phase::Move, vec2(34.0, 688.0));
    person.tap(CENTRE);
    person.wait(0.5);
    assert_eq!(person.story(), ["swing", "great"]);
    person.press::<Play>(GameAction::Pause);
    person.press_icon(Part::ICON_PLAY);
    assert!(person.screen() == "Play" && !person.is_in_play());
}
