//! Sharing a stage, and racing a friend's ghost on it.

use rand::RngExt;

use super::*;
use crate::engine::calendar::DayNumber;
use crate::engine::graphics::art::Part;
use crate::engine::sim::{Seed, Tick, Ticks};
use crate::modes::run::daily;
use crate::modes::run::rules::{Command, DAILY};
use crate::modes::run::tests::board;
use crate::modes::tests::layout::check_layout;
use crate::modes::tests::sharing::{code_of, replay_of};
use crate::modes::tests::wide_and_upright;
use crate::shell::save::{Recorded, Replay};
use crate::shell::sharing::message::LONGEST_GAME;

/// The message about a finish of the first stage with every tap this many seconds late.
fn message(late: f64) -> (String, u32) {
    let mut sender = Person::launching(stage(1));
    sender.finish(late);
    let (text, files) = sender.shares();
    assert!(files.len() == 1 && files[0].bytes.starts_with(b"\x89PNG") && sender.screen() == "Results");
    (text, sender.game().replay().result.tally.score)
}

/// A person's taps are less even than a bot's, reach the game late by different amounts, and are sometimes wasted.
#[test]
fn the_code_of_a_ragged_run_of_any_stage_is_under_600_characters() {
    let mut chance = Seed(1).stream("taps");
    for number in 1..=stages::COUNT {
        let replay = replay_of(stage(number), 0.0);
        let simulation = Simulation::<Journey>::of_replay(&replay).unwrap();
        let course = simulation.game().course();
        let dues = course.notes.iter().map(|note| course.tick(note.pulse));
        let mut taps = Vec::from_iter(dues.clone().chain(dues.step_by(10).map(|due| due + Ticks(20))).map(|due| {
            let age = Ticks(chance.random_range(0..=5));
            Recorded(Tick(due.0 + chance.random_range(0..=16) - 8) + age, age, Command::Swing)
        }));
        taps.sort_by_key(|tap| tap.0);
        let (commands, delays) = (serde_json::value::to_raw_value(&taps).unwrap(), vec![(Tick(1), 60)]);
        let length = code_of(&Replay { commands, delays, seed: Seed(u64::MAX), ..replay }).len();
        assert!(length < LONGEST_GAME, "stage {number} takes {length}");
    }
}

#[test]
fn a_friend_races_the_ghost_with_its_running_score_and_is_told_who_won() {
    let (text, score) = message(0.05);
    assert!(text.contains(&format!("{score}\nCan you beat it?\n")), "{text}");
    let mut friend = at_the_title();
    friend.receives(&text);
    assert!(friend.sees(&format!("To beat {score}")));
    friend.choose("Race");
    assert_eq!((friend.setup().number, friend.finds(&[Part::SAMURAI_TORSO]).len()), (Some(1), 2));
    assert!(friend.sees("Friend 0"));
    let dues = friend.dues();
    friend.tap_for(&dues[..8], 0.0);
    assert!(friend.sees("Friend ") && !friend.sees("Friend 0") && !friend.sees(&format!("Friend {score}")));
    friend.tap_for(&dues[8..], 0.0);
    friend.wait_for_the_results();
    assert!(friend.sees("You win!") && friend.sees(&format!("Friend {score}")));
    assert_eq!(friend.journey().stage(1).stars, 3);

    for (late, verdict) in [(0.05, "A draw!"), (0.085, "Friend wins")] {
        friend.press_icon(Part::ICON_RETRY);
        friend.wait(0.1);
        friend.finish(late);
        assert!(friend.sees(verdict), "{verdict}");
    }
    friend.key(Key::Back);
    friend.wait(1.0);
    friend.choose("Watch");
    assert_eq!(friend.headless.play_out().tally.score, score);
}

#[test]
fn a_friends_code_opens_no_later_stage_and_no_day_that_is_to_come() {
    let of_the_day = |day| choice::launch(Launch::new(board(DAILY)), daily::stage::of(DayNumber::of(day).unwrap()));
    for (launch, is_scored) in [(stage(2), false), (of_the_day("2026-01-03"), false), (of_the_day("2026-01-02"), true)]
    {
        let mut friend = at_the_title();
        friend.receives(&code_of(&replay_of(launch, 6.0)));
        friend.choose("Race");
        friend.finish(0.0);
        assert!(friend.sees("You win!") && !friend.sees("Next"));
        assert_eq!(
            (friend.profile().games_played(), friend.journey().counted.len()),
            (is_scored.into(), is_scored.into())
        );
    }
}

#[test]
fn a_race_its_results_and_their_preview_fit_every_display() {
    let code = code_of(&replay_of(stage(1), 9.0));
    for display in wide_and_upright() {
        let mut friend = Person::at_title(display, Location::Nowhere);
        friend.receives(&code);
        friend.choose("Race");
        friend.tap_for(&friend.dues()[..3], 0.0);
        friend.wait(0.6);
        check_layout(&friend, "a race");
        friend.wait_for_the_results();
        friend.app().context_mut().notices = Default::default();
        check_layout(&friend, "its results");
        friend.choose("Share");
        check_layout(&friend, "Share");
    }
}
