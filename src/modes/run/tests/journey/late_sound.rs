//! Sound that takes time to reach the ear.

use super::music::{listen, notes, times_of};
use super::*;
use crate::engine::audio::{Cue, Instrument, Sound, SoundRoute};
use crate::engine::input::Input;
use crate::modes::run::tests::{FIRST_PACKS, board};

fn connect(person: &mut Person, delay: f64, is_wireless: bool) {
    person.input(Input::SoundRoute(SoundRoute { delay, is_wireless, underruns: None }));
}

#[test]
fn taps_on_the_drum_that_is_heard_are_perfect_and_so_are_taps_by_eye() {
    // The device's delay, how much of it is not reported, the screen's delay and the game's speed.
    for (device, unreported, screen, speed) in
        [(40, 0, 0, 100.0), (250, 0, 50, 100.0), (600, 400, 30, 100.0), (10, -50, 150, 100.0), (250, 100, 50, 50.0)]
    {
        let seconds = |milliseconds: i16| f64::from(milliseconds) / 1000.0;
        let mut person = at_the_title();
        connect(&mut person, seconds(device - unreported), true);
        person.app().context_mut().change_setting(move |settings| settings.wireless_delay = unreported);
        person.set_timing(screen);
        person.set_speed(speed);
        person.begin(chart(&["....", "oooo"]));
        let seen = Vec::from_iter(person.dues().into_iter().map(|due| person.when(due) + seconds(screen)));
        let drum = times_of(Sound::BEAT, &listen(&mut person, 3.8, &[]));
        let (first, beat) = (drum[0] + seconds(device), drum[1] - drum[0]);
        for (index, seen) in (4..).map(f64::from).zip(seen) {
            let heard = first + index * beat;
            assert!((heard - seen).abs() < TICK, "{device} ms: heard at {heard} and seen at {seen}");
            person.wait_until(heard);
            person.tap(CENTRE);
        }
        person.assert_the_replay_checks();
        assert_eq!(person.verdicts(), ["perfect"; 4], "{device} ms");
    }
}

#[test]
fn a_change_of_route_in_mid_stage_never_plays_a_beat_twice() {
    let mut person = Person::launching(chart(&["....", "....", "....", "o..."]));
    let mut beats = Vec::new();
    for (until, delay) in [(3.2, 0.0), (5.2, 0.6), (7.2, 0.02)] {
        connect(&mut person, delay, false);
        let heard = times_of(Sound::BEAT, &listen(&mut person, until, &[])).into_iter().map(|sent| sent + delay);
        beats.extend(heard.map(|time| (100.0 * time).round() / 100.0));
    }
    // The beat at 3.5 s could no longer arrive in time.
    assert_eq!(beats, [2.0, 2.5, 3.0, 4.0, 4.5, 5.0, 5.5, 6.0, 6.5, 7.0]);
}

#[test]
fn past_80_ms_a_cuts_note_is_played_on_its_beat_once_whatever_happens() {
    // How many notes of the lead are heard about the second due tap, at 5 s, and how many collisions.
    let count = |delay: f64, taps: &[f64]| {
        let mut person = Person::launching(stage(1));
        connect(&mut person, delay, false);
        let heard = listen(&mut person, 5.6, taps);
        let is_near = |sent: f64| (-0.01..0.12).contains(&(sent + delay - 5.0));
        let lead = notes(&heard).filter(|&(sent, note)| note.instrument == Instrument::Shamisen && is_near(sent));
        (lead.count(), times_of(Sound::COLLISION, &heard).len())
    };
    assert_eq!([count(0.08, &[2.5, 5.0]), count(0.08, &[2.5])], [(1, 0), (0, 1)]);
    assert_eq!([count(0.09, &[2.5, 5.0]), count(0.09, &[2.5])], [(1, 0), (1, 1)]);
}

#[test]
fn classics_count_is_sent_early_and_is_dropped_where_it_cannot_arrive_in_time() {
    let counts = |delay: f64| {
        let mut person = Person::launching(by_a_bot(Launch::new(board("classic"))));
        connect(&mut person, delay, false);
        Vec::from_iter(times_of(Sound::COUNT_IN, &listen(&mut person, 60.0, &[])).into_iter().map(|sent| sent + delay))
    };
    let [prompt, late, latest] = [0.0, 0.25, 1.0].map(counts);
    for heard in [&prompt, &late, &latest] {
        assert!((heard[1] + (heard[1] - heard[0]) - FIRST_PACKS[0]).abs() < 3.0 * TICK, "{heard:?}");
    }
    assert!(latest.len() < prompt.len());
}

#[test]
fn the_correction_moves_taps_by_eye_and_by_ear_alike() {
    let mut person = at_the_title();
    connect(&mut person, 0.1, true);
    let first_drum = |person: &mut Person| {
        person.begin(chart(&["oooo"; 3]));
        let began = person.now();
        times_of(Sound::BEAT, &listen(person, 1.95, &[]))[0] - began
    };
    let before = first_drum(&mut person);
    person.finish(0.06);
    person.choose("Fix timing");
    let settings = person.profile().settings;
    assert_eq!([settings.delay(), settings.sound_delay, settings.wireless_delay], [60, 0, 60]);
    assert!((first_drum(&mut person) - before).abs() < 1e-3);
}

#[test]
fn tapping_by_ear_finds_the_delay_that_is_not_reported_for_each_route() {
    let folder = tempfile::tempdir().unwrap();
    for (is_wireless, unreported, name) in [(false, -0.08, "Sound delay"), (true, 0.55, "Wireless sound delay")] {
        let mut person = Person::in_the_settings(folder.path());
        connect(&mut person, 0.2, is_wireless);
        ["Timing", "By ear"].into_iter().for_each(|words| person.choose(words));
        assert!(person.sees(name) && person.sees("200 ms"));
        let mut clicks = Vec::new();
        while clicks.len() < 3 {
            person.headless.frame();
            let now = person.now();
            clicks.extend(person.app().take_cues().filter_map(|cue| match cue {
                Cue::Effect(effect) if effect.sound == Sound::CLAPPER => Some(now + f64::from(effect.delay)),
                _ => None,
            }));
        }
        for beat in (1..=9).map(f64::from) {
            person.wait_until(clicks[2] + beat * (clicks[2] - clicks[1]) + 0.2 + unreported);
            person.tap(CENTRE);
        }
        assert!(person.sees("Done"));
    }
    let settings = Person::in_the_settings(folder.path()).profile().settings;
    assert_eq!([settings.delay(), settings.sound_delay, settings.wireless_delay], [0, -80, 550]);
}

#[test]
fn the_count_after_a_pause_is_heard_on_time() {
    for (delay, expected) in [(0.04, &[0.04, 0.5, 1.0][..]), (0.25, &[0.5, 1.0])] {
        let mut person = Person::launching(Launch::new(board("classic")));
        connect(&mut person, delay, false);
        person.pause_for(1.0);
        let resumed = person.now();
        let claps = times_of(Sound::CLAPPER, &listen(&mut person, 0.5, &[]));
        assert_eq!(claps.len(), expected.len());
        assert!(claps.iter().zip(expected).all(|(sent, due)| (sent + delay - resumed - due).abs() < 0.02), "{claps:?}");
    }
}
