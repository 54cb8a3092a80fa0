//! A tap is judged by when the finger landed, on any phone and with any setting.

use super::*;
use crate::engine::input::{Input, Phase, Source, Touch};
use crate::modes::run::tests::FIRST_PACKS;

/// Both ends of each window, in ticks from due.
const EDGES: [(i32, &str); 8] =
    [(0, "perfect"), (3, "perfect"), (4, "great"), (6, "great"), (7, "good"), (12, "good"), (13, "okay"), (18, "okay")];

/// Plays whole frames only, and hands a touch over with the first frame that comes `lag` seconds after it.
fn touch_between_frames(person: &mut Person, time: f64, lag: f64, frames_per_second: u32) {
    while person.now() + 1.0 / f64::from(frames_per_second) < time + lag {
        person.headless.frame();
    }
    for phase in [Phase::Down, Phase::Up] {
        person.input(Input::Touch(Touch { source: Source::Finger(0), phase, position: CENTRE, time }));
    }
}

#[test]
fn every_edge_of_every_window_holds_at_any_frame_rate_and_with_late_touches() {
    for (frames_per_second, lag) in [30, 60, 144].into_iter().flat_map(|rate| [0.0, 0.03, 0.08].map(|lag| (rate, lag)))
    {
        let mut person = Person::at_frame_rate(PHONE, Location::Nowhere, frames_per_second);
        person.begin(chart_at(113, &["oooo"; 5]));
        let cuts = EDGES.into_iter().flat_map(|(ticks, grade)| [(-ticks, grade), (ticks, grade)]);
        let (mut errors, mut expected): (Vec<_>, Vec<_>) = cuts.unzip();
        errors.extend([-19, 0, 19]);
        expected.extend(["whiff", "collision", "perfect", "collision"]);
        for (due, error) in person.dues().into_iter().zip(errors) {
            // The finger lands as near to the next window as it can without changing its tick.
            let outwards = if [3, 6, 12, 18].contains(&error.abs()) { 0.45 } else { -0.45 };
            let ticks = f64::from(error) + outwards * f64::from(error.signum());
            touch_between_frames(&mut person, due + ticks * TICK, lag, frames_per_second);
        }
        person.assert_the_replay_checks();
        expected.push("collision");
        assert_eq!(person.verdicts(), expected, "at {frames_per_second} frames a second, {lag} s late");
    }
}

#[test]
fn the_windows_move_with_the_timing_setting_both_ways() {
    for delay in [-60, 150] {
        let mut person = at_the_title();
        person.set_timing(delay);
        person.begin(chart(&["oooo", "o..."]));
        for (due, error) in person.dues().into_iter().zip([0.0, -18.0, 18.0, 3.0, 19.0]) {
            person.tap_at(due + error * TICK + f64::from(delay) / 1000.0);
        }
        person.assert_the_replay_checks();
        assert_eq!(person.verdicts(), ["perfect", "okay", "okay", "perfect", "collision"], "with {delay} ms");
    }
}

#[test]
fn a_negative_timing_applies_only_to_the_journey() {
    let commands = |launch: Launch, delay| {
        let mut person = at_the_title();
        person.set_timing(delay);
        person.begin(launch);
        person.tap_at(FIRST_PACKS[0]);
        person.wait(0.5);
        person.game().replay().commands.get().to_owned()
    };
    let classic = || Launch::new(crate::modes::run::tests::board("classic"));
    assert_eq!(commands(classic(), -60), commands(classic(), 0));
    assert_eq!([0, -50].map(|delay| commands(stage(1), delay)), [r#"[[361,0,"swing"]]"#, r#"[[367,0,"swing"]]"#]);
}

#[test]
fn at_half_speed_the_windows_are_in_the_games_time_and_the_delay_is_in_real_time() {
    let mut person = at_the_title();
    person.set_speed(50.0);
    person.set_timing(100);
    person.begin(chart(&["oooo"]));
    for (due, error) in person.dues().into_iter().zip([-3.0, 3.0, 4.0, 18.0]) {
        person.wait_until(2.0 * (due + error * TICK) + 0.1);
        person.tap(CENTRE);
    }
    person.assert_the_replay_checks();
    assert_eq!(person.verdicts(), ["perfect", "perfect", "great", "okay"]);
}

#[test]
fn one_tap_on_the_results_corrects_a_steady_error() {
    for (speed, late, words, delay) in
        [(100.0, 0.1, "100 ms late", 100), (100.0, -0.05, "50 ms early", -50), (50.0, 0.1, "100 ms late", 100)]
    {
        let mut person = at_the_title();
        person.set_speed(speed);
        person.begin(chart(&["oooo"; 3]));
        person.finish(late);
        assert!(person.sees(words) && person.context().settings.delay() == 0);
        person.choose("Fix timing");
        assert!(person.profile().settings.delay() == delay && !person.sees("Fix timing"));

        person.begin(chart(&["oooo"; 3]));
        person.finish(late);
        assert!(person.verdicts() == ["perfect"; 12] && !person.sees("Fix timing"));
    }
}

#[test]
fn anything_but_a_perfect_says_whether_it_was_early_or_late() {
    let mut person = Person::launching(chart(&["o.o."; 5]));
    let errors = [0, -3, 3, -4, 4, -12, 12, -18, 18, -25];
    for (due, error) in person.dues().into_iter().zip(errors) {
        person.tap_at(due + f64::from(error) * TICK);
        person.wait(0.2);
        assert_eq!([person.sees("Early"), person.sees("Late")], [error < -3, error > 3], "{error} ticks late");
    }
}
