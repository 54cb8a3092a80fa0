//! Making a stage by tapping: choose a tune, tap along, and then choose each foe.

mod draft;
pub mod editor;
pub mod foe_choice;
mod grid;
mod portraits;
mod scene;
pub mod tapping;
pub mod tune_choice;

use crate::shell::mode::Maker;
use crate::shell::screen::boxed;
pub use draft::Draft;
use editor::StageEditor;
use tune_choice::TuneChoice;

pub const MAKER: Maker = Maker {
    begin: |board| boxed(TuneChoice::new(board)),
    edit: |board, text, path| Some(boxed(StageEditor::new(board, Draft::read(text)?, Some(path)))),
};
