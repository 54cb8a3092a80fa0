//! The screens that all the modes share. Each is laid out in interface units, inside the safe area.

pub mod confirmation;
mod count_in;
pub mod credits;
pub mod device;
pub mod dial;
pub mod game_action;
pub mod goals;
pub mod missions;
pub mod name_entry;
pub mod outfit;
pub mod pause;
pub mod play;
mod race;
pub mod results;
mod results_card;
pub mod rule_choice;
pub mod scores;
pub mod settings;
mod task_card;
pub mod timing;
pub mod title;
pub mod upgrades;
