use Command::*;

use super::*;

const TOP: f64 = 9.0;
/// The most that rounding to whole ticks can change a distance.
const A_TICK: f64 = TOP / 120.0;

fn distance_to_reach(test: &mut Alley, command: Command, speed: f64) -> f64 {
    let from = test.x();
    test.press(command).until(|test| test.courier().speed == Speed(speed));
    test.x() - from
}

fn apex(test: &mut Alley) -> f64 {
    test.until(|test| test.courier().rise.0 <= 0.0);
    test.height()
}

#[test]
fn he_gains_at_50_coasts_at_25_and_brakes_at_50() {
    let (mut test, at) = (on_a_long_street(), |rate: f64| TOP * TOP / (2.0 * rate));
    assert_near(distance_to_reach(&mut test, Right, TOP), at(50.0), A_TICK);
    assert_eq!(test.pass(120).courier().speed, Speed(TOP));
    assert_near(distance_to_reach(&mut test, Coast, 0.0), at(25.0), A_TICK);
    test.press(Left).pass(60);
    assert_near(distance_to_reach(&mut test, Right, 0.0), -at(50.0), A_TICK);
}

#[test]
fn he_turns_only_once_he_has_stopped() {
    let mut test = on_a_long_street();
    test.press(Right)
        .pass(60)
        .press(Left)
        .until(|test| test.courier().facing == Side::Left || test.courier().speed.0 <= 0.0);
    assert_eq!((test.courier().speed, test.courier().facing), (Speed(0.0), Side::Right));
    assert!(test.pass(1).courier().speed.0 < 0.0 && test.courier().facing == Side::Left);
}

#[test]
fn any_tap_gives_one_height_and_any_hold_that_of_a_launch_1_3_times_as_fast() {
    let height = |launch: f64| launch * launch / (2.0 * 30.0);
    for held in 0..40 {
        let (mut test, is_high) = (on_a_long_street(), held > 17);
        if held == 0 {
            test.give([Jump, Release], Ticks(0));
        } else {
            test.press(Jump).pass(held - 1).press(Release);
        }
        assert_near(apex(&mut test), height(if is_high { 1.3 * 9.5 } else { 9.5 }), 0.002);
        assert_eq!(test.land().story(), [format!("jump {is_high}")]);
    }
    let mut with_up = on_a_long_street();
    with_up.give([HighJump, Release], Ticks(0));
    assert_near(apex(&mut with_up), height(1.3 * 9.5), 0.002);
}

#[test]
fn a_jump_counts_for_a_tenth_of_a_second_after_an_edge_by_when_the_finger_landed() {
    for (late, age, counts) in [(12, 0, true), (13, 0, false), (16, 4, true), (17, 4, false)] {
        let mut test = on(&["@.........", "HHHH......", "HHHH......", "HHHH......", "##########"]);
        // The first tick in the air is one after the last on the edge.
        test.press(Right).until(|test| test.courier().footing.is_none());
        test.pass(late - 2).give([Jump], Ticks(age));
        assert_eq!(test.courier().rise.0 > 0.0, counts, "{late} ticks late");
    }
}

#[test]
fn a_jump_counts_for_a_tenth_of_a_second_before_a_landing_and_there_is_no_second_in_the_air() {
    let hop = || {
        let mut test = on_a_long_street();
        test.give([Jump, Release], Ticks(0));
        test
    };
    // This is the first tick on which the courier has ground to jump from.
    let landed = hop().land().game.now().next();
    for early in 0..landed.0 - 2 {
        let mut test = hop();
        test.run_to(landed - Ticks(early + 1));
        test.press(Jump).pass(240);
        assert_eq!(test.story().len(), if early <= 12 { 2 } else { 1 }, "{early} ticks early");
    }
}

#[test]
fn a_slide_passes_under_a_stall_at_full_speed_and_he_stays_down_until_he_is_out() {
    let map = ["......SSSSSSSSSS......", "......SSSSSSSSSS......", "@.....................", "######################"];
    assert_eq!(on(&map).press(Right).pass(240).x(), 6.0 - 0.375);

    let mut test = on(&map);
    test.run_past(4.0).press(Slide).press(Coast).pass(30).press(Jump).until(|test| test.x() > 16.0);
    assert_eq!((test.courier().speed, test.courier().is_sliding()), (Speed(TOP), true));
    assert!(!test.pass(8).courier().is_sliding() && test.story() == ["slide"]);
}

#[test]
fn he_can_slide_from_a_standstill_and_back_out_of_a_dead_end() {
    let mut test = on(&["...SSSSH", "@......H", "########"]);
    test.press(Right).pass(120).press(Slide).pass(240);
    assert_eq!(test.x(), 7.0 - 0.375);
    test.press(Left).until(|test| !test.courier().is_sliding());
    assert!(test.x() < 3.0);
}

#[test]
fn he_rises_through_an_awning_and_stands_on_it_but_not_through_a_house() {
    for above in ["---", "^^^", "==="] {
        assert_eq!(on(&[above, ".@.", "###"]).press(Jump).land().height(), 2.0);
    }
    assert_eq!(apex(on(&["HHH", "...", ".@.", "###"]).press(Jump)), 0.5);
}

#[test]
fn a_tap_clears_one_metre_a_hold_two_and_nothing_three() {
    for (wall, held, clears) in [(1, 1, true), (2, 1, false), (2, 30, true), (3, 30, false)] {
        let map: Vec<_> = std::iter::repeat_n("...HHHHHHH", wall - 1).chain([".@.HHHHHHH", "##########"]).collect();
        let mut test = on(&map);
        test.press(Right).press(Jump).pass(held).press(Release).land();
        assert_eq!(test.height(), if clears { wall as f64 } else { 0.0 }, "{wall} m");
    }
}

#[test]
fn a_boat_carries_him_and_a_jump_on_its_deck_comes_down_on_it() {
    let mut test = on(&["@..................", "##bbb____________##"]);
    let along_the_deck = |test: &Alley| {
        test.x() - test.game.course().floors.boats[0].place(test.game.now().seconds(), &test.game.tuning().boats).x.0
    };
    test.run_past(2.0).press(Coast).pass(120);
    let (boarded, spot) = (test.x(), along_the_deck(&test));
    assert_near(along_the_deck(test.pass(30)), spot, 1e-9);
    assert_near(along_the_deck(test.press(Jump).land()), spot, 0.2);
    assert!(test.pass(120).x() > boarded + 8.0 && test.story() == ["jump true"]);
}
