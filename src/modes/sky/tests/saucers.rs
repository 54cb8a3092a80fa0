//! Taps on saucers, aimed only by where they are drawn.

use glam::vec2;

use super::INFO;
use crate::engine::graphics::art::Part;
use crate::engine::input::{Arrow, Input, Key, Phase, Source, Touch};
use crate::modes::tests::saucers::{SPOTS, displays};
use crate::modes::tests::{Handset, PHONE, Person};
use crate::shell::launch::Launch;
use crate::shell::save::Location;

fn shots(person: &mut Person) -> Vec<String> {
    person.story().into_iter().filter(|name| !["trial", "launch"].contains(&name.as_str())).collect()
}

#[test]
fn a_tap_on_any_part_of_a_drawn_saucer_hits_it_on_every_screen_at_every_frame_rate_and_while_it_shakes() {
    for (display, rate) in displays().into_iter().flat_map(|display| [30, 60, 90, 120, 144].map(|rate| (display, rate)))
    {
        let mut person = Person::playing_on(INFO.default_board(), display, rate);
        let moon = |person: &Person| person.finds(&[Part::MOON])[0].translation;
        let (steady, mut shaken_taps) = (moon(&person), 0);
        for spot in SPOTS.into_iter().cycle().take(70) {
            let saucer = person.wait_for_saucers(1)[0];
            shaken_taps += u32::from(moon(&person).distance(steady) > display.density);
            // The finger lands while this frame is on the screen, just before the next.
            let (position, time) = (saucer.transform_point2(spot), person.now() + 0.9 / f64::from(rate));
            person.input(Input::Touch(Touch { source: Source::Finger(0), phase: Phase::Down, position, time }));
            for _ in 0..2 + rate / 40 {
                person.headless.frame();
            }
        }
        assert_eq!(shots(&mut person), ["hit"; 70], "{display:?} at {rate}");
        assert!(shaken_taps >= 5, "only {shaken_taps} taps on {display:?} at {rate} met a shake");
    }
}

#[test]
fn two_fingers_hit_two_saucers() {
    let mut person = Person::playing_on(INFO.default_board(), PHONE, 60);
    while let [alone] = person.wait_for_saucers(1)[..] {
        person.tap(alone.translation);
        person.wait(0.1);
    }
    person.story();
    for (finger, saucer) in (0..).zip(person.saucers()) {
        person.touch(Source::Finger(finger), Phase::Down, saucer.translation);
    }
    person.wait(0.05);
    assert_eq!(shots(&mut person), ["hit", "hit"]);
    assert!(person.sees("Double!"));
}

#[test]
fn a_key_has_nowhere_to_shoot_and_a_tap_on_empty_sky_is_a_miss() {
    let mut person = Person::playing_on(INFO.default_board(), PHONE, 60);
    let saucer = person.wait_for_saucers(1)[0].translation;
    person.key(Key::Confirm);
    person.tap(saucer + vec2(0.0, 120.0));
    person.wait(0.1);
    assert!(shots(&mut person) == ["miss"] && person.sees("Miss"));
}

#[test]
fn a_newcomers_first_saucers_wait_for_a_tap_and_misses_cost_nothing() {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.press_icon(INFO.picture);
    for advice in ["Tap the saucer", "puts out a lantern"] {
        person.wait(20.0);
        assert!(person.sees("Tap!") && person.sees(advice));
        person.tap(vec2(800.0, 680.0));
        person.wait(5.0);
        assert!(person.sees("Here!"));
        person.tap(person.saucers()[0].translation + vec2(0.0, 78.0));
    }
    // The third only slows, and gets away. Then the fourth waits again.
    person.wait(60.0);
    assert_eq!(person.finds(&[Part::LIFE_LANTERN_OUT]).len(), 1);
    person.tap(person.finds(&[Part::FX_REACH])[0].translation);
    person.wait(0.3);
    assert!(person.sees("Your turn!") && person.sees("Hits in a row"));

    person.wait(20.0);
    assert!(person.screen() == "Results" && person.sees("Aim 100%") && person.sees("A start!"));
    let board = INFO.default_board().scores(person.profile());
    assert_eq!((board.top.len(), board.top[0].tally.counts["hits"]), (1, 3));
    person.key(Key::Back);
    person.wait(1.0);
    assert!(person.sees_the_rule_sets_of(&INFO));
}

#[test]
fn keys_and_a_pad_take_the_sight_to_a_saucer_that_the_lesson_holds_still_and_finish_the_lesson() {
    for handset in Handset::BOTH {
        let mut person = Person::launching(Launch { lesson: true, ..Launch::new(INFO.default_board()) });
        handset.step(&mut person, &[Arrow::Up]);
        for _ in 0..3 {
            person.wait_for_saucers(1);
            person.wait(1.0);
            loop {
                let sight = person.finds(&[Part::FX_REACH]).pop().unwrap().translation;
                let way = person.saucers()[0].translation - sight;
                let Some(arrow) = Arrow::ALL.into_iter().find(|arrow| way.dot(arrow.direction()) > 40.0) else { break };
                handset.set_arrow(&mut person, arrow, true);
                person.wait(0.05);
                handset.set_arrow(&mut person, arrow, false);
            }
            handset.confirm(&mut person);
            person.wait(0.1);
        }
        assert_eq!(shots(&mut person), ["hit"; 3], "{handset:?}");
    }
}
