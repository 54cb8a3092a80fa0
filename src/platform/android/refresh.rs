//! The refreshes of the display, which Java's `Choreographer` announces. Each starts one frame.
#![expect(unsafe_code, reason = "calls to EGL")]

use std::ffi::c_void;
use std::time::Duration;

const EGL_DRAW: i32 = 0x3059;

#[link(name = "EGL")]
unsafe extern "C" {
    safe fn eglGetCurrentDisplay() -> *mut c_void;
    safe fn eglGetCurrentSurface(which: i32) -> *mut c_void;
    fn eglPresentationTimeANDROID(display: *mut c_void, surface: *mut c_void, nanoseconds: i64) -> u32;
}

#[derive(Clone, Copy)]
pub struct Refresh {
    /// Nanoseconds on the steady clock.
    pub at: i64,
    pub period: Duration,
}

impl Refresh {
    /// Tells the display when the frame that is being drawn is due, which is two refreshes on. One slow frame would
    /// otherwise leave every later one waiting in the queue behind it. A display may skip a frame that is overdue.
    pub fn stamp_the_frame(self) {
        // Half a period early allows for jitter in the display's own times.
        let due = self.at + self.period.mul_f32(1.5).as_nanos() as i64;
        // SAFETY: the handles are EGL's own, and it returns an error if there are none.
        unsafe { eglPresentationTimeANDROID(eglGetCurrentDisplay(), eglGetCurrentSurface(EGL_DRAW), due) };
    }
}

/// Notices a phone that cannot keep up with its display.
#[derive(Default)]
pub struct LateFrames {
    frames: u16,
    late: u16,
}

impl LateFrames {
    /// This is a few seconds of play, so that a single hiccup is not taken for a slow phone.
    const JUDGED_TOGETHER: u16 = 180;
    const MOST_LATE: u16 = Self::JUDGED_TOGETHER / 8;

    /// Counts a frame of play, and returns true each time that too many have been late.
    pub fn count(&mut self, is_late: bool) -> bool {
        (self.frames, self.late) = (self.frames + 1, self.late + u16::from(is_late));
        self.frames == Self::JUDGED_TOGETHER && std::mem::take(self).late > Self::MOST_LATE
    }
}
