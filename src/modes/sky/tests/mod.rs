//! Sky, played by touch through the whole app.

mod edited_replays;
mod friend;
mod invasion;
mod layout;
mod saucers;
mod stamina;

use super::INFO;
