//! The advice that is written over a fight.

use super::*;
use crate::modes::tests::DISPLAYS;

const HERO: [Part; 3] = [Part::SAMURAI_HEAD, Part::SAMURAI_TORSO, Part::FX_RING];

#[test]
fn advice_stays_off_the_hero_wherever_he_walks() {
    for (display, is_left_handed) in DISPLAYS.into_iter().flat_map(|display| [(display, false), (display, true)]) {
        let mut person = Person::holding(display, is_left_handed);
        person.app().start(stage_alone("samurai", 5)).unwrap();
        for _ in 0..18 {
            person.wait(0.25);
            person.sees_clear_of(&["The oni lord"], &HERO);
        }
        let centre = person.context().viewport.frame.centre();
        person.touch(LEFT, Phase::Down, centre);
        // Along the near edge, and then up to the far wall.
        for (way, looks) in [(vec2(-1.0, 1.0), 5), (vec2(1.0, 0.2), 5), (vec2(0.0, -1.0), 12)] {
            person.touch(LEFT, Phase::Move, centre + way * 300.0);
            for _ in 0..looks {
                person.wait(0.15);
                assert!(person.sees_clear_of(&["His armour", "His heart"], &HERO));
            }
        }
    }
}
