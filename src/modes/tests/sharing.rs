//! Codes, and what becomes of them in every mode.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::{PHONE, Person};
use crate::engine::graphics::art::Part;
use crate::engine::input::Key;
use crate::engine::render::{Picture, Quads};
use crate::engine::rules::Skill;
use crate::engine::sim::{Seed, Tick};
use crate::engine::storage::{MemoryDisk, text_code};
use crate::modes::MODES;
use crate::shell::launch::{Launch, Player, SeedChoice};
use crate::shell::level_file::LevelFile;
use crate::shell::mode_info::Board;
use crate::shell::save::{Location, Replay};
use crate::shell::sharing::arrival::{Arrival, code_of_a_file};
use crate::shell::sharing::challenge::{Challenge, Run};
use crate::shell::system::{NamedFile, SystemReply, SystemRequest};

impl Person {
    /// Presses Share and then Share on the preview, and gives the text and the files that the system is asked to send.
    pub fn shares(&mut self) -> (String, Vec<NamedFile>) {
        for _ in 0..2 {
            self.press_icon(Part::ICON_SHARE);
            self.wait(1.0);
        }
        self.app().take_a_picture(&mut Quads::new(), |_, _| Picture { size: glam::UVec2::ONE, rgb: vec![0; 3] });
        let Some(SystemRequest::Share { text, files }) = self.app().take_requests().pop() else { panic!("no request") };
        self.key(Key::Back);
        self.wait(1.0);
        (text, files)
    }

    pub fn receives(&mut self, text: &str) {
        self.app().reply(SystemReply::Received(text.into()));
        self.wait(1.0);
    }

    /// Answers the keyboard that has just been asked for, and gives the text that it opened with.
    pub fn types(&mut self, text: Option<&str>) -> String {
        let Some(SystemRequest::EditText(field)) = self.app().take_requests().pop() else { panic!("no keyboard") };
        self.app().reply(SystemReply::Typed(text.map(Into::into)));
        self.wait(0.1);
        field.text
    }
}

pub fn fixtures(prefix: &str) -> Vec<String> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")).unwrap().map(Result::unwrap);
    let mut paths =
        Vec::from_iter(files.filter(|file| file.file_name().to_string_lossy().starts_with(prefix)).map(|it| it.path()));
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// The first seconds of a bot's game.
pub fn replay_of(launch: Launch, seconds: f64) -> Replay {
    let (seed, limit) = (SeedChoice::Default(Seed(5)), Some(Tick::nearest(seconds)));
    let mut bot = Person::at_title(PHONE, Location::Nowhere);
    bot.app().start(Launch { player: Player::Bot(Skill::Perfect), record: true, seed, limit, ..launch }).unwrap();
    bot.headless.play_out();
    bot.game().replay()
}

pub fn code_of(file: &impl serde::Serialize) -> String {
    code_of_a_file(MODES, &serde_json::to_string_pretty(file).unwrap()).unwrap().write().unwrap()
}

fn opened(code: &str) -> Challenge {
    let Ok(Arrival::Game(mut challenge)) = Arrival::read(MODES, code) else { panic!("{code} holds no game") };
    challenge.work_out(&|| true);
    challenge
}

fn first_board() -> Board {
    MODES[0].info.default_board()
}

fn a_replay() -> Value {
    json!(replay_of(Launch::new(first_board()), 8.0))
}

#[test]
fn a_game_of_every_rule_set_comes_back_from_its_code_with_its_result_and_no_tuning_goes_with_it() {
    for board in MODES.iter().flat_map(|mode| mode.info.open_boards()) {
        let replay = replay_of(Launch::new(board), 8.0);
        let code = code_of(&replay);
        let Run::Known(rival) = opened(&code).run else { panic!("{}/{} has no run", replay.mode, replay.rules) };
        assert_eq!(json!(*rival.replay), json!(replay));
        let (bytes, figures) = (text_code::read(&code).unwrap(), json!(replay)["figures"].take());
        let keys = figures.as_object().unwrap().iter().filter(|(key, value)| *key != "setup" && value.is_object());
        assert!(keys.into_iter().all(|(key, _)| !String::from_utf8_lossy(&bytes).contains(&format!("\"{key}\":{{"))));
    }
}

#[test]
fn the_score_in_a_replay_is_not_taken_on_trust() {
    let (honest, mut boastful) = (a_replay(), a_replay());
    boastful["result"]["score"] = json!(987_654);
    assert_eq!(code_of(&boastful), code_of(&honest));
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.receives(&boastful.to_string());
    assert!(person.sees(&format!("To beat {}", honest["result"]["score"])), "{:?}", person.reads());
}

#[test]
fn a_code_from_other_rules_says_so_and_still_offers_the_stage() {
    let (mut retuned, mut older) = (a_replay(), a_replay());
    retuned["figures"]["something_new"] = json!(1);
    older["rules_version"] = json!(0);
    for replay in [retuned, older] {
        let mut person = Person::at_title(PHONE, Location::Nowhere);
        person.receives(&code_of(&replay));
        assert!(person.sees("under other rules") && !person.sees("Watch"));
        person.choose("Play");
        assert_eq!((person.game().replay().seed, person.game().launch.rival.is_some()), (Seed(5), false));
    }
}

