//! Shrine Defence in the phone harness.

#[path = "screens.rs"]
mod screens;

use self::screens::*;
use crate::support::Sandbox;
use crate::support::phone_steps::*;
use crate::support::screens::*;

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_shrine_is_defended_beside_a_resting_thumb_and_goes_on_after_a_kill_in_the_background() {
    let sandbox = Sandbox::new();
    let at_the_map = || {
        let mut phone = at_title(&sandbox, ANDROID_15);
        phone.tap(plaque("shrine"));
        phone.wait_to_see("the level map", shows_the_map);
        phone
    };
    let mut phone = at_the_map();
    phone.tap(FIRST_STOP);
    phone.tap(PLAY_LEVEL);
    phone.wait_to_see("the field", shows_a_battle);
    phone.touch("down", 3, [30, 330]);
    [PLOT, ARCHER, ARCHER, CALL].into_iter().for_each(|point| phone.tap(point));
    assert_eq!(phone.wait(250).haptics, [FIRM]);
    phone.wait_to_hear("the march");
    phone.wait(9000);
    phone.order("home");
    assert_rests(&mut phone);
    drop(phone);
    assert!(sandbox.waiting_game("shrine")["result"]["kills"].as_u64() > Some(0));

    let mut phone = at_the_map();
    phone.tap(CONTINUE);
    phone.wait_to_see("the field again", shows_a_battle);
    phone.wait(200_000);
    phone.wait_to_see("the results of one archer's stand", shows_results);
    phone.order("home");
    drop(phone);
    let scores = sandbox.board("shrine/classic");
    assert!(scores["runs"] == 1 && scores["top"][0]["kills"].as_u64() > Some(4), "{scores}");
    assert!(sandbox.waiting_game("shrine").is_null());
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn the_keyboard_names_a_level() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    ask_for_a_name(&mut phone);
    assert_eq!(phone.state.front, "keyboard");
    assert_eq!(phone.order("back").front, "");
    phone.wait_to_see("the editor, after Back", shows_the_editor);
    phone.tap(NAME);
    assert_eq!(phone.order("type 鬼 gate 🏯").front, "");
    assert_eq!(saved_name(&mut phone, &sandbox), "鬼 gate 🏯");
}
