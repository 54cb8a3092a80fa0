//! Taps on the saucers over the road, aimed only by where they are drawn.

use glam::{uvec2, vec2};

use super::board;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::{GamepadButton, Key};
use crate::engine::rules::Skill;
use crate::engine::sim::Seed;
use crate::modes::tests::saucers::{SAUCERS, SPOTS, displays};
use crate::modes::tests::{PHONE, Person, UPRIGHT_DISPLAYS};
use crate::shell::launch::{Launch, Player, SeedChoice};
use crate::shell::screens::game_action::GameAction;
use crate::shell::screens::play::Play;

/// An endless run that has been cut perfectly until one of these saucers has just set out.
fn under_a_saucer(display: Display, wanted: &[Part]) -> Person {
    let launch = Launch {
        seed: SeedChoice::Chosen(Seed(1)),
        player: Player::Bot(Skill::Perfect),
        ..Launch::new(board("endless"))
    };
    let mut bot = Person::launching(launch);
    bot.wait(65.0);
    let transcript = bot.app().first_game().unwrap().session.take_transcript();
    let mut person = Person::playing_on(board("endless"), display, 60);
    for line in transcript.lines().filter(|line| line.contains("swing")) {
        let time = serde_json::from_str::<serde_json::Value>(line).unwrap()["t"].as_f64().unwrap();
        person.wait_until(time);
        person.key(Key::Confirm);
        person.wait(0.05);
        if !person.finds(wanted).is_empty() {
            break;
        }
    }
    person.story();
    person
}

#[test]
fn every_tap_on_a_raider_that_is_past_hitting_is_still_no_swing() {
    let mut person = under_a_saucer(PHONE, &[Part::SAUCER_RED]);
    person.wait(1.74);
    let mut taps = 0;
    while let Some(raider) = person.finds(&[Part::SAUCER_RED]).pop().filter(|raider| raider.translation.y > 0.0) {
        person.tap(raider.translation);
        person.headless.frame();
        taps += 1;
    }
    assert!(taps > 20 && person.story().is_empty(), "{taps}");
}

#[test]
fn a_saucer_over_the_road_keeps_clear_of_the_pause_button() {
    let display = Display { size: uvec2(2520, 1080), density: 3.0, insets: [0.0, 72.0, 0.0, 0.0] };
    let mut person = under_a_saucer(display, &[Part::SAUCER_BLUE]);
    let corner = person.point_on::<Play>(GameAction::Pause, 0.0, 1.0);
    while let Some(saucer) = person.finds(&SAUCERS).pop() {
        let top = saucer.transform_point2(SPOTS[3]);
        assert!(top.x < corner.x || top.y > corner.y, "{top}");
        person.headless.frame();
    }
}

#[test]
fn saucers_over_the_road_keep_to_the_upper_half() {
    for display in displays() {
        for kind in [Part::SAUCER_BLUE, Part::SAUCER_RED] {
            let mut person = under_a_saucer(display, &[kind]);
            assert!(!person.finds(&[kind]).is_empty());
            while let Some(saucer) = person.finds(&[kind]).pop() {
                let centre = saucer.translation / display.size.as_vec2();
                assert!(centre.y < 0.5 || !(0.0..=1.0).contains(&centre.x), "{centre} on {display:?}");
                person.headless.frame();
            }
        }
    }
}

#[test]
fn over_the_road_a_tap_near_a_saucer_shoots_and_never_swings() {
    for display in displays() {
        let scale = display.size.x as f32 / 1600.0;
        let story = |taps_below: &[f32]| {
            let mut person = under_a_saucer(display, &[Part::SAUCER_BLUE]);
            let saucer = person.wait_for_saucers(1)[0].translation;
            assert!(saucer.y < display.size.y as f32 / 2.0);
            for below in taps_below {
                person.tap(saucer + vec2(0.0, *below));
                person.wait(0.15);
            }
            person.story()
        };
        assert_eq!(story(&[0.0, 0.0]), ["hit"], "a second tap on the wreck is no swing");
        assert_eq!(story(&[61.0 * scale + 28.0 * display.density]), [""; 0]);
        assert_eq!(story(&[330.0 * scale]), ["swing"]);
    }
}

#[test]
fn upright_a_saucer_is_hit_at_any_edge_of_its_picture() {
    for (display, spot) in UPRIGHT_DISPLAYS.into_iter().zip(SPOTS) {
        let mut person = under_a_saucer(display, &[Part::SAUCER_BLUE]);
        let saucer = person.wait_for_saucers(1)[0];
        person.tap(saucer.transform_point2(spot));
        person.wait(0.15);
        assert_eq!(person.story(), ["hit"], "{spot} on {display:?}");
    }
}

#[test]
fn a_pads_b_throws_at_the_saucer_and_does_not_swing() {
    for (display, screen_delay) in [(PHONE, 0.0), (PHONE, 150.0), (UPRIGHT_DISPLAYS[0], 60.0)] {
        let mut person = under_a_saucer(display, &[Part::SAUCER_BLUE]);
        person.app().context_mut().settings.set_delay(screen_delay);
        person.wait_for_saucers(1);
        person.wait(0.3);
        person.story();
        person.press_pad(GamepadButton::East);
        person.wait(0.1);
        assert_eq!(person.story(), ["hit"], "{screen_delay} ms");
    }
}
