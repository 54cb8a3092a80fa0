//! The part of a frame that is the same on every system.

use std::time::Duration;

use crate::engine::audio::{SoundRoute, Volumes};
use crate::engine::graphics::viewport::Display;
use crate::engine::input::Input;
use crate::engine::render::{Quads, Renderer};
use crate::shell::app::App;
use crate::shell::painter::Painter;

#[cfg(target_os = "android")]
use super::android::SystemDevice;
#[cfg(web)]
use super::web::{Speaker, Worker, now};
#[cfg(not(any(web, target_os = "android")))]
use crate::engine::audio::device::SystemDevice;
#[cfg(not(web))]
use crate::{engine::audio::Speaker, shell::worker::Worker};

/// How much of each frame goes to loading a game. It leaves time to draw the curtain at 60 Hz.
pub const LOADING_SLICE: Duration = Duration::from_millis(13);

/// The app, with its sound device and the painter of its art.
pub struct Runtime {
    pub app: App,
    /// The highest volumes that the system allows now, whatever the player's settings are.
    pub loudest: Volumes,
    /// Whether a phone has said that its sound goes to wireless headphones.
    pub is_wireless: bool,
    painter: Painter<Worker>,
    is_muted: bool,
    speaker: Option<Speaker>,
    frame: Quads,
}

impl Runtime {
    pub fn new(app: App, is_muted: bool) -> Self {
        #[cfg(not(web))]
        let app = app.saving_on_a_thread(super::scheduling::make_this_thread_a_batch_thread);
        let (painter, frame) = (Painter::new(), Quads::new());
        Self { app, loudest: Volumes::FULL, is_wireless: false, painter, is_muted, speaker: None, frame }
    }

    pub fn advance(&mut self, time: f64) {
        let route = self.speaker.as_ref().map(Speaker::route).unwrap_or_default();
        self.app.input(Input::SoundRoute(SoundRoute { is_wireless: route.is_wireless || self.is_wireless, ..route }));
        self.app.advance(time);
        self.painter.start(&self.app);
        let began = now();
        self.app.load(|| now() - began < LOADING_SLICE);
        let volumes = self.volumes();
        if let Some(speaker) = &mut self.speaker {
            speaker.set_volumes(volumes);
            speaker.set_awake(!self.app.context().is_suspended);
        }
        for cue in self.app.take_cues() {
            self.speaker.iter_mut().for_each(|speaker| speaker.play(cue));
        }
    }

    pub fn draw(&mut self, renderer: &mut Renderer) {
        if let Some(pages) = self.painter.deliver(&mut self.app) {
            renderer.replace_pages(pages);
        }
        self.app.take_a_picture(&mut self.frame, |frame, size| renderer.capture(frame, size));
        self.app.draw(&mut self.frame);
        renderer.show(&self.frame, self.display().size);
        // Opening the device synthesises the sounds, so it is done after the first frame, to avoid delaying that frame.
        if self.speaker.is_none() && !self.is_muted && !self.app.context().is_suspended {
            self.speaker = Some(open_speaker(self.volumes()));
        }
    }

    pub fn display(&self) -> Display {
        self.app.context().viewport.display
    }

    pub fn is_painting(&self) -> bool {
        self.painter.is_busy()
    }

    fn volumes(&self) -> Volumes {
        let Volumes { music, effects } = self.app.volumes();
        Volumes { music: music.min(self.loudest.music), effects: effects.min(self.loudest.effects) }
    }
}

#[cfg(web)]
fn open_speaker(volumes: Volumes) -> Speaker {
    Speaker::open(volumes)
}

#[cfg(not(web))]
fn open_speaker(volumes: Volumes) -> Speaker {
    Speaker::open(&crate::modes::sound_sets(), volumes, SystemDevice::new)
}

#[cfg(not(web))]
fn now() -> std::time::Instant {
    std::time::Instant::now()
}
