//! The fight buttons, through a count-in and after the end.

use super::*;
use crate::modes::tests::DISPLAYS;

#[test]
fn a_guard_or_an_attack_that_is_held_as_the_count_ends_works_until_it_is_lifted() {
    for source in [Source::Finger(2), Source::Mouse] {
        for (press, lands_after) in
            [None, Some(0.5), Some(1.45)].map(|at| [(Press::Guard, at), (Press::Attack, at)]).concat()
        {
            let mut person = Person::in_the_keep();
            let button = person.fight_button(press);
            let is_at_work = |person: &mut Person| {
                person.wait(1.0);
                person.story();
                person.wait(1.0);
                if press == Press::Guard { person.is_guarding() } else { person.story().contains(&"windup".into()) }
            };
            if lands_after.is_none() {
                person.touch(source, Phase::Down, button);
            }
            person.key(Key::Back);
            person.key(Key::Confirm);
            if let Some(seconds) = lands_after {
                person.wait(seconds);
                person.touch(source, Phase::Down, button);
            }
            person.touch(source, Phase::Move, button + 2.0);
            person.wait(1.6);
            assert!(is_at_work(&mut person), "{source:?} {press:?} {lands_after:?}");
            person.touch(source, Phase::Up, button);
            assert!(!is_at_work(&mut person), "{source:?} {press:?} {lands_after:?}");
        }
    }
}

#[test]
fn a_mouse_that_only_hovers_over_the_guard_does_not_raise_it() {
    let mut person = Person::in_the_keep();
    person.key(Key::Back);
    person.key(Key::Confirm);
    for phase in [Phase::Down, Phase::Up, Phase::Move] {
        person.touch(Source::Mouse, phase, person.fight_button(Press::Guard));
    }
    person.wait(2.0);
    assert!(!person.is_guarding());
}

#[test]
fn a_thumb_that_goes_on_fighting_presses_nothing_on_the_results() {
    for (display, is_left_handed) in DISPLAYS.into_iter().flat_map(|display| [(display, false), (display, true)]) {
        let mut person = Person::holding(display, is_left_handed);
        person.app().start(Launch::new(board("samurai"))).unwrap();
        person.wait(0.5);
        person.app().end_game();
        person.wait(1.2);
        let buttons = buttons(&person.context().viewport).map(|(_, button)| button);
        person.finds_the_results_clear_of(&buttons);
    }
}
