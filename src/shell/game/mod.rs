//! A game in progress, from its rules up to what it stores.

mod clock;
mod current;
pub mod mode_session;
mod session;

pub use current::{Ending, Game};
pub use session::{Loading, Session, Start};
