//! The game in a browser's tab.

use std::time::Duration;

use glam::Vec2;
use miniquad::window;

use super::{exchange, gamepads, page};
use crate::engine::graphics::viewport::{Display, Shapes};
use crate::engine::input::Input;
use crate::engine::render::Renderer;
use crate::platform::events::Frontend;
use crate::platform::runtime::Runtime;
use crate::platform::stopwatch::Stopwatch;
use crate::shell::app::App;
use crate::shell::screen::Pace;

pub struct Tab {
    runtime: Runtime,
    renderer: Renderer,
    stopwatch: Stopwatch<Duration>,
    drawn_at: f64,
}

fn display() -> Display {
    Display { size: Vec2::from(window::screen_size()).as_uvec2(), density: window::dpi_scale(), insets: page::insets() }
}

impl Tab {
    pub fn new(runtime: Runtime) -> Self {
        let renderer = Renderer::new().unwrap_or_else(|error| panic!("the GPU refused the shader: {error}"));
        Self { runtime, renderer, stopwatch: Stopwatch::new(), drawn_at: f64::MIN }
    }
}

impl Frontend for Tab {
    const MAY_BE_KILLED: bool = true;

    fn app(&mut self) -> &mut App {
        &mut self.runtime.app
    }

    fn event_time(&mut self) -> f64 {
        self.stopwatch.lap(page::now()) - page::event_age()
    }

    fn update(&mut self) {
        self.runtime.app.input(Input::Resize(display()));
        let now = self.stopwatch.lap(page::now());
        gamepads::inputs(now).for_each(|input| self.runtime.app.input(input));
        exchange::serve(&mut self.runtime.app);
        self.runtime.advance(now);
        self.runtime.app.take_haptic().into_iter().for_each(page::vibrate);
        page::keep_wide(self.runtime.app.context().viewport.shapes == Shapes::OnlyWide);
        page::catch_back(!self.runtime.app.is_at_title());
    }

    /// A frame may be skipped, because a canvas that is not drawn on keeps its picture.
    fn draw(&mut self) {
        let rest = match self.runtime.app.pace() {
            Pace::Full => 0.0,
            Pace::Ambient => 0.012,
            Pace::Idle => 0.028,
            Pace::Still => 0.1,
        };
        let now = self.runtime.app.context().now;
        if now >= self.drawn_at + rest {
            self.drawn_at = now;
            self.runtime.draw(&mut self.renderer);
        }
    }

    /// Safari opens the keyboard and reads the clipboard only while it is handling the touch that asked for them.
    fn released(&mut self) {
        exchange::serve(&mut self.runtime.app);
    }

    /// A resize clears the canvas, so it has to be drawn again.
    fn resized(&mut self) {
        self.drawn_at = f64::MIN;
    }

    /// A hidden tab gets no more frames, so this is the last chance to silence it.
    fn hidden(&mut self) {
        self.update();
    }
}
