//! Calls from the game to `web/page.js`.
#![expect(unsafe_code, reason = "calls to JavaScript")]

use std::time::Duration;

use crate::engine::calendar::{self, Day};
use crate::engine::input::Haptic;

// SAFETY: each function only reads the bytes that it is given, or writes no more than the length that it is given.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn page_now() -> f64;
    safe fn page_event_time() -> f64;
    safe fn page_inset(edge: usize) -> f32;
    /// Returns the date as the number YYYYMMDD.
    safe fn page_today() -> f64;
    safe fn page_entropy() -> f64;
    safe fn page_vibrate(milliseconds: u32);
    safe fn page_can_vibrate() -> bool;
    safe fn page_set_volumes(music: f32, effects: f32);
    safe fn page_set_awake(awake: bool);
    safe fn page_sound_delay() -> f64;
    safe fn page_catch_back(is_caught: bool);
    safe fn page_keep_wide(is_wanted: bool);
    safe fn page_poll_gamepads() -> usize;
    safe fn page_gamepad_change(index: usize, field: usize) -> f64;
    safe fn page_is_painting() -> bool;
    safe fn page_fill_texture(name: u32, width: u32, height: u32);
    safe fn page_has_reply() -> bool;
    fn page_attach(bytes: *const u8, length: usize);
    fn page_send_parcel(bytes: *const u8, length: usize);
    fn page_play(cue: *const u8, length: usize);
    /// Returns the length of the answer, which `page_take_answer` then copies, or -1 if there is no answer.
    fn page_ask(question: *const u8, length: usize) -> isize;
    fn page_take_answer(bytes: *mut u8, length: usize);
}

/// Returns the time since the page opened.
pub fn now() -> Duration {
    Duration::from_secs_f64(page_now() / 1000.0)
}

/// How long ago the finger or the key moved, for the event that is being handled.
pub fn event_age() -> f64 {
    (page_now() - page_event_time()).max(0.0) / 1000.0
}

/// What the pads have done since the last call, as `web/gamepads.js` lists it.
pub fn gamepad_changes() -> impl Iterator<Item = [f64; 5]> {
    (0..page_poll_gamepads()).map(|index| std::array::from_fn(|field| page_gamepad_change(index, field)))
}

/// Returns the widths in pixels of the left, top, right and bottom edges that controls must avoid.
pub fn insets() -> [f32; 4] {
    std::array::from_fn(|edge| page_inset(edge))
}

/// Returns the local date. The page gives NaN if the clock is beyond the range of JavaScript's dates.
pub fn today() -> Day {
    let date = page_today().min(1e9) as i32;
    calendar::day(date.div_euclid(10_000), date.rem_euclid(10_000) / 100, date.rem_euclid(100))
}

/// Returns the seconds from mixing a sample to hearing it.
pub fn sound_delay() -> f64 {
    page_sound_delay()
}

pub fn entropy() -> u64 {
    page_entropy().to_bits()
}

pub fn can_vibrate() -> bool {
    page_can_vibrate()
}

pub fn vibrate(haptic: Haptic) {
    page_vibrate(match haptic {
        Haptic::Light => 8,
        Haptic::Firm => 18,
        Haptic::Heavy => 45,
    });
}

pub fn set_volumes(music: f32, effects: f32) {
    page_set_volumes(music, effects);
}

pub fn set_awake(awake: bool) {
    page_set_awake(awake);
}

/// Sets whether the browser's Back reaches the game as Escape. Otherwise Back leaves the page.
pub fn catch_back(is_caught: bool) {
    page_catch_back(is_caught);
}

/// Only a page that is installed or fills the screen may turn it, and no page on an iPhone.
pub fn keep_wide(is_wanted: bool) {
    page_keep_wide(is_wanted);
}

pub fn play(cue: &[u8]) {
    // SAFETY: the pointer and the length are those of a slice.
    unsafe { page_play(cue.as_ptr(), cue.len()) }
}

/// Whether the worker has yet to deliver all of its answer.
pub fn is_painting() -> bool {
    page_is_painting()
}

/// Gives the GL texture with this name the pixels of the next page that the worker painted.
pub fn fill_texture(name: u32, width: u32, height: u32) {
    page_fill_texture(name, width, height);
}

/// Sends bytes from the game to the worker that paints, or from the worker to the game.
pub fn send_parcel(bytes: &[u8]) {
    // SAFETY: the pointer and the length are those of a slice.
    unsafe { page_send_parcel(bytes.as_ptr(), bytes.len()) }
}

/// Whether `web/exchange.js` has something for the game.
pub fn has_reply() -> bool {
    page_has_reply()
}

/// Hands over the bytes of a file, which the next request names.
pub fn attach(bytes: &[u8]) {
    // SAFETY: the pointer and the length are those of a slice.
    unsafe { page_attach(bytes.as_ptr(), bytes.len()) }
}

/// Calls a function of `answers` in `web/page.js`. `question` is the function's name followed by its arguments. Returns
/// `None` if the function throws or returns null.
pub fn ask(question: &[&str]) -> Option<String> {
    let question = serde_json::to_vec(question).ok()?;
    // SAFETY: both pointers and lengths are those of vectors.
    let mut answer = vec![0; unsafe { page_ask(question.as_ptr(), question.len()) }.try_into().ok()?];
    unsafe { page_take_answer(answer.as_mut_ptr(), answer.len()) };
    String::from_utf8(answer).ok()
}
