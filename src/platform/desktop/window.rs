//! The game in a window: miniquad's events in, frames out.

use std::time::Instant;

use anyhow::Result;
use glam::{Vec2, vec2};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use super::pacer::Pacer;
use super::screen;
use crate::app::{App, Phase, Script, Source, Touch};
use crate::platform::events;
use crate::platform::stopwatch::Stopwatch;
use crate::platform::theatre::{SoundDevice, Theatre};
use crate::render::Renderer;
use crate::view::viewport::Display;

pub struct Options {
    /// `None` for the display's own.
    pub density: Option<f32>,
    pub mute: bool,
    pub egl: bool,
    pub script: Script,
}

/// Opens a window of the app's size. `after_frame` is called once each frame is on the screen, and once more if the
/// window is closed. It says whether to go on.
pub fn play(
    app: App,
    options: Options,
    after_frame: impl FnMut(&mut App, &mut Renderer) -> bool + 'static,
) -> Result<()> {
    let size = app.display().size;
    let mut theatre = Theatre::new(app, (!options.mute).then(SoundDevice::default));
    // This sets the painter to work while the window opens.
    theatre.advance(0.0);
    screen::open(size, options.egl, move |renderer| {
        Box::new(Window {
            theatre,
            renderer,
            options,
            after_frame,
            pacer: Pacer::new(),
            stopwatch: Stopwatch::new(),
            has_drawn: false,
            is_fullscreen: false,
        })
    })
}

struct Window<F> {
    theatre: Theatre,
    renderer: Renderer,
    options: Options,
    after_frame: F,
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

    fn point(&mut self, source: Source, phase: Phase, position: Vec2) {
        self.theatre.app.touch(Touch { source, phase, position, time: self.event_time() });
    }
}

impl<F: FnMut(&mut App, &mut Renderer) -> bool> EventHandler for Window<F> {
    fn update(&mut self) {
        if self.has_drawn
            && (!(self.after_frame)(&mut self.theatre.app, &mut self.renderer) || self.theatre.app.take_wish_to_quit())
        {
            return window::order_quit();
        }
        self.pacer.rest(self.theatre.app.pace(), self.theatre.is_painting());
        let has_begun = self.stopwatch.is_running() || !self.theatre.is_painting();
        let now = if has_begun { self.stopwatch.lap(Instant::now()) } else { 0.0 };

        let app = &mut self.theatre.app;
        let (size, density) =
            (Vec2::from(window::screen_size()).as_uvec2(), self.options.density.unwrap_or_else(window::dpi_scale));
        app.resize(Display { size, density, ..app.display() });
        if has_begun {
            self.options.script.deliver(now, app);
        }
        self.theatre.advance(now);
    }

    fn draw(&mut self) {
        self.theatre.draw(&mut self.renderer);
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
        events::scroll(&mut self.theatre.app, up, time);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.point(Source::Finger(id), events::phase_of(phase), vec2(x, y));
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, repeat: bool) {
        let time = self.event_time();
        events::press(&mut self.theatre.app, code, repeat, time);
        if code == KeyCode::F11 && !repeat {
            self.is_fullscreen = !self.is_fullscreen;
            window::set_fullscreen(self.is_fullscreen);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let time = self.event_time();
        events::release(&mut self.theatre.app, code, time);
    }

    /// Also sent when the window loses focus.
    fn window_minimized_event(&mut self) {
        self.theatre.app.set_suspended(true);
    }

    fn window_restored_event(&mut self) {
        self.theatre.app.set_suspended(false);
    }

    fn quit_requested_event(&mut self) {
        self.theatre.app.close();
        (self.after_frame)(&mut self.theatre.app, &mut self.renderer);
    }
}
