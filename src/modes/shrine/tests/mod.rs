//! Shrine Defence, played by what is written and drawn on the screen.

mod battle;
mod campaign;
mod cards;
mod challenges;
mod editor;
mod gamepad;
mod layout;
mod lesson;
mod level_files;
mod naming;
mod powers;
mod resuming;
mod two_windows;

use std::fs;
use std::path::Path;

use glam::Vec2;
use serde_json::{Value, json};

use super::INFO;
use super::progress::Progress;
use super::rules::Cell;
use super::setup::Defence;
use super::view::{Camera, map_window};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::{Input, Key, Phase, Source};
use crate::engine::rules::Skill;
use crate::modes::tests::{DISPLAYS, PHONE, Person, on_disk};
use crate::shell::launch::{Launch, Player};
use crate::shell::mode_info::Board;
use crate::shell::save::Location;
use crate::shell::screens::title::{self, Title};
use tempfile::{TempDir, tempdir};

/// The prices that name the ring's buttons.
const ARCHER: &str = "60";
const FENCE: &str = "15";
/// This cell is beside the first level's road, and in range of its chest.
const PLOT: Cell = Cell(4, 2);

fn shrine() -> Board {
    INFO.default_board()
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

/// A game of this level, as the editor's Test button starts it.
fn test_of(level: Value) -> Launch {
    let setup = Defence::of(serde_json::from_value(level).unwrap(), None);
    Launch::new(shrine()).with_setup(Defence { is_a_test: true, ..setup })
}

fn folder_with(levels: &[(&str, String)]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    levels.iter().for_each(|(name, text)| fs::write(folder.path().join("levels").join(name), text).unwrap());
    folder
}

impl Person {
    fn on_the_map(folder: &Path) -> Self {
        let mut person = Self::at_title(PHONE, on_disk(folder));
        person.press::<Title>(title::Action::Mode(&INFO));
        person.wait(1.0);
        person
    }

    fn defending(level: Value) -> Self {
        Self::launching(test_of(level))
    }

    /// Continues a bot's game of the first level, a tick from its end.
    fn about_to_win(folder: &Path) -> Self {
        let mut bot =
            Self::launching(Launch { player: Player::Bot(Skill::Perfect), record: true, ..Launch::new(shrine()) });
        bot.headless.play_out();
        let mut game = bot.game().replay();
        game.result.t -= 0.01;
        Self::at_title(PHONE, on_disk(folder)).context().store.folder().save_waiting(game, None).unwrap();
        let mut person = Self::on_the_map(folder);
        person.choose("Continue");
        person
    }

    fn shrine_progress(&self) -> &Progress {
        self.profile().progress()
    }

    /// The pixel at the centre of a cell, on a map of the built-in size.
    fn point_of(&self, cell: Cell) -> Vec2 {
        let viewport = &self.context().viewport;
        let projection = Camera::on(cell).projection(map_window(viewport.safe), (13, 6));
        viewport.ui_to_pixels().transform_point2(projection.place(cell.centre()))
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
