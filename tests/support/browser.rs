//! Chromium as a phone, driven through its DevTools protocol, and a server for `dist/web`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};
use std::sync::{MutexGuard, PoisonError};
use std::time::SystemTime;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::picture::Picture;
use super::process::Process;
use super::screens::shows_title;
use super::window::{TURN, wait_for};

/// The protocol uses file descriptors 3 and 4, and Chromium will not run as root in its sandbox.
const LAUNCH: &str = r#"[ "$(id -u)" != 0 ] || set -- --no-sandbox "$@"; exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#;
const FLAGS: &str = "--headless --remote-debugging-pipe --use-angle=swiftshader --enable-unsafe-swiftshader \
    --no-first-run --disable-quic --disable-background-networking --disable-component-update --disable-sync";

pub const DIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/dist");

/// A script that gives the loudest sample that the page is playing.
pub const PEAK_OF_THE_MIX: &str = "(() => {
    if (!sound.mixer) return 0;
    const ear = (sound.mixer.ear ??= sound.mixer.connect(new AnalyserNode(sound.context)));
    const samples = new Float32Array(ear.fftSize);
    ear.getFloatTimeDomainData(samples);
    return Math.max(...samples);
})()";

/// A script that gives the hash of the game that is stored as `replay.json`.
pub const REPLAY_HASH: &str = "BigInt.asUintN(64, wasm_exports.onikiri_replay_hash()).toString(16).padStart(16, '0')";

pub struct Server {
    pub address: String,
    _process: Process,
}

pub struct Browser {
    process: Process,
    replies: BufReader<ChildStdout>,
    session: Value,
    calls: u64,
    _profile: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Server {
    pub fn start() -> Self {
        Self::serving(Path::new(DIST))
    }

    /// Serves `root`, whose `web` folder holds the page.
    pub fn serving(root: &Path) -> Self {
        let mut command = Command::new("python3");
        command.args(["-um", "http.server", "--bind", "127.0.0.1", "0"]).current_dir(root);
        let mut process =
            Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("run ./dev test --web"));
        let greeting = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        // The page is served from a subfolder, to check that it does not need to be at the root of a site.
        Self { address: format!("{}web/", greeting.split(['(', ')']).nth(1).unwrap()), _process: process }
    }
}

