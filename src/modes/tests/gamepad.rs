//! What a pad does in every mode.

use glam::Vec2;

use super::keys::playing;
use super::{CENTRE, Handset, Person};
use crate::engine::graphics::strings::LANGUAGES;
use crate::engine::input::{GamepadButton, GamepadEvent, Input};
use crate::engine::storage::MemoryDisk;
use crate::modes::MODES;

#[test]
fn start_pauses_and_resumes_b_does_not_pause_and_unplugging_the_pad_in_use_does() {
    for mode in MODES {
        let mut person = playing(mode.info.default_board());
        let mut screen_after = |id, event| {
            let time = person.now();
            person.input(Input::Gamepad { id, event, time });
            person.screen()
        };
        let start = |is_down| GamepadEvent::Button(GamepadButton::Start, is_down);
        assert_eq!(screen_after(0, GamepadEvent::Button(GamepadButton::East, true)), "Play");
        assert_eq!([true, false, true].map(|is_down| screen_after(0, start(is_down))), ["Pause", "Pause", "Play"]);
        assert_eq!([1, 0].map(|id| screen_after(id, GamepadEvent::Unplugged)), ["Play", "Pause"]);
    }
}

#[test]
fn a_pad_that_has_been_put_down_may_go_flat_and_one_in_another_window_does_nothing() {
    let mut person = playing(MODES[0].info.default_board());
    person.press_pad(GamepadButton::West);
    person.tap(CENTRE);
    person.gamepad(GamepadEvent::Unplugged);
    assert_eq!(person.screen(), "Play");
    person.input(Input::Suspend { may_be_killed: false });
    person.press_pad(GamepadButton::Start);
    assert_eq!(person.screen(), "Pause");
}

#[test]
fn the_stick_moves_the_focus_and_no_button_leaves_the_app() {
    let mut person = Person::with_disk(MemoryDisk::leaked());
    [GamepadButton::East, GamepadButton::Select].into_iter().for_each(|button| person.press_pad(button));
    let first = person.focused_button().unwrap();
    person.gamepad(GamepadEvent::Stick(Vec2::Y));
    assert!(person.focused_button().unwrap().min.y > first.min.y && !person.app().take_quit_request());
}

#[test]
fn hints_name_the_buttons_of_whatever_was_used_last_in_each_language() {
    let mut person = Person::with_disk(MemoryDisk::leaked());
    ["Settings", "Timing"].into_iter().for_each(|words| person.choose(words));
    let hints = |person: &Person| {
        let lines = LANGUAGES.iter().flat_map(|language| person.look(language, |canvas| canvas.lines));
        lines.map(|line| line.0).collect::<String>()
    };
    for (handset, words) in Handset::BOTH.into_iter().zip([["Press Space as", "空格"], ["Press A as", "按一下 A"]])
    {
        handset.confirm(&mut person);
        assert!(words.iter().all(|words| hints(&person).contains(words)), "{handset:?}");
    }
    person.tap(CENTRE.with_x(5.0));
    assert!(person.sees("Tap anywhere"));
}
