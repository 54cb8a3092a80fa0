//! Retry, and Practice after a loss.

use std::path::Path;

use super::*;
use crate::engine::graphics::art::Part;
use crate::engine::input::{Arrow, GamepadButton, GamepadEvent, Input};
use crate::engine::storage::{Disk, MemoryDisk};
use crate::modes::run::rules::journey::Purpose;
use crate::modes::tests::Handset;
use crate::shell::button::Look;

/// Loses the second stage in its sixth bar.
fn after_a_loss(disk: &'static MemoryDisk) -> Person {
    let mut person = Person::with_disk(disk);
    person.begin(stage(2));
    person.tap_for(&person.dues()[..16], 0.0);
    person.wait_for_the_results();
    person
}

fn assert_begins_again(person: &mut Person) {
    person.press_icon(Part::ICON_RETRY);
    let pressed = person.now();
    person.wait(0.5);
    assert!(person.screen() == "Play" && person.setup().number == Some(2) && person.recorded().is_empty());
    assert!(person.when(person.dues()[0]) - pressed <= 3.0);
    person.finish(0.0);
    assert!(person.sees("All perfect"));
}

#[test]
fn retry_is_one_tap_after_a_loss_after_a_win_and_in_a_pause() {
    let mut person = after_a_loss(MemoryDisk::leaked());
    assert_begins_again(&mut person);
    assert_begins_again(&mut person);
    person.begin(stage(2));
    person.tap_for(&person.dues()[..4], 0.0);
    person.key(Key::Back);
    person.wait(1.0);
    assert_begins_again(&mut person);
}

fn start_practice_at_half_speed(person: &mut Person) {
    person.choose("Practice");
    let slider = person.buttons().into_iter().find(|(_, look)| matches!(look, Look::Slider { .. })).unwrap().0;
    person.tap(person.to_pixels(slider.at(0.15, 0.7)));
    person.choose("Play");
}

#[test]
fn practice_starts_a_few_bars_before_the_loss_at_its_own_speed_and_leads_back_to_the_stage() {
    let mut person = after_a_loss(MemoryDisk::leaked());
    start_practice_at_half_speed(&mut person);
    assert!(matches!(person.setup().purpose, Purpose::Practice(1..=3)), "{:?}", person.setup().purpose);
    person.pause_for(1.0);
    let before = person.game_time();
    person.wait(1.0);
    assert!((person.game_time() - before - 0.5).abs() < 1e-6);
    person.finish(0.0);
    person.choose("For real");
    assert!(person.setup().purpose == Purpose::Stage && person.game().speed.is_full());
}

#[test]
fn practice_stores_nothing_at_all_however_it_is_left() {
    let ways: [fn(&mut Person); 5] = [
        |person| person.tap_for(&person.dues()[10..], 0.0),
        |person| person.app().end_game(),
        |person| person.input(Input::Suspend { may_be_killed: true }),
        |person| person.input(Input::Close),
        |person| {
            person.key(Key::Back);
            person.wait(1.0);
            person.press_icon(Part::ICON_HOME);
        },
    ];
    for leave in ways {
        let disk = MemoryDisk::leaked();
        let files = || {
            let paths = disk.list(Path::new("data"));
            Vec::from_iter(paths.into_iter().map(|path| (disk.read(&path, 1).unwrap(), path)))
        };
        let mut person = after_a_loss(disk);
        let before = (files(), json!(person.profile()));
        assert!(!before.0.is_empty());
        start_practice_at_half_speed(&mut person);
        person.tap_for(&person.dues()[..10], 0.0);
        leave(&mut person);
        person.wait(10.0);
        assert_eq!((files(), json!(person.profile())), before);
    }
}

#[test]
fn keys_alone_and_a_pad_alone_reach_practice_and_set_its_speed() {
    for handset in Handset::BOTH {
        let mut person = after_a_loss(MemoryDisk::leaked());
        handset.choose(&mut person, "Practice");
        handset.step(&mut person, &[Arrow::Up, Arrow::Left]);
        assert!(person.screen() == "PracticeMenu" && person.sees("90%"));
        handset.confirm(&mut person);
        person.wait(1.0);
        assert_eq!((person.screen(), person.game().speed.percentage()), ("Play", 90));
    }
}

#[test]
fn a_pads_press_is_judged_by_its_own_time() {
    let mut person = at_the_title();
    person.begin(stage(2));
    let time = person.when(person.dues()[0]);
    person.wait_until(time + 0.08);
    person.input(Input::Gamepad { id: 0, event: GamepadEvent::Button(GamepadButton::South, true), time });
    person.wait(0.1);
    assert_eq!(person.verdicts(), ["perfect"]);
}
