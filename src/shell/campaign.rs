//! What a mode that is played level by level adds to the app.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use glam::Vec2;
use serde::Serialize;
use serde_json::Value;

use super::confirmation::Question;
use super::launch::Launch;
use super::notice::NoticeArea;
use super::registry::Board;
use super::save::{Progress, Store};
use super::stress::Stress;
use super::waiting::WaitingGame;
use crate::engine::graphics::art::SheetList;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::{Finger, Key};

pub struct Campaign {
    /// The built-in levels' files.
    pub levels: &'static [&'static str],
    /// Their names, if they are raced. A race is too short to be left and taken up again. Its best time is kept, with
    /// a ghost of that run.
    pub races: Option<&'static [Text]>,
    /// Takes a level's file. An error says why it cannot be played.
    pub read: fn(&str) -> Result<Value, String>,
    /// What a level is called, and the count in a tally that says how far a game has got, with its words.
    pub name: fn(&Stage, &Language) -> String,
    pub progress: (&'static str, Text),
    /// Its heaviest scene, and the same with ten times the crowd.
    pub stress: fn(Board) -> Stress,
    pub tenfold_stress: Option<fn(Board) -> Stress>,
    /// Those that its lobby has besides the map.
    pub rooms: &'static [Room],
    pub lobby: fn(Board, &Store, Room) -> Box<dyn Lobby>,
    pub lobby_sheets: SheetList,
}

/// A level that is to be played.
#[derive(Clone)]
pub struct Stage {
    pub level: Rc<Value>,
    /// Of a built-in level, from 1. Only those are scored.
    pub number: Option<u32>,
    /// A test from the editor leaves nothing behind.
    pub is_trial: bool,
}

/// What a game's figures hold under `setup`.
#[derive(Serialize)]
pub struct Setup {
    pub level: Value,
    pub number: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub upgrades: BTreeMap<String, u8>,
    pub met: BTreeSet<String>,
    pub lesson: bool,
}

/// Where a lobby opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Room {
    Map,
    Upgrades,
    Bestiary,
    Levels,
    Editor,
}

/// A campaign's own menus, in place of the choice of rules. It lasts through the games that it starts.
pub trait Lobby {
    /// Where its controls are. The app follows the finger, and names one by its index here.
    fn controls(&self, viewport: &Viewport, store: &Store) -> Vec<Rect>;
    fn press(&mut self, control: usize, viewport: &Viewport, language: &Language, store: &mut Store)
    -> Option<Request>;
    fn key(&mut self, key: Key, language: &Language, store: &mut Store) -> Option<Request>;
    /// For a finger that is on none of its controls.
    fn finger(&mut self, _: Finger, _point: Vec2, _: &Viewport) {}
    /// It is losing the screen, and the process may end: fingers are forgotten and work is stored.
    fn put_down(&mut self, _: &mut Store) -> Option<Request> {
        None
    }
    /// A game that it started is over, or has been left.
    fn welcome_back(&mut self) {}
    /// The mode's waiting games, each time that the lobby comes on the screen.
    fn offer(&mut self, _: Vec<WaitingGame>, _: &Store) {}
    /// The player has said yes to its last `Request::Confirm`.
    fn confirm(&mut self, _: &mut Store) -> Option<Request> {
        None
    }
    fn notice_area(&self, safe: Rect) -> NoticeArea {
        NoticeArea::heading(safe, 64.0)
    }
    fn draw(&self, canvas: &mut Canvas, store: &Store, pressed: Option<usize>, time: f64);
}

pub enum Request {
    Leave,
    Play(Launch),
    Resume(WaitingGame),
    /// Start afresh in place of a waiting game, if the player agrees.
    Replace(WaitingGame, Box<Launch>),
    Confirm(Question),
    /// With a number for the text's `{}`.
    Notice(Text, Option<u32>),
}

impl Campaign {
    /// `number` is from 1.
    pub fn stage(&self, number: u32) -> Option<Stage> {
        let text = self.levels.get((number as usize).checked_sub(1)?)?;
        let level = (self.read)(text).expect("tests play every built-in level");
        Some(Stage { level: level.into(), number: Some(number), is_trial: false })
    }
}

impl Setup {
    pub const KEY: &str = "setup";

    pub fn new(stage: &Stage, launch: &Launch, progress: &Progress) -> Self {
        let Progress { upgrades, met, .. } = progress.clone();
        Self {
            level: Value::clone(&stage.level),
            number: stage.number,
            file: launch.level_file.clone(),
            upgrades,
            met,
            lesson: launch.lesson,
        }
    }
}
