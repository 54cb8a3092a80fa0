//! Paints a scene's art while frames keep coming: on other threads, or on a page in slices.

use super::app::App;
use super::atlas_request::AtlasRequest;
#[cfg(web)]
use super::slices::{Clock, Slices};
use crate::engine::render::Page;

#[cfg(web)]
type Work = Slices;
#[cfg(not(web))]
type Work = super::worker::Worker<(crate::engine::graphics::art::Atlas, Vec<Page>)>;

pub struct Painter {
    work: Option<(AtlasRequest, Work)>,
    #[cfg(web)]
    clock: Clock,
}

#[cfg(web)]
impl Painter {
    pub fn in_slices(clock: Clock) -> Self {
        Self { work: None, clock }
    }

    fn begin(&self, request: AtlasRequest) -> Work {
        Work::start(request.painting(), self.clock)
    }
}

#[cfg(not(web))]
impl Painter {
    pub fn on_threads() -> Self {
        Self { work: None }
    }

    fn begin(&self, request: AtlasRequest) -> Work {
        Work::start(move || request.paint())
    }
}

impl Painter {
    /// Starts on whatever art the app lacks.
    pub fn start(&mut self, app: &App) {
        if self.work.is_none() {
            self.work = app.art_wanted().map(|request| (request.clone(), self.begin(request)));
        }
    }

    /// Gives the app any finished atlas, and returns the pages that must be uploaded before it is next drawn. It is
    /// called once a frame. While it paints behind the curtain, it takes the old art away, so that two scenes' is not held.
    pub fn deliver(&mut self, app: &mut App) -> Option<Vec<Page>> {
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
