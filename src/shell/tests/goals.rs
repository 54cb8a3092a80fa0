//! Goals, the prizes that they unlock, and the daily run.

use std::collections::BTreeSet;

use tempfile::tempdir;

use super::*;
use crate::engine::input::Key;
use crate::engine::rules::{Rank, Skill, Tally};
use crate::shell::goals::{GOALS, count_met, next_prize};
use crate::shell::save::{Entry, Profile};
use crate::world::outfit::Slot;

fn add_kills(profile: &mut Profile, kills: u32) {
    let tally = Tally { score: 0, rank: Rank::Fail, counts: [("kills".into(), kills)].into() };
    profile.progress_mut("run").record("endless", Entry { date: String::new(), speed: GameSpeed::FULL, tally });
}

#[test]
fn a_goal_is_announced_once_makes_way_for_the_next_and_unlocks_a_scarf_that_he_then_wears() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    let waves = Action::Prefer(Preference::Wear(Slot::Scarf, 1));
    person.app().store.update(|profile| add_kills(profile, 48));
    person.choose("Goals");
    assert!(person.sees("Cut 50 oni") && person.sees("48 / 50") && person.finds(&[Part::DARUMA]).len() == 3);
    person.choose("Outfit");
    person.press(waves);
    assert!(person.sees("Goals needed to unlock this: 1") && person.finds(&[Part::SCARF_WAVES_COLLAR]).is_empty());

    for is_news in [true, false] {
        person.app().start(Launch::new(board("classic"))).unwrap();
        person.cut_and_fall(2);
        let mut seen = BTreeSet::new();
        for _ in 0..30 {
            person.wait(0.4);
            seen.extend(person.reads().into_iter().map(|line| line.0));
        }
        let tidings = ["Goal met: Cut 50 oni in all", "New for your outfit: Wave scarf"];
        assert_eq!(tidings.map(|words| seen.contains(words)), [is_news; 2]);
    }

    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    person.choose("Goals");
    assert!(!person.sees("Cut 50 oni") && person.sees("Earn 2 stars") && person.sees("Met: 1/30"));
    assert_eq!(person.finds(&[Part::FX_STAR]).len(), 1);
    person.choose("Outfit");
    person.press(waves);
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    assert!(person.finds(&[Part::FX_STAR]).is_empty());
    person.app().start(Launch::new(board("classic"))).unwrap();
    assert!(person.finds(&[Part::SCARF_WAVES_COLLAR]).len() == 1 && person.finds(&[Part::SAMURAI_COLLAR]).is_empty());
}

#[test]
fn the_runs_on_an_older_profiles_boards_count() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("profile.json"), include_str!("../../../tests/fixtures/profile-1.json")).unwrap();
    let mut store = Store::open(folder.path().into());
    let before = GOALS[0].count(store.profile());
    store.update(|profile| add_kills(profile, 10));
    assert_eq!([before, store.profile().progress("run").totals["kills"]], [5, 15]);
}

#[test]
fn a_road_changes_the_scenery_and_an_unknown_piece_is_the_plain_one() {
    for (outfit, has_snow) in [([0, 0, 2], true), ([200, 200, 200], false)] {
        let mut person = Person::running("classic");
        person.app().settings.outfit = outfit;
        assert_eq!(!person.finds(&[Part::DRIFT_SNOW]).is_empty(), has_snow);
        assert_eq!(person.finds(&[Part::SAMURAI_SWORD]).len(), 1);
    }
}

