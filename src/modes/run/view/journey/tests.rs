//! The thirty stages against their tunes and their lane.

use super::lane::{Lane, RING_X};
use super::music::Moment;
use crate::engine::rules::Rules;
use crate::engine::rules::test_game::tuning;
use crate::engine::sim::Seed;
use crate::modes::run::rules::JOURNEY;
use crate::modes::run::rules::journey::{Journey, PULSES_PER_BAR};
use crate::modes::run::stages;

fn every_stage() -> impl Iterator<Item = (u32, Journey)> {
    (1..=stages::COUNT).map(|number| {
        let mut tuning = tuning::<Journey>();
        tuning.setup = Some(stages::built_in(number));
        (number, Journey::new(tuning, JOURNEY, Seed(1)).unwrap())
    })
}

#[test]
fn every_due_tap_starts_a_note_of_the_melody() {
    let mut strays = Vec::new();
    for (number, game) in every_stage() {
        let pulses = game.course().notes.iter().map(|note| note.pulse);
        let off_the_tune = pulses.filter(|&pulse| !Moment::at(&game, pulse).starts_a_note_of_the_melody());
        strays.extend(off_the_tune.map(|pulse| format!("stage {number}, bar {}", pulse / PULSES_PER_BAR + 1)));
    }
    assert!(strays.is_empty(), "{strays:?}");
}

#[test]
fn every_foe_is_in_view_for_three_beats_or_1_2_seconds_and_is_at_the_ring_when_it_is_due() {
    for (number, game) in every_stage() {
        let course = game.course();
        for note in &course.notes {
            let due = course.tick(note.pulse).seconds();
            let first_seen = due - (180.0 / course.bpm_at(0)).max(1.2);
            let [far, near] = [first_seen, due].map(|time| Lane::new(course, time));
            let x = |lane: Lane| lane.x_of_a_foe(lane.wait(note.pulse), false);
            assert!(first_seen >= 0.0 && x(far) < 1550.0 && x(near) == RING_X, "{note:?} of stage {number}");
            assert!([far, near].iter().all(|lane| lane.foes().any(|placed| placed == note.owner)));
        }
    }
}
