//! Where the hints are shown.

use super::*;

#[test]
fn a_hint_stays_off_the_courier_as_he_jumps_on_a_high_roof() {
    // At a level's end the camera stops, and leaves him in the middle of the screen.
    let rows = ["@", "#####", "", "", "", "", "", "......***G", &"#".repeat(13)];
    let map = rows.map(|row| format!("{:.<30}{row:.<13}", ""));
    let sections = json!([{ "hint": "bounce", "map": map }]);
    for display in DISPLAYS {
        let mut person = Person::holding(display, false);
        person.app().start(Launch { lesson: true, ..race_on(sections.clone(), None) }).unwrap();
        person.wait(1.0);
        person.street_button(RIGHT_THUMB, Phase::Down, ThumbControl::Jump);
        for _ in 0..16 {
            person.wait(0.05);
            assert!(person.sees_clear_of(&["Hold jump"], &[Part::COURIER_HEAD, Part::COURIER_TORSO]));
        }
    }
}
