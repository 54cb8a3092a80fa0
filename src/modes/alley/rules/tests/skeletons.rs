use Command::*;

use super::*;

fn skeleton(test: &Alley) -> Skeleton {
    test.game.course().skeletons[0]
}

fn becomes(state: State) -> impl Fn(&Alley) -> bool {
    move |test| skeleton(test).state == state
}

fn has_been_caught(test: &Alley) -> bool {
    test.game.course().death.is_some()
}

#[test]
fn a_skeleton_walks_taunts_chases_goes_back_to_its_patrol_eats_and_dies() {
    let mut test = on(&["..@...|.w.......|.......", "########################"]);
    test.until(becomes(State::Idle));
    assert_eq!(skeleton(&test).at.x, Metres(6.5));
    test.until(becomes(State::Walk));
    test.until(becomes(State::Idle));
    assert_eq!(skeleton(&test).at.x, Metres(16.5));

    test.run_past(6.5).press(Coast).pass(90);
    assert_eq!((skeleton(&test).speed, skeleton(&test).facing), (Speed(-4.2), Side::Left));
    test.press(Left).until(becomes(State::Walk));
    test.press(Right).until(has_been_caught);
    test.press(Coast).until(becomes(State::Walk));
    test.until(becomes(State::Idle));
    // The skeleton is at the near post now, where the courier can land on it from outside its patrol.
    test.press(Right).pass(4).press(Jump).pass(4).press(Release).until(becomes(State::Dead));

    let state = |state| AlleyEvent::Skeleton { skeleton: 1, kind: SkeletonKind::Walker, state };
    let taunt = |x| AlleyEvent::Feedback(Feedback::Taunt(Place { x: Metres(x), y: Metres(STREET) }));
    let is_told =
        |event: &&AlleyEvent| event.is_gameplay() || matches!(event, AlleyEvent::Feedback(Feedback::Taunt(_)));
    let told: Vec<_> = test.events().filter(is_told).copied().collect();
    let AlleyEvent::Caught { x, .. } = told[7] else { panic!("{told:?}") };
    assert!((6.5..16.5).contains(&x.0));
    let expected = [
        state(State::Idle),
        taunt(6.5),
        state(State::Walk),
        state(State::Idle),
        state(State::Chase),
        state(State::Walk),
        state(State::Chase),
        AlleyEvent::Caught { by: DeathCause::Skeleton, x },
        state(State::Eat),
        AlleyEvent::Retry { checkpoint: 0 },
        state(State::Walk),
        state(State::Idle),
        AlleyEvent::Jump { high: false },
        AlleyEvent::Stomp { skeleton: 1, chain: 1 },
        state(State::Dead),
    ];
    assert_eq!(told, expected);
}

#[test]
fn it_never_leaves_its_posts_and_a_diner_lets_him_by() {
    let mut test = on(&["@...|..w..|.........", "####################"]);
    test.run_past(2.0).press(Coast);
    assert!((0..2400).all(|_| (4.5..=10.5).contains(&skeleton(test.pass(1)).at.x.0)));
    test.press(Right).until(|test| test.game.outcome().is_some());
    assert_eq!(test.game.tally().counts["caught"], 1);
}

#[test]
fn a_bone_hits_him_standing_passes_over_a_slide_and_stops_at_a_wall() {
    let facing_a_bone = |street: &str| {
        let mut test = on(&[&street.replace(['@', '|', 't'], "."), street, "################"]);
        test.until(|test| skeleton(test).bone.is_some_and(|bone| bone.at.x.0 < 5.5));
        test
    };
    let mut standing = facing_a_bone("..@.........|t|.");
    assert_eq!(standing.pass(60).story(), ["skeleton chase", "throw", "caught bone", "skeleton eat"]);
    assert!(!has_been_caught(facing_a_bone("..@.........|t|.").press(Slide).pass(60)));
    assert!(!has_been_caught(facing_a_bone("..@.o.......|t|.").pass(600)));
}

#[test]
fn a_jumper_leaps_at_him_high_enough_to_be_run_under() {
    let mut test = on(&["@.|.....j.........|.", "####################"]);
    test.run_past(2.5).press(Coast).until(|test| skeleton(test).is_airborne());
    assert!(skeleton(&test).speed.0 < 0.0);
    test.pass(10).press(Right).until(|test| test.x() > skeleton(test).at.x.0);
    assert!(skeleton(&test).at.y.0 > STREET + 1.5);
    test.until(|test| test.game.outcome().is_some());
    assert_eq!(test.game.tally().counts["caught"], 0);
}

/// A game in which the courier has just landed on a skull, with the jump button held or not.
fn stomping(held: bool) -> Alley {
    let mut test = on(&[&format!("{:.<60}", format!("@{:.>12}", "|w|")), &"#".repeat(60)]);
    test.run_past(if held { 4.8 } else { 6.4 }).press(Jump);
    if !held {
        test.press(Release);
    }
    test.until(becomes(State::Dead));
    test
}

#[test]
fn a_stomp_bounces_him_higher_if_jump_is_held_or_pressed_just_after() {
    let climb = |test: &mut Alley, from: f64| {
        test.until(|test| test.courier().rise.0 <= 0.0);
        test.height() - from
    };
    for (held, late_press, height) in [(false, false, 1.5), (true, false, 2.54), (false, true, 2.54)] {
        let mut test = stomping(held);
        let from = test.height();
        if late_press {
            test.pass(9).press(Jump);
        }
        assert_near(climb(&mut test, from), height, 0.01);
    }
}

#[test]
fn a_stomp_gives_a_rush_that_a_slide_keeps_and_running_wears_off() {
    let mut test = stomping(false);
    assert_eq!(test.courier().speed, Speed(12.0));
    let landed_at = test.land().courier().speed;
    assert!(landed_at > Speed(11.0) && test.press(Slide).pass(55).courier().speed == landed_at);
    assert_eq!(test.pass(120).courier().speed, Speed(9.0));
}
