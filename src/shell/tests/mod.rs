//! The whole app, played by touch with no window.

mod alley;
mod confirmations;
mod figures;
mod flow;
mod fuzz;
mod goals;
mod handheld;
mod interruptions;
mod keep;
mod keys;
mod layout;
mod lesson;
mod monkey;
mod notices;
mod overlays;
mod preferences;
mod saucers;
mod shrine;
mod stamina;
mod storage;
mod touches;
mod two_windows;
mod watching;

use glam::{Affine2, Vec2, uvec2};

use super::actions::Action;
use super::dial::Dial;
use super::preferences::Preference;
use super::save::{GameSpeed, Store};
use super::*;
use crate::engine::audio::Cue;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::pointers::Touch;
use crate::engine::input::{Key, Phase, Source};
use crate::engine::render::Quads;
use crate::engine::sim::Seed;
use crate::engine::storage::MemoryDisk;

const PHONE: Display = Display { size: uvec2(1600, 720), density: 2.0, insets: [0.0; 4] };
const CENTRE: Vec2 = Vec2::new(800.0, 360.0);
/// When the first two packs of any run come into reach, if the first is cut.
const FIRST_PACKS: [f64; 2] = [361.0 / 120.0, 631.0 / 120.0];

fn board(rule_set: &str) -> Board {
    MODES[0].board(rule_set).unwrap()
}

fn sky() -> Board {
    Mode::named("sky").unwrap().default_board()
}

/// How much of a long test is run: all of it under `./dev soak`, and otherwise a sample.
fn effort<T>(sample: T, all: T) -> T {
    if std::env::var_os("ONIKIRI_SOAK").is_some() { all } else { sample }
}

/// Someone with the game in their hands.
struct Person {
    headless: Headless,
    heard: Vec<Cue>,
}

impl Person {
    fn at_title(display: Display, store: Store) -> Self {
        Self::at_frame_rate(display, store, 60)
    }

