//! Bone Alley on a display of 640 by 360 at one pixel to the dp.
// The window tests and the phone tests each use only some of these.
#![allow(dead_code)]

use crate::support::picture::Picture;
use crate::support::screens::{WASHI, shows_the_pause_button};

pub const FIRST_LEVEL: [u32; 2] = [116, 130];
pub const TWO_THUMBS: [u32; 2] = [455, 200];
pub const LEFT: [u32; 2] = [46, 314];
pub const RIGHT: [u32; 2] = [116, 314];
pub const SLIDE: [u32; 2] = [506, 320];
pub const JUMP: [u32; 2] = [586, 312];

/// Recognises the choice of level by the paper colour of the first card.
pub fn shows_the_choice(picture: &Picture) -> bool {
    picture.share_of(WASHI, [24, 170, 60, 198]) > 0.9
}

/// Recognises a game in play by an arrow of the thumb controls and by the pause button.
pub fn shows_the_street(picture: &Picture) -> bool {
    shows_the_pause_button(picture) && picture.share_of(0xF5EBD9, [40, 310, 48, 318]) > 0.5
}
