use super::*;
use crate::modes::Skill;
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
            person.rehearsal.frame();
            person.app().draw(&mut frame);
            person.app().take_cues().for_each(drop);
        }
        assert_eq!(heap::allocations() - before, 0);
        assert!(frame.quads.len() > 300);
    }
}

#[test]
fn after_two_hours_no_pool_has_grown_and_the_picture_is_whole() {
    for board in unending() {
        let (mut person, mut frame) = (bot_on(board), Quads::new());
        let before = heap::own_bytes();
        person.rehearsal.skip_to(7200.0);
        assert_eq!((heap::own_bytes(), person.app().verdict()), (before, None));

        person.app().draw(&mut frame);
        let mut corners = frame.quads.iter().flatten().map(|vertex| vertex.position);
        assert!(corners.all(|corner| corner.abs().max_element() < 3000.0));
        assert!((2.0..=6.0).contains(&frame.overdraw()));
    }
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
