//! The menus, worked without a touch.

use std::collections::{BTreeSet, VecDeque};

use glam::uvec2;

use super::tour::{tour, veteran};
use super::{CENTRE, Handset, PHONE, Person};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::Arrow::{self, Down, Left, Right};
use crate::engine::input::{Input, Key};
use crate::engine::storage::MemoryDisk;
use crate::modes::MODES;
use crate::shell::button::Look;

const KEYS: Handset = Handset::Keyboard;

fn newcomer() -> Person {
    Person::with_disk(MemoryDisk::leaked())
}

/// The keys of such a screen are its own, and its buttons never have the focus.
fn is_played(person: &Person) -> bool {
    ["Play", "Tapping"].contains(&person.screen())
}

fn settle(person: &mut Person) {
    person.headless.skip_to(person.now() + 1.0);
}

/// For each button that the focus comes to, the arrows that lead there from the first. It must come to all of them.
fn ways_to_the_buttons(handset: Handset, person: &mut Person) -> Vec<Vec<Arrow>> {
    let (mut found, mut lengths, mut length) = (Vec::new(), Vec::new(), 0);
    let arrows = handset.seek(person, |person| {
        if let Some(button) = person.focused_button().filter(|button| !found.contains(button)) {
            found.push(button);
            lengths.push(length);
        }
        length += 1;
        person.buttons().iter().all(|(area, _)| found.contains(area))
    });
    lengths.into_iter().map(|length| arrows[..length].to_vec()).collect()
}

/// Presses every button of every screen that can be reached from the title, and pauses every game.
fn screens_reached(handset: Handset) -> BTreeSet<&'static str> {
    let (mut queue, mut seen) = (VecDeque::from([Vec::<Vec<Arrow>>::new()]), BTreeSet::new());
    while let Some(presses) = queue.pop_front() {
        let mut person = veteran(PHONE);
        for arrows in &presses {
            if person.screen() == "Tapping" {
                person.wait(4.0);
                handset.confirm(&mut person);
            }
            if is_played(&person) {
                handset.pause(&mut person);
            } else {
                handset.step(&mut person, arrows);
                handset.confirm(&mut person);
            }
            settle(&mut person);
        }
        let mode = person.headless.app.game().map(|game| game.launch.board.mode.name());
        let chooser = |(_, look)| if let Look::Chooser { label } = look { Some(format!("{label:?}")) } else { None };
        let choices: Vec<_> = person.buttons().into_iter().filter_map(chooser).collect();
        if seen.insert((person.screen(), person.buttons().len(), mode, choices)) {
            let ways = if is_played(&person) { vec![vec![]] } else { ways_to_the_buttons(handset, &mut person) };
            queue.extend(ways.into_iter().map(|arrows| [&presses[..], &[arrows]].concat()));
        }
    }
    seen.into_iter().map(|(screen, ..)| screen).collect()
}

