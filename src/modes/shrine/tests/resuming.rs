//! A game in progress outlasts the process. Dropping a `Person` is a kill.

use super::*;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::sim::Tick;
use crate::engine::storage::MemoryDisk;
use crate::shell::save::Replay;
use crate::shell::screen::Route;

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
    assert!(person.screen() == "Play");
    person
}

#[test]
fn however_it_is_left_the_game_goes_on_to_the_same_end() {
    let unbroken = in_the_first_round(tempdir().unwrap().path()).headless.play_out();
    assert!(unbroken.tally.counts["round"] > 2);
    let ways_out: [fn(&mut Person); 4] = [
        |_| {},
        |person| person.input(Input::Suspend { may_be_killed: true }),
        |person| person.input(Input::Close),
        |person| {
            person.key(Key::Back);
            person.choose("Leave");
        },
    ];
    for leave in ways_out {
        let folder = tempdir().unwrap();
        leave(&mut in_the_first_round(folder.path()));
        let mut person = resumed(folder.path());
        assert!(person.sees("Round 1/6") && person.profile().mode("shrine").boards.is_empty());
        assert_eq!(person.headless.play_out(), unbroken);
        assert!(!Person::on_the_map(folder.path()).sees("Continue"));
    }
}

#[test]
fn another_level_waits_beside_the_first_and_continue_names_the_latest() {
    let folder = folder_with(&[("ford.json", ford().to_string())]);
    drop(in_the_first_round(folder.path()));
    let mut person = Person::on_the_map(folder.path());
    assert!(person.sees("Round 1, Cherry Road"));
    ["Editor", "Ford", "Play"].into_iter().for_each(|words| person.choose(words));
    person.build(PLOT, ARCHER);
    person.input(Input::Close);

    let mut person = Person::on_the_map(folder.path());
    assert!(person.sees("Round 1, Ford"));
    ["Cherry Road", "Continue"].into_iter().for_each(|words| person.choose(words));
    person.wait(1.5);
    assert!(person.sees("Defend") && person.sees("Round 1/6"));
}

#[test]
fn a_game_from_the_command_line_leaves_the_waiting_one() {
    let folder = tempdir().unwrap();
    drop(in_the_first_round(folder.path()));
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    person.app().start(Launch::new(shrine())).unwrap();
    person.build(PLOT, ARCHER);
    person.input(Input::Covered);
    person.app().end_game();
    assert!(resumed(folder.path()).sees("Defend"));
}

#[test]
fn a_deleted_levels_game_is_not_offered() {
    for is_deleted_in_the_game in [true, false] {
        let folder = folder_with(&[("ford.json", ford().to_string())]);
        let mut person = Person::on_the_map(folder.path());
        ["Editor", "Ford", "Play"].into_iter().for_each(|words| person.choose(words));
        person.build(PLOT, ARCHER);
        person.key(Key::Back);
        ["Leave", "Ford", "Delete"].into_iter().for_each(|words| person.choose(words));
        assert!(person.sees("its waiting game goes with it"));
        if is_deleted_in_the_game {
            person.confirm();
        } else {
            fs::remove_file(folder.path().join("levels/ford.json")).unwrap();
        }
        assert!(!Person::on_the_map(folder.path()).sees("Continue"));
    }
}

#[test]
fn buying_an_upgrade_says_that_the_waiting_game_does_not_get_it() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), r#"{"version": 2, "modes": {"shrine": {"stars": {"1": 3}}}}"#)
        .unwrap();
    fs::write(folder.path().join("shrine.resume.json"), STORED_GAME).unwrap();
    let mut person = Person::on_the_map(folder.path());
    ["Upgrades", "Lucky chest"].into_iter().for_each(|words| person.choose(words));
    assert!(person.sees("keeps the upgrades that it began with"));
}

#[test]
fn a_stored_game_of_the_first_format_goes_on() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("shrine.resume.json"), STORED_GAME).unwrap();
    let person = resumed(folder.path());
    assert!(person.sees("Round 2/8") && person.game().session.result_so_far().tally.counts["kills"] > 0);
}

#[test]
fn a_damaged_stored_game_says_so_and_is_set_aside() {
    let (folder, cut) = (tempdir().unwrap(), &STORED_GAME[..900]);
    fs::write(folder.path().join("shrine.resume.json"), cut).unwrap();
    let person = Person::on_the_map(folder.path());
    assert!(person.sees("cannot go on") && !person.sees("Continue"));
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
    assert!(person.screen() == "Results");
}

#[test]
fn giving_up_or_starting_again_asks_first_and_then_the_game_waits_no_more() {
    for (words, then) in [("End game", "Given up"), ("Restart", "Build")] {
        let folder = tempdir().unwrap();
        let mut person = in_the_first_round(folder.path());
        person.key(Key::Back);
        person.wait(1.0);
        person.choose(words);
        assert!(person.screen() == "Confirmation" && person.sees("Give up this game? Round 1, Cherry Road"));
        person.confirm();
        assert!(person.screen() != "Pause" && person.sees(then), "{words}");
        assert!(!Person::on_the_map(folder.path()).sees("Continue"));
    }
}

