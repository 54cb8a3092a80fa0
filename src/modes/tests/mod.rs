//! Tests of the whole app that hold for every mode in the list. Each mode's own tests are in its folder.

mod backups;
mod flow;
mod focus;
mod fuzz;
mod gamepad;
mod goals;
mod handset;
pub mod keys;
pub mod layout;
mod menus;
mod missions;
mod monkey;
pub mod notices;
mod old_profiles;
mod outfits;
mod overlays;
mod person;
pub mod saucers;
mod settings;
pub mod sharing;
pub mod stamina;
pub mod stored;
mod tour;
pub mod tuning;
pub mod two_windows;

pub use handset::Handset;
pub use layout::{DISPLAYS, UPRIGHT_DISPLAYS, wide_and_upright};
pub use menus::{on_disk, stored_profile};
pub use person::{CENTRE, PHONE, Person, effort};
