//! The page in `dist/web`, in Chromium as a phone.

use std::fs;
use std::path::Path;

use crate::support::browser::{Browser, DIST, PEAK_OF_THE_MIX, REPLAY_HASH, Server};
use crate::support::picture::Picture;
use crate::support::screens::*;
use crate::support::window::wait_for;
use crate::support::{Sandbox, replay_fixtures};
use serde_json::{Value, json};

fn board(browser: &mut Browser, rules: &str) -> Value {
    browser.stored("profile.json")["modes"]["run"]["boards"][rules].take()
}

/// Waits for the page to show `cause` and a Retry button that a finger can hit, and returns the button's centre.
fn wait_for_the_offer(browser: &mut Browser, cause: &str) -> [u32; 2] {
    wait_for(cause, || says(browser, cause));
    let area = "(({ left, top, right, bottom }) => [left, top, right, bottom].map(Math.round))";
    let area = browser.evaluate(&format!("{area}(document.querySelector('button').getBoundingClientRect())"));
    let area @ [left, top, right, bottom]: [u32; 4] = serde_json::from_value(area).unwrap();
    assert!(right - left >= 48 && bottom - top >= 48);
    browser.wait_to_see("the button", |picture| picture.share_of(VERMILION, area) > 0.4);
    [left.midpoint(right), top.midpoint(bottom)]
}

fn says(browser: &mut Browser, words: &str) -> bool {
    browser.evaluate(&format!("document.body?.innerText.includes({})", json!(words))) == true
}