/// Leaves a game of Ford with one archer built, and then paints water on a cell of that level.
fn with_ford_edited_since_its_game(water: Cell) -> TempDir {
    let folder = folder_with(&[("ford.json", ford().to_string())]);
    let mut person = Person::on_the_map(folder.path());
    ["Editor", "Ford", "Play"].into_iter().for_each(|words| person.choose(words));
    person.build(PLOT, ARCHER);
    person.key(Key::Back);
    ["Leave", "Ford", "Edit"].into_iter().for_each(|words| person.choose(words));
    person.paint(water);
    person.key(Key::Back);
    folder
}

#[test]
fn a_card_offers_the_waiting_game_of_a_level_that_can_no_longer_be_played() {
    let folder = with_ford_edited_since_its_game(Cell(6, 2));
    let mut person = Person::on_the_map(folder.path());
    ["Editor", "Ford"].into_iter().for_each(|words| person.choose(words));
    assert!(person.sees("Route 1 has no way") && !person.sees("Restart"));
    person.choose("Continue");
    person.wait(1.5);
    assert!(person.screen() == "Play" && person.sees("440"));
}

#[test]
fn a_card_offers_the_waiting_game_of_a_level_that_has_been_edited_since() {
    let folder = with_ford_edited_since_its_game(Cell(0, 0));
    assert_eq!(editor::stored(folder.path(), "ford.json")["map"][0], "~.....~......");

    let first_row = |person: &Person| json!(person.game().replay())["figures"]["setup"]["level"]["map"][0].clone();
    let mut person = Person::on_the_map(folder.path());
    ["Editor", "Ford", "Continue"].into_iter().for_each(|words| person.choose(words));
    person.wait(1.5);
    assert!(person.sees("440") && first_row(&person) == "......~......");

    // Restart on the card gives that game up, and starts the level as it is now.
    person.key(Key::Back);
    ["Leave", "Ford", "Restart"].into_iter().for_each(|words| person.choose(words));
    person.confirm();
    assert!(person.sees("500") && first_row(&person) == "~.....~......");
}

/// Leaves a game of half a minute, and presses Continue with no time to spare for loading it in any frame.
fn continuing_slowly(folder: &Path) -> (Person, Replay) {
    let limit = Some(Tick::nearest(30.0));
    let mut bot =
        Person::launching(Launch { player: Player::Bot(Skill::Perfect), record: true, limit, ..Launch::new(shrine()) });
    bot.headless.play_out();
    let game = bot.game().replay();
    let mut person = Person::on_the_map(folder);
    person.context().store.folder().save_waiting(game.clone(), None).unwrap();
    person
        .app()
        .go_to(Route::Play(Launch { player: Player::Continuing(game.clone().into()), ..Launch::new(shrine()) }));
    let closed = person.now() + 1.0;
    person.app().advance(closed);
    (person, game)
}

#[test]
fn a_game_is_continued_a_slice_at_a_time_and_is_the_same_game() {
    let folder = tempdir().unwrap();
    let (mut person, game) = continuing_slowly(folder.path());
    let slices = (0..).take_while(|_| {
        person.app().load(|| false);
        person.app().game().is_none()
    });
    assert!(slices.count() > 400);
    assert_eq!(person.game().session.result_so_far().hash, game.result.hash);
}

#[test]
fn going_back_or_closing_while_a_game_loads_leaves_it_waiting_as_it_was() {
    for input in [Input::Key(Key::Back, 0.0), Input::Suspend { may_be_killed: true }, Input::Close] {
        let folder = tempdir().unwrap();
        let (mut person, game) = continuing_slowly(folder.path());
        person.input(input);
        if matches!(input, Input::Key(..)) {
            person.wait(2.0);
            assert_eq!(person.screen(), "Map");
        }
        assert_eq!(person.context().store.folder().waiting("shrine").remove(0).1.unwrap().result, game.result);
    }
}

#[test]
fn a_round_is_saved_while_play_goes_on_and_a_failure_is_shown() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    person.app().context_mut().store.save_on_a_thread(|| ());
    person.app().start(Launch::new(shrine())).unwrap();
    person.wait(1.0);
    let stall = disk.stall();
    person.key(Key::Confirm);
    person.wait(1.0);
    assert!(person.screen() == "Play" && !person.game().is_stored());
    disk.fill_after(0);
    drop(stall);
    person.app().context_mut().store.wait();
    person.wait(0.5);
    assert!(person.game().is_unsaved && person.sees(Language::english().get(Text::NOTICE_UNSAVED)));
}
