//! The settings that fit the game to its player.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::*;
use crate::engine::input::{Key, Phase, Source};

impl Person {
    fn in_the_settings(folder: &Path) -> Self {
        let mut person = Self::at_title(PHONE, Store::open(folder.into()));
        person.press(Action::Open(Screen::Settings));
        person
    }

    pub(super) fn slide(&mut self, dial: Dial, across: f32) {
        self.tap(self.point_on(Action::Slide(dial), across, 0.7));
    }

    /// The commands that one tap gives a mode, at these shares of the screen.
    fn tries(&mut self, mode: &str, place: Vec2) -> Value {
        self.app().start(Launch::new(Mode::named(mode).unwrap().default_board())).unwrap();
        self.wait(3.0);
        self.tap(place * PHONE.size.as_vec2());
        self.wait(0.1);
        self.recorded().swap_remove(0)
    }
}

#[test]
fn the_language_follows_the_system_until_another_is_chosen() {
    let (folder, chinese) = (tempdir().unwrap(), Language::nearest("zh-Hans"));
    let mut person = Person::in_the_settings(folder.path());
    person.app().set_system_language(chinese);
    person.choose("语言");
    assert!(person.sees("Settings"));

    let mut person = Person::in_the_settings(folder.path());
    person.app().set_system_language(chinese);
    person.choose("Language");
    assert!(person.sees("设置"));
    assert!(Person::in_the_settings(folder.path()).sees("Settings"));
}

#[test]
fn a_slow_game_takes_longer_keeps_its_beat_and_is_marked_even_if_it_ends_at_full_speed() {
    let folder = tempdir().unwrap();
    let mut person = Person::in_the_settings(folder.path());
    person.slide(Dial::Speed, 0.15);
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.app().cues.clear();
    person.wait(2.0);
    assert!(person.sees("50%"));
    assert!((person.game_time() - 1.0).abs() < 1e-6);
    let beats: Vec<_> = person
        .heard
        .iter()
        .filter_map(|cue| if let Cue::Music(step) = cue { Some(step.length) } else { None })
        .collect();
    assert!(!beats.is_empty() && beats.iter().all(|length| (0.45..0.55).contains(length)), "{beats:?}");

    person.key(Key::Back);
    person.choose("Settings");
    person.slide(Dial::Speed, 1.0);
    person.key(Key::Back);
    person.choose("Resume");
    person.cut_and_fall(1);
    assert!(person.sees("50%"));
    person.press(Action::Open(Screen::Scores(board("classic"))));
    person.choose("Watch");
    person.headless.play_out();
    person.wait(2.0);
    assert!(person.sees("50%") && person.sees("Watch") && !person.sees("Retry"));
    person.app().show(Screen::Choice(board("classic").mode));
    assert_eq!(person.finds(&[Part::ICON_SPEED]).len(), 1);
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.cut_and_fall(2);
    assert!(!person.sees("%"));
    let stored = json!(Store::read_only(folder.path()).profile().board("run", "classic").top);
    assert_eq!([&stored[0]["speed"], &stored[1]["speed"]], [&Value::Null, &json!(50)]);
    person.press(Action::Open(Screen::Scores(board("classic"))));
    assert!(person.sees("50%"));
}

#[test]
fn a_script_plays_at_full_speed_and_leaves_the_players_choice_stored() {
    let folder = tempdir().unwrap();
    Person::in_the_settings(folder.path()).slide(Dial::Speed, 0.15);
    let mut person = Person::in_the_settings(folder.path());
    person.app().expect_a_script();
    person.choose("Left-handed");
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.wait(2.0);
    assert!((person.game_time() - 2.0).abs() < 1e-6 && !person.app().viewport.is_left_handed);
    assert!(Person::in_the_settings(folder.path()).sees("50%"));
}

#[test]
fn a_game_that_was_slowed_before_it_was_left_is_still_marked() {
    let (folder, keep) = (tempdir().unwrap(), Mode::named("keep").unwrap());
    let mut person = Person::in_the_settings(folder.path());
    person.slide(Dial::Speed, 0.15);
    person.tries("keep", Vec2::new(0.93, 0.86));
    person.app().close();
    let mut person = Person::in_the_settings(folder.path());
    person.slide(Dial::Speed, 1.0);
    person.app().show(Screen::Choice(keep));
    person.choose("Continue");
    person.app().end_run();
    assert_eq!(keep.default_board().scores(person.app().store.profile()).top[0].speed.percentage(), 50);
}

