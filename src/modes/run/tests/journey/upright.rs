//! A stage on an upright screen is the same stage, and as easy to read.

use glam::{Affine2, Vec2Swizzles};

use super::*;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::Input;
use crate::engine::sim::Seed;
use crate::modes::tests::UPRIGHT_DISPLAYS;
use crate::shell::launch::SeedChoice;

fn turned(display: Display) -> Display {
    Display { size: display.size.yx(), insets: [0.0; 4], ..display }
}

#[test]
fn the_same_taps_give_the_same_hash_however_the_phone_is_held_or_turned() {
    let upright = UPRIGHT_DISPLAYS[1];
    let hashes = [[turned(upright); 3], [upright; 3], [upright, turned(upright), upright]].map(|displays| {
        let mut person = Person::at_title(displays[0], Location::Nowhere);
        person.begin(Launch { seed: SeedChoice::Chosen(Seed(1)), ..stage(6) });
        let dues = person.dues();
        for (display, dues) in displays.into_iter().zip(dues.chunks(dues.len().div_ceil(3))) {
            let has_turned = display != person.context().viewport.display;
            person.wait(0.1);
            person.input(Input::Resize(display));
            assert_eq!(person.screen() == "Pause", has_turned);
            if has_turned {
                person.choose("Resume");
            }
            person.tap_for(dues, 0.0);
        }
        person.wait_for_the_results();
        assert_eq!(person.journey().stage(6).stars, 3);
        person.app().result().unwrap().hash.clone()
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}

/// A foe's mark at each tenth of a second before it is due, from the ring outwards.
fn approach_on(display: Display) -> Vec<Affine2> {
    let mut person = Person::at_title(display, Location::Nowhere);
    person.begin(chart(&["....", "o..."]));
    let due = person.dues()[0];
    let marks = (0..=15).rev().map(|tenths| {
        person.reach(due - 0.1 * f64::from(tenths));
        person.finds(&[Part::FX_MARK])[0]
    });
    Vec::from_iter(marks).into_iter().rev().collect()
}

#[test]
fn a_foe_is_in_view_as_long_nearly_as_large_and_reaches_the_ring_at_a_steady_speed() {
    for display in UPRIGHT_DISPLAYS {
        let [wide, upright] = [turned(display), display].map(approach_on);
        let size = |mark: &Affine2| mark.matrix2.determinant().sqrt();
        assert!(size(&upright[0]) >= 0.8 * size(&wide[0]), "{display:?}");
        let is_in_view =
            |mark: &Affine2| mark.translation.cmplt(display.size.as_vec2()).all() && mark.translation.y > 0.0;
        assert!(upright.iter().all(|mark| is_in_view(mark) && size(mark) > 0.5 * size(&upright[0])), "{display:?}");
        // These are the distances of its last half second, in widths of the mark at the ring.
        let steps = |marks: &[Affine2]| {
            Vec::from_iter(
                marks[..6].windows(2).map(|it| it[0].translation.distance(it[1].translation) / size(&marks[0])),
            )
        };
        let (wide, upright) = (steps(&wide), steps(&upright));
        assert!(upright.iter().all(|step| (0.9..1.1).contains(&(step / upright[0]))), "{upright:?} on {display:?}");
        assert!(upright[0] > 0.85 * wide[0], "{display:?}");
    }
}

#[test]
fn in_a_run_of_half_beats_no_foe_hides_the_mark_of_another() {
    // A foe's picture reaches this far to each side of its feet, and this far above them.
    let (half_width, height) = (50.0, 140.0);
    for display in UPRIGHT_DISPLAYS {
        let mut person = Person::at_title(display, Location::Nowhere);
        person.begin(chart(&["....", "gggggggg"]));
        let (due, mut compared) = (person.dues()[0], 0);
        for tenths in (2..10).rev() {
            person.reach(due - 0.1 * f64::from(tenths));
            // A foe comes into sight at half its size. Beyond that it is only a speck on the way to the horizon.
            let (ring, size) = (person.finds(&[Part::FX_REACH])[0], |it: &Affine2| it.matrix2.determinant().sqrt());
            let marks = person.finds(&[Part::FX_MARK]);
            for ghost in person.finds(&[Part::GHOST_A, Part::GHOST_B]) {
                for mark in marks.iter().filter(|mark| size(mark) > 0.5 * size(&ring)) {
                    let place = ghost.inverse().transform_point2(mark.translation);
                    assert!(place.x.abs() > half_width || !(-height..0.0).contains(&place.y), "{place} on {display:?}");
                    compared += 1;
                }
            }
        }
        assert!(compared > 50);
    }
}
