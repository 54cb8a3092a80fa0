//! The page in `dist/web`, in the browsers other than Chromium.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::SPEAKER;
use crate::support::browser::{DIST, PEAK_OF_THE_MIX, REPLAY_HASH, Server};
use crate::support::screens::*;
use crate::support::window::wait_for;
use crate::support::{Sandbox, replay_fixtures};
use crate::webdriver::WebDriver;

/// WebDriver can neither read the console nor set the size of the page, so a copy of the page starts with this.
const PROBE: &str = "<script>
    const errors = (globalThis.errors = []);
    console.error = (...words) => errors.push(words.join(' '));
    addEventListener('error', ({ message }) => errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
</script>
<style>#glcanvas { width: 640px; height: 360px; }</style>";

fn serve_with_the_probe(sandbox: &Sandbox) -> Server {
    fs::create_dir(sandbox.path("web")).unwrap();
    for file in fs::read_dir(Path::new(DIST).join("web")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), sandbox.path("web").join(file.file_name())).unwrap();
    }
    let page = fs::read_to_string(sandbox.path("web/index.html")).unwrap();
    sandbox.write("web/index.html", page.replace("</head>", &format!("{PROBE}</head>")));
    Server::serving(&sandbox.path(""))
}

/// Plays a run to its results and every recorded game to its hash, and then opens the game offline, with no alert or error.
fn play_in(browser: &WebDriver) {
    let sandbox = Sandbox::new();
    let server = serve_with_the_probe(&sandbox);
    browser.open(&server.address);
    browser.wait_to_see("the title", shows_title);
    browser.click(plaque("run"));
    browser.wait_to_see("the lesson's prompt", says_tap);
    browser.click(ROAD);
    wait_for("sound", || browser.evaluate(PEAK_OF_THE_MIX).as_f64() > Some(0.02));
    browser.wait_to_see("the cut", |picture| !says_tap(picture));
    browser.wait_to_see("the second prompt", says_tap);
    browser.click(PAUSE);
    browser.wait_to_see("the pause", shows_pause);
    wait_for("the results", || {
        browser.click(END_RUN);
        shows_results(&browser.look())
    });
    let profile: Value = browser.evaluate("JSON.parse(localStorage.getItem('onikiri/profile.json'))");
    assert_eq!(profile["modes"]["run"]["boards"]["festival"]["top"][0]["kills"], 1);

    for name in replay_fixtures() {
        sandbox.copy_fixture(&name, "game.json");
        let text = json!(fs::read_to_string(sandbox.path("game.json")).unwrap());
        browser.evaluate(&format!("localStorage.setItem('replay.json', {text})"));
        assert_eq!(browser.evaluate(REPLAY_HASH), sandbox.result("replay game.json --check")["hash"], "{name}");
    }
    assert_eq!(browser.evaluate("errors"), json!([]));

    browser.evaluate("navigator.serviceWorker.ready.then(() => true)");
    let address = server.address.clone();
    drop(server);
    browser.open("about:blank");
    browser.open(&address);
    browser.wait_to_see("the title, offline", shows_title);
    assert_eq!(browser.evaluate("[errors, Boolean(navigator.serviceWorker.controller)]"), json!([[], true]));
}

#[test]
#[ignore = "needs the page and WebKit: ./dev test --everywhere"]
fn a_run_is_played_to_its_results_in_webkit() {
    play_in(&WebDriver::start(Command::new("WebKitWebDriver"), json!({})));
}

#[test]
#[ignore = "needs the page and Firefox: ./dev test --everywhere"]
fn a_run_is_played_to_its_results_in_firefox() {
    let prefs = json!({
        "media.cubeb.backend": "alsa",
        // The rest keep Firefox from updating itself, reporting, and asking for anything but the page.
        "app.normandy.enabled": false,
        "app.update.disabledForTesting": true,
        "browser.region.network.url": "",
        "browser.safebrowsing.update.enabled": false,
        "datareporting.healthreport.uploadEnabled": false,
        "datareporting.policy.dataSubmissionEnabled": false,
        "datareporting.usage.uploadEnabled": false,
        "dom.push.connection.enabled": false,
        "extensions.systemAddon.update.enabled": false,
        "extensions.update.enabled": false,
        "media.gmp-manager.updateEnabled": false,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "toolkit.telemetry.unified": false,
    });
    let mut driver = Command::new("geckodriver");
    // A release of Firefox ignores `services.settings.server` without this.
    driver.env("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1");
    driver.env("ALSA_CONFIG_PATH", SPEAKER);
    play_in(&WebDriver::start(driver, json!({"moz:firefoxOptions": {"prefs": prefs}})));
}
