//! Paints a scene's art on a worker, so that frames keep coming.

use super::app::App;
use super::atlas_request::AtlasRequest;
use super::worker::Worker;
use crate::engine::graphics::art::Atlas;
use crate::engine::render::Page;

type Painted = (Atlas, Vec<Page>);

#[derive(Default)]
pub struct Painter(Option<Worker<(AtlasRequest, Painted)>>);

impl Painter {
    /// Starts on whatever art the app lacks.
    pub fn start(&mut self, app: &App) {
        if self.0.is_none() {
            self.0 = app.art_wanted().map(|request| Worker::start(move || (request.clone(), request.paint())));
        }
    }

    /// Gives the app any finished atlas, and returns the pages that must be uploaded before it is next drawn.
    pub fn deliver(&mut self, app: &mut App) -> Option<Vec<Page>> {
        let (request, (atlas, pages)) = self.0.take_if(Worker::is_ready)?.finish();
        app.set_atlas(request, atlas);
        Some(pages)
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }
}
