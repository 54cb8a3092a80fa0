//! Opens a window with a GL context, or says why it cannot.

use std::cell::Cell;
use std::ffi::CStr;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use anyhow::{Result, anyhow, bail};
use glam::{UVec2, uvec2};
use miniquad::EventHandler;
use miniquad::conf::{Conf, Icon, LinuxX11Gl, Platform};

use crate::engine::graphics::art::{Part, Sheet, paint_square};
use crate::engine::render::Renderer;

pub const WINDOW_CLASS: &str = "onikiri";

/// Runs `job` with a renderer and a small window that is never drawn to. On macOS this function never returns, so `job`
/// must write its own output and report its own errors.
pub fn with_renderer(egl: bool, job: impl FnOnce(&mut Renderer) + 'static) -> Result<()> {
    struct Idle;
    impl EventHandler for Idle {
        fn update(&mut self) {}
        fn draw(&mut self) {}
    }
    open(uvec2(320, 180), egl, |mut renderer| {
        job(&mut renderer);
        miniquad::window::order_quit();
        Box::new(Idle)
    })
}

/// Whether GL is Mesa's software driver. Its swap copies the picture, so a frame that is not drawn shows the last one.
#[expect(unsafe_code, reason = "miniquad does not pass on the driver's name")]
pub fn is_drawn_in_software() -> bool {
    const GL_RENDERER: u32 = 0x1F01;
    // SAFETY: the window's context is current, and GL then gives a C string that it never frees.
    unsafe { CStr::from_ptr(miniquad::gl::glGetString(GL_RENDERER).cast()) }.to_bytes().starts_with(b"llvmpipe")
}

pub fn open(size: UVec2, egl: bool, handler: impl FnOnce(Renderer) -> Box<dyn EventHandler> + 'static) -> Result<()> {
    if cfg!(target_os = "linux") && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        bail!("there is no display: DISPLAY is not set (xvfb-run provides one)");
    }
    let conf = Conf {
        window_title: "Onikiri".into(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        // miniquad's default of 1 turns on 4x multisampling under EGL.
        sample_count: 0,
        icon: icon(),
        platform: Platform {
            linux_x11_gl: if egl { LinuxX11Gl::EGLOnly } else { LinuxX11Gl::GLXWithEGLFallback },
            linux_wm_class: WINDOW_CLASS,
            ..Default::default()
        },
        ..Default::default()
    };

    // miniquad panics when it cannot reach the display or make a context. So until the window is open, a panic is
    // reported as an ordinary error.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let restore = move || usual_hook.take().map(panic::set_hook).is_some();
    let restore_when_open = restore.clone();
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        miniquad::start(conf, move || {
            let renderer = Renderer::new().unwrap_or_else(|error| panic!("{error}"));
            restore_when_open();
            handler(renderer)
        });
    }));
    match (ran, restore()) {
        (Ok(()), _) => Ok(()),
        (Err(panic), false) => panic::resume_unwind(panic),
        (Err(panic), true) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(anyhow!("cannot open a window on the display: {}", cause.unwrap_or("the driver refused")))
        }
    }
}

fn icon() -> Option<Icon> {
    let paint = |size| paint_square(Sheet::TITLE, Part::APP_ICON, size);
    Some(Icon {
        small: paint(16).try_into().ok()?,
        medium: paint(32).try_into().ok()?,
        big: paint(64).try_into().ok()?,
    })
}
