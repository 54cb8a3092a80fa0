//! Goals, and the prizes that they unlock.

use std::collections::BTreeSet;
use std::fs;

use tempfile::tempdir;

use super::{FIRST_PACKS, INFO, board};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::Language;
use crate::engine::input::Input;
use crate::engine::rules::{Rank, Tally};
use crate::engine::storage::MemoryDisk;
use crate::modes::tests::{CENTRE, PHONE, Person, on_disk};
use crate::shell::launch::Launch;
use crate::shell::save::{Entry, GameSpeed, Profile};
use crate::shell::screens::outfit::{Action, OutfitMenu};

fn add_kills(profile: &mut Profile, kills: u32) {
    let tally = Tally { score: 0, rank: Rank::Fail, counts: [("kills".into(), kills)].into() };
    profile.mode_mut("run").record("endless", Entry { date: String::new(), speed: GameSpeed::FULL, tally });
}

#[test]
fn a_goal_is_announced_once_makes_way_for_the_next_and_unlocks_a_scarf_that_he_then_wears() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    let waves = Action::Wear(1);
    person.app().context_mut().store.update(|profile| add_kills(profile, 48));
    person.choose("Goals");
    assert!(person.sees("Cut 50 oni") && person.sees("48 / 50") && person.finds(&[Part::DARUMA]).len() == 3);
    person.choose("Outfit");
    person.press::<OutfitMenu>(waves);
    assert!(person.sees("Needs one goal") && person.finds(&[Part::SCARF_WAVES_COLLAR]).is_empty());

    for is_news in [true, false] {
        person.app().start(Launch::new(board("classic"))).unwrap();
        person.cut_and_fall(2);
        let mut seen = BTreeSet::new();
        for _ in 0..30 {
            person.wait(0.4);
            seen.extend(person.reads().into_iter().map(|line| line.0));
        }
        let notices = ["Goal met: Cut 50 oni in all", "New for your outfit: Wave scarf"];
        assert_eq!(notices.map(|words| seen.contains(words)), [is_news; 2]);
    }

    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    person.choose("Goals");
    let goals = person.context().goals.all();
    let (next, met) = (goals[3].1.words(Language::english()).to_string(), format!("Met: 1/{}", goals.len()));
    assert!(!person.sees("Cut 50 oni") && person.sees(&next) && person.sees(&met));
    assert_eq!(person.finds(&[Part::FX_STAR]).len(), 1);
    person.choose("Outfit");
    person.press::<OutfitMenu>(waves);
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    assert!(person.finds(&[Part::FX_STAR]).is_empty());
    person.app().start(Launch::new(board("classic"))).unwrap();
    assert!(person.finds(&[Part::SCARF_WAVES_COLLAR]).len() == 1 && person.finds(&[Part::SAMURAI_COLLAR]).is_empty());
}

#[test]
fn the_runs_on_an_older_profiles_boards_count() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), include_str!("../../../../tests/fixtures/profile-1.json")).unwrap();
    let mut person = Person::at_title(PHONE, on_disk(folder.path()));
    let store = &mut person.app().context_mut().store;
    let before = INFO.goals[0].count("run", store.profile());
    store.update(|profile| add_kills(profile, 10));
    assert_eq!([before, store.profile().mode("run").totals["kills"]], [5, 15]);
}

#[test]
fn a_road_changes_the_scenery_and_an_unknown_piece_is_the_plain_one() {
    for (outfit, has_snow) in [([0, 0, 2], true), ([200, 200, 200], false)] {
        let mut person = Person::running("classic");
        person.app().context_mut().settings.outfit = outfit;
        assert_eq!(!person.finds(&[Part::DRIFT_SNOW]).is_empty(), has_snow);
        assert_eq!(person.finds(&[Part::SAMURAI_SWORD]).len(), 1);
    }
}

#[test]
fn a_prize_is_announced_at_once_however_many_goals_were_met_with_it() {
    let mut person = Person::running("classic");
    person.app().context_mut().store.update(|profile| add_kills(profile, 3000));
    person.cut_and_fall(1);
    assert!(person.sees("Wave scarf") && person.sees("Goal met"));
}

#[test]
fn a_killed_runs_goals_are_announced_with_it_and_not_after_the_next_run() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    // These go on no board, which would bring missions that the second run completes, and their prize.
    let almost = Tally::new(0, Rank::Fail, [("kills", 49)]);
    person.app().context_mut().store.update(move |profile| profile.mode_mut("run").count(&almost));
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.wait(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(0.1);
    person.input(Input::Suspend { may_be_killed: true });

    let mut person = Person::with_disk(disk);
    person.wait(0.1);
    assert!(person.sees("cut short") && person.sees("Wave scarf"));
    person.wait(5.0);
    assert!(person.sees("Goal met: Cut 50 oni"));
    person.wait(5.0);
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.cut_and_fall(1);
    assert!(!person.sees("Goal met") && !person.sees("scarf"));
}
