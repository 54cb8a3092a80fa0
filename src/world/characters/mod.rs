//! The jointed puppets of the characters that several modes share. Their poses are in `assets/shared/poses`.
//!
//! Angles are degrees, clockwise, and each is measured against the screen, not the parent limb. A limb at zero hangs
//! straight down, so on a character who faces right a positive angle swings it back.

mod archery;
mod oni;
mod puppet;
mod samurai;
pub mod samurai_poses;

pub use oni::{Oni, OniFace, OniPose, SCAMPER, Skeleton};
pub(crate) use puppet::blend;
pub use puppet::{Puppet, Ripple, end_of, ghost_ink, joint};
pub use samurai_poses::{SamuraiPose, Weapon};