/// Has the pages that are opened from now on run a statement whenever they ask for the WebGL extension `name`.
fn intercept_extensions(browser: &mut Browser, statement: &str) {
    browser.run_first(&format!(
        "{{ const {{ prototype }} = WebGLRenderingContext, {{ getExtension }} = prototype;
            prototype.getExtension = function (name) {{ {statement}; return getExtension.call(this, name) }} }}"
    ));
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn a_run_is_heard_paused_when_hidden_and_found_after_a_reload_and_another_is_played_offline() {
    let server = Server::start();
    let mut browser = Browser::at_title(&server);
    browser.tap(plaque("run"));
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

    // The lesson was left unfinished, and the plaque would teach it again.
    let mut profile = browser.stored("profile.json");
    profile["modes"]["run"]["lesson_done"] = true.into();
    browser.evaluate(&format!("localStorage.setItem('onikiri/profile.json', JSON.stringify({profile}))"));
    browser.evaluate("navigator.serviceWorker.ready");
    let address = server.address.clone();
    drop(server);
    browser.call("Network.clearBrowserCache", json!({}));
    browser.open(&address);
    browser.wait_to_see("the title, offline", shows_title);
    browser.tap(plaque("run"));
    browser.wait_to_see("the choice", |picture| !shows_title(picture));
    browser.tap(CLASSIC);
    browser.wait_to_see("the road", shows_hud);
    browser.evaluate("history.back()");
    browser.wait_to_see("Back pause the game", shows_pause);
    browser.tap(RESUME);
    // The taps are repeated, so that some of them come after the count-in.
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
    let mut browser = Browser::at_title(&server);
    let has_button_at = |picture: &Picture, x: u32| picture.share_of(WASHI, [x - 16, 27, x - 12, 33]) > 0.9;
    let english = browser.look();
    assert!(has_button_at(&english, 606));
    browser.call("Emulation.setSafeAreaInsetsOverride", json!({"insets": {"right": 90}}));
    browser.wait_to_see("Settings move in", |picture| has_button_at(picture, 516) && !has_button_at(picture, 606));

    browser.call("Emulation.setSafeAreaInsetsOverride", json!({"insets": {}}));
    browser.set_language("zh-CN");
    browser.open(&server.address);
    // The two Chinese characters are narrower than PLAY, and are drawn by different code.
    let (word, beyond) = ([305, 180, 360, 210], [367, 180, 372, 210]);
    assert!(english.share_of(WASHI, beyond) > 0.03);
    browser.wait_to_see("Chinese", |it| {
        shows_title(it) && it.share_of(WASHI, word) > 0.04 && it.share_of(WASHI, beyond) == 0.0
    });
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn back_leaves_only_from_the_title_and_a_run_is_stored_if_the_page_goes() {
    let server = Server::start();
    let mut browser = Browser::at_title(&server);
    let (_, first_step) = browser.history();
    let wait_for_step = |browser: &mut Browser, step| wait_for("the history", || browser.history().1 == step);
    browser.tap(SCORES);
    browser.wait_to_see("the scores", |picture| !shows_title(picture));
    browser.go_back(1);
    browser.wait_to_see("the title", shows_title);
    wait_for_step(&mut browser, first_step);

    browser.tap(plaque("run"));
    browser.wait_to_see("the lesson's prompt", says_tap);
    browser.tap(ROAD);
    browser.wait_to_see("the cut", |picture| !says_tap(picture));
    let (entries, last_step) = browser.history();
    // Back is pressed more times than the history has steps. The 3 stands for three presses that come before the page
    // can respond.
    for (press, steps) in [1, 1, 3, 1, 1, 1, 1, 1, 1].into_iter().enumerate() {
        browser.go_back(steps);
        browser.wait_to_see("Back pause or resume", |picture| shows_pause(picture) == (press % 2 == 0));
        wait_for_step(&mut browser, last_step);
    }
    // Chrome's own button would skip the whole page if an entry had been added with no touch.
    let ids = |entries: Vec<Value>| entries.into_iter().map(|mut entry| entry["id"].take()).collect::<Vec<_>>();
    assert_eq!(ids(browser.history().0), ids(entries));

    browser.reload();
    wait_for_step(&mut browser, first_step);
    browser.wait_to_see("the title after a reload", shows_title);
    assert_eq!(board(&mut browser, "festival")["top"][0]["kills"], 1);
    assert_eq!(browser.history().0[first_step - 1]["url"], "about:blank");
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn a_failed_download_offers_a_retry() {
    let (sandbox, site) = (Sandbox::new(), Path::new(DIST).join("web"));
    let restore = |name: &str| sandbox.write(&format!("web/{name}"), fs::read(site.join(name)).unwrap());
    fs::create_dir(sandbox.path("web")).unwrap();
    fs::read_dir(&site).unwrap().for_each(|file| restore(file.unwrap().file_name().to_str().unwrap()));
    ["gl.js", "onikiri.wasm"].into_iter().for_each(|name| fs::remove_file(sandbox.path("web").join(name)).unwrap());
    let (server, mut browser) = (Server::serving(&sandbox.path("")), Browser::start());

    browser.go_to(&server.address);
    let retry = wait_for_the_offer(&mut browser, "gl.js");
    restore("gl.js");
    browser.tap(retry);
    let retry = wait_for_the_offer(&mut browser, "HTTP 404");
    sandbox.write("web/onikiri.wasm", &fs::read(site.join("onikiri.wasm")).unwrap()[..100_000]);
    browser.tap(retry);
    let retry = wait_for_the_offer(&mut browser, "WebAssembly");
    restore("onikiri.wasm");
    browser.tap(retry);
    wait_for("the game", || browser.evaluate("!!globalThis.gl") == true);
    browser.wait_to_see("the title", shows_title);
    browser.type_key("Enter", "Enter");
    browser.wait_to_see("the opening", shows_the_opening);
    browser.type_key("Enter", "Enter");
    browser.wait_to_see("the keys start a game", shows_the_first_drill);
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn the_canvas_is_plain_follows_its_own_size_and_needs_only_the_extensions_that_it_uses() {
    let (server, mut browser) = (Server::start(), Browser::start());
    intercept_extensions(&mut browser, "(globalThis.askedFor ??= new Set()).add(name)");
    browser.open(&server.address);
    browser.wait_to_see("the title", shows_title);
    assert_eq!(browser.evaluate("[...askedFor]"), json!(["OES_vertex_array_object", "ANGLE_instanced_arrays"]));
    let attributes = browser.evaluate("gl.getContextAttributes()");
    for buffer in ["alpha", "antialias", "depth", "stencil"] {
        assert_eq!(attributes[buffer], false, "{buffer}");
    }

    // The canvas changes size with no event from the window, as it does at the end of an iPhone's rotation. This
    // observer runs after the page's, and so sees what is about to be shown.
    let shown = browser.evaluate(
        "new Promise((resolve) => {
            canvas.style.width = '600px';
            new ResizeObserver(() => {
                const pixel = new Uint8Array(4);
                gl.readPixels(300, 340, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
                resolve({ size: [canvas.width, canvas.height], isBlack: pixel[0] + pixel[1] + pixel[2] === 0 });
            }).observe(canvas);
        })",
    );
    assert_eq!(shown, json!({"size": [600, 360], "isBlack": false}));
    browser.wait_to_see("Settings move in", |picture| picture.share_of(WASHI, [550, 27, 554, 33]) > 0.9);

    intercept_extensions(&mut browser, "if (name === 'ANGLE_instanced_arrays') return null");
    browser.go_to(&server.address);
    wait_for("the cause", || says(&mut browser, "There is no ANGLE_instanced_arrays"));
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn dead_sound_returns_at_a_touch_and_lost_graphics_offer_a_reload_that_keeps_the_run() {
    let server = Server::start();
    let mut browser = Browser::at_title(&server);
    browser.tap(plaque("run"));
    wait_for("a context", || browser.evaluate("!!(globalThis.first = sound.context)") == true);
    browser.wait_to_see("the lesson's prompt", says_tap);
    browser.tap(ROAD);
    wait_for("sound", || browser.evaluate(PEAK_OF_THE_MIX).as_f64() > Some(0.02));
    browser.wait_to_see("the cut", |picture| !says_tap(picture));

    // The context goes on saying that it is running, as it does on an iPhone that has been locked.
    browser.evaluate("void Object.defineProperty(first, 'currentTime', { value: first.currentTime })");
    browser.wait_to_see("the second prompt", says_tap);
    wait_for("the page to notice", || browser.evaluate("sound.checkClock() > sound.LONGEST_STANDSTILL") == true);
    assert_eq!(browser.evaluate("[sound.context === first, first.state]"), json!([true, "running"]));
    browser.tap(ROAD);
    wait_for("the dead context to close", || browser.evaluate("first.state") == "closed");
    wait_for("sound again", || browser.evaluate(PEAK_OF_THE_MIX).as_f64() > Some(0.02));

    browser.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()");
    let retry = wait_for_the_offer(&mut browser, "stopped the game's graphics");
    assert!(!says(&mut browser, "downloaded"));
    wait_for("silence", || browser.evaluate("sound.context.state") == "suspended");
    browser.reload_by(|browser| browser.tap(retry));
    browser.wait_to_see("the title", shows_title);
    assert!(board(&mut browser, "festival")["top"][0]["kills"].as_u64() >= Some(1));
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn the_mixer_starts_in_a_browser_that_never_lists_its_devices() {
    let (server, mut browser) = (Server::start(), Browser::start());
    browser
        .run_first("if (navigator.mediaDevices) navigator.mediaDevices.enumerateDevices = () => new Promise(() => {})");
    browser.open(&server.address);
    wait_for("the mixer", || browser.evaluate("!!sound.mixer") == true);
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn the_sign_shows_until_the_art_is_painted_and_a_painter_that_fails_offers_a_reload() {
    let (server, mut browser) = (Server::start(), Browser::start());
    // The first request is held back, and `send` passes it on with any changes.
    browser.run_first(
        "{ const { prototype } = Worker, { postMessage } = prototype;
            prototype.postMessage = function (message) {
                globalThis.send = (changes) => postMessage.call(this, { ...message, ...changes });
            } }",
    );
    let shows_the_sign = |picture: &Picture| picture.share_of(GOLD, [286, 228, 354, 244]) > 0.05;
    browser.open(&server.address);
    browser.wait_to_see("the sign", shows_the_sign);
    browser.evaluate("send({ request: new Uint8Array() })");
    wait_for("the message", || says(&mut browser, "Onikiri has stopped"));

    browser.reload_by(|browser| browser.tap(ROAD));
    browser.wait_to_see("the sign again", shows_the_sign);
    browser.evaluate("send()");
    browser.wait_to_see("the title", shows_title);
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn a_clock_beyond_the_calendar_gives_the_nearest_day() {
    let server = Server::start();
    for (milliseconds, day) in [("3e14", "9999-12-31"), ("-1e14", "0000-01-01"), ("9e15", "9999-12-31")] {
        let mut browser = Browser::at_title(&server);
        browser.evaluate(&format!("void (Date = class extends Date {{ constructor() {{ super({milliseconds}) }} }})"));
        browser.tap(plaque("run"));
        browser.wait_to_see("the lesson's prompt", says_tap);
        browser.tap(ROAD);
        browser.wait_to_see("the cut", |picture| !says_tap(picture));
        [true, false].into_iter().for_each(|hidden| browser.set_hidden(hidden));
        assert_eq!(browser.stored("profile.json")["unfinished"]["entry"]["date"], day, "{milliseconds}");
    }
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn recorded_games_give_the_desktops_hashes() {
    let (server, sandbox) = (Server::start(), Sandbox::new());
    let mut browser = Browser::at_title(&server);
    for name in replay_fixtures() {
        sandbox.copy_fixture(&name, "game.json");
        let text = json!(fs::read_to_string(sandbox.path("game.json")).unwrap());
        browser.evaluate(&format!("localStorage.setItem('replay.json', {text})"));
        let hash = browser.evaluate(REPLAY_HASH);
        assert_eq!(hash, sandbox.result("replay game.json --check")["hash"], "{name}");
    }
}

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn a_pad_starts_a_game_and_pauses_it_by_start_and_by_being_unplugged() {
    const A: u8 = 0;
    const START: u8 = 9;
    let server = Server::start();
    let mut browser = Browser::at_title(&server);
    browser.evaluate(
        "globalThis.pad = { index: 1, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], timestamp: 0 };
        pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        navigator.getGamepads = () => [null, pad];
        dispatchEvent(new Event('gamepadconnected'))",
    );
    let press = |browser: &mut Browser, button: u8| {
        for is_down in [true, false] {
            browser.evaluate(&format!(
                "pad.buttons[{button}].pressed = {is_down}; pad.timestamp = performance.now(); nextFrame().then(nextFrame)"
            ));
        }
    };
    press(&mut browser, A);
    browser.wait_to_see("the opening", shows_the_opening);
    press(&mut browser, A);
    browser.wait_to_see("the first drill", shows_the_first_drill);
    press(&mut browser, START);
    browser.wait_to_see("the pause", shows_pause);
    press(&mut browser, A);
    browser.wait_to_see("the drill again", shows_the_first_drill);
    browser.evaluate("navigator.getGamepads = () => [null, null]; 0");
    browser.wait_to_see("the pause for a lost pad", shows_pause);
}
