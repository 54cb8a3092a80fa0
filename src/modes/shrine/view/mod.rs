//! The picture and sound of Shrine Defence. It is all drawn in interface units, since a cell is a button.

mod backdrop;
mod camera;
mod card;
mod cursor;
mod effects;
mod foes;
mod game_view;
mod ground;
mod hud;
mod lesson;
mod marks;

mod announcements;
mod missiles;
mod positions;
mod ring;
mod routes;
mod scene;
mod seasons;
mod sounds;
mod towers;
mod words;

pub use camera::{Camera, Projection};
pub use foes::portrait as foe_portrait;
pub use game_view::ShrineView;
pub use ground::Ground;
#[cfg(test)]
pub use hud::window as map_window;
pub use routes::draw_route;
pub use seasons::Palette;
pub use towers::portrait as tower_portrait;
pub use words::HasDescription;
