//! Run in the phone harness.

#[path = "turning.rs"]
mod turning;

use serde_json::json;

use crate::support::phone::Phone;
use crate::support::phone_steps::*;
use crate::support::picture::Picture;
use crate::support::screens::*;
use crate::support::{Sandbox, events};

/// The first pack of any run comes into reach this many milliseconds after it starts.
const FIRST_PACK: u32 = 3008;
/// Stage 1 and its drill have 96 beats a minute, so a beat is this many milliseconds.
const BEAT: u32 = 625;
/// A foe that is not cut collides this many milliseconds after it was due.
const COLLISION: u32 = 233;
/// The milliseconds from one frame to the next, where a test watches for something.
const FRAME_GAP: u32 = 20;
/// The middle of the ring on the road.
const RING: [u32; 2] = [229, 304];

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_late_tap_beside_a_resting_thumb_earns_its_own_grade_and_a_kill_in_the_background_keeps_it() {
    let sandbox = with_lesson_done(1.0);
    let mut phone = at_title(&sandbox, ANDROID_8);
    start_classic(&mut phone);
    // This tap cuts nothing. The sword unlocks again long before the first pack.
    phone.touch("down", 3, ROAD);
    // The next tap lands 75 ms before the pack is seen, which is GOOD. Judged by its delivery time, it would be GREAT.
    phone.wait(FIRST_PACK + SCREEN_DELAY - 75 + 30);
    phone.order("touch down 7 500 200 30");
    assert_eq!(phone.wait(250).haptics, [HEAVY, LIGHT]);
    phone.order("home");
    drop(phone);

    drop(at_title(&sandbox, ANDROID_8));
    let classic = sandbox.board("run/classic");
    // The run that was lost without a tap is not on the board.
    assert_eq!(json!([classic["runs"], classic["top"][0]["score"]]), json!([1, 2]));
}

/// The art takes real time to paint, so a game starts at no known moment. This lets the next foe collide, and returns
/// about when it was due.
fn miss_one(phone: &mut Phone) -> u32 {
    let before = phone.wait(0).haptics.len();
    assert!((0..1000).any(|_| phone.wait(FRAME_GAP).haptics.len() > before), "no foe came");
    assert_eq!(phone.state.haptics[before..], [HEAVY]);
    phone.state.uptime - COLLISION - FRAME_GAP / 2
}

/// Taps on these beats after the one at the uptime `first`, and returns the vibrations of the taps.
fn tap_on(phone: &mut Phone, first: u32, beats: &[u32]) -> Vec<u8> {
    let before = phone.state.haptics.len();
    for due in beats.iter().map(|beat| first + beat * BEAT) {
        phone.wait(due - phone.state.uptime);
        phone.touch("down", 0, ROAD);
        phone.wait(100);
        phone.touch("up", 0, ROAD);
    }
    phone.state.haptics[before..].to_vec()
}

/// How far the drum under a foe is to the right of the ring's middle, in pixels, if it is near.
fn drum_from_the_ring(picture: &Picture) -> Option<f32> {
    let [x, y] = RING;
    let is_red = |&column: &u32| picture.share_of(VERMILION, [column, y - 4, column + 1, y + 4]) > 0.0;
    let mut columns = (x - 40..x + 70).filter(is_red);
    Some((columns.next()? + columns.next_back()? + 1) as f32 / 2.0 - x as f32)
}

/// Watches the next drum come up to the ring, taps as soon as a frame shows it there, and returns the vibrations.
fn tap_by_eye(phone: &mut Phone) -> Vec<u8> {
    for is_there in [|distance| distance > 20.0, |distance| distance <= 0.0] {
        let mut frames = (0..200).map(|_| (phone.next_frame(), drum_from_the_ring(&phone.look())));
        assert!(frames.any(|(_, distance)| distance.is_some_and(is_there)), "no drum came");
    }
    tap_on(phone, phone.state.uptime, &[0])
}

fn miss_one_and_tap_on(phone: &mut Phone, beats: &[u32]) -> Vec<u8> {
    let first = miss_one(phone);
    tap_on(phone, first, beats)
}

