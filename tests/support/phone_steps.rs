//! The steps and Android's constants that the phone tests share.

use serde_json::json;

use super::Sandbox;
use super::phone::Phone;
use super::screens::{CLASSIC, RETRY, plaque, shows_results, shows_title};

/// Android 8.1, the oldest that the game installs on.
pub const ANDROID_8: u8 = 27;
pub const ANDROID_15: u8 = 35;
/// Android's `VIRTUAL_KEY`, `KEYBOARD_TAP` and `LONG_PRESS`.
pub const FIRM: u8 = 1;
pub const LIGHT: u8 = 3;
pub const HEAVY: u8 = 0;
/// Android's `TYPE_BUILTIN_SPEAKER` and `TYPE_BLUETOOTH_A2DP`.
pub const SPEAKER: u8 = 2;
pub const BLUETOOTH: u8 = 8;

/// Android's `SCREEN_ORIENTATION_FULL_USER` and `SCREEN_ORIENTATION_USER_LANDSCAPE`.
pub const FULL_USER: u8 = 13;
pub const USER_LANDSCAPE: u8 = 11;

/// The milliseconds that the game allows for the screen at 120 Hz, until the player sets another delay.
pub const SCREEN_DELAY: u32 = 50;

pub fn at_title(sandbox: &Sandbox, api_level: u8) -> Phone {
    let mut phone = Phone::boot(sandbox, api_level);
    phone.order("open");
    phone.wait_to_see("the title", shows_title);
    phone.wait(250);
    phone
}

pub fn with_lesson_done(music: f32) -> Sandbox {
    let sandbox = Sandbox::new();
    let profile = json!({"version": 1, "settings": {"music": music}, "modes": {"run": {"lesson_done": true}}});
    sandbox.write("profile.json", profile.to_string());
    sandbox
}

/// Loses one classic run and presses Retry, which starts the next at a known moment.
pub fn start_classic(phone: &mut Phone) {
    phone.tap(plaque("run"));
    phone.tap(CLASSIC);
    phone.wait_to_see("the results of a collision", shows_results);
    phone.tap(RETRY);
}

pub fn assert_rests(phone: &mut Phone) {
    let frames_on_leaving = phone.state.frames;
    phone.wait_for("the sound device to be let go", |phone| phone.wait(0).streams == 0);
    // The last few frames before the game goes idle take seconds under qemu.
    phone.wait_for("under 2% of a core", |phone| phone.process.share_of_a_core() < 0.02);
    let frames = phone.wait(0).frames;
    assert!(frames <= frames_on_leaving + 4);
    let state = phone.wait(60_000);
    assert_eq!((state.frames, state.peak, state.focus, state.screen_on), (frames, 0.0, false, false));
}
