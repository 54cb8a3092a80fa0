use super::*;
use crate::engine::rules::Outcome;
use crate::engine::sim::{Metres, Speed};
use crate::modes::run::rules::Side;
use crate::modes::run::rules::pack::Pattern;

/// The first pack of a run, tapped for `early` ticks before it comes into reach.
fn first_pack_tapped(early: u32) -> Vec<(u32, &'static str)> {
    let mut test = TestGame::new("classic", 1);
    let tap = test.due() - Ticks(early);
    test.tap(tap);
    test.run_to(tap + Ticks(120));
    test.story(tap)
}

#[test]
fn grades_change_exactly_at_their_edges() {
    for (early, grade) in [(0, "great"), (5, "great"), (6, "good"), (11, "good"), (12, "okay"), (35, "okay")] {
        assert_eq!(first_pack_tapped(early), [(0, "swing"), (early, grade)]);
    }
}

#[test]
fn a_swing_that_ends_as_the_pack_arrives_is_a_whiff() {
    assert_eq!(first_pack_tapped(36), [(0, "swing"), (36, "whiff"), (58, "collision")]);
}

#[test]
fn a_tap_between_reach_and_contact_is_great_and_one_after_it_is_late() {
    let mut untouched = TestGame::new("classic", 1);
    let due = untouched.due();
    while untouched.game.contact().is_none() {
        untouched.step(None);
    }
    let contact = untouched.game.now();

    let mut in_time = TestGame::new("classic", 1);
    in_time.tap(contact);
    assert_eq!(in_time.story(contact), [(0, "swing"), (0, "great")]);

    let mut late = TestGame::new("classic", 1);
    late.tap(contact.next());
    late.run_to(contact + Ticks(20));
    assert_eq!(late.story(contact), [(10, "collision")]);
    assert!(late.has(&RunEvent::Late { by: contact.next().since(due) }));
    assert_eq!(late.game.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_bouncing_thumb_is_ignored_until_a_tenth_of_a_second_after_the_cut() {
    let mut test = TestGame::new("classic", 1);
    let tap = test.due() - Ticks(4);
    for after in [0, 2, 15, 16] {
        test.tap(tap + Ticks(after));
    }
    assert_eq!(test.story(tap), [(0, "swing"), (4, "great"), (16, "swing")]);
}

#[test]
fn swings_go_right_and_left_in_turn() {
    let test = TestGame::played_by(Skill::Perfect, "classic", 1, 10.0);
    let sides = test.log.iter().filter_map(|(_, event)| match event {
        RunEvent::Swing { side } => Some(*side),
        _ => None,
    });
    assert_eq!(sides.take(3).collect::<Vec<_>>(), [Side::Right, Side::Left, Side::Right]);
}

#[test]
fn the_first_whiff_locks_briefly_and_the_next_for_a_second() {
    let mut test = TestGame::new("classic", 1);
    for tick in [1, 78, 79, 234, 235] {
        test.tap(Tick(tick));
    }
    assert_eq!(test.story(Tick(1)), [(0, "swing"), (36, "whiff"), (78, "swing"), (114, "whiff"), (234, "swing")]);
    assert!(test.has(&RunEvent::Refused));
}

#[test]
fn a_whiff_resets_the_combo_and_a_cut_restores_the_short_lock() {
    let mut test = TestGame::new("classic", 1);
    test.tap(Tick(1));
    test.tap(test.due());
    assert_eq!(test.game.score().combo, 1);
    let from = test.game.now() + Ticks(20);
    test.tap(from);
    test.tap(from + Ticks(78));
    assert_eq!(test.story(from), [(0, "swing"), (36, "whiff"), (78, "swing")]);
    assert_eq!(test.game.score().combo, 0);
}

#[test]
fn a_whiff_says_how_early_it_was() {
    let mut test = TestGame::new("classic", 1);
    let due = test.due();
    test.tap(due - Ticks(50));
    test.run_to(due);
    assert!(test.has(&RunEvent::Whiff { early_by: Some(Ticks(50)) }));
}

#[test]
fn one_swing_cuts_both_passing_packs() {
    let mut test = TestGame::new("classic", 1);
    test.play_until(Pattern::Passing);
    let tap = test.due();
    test.tap(tap);
    test.run_to(tap + Ticks(60));
    assert_eq!(test.story(tap), [(0, "swing"), (0, "great"), (58, "okay")]);
}

#[test]
fn a_festival_collision_throws_him_back_and_starts_the_order_over() {
    let mut test = TestGame::new("festival", 1);
    test.play_until(Pattern::Rapid);
    while !test.has(&RunEvent::Collision) {
        test.step(None);
    }
    let (fell_at, fell_on) = (test.game.runner().position, test.game.now());
    assert_eq!((test.game.runner().speed, test.game.score().combo), (Speed(-2.5), 0));
    assert!(test.game.packs().all(|pack| pack.is_escaping()));

    test.run_to(fell_on + Ticks(53));
    assert_eq!(test.log.last(), Some(&(fell_on + Ticks(53), RunEvent::Landed)));
    assert_eq!(test.game.runner().speed, Speed(0.0));

    test.play_until(Pattern::Normal);
    assert!((Metres(50.0)..Metres(50.2)).contains(&(test.game.runner().position - fell_at)));
    let restart = test.log.len() - 1;
    while test.cuts().filter(|cut| cut.pack.due > fell_on).count() < 6 {
        test.tap(test.due());
    }
    let normal = test.log[restart..].iter().filter_map(|(_, event)| match event {
        RunEvent::Spawn { pattern, .. } => Some(*pattern == Pattern::Normal),
        _ => None,
    });
    assert_eq!(normal.take(6).collect::<Vec<_>>(), [true, true, true, true, true, false]);
}

#[test]
fn nothing_scores_after_the_clock_runs_out() {
    let mut test = TestGame::played_by(Skill::Perfect, "classic", 1, 200.0);
    assert_eq!((test.game.now(), test.game.outcome()), (Tick(10_800), Some(Outcome::Won)));
    for tick in (10_801..11_400).step_by(20) {
        test.tap(Tick(tick));
    }
    assert_eq!(test.story(Tick(10_801)), []);
    assert_eq!((test.game.runner().speed, test.game.packs().count()), (Speed(0.0), 0));
}
