//! The fixtures, mangled at random, and then read and used as the game would.

use std::iter;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};

use super::sharing::fixtures;
use super::{PHONE, Person, effort};
use crate::engine::graphics::art::Part;
use crate::engine::input::Key;
use crate::engine::render::Quads;
use crate::engine::rules::Skill;
use crate::engine::sim::{Seed, Stream};
use crate::engine::storage::{Disk, MemoryDisk, text_code};
use crate::modes::MODES;
use crate::platform::desktop::heap;
use crate::shell::any_mode::AnyMode;
use crate::shell::launch::{Launch, Player};
use crate::shell::save::{Location, Replay, Store};

const MOST_BYTES: isize = 64 << 20;

fn mangle(value: &mut Value, chance: &mut Stream) {
    let inner = match value {
        _ if chance.random_ratio(1, 25) => None,
        Value::Object(fields) => fields.values_mut().choose(chance),
        Value::Array(items) => items.iter_mut().choose(chance),
        _ => None,
    };
    if let Some(inner) = inner {
        return mangle(inner, chance);
    }
    let numbers = json!([0, 1, -1, 2, 3, 200, 255, 65_535, u32::MAX, u64::MAX, 1e-300, 1e9, 1e300, -1e300]);
    let others = json!([null, true, "", "鬼", [], {}]);
    match value {
        _ if chance.random_ratio(1, 10) => *value = others[chance.random_range(0..6)].clone(),
        Value::Array(items) if chance.random() => items.truncate(chance.random_range(0..=items.len())),
        Value::Array(items) => *items = iter::repeat_n(items.clone(), chance.random_range(2..30)).flatten().collect(),
        Value::Object(fields) => _ = fields.keys().choose(chance).cloned().map(|key| fields.remove(&key)),
        Value::String(text) => {
            let (place, new) =
                (chance.random_range(0..=text.len()), ".#~|@!*Gwtjb_cRT鬼\n".chars().choose(chance).unwrap());
            *text = text.char_indices().map(|(index, old)| if index == place { new } else { old }).collect();
        }
        _ => *value = numbers.as_array().unwrap().choose(chance).unwrap().clone(),
    }
}

/// Gives `read` mangled copies of the fixtures whose names start so. It says whether it accepted one.
fn fuzz(prefix: &str, read: impl Fn(&str) -> bool) {
    let samples: Vec<Value> = fixtures(prefix).iter().map(|text| serde_json::from_str(text).unwrap()).collect();
    let mangled = |chance: &mut Stream| {
        let mut value = samples.choose(chance).unwrap().clone();
        (0..chance.random_range(1..=3)).for_each(|_| mangle(&mut value, chance));
        let mut bytes = value.to_string().into_bytes();
        if chance.random_ratio(1, 10) {
            let place = chance.random_range(0..bytes.len());
            bytes[place] = chance.random();
        }
        String::from_utf8_lossy(&bytes).into()
    };
    try_many(prefix, mangled, read);
}

fn try_many(prefix: &str, mangled: impl Fn(&mut Stream) -> String, read: impl Fn(&str) -> bool) {
    let (began, mut chance, mut tries, mut accepted) = (Instant::now(), Seed(1).stream(prefix), 0, 0);
    while tries < 300 || began.elapsed() < effort(Duration::ZERO, Duration::from_secs(60)) {
        let text = mangled(&mut chance);
        let (outcome, peak) = heap::peak_during(|| catch_unwind(AssertUnwindSafe(|| read(&text))));
        assert!(outcome.is_ok() && peak < MOST_BYTES, "try {tries} took {peak} bytes: {text}");
        (tries, accepted) = (tries + 1, accepted + u32::from(outcome.unwrap()));
    }
    println!("{prefix}: {accepted} of {tries} were accepted");
    assert!((tries / 20..tries).contains(&accepted), "{accepted} of {tries}");
}

