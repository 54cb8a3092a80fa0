//! Has a scene's art painted elsewhere, so that frames keep coming.

use super::app::App;
use super::atlas_request::AtlasRequest;
use crate::engine::graphics::art::Atlas;
use crate::engine::render::Upload;

/// A request that is being painted: on other threads, or on a page by a web worker.
pub trait Work {
    type Page: Upload;

    fn start(request: AtlasRequest) -> Self;
    fn is_ready(&self) -> bool;
    fn finish(self) -> (Atlas, Vec<Self::Page>);
}

pub struct Painter<W> {
    work: Option<(AtlasRequest, W)>,
}

impl<W: Work> Painter<W> {
    pub fn new() -> Self {
        Self { work: None }
    }

    /// Starts on whatever art the app lacks.
    pub fn start(&mut self, app: &App) {
        if self.work.is_none() {
            self.work = app.art_wanted().map(|request| (request.clone(), W::start(request)));
        }
    }

    /// Gives the app any finished atlas, and returns the pages that must be uploaded before it is next drawn. While it
    /// paints behind the curtain, it takes the old art away, so that two scenes' is not held.
    pub fn deliver(&mut self, app: &mut App) -> Option<Vec<W::Page>> {
        let Some((request, work)) = self.work.take_if(|(_, work)| work.is_ready()) else {
            return (self.is_busy() && app.discard_hidden_art()).then(Vec::new);
        };
        let (atlas, pages) = work.finish();
        app.set_atlas(request, atlas);
        Some(pages)
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_some()
    }
}