fn assert_reaches_every_screen(handset: Handset) {
    let reached = screens_reached(handset);
    let all: BTreeSet<_> = tour().iter().map(|visit| visit.make(PHONE).screen()).collect();
    // Only a lost stage or a won last level leads to these, so their modes' own tests go there.
    let missed: Vec<_> = all.difference(&reached).filter(|it| !["PracticeMenu", "Morning"].contains(it)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

fn assert_starts_and_leaves_every_mode(handset: Handset) {
    for mode in MODES {
        let mut person = newcomer();
        let title = person.context().language.get(mode.info.title);
        handset.choose(&mut person, title);
        for _ in 0..3 {
            if person.screen() != "Play" {
                handset.confirm(&mut person);
                settle(&mut person);
            }
        }
        assert_eq!((person.screen(), person.game().launch.board.mode.name()), ("Play", mode.info.name()));
        handset.pause(&mut person);
        settle(&mut person);
        let end = person.context().language.get(person.game().session.terms().end_label);
        handset.choose(&mut person, end);
        settle(&mut person);
        assert_eq!(person.screen(), "Results", "{title}");
        for _ in 0..4 {
            if person.screen() != "Title" {
                handset.back(&mut person);
                settle(&mut person);
            }
        }
        assert!(person.screen() == "Title" && !person.app().take_quit_request(), "{title}");
    }
}

#[test]
fn keys_alone_reach_every_screen() {
    assert_reaches_every_screen(KEYS);
}

#[test]
fn keys_alone_start_and_leave_every_mode() {
    assert_starts_and_leaves_every_mode(KEYS);
}

#[test]
fn a_pad_alone_reaches_every_screen() {
    assert_reaches_every_screen(Handset::Pad);
}

#[test]
fn a_pad_alone_starts_and_leaves_every_mode() {
    assert_starts_and_leaves_every_mode(Handset::Pad);
}

#[test]
fn the_focus_reaches_every_button_on_a_wide_and_on_an_upright_screen() {
    for (visit, size) in tour().iter().flat_map(|visit| [(visit, uvec2(1024, 768)), (visit, uvec2(720, 1600))]) {
        let mut person = visit.make(PHONE);
        person.input(Input::Resize(Display { size, ..PHONE }));
        settle(&mut person);
        if !is_played(&person) {
            assert!(ways_to_the_buttons(KEYS, &mut person).len() >= person.buttons().len());
        }
    }
}

#[test]
fn the_mark_comes_with_an_arrow_and_goes_with_a_touch() {
    let mut person = newcomer();
    let play = person.button_by("Play");
    assert_eq!(person.focus_mark(), None);
    KEYS.step(&mut person, &[Down]);
    assert_eq!(person.focused_button(), Some(play));
    KEYS.step(&mut person, &[Down]);
    assert!(person.focused_button().is_some_and(|button| button != play));
    person.tap(CENTRE.with_y(2.0));
    assert_eq!((person.screen(), person.focus_mark()), ("Title", None));
}

#[test]
fn where_confirm_leaves_a_screen_the_first_focus_leads_to_the_same_one() {
    for visit in tour() {
        let [mut plain, mut focused] = [visit.make(PHONE), visit.make(PHONE)];
        let before = plain.screen();
        focused.app().context_mut().shows_focus = true;
        let [plain, focused] = [&mut plain, &mut focused].map(|person| {
            person.key(Key::Confirm);
            settle(person);
            (person.screen(), person.headless.app.game().map(|game| game.launch.board.rule_set().name))
        });
        assert!(plain.0 == before || plain == focused, "{before}: {plain:?}, {focused:?}");
    }
}

#[test]
fn a_slider_moves_by_its_own_steps_repeats_while_held_and_is_stored_when_let_go() {
    let mut person = newcomer();
    KEYS.choose(&mut person, "Settings");
    let music = person.context().settings.music;
    KEYS.step(&mut person, &[Left]);
    assert!((person.profile().settings.music - (music - 0.05)).abs() < 0.001);
    KEYS.set_arrow(&mut person, Left, true);
    person.wait(3.0);
    assert!(person.context().settings.music == 0.0 && person.profile().settings.music > 0.0);
    KEYS.set_arrow(&mut person, Left, false);
    assert_eq!(person.profile().settings.music, 0.0);

    let is_speed = |(_, look): &(_, Look)| matches!(look, Look::Slider { reading, .. } if !reading.is_empty());
    let speed = person.buttons().into_iter().find(is_speed).unwrap().0;
    KEYS.seek(&mut person, |person| person.focused_button() == Some(speed));
    KEYS.step(&mut person, &[Left, Left, Right]);
    assert_eq!(person.profile().settings.speed.percentage(), 90);
}

#[test]
fn confirm_taps_along_on_the_timing_screen() {
    let mut person = newcomer();
    KEYS.choose(&mut person, "Settings");
    KEYS.choose(&mut person, "Timing");
    person.wait(0.1);
    for _ in 0..9 {
        KEYS.confirm(&mut person);
        person.wait(1.0);
    }
    assert_eq!((person.screen(), person.profile().settings.delay()), ("Timing", 100));

    KEYS.choose(&mut person, "By ear");
    for _ in 0..9 {
        KEYS.confirm(&mut person);
        person.wait(1.0);
    }
    assert!(person.sees("By eye") && person.sees(person.context().language.get(Text::TIMING_DONE_BY_EAR)));
}
