//! iOS. Everything runs on the main thread. miniquad makes the window and its GL view, and `TouchView` does the rest.
#![expect(unsafe_code, reason = "Objective-C is called through raw objects and selectors")]

mod audio;
mod controller;
mod exchange;
mod scene;
mod text_alert;
mod touch_view;

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::path::PathBuf;

use miniquad::EventHandler;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_foundation::{
    NSProcessInfo, NSSearchPathDirectory, NSSearchPathDomainMask, NSSearchPathForDirectoriesInDomains,
};

use super::phone::{self, PhoneApp};
use touch_view::TouchView;

/// The Xcode project's `main` calls this. It never returns.
#[unsafe(no_mangle)]
extern "C" fn start_app() {
    let mut conf = phone::window();
    // miniquad's own loop would draw frames without a pause. This stops that loop, and a display link asks for frames.
    conf.platform.blocking_event_loop = true;
    scene::register();
    miniquad::start(conf, || {
        // miniquad's panic hook leaves out the panic's message, so the default hook is restored.
        drop(std::panic::take_hook());
        let gl_view = scene::gl_view(MainThreadMarker::new().expect("UIKit draws on the main thread"));
        Box::new(Frames(TouchView::cover(gl_view, PhoneApp::new(data_folder(), device()))))
    });
}

/// Returns the folder for the game's files, which iCloud backs up.
fn data_folder() -> PathBuf {
    let (support, own) = (NSSearchPathDirectory::ApplicationSupportDirectory, NSSearchPathDomainMask::UserDomainMask);
    let folder = NSSearchPathForDirectoriesInDomains(support, own, true).firstObject();
    PathBuf::from(folder.expect("every app has this folder").to_string()).join("onikiri")
}

struct Frames(Retained<TouchView>);

impl EventHandler for Frames {
    fn update(&mut self) {
        self.0.advance([]);
    }

    fn draw(&mut self) {
        self.0.draw();
    }
}

/// The model's code, such as `iPhone14,5`, and the version of iOS.
fn device() -> String {
    let mut names = MaybeUninit::<libc::utsname>::zeroed();
    // SAFETY: the pointer is to a local, whose names are C strings whether the call fills them or leaves them zero.
    let model = unsafe {
        libc::uname(names.as_mut_ptr());
        CStr::from_ptr(names.assume_init_ref().machine.as_ptr())
    };
    format!("{}, iOS {}", model.to_string_lossy(), NSProcessInfo::processInfo().operatingSystemVersionString())
}
