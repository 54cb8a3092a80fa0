//! The phone that the scenes are measured on.

use glam::uvec2;

use crate::engine::graphics::strings::Language;
use crate::engine::graphics::viewport::Display;
use crate::engine::sim::Seed;
use crate::modes::MODES;
use crate::platform::desktop;
use crate::shell::app::{App, Host};
use crate::shell::save::Location;

pub const PHONE: Display = Display { size: uvec2(2400, 1080), density: 2.625, insets: [0.0; 4] };
pub const UPRIGHT_PHONE: Display = Display { size: uvec2(PHONE.size.y, PHONE.size.x), ..PHONE };
pub const FRAMES_PER_SECOND: u32 = 60;

pub fn app_on(display: Display, storage: Location) -> App {
    App::new(Host {
        modes: MODES,
        display,
        language: Language::english(),
        storage,
        today: desktop::today,
        entropy: Seed(1),
        has_haptics: false,
        device: String::new(),
    })
}
