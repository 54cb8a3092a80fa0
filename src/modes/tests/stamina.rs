//! Memory stays flat, however long the app runs.

use std::collections::BTreeSet;

use super::tour::tour;
use super::{PHONE, Person, effort};
use crate::engine::graphics::art::Atlas;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::input::{GamepadEvent, Key};
use crate::engine::render::Quads;
use crate::engine::rules::Skill;
use crate::modes::MODES;
use crate::platform::desktop::heap;
use crate::shell::atlas_request::AtlasRequest;
use crate::shell::context::Context;
use crate::shell::launch::{Launch, Player};
use crate::shell::mode_info::Board;
use crate::shell::save::Location;

fn bot_on(board: Board) -> Person {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    let launch = Launch { player: Player::Bot(Skill::Perfect), ..Launch::new(board) };
    person.app().start(launch).unwrap();
    let request = person.app().art_needed();
    let (atlas, _) = request.paint();
    person.app().set_atlas(request, atlas);
    person
}

/// The perfect bot must never come to the end of this board.
pub fn assert_a_steady_frame_allocates_nothing(board: Board) {
    let (mut person, mut frame) = (bot_on(board), Quads::new());
    let before = heap::allocations();
    for _ in 0..60 * 100 {
        person.headless.frame();
        person.app().draw(&mut frame);
        person.app().take_cues().for_each(drop);
    }
    assert_eq!(heap::allocations() - before, 0);
    assert!(frame.quads.len() > 300);
}

/// The perfect bot must never come to the end of this board.
pub fn assert_hours_of_play_grow_no_pool_and_leave_the_picture_whole(board: Board) {
    let (mut person, mut frame) = (bot_on(board), Quads::new());
    let before = heap::own_bytes();
    person.headless.skip_to(3600.0 * effort(1.0, 10.0));
    assert_eq!((heap::own_bytes(), person.app().result()), (before, None));

    person.app().draw(&mut frame);
    let mut corners = frame.quads.iter().flatten().map(|vertex| vertex.position);
    assert!(corners.all(|corner| corner.abs().max_element() < 3000.0));
    assert!((1.3..=4.0).contains(&frame.overdraw()), "{}", frame.overdraw());
}

#[test]
fn game_after_game_in_every_mode_leaves_memory_flat() {
    let (mut person, mut frame) = (Person::at_title(PHONE, Location::Nowhere), Quads::new());
    let mut at_the_title = Vec::with_capacity(1000);
    while at_the_title.len() < 3 || person.now() < effort(0.0, 36_000.0) {
        for mode in MODES {
            person
                .app()
                .start(Launch { player: Player::Bot(Skill::Human), ..Launch::new(mode.info.default_board()) })
                .unwrap();
            for _ in 0..effort(20, 120) {
                person.headless.skip_to(person.now() + 1.0);
                person.app().draw(&mut frame);
            }
            person.app().end_game();
            // Out of the results, and then out of the mode's menu.
            for _ in 0..2 {
                person.headless.skip_to(person.now() + 2.0);
                person.key(Key::Back);
            }
            person.headless.skip_to(person.now() + 2.0);
            assert!(person.screen() == "Title");
        }
        at_the_title.push(heap::own_bytes());
    }
    assert!(at_the_title[1..].iter().all(|&bytes| bytes == at_the_title[1]), "{at_the_title:?}");
}

#[test]
fn a_steady_frame_of_any_menu_allocates_nothing() {
    let (mut atlases, mut frame, mut allocating) = (Vec::<(AtlasRequest, Atlas)>::new(), Quads::new(), BTreeSet::new());
    for mut person in tour().iter().map(|visit| visit.make(PHONE)).filter(|person| person.screen() != "Play") {
        let request = person.app().art_needed();
        let index = atlases.iter().position(|(painted, _)| painted.sheets == request.sheets).unwrap_or_else(|| {
            atlases.push((request.clone(), request.paint().0));
            atlases.len() - 1
        });
        // The first frames may start a tune or grow a buffer.
        let [_, steady] = [1, 20].map(|frames| {
            // A menu looks at the date once a minute, and this puts that moment among the frames that are watched.
            person.headless.skip_to(if frames == 1 { person.now() } else { 59.5 });
            let before = heap::allocations();
            for _ in 0..frames {
                person.headless.skip_to(person.now() + 0.1);
                let Context { viewport, language, .. } = person.context();
                person.headless.app.draw_on(&mut Canvas::new(&mut frame, Some(&atlases[index].1), viewport, language));
            }
            heap::allocations() - before
        });
        assert!(!frame.quads.is_empty());
        allocating.extend((steady > 0).then(|| (person.screen(), steady)));
    }
    assert!(allocating.is_empty(), "{allocating:?}");
}

#[test]
fn a_frame_with_a_pads_stick_held_allocates_nothing_on_the_title_or_in_any_mode() {
    let games = MODES.iter().map(|mode| Person::launching(Launch::new(mode.info.default_board())));
    let mut frame = Quads::new();
    for mut person in games.chain([Person::at_title(PHONE, Location::Nowhere)]) {
        person.gamepad(GamepadEvent::Stick(glam::Vec2::NEG_Y));
        // The first frames record the push, and may start a tune.
        let [_, steady] = [15, 30].map(|frames| {
            let before = heap::allocations();
            for _ in 0..frames {
                person.headless.frame();
                person.app().draw(&mut frame);
                person.app().take_cues().for_each(drop);
            }
            heap::allocations() - before
        });
        assert_eq!(steady, 0, "{}", person.screen());
    }
}
