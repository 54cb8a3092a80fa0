use super::*;
use crate::engine::input::Key;
use crate::engine::rules::Skill;
use crate::platform::desktop::heap;

fn bot_on(board: Board) -> Person {
    let mut person = Person::at_title(PHONE, Store::in_memory());
    let launch = Launch { player: Player::Bot(Skill::Perfect), ..Launch::new(board) };
    person.app().start(launch).unwrap();
    let order = person.app().art_order();
    person.app().dress(order, order.paint().0);
    person
}

/// The boards that `perfect` never comes to the end of.
fn unending() -> [Board; 2] {
    [board("endless"), sky()]
}

#[test]
fn a_steady_frame_allocates_nothing() {
    for board in unending() {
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
}

#[test]
fn after_hours_of_one_game_no_pool_has_grown_and_the_picture_is_whole() {
    for board in unending() {
        let (mut person, mut frame) = (bot_on(board), Quads::new());
        let before = heap::own_bytes();
        person.headless.skip_to(3600.0 * effort(1.0, 10.0));
        assert_eq!((heap::own_bytes(), person.app().verdict()), (before, None));

        person.app().draw(&mut frame);
        let mut corners = frame.quads.iter().flatten().map(|vertex| vertex.position);
        assert!(corners.all(|corner| corner.abs().max_element() < 3000.0));
        assert!((2.0..=6.0).contains(&frame.overdraw()));
    }
}

#[test]
fn game_after_game_in_every_mode_leaves_memory_flat() {
    let (mut person, mut frame) = (Person::at_title(PHONE, Store::in_memory()), Quads::new());
    let mut at_the_title = Vec::with_capacity(1000);
    while at_the_title.len() < 3 || person.now() < effort(0.0, 36_000.0) {
        for mode in &MODES {
            person
                .app()
                .start(Launch { player: Player::Bot(Skill::Human), ..Launch::new(mode.default_board()) })
                .unwrap();
            for _ in 0..effort(20, 120) {
                person.headless.skip_to(person.now() + 1.0);
                person.app().draw(&mut frame);
            }
            person.app().end_run();
            // Out of the results, and then out of the mode's menu.
            for _ in 0..2 {
                person.headless.skip_to(person.now() + 2.0);
                person.key(Key::Back);
            }
            person.headless.skip_to(person.now() + 2.0);
            assert!(person.screen() == Screen::Title);
        }
        at_the_title.push(heap::own_bytes());
    }
    assert!(at_the_title[1..].iter().all(|&bytes| bytes == at_the_title[1]), "{at_the_title:?}");
}

#[test]
fn menus_and_pauses_ask_for_few_frames() {
    let mut person = Person::at_title(PHONE, Store::in_memory());
    person.wait(1.0);
    assert_eq!(person.app().pace(), Pace::Ambient);
    person.app().start(Launch::new(board("classic"))).unwrap();
    assert_eq!(person.app().pace(), Pace::Full);
    person.key(Key::Back);
    person.wait(1.0);
    assert_eq!(person.app().pace(), Pace::Still);
    person.press(Action::EndRun);
    person.wait(10.0);
    assert_eq!(person.app().pace(), Pace::Ambient);
}
