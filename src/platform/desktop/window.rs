//! The game in a window: miniquad's events in, frames out.

use std::time::Instant;

use anyhow::{Context, Result};
use glam::{Vec2, vec2};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use super::pacer::Pacer;
use super::screen;
use super::signals::QuitSignal;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::pointers::Touch;
use crate::engine::input::{Phase, Source};
use crate::engine::render::Renderer;
use crate::platform::events;
use crate::platform::runtime::{Runtime, SoundDevice};
use crate::platform::stopwatch::Stopwatch;
use crate::shell::{App, Script};

#[cfg(target_os = "linux")]
use super::key_places::KeyPlaces;

pub struct Options {
    /// `None` for the display's own.
    pub density: Option<f32>,
    pub mute: bool,
    pub egl: bool,
    pub script: Script,
    /// Whether SIGTERM, SIGINT and SIGHUP act as closing the window does. Otherwise they end the process at once.
    pub closes_on_signal: bool,
}

/// Opens a window of the app's size. `after_frame` is called once each frame is on the screen, and once more after
/// the app has closed, unless it ended the game itself. It says whether to go on.
pub fn play(
    app: App,
    options: Options,
    after_frame: impl FnMut(&mut App, &mut Renderer) -> bool + 'static,
) -> Result<()> {
    let quit_signal = options.closes_on_signal.then(QuitSignal::catch).transpose().context("cannot catch signals")?;
    let size = app.display().size;
    let mut runtime = Runtime::new(app, (!options.mute).then(SoundDevice::default));
    // This sets the painter to work while the window opens.
    runtime.advance(0.0);
    screen::open(size, options.egl, move |renderer| {
        Box::new(Window {
            runtime,
            renderer,
            options,
            after_frame,
            quit_signal,
            // Without it, keys still work by their letters.
            #[cfg(target_os = "linux")]
            key_places: KeyPlaces::listen().ok(),
            pacer: Pacer::new(),
            stopwatch: Stopwatch::new(),
            has_drawn: false,
            is_fullscreen: false,
        })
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
    pacer: Pacer,
    /// It starts when the first scene is painted, so that a script's times count from the start of play.
    stopwatch: Stopwatch,
    has_drawn: bool,
    is_fullscreen: bool,
}

impl<F> Window<F> {
    /// Desktop events carry no time.
    fn event_time(&self) -> f64 {
        self.stopwatch.midway_to(Instant::now())
    }

    #[cfg(target_os = "linux")]
    fn place_of(&self, code: KeyCode, is_down: bool) -> KeyCode {
        self.key_places.as_ref().and_then(|places| places.next(is_down)).unwrap_or(code)
    }

    /// Here miniquad goes by the place already.
    #[cfg(not(target_os = "linux"))]
    fn place_of(&self, code: KeyCode, _is_down: bool) -> KeyCode {
        code
    }

    fn point(&mut self, source: Source, phase: Phase, position: Vec2) {
        self.runtime.app.touch(Touch { source, phase, position, time: self.event_time() });
    }
}

impl<F: FnMut(&mut App, &mut Renderer) -> bool> EventHandler for Window<F> {
    fn update(&mut self) {
        // `order_quit` does not send `quit_requested_event`, so each way out closes the app for itself.
        if self.has_drawn && !(self.after_frame)(&mut self.runtime.app, &mut self.renderer) {
            self.runtime.app.close();
            return window::order_quit();
        }
        if self.runtime.app.take_wish_to_quit() || self.quit_signal.as_ref().is_some_and(QuitSignal::has_come) {
            self.quit_requested_event();
            return window::order_quit();
        }
        self.pacer.rest(self.runtime.app.pace(), self.runtime.is_painting());
        let has_begun = self.stopwatch.is_running() || !self.runtime.is_painting();
        let now = if has_begun { self.stopwatch.lap(Instant::now()) } else { 0.0 };

        let app = &mut self.runtime.app;
        let (size, density) =
            (Vec2::from(window::screen_size()).as_uvec2(), self.options.density.unwrap_or_else(window::dpi_scale));
        app.resize(Display { size, density, ..app.display() });
        if has_begun {
            self.options.script.deliver(now, app);
        }
        self.runtime.advance(now);
    }

    fn draw(&mut self) {
        self.runtime.draw(&mut self.renderer);
        self.has_drawn = true;
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(Source::Mouse, Phase::Down, vec2(x, y));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(Source::Mouse, Phase::Move, vec2(x, y));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.point(Source::Mouse, Phase::Up, vec2(x, y));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        let time = self.event_time();
        events::scroll(&mut self.runtime.app, up, time);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.point(Source::Finger(id), events::phase_of(phase), vec2(x, y));
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, repeat: bool) {
        let (time, code) = (self.event_time(), self.place_of(code, true));
        events::press(&mut self.runtime.app, code, repeat, time);
        if code == KeyCode::F11 && !repeat {
            self.is_fullscreen = !self.is_fullscreen;
            window::set_fullscreen(self.is_fullscreen);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let (time, code) = (self.event_time(), self.place_of(code, false));
        events::release(&mut self.runtime.app, code, time);
    }

    /// Also sent when the window loses focus.
    fn window_minimized_event(&mut self) {
        self.runtime.app.set_suspended(true);
    }

    fn window_restored_event(&mut self) {
        self.runtime.app.set_suspended(false);
    }

    fn quit_requested_event(&mut self) {
        self.runtime.app.close();
        (self.after_frame)(&mut self.runtime.app, &mut self.renderer);
    }
}
