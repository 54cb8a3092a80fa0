use Command::*;

use super::*;

fn running() -> Alley {
    let mut test = on_a_long_street();
    test.press(Touch).press(Release).pass(60);
    test
}

#[test]
fn the_first_touch_sets_him_running_and_does_not_jump_and_a_pause_does_not_stop_him() {
    let mut test = running();
    assert!(test.press(LetGo).pass(60).courier().speed == Speed(9.0) && test.story().is_empty());
}

#[test]
fn a_touch_jumps_as_soon_and_as_high_as_the_button_does() {
    for held in [4, 10, 30] {
        let mut by_button = on_a_long_street();
        by_button.press(Right).pass(61);
        let [thumb, button] = [(running(), Touch), (by_button, Jump)].map(|(mut test, press)| {
            let step = |tick| {
                test.give([(0, press), (held, Release)].into_iter().filter(|it| it.0 == tick).map(|it| it.1), Ticks(0));
                test.courier().place()
            };
            Vec::from_iter((0..100).map(step))
        });
        assert!(thumb == button && thumb[0].y.0 > STREET, "{held}");
    }
}

#[test]
fn a_swipe_slides_with_no_jump_to_hear_or_count_and_a_slow_one_still_slides() {
    for (ticks, is_quiet) in [(0, true), (3, true), (6, true), (15, false), (30, false)] {
        let mut test = running();
        test.press(Touch).pass(ticks).press(SwipeDown);
        assert!(test.until(|test| test.courier().is_sliding()) < if is_quiet { 0.06 } else { 0.14 }, "{ticks}");
        assert_eq!(test.events().eq([&AlleyEvent::Slide]), is_quiet, "{ticks}");
    }
}

#[test]
fn a_thumb_that_slips_does_not_drop_him_into_a_gap() {
    let mut test = on(&["@...............", "########.....###"]);
    test.press(Touch).until(|test| test.x() > 7.6);
    assert_eq!(test.press(Touch).pass(10).press(SwipeDown).run_out(), ["jump true", "goal"]);
}

#[test]
fn he_waits_for_a_boat_rides_it_and_runs_off_with_no_touch_at_all() {
    let mut test = on(&["@.........................", "##########_________bbb####"]);
    assert_eq!(test.press(Touch).run_out(), ["goal"]);
}

#[test]
fn a_swipe_back_sends_him_back_for_a_second() {
    let mut test = running();
    let from = test.press(Touch).press(SwipeBack).x();
    assert_near(test.until(|test| test.x() < from && test.courier().speed.0 >= 0.0), 1.18, 0.03);
    assert!(test.x() < from - 6.0 && test.story().is_empty());
}

#[test]
fn after_a_retry_he_waits_for_a_touch_and_an_arrow_takes_over_at_any_time() {
    let mut test = on(&["@.............", "####.........#"]);
    test.press(Touch).run_out();
    assert_eq!(test.pass(400).x(), 0.5);
    assert!(test.press(Touch).pass(20).x() > 1.0);
    assert_eq!(test.press(Right).press(Coast).pass(60).courier().speed, Speed(0.0));
}
