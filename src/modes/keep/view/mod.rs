//! Oni Keep on a tilted floor that fills the screen.

mod boon_cards;
mod builds;
mod camera;
mod curtain_call;
mod effects;
mod entrance;
mod fighters;
mod game_view;
mod heroes;
mod hud;
mod lesson;
mod marks;
mod missiles;
mod news;
mod props;
mod scene;
mod scenery;
mod sets;
mod sounds;
mod stances;
mod thumbs;
mod tumblers;

pub use game_view::KeepView;
#[cfg(test)]
pub use thumbs::buttons;
