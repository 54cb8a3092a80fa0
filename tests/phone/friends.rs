//! The share sheet, the clipboard, the file pickers, and what other apps send.

use std::fs;

use crate::support::friends::{Player, assert_holds_both, hash_of_the_share, other_device};
use crate::support::phone::Phone;
use crate::support::phone_steps::{ANDROID_15, at_title, with_lesson_done};
use crate::support::screens::*;

fn leave(phone: &mut Phone) {
    phone.until("the title", |phone| {
        shows_title(&phone.look()) || {
            phone.order("back");
            false
        }
    });
}

fn assert_opens_nothing(phone: &mut Phone, order: &str) {
    phone.order(order);
    phone.wait(1000);
    assert!(shows_title(&phone.look()), "{order}");
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_run_is_shared_and_comes_back_by_every_route_and_a_backup_goes_through_the_pickers() {
    let (sandbox, other) = (with_lesson_done(0.0), other_device());
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.share_a_run();
    phone.until("the share sheet", |phone| phone.state.front == "CHOOSER");
    assert_eq!(phone.order("accept chat").answer, "image/png");
    let message = fs::read_to_string(sandbox.path("chat/message")).unwrap();
    let hash = hash_of_the_share(&sandbox.path("chat/onikiri.png"), &message);
    assert_eq!(hash, phone.order("replay run-classic.best.json").answer);

    drop(phone);
    let mut phone = Phone::boot(&sandbox, ANDROID_15);
    phone.order("send_text chat/message");
    phone.see("the challenge, on a cold start", shows_a_challenge);
    leave(&mut phone);
    sandbox.write("code.txt", format!("\u{feff}{message}"));
    let path = sandbox.path("code.txt").display().to_string();
    for order in ["recreate", "recents", &format!("view file://{path}")] {
        assert_opens_nothing(&mut phone, order);
    }
    for order in ["send_caption chat/message", "send_file code.txt", &format!("view content://documents{path}")] {
        phone.order(order);
        phone.see(order, shows_a_challenge);
        leave(&mut phone);
    }
    phone.order("copy chat/message");
    phone.go(FRIENDS, "the friends' page", shows_friends);
    phone.go(PASTE, "the pasted challenge", shows_a_challenge);
    leave(&mut phone);

    phone.restore_and_back_up(|phone| {
        assert_eq!(phone.wait(0).front, "OPEN_DOCUMENT");
        phone.order(&format!("pick {}", other.path("backup.json").display()));
    });
    assert_eq!(phone.wait(0).front, "CREATE_DOCUMENT");
    // The player may choose to replace a longer file.
    sandbox.write("saved.json", "x".repeat(100_000));
    assert!(phone.order("pick saved.json").answer.starts_with("onikiri-backup-"));
    phone.until("the backup", |_| !sandbox.path("cache/to-save").exists());
    assert_holds_both(&sandbox.path("saved.json"));
}
