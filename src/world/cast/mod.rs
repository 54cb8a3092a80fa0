//! The jointed cut-out puppets, and the poses that every mode shares.
//!
//! Angles are degrees, clockwise, and each is to the stage rather than to the parent limb. A limb at zero hangs
//! straight down, so for a figure who faces right a positive angle swings it back.

mod archery;
mod oni;
mod puppet;
mod samurai;
mod samurai_poses;
mod skeleton;

pub use oni::{Oni, OniPose, SCAMPER};
pub use puppet::{Puppet, Ripple, end_of, joint};
pub use samurai_poses::{SamuraiPose, Weapon};
pub use skeleton::Skeleton;
