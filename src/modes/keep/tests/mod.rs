//! Oni Keep, played through the whole app by two thumbs, by one finger and by keys.

mod advice;
mod buttons;
mod confirmations;
mod controls;
mod edited_replays;
mod gamepad;
mod gates;
mod held_keys;
mod layout;
mod lesson;
mod ranks;
mod saving;
mod settings;
mod stages;
mod two_windows;
mod waiting;

use glam::{Vec2, vec2};

use super::INFO;
use super::rules::Press;
use super::setup::Climb;
use super::view::buttons;
use crate::engine::graphics::art::Part;
use crate::engine::input::{Arrow, Input, Key, Phase, Source, ThumbKey};
use crate::engine::storage::MemoryDisk;
use crate::modes::tests::stored::write_file;
use crate::modes::tests::{CENTRE, Person};
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;
use crate::shell::screens::rule_choice::{Action, RuleChoice};

/// An archer's climb that has just cleared the first stage.
const STORED_GAME: &str = include_str!("../../../../tests/fixtures/resume-1-keep.json");
const LEFT: Source = Source::Finger(1);
const THUMB: Vec2 = vec2(200.0, 500.0);

fn board(hero: &str) -> Board {
    INFO.board(hero).unwrap()
}

fn stage_alone(hero: &str, stage: u32) -> Launch {
    Launch::new(board(hero)).with_setup(Climb { only_stage: Some(stage), rank: 0 })
}

fn with_a_waiting_climb() -> &'static MemoryDisk {
    let disk = MemoryDisk::leaked();
    write_file(disk, "keep.resume.json", STORED_GAME);
    disk
}

impl Person {
    fn in_the_keep() -> Self {
        let mut person = Self::launching(Launch::new(board("samurai")));
        person.wait(2.0);
        person.story();
        person
    }

    fn choosing_a_hero(disk: &'static MemoryDisk) -> Self {
        let mut person = Self::with_disk(disk);
        person.choose("Oni Keep");
        person
    }

    fn hero(&self) -> Vec2 {
        self.finds(&[Part::FX_RING])[0].translation
    }

    /// In pixels, over half a second, once he has had time to stop or get going.
    fn hero_moves(&mut self) -> Vec2 {
        self.wait(0.2);
        let before = self.hero();
        self.wait(0.5);
        (self.hero() - before).round()
    }

    fn fight_button(&self, wanted: Press) -> Vec2 {
        let viewport = &self.context().viewport;
        let (_, button) = buttons(viewport).into_iter().find(|&(press, _)| press == wanted).unwrap();
        viewport.ui_to_pixels().transform_point2(button.centre)
    }

    fn push_the_stick(&mut self, by: Vec2) {
        self.touch(LEFT, Phase::Down, THUMB);
        self.touch(LEFT, Phase::Move, THUMB + by);
    }

    fn hold_fight_key(&mut self, key: ThumbKey, is_down: bool) {
        let time = self.now();
        // Each key has its own place on the keyboard.
        let keys = [ThumbKey::Arrow(Arrow::Left), ThumbKey::Arrow(Arrow::Right), ThumbKey::Third];
        let place = keys.iter().position(|&known| known == key).unwrap() as u32;
        self.input(Input::ThumbKey { place, key, is_down, time });
    }

    fn is_guarding(&self) -> bool {
        !self.finds(&[Part::FX_WARD]).is_empty()
    }

    fn wait_for_words(&mut self, words: &str) {
        for _ in 0..30_000 {
            if self.sees(words) {
                return;
            }
            self.wait(0.05);
        }
        panic!("no {words:?} among {:?}", self.reads());
    }

    fn press_hero(&mut self, hero: &str) {
        self.press::<RuleChoice<Climb>>(Action::Start { board: board(hero), lesson: false, has_asked: false });
    }

    fn continue_the_climb(&mut self) {
        ["Oni Keep", "Continue"].into_iter().for_each(|words| self.choose(words));
        self.wait(1.6);
    }

    fn climbs_scored(&self) -> u32 {
        board("archer").scores(self.profile()).runs
    }
}