/// A goal with a misspelt count, or one past what its mode holds, could never be met.
#[test]
fn what_the_bots_can_do_meets_every_goal_and_unlocks_every_prize() {
    let mut profile = Profile::default();
    let stages = |mode: &Mode| mode.campaign.map_or(1, |campaign| campaign.levels.len() as u32);
    let boards = MODES.iter().flat_map(Mode::boards).filter(|board| board.card().rule_set != "archer");
    for (board, level) in boards.flat_map(|board| (1..=stages(board.mode)).map(move |level| (board, level))) {
        let stage = board.mode.campaign.and_then(|campaign| campaign.stage(level));
        let limit = (board.mode.campaign.is_none() && board.mode.quest.is_none())
            .then(|| crate::engine::sim::Tick::nearest(300.0));
        let launch =
            Launch { player: Player::Bot(Skill::Perfect), seed: Some(Seed(1)), stage, limit, ..Launch::new(board) };
        let mut bot = Person::launching(launch);
        let tally = bot.headless.play_out().tally;
        let (session, progress) = (bot.app().session().unwrap(), profile.progress_mut(board.mode.name));
        let report = session.report();
        progress.met.extend(session.met().into_iter().map(String::from));
        progress.honours += u32::from(report.honour.is_some());
        for day in 0..10 {
            let entry = Entry { date: day.to_string(), speed: GameSpeed::FULL, tally: tally.clone() };
            progress.record_level(&entry, level, report.stars.unwrap_or(0), report.finish);
            progress.record(board.card().rule_set, entry);
        }
    }
    let unmet = GOALS.iter().filter(|goal| goal.count(&profile) < goal.target);
    assert_eq!(unmet.map(|goal| goal.words(Language::english()).to_string()).collect::<Vec<_>>(), [""; 0]);
    assert!(next_prize(count_met(&profile)).is_none() && next_prize(29).is_some());
}

#[test]
fn the_daily_run_has_one_seed_a_day_whoever_plays_and_belongs_to_the_day_on_which_it_began() {
    let seed_on = |today: fn() -> String, earlier_runs: u32| {
        let mut person = Person::at_title(PHONE, Store::in_memory());
        person.app().today = today;
        (0..=earlier_runs).for_each(|_| person.app().start(Launch::new(board("daily"))).unwrap());
        person.app().session().unwrap().replay().seed
    };
    // Every release must give this, or two players would run different roads.
    assert_eq!([0, 3].map(|runs| seed_on(|| "2026-12-25".into(), runs)), [Seed(0x1861A64C134619AD); 2]);
    assert_ne!(seed_on(|| "2026-12-26".into(), 0), seed_on(|| "2026-12-25".into(), 0));

    let mut person = Person::running("daily");
    person.app().today = || "2026-01-03".into();
    person.cut_and_fall(1);
    assert!(person.sees("Daily  2026-01-02"));
    person.key(Key::Back);
    person.wait(1.0);
    assert!(person.sees("New today!"));
    person.app().today = || "2026-01-02".into();
    assert!(person.sees("Today 4"));
}

#[test]
fn a_daily_run_with_a_seed_of_its_own_is_not_scored() {
    let mut person = Person::launching(Launch { seed: Some(Seed(5)), ..Launch::new(board("daily")) });
    person.cut_and_fall(1);
    assert!(person.sees("Not scored") && person.scores("daily").is_empty());
}

#[test]
fn a_run_with_no_tap_is_not_scored_and_meets_no_goal() {
    for board in MODES.iter().flat_map(Mode::boards) {
        let mut person = Person::launching(Launch::new(board));
        person.wait(2.0);
        person.key(Key::Back);
        person.wait(1.0);
        person.choose("End game");
        assert!(person.sees("Not scored") && *person.app().store.profile() == Profile::default());
    }
}

#[test]
fn a_prize_is_announced_at_once_however_many_goals_were_met_with_it() {
    let mut person = Person::running("daily");
    person.app().store.update(|profile| add_kills(profile, 3000));
    person.cut_and_fall(1);
    assert!(person.sees("Wave scarf") && person.sees("Goal met"));
}

#[test]
fn a_killed_runs_goals_are_announced_with_it_and_not_after_the_next_run() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    person.app().start(Launch::new(board("daily"))).unwrap();
    person.wait(FIRST_PACKS[0]);
    person.tap(CENTRE);
    person.wait(0.1);
    person.app().safeguard_run();

    let mut person = Person::with_disk(disk);
    person.wait(0.1);
    assert!(person.sees("cut short") && person.sees("Wave scarf"));
    person.wait(5.0);
    assert!(person.sees("Goal met: Play the daily run"));
    person.wait(5.0);
    person.app().start(Launch::new(board("classic"))).unwrap();
    person.cut_and_fall(1);
    assert!(!person.sees("Goal met") && !person.sees("scarf"));
}
