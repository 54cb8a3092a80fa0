//! Paints a scene's art on a worker, so that frames keep coming.

use super::game::App;
use super::hillside;
use super::registry::Mode;
use super::worker::Worker;
use crate::engine::graphics::art::{Atlas, Sheet, SheetList};
use crate::engine::render::Page;

/// What every scene needs.
const COMMON: SheetList = &[
    (Sheet::UI, 1.0),
    (Sheet::TOKENS, 1.0),
    (Sheet::SEALS, 1.0),
    (Sheet::EFFECTS, 1.0),
    (Sheet::LETTERING, 0.66),
    (Sheet::FONT, 0.42),
];
/// Art is painted again when the screen's scale has moved by more than this factor.
const TOLERANCE: f32 = 1.15;

type Painting = (Atlas, Vec<Page>);

/// Each has its own art.
#[derive(Clone, Copy, PartialEq)]
pub enum Set {
    Menus,
    Lobby(&'static Mode),
    Game(&'static Mode),
}

#[derive(Clone, Copy)]
pub struct Order {
    pub set: Set,
    pub detail: f32,
}

impl Order {
    pub fn paint(self) -> Painting {
        let sheets = match self.set {
            Set::Menus => hillside::SHEETS,
            Set::Lobby(mode) => mode.campaign.map_or(hillside::SHEETS, |campaign| campaign.lobby_sheets),
            Set::Game(mode) => mode.card.sheets,
        };
        Atlas::paint([COMMON, sheets], self.detail)
    }

    pub fn will_do_for(self, wanted: Self) -> bool {
        self.set == wanted.set && (1.0 / TOLERANCE..TOLERANCE).contains(&(self.detail / wanted.detail))
    }
}

#[derive(Default)]
pub struct Painter {
    job: Option<(Order, Worker<Painting>)>,
}

impl Painter {
    /// Starts on whatever the app lacks.
    pub fn take_order(&mut self, app: &App) {
        if let (None, Some(order)) = (&self.job, app.art_wanted()) {
            self.job = Some((order, Worker::start(move || order.paint())));
        }
    }

    /// Dresses the app in finished art, and gives the pages that must be uploaded before it is next drawn.
    pub fn deliver(&mut self, app: &mut App) -> Option<Vec<Page>> {
        let (order, worker) = self.job.take_if(|(_, worker)| worker.is_ready())?;
        let (atlas, pages) = worker.finish();
        app.dress(order, atlas);
        Some(pages)
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
