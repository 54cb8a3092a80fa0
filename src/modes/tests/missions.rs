//! Missions: dealing them, counting games towards them, swapping them and storing them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::layout::check_layout;
use super::stored::{open_store, read_json, write_file};
use super::{PHONE, Person, wide_and_upright};
use crate::engine::graphics::strings::Language;
use crate::engine::input::{Input, Key};
use crate::engine::rules::{Rank, Tally};
use crate::engine::storage::MemoryDisk;
use crate::modes::MODES;
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;
use crate::shell::save::{Entry, GameId, GameSpeed, Location, Mission, Profile, ScoredGame, Store};
use crate::shell::screens::missions::{Action, MissionList};

/// A game whose score and every count is `value`.
fn game(board: Board, id: Option<u32>, value: u32) -> ScoredGame {
    let names = "kills timing stars accuracy hits round chain rescues ships parries freed stage stomps letters";
    let tally =
        Tally { score: value, rank: Rank::Pass, counts: names.split(' ').map(|it| (it.into(), value)).collect() };
    let id = id.map(|id| GameId(id.into()));
    board.scored_game(id, Entry { date: "2026-01-02".into(), speed: GameSpeed::FULL, tally })
}

fn first_board() -> Board {
    MODES[0].info.default_board()
}

fn fresh_profile() -> Profile {
    open_store(MemoryDisk::leaked()).profile().clone()
}

fn words(mission: &Mission) -> String {
    mission.template.words(mission.target, Language::english()).to_string()
}

fn on_show(profile: &Profile) -> Vec<(u32, String, u32)> {
    profile.missions_on_show().iter().map(|mission| (mission.number, words(mission), mission.count)).collect()
}

/// A disk whose first mission is the first mode's first, which adds up over games.
fn disk_with_a_mission(target: u32, marks: u32) -> &'static MemoryDisk {
    let (disk, mode) = (MemoryDisk::leaked(), MODES[0].info);
    let mission = json!({"number": 0, "mode": mode.name(), "name": mode.missions[0].name, "target": target, "count": 1, "marks": 3});
    let profile = json!({"version": 4, "missions": {"marks": marks, "dealt": 1, "active": [mission]}});
    write_file(disk, "profile.json", &profile.to_string());
    disk
}

fn record(store: &mut Store, game: ScoredGame) {
    store.update(move |profile| profile.record(&game));
}

#[test]
fn a_newcomer_has_the_first_modes_first_three_and_looking_at_them_stores_nothing() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    person.choose("Missions");
    let missions = person.profile().missions_on_show();
    let names: Vec<_> = missions.iter().map(|mission| (mission.template.name, mission.marks)).collect();
    assert_eq!(names, MODES[0].info.missions.iter().map(|it| it.name).zip(1..=3).collect::<Vec<_>>());
    assert!(missions.iter().all(|mission| person.sees(&words(mission))) && person.sees("Wanderer"));
    assert_eq!(read_json(disk, "profile.json"), Value::Null);
    person.press::<MissionList>(Action::Card(0));
    person.wait(1.0);
    assert!(!["MissionList", "Title"].contains(&person.screen()));
}

#[test]
fn a_player_of_any_one_board_always_has_three_different_missions_that_he_can_meet_there() {
    for board in MODES.iter().flat_map(|mode| mode.info.open_boards()) {
        let (mut profile, mut kinds) = (fresh_profile(), BTreeSet::new());
        for _ in 0..150 {
            profile.record(&game(board, None, 3));
            profile.collect_missions();
            let missions = profile.missions_on_show();
            let names: BTreeSet<_> = missions.iter().map(|mission| mission.template.name).collect();
            assert_eq!(names.len(), 3);
            for mission in missions {
                assert!(mission.mode == board.mode.name() && mission.template.counts_in(board.rule_set().name));
                // These games are far below a newcomer's, so some targets are above them, and he swaps those.
                if mission.template.count_after(mission.count, &game(board, None, 3).entry.tally, None) == mission.count
                {
                    profile.swap_mission(mission.number);
                }
            }
            kinds.extend(names);
        }
        assert!(kinds.len() >= 4 && profile.missions.marks >= 30, "{}: {kinds:?}", board.rule_set().name);
    }
}

#[test]
fn missions_come_mostly_from_what_has_been_played_lately() {
    let (old, new) = (first_board(), MODES[MODES.len() - 1].info.default_board());
    let mut profile = fresh_profile();
    for board in [old; 50].into_iter().chain([new; 10]) {
        profile.record(&game(board, None, 3));
    }
    let mut of_the_new = 0;
    for _ in 0..100 {
        profile.missions_on_show().iter().for_each(|mission| profile.swap_mission(mission.number));
        of_the_new += profile.missions_on_show().iter().filter(|mission| mission.mode == new.mode.name()).count();
    }
    assert!(of_the_new > 200, "{of_the_new}");
}

#[test]
fn two_windows_add_their_games_count_one_game_once_and_take_its_marks_once() {
    let disk = disk_with_a_mission(100, 0);
    let mut windows = [open_store(disk), open_store(disk)];
    for (window, id, value, count) in [(0, 1, 10, 11), (1, 2, 10, 21), (1, 1, 10, 21), (0, 1, 30, 41), (1, 1, 5, 41)] {
        record(&mut windows[window], game(first_board(), Some(id), value));
        assert_eq!(read_json(disk, "profile.json")["missions"]["active"][0]["count"], count);
    }
    record(&mut windows[0], game(first_board(), Some(3), 59));
    windows[1].refresh();
    let earned: u8 = windows[1].profile().missions.active().filter(Mission::is_complete).map(|it| it.marks).sum();
    // The swap comes too late, and must not throw the marks away.
    windows[1].update(|profile| profile.swap_mission(0));
    windows.iter_mut().for_each(|window| _ = window.update(Profile::collect_missions));
    assert!(earned >= 3 && open_store(disk).profile().missions.marks == u32::from(earned));
    assert_eq!(on_show(windows[0].profile()), on_show(windows[1].profile()));
}

