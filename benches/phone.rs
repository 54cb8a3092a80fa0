//! Measures the Android library in the harness. `./dev bench --phone` runs this, and docs/performance.md has the method.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use serde_json::Value;

use support::phone::Phone;
use support::phone_steps::*;
use support::screens::*;

const FRAMES: usize = 1200;

fn main() {
    let sandbox = with_lesson_done(1.0);
    let mut phone = Phone::boot(&sandbox, ANDROID_15);
    // The JVM's own start is not the game's.
    phone.wait(0);
    let title = time(|| {
        phone.order("open");
        phone.wait_to_see("the title", shows_title);
    });
    phone.wait(250);
    let play = time(|| {
        phone.tap(PLAY);
        phone.wait_to_see("the opening", shows_the_opening);
    });
    phone.wait_to_see("the drill", shows_the_first_drill);
    let figures = [
        ("title_ms", title),
        ("play_ms", play),
        ("touch_ms_120_hz", touch_to_frame(&mut phone, 120)),
        ("touch_ms_60_hz", touch_to_frame(&mut phone, 60)),
        ("cpu_ms_p99", frame_cost(&mut phone)),
    ]
    .map(|(name, figure)| (name, (100.0 * figure).round() / 100.0));
    if std::env::args().any(|argument| argument == "--json") {
        return println!("{}", Value::from_iter(figures));
    }
    figures.iter().for_each(|(name, figure)| println!("{name:16}{figure:>10.2}"));
}

fn time(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    1000.0 * began.elapsed().as_secs_f64()
}

/// The mean time from a touch until the screen shows a frame that was drawn after it, over each millisecond of a refresh.
fn touch_to_frame(phone: &mut Phone, rate: u32) -> f64 {
    phone.queue_frames(rate, 4);
    phone.wait(500);
    let phases = 0..1000 / rate;
    let delays = phases.clone().map(|phase| {
        phone.next_frame();
        let touched = phone.wait(phase).uptime;
        phone.tap(ROAD);
        while phone.wait(1).shown_drawn_at <= touched {}
        phone.state.uptime - touched
    });
    f64::from(delays.sum::<u32>()) / phases.len() as f64
}

fn frame_cost(phone: &mut Phone) -> f64 {
    let mut costs = Vec::from_iter((0..FRAMES).map(|_| {
        phone.next_frame();
        phone.state.frame_cpu
    }));
    f64::from(*costs.select_nth_unstable(FRAMES * 99 / 100).1) / 1e6
}
