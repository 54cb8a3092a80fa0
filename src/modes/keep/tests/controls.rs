//! Walking and fighting by the stick, by one finger and by keys.

use super::*;
use crate::modes::tests::DISPLAYS;
use crate::shell::save::Location;

#[test]
fn he_goes_the_way_of_the_thumb_and_goes_on_after_each_button() {
    let mut person = Person::in_the_keep();
    person.push_the_stick(vec2(-60.0, -60.0));
    let moved = person.hero_moves();
    assert!(moved.x < -100.0 && (moved.x / moved.y - 1.0).abs() < 0.15, "{moved}");
    person.touch(LEFT, Phase::Move, THUMB + vec2(200.0, -60.0));
    person.tap(person.fight_button(Press::Attack));
    person.wait(0.5);
    assert_eq!(person.story()[0], "windup");
    assert!(person.hero_moves().x > 150.0);
}

#[test]
fn nothing_that_takes_a_touch_away_leaves_the_stick_or_the_guard_held() {
    fn resume(person: &mut Person) {
        person.key(Key::Confirm);
        person.wait(1.6);
    }
    let interruptions: [fn(&mut Person); 3] = [
        |person| [LEFT, Source::Finger(2)].into_iter().for_each(|finger| person.touch(finger, Phase::Cancel, THUMB)),
        |person| {
            person.press_icon(Part::ICON_PAUSE);
            person.touch(Source::Finger(2), Phase::Up, THUMB);
            resume(person);
        },
        |person| {
            person.input(Input::Suspend { may_be_killed: false });
            person.input(Input::Resume);
            resume(person);
        },
    ];
    for interrupt in interruptions {
        let mut person = Person::in_the_keep();
        person.push_the_stick(vec2(-80.0, 0.0));
        person.touch(Source::Finger(2), Phase::Down, person.fight_button(Press::Guard));
        assert!(person.hero_moves().x < -50.0 && person.is_guarding());
        interrupt(&mut person);
        assert!(person.hero_moves() == Vec2::ZERO && !person.is_guarding());
    }
}

#[test]
fn a_thumb_that_comes_down_during_the_count_in_steers() {
    let mut person = Person::in_the_keep();
    person.key(Key::Back);
    person.key(Key::Confirm);
    person.touch(LEFT, Phase::Down, THUMB);
    person.wait(1.6);
    [2.0, 80.0].into_iter().for_each(|x| person.touch(LEFT, Phase::Move, THUMB + vec2(x, 0.0)));
    assert!(person.hero_moves().x > 150.0);
}

#[test]
fn keys_walk_and_guard_and_only_a_key_that_is_still_held_outlasts_a_pause() {
    let mut person = Person::in_the_keep();
    person.hold_fight_key(ThumbKey::Arrow(Arrow::Left), true);
    assert!(person.hero_moves().x < -150.0);
    person.hold_fight_key(ThumbKey::Third, true);
    assert!(person.hero_moves().x > -120.0 && person.is_guarding());
    for is_held in [true, false] {
        person.key(Key::Back);
        person.hold_fight_key(ThumbKey::Arrow(Arrow::Left), false);
        person.hold_fight_key(ThumbKey::Arrow(Arrow::Right), is_held);
        person.hold_fight_key(ThumbKey::Third, is_held);
        person.key(Key::Confirm);
        person.wait(1.6);
        assert!((person.hero_moves() != Vec2::ZERO) == is_held && person.is_guarding() == is_held);
    }
}

#[test]
fn one_finger_walks_to_the_ground_that_it_taps_and_strikes_the_foe_that_it_taps() {
    let mut person = Person::in_the_keep();
    person.tap(vec2(500.0, 600.0));
    person.wait(1.5);
    assert!(person.hero().distance(vec2(500.0, 600.0)) < 20.0);
    person.tap(person.finds(&[Part::BRUTE_HEAD])[0].translation);
    person.wait(1.2);
    assert_eq!(person.story()[..2], ["windup", "hit"]);
}

#[test]
fn the_whole_arena_is_on_every_screen() {
    for display in DISPLAYS {
        for corner in [vec2(-1.0, -1.0), vec2(1.0, 1.0)] {
            let mut person = Person::at_title(display, Location::Nowhere);
            person.app().start(Launch::new(board("samurai"))).unwrap();
            let frame = person.context().viewport.frame;
            [Phase::Down, Phase::Move]
                .into_iter()
                .zip([0.0, 300.0])
                .for_each(|(phase, by)| person.touch(LEFT, phase, frame.centre() + corner * by));
            person.wait(9.0);
            assert!(frame.grown(-8.0).contains(person.hero()) && person.hero_moves() == Vec2::ZERO, "{display:?}");
        }
    }
}
