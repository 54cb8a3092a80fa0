//! Oni Keep on a tilted floor that fills the screen.

mod announcements;
mod attack_phase;
mod boon_cards;
mod builds;
mod camera;
mod effects;
mod entrance;
mod fighters;
mod foe_puppet;
mod game_view;
mod heroes;
mod hud;
mod lesson;
mod marks;
mod missiles;
mod props;
mod results_hero;
mod scene;
mod scenery;

mod knockouts;
mod sounds;
mod stances;
mod thumbs;

pub use game_view::KeepView;
#[cfg(test)]
pub use thumbs::buttons;