/// Says whether it could be started.
fn play_briefly(person: &mut Person, launch: Launch) -> bool {
    let (has_started, mut frame) = (person.app().start(launch).is_ok(), Quads::new());
    for step in 0..8 {
        if step == 6 {
            person.app().end_game();
        }
        person.headless.skip_to(person.now() + 0.9);
        person.app().draw(&mut frame);
    }
    has_started
}

#[test]
fn no_profile_panics_or_runs_away_with_memory() {
    let disk = MemoryDisk::leaked();
    fuzz("profile-", |text| {
        disk.wipe();
        disk.replace(Path::new("data/profile.json"), text).unwrap();
        let formats = MODES.iter().map(|mode| mode.progress).collect();
        let is_accepted = Store::open(Location::On(disk, "data".into()), formats).take_troubles().is_empty();
        let mut person = Person::with_disk(disk);
        for icons in [&[][..], &[Part::ICON_GOALS, Part::ICON_OUTFIT], &[Part::ICON_SETTINGS, Part::ICON_TIMING]] {
            person.app().open([]);
            person.reads();
            for &icon in icons {
                person.press_icon(icon);
                person.reads();
            }
        }
        for mode in MODES {
            for board in mode.info.open_boards() {
                person.open_scores(board);
                person.reads();
            }
            person.open_menu(mode.info);
            person.reads();
            for (_, open) in mode.named_screens {
                let screens = open(person.context());
                person.app().open(screens);
                person.reads();
            }
            assert!(play_briefly(&mut person, Launch::new(mode.info.default_board())));
        }
        is_accepted
    });
}

#[test]
fn no_replay_panics_or_runs_away_with_memory() {
    fuzz("replay-", |text| {
        let launch = Replay::parse(text).and_then(|replay| AnyMode::watch(MODES, replay));
        launch.is_ok_and(|launch| play_briefly(&mut Person::at_title(PHONE, Location::Nowhere), launch))
    });
}

#[test]
fn no_level_panics_or_runs_away_with_memory() {
    fuzz("level-", |text| {
        MODES.iter().any(|mode| {
            let launch = Launch { player: Player::Bot(Skill::Masher), ..Launch::new(mode.info.main_board()) };
            let Some(Ok(launch)) = mode.levels.files.map(|files| (files.read)(launch, text)) else { return false };
            assert!(play_briefly(&mut Person::at_title(PHONE, Location::Nowhere), launch));
            true
        })
    });
}

#[test]
fn no_backup_panics_or_runs_away_with_memory() {
    let disk = MemoryDisk::leaked();
    fuzz("backup-", |text| {
        disk.wipe();
        let mut person = Person::with_disk(disk);
        person.receives(text);
        let is_accepted = person.screen() == "Confirmation";
        if is_accepted {
            person.confirm();
            person.reads();
        }
        is_accepted
    });
}

/// A checksum would stop nearly any mangled code, so it is the bytes inside that are mangled.
#[test]
fn no_code_panics_or_runs_away_with_memory() {
    let samples = Vec::from_iter(fixtures("code-").iter().map(|code| text_code::read(code).unwrap()));
    let mangled = |chance: &mut Stream| {
        let mut bytes = samples.choose(chance).unwrap().clone();
        for _ in 0..chance.random_range(1..=3) {
            let (place, length) = (chance.random_range(0..=bytes.len()), chance.random_range(0..=1));
            let replacement = match chance.random_range(0..8) {
                0 => vec![0xFF; chance.random_range(1..6)],
                1 => Vec::new(),
                2 => vec![chance.random_range(b'0'..=b'9')],
                _ => vec![chance.random_range(0..0x80)],
            };
            bytes.splice(place..bytes.len().min(place + length.max(replacement.len())), replacement);
        }
        text_code::write(&[&bytes])
    };
    try_many("code-", mangled, |code| {
        let mut person = Person::with_disk(MemoryDisk::leaked());
        person.receives(code);
        let is_accepted = person.screen() != "Title";
        for _ in 0..2 {
            person.reads();
            person.key(Key::Confirm);
            person.headless.skip_to(person.now() + 2.0);
        }
        is_accepted
    });
}
