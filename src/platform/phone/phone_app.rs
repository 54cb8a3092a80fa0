//! Runs the game on a phone: takes the phone's events, draws frames and makes requests of the phone.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use glam::Vec2;

use super::messages::{AllowedSound, PhoneEvent, Request};
use super::system::today;
use crate::engine::audio::Volumes;
use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::{Display, Shapes};
use crate::engine::input::{Input, Key, Source, Touch};
use crate::engine::render::Renderer;
use crate::engine::storage::FileSystem;
use crate::modes::MODES;
use crate::platform::entropy;
use crate::platform::runtime::Runtime;
use crate::platform::stopwatch::Stopwatch;
use crate::shell::app::{App, Host};
use crate::shell::save::Location;
use crate::shell::screen::Pace;
use crate::shell::system::SystemRequest;

/// A frame is drawn during one refresh, and composited during the next.
const REFRESHES_TO_THE_SCREEN: u32 = 2;
/// An allowance for the game's own `PICTURE_LAG`, for the panel and for the touch sensor.
const OTHER_LAG: Duration = Duration::from_millis(30);

/// How often to draw a frame. The lower rates save battery.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FrameRate {
    EveryRefresh,
    PerSecond(u8),
    Never,
}

pub struct PhoneApp {
    runtime: Runtime,
    /// The renderer is made in the first frame, because GL may not be called before then.
    renderer: Option<Renderer>,
    stopwatch: Stopwatch,
    /// The last requests about the screen and the music, kept so that only changes are sent.
    last_requests: [Request; 3],
}

impl PhoneApp {
    /// The app starts as if in the background. The first events that it is given should describe the screen.
    pub fn new(folder: PathBuf, device: String) -> Self {
        let display = Display { size: screen_size(), density: 1.0, insets: [0.0; 4] };
        let mut app = App::new(Host {
            language: Language::english(),
            modes: MODES,
            storage: Location::On(&FileSystem, folder),
            has_haptics: true,
            entropy: entropy(),
            display,
            today,
            device,
        });
        app.input(Input::Suspend { may_be_killed: false });
        Self {
            runtime: Runtime::new(app, false),
            renderer: None,
            stopwatch: Stopwatch::new(),
            last_requests: [Request::KeepScreenOn(false), Request::Music(false), Request::KeepWide(false)],
        }
    }

    /// Handles the events and advances the game to `instant`. It makes no GL call, so it is safe in the background.
    pub fn advance(
        &mut self,
        instant: Instant,
        events: impl IntoIterator<Item = PhoneEvent>,
        mut ask: impl FnMut(Request),
    ) {
        let now = self.stopwatch.lap(instant);
        self.runtime.app.input(Input::Resize(Display { size: screen_size(), ..self.runtime.display() }));
        for event in events {
            // A touch may have landed after `instant`, and a difference of instants is never negative.
            self.take(event, |at| now - (instant - at).as_secs_f64() + (at - instant).as_secs_f64(), now);
        }
        self.runtime.advance(now);

        let app = &mut self.runtime.app;
        let has_music = !app.context().is_suspended && app.volumes().music > 0.0;
        let is_only_wide = app.context().viewport.shapes == Shapes::OnlyWide;
        let wanted =
            [Request::KeepScreenOn(app.is_playing()), Request::Music(has_music), Request::KeepWide(is_only_wide)];
        let changes = wanted.into_iter().filter(|request| !self.last_requests.contains(request));
        changes.chain(app.take_haptic().map(Request::Buzz)).for_each(&mut ask);
        self.last_requests = wanted;
        if app.take_quit_request() {
            ask(Request::Leave);
        }
    }

    pub fn take_requests(&mut self) -> Vec<SystemRequest> {
        self.runtime.app.take_requests()
    }

    pub fn draw(&mut self) {
        let make = || Renderer::new().unwrap_or_else(|error| panic!("the GPU refused the shader: {error}"));
        self.runtime.draw(self.renderer.get_or_insert_with(make));
    }

    #[cfg(target_os = "android")]
    pub fn is_in_action(&self) -> bool {
        self.runtime.app.is_in_action()
    }

    pub fn frame_rate(&self) -> FrameRate {
        match self.runtime.app.pace() {
            _ if self.runtime.app.context().is_suspended => FrameRate::Never,
            Pace::Full => FrameRate::EveryRefresh,
            Pace::Ambient => FrameRate::PerSecond(60),
            Pace::Idle => FrameRate::PerSecond(30),
            Pace::Still => FrameRate::PerSecond(10),
        }
    }

    fn take(&mut self, event: PhoneEvent, time_of: impl Fn(Instant) -> f64, now: f64) {
        let input = match event {
            // On a desktop a click resumes a suspended app. On a phone only `Foreground(true)` may resume it.
            PhoneEvent::Touch { .. } | PhoneEvent::Back if self.runtime.app.context().is_suspended => return,
            PhoneEvent::Touch { finger, phase, position, at } => {
                Input::Touch(Touch { source: Source::Finger(finger), phase, position, time: time_of(at) })
            }
            #[cfg(target_os = "android")]
            PhoneEvent::Key { code, is_down, is_a_repeat, at } => {
                let app = &mut self.runtime.app;
                if !app.context().is_suspended {
                    crate::platform::keys::inputs_of(code, is_down, is_a_repeat, time_of(at))
                        .for_each(|input| app.input(input));
                }
                return;
            }
            #[cfg(target_os = "android")]
            PhoneEvent::Gamepad { id, event, at } => Input::Gamepad { id, event, time: time_of(at) },
            PhoneEvent::Back => Input::Key(Key::Back, now),
            PhoneEvent::Screen { density, insets } => {
                Input::Resize(Display { density, insets, ..self.runtime.display() })
            }
            PhoneEvent::RefreshPeriod(period) => {
                Input::UsualScreenDelay((period * REFRESHES_TO_THE_SCREEN + OTHER_LAG).as_secs_f64())
            }
            PhoneEvent::Locale(tag) => Input::SystemLanguage(Language::nearest(&tag)),
            PhoneEvent::Foreground(true) => Input::Resume,
            PhoneEvent::Foreground(false) => Input::Suspend { may_be_killed: true },
            PhoneEvent::Covered => Input::Covered,
            PhoneEvent::Reply(reply) => return self.runtime.app.reply(reply),
            PhoneEvent::Wireless(is_wireless) => {
                self.runtime.is_wireless = is_wireless;
                return;
            }
            PhoneEvent::AllowedSound(allowed_sound) => {
                let (music, effects) = (allowed_sound == AllowedSound::All, allowed_sound != AllowedSound::None);
                self.runtime.loudest = Volumes { music: music.into(), effects: effects.into() };
                if effects {
                    return;
                }
                Input::Covered
            }
        };
        self.runtime.app.input(input);
    }
}

fn screen_size() -> glam::UVec2 {
    Vec2::from(miniquad::window::screen_size()).as_uvec2()
}