impl Browser {
    /// Starts Chromium with a screen of 640 by 360, at one pixel to the dp.
    pub fn start() -> Self {
        let (turn, profile) = (TURN.lock().unwrap_or_else(PoisonError::into_inner), tempfile::tempdir().unwrap());
        let mut command = Command::new("sh");
        command
            .args(["-c", LAUNCH, "sh"])
            .args(FLAGS.split_whitespace())
            .arg(format!("--user-data-dir={}", profile.path().display()));
        let mut process = Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let replies = BufReader::new(process.0.stdout.take().unwrap());
        let mut browser = Self { process, replies, session: Value::Null, calls: 0, _profile: profile, _turn: turn };
        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        browser.session =
            browser.call("Target.attachToTarget", json!({"targetId": tab, "flatten": true}))["sessionId"].take();
        browser.set_size([640, 360]);
        browser.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true, "maxTouchPoints": 5}));
        browser.call("Runtime.enable", json!({}));
        browser.call("Page.enable", json!({}));
        browser.set_language("en-GB");
        browser
    }

    pub fn at_title(server: &Server) -> Self {
        let mut browser = Self::start();
        browser.open(&server.address);
        browser.wait_to_see("the title", shows_title);
        browser
    }

    /// Calls a DevTools method, and returns its result.
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params);
        loop {
            let mut reply = self.receive();
            if reply["id"] == self.calls {
                return reply["result"].take();
            }
        }
    }

    /// Calls a DevTools method, and does not wait for its result.
    pub fn send(&mut self, method: &str, params: Value) {
        self.calls += 1;
        let mut request = json!({"id": self.calls, "method": method, "params": params});
        if !self.session.is_null() {
            request["sessionId"] = self.session.clone();
        }
        self.process.0.stdin.as_mut().unwrap().write_all(format!("{request}\0").as_bytes()).unwrap();
    }

    /// Returns the next result or event. Fails on an alert, a console error or an exception, such as a Rust panic.
    pub fn receive(&mut self) -> Value {
        let bytes = (&mut self.replies).split(0).next().expect("Chromium has gone").unwrap();
        let message: Value = serde_json::from_slice(&bytes).unwrap();
        let is_a_fault = match message["method"].as_str() {
            Some("Runtime.exceptionThrown" | "Page.javascriptDialogOpening") => true,
            Some("Runtime.consoleAPICalled") => message["params"]["type"] == "error",
            _ => !message["error"].is_null(),
        };
        assert!(!is_a_fault, "{message}");
        message
    }

    /// Has each page that is opened from now on run `script` before its own.
    pub fn run_first(&mut self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
    }

    pub fn set_language(&mut self, tag: &str) {
        self.call("Emulation.setUserAgentOverride", json!({"userAgent": "Mobile", "acceptLanguage": tag}));
    }

    pub fn set_size(&mut self, size: [u32; 2]) {
        self.set_screen(size, 1);
    }

    /// Takes the size in dp, and the pixels to the dp.
    pub fn set_screen(&mut self, [width, height]: [u32; 2], density: u32) {
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": density, "mobile": true});
        self.call("Emulation.setDeviceMetricsOverride", screen);
    }

    pub fn open(&mut self, address: &str) {
        self.go_to(address);
        wait_for("the game", || self.evaluate("!!globalThis.gl") == true);
    }

    pub fn reload(&mut self) {
        self.reload_by(|browser| drop(browser.call("Page.reload", json!({}))));
    }

    /// Does something that must reload the page, and waits for the game to start again.
    pub fn reload_by(&mut self, action: impl FnOnce(&mut Self)) {
        self.evaluate("globalThis.isStale = true");
        action(self);
        wait_for("the game again", || self.evaluate("!globalThis.isStale && !!globalThis.gl") == true);
    }

    /// Opens a blank page, and then the address.
    pub fn go_to(&mut self, address: &str) {
        for url in ["about:blank", address] {
            let outcome = self.call("Page.navigate", json!({"url": url}));
            assert!(outcome["errorText"].is_null(), "{outcome}");
        }
    }

    /// Returns the tab's history entries, and the index of the current one.
    pub fn history(&mut self) -> (Vec<Value>, usize) {
        let history = self.call("Page.getNavigationHistory", json!({}));
        (history["entries"].as_array().unwrap().clone(), history["currentIndex"].as_u64().unwrap() as usize)
    }

    /// Goes back as the browser's own button does, with no touch on the page.
    pub fn go_back(&mut self, steps: usize) {
        let (entries, index) = self.history();
        self.call("Page.navigateToHistoryEntry", json!({"entryId": entries[index - steps]["id"]}));
    }

    /// `place` is the key's name on a QWERTY keyboard, and `letter` is what the layout has there.
    pub fn type_key(&mut self, place: &str, letter: &str) {
        for kind in ["rawKeyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "code": place, "key": letter}));
        }
    }

    /// Presses Ctrl+V.
    pub fn paste(&mut self) {
        let key = json!({"type": "rawKeyDown", "code": "KeyV", "key": "v", "modifiers": 2, "commands": ["paste"]});
        self.call("Input.dispatchKeyEvent", key);
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        let mut outcome =
            self.call("Runtime.evaluate", json!({"expression": script, "awaitPromise": true, "returnByValue": true}));
        assert!(outcome["exceptionDetails"].is_null(), "{outcome}");
        outcome["result"]["value"].take()
    }

    pub fn stored(&mut self, file: &str) -> Value {
        self.evaluate(&format!("JSON.parse(localStorage.getItem('onikiri/{file}'))"))
    }

    pub fn tap(&mut self, place: [u32; 2]) {
        self.tap_earlier(place, 0.0);
    }

    /// Taps the middle of the element that a CSS selector finds.
    pub fn tap_on(&mut self, selector: &str) {
        let middle = "(({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round))";
        let middle = self.evaluate(&format!("{middle}(document.querySelector('{selector}').getBoundingClientRect())"));
        self.tap(serde_json::from_value(middle).unwrap());
    }

    /// Sends a tap whose timestamp is `seconds` before the page receives it.
    pub fn tap_earlier(&mut self, [x, y]: [u32; 2], seconds: f64) {
        let timestamp = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() - seconds;
        let down = json!({"type": "touchStart", "touchPoints": [{"x": x, "y": y}], "timestamp": timestamp});
        self.call("Input.dispatchTouchEvent", down);
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        let window = self.call("Browser.getWindowForTarget", json!({}))["windowId"].take();
        let state = if hidden { "minimized" } else { "normal" };
        self.call("Browser.setWindowBounds", json!({"windowId": window, "bounds": {"windowState": state}}));
        wait_for("the page to know", || self.evaluate("document.hidden") == hidden);
    }

    pub fn look(&mut self) -> Picture {
        let shot = self.call("Page.captureScreenshot", json!({"optimizeForSpeed": true}));
        Picture::decode(&BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap())
    }

    pub fn wait_to_see(&mut self, what: &str, is_shown: impl Fn(&Picture) -> bool) {
        wait_for(what, || is_shown(&self.look()));
    }
}
