//! Runs the game in a desktop window: passes miniquad's events to the app, and draws its frames.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use glam::Vec2;
use miniquad::{KeyCode, KeyMods, window};

use super::exchange::Exchange;
use super::gamepads::Gamepads;
use super::pacer::Pacer;
use super::screen;
use super::signals::QuitSignal;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::Input;
use crate::engine::render::Renderer;
use crate::platform::events::{Frontend, Handler};
use crate::platform::received;
use crate::platform::runtime::Runtime;
use crate::platform::stopwatch::Stopwatch;
use crate::shell::app::App;
use crate::shell::screen::Pace;
use crate::shell::script::Script;

#[cfg(target_os = "linux")]
use super::key_places::KeyPlaces;

pub struct Options {
    /// Pixels per dp, or `None` to use the display's density.
    pub density: Option<f32>,
    pub mute: bool,
    pub egl: bool,
    pub script: Script,
    /// Whether SIGTERM, SIGINT and SIGHUP act as closing the window does. Otherwise they end the process at once.
    pub closes_on_signal: bool,
}

/// Opens a window of the app's size. `after_frame` is called after each frame is shown, and returns whether to go on.
/// It is called once more after the app has closed, unless `after_frame` itself asked to stop.
pub fn play(
    app: App,
    options: Options,
    after_frame: impl FnMut(&mut App, &mut Renderer) -> bool + 'static,
) -> Result<()> {
    let quit_signal = options.closes_on_signal.then(QuitSignal::catch).transpose().context("cannot catch signals")?;
    let size = app.context().viewport.display.size;
    let mut runtime = Runtime::new(app, options.mute);
    // This starts painting the atlas while the window opens.
    runtime.advance(0.0);
    screen::open(size, options.egl, move |renderer| {
        Box::new(Handler(Window {
            runtime,
            renderer,
            options,
            after_frame,
            quit_signal,
            // If listening fails, keys still work, but by their letters and not by their positions.
            #[cfg(target_os = "linux")]
            key_places: KeyPlaces::listen().ok(),
            gamepads: Gamepads::listen(),
            exchange: Exchange::default(),
            last_dropped: None,
            pacer: Pacer::new(screen::is_drawn_in_software()),
            is_frame_wanted: true,
            stopwatch: Stopwatch::new(),
            has_drawn: false,
            is_fullscreen: false,
        }))
    })
}

struct Window<F> {
    runtime: Runtime,
    renderer: Renderer,
    options: Options,
    after_frame: F,
    quit_signal: Option<QuitSignal>,
    #[cfg(target_os = "linux")]
    key_places: Option<KeyPlaces>,
    gamepads: Gamepads,
    exchange: Exchange,
    last_dropped: Option<PathBuf>,
    pacer: Pacer,
    is_frame_wanted: bool,
    /// This clock starts when the first scene is painted, so that a script's times count from the start of play.
    stopwatch: Stopwatch,
    has_drawn: bool,
    is_fullscreen: bool,
}

impl<F: FnMut(&mut App, &mut Renderer) -> bool> Frontend for Window<F> {
    const MAY_BE_KILLED: bool = false;

    fn app(&mut self) -> &mut App {
        &mut self.runtime.app
    }

    /// Desktop events have no timestamp, so the time is estimated.
    fn event_time(&mut self) -> f64 {
        self.stopwatch.midway_to(Instant::now())
    }

    fn update(&mut self) {
        // `order_quit` does not send `quit_requested_event`, so each branch that quits must close the app itself.
        if self.has_drawn && !(self.after_frame)(&mut self.runtime.app, &mut self.renderer) {
            self.runtime.app.input(Input::Close);
            return window::order_quit();
        }
        if self.runtime.app.take_quit_request() || self.quit_signal.as_ref().is_some_and(QuitSignal::has_come) {
            self.close();
            return window::order_quit();
        }
        // A pad wakes a slow menu. It does not hurry a game's frames, or those of a window that lacks the focus.
        let pace = self.runtime.app.pace();
        let is_wakeable = pace != Pace::Full && !self.runtime.app.context().is_suspended;
        let sleep = |rest| if is_wakeable { self.gamepads.sleep(rest) } else { std::thread::sleep(rest) };
        self.is_frame_wanted |= self.pacer.rest(pace, self.runtime.is_painting(), sleep);
        let has_begun = self.stopwatch.is_running() || !self.runtime.is_painting();
        let now = if has_begun { self.stopwatch.lap(Instant::now()) } else { 0.0 };
        // On Windows miniquad notes a dropped file but sends no event. Asking for it allocates, so play does not ask.
        if cfg!(windows) && pace != Pace::Full && window::dropped_file_path(0) != self.last_dropped {
            self.file_dropped();
        }

        let app = &mut self.runtime.app;
        let (size, density) =
            (Vec2::from(window::screen_size()).as_uvec2(), self.options.density.unwrap_or_else(window::dpi_scale));
        app.input(Input::Resize(Display { size, density, ..app.context().viewport.display }));
        self.gamepads.take(now).for_each(|input| app.input(input));
        if has_begun {
            self.options.script.deliver(now, app);
        }
        self.exchange.serve(app);
        self.runtime.advance(now);
    }

    fn draw(&mut self) {
        if std::mem::take(&mut self.is_frame_wanted) {
            self.runtime.draw(&mut self.renderer);
            self.has_drawn = true;
        }
    }

    fn resized(&mut self) {
        self.is_frame_wanted = true;
    }

    fn key(&mut self, letter: KeyCode, modifiers: KeyMods, is_down: bool, is_a_repeat: bool) -> Option<KeyCode> {
        // On other systems, miniquad's key codes already name physical positions.
        let code = letter;
        #[cfg(target_os = "linux")]
        let code = self.key_places.as_ref().and_then(|places| places.next(is_down)).unwrap_or(code);
        if code == KeyCode::F11 && is_down && !is_a_repeat {
            self.is_fullscreen = !self.is_fullscreen;
            window::set_fullscreen(self.is_fullscreen);
        }
        // A shortcut goes by its letter, unless the layout's letters are not Latin.
        let letter = if letter == KeyCode::Unknown { code } else { letter };
        let is_taken = is_down && self.exchange.press(letter, modifiers, is_a_repeat, &mut self.runtime.app);
        (!is_taken).then_some(code)
    }

    fn character(&mut self, character: char, modifiers: KeyMods) {
        // Windows reports AltGr as Ctrl and Alt, and macOS gives the arrows and the function keys private characters.
        let is_a_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
        if !is_a_shortcut && !('\u{f700}'..='\u{f8ff}').contains(&character) {
            self.exchange.type_in([character], &mut self.runtime.app);
        }
    }

    fn file_dropped(&mut self) {
        self.last_dropped = window::dropped_file_path(0);
        if let Some(path) = &self.last_dropped {
            self.runtime.app.reply(received::file(path));
        }
    }

    #[cfg(target_os = "macos")]
    fn has_only_moved(&self) -> bool {
        super::macos::has_the_focus()
    }

    fn close(&mut self) {
        self.runtime.app.input(Input::Close);
        (self.after_frame)(&mut self.runtime.app, &mut self.renderer);
    }
}
