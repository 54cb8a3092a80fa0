//! The part of a frame that is the same on every system.

use crate::app::{App, Painter};
use crate::audio::Speaker;
use crate::render::{Quads, Renderer};

/// The app, with its sound device and the painter of its art.
pub struct Theatre {
    pub app: App,
    painter: Painter,
    speaker: Option<Speaker>,
    mute: bool,
    frame: Quads,
}

impl Theatre {
    /// Starts painting at once, so that it overlaps with opening the window.
    pub fn new(app: App, mute: bool) -> Self {
        let mut painter = Painter::default();
        painter.take_order(&app);
        Self { app, painter, speaker: None, mute, frame: Quads::new() }
    }

    pub fn advance(&mut self, now: f64) {
        self.app.advance(now);
        self.painter.take_order(&self.app);
        if let Some(speaker) = &mut self.speaker {
            speaker.set_volumes(self.app.volumes());
            speaker.set_awake(!self.app.is_suspended());
        }
        for cue in self.app.take_cues() {
            self.speaker.iter_mut().for_each(|speaker| speaker.play(cue));
        }
    }

    pub fn draw(&mut self, renderer: &mut Renderer) {
        if let Some(pages) = self.painter.deliver(&mut self.app) {
            renderer.replace_pages(&pages);
        }
        self.app.draw(&mut self.frame);
        renderer.show(&self.frame, self.app.display().size);
        // Synthesising the sounds waits for the first frame, so as not to hold it up.
        if !self.mute && self.speaker.is_none() {
            self.speaker = Some(Speaker::open(self.app.volumes()));
        }
    }

    pub fn is_painting(&self) -> bool {
        self.painter.is_busy()
    }
}
