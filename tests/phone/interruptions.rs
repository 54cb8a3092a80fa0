//! What Android does to a game in play: it hides it, kills it and gives its sound to other apps.

use crate::support::Sandbox;
use crate::support::phone::Phone;
use crate::support::phone_steps::*;
use crate::support::screens::*;

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_first_run_survives_all_that_a_phone_does_and_is_on_the_board_after_a_kill() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.wait_to_hear("the title's music");
    assert!(!phone.state.screen_on && phone.state.focus);
    phone.tap(plaque("run"));
    phone.wait_to_see("the lesson's prompt", says_tap);
    phone.wait(1000);
    phone.tap(ROAD);
    let state = phone.wait(250);
    assert!(state.screen_on && state.haptics == [FIRM], "{state:?}");

    for leave in ["home", "lock", "destroy"] {
        phone.order(leave);
        assert_rests(&mut phone);
        phone.order("open");
        assert!(shows_pause(&phone.look()), "after {leave}");
    }
    phone.tap(RESUME);
    phone.wait_to_hear("the run");
    phone.order("unplug");
    phone.wait_to_hear("the run on another device");
    assert_eq!(phone.state.streams, 1);

    // In half of a split screen, the pause button moves in with the edge.
    phone.order("resize 480 360");
    phone.tap(PAUSE);
    assert!(phone.wait(100).screen_on);
    phone.tap([451, 29]);
    assert!(!phone.state.screen_on);
    phone.order("resize 640 360");
    phone.order("back");
    phone.wait(1600);
    assert!(shows_hud(&phone.look()));
    phone.order("back");
    phone.wait(600);
    assert!(shows_pause(&phone.look()));
    phone.tap(END_RUN);
    phone.wait_for("the score to be stored", |_| sandbox.board("run/festival")["runs"] == 1);
    drop(phone);

    let festival = sandbox.board("run/festival");
    assert!(festival["runs"] == 1 && festival["top"][0]["score"].as_u64() >= Some(4), "{festival}");
    assert!(festival["top"][0]["date"].as_str().unwrap().starts_with("20"));
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.tap(SCORES);
    assert!(shows_a_score_on_the_board(&phone.look()));
    assert!(phone.order("back").open);
    assert!(!phone.order("back").open);
    assert_rests(&mut phone);
    phone.order("open");
    assert!(shows_title(&phone.look()) && phone.state.open);
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn it_gives_way_to_other_sound_and_pauses_for_a_call_or_the_shade() {
    let (gain, loss, call) = ("focus 1", "focus -1", "focus -2");
    let sandbox = with_lesson_done(1.0);
    let mut phone = Phone::boot(&sandbox, ANDROID_15);
    phone.order("refuse 3");
    phone.order("open");
    phone.wait_to_hear("the title's music, once the focus is granted");
    phone.order(loss);
    phone.wait_for("silence", |phone| phone.wait(0).peak == 0.0 && phone.wait(2000).peak == 0.0);
    phone.order(gain);
    phone.wait_to_hear("the music again");

    start_classic(&mut phone);
    for interruption in [call, "shade"] {
        phone.order(interruption);
        assert!(shows_pause(&phone.look()), "{interruption}");
        phone.tap(RESUME);
    }
    drop(phone);

    let sandbox = with_lesson_done(0.0);
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.wait_for("a button's sound", |phone| {
        phone.tap(SCORES);
        phone.state.peak.max(phone.order("back").peak) > 0.02
    });
    assert!(!phone.state.focus, "with the music off, a podcast must go on");
}
