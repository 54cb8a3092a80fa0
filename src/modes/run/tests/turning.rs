//! Stage 1, started upright and turned twice, for the phone harness and the page. The screen is 360 by 640.

use serde_json::json;

use crate::support::picture::Picture;
use crate::support::screens::*;
use crate::support::{Sandbox, events};

pub const PLAY_UPRIGHT: [u32; 2] = [180, 372];
pub const FIRST_STAGE: [u32; 2] = [124, 150];
const RESUME_UPRIGHT: [u32; 2] = [180, 397];
/// After a pause the stage goes on from this many milliseconds earlier.
const BAR: u32 = 2500;

/// A phone or a page whose clock only the test moves.
pub trait Handheld {
    fn pass(&mut self, milliseconds: u32);
    fn press(&mut self, point: [u32; 2]);
    fn turn_around(&mut self);
}

/// A profile that has finished stage 1 with a poor score, so that no opening or drill comes before it.
pub fn profile() -> String {
    json!({"version": 4, "modes": {"run": {"stages": {"1": {"stars": 1, "best": 1}}}}}).to_string()
}

pub fn shows_the_upright_title(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [110, 357, 250, 387]) > 0.4
}

pub fn shows_the_upright_scroll(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [220, 577, 340, 607]) > 0.3 && picture.share_of(WASHI, [70, 90, 80, 220]) > 0.2
}

/// Plays the stage to its end, from this many milliseconds into it.
pub fn finish_turning_twice(device: &mut impl Handheld, mut now: u32) {
    let stage = Sandbox::new().json("simulate run --rules journey --bot perfect");
    let milliseconds = |line: &serde_json::Value| (1000.0 * line["t"].as_f64().unwrap()) as u32;
    let dues: Vec<_> = events(&stage, "cut").map(milliseconds).filter(|&due| due > now).collect();
    for (dues, resume) in dues.chunks(dues.len().div_ceil(3)).zip([Some(RESUME), Some(RESUME_UPRIGHT), None]) {
        for &due in dues {
            device.pass(due - std::mem::replace(&mut now, due));
            device.press(ROAD);
        }
        if let Some(resume) = resume {
            device.pass(100);
            device.turn_around();
            device.pass(1000);
            device.press(resume);
            now = now + 100 - BAR;
        }
    }
    device.pass(milliseconds(stage.last().unwrap()) + 1000 - now);
}
