//! The part of a frame that is the same on every system.

use crate::engine::audio::{SoundRoute, Volumes};
use crate::engine::graphics::viewport::Display;
use crate::engine::input::Input;
use crate::engine::render::{Quads, Renderer};
use crate::shell::app::App;
use crate::shell::painter::Painter;

#[cfg(web)]
use super::web::Speaker;
#[cfg(not(web))]
use crate::engine::audio::Speaker;

/// The system's default sound output.
#[derive(Clone, Copy, Default)]
pub struct SoundDevice {
    /// The device's sample rate, on a system where cpal cannot find it out.
    pub rate: Option<u32>,
}

/// The app, with its sound device and the painter of its art.
pub struct Runtime {
    pub app: App,
    /// The highest volumes that the system allows now, whatever the player's settings are.
    pub loudest: Volumes,
    /// Whether a phone has said that its sound goes to wireless headphones, which cpal cannot tell there.
    pub is_wireless: bool,
    painter: Painter,
    /// The device that is still to be opened. It is `None` once the device is open, or if the game is muted.
    unopened: Option<SoundDevice>,
    speaker: Option<Speaker>,
    frame: Quads,
}

impl Runtime {
    pub fn new(app: App, sound: Option<SoundDevice>) -> Self {
        #[cfg(web)]
        let painter = Painter::in_slices(super::web::now);
        #[cfg(not(web))]
        let painter = Painter::on_threads();
        Self {
            app,
            loudest: Volumes::FULL,
            is_wireless: false,
            painter,
            unopened: sound,
            speaker: None,
            frame: Quads::new(),
        }
    }

    pub fn advance(&mut self, now: f64) {
        let route = self.speaker.as_ref().map(Speaker::route).unwrap_or_default();
        self.app.input(Input::SoundRoute(SoundRoute { is_wireless: route.is_wireless || self.is_wireless, ..route }));
        self.app.advance(now);
        self.painter.start(&self.app);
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
        self.app.draw(&mut self.frame);
        renderer.show(&self.frame, self.display().size);
        // Opening the device synthesises the sounds, so it is done after the first frame, to avoid delaying that frame.
        if let Some(device) = self.unopened.take_if(|_| !self.app.context().is_suspended) {
            self.speaker = Some(Speaker::open(&crate::modes::sound_sets(), self.volumes(), device.rate));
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
