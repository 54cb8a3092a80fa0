//! How a race starts and ends, and what it counts towards.

use super::*;

#[test]
fn a_stomp_counts_once_towards_goals_however_its_race_ends() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    for (stomps, way_out) in (1..).zip(["Restart", "Leave", "End game"]) {
        person.app().start(Launch { transcribe: true, ..with_map("@.|.w.|...............*.*.*.G") }).unwrap();
        person.street_button(LEFT_THUMB, Phase::Down, RUN);
        person.wait(0.15);
        person.street_button(RIGHT_THUMB, Phase::Down, ThumbControl::Jump);
        person.street_button(RIGHT_THUMB, Phase::Up, ThumbControl::Jump);
        person.wait(1.0);
        person.street_button(LEFT_THUMB, Phase::Up, RUN);
        assert!(person.story().contains(&"stomp".into()));
        person.key(Key::Back);
        person.choose(way_out);
        person.wait(1.0);
        if person.screen() == "Results" {
            person.press_icon(Part::ICON_RETRY);
        }
        assert_eq!(stored_profile(folder.path()).mode("alley").totals["stomps"], stomps);
    }
}

#[test]
fn a_newcomer_has_only_the_first_level_and_it_teaches_him() {
    let folder = tempdir().unwrap();
    let mut person = Person::choosing_a_level(PHONE, folder.path());
    person.choose("Night Market");
    assert!(person.sees("Finish level 1 first."));
    person.choose("First Post");
    person.choose("Two thumbs");
    let files =
        || Vec::from_iter(fs::read_dir(folder.path()).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()));
    let with_the_choice = files();
    person.wait(1.5);
    assert!(
        person.sees("Hold the arrow to run") && person.sees("0:00.00") && !person.finds(&[Part::FX_HAND]).is_empty()
    );
    person.street_button(LEFT_THUMB, Phase::Down, RUN);
    person.wait(6.0);
    assert!(person.sees("Tap to jump"));
    person.press::<Play>(GameAction::Pause);
    person.press_icon(Part::ICON_RETRY);
    person.wait(2.0);
    assert!(person.sees("Hold the arrow to run"));
    person.press::<Play>(GameAction::Pause);
    person.choose("Leave");
    assert!(person.sees("Locked") && files() == with_the_choice);
}

#[test]
fn a_skeleton_that_catches_him_is_seen_to_eat() {
    let mut person = Person::launching(with_map("@.|.w.|.*.*.*.G"));
    person.street_button(LEFT_THUMB, Phase::Down, RUN);
    person.wait(0.9);
    assert!(person.story().contains(&"caught".into()));
    assert!(person.finds(&[Part::BONES_RICE_BALL_BITTEN, Part::BONES_HEAD_BLISSFUL]).len() == 2);
}

#[test]
fn a_run_that_is_given_up_sets_no_time() {
    let folder = tempdir().unwrap();
    let mut person = Person::on_the_short_street(folder.path());
    person.street_button(LEFT_THUMB, Phase::Down, RUN);
    person.wait(1.0);
    person.app().end_game();
    person.wait(4.0);
    assert!(person.sees("Given up") && !person.sees("New best!") && person.first_level_record() == (None, None));
}
