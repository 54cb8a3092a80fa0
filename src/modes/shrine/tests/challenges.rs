//! Trials and endless nights, from a level's card to the profile.

use super::*;
use crate::engine::rules::test_game::numbers;
use crate::modes::shrine::rules::Challenge;
use crate::modes::tests::tuning::edited;
use crate::shell::save::{ModeProgress, Replay};

const STORED: [&str; 2] = [
    include_str!("../../../../tests/fixtures/replay-1-shrine-trial.json"),
    include_str!("../../../../tests/fixtures/replay-1-shrine-endless.json"),
];

fn board(challenge: Challenge) -> Board {
    INFO.board(challenge.name()).unwrap()
}

fn on_the_first_card(folder: &Path, tab: &str) -> Person {
    let mut person = Person::on_the_map(folder);
    person.choose("Cherry Road");
    person.choose(tab);
    person
}

/// Continues a stored game from a tick before its end.
fn finishing(stored: &str, folder: &Path) -> Person {
    let mut game = Replay::parse(stored).unwrap();
    game.result.t -= 0.01;
    Person::at_title(PHONE, on_disk(folder)).context().store.folder().save_waiting(game, None).unwrap();
    let mut person = Person::on_the_map(folder);
    person.choose("Continue");
    person.wait(8.0);
    person
}

#[test]
fn a_level_offers_its_trial_only_once_it_is_won_and_the_trial_says_what_it_forbids() {
    let folder = tempdir().unwrap();
    assert!(on_the_first_card(folder.path(), "Trial").sees("Win this level first"));

    let folder = campaign::with_stars(json!({"1": 1}));
    let mut person = on_the_first_card(folder.path(), "Trial");
    assert!(person.sees("no more than 2 towers") && person.sees("Lives: 5"));
    person.choose("Play");
    assert!(person.sees("no more than 2 towers"));
    [PLOT, Cell(5, 3), Cell(7, 2)].into_iter().for_each(|cell| person.build(cell, FENCE));
    assert!(person.sees("130") && person.sees("The trial forbids it"));
}

#[test]
fn each_challenge_of_a_level_has_its_own_waiting_game() {
    let folder = campaign::with_stars(json!({"1": 1}));
    for tab in ["Endless", "Trial"] {
        let mut person = on_the_first_card(folder.path(), tab);
        person.choose("Play");
        person.build(PLOT, ARCHER);
        person.input(Input::Suspend { may_be_killed: true });
    }
    assert!(Person::on_the_map(folder.path()).sees("Trial, Cherry"));
    assert!(!on_the_first_card(folder.path(), "Level").sees("is waiting"));
    let mut person = on_the_first_card(folder.path(), "Endless");
    person.choose("Continue");
    assert!(person.game().replay().rules == "endless" && person.recorded().len() == 1);
}

#[test]
fn a_trial_earns_a_fourth_star_and_a_night_goes_on_its_own_board_and_card() {
    let folder = campaign::with_stars(json!({"1": 3}));
    assert!(finishing(STORED[0], folder.path()).sees("The shrine stands"));
    let person = finishing(STORED[1], folder.path());
    let held = format!("Rounds held: {}", person.shrine_progress().nights[&1]);
    assert!(person.sees(&held) && person.shrine_progress().best.is_empty());
    assert_eq!(Challenge::ALL.map(|it| person.scores(board(it)).len()), [0, 1, 1]);
    assert!(Person::on_the_map(folder.path()).sees("4/32") && on_the_first_card(folder.path(), "Endless").sees(&held));
}

#[test]
fn a_night_that_beats_its_levels_record_says_so_and_its_board_shows_the_round() {
    for (record, is_beaten) in [(1, true), (99, false)] {
        let folder = tempdir().unwrap();
        let profile = json!({"version": 4, "modes": {"shrine": {"stars": {"1": 3}, "nights": {"1": record}}}});
        fs::write(folder.path().join("profile.json"), profile.to_string()).unwrap();
        let mut person = finishing(STORED[1], folder.path());
        assert_eq!(person.sees("Your longest night"), is_beaten);
        person.press_icon(Part::ICON_SCORES);
        let round = Replay::parse(STORED[1]).unwrap().result.tally.count("round");
        assert!(person.screen() == "TopTen" && person.sees(&format!("Round {round}")));
    }
}

#[test]
fn stored_games_with_powers_and_forks_play_out_as_they_did() {
    for stored in STORED {
        let replay = Replay::parse(stored).unwrap();
        let mut person = Person::launching(Launch::watching(INFO.board_of(&replay).unwrap(), replay.clone().into()));
        assert_eq!(person.headless.play_out(), replay.result);
    }
}

#[test]
fn merging_a_backup_lowers_no_trial_or_night() {
    let progress = |fields| serde_json::from_value::<Progress>(fields).unwrap();
    let one = progress(json!({"trials": {"1": 900}, "nights": {"1": 12, "2": 30}, "tried": ["cut"]}));
    let other = progress(json!({"trials": {"1": 700, "3": 5}, "nights": {"1": 20}, "tried": ["fork"]}));
    let both = progress(json!({"trials": {"1": 900, "3": 5}, "nights": {"1": 20, "2": 30}, "tried": ["cut", "fork"]}));
    for (mut mine, theirs) in [(one.clone(), &other), (other.clone(), &one)] {
        mine.merge(theirs);
        assert_eq!(mine, both);
    }
}

#[test]
fn every_number_of_the_forks_powers_trials_and_night_has_limits() {
    let replay: Value = serde_json::from_str(STORED[1]).unwrap();
    for table in ["/forks", "/powers", "/trials", "/endless"] {
        let pointer = format!("/figures{table}");
        for pointer in numbers(replay.pointer(&pointer).unwrap(), &pointer) {
            let wild = edited(STORED[1], &[(&pointer, json!(4_000_000_000_u32))]);
            assert!(!(INFO.rules.can_play)(&wild), "{pointer}");
        }
    }
}
