//! Plays the whole app by touch, with no window.

use glam::{Affine2, Vec2, uvec2};

use crate::engine::audio::Cue;
use crate::engine::calendar;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::{Input, Key, Phase, Source, Touch};
use crate::engine::render::Quads;
use crate::engine::sim::Seed;
use crate::engine::storage::MemoryDisk;
use crate::engine::widgets::Tone;
use crate::modes::MODES;
use crate::shell::app::{App, Host};
use crate::shell::button::Look;
use crate::shell::context::Context;
use crate::shell::game::Game;
use crate::shell::headless::Headless;
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;
use crate::shell::save::{Location, Profile};
use crate::shell::screen::Screen;
use crate::shell::script::Script;

pub const PHONE: Display = Display { size: uvec2(1600, 720), density: 2.0, insets: [0.0; 4] };
pub const CENTRE: Vec2 = Vec2::new(800.0, 360.0);

/// How much of a long test is run: all of it under `./dev soak`, and otherwise a sample.
pub fn effort<T>(sample: T, all: T) -> T {
    if std::env::var_os("ONIKIRI_SOAK").is_some() { all } else { sample }
}

/// Someone with the game in their hands.
pub struct Person {
    pub headless: Headless,
    pub heard: Vec<Cue>,
}

impl Person {
    pub fn at_title(display: Display, storage: Location) -> Self {
        Self::at_frame_rate(display, storage, 60)
    }

    pub fn at_frame_rate(display: Display, storage: Location, frames_per_second: u32) -> Self {
        let today = || calendar::day(2026, 1, 2);
        let mut app = App::new(Host {
            display,
            language: Language::english(),
            modes: MODES,
            storage,
            today,
            entropy: Seed(7),
            has_haptics: true,
            device: String::new(),
        });
        // Every start of a test gets the same games, but as in life no two starts give a game the same ID.
        thread_local!(static STARTS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
        app.context_mut().game_ids = Seed(STARTS.replace(STARTS.get() + 1)).stream("game IDs");
        Self { headless: Headless::new(app, Script::default(), frames_per_second), heard: Vec::new() }
    }

    pub fn with_disk(disk: &'static MemoryDisk) -> Self {
        Self::at_title(PHONE, Location::On(disk, "data".into()))
    }

    pub fn launching(launch: Launch) -> Self {
        let mut person = Self::at_title(PHONE, Location::Nowhere);
        person.app().start(Launch { transcribe: true, ..launch }).unwrap();
        person
    }

    pub fn app(&mut self) -> &mut App {
        &mut self.headless.app
    }

    pub fn context(&self) -> &Context {
        self.headless.app.context()
    }

    pub fn profile(&self) -> &Profile {
        self.context().profile()
    }

    /// The name of the top screen's type.
    pub fn screen(&self) -> &'static str {
        self.headless.app.top().name()
    }

    pub fn game(&self) -> &Game {
        self.headless.app.game().expect("no game is open")
    }

    pub fn now(&self) -> f64 {
        self.context().now
    }

    pub fn game_time(&self) -> f64 {
        self.game().clock.game_time(self.now())
    }

    pub fn wait(&mut self, seconds: f64) {
        self.wait_until(self.now() + seconds);
    }

    pub fn wait_until(&mut self, time: f64) {
        while self.now() + 1.0 / 60.0 < time {
            self.headless.frame();
            self.heard.extend(self.headless.app.take_cues());
        }
        self.app().advance(time);
    }

    pub fn touch(&mut self, source: Source, phase: Phase, position: Vec2) {
        let time = self.now();
        self.input(Input::Touch(Touch { source, phase, position, time }));
    }

    pub fn tap(&mut self, position: Vec2) {
        self.touch(Source::Finger(0), Phase::Down, position);
        self.touch(Source::Finger(0), Phase::Up, position);
    }

    pub fn key(&mut self, key: Key) {
        let time = self.now();
        self.input(Input::Key(key, time));
    }

    pub fn input(&mut self, input: Input) {
        self.app().input(input);
    }

    /// The top screen's buttons, in interface units.
    pub fn buttons(&self) -> Vec<(Rect, Look)> {
        self.headless.app.top().buttons(self.context())
    }

    pub fn to_pixels(&self, point: Vec2) -> Vec2 {
        self.context().viewport.ui_to_pixels().transform_point2(point)
    }

