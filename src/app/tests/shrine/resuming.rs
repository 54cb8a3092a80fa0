//! A game in progress outlasts the process. Dropping a `Person` is a kill.

use super::*;

pub const STORED_GAME: &str = include_str!("../../../../tests/fixtures/resume-1-shrine.json");

fn in_the_first_round(folder: &Path) -> Person {
    let mut person = Person::on_the_map(folder);
    person.choose("Cherry Road");
    person.choose("Play");
    person.build(PLOT, ARCHER);
    person.build(Cell(5, 3), ARCHER);
    person.key(Key::Confirm);
    person.wait(3.0);
    assert!(person.sees("Defend"));
    person
}

fn resumed(folder: &Path) -> Person {
    let mut person = Person::on_the_map(folder);
    person.choose("Continue");
    person.wait(1.5);
    assert!(person.screen() == Screen::Playing);
    person
}

#[test]
fn however_it_is_left_the_game_goes_on_to_the_same_end() {
    let unbroken = in_the_first_round(tempdir().unwrap().path()).rehearsal.play_out();
    assert!(unbroken.tally.counts["round"] > 2);
    let ways_out: [fn(&mut Person); 4] = [
        |_| {},
        |person| person.app().set_suspended(true),
        |person| person.app().close(),
        |person| {
            person.key(Key::Back);
            person.choose("Leave");
        },
    ];
    for leave in ways_out {
        let folder = tempdir().unwrap();
        leave(&mut in_the_first_round(folder.path()));
        let mut person = resumed(folder.path());
        assert!(person.sees("Round 1/6") && person.progress().boards.is_empty());
        assert_eq!(person.rehearsal.play_out(), unbroken);
        assert!(!Person::on_the_map(folder.path()).sees("Continue"));
    }
}

#[test]
fn a_level_that_is_only_looked_at_does_not_replace_the_waiting_game() {
    let folder = tempdir().unwrap();
    drop(in_the_first_round(folder.path()));
    let mut person = Person::on_the_map(folder.path());
    person.choose("Cherry Road");
    assert!(person.sees("gives up the game that is waiting"));
    person.choose("Play");
    person.app().close();
    assert!(resumed(folder.path()).sees("Defend"));
}

#[test]
fn a_stored_game_of_the_first_format_goes_on() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("shrine.resume.json"), STORED_GAME).unwrap();
    let mut person = resumed(folder.path());
    assert!(person.sees("Round 2/8") && person.app().session().unwrap().tally().counts["kills"] > 0);
}

#[test]
fn a_damaged_stored_game_says_so_and_is_set_aside_by_the_next() {
    let (folder, cut) = (tempdir().unwrap(), &STORED_GAME[..900]);
    fs::write(folder.path().join("shrine.resume.json"), cut).unwrap();
    let mut person = Person::on_the_map(folder.path());
    person.choose("Continue");
    assert!(person.screen() == Screen::Choice(shrine().mode) && person.app().notice.is_some());
    drop(in_the_first_round(folder.path()));
    assert_eq!(fs::read_to_string(folder.path().join("shrine.resume.damaged-1.json")).unwrap(), cut);
    assert!(resumed(folder.path()).sees("Round 1/6"));
}

#[test]
fn a_stored_game_that_no_longer_plays_out_as_it_did_says_so() {
    let mut changed: Value = serde_json::from_str(STORED_GAME).unwrap();
    changed["figures"]["foes"]["oni"]["speed"] = json!(0.7);
    for (game, is_told) in [(STORED_GAME.into(), false), (changed.to_string(), true)] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("shrine.resume.json"), game).unwrap();
        assert_eq!(resumed(folder.path()).sees("The rules have changed"), is_told);
    }
}

#[test]
fn a_win_whose_stars_cannot_be_stored_can_be_won_again() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), r#"{"version": 99}"#).unwrap();
    let mut person = Person::about_to_win(folder.path());
    person.wait(8.0);
    assert!(person.sees("Levels") && Person::on_the_map(folder.path()).sees("Continue"));
}

#[test]
fn with_nowhere_to_keep_a_game_leaving_ends_it() {
    let mut person = Person::launching(Launch::new(shrine()));
    person.build(PLOT, ARCHER);
    person.key(Key::Back);
    assert!(!person.sees("will wait"));
    person.choose("Leave");
    assert!(person.screen() == Screen::Results);
}

#[test]
fn giving_up_or_starting_again_takes_two_taps() {
    for (words, then) in [("End game", "Given up"), ("Restart", "Build")] {
        let folder = tempdir().unwrap();
        let mut person = in_the_first_round(folder.path());
        person.key(Key::Back);
        person.wait(1.0);
        person.choose(words);
        assert!(person.screen() == Screen::Paused && person.sees("Tap again"));
        person.choose(words);
        assert!(person.screen() != Screen::Paused && person.sees(then), "{words}");
    }
}
