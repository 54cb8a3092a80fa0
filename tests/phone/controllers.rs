//! Game pads and keyboards.

use crate::support::Sandbox;
use crate::support::phone::Phone;
use crate::support::phone_steps::*;
use crate::support::screens::*;

/// Android's key codes, each with a scan code.
const A: &str = "96 304";
const START: &str = "108 315";
const VOLUME_UP: &str = "24 115";
const ENTER: &str = "66 28";
const ESCAPE: &str = "111 1";
/// The key in the place of QWERTY's S, on a layout that has an O there.
const O_FOR_S: &str = "43 31";
/// Android's axes.
const STICK_X: u8 = 0;
const HAT_Y: u8 = 16;

fn press(phone: &mut Phone, device: &str, key: &str) {
    for what in ["down", "up"] {
        phone.order(&format!("{device} {what} {key} 0"));
    }
    phone.wait(600);
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_pad_and_a_keyboard_work_the_menus_and_a_pad_that_is_lost_pauses() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_8);
    assert_eq!(phone.order(&format!("key down {VOLUME_UP} 0")).answer, "left");
    press(&mut phone, "pad", A);
    phone.wait_to_see("the opening", shows_the_opening);
    phone.wait(500);
    press(&mut phone, "key", ENTER);
    phone.wait_to_see("the first drill", shows_the_first_drill);
    for (device, key) in [("pad", START), ("key", ESCAPE)] {
        press(&mut phone, device, key);
        assert!(shows_pause(&phone.look()), "{device}");
        press(&mut phone, "pad", A);
        assert!(phone.state.screen_on);
    }
    phone.order("unpair");
    assert!(!phone.wait(600).screen_on && shows_pause(&phone.look()));

    // The settings are below Resume, and their first two rows are the volumes.
    phone.order(&format!("flick {HAT_Y} 1"));
    [-1, 0].into_iter().for_each(|tilt| _ = phone.order(&format!("tilt {STICK_X} {tilt}")));
    press(&mut phone, "pad", A);
    press(&mut phone, "key", O_FOR_S);
    phone.order(&format!("tilt {STICK_X} -1"));
    (0..40).for_each(|_| _ = phone.wait(100));
    // A slider is stored when the stick is let go, which a cancelled motion counts as.
    phone.order(&format!("cancel_tilt {STICK_X} -1"));
    phone.wait_for("the effects to be off", |_| {
        let profile = std::fs::read(sandbox.path("profile.json")).unwrap_or_default();
        serde_json::from_slice(&profile).is_ok_and(|it: serde_json::Value| it["settings"]["effects"] == 0.0)
    });
}
