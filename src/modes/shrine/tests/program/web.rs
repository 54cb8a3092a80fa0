//! Shrine Defence in the page.

use serde_json::json;

use super::screens::*;
use crate::support::browser::{Browser, Server};
use crate::support::friends::{MARKUP, Player};
use crate::support::window::wait_for;

#[test]
#[ignore = "needs the page and Chromium: ./dev test --web"]
fn the_keyboard_names_a_level_and_the_name_stays_text() {
    let server = Server::start();
    let mut browser = Browser::at_title(&server);
    ask_for_a_name(&mut browser);
    browser.type_key("Space", " ");
    browser.call("Input.insertText", json!({"text": MARKUP}));
    browser.tap_on("dialog[open] [name=accept]");
    browser.see("the editor again", shows_the_editor);
    browser.tap(SAVE);
    wait_for("the file", || browser.stored("levels/level-1.json")["name"] == MARKUP);

    // The game now hands the name to the page.
    browser.tap(NAME);
    wait_for("the name in the field", || browser.evaluate("document.activeElement.value") == MARKUP);
    assert_eq!(browser.evaluate("document.querySelector('img[onerror]')"), json!(null));
    browser.go_back(1);
    browser.see("Back close the field, and no more", shows_the_editor);
}
