//! What miniquad does not say about its window on macOS.
#![expect(unsafe_code, reason = "Objective-C is called through raw objects")]

use objc2::msg_send;
use objc2::runtime::AnyObject;

pub fn has_the_focus() -> bool {
    let view = miniquad::window::apple_view().cast::<AnyObject>();
    // SAFETY: the view is miniquad's NSView, whose events come on the main thread, and only while it is in its window.
    unsafe {
        let window: *mut AnyObject = msg_send![view, window];
        msg_send![window, isKeyWindow]
    }
}
