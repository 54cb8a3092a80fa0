//! The game in a browser's tab.

use std::time::Duration;

use glam::{Vec2, vec2};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use super::page;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::pointers::Touch;
use crate::engine::input::{Phase, Source};
use crate::engine::render::Renderer;
use crate::platform::events;
use crate::platform::runtime::{Runtime, SoundDevice};
use crate::platform::stopwatch::Stopwatch;
use crate::shell::{App, Pace};

pub struct Tab {
    runtime: Runtime,
    renderer: Renderer,
    stopwatch: Stopwatch<Duration>,
    drawn_at: f64,
}

pub fn display() -> Display {
    Display { size: Vec2::from(window::screen_size()).as_uvec2(), density: window::dpi_scale(), insets: page::insets() }
}

impl Tab {
    pub fn new(app: App) -> Self {
        let renderer = Renderer::new().unwrap_or_else(|error| panic!("the GPU refused the shader: {error}"));
        let runtime = Runtime::new(app, Some(SoundDevice::default()));
        Self { runtime, renderer, stopwatch: Stopwatch::new(), drawn_at: f64::MIN }
    }

    fn event_time(&mut self) -> f64 {
        self.stopwatch.lap(page::now()) - page::event_age()
    }

    fn point(&mut self, source: Source, phase: Phase, position: Vec2) {
        let time = self.event_time();
        self.runtime.app.touch(Touch { source, phase, position, time });
    }
}

impl EventHandler for Tab {
    fn update(&mut self) {
        self.runtime.app.resize(display());
        self.runtime.advance(self.stopwatch.lap(page::now()));
        self.runtime.app.take_haptic().into_iter().for_each(page::vibrate);
        page::catch_back(!self.runtime.app.is_at_title());
    }

    /// A canvas that is not drawn on keeps its picture.
    fn draw(&mut self) {
        let rest = match self.runtime.app.pace() {
            Pace::Full => 0.0,
            Pace::Ambient => 0.012,
            Pace::Still => 0.1,
        };
        let now = self.runtime.app.now();
        if now >= self.drawn_at + rest {
            self.drawn_at = now;
            self.runtime.draw(&mut self.renderer);
        }
    }

    /// The browser has just cleared the canvas.
    fn resize_event(&mut self, _: f32, _: f32) {
        self.drawn_at = f64::MIN;
    }

    /// A hidden tab gets no more frames, and may be closed without a word.
    fn window_minimized_event(&mut self) {
        self.runtime.app.set_suspended(true);
        self.runtime.app.safeguard_run();
        self.update();
    }

    fn window_restored_event(&mut self) {
        self.runtime.app.set_suspended(false);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.point(Source::Finger(id), events::phase_of(phase), vec2(x, y));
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

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, repeat: bool) {
        let time = self.event_time();
        events::press(&mut self.runtime.app, code, repeat, time);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        let time = self.event_time();
        events::release(&mut self.runtime.app, code, time);
    }
}
