use Command::*;

use super::*;

fn skeleton(scene: &Alley) -> Skeleton {
    scene.game.course().skeletons[0]
}

fn becomes(state: State) -> impl Fn(&Alley) -> bool {
    move |scene| skeleton(scene).state == state
}

fn has_been_caught(scene: &Alley) -> bool {
    scene.game.course().mishap.is_some()
}

#[test]
fn a_skeleton_walks_taunts_chases_goes_back_to_its_patrol_eats_and_dies() {
    let mut scene = on(&["..@...|.w.......|.......", "########################"]);
    scene.until(becomes(State::Idle));
    assert_eq!(skeleton(&scene).at.x, Metres(6.5));
    scene.until(becomes(State::Walk));
    scene.until(becomes(State::Idle));
    assert_eq!(skeleton(&scene).at.x, Metres(16.5));

    scene.run_past(6.5).press(Coast).pass(90);
    assert_eq!((skeleton(&scene).speed, skeleton(&scene).facing), (Speed(-4.2), Side::Left));
    scene.press(Left).until(becomes(State::Walk));
    scene.press(Right).until(has_been_caught);
    scene.press(Coast).until(becomes(State::Walk));
    scene.until(becomes(State::Idle));
    // It is at the near post now, where he can come down on it from outside.
    scene.press(Right).pass(4).press(Jump).pass(4).press(Release).until(becomes(State::Dead));

    let state = |state| AlleyEvent::Skeleton { skeleton: 1, kind: SkeletonKind::Walker, state };
    let taunt = |x| AlleyEvent::Feedback(Feedback::Taunt(Place { x: Metres(x), y: Metres(STREET) }));
    let is_told =
        |event: &&AlleyEvent| event.is_gameplay() || matches!(event, AlleyEvent::Feedback(Feedback::Taunt(_)));
    let told: Vec<_> = scene.events().filter(is_told).copied().collect();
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
        AlleyEvent::Caught { by: Mishap::Skeleton, x },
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
    let mut scene = on(&["@...|..w..|.........", "####################"]);
    scene.run_past(2.0).press(Coast);
    assert!((0..2400).all(|_| (4.5..=10.5).contains(&skeleton(scene.pass(1)).at.x.0)));
    scene.press(Right).until(|scene| scene.game.outcome().is_some());
    assert_eq!(scene.game.tally().counts["caught"], 1);
}

#[test]
fn a_bone_hits_him_standing_passes_over_a_slide_and_stops_at_a_wall() {
    let facing_a_bone = |street: &str| {
        let mut scene = on(&[&street.replace(['@', '|', 't'], "."), street, "################"]);
        scene.until(|scene| skeleton(scene).bone.is_some_and(|bone| bone.at.x.0 < 5.5));
        scene
    };
    let mut standing = facing_a_bone("..@.........|t|.");
    assert_eq!(standing.pass(60).story(), ["skeleton chase", "throw", "caught bone", "skeleton eat"]);
    assert!(!has_been_caught(facing_a_bone("..@.........|t|.").press(Slide).pass(60)));
    assert!(!has_been_caught(facing_a_bone("..@.o.......|t|.").pass(600)));
}

#[test]
fn a_jumper_leaps_at_him_high_enough_to_be_run_under() {
    let mut scene = on(&["@.|.....j.........|.", "####################"]);
    scene.run_past(2.5).press(Coast).until(|scene| skeleton(scene).is_airborne());
    assert!(skeleton(&scene).speed.0 < 0.0);
    scene.pass(10).press(Right).until(|scene| scene.x() > skeleton(scene).at.x.0);
    assert!(skeleton(&scene).at.y.0 > STREET + 1.5);
    scene.until(|scene| scene.game.outcome().is_some());
    assert_eq!(scene.game.tally().counts["caught"], 0);
}

/// He has just come down on a skull, with the button held or not.
fn stomping(held: bool) -> Alley {
    let mut scene = on(&[&format!("{:.<60}", format!("@{:.>12}", "|w|")), &"#".repeat(60)]);
    scene.run_past(if held { 4.8 } else { 6.4 }).press(Jump);
    if !held {
        scene.press(Release);
    }
    scene.until(becomes(State::Dead));
    scene
}

#[test]
fn a_stomp_bounces_him_higher_if_jump_is_held_or_pressed_just_after() {
    let climb = |scene: &mut Alley, from: f64| {
        scene.until(|scene| scene.him().rise.0 <= 0.0);
        scene.height() - from
    };
    for (held, late_press, height) in [(false, false, 1.5), (true, false, 2.54), (false, true, 2.54)] {
        let mut scene = stomping(held);
        let from = scene.height();
        if late_press {
            scene.pass(9).press(Jump);
        }
        assert_near(climb(&mut scene, from), height, 0.01);
    }
}

#[test]
fn a_stomp_gives_a_rush_that_a_slide_keeps_and_running_wears_off() {
    let mut scene = stomping(false);
    assert_eq!(scene.him().speed, Speed(12.0));
    let landed_at = scene.land().him().speed;
    assert!(landed_at > Speed(11.0) && scene.press(Slide).pass(55).him().speed == landed_at);
    assert_eq!(scene.pass(120).him().speed, Speed(9.0));
}