#[test]
fn a_killed_game_completes_a_mission_which_is_announced_once_with_its_rank_and_its_prize() {
    let disk = disk_with_a_mission(2, 0);
    open_store(disk).update(|profile| profile.unfinished = Some(game(first_board(), Some(1), 1)));
    for is_news in [true, false] {
        let (mut person, mut seen) = (Person::with_disk(disk), BTreeSet::new());
        for _ in 0..20 {
            person.wait(1.0);
            seen.extend(person.reads().into_iter().map(|line| line.0));
        }
        let notices = ["Mission done: ", "New rank: Apprentice", "New for your outfit: Cloud scarf"];
        assert_eq!(notices.map(|words| seen.iter().any(|line| line.starts_with(words))), [is_news; 3]);
        assert_eq!((person.profile().missions.marks, person.profile().missions.active().count()), (3, 3));
    }
}

#[test]
fn a_swap_asks_first_only_if_there_is_progress_to_lose_and_is_stored() {
    let disk = disk_with_a_mission(100, 0);
    let mut person = Person::with_disk(disk);
    person.choose("Missions");
    let before = on_show(person.profile());
    person.press::<MissionList>(Action::AskToSwap(1));
    person.press::<MissionList>(Action::AskToSwap(0));
    person.wait(1.0);
    person.key(Key::Back);
    person.wait(1.0);
    let between = on_show(open_store(disk).profile());
    assert!(between[0] == before[0] && between[1].1 != before[1].1 && between[2] == before[2]);
    person.press::<MissionList>(Action::AskToSwap(0));
    person.confirm();
    let after = on_show(open_store(disk).profile());
    assert!(after[0].1 != before[0].1 && after[1..] == between[1..] && person.sees(&after[0].1));
    assert_eq!(person.profile().missions.marks, 0);
}

#[test]
fn a_mission_of_a_missing_mode_or_a_later_release_is_replaced_and_the_marks_are_kept() {
    let (mode, name) = (MODES[0].info.name(), MODES[0].info.missions[0].name);
    let active = json!([
        {"number": 1, "mode": "golf", "name": name, "target": 5, "count": 5, "marks": 1},
        {"number": 2, "mode": mode, "name": "juggling", "balls": [1, 2]},
        {"number": 3, "mode": mode, "name": name, "target": 0, "marks": 200},
        {},
    ]);
    let (disk, missions) = (MemoryDisk::leaked(), json!({"marks": 8, "dealt": u32::MAX, "active": active}));
    let modes = json!({"golf": {"boards": {"classic": {"runs": 9, "top": []}}}});
    write_file(disk, "profile.json", &json!({"version": 4, "missions": missions, "modes": modes}).to_string());
    let mut person = Person::with_disk(disk);
    person.choose("Missions");
    let missions = on_show(person.profile());
    assert!(missions.len() == 3 && missions.iter().all(|(_, words, count)| person.sees(words) && *count == 0));
    assert!(person.sees("Foot soldier") && person.profile().missions.marks == 8);
    person.press::<MissionList>(Action::AskToSwap(0));
    assert_eq!(on_show(person.profile())[1..], missions[1..]);
}

#[test]
fn the_pause_menu_shows_only_the_missions_that_its_game_counts_towards() {
    for mode in MODES {
        let mut person = Person::at_title(PHONE, Location::Nowhere);
        person.app().start(Launch::new(mode.info.default_board())).unwrap();
        person.wait(1.0);
        person.input(Input::Suspend { may_be_killed: false });
        person.wait(0.1);
        assert_eq!(person.screen(), "Pause");
        let first = words(&person.profile().missions_on_show()[0]);
        assert_eq!(person.sees(&first), mode.info == MODES[0].info, "{}", mode.info.name());
    }
}

#[test]
fn every_template_is_sound_and_fits_the_smallest_displays_beside_every_rank() {
    let all = MODES.iter().flat_map(|mode| mode.info.missions.iter().map(move |template| (mode.info, template)));
    let mut missions = Vec::new();
    for (mode, template) in all {
        assert!(template.rule_sets.iter().all(|name| mode.board(name).is_some()), "{}", template.name);
        assert_eq!(mode.missions.iter().filter(|other| other.name == template.name).count(), 1);
        let target = 40 * template.target(3, Vec::new(), 0);
        missions.push(
            json!({"mode": mode.name(), "name": template.name, "target": target, "count": target - 1, "marks": 3}),
        );
    }
    for (index, active) in missions.chunks(3).enumerate() {
        let (disk, missions) = (MemoryDisk::leaked(), json!({"marks": index * (index + 5) / 2, "active": active}));
        write_file(disk, "profile.json", &json!({"version": 4, "missions": missions}).to_string());
        for display in wide_and_upright().filter(|display| display.size.min_element() == 720) {
            let mut person = Person::at_title(display, Location::On(disk, "data".into()));
            person.choose("Missions");
            person.app().context_mut().notices = Default::default();
            check_layout(&person, "missions");
        }
    }
}
