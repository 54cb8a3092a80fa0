//! What two or more modes share: the cast, saucers, combat, scenery, the HUD and the parts of a lesson.

pub mod characters;
pub mod hud;
pub mod landscape;
pub mod outfit;
pub mod saucers;
pub mod sim;
pub mod sounds;
pub mod teaching;
