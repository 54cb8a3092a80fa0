//! The game on a phone: signals in, frames and requests out.

use std::path::PathBuf;
use std::time::Instant;

use glam::Vec2;

use super::messages::{Airtime, Request, Signal};
use super::system::today;
use crate::engine::audio::Volumes;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::pointers::Touch;
use crate::engine::input::{Key, Source};
use crate::engine::render::Renderer;
use crate::platform::entropy;
use crate::platform::runtime::{Runtime, SoundDevice};
use crate::platform::stopwatch::Stopwatch;
use crate::shell::save::Store;
use crate::shell::{App, Host, Pace};

/// How often a frame is worth its battery.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FrameRate {
    EveryRefresh,
    PerSecond(u8),
    Never,
}

pub struct Handset {
    runtime: Runtime,
    /// Made in the first frame, which is the first time that GL may be called.
    renderer: Option<Renderer>,
    stopwatch: Stopwatch,
    /// What the phone was last asked for.
    standing: [Request; 2],
}

impl Handset {
    /// It starts in the background, and its first signals should describe the screen.
    pub fn new(folder: PathBuf, sound: SoundDevice) -> Self {
        let display = Display { size: screen_size(), density: 1.0, insets: [0.0; 4] };
        let mut app = App::new(Host {
            language: Language::english(),
            store: Store::open(folder),
            has_haptics: true,
            entropy: entropy(),
            display,
            today,
        });
        app.set_suspended(true);
        Self {
            runtime: Runtime::new(app, Some(sound)),
            renderer: None,
            stopwatch: Stopwatch::new(),
            standing: [Request::KeepScreenOn(false), Request::Music(false)],
        }
    }

    /// Makes no GL call, so it is safe in the background.
    pub fn advance(&mut self, signals: impl IntoIterator<Item = Signal>, mut ask: impl FnMut(Request)) {
        let instant = Instant::now();
        let now = self.stopwatch.lap(instant);
        let app = &mut self.runtime.app;
        app.resize(Display { size: screen_size(), ..app.display() });
        for signal in signals {
            self.take(signal, |at| now - (instant - at).as_secs_f64(), now);
        }
        self.runtime.advance(now);

        let app = &mut self.runtime.app;
        let has_music = !app.is_suspended() && app.volumes().music > 0.0;
        let wanted = [Request::KeepScreenOn(app.is_playing()), Request::Music(has_music)];
        let changes = wanted.into_iter().filter(|request| !self.standing.contains(request));
        changes.chain(app.take_haptic().map(Request::Buzz)).for_each(&mut ask);
        self.standing = wanted;
        if app.take_wish_to_quit() {
            ask(Request::Leave);
        }
    }

    pub fn draw(&mut self) {
        let make = || Renderer::new().unwrap_or_else(|error| panic!("the GPU refused the shader: {error}"));
        self.runtime.draw(self.renderer.get_or_insert_with(make));
    }

    pub fn frame_rate(&self) -> FrameRate {
        match self.runtime.app.pace() {
            _ if self.runtime.app.is_suspended() => FrameRate::Never,
            Pace::Full => FrameRate::EveryRefresh,
            Pace::Ambient => FrameRate::PerSecond(60),
            Pace::Still => FrameRate::PerSecond(10),
        }
    }

    fn take(&mut self, signal: Signal, time_of: impl Fn(Instant) -> f64, now: f64) {
        let app = &mut self.runtime.app;
        match signal {
            // On a desktop a click wakes the game. Here only the system may.
            Signal::Touch { .. } | Signal::Back if app.is_suspended() => {}
            Signal::Touch { finger, phase, position, at } => {
                app.touch(Touch { source: Source::Finger(finger), phase, position, time: time_of(at) });
            }
            Signal::Back => app.key(Key::Back, now),
            Signal::Screen { density, insets } => app.resize(Display { density, insets, ..app.display() }),
            Signal::Locale(tag) => app.set_system_language(Language::nearest(&tag)),
            Signal::Foreground(true) => app.set_suspended(false),
            Signal::Foreground(false) => {
                app.set_suspended(true);
                app.safeguard_run();
            }
            Signal::Covered => app.pause(),
            Signal::Airtime(airtime) => {
                let (music, effects) = (airtime == Airtime::All, airtime != Airtime::None);
                self.runtime.loudest = Volumes { music: music.into(), effects: effects.into() };
                if !effects {
                    app.pause();
                }
            }
        }
    }
}

fn screen_size() -> glam::UVec2 {
    Vec2::from(miniquad::window::screen_size()).as_uvec2()
}
