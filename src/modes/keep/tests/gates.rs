//! Gates, the list of boons and the arena's corners, by touch.

use super::*;
use crate::engine::rules::Skill;
use crate::modes::tests::DISPLAYS;
use crate::modes::tests::layout::check_layout;
use crate::shell::launch::Player;

#[test]
fn a_tap_on_a_gates_sign_takes_the_hero_through_it() {
    let signs = [(Part::PRIZE_BOON, "boon"), (Part::PRIZE_HEALTH, "health"), (Part::PRIZE_TRIAL, "trial")];
    let mut person = Person::launching(Launch { transcribe: true, ..Launch::new(board("samurai")) });
    while !person.sees("Choose a gate") {
        let foe = person.finds(&[Part::BRUTE_HEAD]).first().map(|head| head.translation);
        foe.into_iter().for_each(|foe| person.tap(foe));
        person.wait(0.15);
        assert!(person.now() < 200.0, "{:?}", person.reads());
    }
    person.wait(1.5);
    check_layout(&person, "the gates");
    let shown = Vec::from_iter(signs.iter().filter_map(|&(sign, kind)| Some((person.finds(&[sign]).pop()?, kind))));
    assert_eq!(shown.len(), 2);
    person.tap(shown[1].0.translation);
    person.wait(4.0);
    let transcript = person.app().first_game().unwrap().session.take_transcript();
    assert!(transcript.contains(&format!(r#""event":"gate","kind":"{}""#, shown[1].1)), "{transcript}");
}

#[test]
fn the_pause_screen_lists_the_boons_and_leads_to_what_they_do() {
    for display in DISPLAYS {
        let mut person = Person::holding(display, false);
        person.app().start(Launch { player: Player::Bot(Skill::Idle), ..stage_alone("archer", 5) }).unwrap();
        person.wait(2.0);
        person.key(Key::Back);
        check_layout(&person, "pause with ten boons");
        let boons = person.game().session.upgrades(person.context().language).unwrap().list;
        assert!(boons.len() == 10 && boons.iter().all(|boon| !person.finds(&[boon.picture]).is_empty()));
        person.choose("Boons");
        for page in boons.chunks(6) {
            check_layout(&person, "a page of boons");
            assert!(page.iter().flat_map(|boon| boon.about.lines()).all(|line| person.sees(line)));
            person.press_icon(Part::ICON_NEXT);
        }
    }
}

#[test]
fn the_hero_cannot_walk_under_a_button_on_any_display() {
    for (display, is_left_handed) in DISPLAYS.into_iter().flat_map(|display| [(display, false), (display, true)]) {
        let mut person = Person::holding(display, is_left_handed);
        person.app().start(Launch::new(board("samurai"))).unwrap();
        person.wait(3.0);
        let (viewport, side) = (person.context().viewport, if is_left_handed { -1.0 } else { 1.0 });
        person.touch(LEFT, Phase::Down, viewport.frame.centre());
        // Down to the near edge, and then along the whole of the bank.
        for (way, looks) in [(vec2(0.0, 1.0), 6), (vec2(side, 0.0), 40)] {
            person.touch(LEFT, Phase::Move, viewport.frame.centre() + way * 300.0);
            for _ in 0..looks {
                person.wait(0.08);
                let feet = viewport.pixels_to_ui(person.hero());
                let gaps = buttons(&viewport).map(|(_, button)| feet.distance(button.centre) - button.radius);
                assert!(gaps.iter().all(|&gap| gap > -1.0), "{gaps:?} on {:?}", display.size);
            }
        }
    }
}
