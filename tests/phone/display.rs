//! The display's mode, its queue of frames, its system bars and its insets.

use crate::support::Sandbox;
use crate::support::phone::Phone;
use crate::support::phone_steps::*;
use crate::support::picture::Picture;
use crate::support::screens::*;

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn it_fills_the_screen_at_its_fastest_and_keeps_its_buttons_inside_the_insets() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    let state = &phone.state;
    // These flags mean sticky immersive mode, with both system bars hidden.
    assert_eq!(state.system_ui & 0x1006, 0x1006);
    assert_eq!((state.display_mode, state.frame_rate), (2, 120.0));

    let has_button_at =
        |picture: &Picture, [x, y]: [u32; 2]| picture.share_of(WASHI, [x - 16, y - 3, x - 12, y + 3]) > 0.9;
    for (insets, settings) in
        [("0 0 0", [606, 30]), ("90 0 0", [516, 30]), ("0 56 0", [606, 86]), ("0 0 200", [546, 30])]
    {
        phone.order(&format!("insets {insets}"));
        let picture = phone.look();
        assert!(has_button_at(&picture, settings), "{insets}");
        assert_eq!(has_button_at(&picture, [606, 30]), insets == "0 0 0", "{insets}");
    }

    phone.order("insets 0 0 0");
    phone.touch("down", 0, SCORES);
    phone.touch("cancel", 0, SCORES);
    assert!(shows_title(&phone.look()));
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_surface_has_a_frame_before_it_is_shown_on_return() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    for leaving in ["home", "destroy"] {
        phone.order(leaving);
        assert!(!phone.order("open").flashed, "after {leaving}");
    }
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_frame_is_shown_two_refreshes_after_it_is_drawn_even_after_a_slow_spell() {
    let sandbox = with_lesson_done(0.0);
    let mut phone = at_title(&sandbox, ANDROID_15);
    start_classic(&mut phone);
    phone.queue_frames(60, 4);
    assert!((33..=34).contains(&phone.next_frame()));
    phone.queue_frames(60, 25);
    assert!(phone.next_frame() >= 49);
    phone.queue_frames(60, 4);
    phone.wait(100);
    assert!((33..=34).contains(&phone.next_frame()));
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_menu_draws_sixty_frames_a_second_on_a_faster_display() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.wait(500);
    phone.queue_frames(120, 4);
    let before = phone.state.frames;
    assert_eq!(phone.wait(500).frames - before, 30);
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_phone_that_misses_frames_falls_back_to_sixty_hertz_and_then_to_a_smaller_surface() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.tap(plaque("run"));
    // The lesson waits for ever for its tap.
    phone.wait_to_see("the lesson's prompt", says_tap);
    let quality = |phone: &Phone| (phone.state.display_mode, phone.state.frame_rate, phone.state.surface);
    phone.queue_frames(120, 7);
    phone.wait(1600);
    assert_eq!(quality(&phone), (2, 120.0, [640, 360]));
    phone.queue_frames(120, 22);
    for lower in [(1, 60.0, [640, 360]), (1, 60.0, [448, 252])] {
        let before = quality(&phone);
        assert!((0..40).any(|_| phone.wait(250).open && quality(&phone) != before), "it stays at {before:?}");
        assert_eq!(quality(&phone), lower);
    }
    phone.wait(200);
    let before = phone.state.frames;
    assert_eq!(phone.wait(500).frames - before, 30);
    // The pause button is still where it is seen.
    phone.order("unqueue");
    phone.tap(PAUSE);
    assert!(!phone.state.screen_on);
}
