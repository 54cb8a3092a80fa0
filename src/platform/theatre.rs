//! The part of a frame that is the same on every system.

use crate::app::{App, Painter};
use crate::audio::Speaker;
use crate::render::{Quads, Renderer};

/// The app, with its sound device and the painter of its art.
pub struct Theatre {
    pub app: App,
    painter: Painter,
    speaker: Option<Speaker>,
    frame: Quads,
}

impl Theatre {
    /// Starts painting and synthesising at once, so that both overlap with opening the window.
    pub fn new(app: App, mute: bool) -> Self {
        let mut painter = Painter::default();
        painter.take_order(&app);
        let speaker = (!mute).then(|| Speaker::open(app.volumes()));
        Self { app, painter, speaker, frame: Quads::new() }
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
    }

    pub fn is_painting(&self) -> bool {
        self.painter.is_busy()
    }
}