    /// The pixel at these shares of the width and height of a button of the top screen, which must be an `S`.
    pub fn point_on<S: Screen>(&self, action: S::Action, x: f32, y: f32) -> Vec2 {
        let screen: &S =
            self.headless.app.top().screen().downcast_ref().unwrap_or_else(|| panic!("this is {}", self.screen()));
        let button = screen.buttons(self.context()).into_iter().find(|button| button.action == Some(action));
        self.to_pixels(button.expect("the screen has no such button").area.at(x, y))
    }

    pub fn press<S: Screen>(&mut self, action: S::Action) {
        self.tap(self.point_on::<S>(action, 0.5, 0.5));
    }

    /// Presses the button that has this icon or picture.
    pub fn press_icon(&mut self, wanted: Part) {
        let has_it = |look: &Look| match *look {
            Look::Plaque { icon, .. }
            | Look::Round { icon, .. }
            | Look::Link { icon, .. }
            | Look::Toggle { icon, .. }
            | Look::HangingPlaque { picture: icon, .. } => icon == wanted,
            Look::Chooser { .. } | Look::Slider { .. } | Look::Custom => false,
        };
        let button = self.buttons().into_iter().find(|(_, look)| has_it(look));
        self.tap(self.to_pixels(button.unwrap_or_else(|| panic!("{} has no such button", self.screen())).0.centre()));
    }

    /// The game's events other than spawns since the last call, with a cut as its grade.
    pub fn story(&mut self) -> Vec<String> {
        let transcript = self.app().first_game().unwrap().session.take_transcript();
        let lines = transcript.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
        let names = lines.map(|line| line.get("grade").unwrap_or(&line["event"]).as_str().unwrap().to_owned());
        names.filter(|name| name != "spawn").collect()
    }

    pub fn scores(&self, board: Board) -> Vec<u32> {
        board.scores(self.profile()).top.iter().map(|entry| entry.tally.score).collect()
    }

    /// Draws the screen, and takes what the canvas noted of it.
    pub fn look<T>(&self, language: &'static Language, take: impl FnOnce(Canvas) -> Option<T>) -> T {
        let (app, mut frame) = (&self.headless.app, Quads::new());
        let mut canvas = Canvas::new(&mut frame, None, &app.context().viewport, language);
        (canvas.lines, canvas.parts) = (Some(Vec::new()), Some(Vec::new()));
        app.draw_on(&mut canvas);
        take(canvas).unwrap()
    }

    /// Every line of text on the screen.
    pub fn reads(&self) -> Vec<(String, Rect, f32)> {
        self.look(self.context().language, |canvas| canvas.lines)
    }

    /// Where any of these parts is drawn.
    pub fn finds(&self, wanted: &[Part]) -> Vec<Affine2> {
        let parts = self.look(self.context().language, |canvas| canvas.parts);
        parts.into_iter().filter(|(part, _)| wanted.contains(part)).map(|(_, placement)| placement).collect()
    }

    /// The centre of the topmost line that is these words, or failing that begins with them.
    pub fn place_of(&self, words: &str) -> Vec2 {
        let lines = self.reads();
        let line = lines.iter().filter(|line| line.0.starts_with(words)).max_by_key(|line| line.0 == words);
        line.unwrap_or_else(|| panic!("no {words:?} among {lines:?}")).1.centre()
    }

    /// Presses the button that these words are on or under, and waits out any curtain.
    pub fn choose(&mut self, words: &str) {
        self.tap(self.to_pixels(self.button_by(words).centre()));
        self.wait(1.0);
    }

    pub fn button_by(&self, words: &str) -> Rect {
        let place = self.context().viewport.pixels_to_ui(self.place_of(words));
        let distance = |area: &Rect| place.clamp(area.min, area.max).distance(place);
        let nearest =
            self.buttons().into_iter().map(|(area, _)| area).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.expect("the screen has no buttons")
    }

    pub fn sees(&self, words: &str) -> bool {
        // A long line may have been wrapped.
        self.reads().into_iter().map(|line| line.0).collect::<Vec<_>>().join(" ").contains(words)
    }

    /// Says yes to the confirmation that is on the screen.
    pub fn confirm(&mut self) {
        self.wait(1.0);
        let yes = self.buttons().into_iter().find(|(_, look)| matches!(look, Look::Plaque { tone: Tone::Primary, .. }));
        assert_eq!(self.screen(), "Confirmation");
        self.tap(self.to_pixels(yes.unwrap().0.centre()));
        self.wait(1.0);
    }

    /// Every command of the game so far.
    pub fn recorded(&self) -> Vec<serde_json::Value> {
        let commands = self.game().replay().commands().unwrap();
        commands.into_iter().map(|recorded| recorded.2).collect()
    }
}
