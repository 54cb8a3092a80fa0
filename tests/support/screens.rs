//! How to recognise each screen, and where its buttons are, on a display of 640 by 360 at one pixel to the dp.
//! These are the shared screens and Oni Run's, which the tests of the platforms use.

use super::picture::Picture;

pub const VERMILION: u32 = 0xE5452F;
pub const DEEP_VERMILION: u32 = 0xB02A2C;
pub const GOLD: u32 = 0xF8C43E;
pub const WASHI: u32 = 0xFDF4DF;
pub const STONE: u32 = 0x75728C;
pub const SUMI: u32 = 0x1E1826;

pub const PLAY: [u32; 2] = [320, 195];
pub const SCORES: [u32; 2] = [548, 30];
pub const CLASSIC: [u32; 2] = [192, 150];
pub const SKIP: [u32; 2] = [608, 30];
pub const ROAD: [u32; 2] = [200, 200];
pub const PAUSE: [u32; 2] = [611, 29];
pub const RESUME: [u32; 2] = [320, 180];
/// The results screen has no button at this point, so an extra tap does nothing.
pub const END_RUN: [u32; 2] = [420, 250];
pub const RETRY: [u32; 2] = [530, 295];

pub const SETTINGS: [u32; 2] = [606, 30];
pub const FRIENDS: [u32; 2] = [606, 100];
pub const PASTE: [u32; 2] = [203, 233];
pub const BACKUP: [u32; 2] = [100, 30];
pub const BACK_UP: [u32; 2] = [425, 285];
pub const RESTORE: [u32; 2] = [215, 285];
/// The page under the question has no button at this point.
pub const CONFIRM_RESTORE: [u32; 2] = [425, 246];
pub const SHARE_THE_RESULTS: [u32; 2] = [589, 66];
/// The preview's Share button.
pub const SEND: [u32; 2] = [300, 32];

/// The names of the modes, in their order on the title screen. The library does not export its list.
pub fn modes() -> Vec<&'static str> {
    let entries = include_str!("../../src/modes/mod.rs").split("AnyMode::of::<").skip(1);
    entries.map(|entry| entry.split_once("::").unwrap().0).collect()
}

/// A mode's plaque on the title screen, where the plaques share the width equally.
pub fn plaque(mode: &str) -> [u32; 2] {
    let modes = modes();
    let place = modes.iter().position(|&name| name == mode).unwrap();
    [((2 * place + 1) * 320 / modes.len()) as u32, 295]
}

pub fn shows_title(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [250, 180, 390, 210]) > 0.4
}

pub fn shows_the_pause_button(picture: &Picture) -> bool {
    picture.share_of(WASHI, [596, 16, 626, 42]) > 0.3
}

pub fn shows_hud(picture: &Picture) -> bool {
    picture.share_of(SUMI, [80, 20, 120, 38]) > 0.9 && shows_the_pause_button(picture)
}

pub fn says_tap(picture: &Picture) -> bool {
    shows_hud(picture) && picture.share_of(GOLD, [300, 113, 390, 145]) > 0.12
}

/// Recognises the Journey's opening by its Skip button, which is where a game has its pause button.
pub fn shows_the_opening(picture: &Picture) -> bool {
    shows_the_pause_button(picture) && !shows_title(picture) && !shows_the_first_drill(picture)
}

/// Recognises it by the row of dots, one for each cut that is still to be made.
pub fn shows_the_first_drill(picture: &Picture) -> bool {
    shows_the_pause_button(picture) && picture.share_of(STONE, [216, 47, 376, 55]) > 0.3
}

pub fn shows_pause(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [220, 165, 420, 195]) > 0.3
}

pub fn shows_results(picture: &Picture) -> bool {
    picture.share_of(WASHI, [360, 70, 590, 240]) > 0.5 && picture.share_of(VERMILION, [460, 280, 600, 310]) > 0.3
}

/// In a mode with buttons for the thumbs, Retry is above the card.
pub fn shows_results_above_the_thumbs(picture: &Picture) -> bool {
    picture.share_of(WASHI, [360, 120, 590, 290]) > 0.5 && picture.share_of(VERMILION, [460, 48, 600, 78]) > 0.3
}

/// Recognises a score by the crown on the board's first row.
pub fn shows_a_score_on_the_board(picture: &Picture) -> bool {
    picture.share_of(WASHI, [200, 150, 560, 300]) > 0.3 && picture.share_of(DEEP_VERMILION, [198, 62, 216, 77]) > 0.15
}

pub fn shows_settings(picture: &Picture) -> bool {
    picture.share_of(WASHI, [40, 95, 600, 320]) > 0.7
}

pub fn shows_friends(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [110, 218, 300, 248]) > 0.3 && picture.share_of(WASHI, [110, 105, 530, 185]) > 0.7
}

/// Recognises the preview by its QR code.
pub fn shows_what_is_shared(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [225, 12, 375, 52]) > 0.3 && picture.share_of(SUMI, [440, 130, 590, 280]) > 0.2
}

/// A challenge has the layout of the backup page, but no text at the right of its panel.
pub fn shows_a_challenge(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [345, 272, 505, 298]) > 0.3 && picture.share_of(WASHI, [460, 120, 505, 215]) > 0.99
}

pub fn shows_the_backup_page(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [345, 272, 505, 298]) > 0.3
        && picture.share_of(WASHI, [135, 145, 505, 180]) > 0.7
        && !shows_a_challenge(picture)
        && !asks_whether_to_restore(picture)
}

pub fn asks_whether_to_restore(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [345, 250, 500, 278]) > 0.15 && picture.share_of(WASHI, [16, 14, 48, 46]) < 0.05
}
