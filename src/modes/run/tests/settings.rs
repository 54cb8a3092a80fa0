//! How the game speed and the timing delay bear on a run.

use serde_json::{Value, json};
use tempfile::tempdir;

use super::{FIRST_PACKS, INFO, board};
use crate::engine::audio::{Cue, SoundRoute};
use crate::engine::graphics::art::Part;
use crate::engine::input::{Input, Key};
use crate::engine::storage::MemoryDisk;
use crate::modes::MODES;
use crate::modes::tests::{CENTRE, Person, stored_profile};
use crate::shell::any_mode::AnyMode;
use crate::shell::launch::Launch;
use crate::shell::playback::play_out;
use crate::shell::save::GameResult;
use crate::shell::screens::dial::Dial;

#[test]
fn a_slow_game_takes_longer_keeps_its_beat_and_is_marked_even_if_it_ends_at_full_speed() {
    let folder = tempdir().unwrap();
    let mut person = Person::in_the_settings(folder.path());
    person.set_dial(Dial::Speed, 0.15);
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.app().context_mut().cues.clear();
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
    person.set_dial(Dial::Speed, 1.0);
    person.key(Key::Back);
    person.choose("Resume");
    person.cut_and_fall(1);
    assert!(person.sees("50%"));
    person.press_icon(Part::ICON_SCORES);
    person.choose("Watch");
    person.headless.play_out();
    person.wait(2.0);
    assert!(person.sees("50%") && person.sees("Watch") && !person.sees("Retry"));
    person.open_menu(&INFO);
    assert_eq!(person.finds(&[Part::ICON_SPEED]).len(), 1);
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.cut_and_fall(2);
    assert!(!person.sees("%"));
    let stored = json!(stored_profile(folder.path()).board("run", "classic").top);
    assert_eq!([&stored[0]["speed"], &stored[1]["speed"]], [&Value::Null, &json!(50)]);
    person.press_icon(Part::ICON_SCORES);
    assert!(person.sees("50%"));
}

#[test]
fn a_script_plays_at_full_speed_and_leaves_the_players_choice_stored() {
    let folder = tempdir().unwrap();
    Person::in_the_settings(folder.path()).set_dial(Dial::Speed, 0.15);
    let mut person = Person::in_the_settings(folder.path());
    person.app().context_mut().expect_a_script();
    person.choose("Left-handed");
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.wait(2.0);
    assert!((person.game_time() - 2.0).abs() < 1e-6 && !person.context().viewport.is_left_handed);
    assert!(Person::in_the_settings(folder.path()).sees("50%"));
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
    person.press_icon(Part::ICON_TIMING);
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
    let result = person.headless.play_out();
    assert_eq!(played_again(&person), result);
}

#[test]
fn timing_that_is_changed_in_a_pause_applies_whole_and_the_replay_agrees() {
    for (across, story) in [(1.0, &["swing", "great"][..]), (0.13, &["collision"])] {
        let mut person = Person::running("classic");
        person.wait(1.0);
        person.key(Key::Back);
        ["Settings", "Timing"].into_iter().for_each(|words| person.choose(words));
        person.set_dial(Dial::ScreenDelay, across);
        (0..3).for_each(|_| person.key(Key::Back));
        person.wait(1.5 + FIRST_PACKS[0] - 1.0 + 0.17);
        person.tap(CENTRE);
        person.wait(0.5);
        assert_eq!(person.story(), story);
        let result = person.headless.play_out();
        assert_eq!(played_again(&person), result);
    }
}

fn played_again(person: &Person) -> GameResult {
    play_out(MODES, AnyMode::watch(MODES, person.game().replay()).unwrap()).unwrap()
}

#[test]
fn the_device_page_reports_the_frames_of_play_and_the_sound() {
    let mut person = Person::running("classic");
    person.input(Input::SoundRoute(SoundRoute { delay: 0.183, is_wireless: true, underruns: Some(7) }));
    person.wait(2.0);
    person.key(Key::Back);
    ["Settings", "Device"].into_iter().for_each(|words| person.choose(words));
    for words in ["16.7 / 16.7 ms", "Missed frames 0 / ", "Wireless sound delay, reported / set 183 / 0 ms", "sound 7"]
    {
        assert!(person.sees(words), "{words}");
    }
}

#[test]
fn the_screens_delay_follows_a_phones_refresh_rate_whether_or_not_the_player_has_set_it() {
    let disk = MemoryDisk::leaked();
    let delay_at = |person: &mut Person, usual| {
        person.input(Input::UsualScreenDelay(usual));
        person.context().settings.delay()
    };
    let mut person = Person::with_disk(disk);
    assert_eq!([0.063, 0.047].map(|usual| delay_at(&mut person, usual)), [60, 50]);
    person.app().context_mut().correct_the_timing(30);
    let mut person = Person::with_disk(disk);
    assert_eq!([0.047, 0.063].map(|usual| delay_at(&mut person, usual)), [80, 90]);
}
