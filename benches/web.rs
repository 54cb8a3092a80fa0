//! Measures the page in `dist/web`, in Chromium. `./dev bench --web` runs this, and docs/performance.md has the method.

#[path = "../tests/support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::{Duration, SystemTime};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use support::browser::{Browser, Server};
use support::picture::Picture;
use support::screens::*;
use support::window::wait_for;
use support::{Sandbox, events};

const SLOWDOWNS: [u32; 2] = [1, 4];
/// A start varies a lot, so each of its figures is the median of this many.
const STARTS: usize = 5;
const FIGURES: [&str; 4] = ["title_ms", "start_stall_ms", "play_stall_ms", "script_ms_p99"];

/// How many of stage 1's foes are cut, which takes about half a minute.
const CUTS: usize = 18;
/// A foe that is not cut collides this many milliseconds after it was due.
const COLLISION: f64 = 233.0;

fn main() {
    let server = Server::start();
    let columns = SLOWDOWNS.map(|slowdown| {
        let starts = [(); STARTS].map(|()| measure_loading(&server, slowdown));
        let [title, start_stall, play_stall] = [0, 1, 2].map(|figure| {
            let mut values = starts.map(|start| start[figure]);
            *values.select_nth_unstable_by(STARTS / 2, f64::total_cmp).1
        });
        let frames = measure_a_stage(&server, slowdown);
        let figures = [title, start_stall, play_stall, frames[frames.len() * 99 / 100]];
        figures.map(|figure| (10.0 * figure).round() / 10.0)
    });
    if std::env::args().any(|argument| argument == "--json") {
        let [plain, throttled] = columns.map(|column| Value::from_iter(FIGURES.into_iter().zip(column)));
        return println!("{}", json!({"plain": plain, "throttled": throttled}));
    }
    println!("{:16}{:>10}{:>12}", "", "plain", "throttled");
    for (row, name) in FIGURES.iter().enumerate() {
        println!("{name:16}{:>10.1}{:>12.1}", columns[0][row], columns[1][row]);
    }
}

/// Returns the time to the title, the longest stall until then, and the longest from PLAY until the first drill.
fn measure_loading(server: &Server, slowdown: u32) -> [f64; 3] {
    let mut browser = start_browser(slowdown);
    // The art is painted for the screen's pixels, so this part needs as many of them as a phone has.
    browser.set_screen([640, 360], 3);
    browser.call("Page.navigate", json!({"url": server.address}));
    // This also waits until the new page is the active one, before which a screencast is refused.
    let opened = browser.evaluate("performance.timeOrigin").as_f64().unwrap();
    let title = watch_for(&mut browser, "the title", shows_title);
    // Whatever was put off until after the title counts towards the start.
    sleep(Duration::from_secs(2));

    let play = now();
    browser.tap(PLAY);
    watch_for(&mut browser, "the opening", shows_the_opening);
    sleep(Duration::from_secs(1));
    browser.tap(SKIP);
    let drill = watch_for(&mut browser, "the drill", shows_the_first_drill);
    // A task is reported as long only from 50 ms, so a shorter stall is found among the frames.
    let spans = [spans(&mut browser, "tasks"), spans(&mut browser, "frames")].concat();
    let longest = |from, to| lengths_between(&spans, from, to).pop().expect("there was no frame");
    [title - opened, longest(opened, play), longest(play, drill)]
}

/// Plays the start of stage 1. Returns the script times of its frames, from the shortest.
fn measure_a_stage(server: &Server, slowdown: u32) -> Vec<f64> {
    let stage = Sandbox::new().json("simulate run --rules journey --bot perfect");
    let dues: Vec<_> = events(&stage, "cut").map(|cut| 1000.0 * cut["t"].as_f64().unwrap()).collect();
    let taps: Vec<_> = dues[1..=CUTS].iter().map(|due| due - dues[0] - COLLISION).collect();

    let mut browser = start_browser(slowdown);
    browser.open(&server.address);
    browser.wait_to_see("the title", shows_title);
    browser.tap(PLAY);
    browser.wait_to_see("the opening", shows_the_opening);
    sleep(Duration::from_secs(1));
    browser.tap(SKIP);
    browser.wait_to_see("the drill", shows_the_first_drill);
    browser.tap(PAUSE);
    browser.wait_to_see("the pause", shows_pause);
    browser.evaluate(&format!("probe.play({taps:?}, {ROAD:?})"));
    // In a drill, this button skips to the stage.
    wait_for("the drill to end", || {
        browser.tap(END_RUN);
        !shows_pause(&browser.look())
    });
    for foe in 0..=CUTS {
        wait_for("the next foe", || browser.evaluate(&format!("probe.vibrations.length > {foe}")) == true);
    }

    let vibrations = spans(&mut browser, "vibrations");
    let ([first, collision], [last, _]) = (vibrations[0], vibrations[CUTS]);
    assert!(vibrations[1..=CUTS].iter().all(|&[_, length]| length < collision), "a tap missed: {vibrations:?}");
    let frames = spans(&mut browser, "frames");
    lengths_between(&frames, frames[first as usize][0], frames[last as usize][0])
}

fn start_browser(slowdown: u32) -> Browser {
    let mut browser = Browser::start();
    browser.run_first(include_str!("probe.js"));
    browser.call("Emulation.setCPUThrottlingRate", json!({"rate": slowdown}));
    browser
}

/// Returns when the screen first showed something. Unlike a screenshot, a screencast does not hold the page up.
fn watch_for(browser: &mut Browser, what: &str, is_shown: fn(&Picture) -> bool) -> f64 {
    let deadline = now() + 60_000.0;
    browser.send("Page.startScreencast", json!({"format": "png", "maxWidth": 640, "maxHeight": 360}));
    loop {
        assert!(now() < deadline, "gave up waiting for {what}");
        let message = browser.receive();
        if message["method"] == "Page.screencastFrame" {
            let frame = &message["params"];
            browser.send("Page.screencastFrameAck", json!({"sessionId": frame["sessionId"]}));
            let picture = Picture::decode(&BASE64_STANDARD.decode(frame["data"].as_str().unwrap()).unwrap());
            if picture.size == [640, 360] && is_shown(&picture) {
                browser.call("Page.stopScreencast", json!({}));
                return 1000.0 * frame["metadata"]["timestamp"].as_f64().unwrap();
            }
        }
    }
}

fn spans(browser: &mut Browser, kind: &str) -> Vec<[f64; 2]> {
    serde_json::from_value(browser.evaluate(&format!("probe.{kind}"))).unwrap()
}

/// Returns the lengths of the spans that start between two times, from the shortest.
fn lengths_between(spans: &[[f64; 2]], from: f64, to: f64) -> Vec<f64> {
    let mut lengths: Vec<_> = spans.iter().filter(|span| (from..to).contains(&span[0])).map(|span| span[1]).collect();
    lengths.sort_by(f64::total_cmp);
    lengths
}

/// The milliseconds since 1970, which is the clock that the page and this program share.
fn now() -> f64 {
    1000.0 * SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64()
}
