//! Shrine Defence on a display of 640 by 360 at one pixel to the dp.
// The window tests and the phone tests each use only some of these.
#![allow(dead_code)]

use crate::support::Sandbox;
use crate::support::friends::Player;
use crate::support::picture::Picture;
use crate::support::screens::{GOLD, VERMILION, WASHI, plaque, shows_title};

pub const FIRST_STOP: [u32; 2] = [56, 227];
pub const EDITOR: [u32; 2] = [176, 318];
pub const CONTINUE: [u32; 2] = [532, 328];
pub const NEW_LEVEL: [u32; 2] = [566, 30];
pub const LEVEL_TAB: [u32; 2] = [298, 30];
pub const NAME: [u32; 2] = [320, 100];
pub const SAVE: [u32; 2] = [535, 30];
pub const FIRST_IN_THE_LIST: [u32; 2] = [143, 130];
/// The button that starts a level from its card, whether the card was opened from the map or from the list.
pub const PLAY_LEVEL: [u32; 2] = [370, 285];
/// The free grass in cell `[4, 2]`, and then the archer's button in the ring of towers around that cell.
pub const PLOT: [u32; 2] = [221, 180];
pub const ARCHER: [u32; 2] = [221, 124];
pub const CALL: [u32; 2] = [320, 29];
pub const HURRY: [u32; 2] = [557, 29];

pub fn shows_the_map(picture: &Picture) -> bool {
    picture.share_of(WASHI, [160, 302, 192, 334]) > 0.4 && picture.share_of(GOLD, [210, 18, 430, 40]) > 0.1
}

pub fn shows_the_list(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [510, 15, 620, 45]) > 0.3
}

pub fn shows_a_card(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [345, 270, 390, 300]) > 0.2 && picture.share_of(WASHI, [170, 50, 470, 80]) > 0.5
}

pub fn shows_the_editor(picture: &Picture) -> bool {
    picture.share_of(WASHI, [505, 8, 565, 50]) > 0.6 && picture.share_of(WASHI, [200, 8, 260, 50]) > 0.6
}

pub fn shows_a_battle(picture: &Picture) -> bool {
    [507, 557].into_iter().all(|x| picture.share_of(WASHI, [x - 16, 24, x - 12, 34]) > 0.8)
}

/// From the title, makes a level and presses its name.
pub fn ask_for_a_name(player: &mut impl Player) {
    player.see("the title", shows_title);
    player.go(plaque("shrine"), "the level map", shows_the_map);
    player.go(EDITOR, "the list of levels", shows_the_list);
    player.go(NEW_LEVEL, "the editor", shows_the_editor);
    player.press(LEVEL_TAB);
    player.go(NAME, "the name's field", |picture| !shows_the_editor(picture));
}

/// Saves the level once the name's field has closed, and returns the name in its file.
pub fn saved_name(player: &mut impl Player, sandbox: &Sandbox) -> serde_json::Value {
    let file = sandbox.path("levels/level-1.json");
    player.see("the editor again", shows_the_editor);
    player.press(SAVE);
    player.until("the file", |_| file.exists());
    serde_json::from_slice::<serde_json::Value>(&std::fs::read(file).unwrap()).unwrap()["name"].take()
}
