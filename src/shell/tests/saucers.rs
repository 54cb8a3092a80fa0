//! Taps on saucers, aimed only by where they are drawn.

use glam::vec2;

use super::*;
use crate::engine::input::pointers::Touch;
use crate::engine::input::{Key, Phase, Source};
use crate::engine::rules::Skill;

const SAUCERS: [Part; 3] = [Part::SAUCER_BLUE, Part::SAUCER_YELLOW, Part::SAUCER_RED];
/// A saucer's middle and the edges of its picture, in art units.
const SPOTS: [Vec2; 5] = [Vec2::ZERO, vec2(-100.0, 0.0), vec2(100.0, 0.0), vec2(0.0, -70.0), vec2(0.0, 60.0)];

/// 4:3, 16:9 and 21:9 on a phone's scale, and wider still on a monitor's, where a dp of margin is least.
fn displays() -> [Display; 4] {
    [(1024, 768, 2.0), (1920, 1080, 3.0), (2520, 1080, 2.625), (2080, 800, 1.5)]
        .map(|(width, height, density)| Display { size: uvec2(width, height), density, insets: [0.0; 4] })
}

impl Person {
    fn playing(board: Board, display: Display, frames_per_second: u32) -> Self {
        let mut person = Self::at_frame_rate(display, Store::in_memory(), frames_per_second);
        person.app().start(Launch { transcribe: true, seed: Some(Seed(1)), ..Launch::new(board) }).unwrap();
        person
    }

    /// Those that are well onto the screen.
    fn saucers(&self) -> Vec<Affine2> {
        let width = self.headless.app.display().size.x as f32;
        let is_well_on = |saucer: &Affine2| (0.15..0.85).contains(&(saucer.translation.x / width));
        self.finds(&SAUCERS).into_iter().filter(is_well_on).collect()
    }

    fn wait_for_saucers(&mut self, count: usize) -> Vec<Affine2> {
        while self.saucers().len() < count {
            assert_eq!(self.app().verdict(), None);
            self.headless.frame();
        }
        self.saucers()
    }

    fn shots(&mut self) -> Vec<String> {
        self.story().into_iter().filter(|name| !["trial", "launch"].contains(&name.as_str())).collect()
    }
}

#[test]
fn a_tap_on_any_part_of_a_drawn_saucer_hits_it_on_every_screen_at_every_frame_rate_and_while_it_shakes() {
    for (display, rate) in displays().into_iter().flat_map(|display| [30, 60, 90, 120, 144].map(|rate| (display, rate)))
    {
        let mut person = Person::playing(sky(), display, rate);
        let moon = |person: &Person| person.finds(&[Part::MOON])[0].translation;
        let (steady, mut shaken_taps) = (moon(&person), 0);
        for spot in SPOTS.into_iter().cycle().take(70) {
            let saucer = person.wait_for_saucers(1)[0];
            shaken_taps += u32::from(moon(&person).distance(steady) > display.density);
            // The finger lands while this frame is on the screen, just before the next.
            let (position, time) = (saucer.transform_point2(spot), person.now() + 0.9 / f64::from(rate));
            person.app().touch(Touch { source: Source::Finger(0), phase: Phase::Down, position, time });
            for _ in 0..2 + rate / 40 {
                person.headless.frame();
            }
        }
        assert_eq!(person.shots(), ["hit"; 70], "{display:?} at {rate}");
        assert!(shaken_taps >= 5, "only {shaken_taps} taps on {display:?} at {rate} met a shake");
    }
}

#[test]
fn two_fingers_hit_two_saucers() {
    let mut person = Person::playing(sky(), PHONE, 60);
    while let [alone] = person.wait_for_saucers(1)[..] {
        person.tap(alone.translation);
        person.wait(0.1);
    }
    person.story();
    for (finger, saucer) in (0..).zip(person.saucers()) {
        person.touch(Source::Finger(finger), Phase::Down, saucer.translation);
    }
    person.wait(0.05);
    assert_eq!(person.shots(), ["hit", "hit"]);
    assert!(person.sees("Double!"));
}

#[test]
fn a_key_has_nowhere_to_shoot_and_a_tap_on_empty_sky_is_a_miss() {
    let mut person = Person::playing(sky(), PHONE, 60);
    let saucer = person.wait_for_saucers(1)[0].translation;
    person.key(Key::Confirm);
    person.tap(saucer + vec2(0.0, 120.0));
    person.wait(0.1);
    assert!(person.shots() == ["miss"] && person.sees("Miss"));
}

#[test]
fn a_newcomers_first_saucers_wait_for_a_tap_and_misses_cost_nothing() {
    let mut person = Person::at_title(PHONE, Store::in_memory());
    person.press(Action::Enter(sky().mode));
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
    assert!(person.screen() == Screen::Results && person.sees("Aim 100%") && person.sees("A start!"));
    let board = sky().scores(person.headless.app.store.profile());
    assert_eq!((board.top.len(), board.top[0].tally.counts["hits"]), (1, 3));
    person.key(Key::Back);
    person.wait(1.0);
    assert!(person.screen() == Screen::Choice(sky().mode));
}

#[test]
fn the_scores_screen_goes_round_the_modes() {
    let mut person = Person::at_title(PHONE, Store::in_memory());
    for next in [
        board("classic"),
        sky(),
        super::shrine::shrine(),
        super::keep::keep("samurai"),
        super::alley::alley(),
        board("classic"),
    ] {
        person.press(Action::Open(Screen::Scores(next)));
        assert!(person.screen() == Screen::Scores(next));
    }
}

/// An endless run that has been cut perfectly until one of these saucers has just set out.
fn under_a_saucer(display: Display, wanted: &[Part]) -> Person {
    let launch = Launch { seed: Some(Seed(1)), player: Player::Bot(Skill::Perfect), ..Launch::new(board("endless")) };
    let mut bot = Person::launching(launch);
    bot.wait(65.0);
    let transcript = bot.app().session().unwrap().take_transcript();
    let mut person = Person::playing(board("endless"), display, 60);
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
    let corner = person.point_on(Action::Pause, 0.0, 1.0);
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
        let stage = display.size.x as f32 / 1600.0;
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
        assert_eq!(story(&[61.0 * stage + 28.0 * display.density]), [""; 0]);
        assert_eq!(story(&[330.0 * stage]), ["swing"]);
    }
}