#[test]
fn what_cannot_be_opened_is_answered_with_the_reason() {
    let (code, mut newer) = (code_of(&a_replay()), a_replay());
    newer["version"] = json!(2);
    let cases = [
        (String::new(), "no code in that"),
        (code[..code.len() - 9].into(), "cut short or altered"),
        (text_code::write(&[&[1, 9]]), "cut short or altered"),
        (text_code::write(&[&[2, 0]]), "another version"),
        (newer.to_string(), "another version"),
        (text_code::write(&[&vec![1; 3 << 20]]), "too large"),
        (r#"{"version": 1, "name": "Nothing"}"#.into(), "nothing that the game can play"),
        (r#"{"version": 1, "profile": 3, "modes": {}}"#.into(), "backup is damaged"),
    ];
    for (text, reason) in cases {
        let mut person = Person::at_title(PHONE, Location::Nowhere);
        person.receives(&text);
        assert!(person.screen() == "Title" && person.sees(reason), "{reason}");
    }
}

#[test]
fn a_game_of_over_an_hour_has_no_code() {
    let mut replay = a_replay();
    replay["result"]["t"] = json!(3600.1);
    let refusal = code_of_a_file(MODES, &replay.to_string()).err().unwrap();
    assert!(refusal.to_string().contains("up to 60 minutes"), "{refusal}");
}

#[test]
fn a_code_that_comes_in_the_middle_of_a_game_waits_until_its_results_are_left() {
    let (code, mut person) = (code_of(&a_replay()), Person::launching(Launch::new(first_board())));
    person.key(Key::Back);
    person.receives(&code);
    assert!(person.screen() == "Pause" && person.sees("will open when you leave"));
    person.app().end_game();
    person.wait(3.0);
    assert_eq!(person.screen(), "Results");
    person.key(Key::Back);
    person.wait(2.0);
    assert_eq!(person.screen(), "Invitation");

    person.choose("Race");
    person.app().end_game();
    person.receives(&code);
    assert!(person.screen() == "Invitation" && person.app().game().is_none());
}

#[test]
fn friends_asks_the_system_for_the_clipboard_or_a_file() {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    ["Friends", "Paste a code", "Open a file"].into_iter().for_each(|words| person.choose(words));
    assert_eq!(person.app().take_requests(), [SystemRequest::Paste, SystemRequest::OpenFile]);
}

#[test]
fn a_level_that_arrives_never_replaces_one_and_is_kept_once() {
    for text in fixtures("level-") {
        let Ok(Arrival::Level(level)) = Arrival::read(MODES, &text) else { continue };
        let mut person = Person::with_disk(MemoryDisk::leaked());
        let mut namesake: Value = serde_json::from_str(&text).unwrap();
        namesake["name"] = json!("../<b>Mine</b> 龘");
        for sent in [&namesake, &serde_json::from_str(&text).unwrap(), &namesake] {
            person.receives(&code_of(sent));
            assert!(person.sees(sent["name"].as_str().unwrap()) && person.sees("It is kept"));
        }
        let folder = person.context().store.folder();
        let kept =
            Vec::from_iter(folder.levels(level.files.folder).iter().map(|path| folder.read_level(path).unwrap()));
        assert!(kept.len() == 2 && kept.contains(&level.text));
        assert!(person.shares().0.contains(&code_of(&namesake)));
        person.choose("Play");
        assert!(person.game().launch.board.mode == level.mode.info && !person.game().session.terms().is_scored);
    }
}

/// A later tuning takes a code's ghost away, but never its stage.
#[test]
fn the_codes_of_the_first_format_still_open() {
    for text in fixtures("code-1-") {
        let mut person = Person::with_disk(MemoryDisk::leaked());
        person.receives(&text);
        let is_of_a_missing_mode =
            person.sees("another version") && !MODES.iter().any(|it| text.starts_with(it.info.name()));
        person.key(Key::Confirm);
        person.wait(1.0);
        assert!(person.screen() == "Play" || is_of_a_missing_mode, "{text}");
    }
}

#[test]
fn the_screens_of_whatever_arrives_fit_every_display() {
    let (mut slowed, mut retuned) = (a_replay(), a_replay());
    (slowed["speed"], retuned["figures"]["something_new"]) = (json!(70), json!(1));
    let texts = [vec![code_of(&slowed), code_of(&retuned)], fixtures("code-1-")].concat();
    for (display, text) in super::wide_and_upright().flat_map(|display| texts.iter().map(move |text| (display, text))) {
        let mut person = Person::at_title(display, Location::On(MemoryDisk::leaked(), "data".into()));
        person.receives(text);
        person.app().context_mut().notices = Default::default();
        super::layout::check_layout(&person, person.screen());
        if person.screen() == "LevelPage" {
            person.choose("Share");
            super::layout::check_layout(&person, "Share");
        }
    }
}

#[test]
fn all_that_comes_during_a_game_is_opened_in_turn_and_a_level_is_stored_at_once() {
    let level = fixtures("level-").iter().find_map(|text| LevelFile::of_its_own_mode(MODES, text).ok()).unwrap();
    let mut person = Person::with_disk(MemoryDisk::leaked());
    person.app().start(Launch::new(first_board())).unwrap();
    person.key(Key::Back);
    person.receives(&level.text);
    person.receives(&code_of(&a_replay()));
    assert_eq!(person.context().store.folder().levels(level.files.folder).len(), 1);
    person.app().end_game();
    for screen in ["Results", "Invitation", "LevelPage", "Title"] {
        person.wait(2.0);
        assert_eq!(person.screen(), screen);
        person.key(Key::Back);
    }
}
