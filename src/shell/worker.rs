//! Paints on other threads.

use std::{panic, thread};

use super::atlas_request::AtlasRequest;
use super::painter::Work;
use crate::engine::graphics::art::Atlas;
use crate::engine::render::Page;

pub struct Worker(thread::JoinHandle<(Atlas, Vec<Page>)>);

impl Work for Worker {
    type Page = Page;

    fn start(request: AtlasRequest) -> Self {
        Self(thread::spawn(move || request.paint()))
    }

    fn is_ready(&self) -> bool {
        self.0.is_finished()
    }

    fn finish(self) -> (Atlas, Vec<Page>) {
        self.0.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    }
}
