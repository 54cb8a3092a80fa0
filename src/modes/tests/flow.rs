//! The ways into a game and out of it, in every mode.

use std::fs;
use std::path::Path;

use glam::uvec2;
use serde_json::json;
use tempfile::tempdir;

use super::{CENTRE, PHONE, Person, on_disk};
use crate::engine::audio::Cue;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::{Display, Shapes};
use crate::engine::input::{Input, Key, Phase, Source};
use crate::engine::storage::{Disk, MemoryDisk};
use crate::modes::MODES;
use crate::shell::launch::Launch;
use crate::shell::save::{Location, Profile};
use crate::shell::screens::settings::{self, SettingsMenu};
use crate::shell::screens::title::{self, Title};

#[test]
fn every_board_starts() {
    for board in MODES.iter().flat_map(|mode| mode.info.open_boards()) {
        let mut person = Person::launching(Launch::new(board));
        person.wait(1.0);
        assert!(person.is_in_play());
    }
}

#[test]
fn turning_the_phone_either_way_pauses_every_mode_and_a_count_in() {
    for mode in MODES {
        let mut person = Person::launching(Launch::new(mode.info.default_board()));
        person.wait(1.0);
        for size in [uvec2(720, 1600), PHONE.size] {
            person.input(Input::Resize(Display { size, ..PHONE }));
            person.wait(5.0);
            assert!(person.screen() == "Pause" && person.game_time() == 1.0, "{}", mode.info.name());
            person.press_icon(Part::ICON_PLAY);
        }
    }
}

#[test]
fn menu_music_stops_in_the_background() {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.wait(2.0);
    assert!(person.heard.drain(..).any(|cue| matches!(cue, Cue::Music(_))));
    person.input(Input::Suspend { may_be_killed: false });
    person.wait(10.0);
    assert!(person.heard.is_empty());
}

#[test]
fn a_run_with_no_tap_is_not_scored_and_meets_no_goal() {
    for board in MODES.iter().flat_map(|mode| mode.info.open_boards()) {
        let disk = MemoryDisk::leaked();
        let mut person = Person::with_disk(disk);
        person.app().start(Launch::new(board)).unwrap();
        // A Daily with one heart is over within two seconds.
        person.wait(1.0);
        person.key(Key::Back);
        person.wait(1.0);
        person.choose("End game");
        assert!(person.sees("Not scored") && disk.read(Path::new("data/profile.json"), 1).is_err());
        assert_eq!(json!(person.profile()), json!(Profile::default()));
    }
}

#[test]
fn the_scores_screen_goes_round_the_modes() {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.choose("Scores");
    for mode in MODES.iter().chain(&MODES[..1]) {
        assert!(person.sees_the_scores_of(mode.info.last_board(person.profile())), "{}", mode.info.name());
        person.choose(Language::english().get(mode.info.title));
    }
}

#[test]
fn a_click_that_also_arrives_as_a_touch_is_one_press() {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.press_icon(Part::ICON_SETTINGS);
    let switch = person.point_on::<SettingsMenu>(settings::Action::Calm, 0.5, 0.5);
    person.touch(Source::Mouse, Phase::Down, switch);
    person.touch(Source::Mouse, Phase::Up, switch);
    person.tap(switch);
    assert!(person.context().settings.calm);
    person.wait(1.0);
    person.tap(switch);
    assert!(!person.context().settings.calm);
}

#[test]
fn a_button_is_not_pressed_by_a_finger_that_slides_off_or_is_cancelled() {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    let (button, finger) = (person.point_on::<Title>(title::Action::Settings, 0.5, 0.5), Source::Finger(0));
    for (phase, position) in [(Phase::Up, CENTRE), (Phase::Cancel, button)] {
        person.touch(finger, Phase::Down, button);
        person.touch(finger, phase, position);
        assert!(person.screen() == "Title");
    }
}

#[test]
fn a_damaged_save_is_mentioned_on_the_title() {
    let folder = tempdir().unwrap();
    Person::in_the_settings(folder.path()).press::<SettingsMenu>(settings::Action::Calm);
    fs::write(folder.path().join("profile.json"), "{").unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    person.wait(1.0);
    assert!(person.sees("last good copy") && person.context().settings.calm);
    person.wait(10.0);
    assert!(!person.sees("last good copy"));
}

#[test]
fn play_on_the_title_leads_where_the_plaques_of_the_first_mode_and_its_story_do() {
    let (mode, board) = (MODES[0].info, MODES[0].info.main_board());
    let plaques = [mode.picture].into_iter().chain(board.is_a_story().then_some(board.rule_set().picture));
    let [by_play, by_plaque] = [vec![Part::ICON_PLAY], plaques.collect()].map(|buttons| {
        let mut person = Person::at_title(PHONE, Location::Nowhere);
        person.app().context_mut().store.update(|profile| profile.mode_mut(mode.name()).lesson_done = true);
        buttons.into_iter().for_each(|button| person.press_icon(button));
        person.wait(2.0);
        (person.screen(), Vec::from_iter(person.reads().into_iter().map(|line| line.0)))
    });
    assert!(by_play.0 != "Title" && by_play == by_plaque);
}

#[test]
fn the_pause_button_is_gone_once_the_results_are_shown() {
    for mode in MODES {
        let mut person = Person::launching(Launch::new(mode.info.default_board()));
        person.wait(1.0);
        let pause = person.to_pixels(person.buttons()[0].0.at(0.9, 0.1));
        person.app().end_game();
        person.wait(2.0);
        person.tap(pause);
        assert_eq!(person.screen(), "Results", "{}", mode.info.name());
    }
}

#[test]
fn a_scenes_art_is_given_up_only_behind_the_curtain() {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.wait(1.0);
    assert!(!person.app().discard_hidden_art());
    person.key(Key::Confirm);
    assert!(!person.app().discard_hidden_art());
    let (later, app) = (person.now() + 1.0, person.app());
    app.advance(later);
    assert!(app.discard_hidden_art() && !app.discard_hidden_art());
    assert!(app.art_wanted().is_some());
}

#[test]
fn the_turn_that_a_wide_mode_asks_for_does_not_pause_it() {
    for mode in MODES.iter().filter(|mode| mode.info.shapes == Shapes::OnlyWide) {
        let mut person = Person::at_title(Display { size: uvec2(720, 1600), ..PHONE }, Location::Nowhere);
        person.app().start(Launch::new(mode.info.default_board())).unwrap();
        person.wait(0.5);
        assert!(person.sees("Turn your screen"));
        person.input(Input::Resize(PHONE));
        assert!(person.screen() == "Play" && !person.sees("Turn your screen"), "{}", mode.info.name());
    }
}
