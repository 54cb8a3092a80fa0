//! Finds every screen of every mode, by opening those that a mode lists and then pressing each button.

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::{PHONE, Person};
use crate::engine::graphics::viewport::Display;
use crate::engine::rules::{Rank, Tally};
use crate::engine::storage::{Disk, MemoryDisk};
use crate::modes::MODES;
use crate::shell::any_mode::AnyMode;
use crate::shell::launch::Launch;
use crate::shell::mode::OpenScreens;
use crate::shell::mode_info::Board;
use crate::shell::save::{Entry, GameSpeed, Location};

/// A screen that can be opened directly.
#[derive(Clone, Copy)]
enum Start {
    Title,
    Menu(&'static AnyMode),
    Named(&'static AnyMode, OpenScreens),
    Scores(Board),
    Game(Board),
}

/// The way to one screen.
#[derive(Clone)]
pub struct Visit {
    is_a_veteran: bool,
    start: Start,
    /// The index of each button that is pressed.
    presses: Vec<usize>,
}

impl Visit {
    pub fn make(&self, display: Display) -> Person {
        let mut person = if self.is_a_veteran {
            veteran(display)
        } else {
            Person::at_title(display, Location::On(MemoryDisk::leaked(), "data".into()))
        };
        match self.start {
            Start::Title => {}
            Start::Menu(mode) => person.open_menu(mode.info),
            Start::Named(mode, open) => {
                let screens = open(person.context());
                person.app().open([(mode.menu)(mode.info.default_board())].into_iter().chain(screens));
            }
            Start::Scores(board) => person.open_scores(board),
            Start::Game(board) => person.app().start(Launch::new(board)).unwrap(),
        }
        // A banner at the start of a game takes a moment to reach its full size.
        person.headless.skip_to(person.now() + 1.0);
        for &index in &self.presses {
            person.tap(person.to_pixels(person.buttons()[index].0.centre()));
            person.headless.skip_to(person.now() + 1.0);
        }
        // Notices lie over other things on purpose, and have tests of their own.
        person.app().context_mut().notices = Default::default();
        person
    }
}

/// A player with progress and a waiting game wherever the fixtures have them, and a full board in every mode.
pub fn veteran(display: Display) -> Person {
    let (disk, fixtures) = (MemoryDisk::leaked(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let waiting = MODES
        .iter()
        .map(|mode| mode.info.name())
        .map(|name| (format!("resume-1-{name}.json"), format!("{name}.resume.json")));
    for (fixture, file) in waiting.chain([("profile-3.json".into(), "profile.json".into())]) {
        if let Ok(text) = fs::read_to_string(fixtures.join(fixture)) {
            disk.replace(&Path::new("data").join(file), &text).unwrap();
        }
    }
    let mut person = Person::at_title(display, Location::On(disk, "data".into()));
    person.app().context_mut().store.update(|profile| {
        for (mode, score) in MODES.iter().flat_map(|mode| (0..12).map(|score| (mode.info, score))) {
            let tally =
                Tally { score: 188_880 + score, rank: Rank::Excellent, counts: [(mode.count.0.into(), 48_888)].into() };
            let entry = Entry { date: "2026-10-28".into(), speed: GameSpeed::from(f64::from(40 + 10 * score)), tally };
            profile.mode_mut(mode.name()).record(mode.rule_sets[0].name, entry);
        }
    });
    person
}

/// A visit to each screen, for a newcomer and for a veteran. A screen counts again if it has other buttons, or is over another mode's game.
pub fn tour() -> &'static [Visit] {
    static VISITS: LazyLock<Vec<Visit>> = LazyLock::new(|| [false, true].into_iter().flat_map(explore).collect());
    &VISITS
}

fn explore(is_a_veteran: bool) -> Vec<Visit> {
    let mut starts = vec![Start::Title];
    for mode in MODES {
        starts.extend([Start::Menu(mode), Start::Game(mode.info.default_board())]);
        starts.extend(mode.named_screens.iter().map(|&(_, open)| Start::Named(mode, open)));
        starts.extend(mode.info.boards().map(Start::Scores));
    }
    let mut queue: VecDeque<_> =
        starts.into_iter().map(|start| Visit { is_a_veteran, start, presses: Vec::new() }).collect();
    let (mut seen, mut visits) = (BTreeSet::new(), Vec::new());
    while let Some(visit) = queue.pop_front() {
        let person = visit.make(PHONE);
        let (buttons, mode) =
            (person.buttons().len(), person.headless.app.game().map(|game| game.launch.board.mode.name()));
        if seen.insert((person.screen(), buttons, mode)) || visit.presses.is_empty() {
            queue.extend((0..buttons).map(|index| Visit { presses: [&visit.presses[..], &[index]].concat(), ..visit }));
            visits.push(visit);
        }
    }
    visits
}

#[test]
fn the_tour_finds_every_shared_screen() {
    let found: BTreeSet<_> = tour().iter().map(|visit| visit.make(PHONE).screen()).collect();
    for screen in [
        "Title",
        "GoalList",
        "MissionList",
        "OutfitMenu",
        "SettingsMenu",
        "Timing",
        "DevicePage",
        "Credits",
        "Play",
        "Pause",
        "Results",
        "Friends",
        "OwnLevels",
        "BackupPage",
    ] {
        assert!(found.contains(screen), "{screen} is not among {found:?}");
    }
}
