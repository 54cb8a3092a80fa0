//! The thumb buttons, through a count-in and after the end.

use super::*;

#[test]
fn a_button_that_is_held_as_the_count_ends_is_pressed_once() {
    let keys = [
        (RUN, json!(["right", "coast"])),
        (ThumbControl::Jump, json!(["jump", "release"])),
        (ThumbControl::Slide, json!(["slide"])),
    ];
    for source in [RIGHT_THUMB, Source::Mouse] {
        for ((key, expected), lands_after) in
            keys.iter().flat_map(|key| [None, Some(0.5), Some(1.45)].map(|at| (key, at)))
        {
            let mut person = Person::launching(Launch::new(alley()));
            person.street_button(source, Phase::Down, *key);
            person.wait(0.3);
            person.key(Key::Back);
            person.key(Key::Confirm);
            if let Some(seconds) = lands_after {
                person.street_button(source, Phase::Up, *key);
                person.wait(seconds);
                person.street_button(source, Phase::Down, *key);
            }
            person.wait(1.7);
            person.street_button(source, Phase::Up, *key);
            let commands = person.courier_commands();
            let since_the_pause = commands.as_array().unwrap().rsplit(|command| command == "let_go").next();
            assert_eq!(json!(since_the_pause), *expected, "{source:?} {lands_after:?}");
        }
    }
}

#[test]
fn a_thumb_that_goes_on_running_presses_nothing_on_the_results() {
    for (display, is_left_handed) in DISPLAYS.into_iter().flat_map(|display| [(display, false), (display, true)]) {
        let mut person = Person::holding(display, is_left_handed);
        person.app().start(short_street()).unwrap();
        person.deliver(0.0);
        let buttons = buttons(&person.context().viewport).map(|(_, button)| button);
        person.finds_the_results_clear_of(&buttons);
    }
}
