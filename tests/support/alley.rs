//! Bone Alley on a display of 640 by 360 at one pixel to the dp.

use super::picture::Picture;
use super::screens::WASHI;

pub const FIRST_LEVEL: [u32; 2] = [116, 130];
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
    picture.share_of(WASHI, [596, 16, 626, 42]) > 0.3 && picture.share_of(0xF5EBD9, [40, 310, 48, 318]) > 0.5
}
