//! Sky Hunt in the phone harness.

use serde_json::json;

use crate::support::Sandbox;
use crate::support::phone::Phone;
use crate::support::phone_steps::*;
use crate::support::picture::Picture;
use crate::support::screens::*;

/// The middle of the gold ring that a lesson draws round a saucer. It is looked for clear of the chain's count,
/// which covers either upper corner, and of the hand.
fn ringed_saucer(picture: &Picture) -> Option<[u32; 2]> {
    let is_gold = |x, y| picture.share_of(GOLD, [x, y, x + 1, y + 1]) > 0.5;
    let mut centres = (145..222).flat_map(|y| (60..580).map(move |x| [x, y]));
    centres.find(|&[x, y]| {
        [[x - 30, y], [x + 30, y], [x, y - 30], [x - 21, y + 21], [x - 28, y + 11], [x - 11, y + 28]]
            .iter()
            .all(|&[x, y]| is_gold(x, y))
    })
}

fn shoot_the_waiting_saucer(phone: &mut Phone) {
    let saucer = ringed_saucer(&phone.look()).expect("a saucer should be waiting");
    phone.tap(saucer);
    phone.wait(100);
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_first_invasion_is_shot_by_touch_beside_a_resting_thumb_and_ends_on_the_board() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.tap(plaque("sky"));
    phone.wait_to_see("the HUD", shows_hud);
    assert_ne!(phone.state.orientation, USER_LANDSCAPE);
    phone.wait(6000);
    phone.touch("down", 3, [30, 330]);
    for _ in 0..2 {
        phone.wait(5000);
        shoot_the_waiting_saucer(&mut phone);
    }
    phone.order("home");
    assert_rests(&mut phone);
    phone.order("open");
    assert!(shows_pause(&phone.look()));
    phone.tap(RESUME);
    phone.wait(10_000);
    shoot_the_waiting_saucer(&mut phone);
    // The music stops with the game's clock while a saucer is held, so only now is the music sure to be playing.
    phone.wait_to_hear("the hunt");
    assert!(shows_hud(&phone.look()));
    phone.wait(18_000);
    phone.wait_to_see("the results of three lost waves", shows_results);
    assert_eq!(phone.state.haptics.iter().filter(|&&knock| knock == HEAVY).count(), 3);
    phone.order("home");
    drop(phone);

    let best = &sandbox.board("sky/invasion")["top"][0];
    assert_eq!(json!([best["hits"], best["shots"], best["chain"], best["round"]]), json!([8, 3, 4, 1]));
}
