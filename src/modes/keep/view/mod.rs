//! Oni Keep on a tilted floor that fills the screen.

mod announcements;
mod attack_phase;
mod boon_cards;
mod boon_words;
mod builds;
mod button_layout;
mod camera;
mod effects;
mod ending;
mod entrance;
mod fighters;
mod foe_puppet;
mod framing;
mod game_view;
mod gates;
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

#[cfg(test)]
pub use button_layout::buttons;
pub use game_view::KeepView;
