//! The picture and sound of Shrine Defence. It is all drawn in interface units, since a cell is a button.

mod aiming;
mod announcements;
mod backdrop;
mod camera;
mod card;
mod cursor;
mod effects;
mod foes;
mod game_view;
mod ground;
mod hud;
pub mod landmarks;
mod lesson;
mod marks;
mod missiles;
mod picking;
mod positions;
mod power_buttons;
mod ring;
mod routes;
mod samurai;
mod scene;
mod seasons;
mod shape;
mod sounds;
mod terrain;
mod tips;
mod towers;
mod ward;
mod words;

pub use backdrop::SKY_SHEET;
pub use camera::{Camera, Projection};
pub use foes::{PORTRAIT_SHEET, portrait as foe_portrait};
pub use game_view::ShrineView;
pub use ground::Ground;
#[cfg(test)]
pub use hud::window as map_window;
pub use routes::draw_route;
pub use seasons::Palette;
pub use terrain::Terrain;
pub use towers::portrait as tower_portrait;
pub use words::{HasDescription, restriction as describe_restriction};
