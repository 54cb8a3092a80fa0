//! A climb that is left, offered again, continued or given up.

use super::*;
use crate::modes::tests::stored::read_json;

#[test]
fn a_killed_climb_goes_on_from_its_boon_and_ends_on_its_heros_board() {
    let disk = with_a_waiting_climb();
    let continued = || {
        let mut person = Person::choosing_a_hero(disk);
        person.choose("Continue");
        person.wait(1.6);
        assert!(!person.sees("The rules have changed"));
        person
    };
    let mut person = continued();
    person.wait_for_words("Choose a boon");
    person.wait(1.0);
    person.tap(CENTRE);
    person.wait(0.1);
    drop(person);

    let mut person = continued();
    assert!(person.sees("The garden") && person.screen() == "Play");
    let result = person.headless.play_out();
    let board = board("archer").scores(person.profile());
    assert_eq!((board.runs, &board.top[0].tally, result.tally.counts["stage"]), (1, &result.tally, 2));
    assert!(!Person::choosing_a_hero(disk).sees("Continue"));
}

#[test]
fn starting_over_a_waiting_climb_asks_first_and_keeps_its_score() {
    let disk = with_a_waiting_climb();
    let mut person = Person::choosing_a_hero(disk);
    person.press_hero("archer");
    assert!(person.sees("Give up this game? Stage 1, Archer") && person.screen() != "Play");
    person.confirm();
    assert!(person.screen() == "Play");
    assert!(board("archer").scores(person.profile()).top[0].tally.score > 5000);
    assert!(!Person::choosing_a_hero(disk).sees("Continue"));
}

#[test]
fn a_climb_from_the_command_line_leaves_the_waiting_one() {
    let disk = with_a_waiting_climb();
    let mut person = Person::with_disk(disk);
    person.app().start(Launch::new(board("archer"))).unwrap();
    person.key(Key::Confirm);
    person.wait(0.5);
    person.input(Input::Close);
    let mut person = Person::with_disk(disk);
    person.choose("Oni Keep");
    assert_eq!(person.reads().iter().filter(|line| line.0 == "Continue").count(), 2);
}

#[test]
fn the_latest_climb_of_each_hero_is_offered_however_many_the_other_has() {
    let disk = with_a_waiting_climb();
    for _ in 0..3 {
        let mut person = Person::with_disk(disk);
        person.app().start(Launch::new(board("samurai"))).unwrap();
        person.key(Key::Confirm);
        person.wait(0.5);
        person.input(Input::Close);
    }
    let latest = read_json(disk, "keep-4.resume.json")["id"].as_u64().unwrap();
    for (index, hero) in ["samurai", "archer"].into_iter().enumerate() {
        let mut person = Person::choosing_a_hero(disk);
        assert!(person.sees("Samurai Stage 1") && person.sees("Archer Stage 1"), "{:?}", person.reads());
        person.press::<RuleChoice<Climb>>(Action::Continue(index));
        person.wait(1.0);
        let continued = person.game().launch.recording().unwrap();
        assert_eq!(continued.rules, hero);
        assert!(hero == "archer" || continued.id.unwrap().0 == latest);
    }
}

#[test]
fn starting_with_one_hero_neither_asks_about_nor_ends_the_others_climb() {
    let disk = with_a_waiting_climb();
    let mut person = Person::choosing_a_hero(disk);
    person.press_hero("samurai");
    person.wait(1.0);
    assert_eq!((person.screen(), person.climbs_scored()), ("Play", 0));
    assert!(Person::choosing_a_hero(disk).sees("Archer Stage 1"));
}

#[test]
fn a_stored_climb_with_an_id_goes_on_in_its_own_file_and_is_scored_under_that_id() {
    let disk = MemoryDisk::leaked();
    write_file(disk, "keep.resume.json", include_str!("../../../../tests/fixtures/resume-1-keep-with-id.json"));
    let (stored, mut person) = (read_json(disk, "keep.resume.json"), Person::with_disk(disk));
    person.continue_the_climb();
    assert!(!person.sees("The rules have changed"));
    person.key(Key::Back);
    let later = read_json(disk, "keep.resume.json");
    assert!(stored["id"].is_u64() && later["id"] == stored["id"]);
    assert!(later["result"]["t"].as_f64() > stored["result"]["t"].as_f64());
    person.app().end_game();
    assert_eq!(read_json(disk, "profile.json")["scored"][0]["id"], stored["id"]);
}
