//! The C library's side of a phone.
#![expect(unsafe_code, reason = "calls to and from C")]

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::path::Path;
use std::ptr;

use crate::engine::storage::FileSystem;
use crate::platform::calendar;
use crate::shell::Playback;
use crate::shell::save::Replay;

/// The desktop's calendar crate would take a tenth of the APK, and a phone's C library knows its time zone.
pub fn today() -> String {
    let mut day = MaybeUninit::<libc::tm>::zeroed();
    // SAFETY: both pointers are to locals, and a `tm` of zeros is valid if the call fails.
    let day = unsafe {
        libc::localtime_r(&libc::time(ptr::null_mut()), day.as_mut_ptr());
        day.assume_init()
    };
    calendar::day(day.tm_year.saturating_add(1900), day.tm_mon + 1, day.tm_mday)
}

/// Plays a replay with no window, and gives its hash, or zero if it cannot be played. The phone harness uses this to
/// show that the library which ships plays as the desktop does.
///
/// # Safety
/// `path` must be a C string.
#[unsafe(no_mangle)]
unsafe extern "C" fn onikiri_replay_hash(path: *const c_char) -> u64 {
    // SAFETY: the caller promises it.
    let path = unsafe { CStr::from_ptr(path) }.to_string_lossy();
    Replay::read(&FileSystem, Path::new(&*path)).map_or(0, Playback::hash_of)
}