/// Opens the first drill, as a new player does.
fn start_the_journey(phone: &mut Phone) {
    phone.tap(PLAY);
    phone.wait_to_see("the opening", shows_the_opening);
    phone.wait(500);
    phone.tap(SKIP);
    // The opening would not have ended by itself so soon.
    phone.wait(600);
    assert!(!shows_the_opening(&phone.look()));
    phone.wait_to_see("the drill", shows_the_first_drill);
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn taps_by_ear_and_by_eye_are_perfect_on_a_late_device_and_a_display_that_queues_frames() {
    // The wireless device reports 100 ms less than it takes, which the player's setting makes up for.
    for (reported, unreported, kind) in [(40, 0, SPEAKER), (250, 0, SPEAKER), (150, 100, BLUETOOTH)] {
        let sandbox = Sandbox::new();
        let profile = json!({"version": 4, "settings": {"music": 0, "wireless_delay": 100}});
        sandbox.write("profile.json", profile.to_string());
        let mut phone = at_title(&sandbox, ANDROID_15);
        phone.order(&format!("device {reported} {kind}"));
        phone.wait_for("the new device to start", |phone| phone.state.is_delayed);
        start_the_journey(&mut phone);
        let roughly = miss_one(&mut phone);
        // By now the collision has died away, and the drum is all that is heard.
        while phone.wait(FRAME_GAP).uptime < roughly + 3 * BEAT - 300 {}
        phone.queue_frames(60, 4);
        phone.wait(100);
        let heard = phone.state.last_onset + unreported;
        let first = heard - BEAT * ((heard + BEAT / 2 - roughly) / BEAT);
        assert_eq!(tap_on(&mut phone, first, &[4, 6, 8]), [FIRM; 3], "{reported} ms: {first} for {roughly}");
        assert_eq!([(); 2].map(|()| tap_by_eye(&mut phone)), [[FIRM]; 2], "{reported} ms");
    }
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_newcomer_taps_play_skips_the_opening_does_the_drill_and_cuts_in_stage_1() {
    let are_cuts = |haptics: &[u8], count| haptics.len() == count && !haptics.contains(&HEAVY);
    let sandbox = Sandbox::new();
    let stage = sandbox.json("simulate run --rules journey --bot perfect --seconds 15");
    let beats: Vec<_> = events(&stage, "cut").map(|cut| cut["beat"].as_f64().unwrap() as u32).collect();
    let mut phone = at_title(&sandbox, ANDROID_15);
    start_the_journey(&mut phone);
    let haptics = miss_one_and_tap_on(&mut phone, &[4, 6, 8, 10, 12, 16, 18, 20, 22, 24]);
    assert!(are_cuts(&haptics, 10), "{haptics:?}");

    phone.wait_to_see("stage 1", shows_hud);
    let haptics = miss_one_and_tap_on(&mut phone, &beats[1..4]);
    assert!(are_cuts(&haptics, 3), "{haptics:?}");
    phone.order("home");
    drop(phone);

    drop(at_title(&sandbox, ANDROID_15));
    // The drill is not on the board.
    let journey = sandbox.board("run/journey");
    let row = &journey["top"][0];
    assert_eq!(row["most"], stage.last().unwrap()["most"]);
    assert_eq!(json!([journey["runs"], row["level"], row["hearts"], row["kills"]]), json!([1, 1, 2, 9]));
}

impl turning::Handheld for Phone {
    fn pass(&mut self, milliseconds: u32) {
        self.wait(milliseconds);
    }

    fn press(&mut self, point: [u32; 2]) {
        self.tap(point);
    }

    fn turn_around(&mut self) {
        self.turn();
        assert!(!self.state.screen_on, "the game has not paused");
    }
}

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn a_stage_is_started_upright_turned_twice_and_finished() {
    let sandbox = Sandbox::new();
    sandbox.write("profile.json", turning::profile());
    let mut phone = Phone::boot(&sandbox, ANDROID_15);
    phone.turn();
    phone.order("open");
    phone.wait_to_see("the title", turning::shows_the_upright_title);
    phone.tap(turning::PLAY_UPRIGHT);
    phone.wait_to_see("the scroll", turning::shows_the_upright_scroll);
    [turning::FIRST_STAGE; 2].into_iter().for_each(|point| phone.tap(point));
    phone.wait_for("the stage", |phone| phone.state.screen_on);
    let first = miss_one(&mut phone);
    let now = phone.state.uptime - first + 4 * BEAT;
    turning::finish_turning_twice(&mut phone, now);
    assert_eq!(phone.state.orientation, FULL_USER);
    phone.order("home");
    let row = &sandbox.board("run/journey")["top"][0];
    assert!(row["stars"].as_u64() >= Some(1) && row["hearts"].as_u64() >= Some(2), "{row}");
}
