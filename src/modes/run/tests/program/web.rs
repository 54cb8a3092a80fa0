//! Oni Run in Chromium.

#[path = "../turning.rs"]
mod turning;

use serde_json::json;

use crate::support::browser::{Browser, Server};
use crate::support::window::wait_for;

/// Stops the page's clock, which from then on only `pass` moves. It takes short steps, which the game plays in full.
const CLOCK: &str = "
    let clock = performance.now();
    performance.now = () => clock;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => clock });
    globalThis.pass = async (left) => {
        do {
            clock += Math.min(left, 300);
            await new Promise(requestAnimationFrame);
        } while ((left -= 300) > 0);
    };";

struct Page {
    browser: Browser,
    size: [u32; 2],
}

impl turning::Handheld for Page {
    fn pass(&mut self, milliseconds: u32) {
        self.browser.evaluate(&format!("pass({milliseconds})"));
    }

    fn press(&mut self, point: [u32; 2]) {
        self.browser.tap(point);
    }

    fn turn_around(&mut self) {
        self.size.reverse();
        self.browser.set_size(self.size);
        wait_for("the canvas to follow", || self.browser.evaluate("canvas.width") == self.size[0]);
        self.pass(0);
    }
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn a_stage_is_started_upright_turned_twice_and_finished() {
    use turning::Handheld;

    let (server, mut browser, size) = (Server::start(), Browser::start(), [360, 640]);
    browser.set_size(size);
    browser.open(&server.address);
    browser.evaluate(&format!("localStorage.setItem('onikiri/profile.json', {})", json!(turning::profile())));
    browser.reload();
    browser.wait_to_see("the title", turning::shows_the_upright_title);
    browser.tap(turning::PLAY_UPRIGHT);
    browser.wait_to_see("the scroll", turning::shows_the_upright_scroll);
    browser.evaluate(CLOCK);
    let mut page = Page { browser, size };
    [turning::FIRST_STAGE; 2].into_iter().for_each(|point| page.press(point));
    // The stage starts as the curtain opens, and the clock stands still while its art is painted.
    page.pass(300);
    wait_for("the art", || page.browser.evaluate("pass(0).then(() => !painter.work)") == true);
    page.pass(0);
    turning::finish_turning_twice(&mut page, 0);
    assert_eq!(page.browser.stored("profile.json")["modes"]["run"]["stages"]["1"]["stars"], 3);
}