#[test]
fn taps_on_the_drum_measure_the_delay_which_then_saves_a_tap_that_would_have_collided() {
    let folder = tempdir().unwrap();
    let mut person = Person::in_the_settings(folder.path());
    let cut_late = |person: &mut Person| {
        person.app().start(Launch { transcribe: true, ..Launch::new(board("classic")) }).unwrap();
        person.wait(FIRST_PACKS[0] + 0.15);
        person.tap(CENTRE);
        person.wait(0.5);
        person.story()
    };
    assert_eq!(cut_late(&mut person), ["collision"]);

    let mut person = Person::in_the_settings(folder.path());
    person.press(Action::Open(Screen::Timing));
    let began = person.now();
    // One tap is wild, and one is so wild that it does not count.
    for (beat, late) in (1..).zip([0.12, 0.13, -0.2, 0.45, 0.14, 0.13, 0.11, 0.15, 0.13, 0.14]) {
        assert!(person.sees("0 ms") && !person.sees("Done"));
        person.wait_until(began + f64::from(beat) + late);
        person.tap(CENTRE);
    }
    assert!(person.sees("130 ms") && person.sees("Done"));

    let mut person = Person::in_the_settings(folder.path());
    assert_eq!(cut_late(&mut person), ["swing", "great"]);
    let verdict = person.headless.play_out();
    assert_eq!(Playback::new(person.app().session().unwrap().replay()).unwrap().play_out(), Ok(verdict));
}

#[test]
fn the_left_hand_gets_the_buttons_and_the_arrows_still_point_their_own_ways() {
    let folder = tempdir().unwrap();
    let mut person = Person::in_the_settings(folder.path());
    let attack = person.tries("keep", Vec2::new(0.93, 0.86));
    Person::in_the_settings(folder.path()).choose("Left-handed");
    let mut person = Person::in_the_settings(folder.path());
    assert_eq!(person.tries("keep", Vec2::new(0.07, 0.86)), attack);
    let commands = [0.07, 0.17, 0.85, 0.95].map(|x| person.tries("alley", Vec2::new(x, 0.87)));
    assert_eq!(commands, ["jump", "slide", "left", "right"]);
}

#[test]
fn the_credits_hold_every_licence_whole_and_go_round() {
    let mut person = Person::at_title(PHONE, Store::in_memory());
    person.choose("Settings");
    person.choose("Credits");
    let (mut printed, mut pages) = (String::new(), 0);
    while pages == 0 || !person.sees("Turn the page") {
        let next = person.app().controls().last().unwrap().action;
        person.press(next);
        printed.extend(person.reads().into_iter().skip(2).map(|line| line.0 + " "));
        pages += 1;
    }
    let licences = [include_str!("../../../LICENSE-APACHE"), include_str!("../../../assets/shared/fonts/OFL.txt")];
    for licence in licences {
        let words: Vec<_> = licence.split_whitespace().filter(|word| !word.starts_with("---")).collect();
        assert!(printed.split_whitespace().collect::<Vec<_>>().windows(words.len()).any(|run| run == words));
    }
}

#[test]
fn a_tap_on_a_sliders_label_leaves_it_and_a_drag_from_there_moves_it_by_as_much() {
    let mut person = Person::in_the_settings(tempdir().unwrap().path());
    let icon = person.point_on(Action::Slide(Dial::Speed), 0.04, 0.5);
    for place in [person.place_of("Game speed"), person.place_of("Music"), icon] {
        person.tap(place);
    }
    assert!(person.sees("100%") && person.app().volumes().music == 0.9);
    let label = person.place_of("Game speed");
    for (phase, by) in [(Phase::Down, 0.0), (Phase::Move, 90.0), (Phase::Up, 90.0)] {
        person.touch(Source::Finger(0), phase, label - Vec2::X * by);
    }
    assert!(person.sees("90%"));
}

#[test]
fn timing_that_is_changed_in_a_pause_applies_whole_and_the_replay_agrees() {
    for (across, story) in [(1.0, &["swing", "great"][..]), (0.13, &["collision"])] {
        let mut person = Person::running("classic");
        person.wait(1.0);
        person.key(Key::Back);
        ["Settings", "Timing"].into_iter().for_each(|words| person.choose(words));
        person.slide(Dial::Delay, across);
        (0..3).for_each(|_| person.key(Key::Back));
        person.wait(1.5 + FIRST_PACKS[0] - 1.0 + 0.17);
        person.tap(CENTRE);
        person.wait(0.5);
        assert_eq!(person.story(), story);
        let verdict = person.headless.play_out();
        assert_eq!(Playback::new(person.app().replay().unwrap()).unwrap().play_out(), Ok(verdict));
    }
}

#[test]
fn taps_that_measure_nothing_say_why_and_leave_the_delay() {
    for (offsets, words) in [([-0.2; 2], "early"), ([0.28; 2], "too late"), ([-0.1, 0.2], "uneven")] {
        let mut person = Person::in_the_settings(tempdir().unwrap().path());
        person.press(Action::Open(Screen::Timing));
        person.slide(Dial::Delay, 1.0);
        let began = person.now();
        for (beat, offset) in (1..=9).zip(offsets.into_iter().cycle()) {
            person.wait_until(began + f64::from(beat) + offset);
            person.tap(CENTRE);
        }
        assert!(person.sees(words) && person.sees("150 ms") && !person.sees("Done"), "{words}");
    }
}
