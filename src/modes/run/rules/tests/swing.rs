use super::*;
use crate::engine::rules::Outcome;
use crate::engine::sim::{Metres, Speed};
use crate::modes::run::rules::Side;
use crate::modes::run::rules::pack::Pattern;

/// The first pack of a run, tapped for `early` ticks before it comes into reach.
fn first_pack_tapped(early: u32) -> Vec<(u32, &'static str)> {
    let mut scene = TestGame::new("classic", 1);
    let tap = scene.due() - Ticks(early);
    scene.tap(tap);
    scene.run_to(tap + Ticks(120));
    scene.story(tap)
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
    let mut scene = TestGame::new("classic", 1);
    let tap = scene.due() - Ticks(4);
    for after in [0, 2, 15, 16] {
        scene.tap(tap + Ticks(after));
    }
    assert_eq!(scene.story(tap), [(0, "swing"), (4, "great"), (16, "swing")]);
}

#[test]
fn swings_go_right_and_left_in_turn() {
    let scene = TestGame::played_by(Skill::Perfect, "classic", 1, 10.0);
    let sides = scene.log.iter().filter_map(|(_, event)| match event {
        RunEvent::Swing { side } => Some(*side),
        _ => None,
    });
    assert_eq!(sides.take(3).collect::<Vec<_>>(), [Side::Right, Side::Left, Side::Right]);
}

#[test]
fn the_first_whiff_locks_briefly_and_the_next_for_a_second() {
    let mut scene = TestGame::new("classic", 1);
    for tick in [1, 78, 79, 234, 235] {
        scene.tap(Tick(tick));
    }
    assert_eq!(scene.story(Tick(1)), [(0, "swing"), (36, "whiff"), (78, "swing"), (114, "whiff"), (234, "swing")]);
    assert!(scene.has(&RunEvent::Refused));
}

#[test]
fn a_whiff_resets_the_combo_and_a_cut_restores_the_short_lock() {
    let mut scene = TestGame::new("classic", 1);
    scene.tap(Tick(1));
    scene.tap(scene.due());
    assert_eq!(scene.game.score().combo, 1);
    let from = scene.game.now() + Ticks(20);
    scene.tap(from);
    scene.tap(from + Ticks(78));
    assert_eq!(scene.story(from), [(0, "swing"), (36, "whiff"), (78, "swing")]);
    assert_eq!(scene.game.score().combo, 0);
}

#[test]
fn a_whiff_says_how_early_it_was() {
    let mut scene = TestGame::new("classic", 1);
    let due = scene.due();
    scene.tap(due - Ticks(50));
    scene.run_to(due);
    assert!(scene.has(&RunEvent::Whiff { early_by: Some(Ticks(50)) }));
}

#[test]
fn one_swing_cuts_both_passing_packs() {
    let mut scene = TestGame::new("classic", 1);
    scene.play_until(Pattern::Passing);
    let tap = scene.due();
    scene.tap(tap);
    scene.run_to(tap + Ticks(60));
    assert_eq!(scene.story(tap), [(0, "swing"), (0, "great"), (58, "okay")]);
}

#[test]
fn a_festival_collision_throws_him_back_and_starts_the_order_over() {
    let mut scene = TestGame::new("festival", 1);
    scene.play_until(Pattern::Rapid);
    while !scene.has(&RunEvent::Collision) {
        scene.step(None);
    }
    let (fell_at, fell_on) = (scene.game.runner().position, scene.game.now());
    assert_eq!((scene.game.runner().speed, scene.game.score().combo), (Speed(-2.5), 0));
    assert!(scene.game.packs().all(|pack| pack.is_escaping()));

    scene.run_to(fell_on + Ticks(53));
    assert_eq!(scene.log.last(), Some(&(fell_on + Ticks(53), RunEvent::Landed)));
    assert_eq!(scene.game.runner().speed, Speed(0.0));

    scene.play_until(Pattern::Normal);
    assert!((Metres(50.0)..Metres(50.2)).contains(&(scene.game.runner().position - fell_at)));
    let restart = scene.log.len() - 1;
    while scene.cuts().filter(|cut| cut.pack.due > fell_on).count() < 6 {
        scene.tap(scene.due());
    }
    let normal = scene.log[restart..].iter().filter_map(|(_, event)| match event {
        RunEvent::Spawn { pattern, .. } => Some(*pattern == Pattern::Normal),
        _ => None,
    });
    assert_eq!(normal.take(6).collect::<Vec<_>>(), [true, true, true, true, true, false]);
}

#[test]
fn nothing_scores_after_the_clock_runs_out() {
    let mut scene = TestGame::played_by(Skill::Perfect, "classic", 1, 200.0);
    assert_eq!((scene.game.now(), scene.game.outcome()), (Tick(10_800), Some(Outcome::Won)));
    for tick in (10_801..11_400).step_by(20) {
        scene.tap(Tick(tick));
    }
    assert_eq!(scene.story(Tick(10_801)), []);
    assert_eq!((scene.game.runner().speed, scene.game.packs().count()), (Speed(0.0), 0));
}
