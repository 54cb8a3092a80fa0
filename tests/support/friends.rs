//! Sharing and backing up, in steps that are the same on every system.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::Sandbox;
use super::browser::Browser;
use super::phone::Phone;
use super::picture::Picture;
use super::screens::*;
use super::window::{Desktop, wait_for};

/// A name that would run a script if it were ever taken for markup.
pub const MARKUP: &str = "<img src=x onerror=alert(1)>";

pub trait Player: Sized {
    fn press(&mut self, place: [u32; 2]);
    fn screen(&mut self) -> Picture;

    fn until(&mut self, what: &str, has_happened: impl Fn(&mut Self) -> bool) {
        wait_for(what, || has_happened(self));
    }

    fn see(&mut self, what: &str, is_shown: impl Fn(&Picture) -> bool) {
        self.until(what, |player| is_shown(&player.screen()));
    }

    fn go(&mut self, place: [u32; 2], what: &str, is_shown: impl Fn(&Picture) -> bool) {
        self.press(place);
        self.see(what, is_shown);
    }

    /// Presses again and again, for a screen that ignores its first touches.
    fn insist(&mut self, place: [u32; 2], what: &str, is_shown: impl Fn(&Picture) -> bool) {
        self.until(what, |player| {
            player.press(place);
            is_shown(&player.screen())
        });
    }

    /// From the title, plays a classic run by tapping, and presses Share on its results and then on the preview.
    fn share_a_run(&mut self) {
        self.go(plaque("run"), "the choice", |picture| !shows_title(picture));
        self.go(CLASSIC, "the road", shows_hud);
        self.insist(ROAD, "the results", shows_results);
        self.insist(SHARE_THE_RESULTS, "the preview", shows_what_is_shared);
        self.press(SEND);
    }

    /// From the title, restores the file that `pick` chooses, and presses Back up.
    fn restore_and_back_up(&mut self, pick: impl FnOnce(&mut Self)) {
        self.see("the title", shows_title);
        self.go(SETTINGS, "the settings", shows_settings);
        self.go(BACKUP, "the backup page", shows_the_backup_page);
        self.press(RESTORE);
        pick(self);
        self.see("the question", asks_whether_to_restore);
        self.insist(CONFIRM_RESTORE, "the backup page again", shows_the_backup_page);
        self.press(BACK_UP);
    }
}

impl Player for Browser {
    fn press(&mut self, place: [u32; 2]) {
        self.tap(place);
    }

    fn screen(&mut self) -> Picture {
        self.look()
    }
}

impl Player for Desktop {
    fn press(&mut self, place: [u32; 2]) {
        self.click(place);
    }

    fn screen(&mut self) -> Picture {
        self.look()
    }
}

impl Player for Phone {
    fn press(&mut self, place: [u32; 2]) {
        self.tap(place);
    }

    fn screen(&mut self) -> Picture {
        self.look()
    }

    fn until(&mut self, what: &str, has_happened: impl Fn(&mut Self) -> bool) {
        self.wait_for(what, has_happened);
    }
}

/// Asserts that the picture's QR code is the message's last line. Returns the hash that it plays to on the desktop.
pub fn hash_of_the_share(picture: &Path, message: &str) -> Value {
    let scanned = Command::new("zbarimg").args(["--quiet", "--raw", "--nodbus"]).arg(picture).output().unwrap();
    let scanned = String::from_utf8(scanned.stdout).unwrap();
    assert_eq!(Some(scanned.trim()), message.lines().last());
    let friend = Sandbox::new();
    assert!(friend.run(&format!("open {scanned} --out game.json")).status.success());
    friend.result("replay game.json --check")["hash"].take()
}

/// Another device, which has scores of its own, and a backup of them in `backup.json`.
pub fn other_device() -> Sandbox {
    let device = Sandbox::new();
    device.copy_fixture("profile-4.json", "profile.json");
    assert!(device.run("backup --out backup.json").status.success());
    device
}

/// Asserts that a backup holds the festival's scores of `other_device`, and a classic run that the latter has not got.
pub fn assert_holds_both(backup: &Path) {
    let [other, restored] = [&other_device().path("backup.json"), backup].map(|backup| {
        let device = Sandbox::new();
        assert!(device.command("restore").arg(backup).output().unwrap().status.success());
        device
    });
    let top = |device: &Sandbox, board| device.board(board)["top"].as_array().cloned().unwrap_or_default();
    assert!(!top(&other, "run/festival").is_empty());
    assert_eq!(top(&restored, "run/festival"), top(&other, "run/festival"));
    assert_eq!(top(&restored, "run/classic").len(), top(&other, "run/classic").len() + 1);
}
