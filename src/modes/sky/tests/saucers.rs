//! Taps on saucers, aimed only by where they are drawn.

use glam::vec2;

use super::INFO;
use crate::engine::graphics::art::Part;
use crate::engine::input::{Input, Key, Phase, Source, Touch};
use crate::modes::tests::saucers::{SPOTS, displays};
use crate::modes::tests::{PHONE, Person};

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
