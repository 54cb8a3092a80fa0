//! The page in `dist/web`, in Chromium as a phone.

use std::fs;

use crate::support::browser::{Browser, Server};
use crate::support::picture::Picture;
use crate::support::screens::*;
use crate::support::window::wait_for;
use crate::support::{Sandbox, replay_fixtures};
use serde_json::{Value, json};

const PEAK_OF_THE_MIX: &str = "(() => {
    if (!sound.mixer) return 0;
    globalThis.ear ??= sound.mixer.connect(new AnalyserNode(sound.context));
    const samples = new Float32Array(ear.fftSize);
    ear.getFloatTimeDomainData(samples);
    return Math.max(...samples);
})()";

fn at_title(server: &Server) -> Browser {
    let mut browser = Browser::start();
    browser.open(&server.address);
    browser.wait_to_see("the title", shows_title);
    browser
}

fn board(browser: &mut Browser, rules: &str) -> Value {
    browser.stored("profile.json")["modes"]["run"]["boards"][rules].take()
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn a_run_is_heard_paused_when_hidden_and_found_after_a_reload_and_another_is_played_offline() {
    let server = Server::start();
    let mut browser = at_title(&server);
    browser.tap(PLAY);
    browser.wait_to_see("the lesson's prompt", says_tap);
    browser.tap(ROAD);
    wait_for("sound", || browser.evaluate(PEAK_OF_THE_MIX).as_f64() > Some(0.02));
    browser.wait_to_see("the cut", |picture| !says_tap(picture));
    browser.wait_to_see("the second prompt", says_tap);

    browser.set_hidden(true);
    wait_for("silence", || browser.evaluate("sound.context.state") == "suspended");
    assert_eq!(browser.stored("profile.json")["unfinished"]["entry"]["kills"], 1);
    browser.set_hidden(false);
    browser.wait_to_see("the pause", shows_pause);
    wait_for("the results", || {
        browser.tap(END_RUN);
        shows_results(&browser.look())
    });

    browser.open(&server.address);
    browser.wait_to_see("the title again", shows_title);
    browser.tap(SCORES);
    browser.wait_to_see("the run in the board's first row", shows_a_score_on_the_board);
    assert_eq!(board(&mut browser, "festival")["top"][0]["kills"], 1);
    assert_eq!(browser.call("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));

    browser.evaluate("navigator.serviceWorker.ready");
    let address = server.address.clone();
    drop(server);
    browser.call("Network.clearBrowserCache", json!({}));
    browser.open(&address);
    browser.wait_to_see("the title, offline", shows_title);
    browser.tap(PLAY);
    browser.wait_to_see("the choice", |picture| !shows_title(picture));
    browser.tap(CLASSIC);
    browser.wait_to_see("the road", shows_hud);
    browser.evaluate("history.back()");
    browser.wait_to_see("Back pause the game", shows_pause);
    browser.tap(RESUME);
    // Some of these fall after the count-in.
    wait_for("the collision", || {
        browser.tap_earlier(ROAD, 0.2);
        board(&mut browser, "classic")["runs"] == 1
    });
    let commands = browser.stored("run-classic.best.json")["commands"].take();
    assert!(commands.as_array().unwrap().iter().any(|command| command[1].as_u64() >= Some(18)), "{commands}");
    wait_for("sound, offline", || browser.evaluate(PEAK_OF_THE_MIX).as_f64() > Some(0.02));
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn it_keeps_clear_of_a_notch_and_speaks_the_phones_language() {
    let server = Server::start();
    let mut browser = at_title(&server);
    let has_button_at = |picture: &Picture, x: u32| picture.share_of(WASHI, [x - 16, 27, x - 12, 33]) > 0.9;
    let english = browser.look();
    assert!(has_button_at(&english, 606));
    browser.call("Emulation.setSafeAreaInsetsOverride", json!({"insets": {"right": 90}}));
    browser.wait_to_see("Settings move in", |picture| has_button_at(picture, 516) && !has_button_at(picture, 606));

    browser.call("Emulation.setSafeAreaInsetsOverride", json!({"insets": {}}));
    browser.set_language("zh-CN");
    browser.open(&server.address);
    // Two characters take less of the button than PLAY, and are painted by another route.
    let (word, beyond) = ([305, 180, 360, 210], [367, 180, 372, 210]);
    assert!(english.share_of(WASHI, beyond) > 0.03);
    browser.wait_to_see("Chinese", |it| {
        shows_title(it) && it.share_of(WASHI, word) > 0.04 && it.share_of(WASHI, beyond) == 0.0
    });
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn recorded_games_give_the_desktops_hashes() {
    let (server, sandbox) = (Server::start(), Sandbox::new());
    let mut browser = at_title(&server);
    for name in replay_fixtures() {
        sandbox.copy_fixture(&name, "game.json");
        let text = json!(fs::read_to_string(sandbox.path("game.json")).unwrap());
        browser.evaluate(&format!("localStorage.setItem('replay.json', {text})"));
        let hash =
            browser.evaluate("BigInt.asUintN(64, wasm_exports.onikiri_replay_hash()).toString(16).padStart(16, '0')");
        assert_eq!(hash, sandbox.result("replay game.json --check")["hash"], "{name}");
    }
}
