use Command::*;

use super::*;

fn bridge_of(tiles: &str) -> Alley {
    let gap = ".".repeat(tiles.len());
    on(&[&format!("@..L.{gap}.."), &format!("#####{tiles}##"), &format!("#####{gap}##")])
}

#[test]
fn a_short_row_of_loose_tiles_can_be_run_but_the_crack_overtakes_him_on_a_long_one() {
    assert_eq!(bridge_of(&"%".repeat(8)).press(Right).run_out(), ["lamp", "crack", "goal"]);
    assert_eq!(bridge_of(&"%".repeat(14)).press(Right).run_out(), ["lamp", "crack", "caught fall"]);
}

#[test]
fn a_loose_tile_drops_a_courier_who_stops_and_is_back_later() {
    let mut test = on(&["@...H", "###%H", "....H", "....H", "#####"]);
    test.press(Right).until(|test| !test.story().is_empty());
    assert_near(test.until(|test| test.courier().footing.is_none()), 0.42, 0.02);
    test.land().pass(240);
    assert!(test.game.course().floors.collapse_of((3, 5)).is_some_and(|it| it.mends < test.game.now()));
}

#[test]
fn a_drum_throws_him_4_m_or_6_with_the_button_down() {
    for (press, height, story) in [(None, 4.0, "drum false"), (Some(Jump), 6.0, "drum true")] {
        let mut test = on(&["@...............", "############DD##", "################"]);
        test.press(Right).give(press, Ticks(0));
        test.until(|test| test.story().iter().any(|line| line.starts_with("drum")));
        test.until(|test| test.courier().rise.0 <= 0.0);
        assert_near(test.height() - 1.0, height, 0.05);
        assert!(test.story().contains(&story.into()));
    }
}

#[test]
fn a_drum_ends_a_rush() {
    let mut tuning = tuning_for(level(&[
        "@.........|w|...................",
        "##############DD#DD#DD#DD#######",
        "################################",
    ]));
    tuning["rush"]["drag"] = json!(0);
    let mut test = TestGame::of(game(tuning).unwrap());
    test.press(Right).run_past(6.4).press(Jump).press(Release).until(|test| test.courier().speed > Speed(10.0));
    test.until(|test| test.story().iter().any(|line| line.starts_with("drum")));
    assert_eq!(test.courier().speed, Speed(9.0));
}

fn on_a_rope(takes_off_at: f64) -> Alley {
    let rope = ".........:.............";
    let blank = ".".repeat(rope.len());
    let mut test = on(&[
        &rope.replace(':', "R"),
        rope,
        rope,
        rope,
        rope,
        &blank,
        &format!("{:.<23}", "@"),
        "######...........######",
    ]);
    test.run_past(takes_off_at).press(Jump).until(|test| test.courier().swing().is_some());
    test.press(Release);
    test
}

#[test]
fn a_rope_swings_as_far_however_it_is_caught_and_holds_him_until_he_jumps() {
    for takes_off_at in [3.5, 5.0, 6.2] {
        let mut test = on_a_rope(takes_off_at);
        test.until(|test| test.x() > 11.0 && test.courier().speed.0 <= 0.0);
        assert_near(test.x(), 9.5 + 3.25, 0.02);
        test.pass(1200).until(|test| test.x() > 11.0 && test.courier().speed.0 > 0.0);
        assert_eq!(test.press(HighJump).run_out(), ["jump true", "rope", "jump true", "goal"]);
    }
}

#[test]
fn a_slide_lets_go_of_a_rope_and_he_does_not_catch_it_again() {
    assert_eq!(on_a_rope(5.0).pass(20).press(Coast).press(Slide).run_out(), ["jump true", "rope", "caught fall"]);
}

#[test]
fn a_kite_climbs_to_the_end_of_its_string_sinks_slowly_and_is_lost_on_landing_or_at_a_checkpoint() {
    let street = [&format!("{:.<70}!{:.<20}", "@..K", ""), &"#".repeat(91)[..]];
    let [mut lands, mut flies_on] = [(); 2].map(|()| on(&street));
    for test in [&mut lands, &mut flies_on] {
        test.run_past(4.0).press(Jump).pass(300);
        assert_near(test.height(), 4.0, 0.05);
    }
    assert_near(lands.press(Release).pass(60).courier().rise.0, -4.0, 1e-9);
    assert!(!lands.land().courier().is_flying() && lands.story() == ["kite"]);
    flies_on.until(|test| !test.courier().is_flying());
    assert_eq!(flies_on.story(), ["kite", "checkpoint"]);
}

#[test]
fn ghostly_planks_bear_for_five_seconds_after_a_lamp() {
    assert_eq!(bridge_of(&"?".repeat(40)).press(Right).run_out(), ["lamp", "goal"]);
    let mut test = bridge_of(&"?".repeat(60));
    test.run_past(4.6);
    assert_near(test.until(|test| test.courier().footing.is_none()), 5.0, 0.03);
    assert!(test.events().any(|event| *event == AlleyEvent::Feedback(Feedback::Gutter)));
}

#[test]
fn a_fire_catches_him_unless_he_jumps_it() {
    let street = || on(&["@.......f...", "############"]);
    assert_eq!(street().press(Right).run_out(), ["caught fire"]);
    assert_eq!(street().run_past(5.5).press(Jump).press(Release).run_out(), ["jump false", "goal"]);
}

#[test]
fn the_giant_never_catches_a_runner_but_catches_one_who_stops_and_then_waits_for_him_to_start() {
    let street = || on(&[&format!("{:.<30}!{:.<60}", "@.&", ""), &"#".repeat(91)]);
    assert_eq!(street().press(Right).run_out(), ["giant", "checkpoint", "goal"]);
    let mut test = street();
    let grace = test.run_past(50.0).press(Coast).until(|test| test.game.course().death.is_some());
    assert_near(grace, 1.13, 0.05);
    assert_eq!(test.pass(1200).story(), ["giant", "checkpoint", "caught giant", "retry"]);
    assert_eq!(test.press(Right).run_out()[4..], ["giant", "goal"]);
}
