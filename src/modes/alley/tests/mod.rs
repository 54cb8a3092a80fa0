//! Bone Alley, by two thumbs and by keys, from the title to a race with a ghost.

mod advice;
mod best_times;
mod buttons;
mod controls;
mod edited_replays;
mod friend;
mod gamepad;
mod ghosts;
mod held_keys;
mod layout;
mod lesson;
mod letters;
mod one_thumb;
mod races;
mod second_page;
mod settings;
mod start;
mod stored_ghosts;
mod watching;

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::AlleyMode;
use super::INFO;
use super::progress::Progress;
use super::race::Race;
use super::rules::{Finish, Side};
use super::view::{ThumbControl, buttons};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::{Input, Key, Phase, Source};
use crate::engine::rules::Skill;
use crate::modes::tests::{DISPLAYS, PHONE, Person, on_disk, stored_profile};
use crate::shell::launch::{Launch, Player};
use crate::shell::mode::Mode;
use crate::shell::mode_info::Board;
use crate::shell::screens::game_action::GameAction;
use crate::shell::screens::play::Play;
use crate::shell::screens::title::{self, Title};
use tempfile::tempdir;

const LEFT_THUMB: Source = Source::Finger(1);
const RIGHT_THUMB: Source = Source::Finger(2);
const RUN: ThumbControl = ThumbControl::Run(Side::Right);
/// The `perfect` bot's run of the first level.
const GHOST: &str = include_str!("../../../../tests/fixtures/replay-1-alley-classic.json");
const PROFILE: &str = include_str!("../../../../tests/fixtures/profile-3.json");

fn alley() -> Board {
    INFO.default_board()
}

/// A bare street that stands in for the first level.
pub fn short_street() -> Launch {
    with_map("....@...............!.*.*.*...G.....")
}

fn with_map(street: &str) -> Launch {
    let map = [street, &"#".repeat(street.len())];
    race_on(json!([{ "map": map }]), Some(1))
}

/// With a `number`, the level stands in for that built-in one, and is scored.
fn race_on(sections: Value, number: Option<u32>) -> Launch {
    let level = json!({ "version": 1, "mode": "alley", "name": "", "gold": 4, "silver": 6, "sections": sections });
    Launch::new(alley()).with_setup(Race::of(serde_json::from_value(level).unwrap(), number))
}

impl Person {
    fn open_best_times(&mut self) {
        self.app().open([AlleyMode::scores(alley(), None)]);
    }

    fn choosing_a_level(display: Display, folder: &Path) -> Self {
        let mut person = Self::at_title(display, on_disk(folder));
        person.press::<Title>(title::Action::Mode(&INFO));
        person.wait(1.0);
        person
    }

    fn on_the_short_street(folder: &Path) -> Self {
        let mut person = Self::at_title(PHONE, on_disk(folder));
        person.app().start(short_street()).unwrap();
        person
    }

    fn street_button(&mut self, source: Source, phase: Phase, wanted: ThumbControl) {
        let viewport = &self.context().viewport;
        let (_, button) = buttons(viewport).into_iter().find(|&(key, _)| key == wanted).unwrap();
        self.touch(source, phase, viewport.ui_to_pixels().transform_point2(button.centre));
    }

    /// Runs to the goal with a stop of this long on the way, and waits for the results.
    pub fn deliver(&mut self, dawdle: f64) {
        for (phase, seconds) in [(Phase::Down, 0.5), (Phase::Up, dawdle), (Phase::Down, 4.0), (Phase::Up, 5.0)] {
            self.street_button(LEFT_THUMB, phase, RUN);
            self.wait(seconds);
        }
    }

    /// Every command so far.
    fn courier_commands(&mut self) -> Value {
        self.wait(0.1);
        self.recorded().into()
    }

    /// How far across the screen each courier is drawn. The player's own comes last.
    fn couriers(&self) -> Vec<f32> {
        self.finds(&[Part::COURIER_TORSO]).iter().map(|placement| placement.translation.x).collect()
    }

    fn first_level_record(&self) -> (Option<Finish>, Option<u8>) {
        let progress: &Progress = self.profile().progress();
        (progress.finishes.get(&1).copied(), progress.medals.get(&1).copied())
    }
}
