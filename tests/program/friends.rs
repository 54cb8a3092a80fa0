//! Sharing, opening codes and backing up, in the page and in the desktop window.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use serde_json::json;

use crate::support::Sandbox;
use crate::support::browser::{Browser, Server};
use crate::support::friends::{Player, assert_holds_both, hash_of_the_share, other_device};
use crate::support::phone::Phone;
use crate::support::phone_steps::{ANDROID_15, with_lesson_done};
use crate::support::screens::*;
use crate::support::window::{Desktop, SMALL, has_tools, wait_for};

/// Stands in for a phone's share sheet, which the player closes.
const SHARE_SHEET: &str = "Object.assign(navigator, { canShare: () => true, async share({ text, files }) {
    globalThis.shared = [navigator.userActivation.isActive, text, ...files.map((file) => file.type)];
    throw new DOMException('', 'AbortError');
} }) && null";

/// Stands in for the picker that rfd falls back on. It chooses `saved.json` to save to, and else `chosen.json`.
const ZENITY: &str = "#!/bin/sh\ncase $* in *--save*) echo saved.json ;; *) echo chosen.json ;; esac\n";

fn wait_for_a_download(folder: &Sandbox, extension: &str) -> PathBuf {
    let files = || fs::read_dir(folder.path("")).unwrap().map(|entry| entry.unwrap().path());
    let find = || files().find(|path| path.extension().is_some_and(|it| it == extension));
    wait_for("the download", || find().is_some());
    find().unwrap()
}

fn see_and_leave_the_challenge(browser: &mut Browser, how: &str) {
    browser.see(how, shows_a_challenge);
    assert_eq!(browser.evaluate("location.search + location.hash"), "");
    browser.type_key("Escape", "Escape");
    browser.see("the title", shows_title);
}

#[test]
#[ignore = "needs the page, Chromium and the harness: ./dev test --friends"]
fn the_pages_run_opens_everywhere_and_its_backup_goes_both_ways() {
    let (server, downloads, other) = (Server::start(), Sandbox::new(), other_device());
    let mut browser = Browser::start();
    let profile = json!(fs::read_to_string(with_lesson_done(0.0).path("profile.json")).unwrap());
    browser.run_first(&format!("if (location.host) localStorage['onikiri/profile.json'] ??= {profile}"));
    browser.call("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": downloads.path("")}));
    browser.call("Browser.grantPermissions", json!({"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}));
    browser.open(&server.address);
    browser.see("the title", shows_title);

    browser.share_a_run();
    let picture = wait_for_a_download(&downloads, "png");
    let message = browser.evaluate("navigator.clipboard.readText()").as_str().unwrap().to_owned();
    let hash = hash_of_the_share(&picture, &message);
    assert_eq!(hash, browser.stored("run-classic.best.json")["result"]["hash"]);
    let android = Sandbox::new();
    android.write("message", &message);
    assert_eq!(hash, Phone::boot(&android, ANDROID_15).order("replay message").answer);
    browser.evaluate(SHARE_SHEET);
    browser.tap(SEND);
    wait_for("the share sheet", || browser.evaluate("globalThis.shared") == json!([true, message, "image/png"]));

    let code = message.lines().last().unwrap().rsplit('#').next().unwrap();
    browser.open(&format!("{}#%20{code}", server.address));
    see_and_leave_the_challenge(&mut browser, "a link");
    browser.evaluate(&format!("location.hash = '{code}'"));
    see_and_leave_the_challenge(&mut browser, "a link to the open page");
    browser.go(FRIENDS, "the friends' page", shows_friends);
    browser.tap(PASTE);
    see_and_leave_the_challenge(&mut browser, "Paste");
    browser.paste();
    see_and_leave_the_challenge(&mut browser, "Ctrl+V");
    browser.evaluate("delete Clipboard.prototype.readText");
    browser.go(FRIENDS, "the friends' page", shows_friends);
    browser.tap(PASTE);
    wait_for("the box", || browser.evaluate("document.activeElement.tagName") == "TEXTAREA");
    browser.paste();
    browser.tap_on("dialog[open] [name=accept]");
    see_and_leave_the_challenge(&mut browser, "the box to paste into");

    browser.evaluate("navigator.serviceWorker.ready");
    let address = server.address.clone();
    drop(server);
    browser.open(&format!("{address}?title=Look&text=Beat+{code}+this"));
    see_and_leave_the_challenge(&mut browser, "a share to the page, offline");

    browser.call("Page.setInterceptFileChooserDialog", json!({"enabled": true}));
    browser.evaluate("picker.onclick = () => void (globalThis.mayPick = navigator.userActivation.isActive)");
    browser.restore_and_back_up(|browser| {
        wait_for("the picker", || browser.evaluate("globalThis.mayPick") == true);
        let picker = browser.call("Runtime.evaluate", json!({"expression": "picker"}))["result"]["objectId"].take();
        browser.call("DOM.setFileInputFiles", json!({"objectId": picker, "files": [other.path("backup.json")]}));
    });
    assert_holds_both(&wait_for_a_download(&downloads, "json"));
    assert_eq!(fs::read_dir(downloads.path("")).unwrap().count(), 2, "a closed share sheet downloads nothing");
}

#[test]
fn the_window_shares_by_the_clipboard_and_backs_up_through_the_picker() {
    let Some(mut desktop) = Desktop::start().filter(|_| has_tools(&["xclip", "zbarimg"])) else { return };
    let (sandbox, home) = (with_lesson_done(0.0), Sandbox::new());
    fs::copy(other_device().path("backup.json"), sandbox.path("chosen.json")).unwrap();
    home.write("zenity", ZENITY);
    fs::set_permissions(home.path("zenity"), Permissions::from_mode(0o755)).unwrap();
    home.write("onikiri.png", "an earlier picture");
    let mut command = desktop.command(&sandbox, SMALL);
    command.envs(["HOME", "XDG_CONFIG_HOME", "PATH"].map(|name| (name, home.path(""))));
    // There is no bus at this address, which keeps the test from the real desktop's portal.
    command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", home.path("bus").display()));
    let _game = desktop.launch(command);
    desktop.see("the title", shows_title);

    desktop.share_a_run();
    let picture = home.path("onikiri-2.png");
    wait_for("the picture", || fs::read(&picture).is_ok_and(|png| png.ends_with(b"IEND\xAE\x42\x60\x82")));
    let pasted = Command::new("xclip").args(["-display", &desktop.display, "-selection", "clipboard", "-out"]).output();
    let hash = hash_of_the_share(&picture, &String::from_utf8(pasted.unwrap().stdout).unwrap());
    assert_eq!(hash, sandbox.result("replay run-classic.best.json --check")["hash"]);

    desktop.xdotool("key ctrl+v");
    desktop.see("the pasted challenge", shows_a_challenge);
    desktop.xdotool("key Escape");
    desktop.restore_and_back_up(|_| {});
    wait_for("the backup", || fs::read(sandbox.path("saved.json")).is_ok_and(|text| text.ends_with(b"}")));
    assert_holds_both(&sandbox.path("saved.json"));
}
