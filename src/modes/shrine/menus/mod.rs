//! The level map and the screens behind it: the upgrades, the bestiary, the list of levels and the editor.

mod bestiary;
mod campaign;
mod challenges;
mod editor;
mod level_card;
mod level_list;
mod listing;
mod map;
mod standing;
mod stars;
mod thumbnail;
mod upgrades;

pub use bestiary::Bestiary;
pub use campaign::Campaign;
pub use editor::EditorScreen;
pub use level_list::LevelList;
pub use map::Map;
pub use upgrades::Upgrades;
