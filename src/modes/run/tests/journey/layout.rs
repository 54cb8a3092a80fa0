//! The Journey's screens on every shape of display.

use super::*;
use crate::engine::graphics::art::Part;
use crate::engine::storage::MemoryDisk;
use crate::modes::run::choice;
use crate::modes::run::menus::Scroll;
use crate::modes::run::rules::journey::Purpose;
use crate::modes::tests::layout::check_layout;
use crate::modes::tests::wide_and_upright;
use crate::shell::screen::boxed;

fn on_every_display() -> impl Iterator<Item = Person> {
    wide_and_upright().map(|display| Person::at_title(display, Location::On(MemoryDisk::leaked(), "data".into())))
}

/// The record that takes the most room.
fn fullest() -> StageRecord {
    StageRecord {
        stars: 3,
        full_speed_stars: 0,
        best: 8888,
        speed: 50.0.into(),
        all_perfect: true,
        full_speed_all_perfect: false,
    }
}

#[test]
fn the_scroll_and_the_table_of_bests_fit_with_full_progress() {
    for mut person in on_every_display() {
        // These two get a replay, so that every button is there at once.
        for number in [19, 30] {
            person.begin(stage(number));
            person.finish(0.0);
        }
        let records =
            [19, 30].map(|number| (number, StageRecord { best: person.journey().stage(number).best, ..fullest() }));
        person.has_come_through(30, fullest());
        person
            .app()
            .context_mut()
            .store
            .update(move |profile| profile.progress_mut::<Progress>().stages.extend(records));
        // The goals and missions that have been met are announced one after another, over the heading.
        person.wait(50.0);
        person.app().open([boxed(Scroll::new(INFO.main_board()))]);
        for road in (0..5).rev() {
            person.wait(1.5);
            for place in 0..6 {
                let stop = person.buttons()[place].0.centre();
                person.tap(person.to_pixels(stop));
                assert_eq!(person.sees("Watch"), [19, 30].contains(&(6 * road + place + 1)));
                check_layout(&person, "scroll");
            }
            if road > 0 {
                person.press_icon(Part::ICON_PREVIOUS);
            }
        }
        person.open_scores(INFO.main_board());
        person.wait(1.0);
        check_layout(&person, "bests");
    }
}

#[test]
fn the_drill_of_each_foe_fits() {
    for mut person in on_every_display() {
        person.set_speed(90.0);
        for number in (1..=stages::COUNT).filter(|&number| stages::new_foe(number).is_some()) {
            person.begin(choice::start(INFO.main_board(), number, true));
            assert!(matches!(person.setup().purpose, Purpose::Drill(_)));
            person.tap_at(person.dues()[0] + 0.04);
            person.wait(0.3);
            check_layout(&person, "drill");
        }
    }
}

#[test]
fn the_hud_and_the_results_of_a_win_fit() {
    for mut person in on_every_display() {
        for (speed, late) in [(100.0, 0.0), (90.0, 0.04)] {
            person.set_speed(speed);
            person.begin(stage(29));
            person.wait(0.7);
            check_layout(&person, "stage's name");
            let dues = person.dues();
            person.tap_for(&dues[..150], late);
            person.wait(0.1);
            person.app().context_mut().notices.dismiss();
            check_layout(&person, "fever");
            person.tap_for(&dues[150..], late);
            person.wait_for_the_results();
            person.app().context_mut().notices.dismiss();
            check_layout(&person, "win");
        }
    }
}

#[test]
fn the_results_of_a_loss_and_practice_fit() {
    for mut person in on_every_display() {
        person.begin(stage(17));
        person.tap_for(&person.dues()[..12], -0.05);
        person.wait_for_the_results();
        person.app().context_mut().notices.dismiss();
        assert!(person.sees("Fix timing"));
        check_layout(&person, "loss");
        person.choose("Practice");
        check_layout(&person, "practice menu");
        person.choose("Play");
        person.tap_for(&person.dues()[..30], 0.04);
        person.wait(0.1);
        check_layout(&person, "practice");
        person.key(Key::Back);
        check_layout(&person, "pause in practice");
        person.app().end_game();
        person.wait(5.0);
        check_layout(&person, "results of practice");
    }
}
