//! Shrine Defence, played by what is written and drawn on the screen.

mod battle;
mod campaign;
mod cards;
mod editor;
mod lesson;
mod resuming;

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::*;
use crate::engine::rules::Skill;
use crate::modes::shrine::rules::Cell;
use crate::modes::shrine::view::{Camera, map_window};
use crate::shell::save::Progress;

/// The prices that name the ring's buttons.
const ARCHER: &str = "60";
const FENCE: &str = "15";
/// Beside the first level's road, and in range of its chest.
const PLOT: Cell = Cell(4, 2);

pub fn shrine() -> Board {
    Mode::named("shrine").unwrap().default_board()
}

/// Open ground, with water that leaves one gap at `[6, 2]`.
fn ford() -> Value {
    let map = ["......~......", "......~......", ".............", "......~......", "......~......", "......~......"];
    json!({
        "version": 1, "name": "Ford", "purse": 500, "lives": 3, "map": map, "shrine": [12, 2],
        "routes": [{"kind": "open", "gate": [0, 2]}], "rounds": [[{"kind": "imp", "count": 2}]],
    })
}

/// A level whose route has no way through.
fn dry() -> String {
    ford().to_string().replace(".............", "......~......").replace("Ford", "Dry")
}

fn folder_with(levels: &[(&str, String)]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    levels.iter().for_each(|(name, text)| fs::write(folder.path().join("levels").join(name), text).unwrap());
    folder
}

impl Person {
    fn on_the_map(folder: &Path) -> Self {
        let mut person = Self::at_title(PHONE, Store::open(folder.into()));
        person.press(Action::Enter(shrine().mode));
        person.wait(1.0);
        person
    }

    fn defending(level: Value) -> Self {
        let stage = Stage { level: level.into(), number: None, is_trial: true };
        Self::launching(Launch { stage: Some(stage), ..Launch::new(shrine()) })
    }

    /// Takes up a bot's game of the first level, a tick from its end.
    fn about_to_win(folder: &Path) -> Self {
        let mut bot =
            Self::launching(Launch { player: Player::Bot(Skill::Perfect), record: true, ..Launch::new(shrine()) });
        bot.headless.play_out();
        let mut game = bot.app().session().unwrap().replay();
        game.result.t -= 0.01;
        let mut person = Self::on_the_map(folder);
        person.app().store.folder.keep_waiting(game, None).unwrap();
        person.app().show(Screen::Choice(shrine().mode));
        person.choose("Continue");
        person
    }

    fn progress(&self) -> &Progress {
        self.headless.app.store.profile().progress("shrine")
    }

    /// Of a map of the built-in size.
    fn point_of(&self, cell: Cell) -> Vec2 {
        let viewport = &self.headless.app.viewport;
        let lens = Camera::on(cell).lens(map_window(viewport.safe), (13, 6));
        viewport.ui_to_pixels().transform_point2(lens.place(cell.centre()))
    }

    fn tap_and_wait(&mut self, position: Vec2) {
        self.tap(position);
        self.wait(0.3);
    }

    fn tap_cell(&mut self, cell: Cell) {
        self.tap_and_wait(self.point_of(cell));
    }

    fn tap_part(&mut self, part: Part) {
        self.tap_and_wait(self.finds(&[part]).last().expect("no such part").translation);
    }

    fn tap_words(&mut self, words: &str) {
        self.tap_and_wait(self.place_of(words));
    }

    fn build(&mut self, cell: Cell, price: &str) {
        self.tap_cell(cell);
        self.tap_words(price);
        self.tap_words(price);
    }
}

/// Calls `check` with a person looking at each of the mode's screens in turn.
pub fn tour(display: Display, check: &impl Fn(&Person, &str)) {
    let mut long = ford();
    long["name"] = json!("W".repeat(80));
    let folder = folder_with(&[
        ("dry.json", dry()),
        ("long.json", long.to_string()),
        ("broken.json", "{\"version\": 1, \"nam".into()),
    ]);
    fs::write(folder.path().join("profile.json"), include_str!("../../../../tests/fixtures/profile-2.json")).unwrap();
    fs::write(folder.path().join("shrine.resume.json"), resuming::STORED_GAME).unwrap();
    let mut person = Person::at_title(display, Store::open(folder.path().into()));
    let visits: [(Room, &[&str]); 9] = [
        (Room::Map, &["Cherry Road"]),
        (Room::Map, &["The Ford", "Restart"]),
        (Room::Levels, &["Dry"]),
        (Room::Upgrades, &[]),
        (Room::Bestiary, &[]),
        (Room::Levels, &["broken.json"]),
        (Room::Levels, &["WWW", "Delete"]),
        (Room::Levels, &["Cherry Road", "Edit a copy"]),
        (Room::Editor, &["Routes", "Delete", "Rounds", "Level"]),
    ];
    for (room, choices) in visits {
        person.app().open_lobby(shrine().mode, room);
        check(&person, "a room of the lobby");
        for words in choices {
            person.choose(words);
            check(&person, words);
        }
    }
    person.app().start(Launch { lesson: true, ..Launch::new(shrine()) }).unwrap();
    person.wait(1.0);
    check(&person, "the shrine's lesson");
    person.app().start(Launch::new(shrine())).unwrap();
    person.tap_cell(PLOT);
    person.tap_words(ARCHER);
    check(&person, "a ring and its card");
    person.app().pause();
    check(&person, "pause");
    person.app().end_run();
    person.wait(4.0);
    check(&person, "a level's results");
}
