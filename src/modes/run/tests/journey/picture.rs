//! What is seen while a stage is played, and what it costs.

use super::*;
use crate::engine::graphics::art::{Layer, Part};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::strings::Language;
use crate::engine::render::Quads;
use crate::modes::tests::wide_and_upright;
use crate::platform::desktop::heap;
use crate::shell::atlas_request::AtlasRequest;

#[test]
fn each_foe_is_on_the_screen_in_good_time_and_its_mark_is_in_the_ring_when_it_is_due() {
    let oni = [Part::ONI_RED_TORSO, Part::ONI_BLUE_TORSO, Part::ONI_YELLOW_TORSO];
    let foes: [(&str, &[Part]); 8] = [
        ("o", &oni),
        ("I", &[Part::IRONCLAD_A, Part::IRONCLAD_B]),
        ("D", &[Part::DARUMA_HEAD]),
        ("p", &[Part::IMP_POT]),
        ("t", &[Part::TANUKI_TAIL]),
        ("g", &[Part::GHOST_A, Part::GHOST_B]),
        ("s", &[Part::SAUCER_BEAM]),
        ("c", &[Part::FX_MARK]),
    ];
    for (display, bpm) in wide_and_upright().zip([60, 120, 180].into_iter().cycle()) {
        for (letter, parts) in foes {
            let mut person = Person::at_title(display, Location::Nowhere);
            person.begin(by_a_bot(chart_at(bpm, &["....", &format!("{letter}...")])));
            let (dues, frame) = (person.dues(), person.context().viewport.frame);
            person.reach(dues[0] - (180.0 / f64::from(bpm)).max(1.2));
            assert!(person.finds(parts).iter().any(|it| frame.contains(it.translation)), "{letter} on {display:?}");
            for due in dues {
                person.reach(due);
                let ring = person.finds(&[Part::FX_REACH])[0].translation;
                let is_in_the_ring = |mark: &glam::Affine2| mark.translation.distance(ring) < 2.0;
                assert!(person.finds(&[Part::FX_MARK]).iter().any(is_in_the_ring), "{letter} on {display:?}");
            }
        }
    }
}

#[test]
fn in_fever_thirty_to_sixty_oni_are_in_the_air() {
    // Only an oni that has been cut has one of these heads.
    let flying = [
        [Part::ONI_RED_HEAD_KO, Part::ONI_BLUE_HEAD_KO, Part::ONI_YELLOW_HEAD_KO],
        [Part::FAR_ONI_RED_A, Part::FAR_ONI_BLUE_A, Part::FAR_ONI_YELLOW_A],
        [Part::FAR_ONI_RED_B, Part::FAR_ONI_BLUE_B, Part::FAR_ONI_YELLOW_B],
    ];
    for number in [1, 29] {
        let mut person = Person::launching(by_a_bot(stage(number)));
        for due in person.dues().into_iter().skip(24).take(24) {
            person.reach(due + 0.15);
            let count = person.finds(flying.as_flattened()).len();
            assert!((30..=60).contains(&count), "{count} at {due} s of stage {number}");
        }
    }
}

/// The sky is brightened by rays, which are the only untextured triangles in a stage's first bars.
fn has_rays(person: &Person, frame: &mut Quads) -> bool {
    let app = &person.headless.app;
    app.draw_on(&mut Canvas::new(frame, None, &app.context().viewport, Language::english()));
    let triangles = frame.quads.iter().filter(|[a, b, c, _]| a.position == b.position && a.position != c.position);
    triangles.count() >= 8
}

#[test]
fn the_sky_brightens_twice_a_second_at_most_and_never_with_the_calm_setting() {
    for calm in [false, true] {
        let (mut person, mut frame) = (at_the_title(), Quads::new());
        person.app().context_mut().change_setting(move |settings| settings.calm = calm);
        // The last cuts are a boss's, so that his burst is among the flashes.
        person.begin(by_a_bot(chart_at(180, &["oooooooo", "oooooooo", "oooooooo", "cccccccc"])));
        let (mut flashes, mut was_bright) = (Vec::new(), false);
        while person.now() < 10.0 {
            person.headless.frame();
            let is_bright = has_rays(&person, &mut frame);
            flashes.extend((is_bright && !was_bright).then(|| person.now()));
            was_bright = is_bright;
        }
        assert!(if calm { flashes.is_empty() } else { flashes.len() > 6 }, "{flashes:?}");
        assert!(flashes.windows(2).all(|pair| pair[1] - pair[0] > 0.5 - 1.0 / 60.0 - 1e-6), "{flashes:?}");
    }
}

#[test]
fn a_steady_frame_of_a_boss_or_of_the_busiest_stage_allocates_nothing() {
    for number in [29, 30] {
        let (mut person, mut frame) = (at_the_title(), Quads::new());
        person.begin(by_a_bot(stage(number)));
        let (request, last) = (person.app().art_needed(), person.dues().pop().unwrap());
        let (atlas, _) = request.paint();
        person.app().set_atlas(request, atlas);
        // The first frame may read the tune.
        person.headless.skip_to(0.1);
        let before = heap::allocations();
        while person.now() < last + 1.0 {
            person.headless.skip_to(person.now() + 0.1);
            person.app().draw(&mut frame);
        }
        assert_eq!(heap::allocations() - before, 0, "stage {number}");
        assert!(frame.quads.len() > 300);
    }
}

/// A part that was not painted is left out of a frame in silence, so nothing else would notice.
#[test]
fn every_part_that_a_stage_draws_has_been_painted() {
    for number in [1, 6, 11, 18, 24, 26, 28, 30] {
        let mut person = Person::launching(by_a_bot(stage(number)));
        let atlas = AtlasRequest { detail: 0.1, ..person.app().art_needed() }.paint().0;
        while person.now() < 78.0 {
            person.headless.skip_to(person.now() + 0.23);
            for (part, _) in person.look(Language::english(), |canvas| canvas.parts) {
                assert!(atlas.sprite(part, Layer::Body).is_some(), "{part:?} at {} s of stage {number}", person.now());
            }
        }
    }
}