    fn at_frame_rate(display: Display, store: Store, frames_per_second: u32) -> Self {
        let today = || "2026-01-02".into();
        let mut app = App::new(Host {
            display,
            language: Language::english(),
            store,
            today,
            entropy: Seed(7),
            has_haptics: true,
        });
        // Every start of a test gets the same games, but as in life no two starts give a game the same ID.
        thread_local!(static STARTS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
        app.game_ids = Seed(STARTS.replace(STARTS.get() + 1)).stream("game IDs");
        Self { headless: Headless::new(app, Script::default(), frames_per_second), heard: Vec::new() }
    }

    fn with_disk(disk: &'static MemoryDisk) -> Self {
        Self::at_title(PHONE, Store::open_on(disk, "data".into()))
    }

    fn launching(launch: Launch) -> Self {
        let mut person = Self::at_title(PHONE, Store::in_memory());
        person.app().start(Launch { transcribe: true, ..launch }).unwrap();
        person
    }

    fn running(rule_set: &str) -> Self {
        Self::launching(Launch::new(board(rule_set)))
    }

    fn app(&mut self) -> &mut App {
        &mut self.headless.app
    }

    fn screen(&self) -> Screen {
        self.headless.app.screen
    }

    fn now(&self) -> f64 {
        self.headless.app.now
    }

    fn game_time(&self) -> f64 {
        self.headless.app.run.as_ref().unwrap().clock.game_time(self.now())
    }

    fn wait(&mut self, seconds: f64) {
        self.wait_until(self.now() + seconds);
    }

    fn wait_until(&mut self, time: f64) {
        while self.now() + 1.0 / 60.0 < time {
            self.headless.frame();
            self.heard.extend(self.headless.app.take_cues());
        }
        self.app().advance(time);
    }

    fn touch(&mut self, source: Source, phase: Phase, position: Vec2) {
        let time = self.now();
        self.app().touch(Touch { source, phase, position, time });
    }

    fn tap(&mut self, position: Vec2) {
        self.touch(Source::Finger(0), Phase::Down, position);
        self.touch(Source::Finger(0), Phase::Up, position);
    }

    fn key(&mut self, key: Key) {
        let time = self.now();
        self.app().key(key, time);
    }

    /// In pixels, at these shares of the control's width and height.
    fn point_on(&self, action: Action, x: f32, y: f32) -> Vec2 {
        let app = &self.headless.app;
        let control = app.controls().into_iter().find(|control| control.action == action).expect("no such control");
        app.viewport.ui_to_pixels().transform_point2(control.area.at(x, y))
    }

    fn press(&mut self, action: Action) {
        self.tap(self.point_on(action, 0.5, 0.5));
    }

    /// The game's events other than spawns since the last call, with a cut as its grade.
    fn story(&mut self) -> Vec<String> {
        let transcript = self.app().session().unwrap().take_transcript();
        let lines = transcript.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let names = lines.map(|line| line.get("grade").unwrap_or(&line["event"]).as_str().unwrap().to_owned());
        names.filter(|name| name != "spawn").collect()
    }

    fn scores(&self, rule_set: &str) -> Vec<u32> {
        board(rule_set).scores(self.headless.app.store.profile()).top.iter().map(|entry| entry.tally.score).collect()
    }

    /// Cuts this many packs of the run that has just begun, and waits for the results of the collision that follows.
    fn cut_and_fall(&mut self, cuts: usize) {
        for due in &FIRST_PACKS[..cuts] {
            while self.game_time() < due - 1e-6 {
                self.wait((due - self.game_time()).min(0.1));
            }
            self.tap(CENTRE);
        }
        while self.screen() != Screen::Results {
            self.wait(0.1);
        }
        self.wait(1.0);
    }

    /// Draws the screen, and takes what the canvas noted of it.
    fn look<T>(&self, language: &'static Language, take: impl FnOnce(Canvas) -> Option<T>) -> T {
        let (app, mut frame) = (&self.headless.app, Quads::new());
        let mut canvas = Canvas::new(&mut frame, None, &app.viewport, language);
        (canvas.lines, canvas.parts) = (Some(Vec::new()), Some(Vec::new()));
        app.draw_on(&mut canvas);
        take(canvas).unwrap()
    }

    /// Every line of text on the screen.
    fn reads(&self) -> Vec<(String, Rect, f32)> {
        self.look(self.headless.app.language, |canvas| canvas.lines)
    }

    /// Where any of these parts is drawn.
    fn finds(&self, wanted: &[Part]) -> Vec<Affine2> {
        let parts = self.look(self.headless.app.language, |canvas| canvas.parts);
        parts.into_iter().filter(|(part, _)| wanted.contains(part)).map(|(_, placement)| placement).collect()
    }

    /// Of the topmost line that is these words, or failing that begins with them.
    fn place_of(&self, words: &str) -> Vec2 {
        let lines = self.reads();
        let line = lines.iter().filter(|line| line.0.starts_with(words)).max_by_key(|line| line.0 == words);
        line.unwrap_or_else(|| panic!("no {words:?} among {lines:?}")).1.centre()
    }

    /// Presses the control that these words are on or under, and waits out any curtain.
    fn choose(&mut self, words: &str) {
        let app = &self.headless.app;
        let place = app.viewport.pixels_to_ui(self.place_of(words));
        let distance = |control: &controls::Control| place.clamp(control.area.min, control.area.max).distance(place);
        let nearest = app.controls().into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        self.press(nearest.unwrap().action);
        self.wait(1.0);
    }

    fn sees(&self, words: &str) -> bool {
        // A long line may have been wrapped.
        self.reads().into_iter().map(|line| line.0).collect::<Vec<_>>().join(" ").contains(words)
    }

    /// Says yes to the confirmation that is on the screen.
    fn confirm(&mut self) {
        self.wait(1.0);
        self.press(Action::Confirm);
        self.wait(1.0);
    }

    /// Every command of the game so far.
    fn recorded(&mut self) -> Vec<serde_json::Value> {
        let commands = self.app().session().unwrap().replay().commands().unwrap();
        commands.into_iter().map(|recorded| recorded.2).collect()
    }
}
