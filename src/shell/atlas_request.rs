//! The art that a scene needs, at the detail that the screen needs.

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

#[derive(Clone)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct AtlasRequest {
    pub sheets: Vec<(Sheet, f32)>,
    /// The modes' own art that every scene needs.
    pub badges: Vec<(Sheet, f32)>,
    pub detail: f32,
}

impl AtlasRequest {
    pub fn paint(&self) -> (Atlas, Vec<Page>) {
        Atlas::paint([COMMON, &self.badges, &self.sheets], self.detail)
    }

    #[cfg(test)]
    pub fn parts(&self) -> Vec<crate::engine::graphics::art::Part> {
        COMMON.iter().chain(&self.badges).chain(&self.sheets).flat_map(|(sheet, _)| sheet.painted_parts()).collect()
    }

    pub fn will_do_for(&self, sheets: &[(Sheet, f32)], detail: f32) -> bool {
        self.sheets == sheets && (1.0 / TOLERANCE..TOLERANCE).contains(&(self.detail / detail))
    }
}
