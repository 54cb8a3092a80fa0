//! A touch that is delivered late must earn what it would have earned on time.

use super::*;
use crate::modes::run::rules::pack::Pattern;
use crate::world::sim::Shot;

#[test]
fn a_tap_that_landed_before_contact_cuts_until_the_collision_is_final() {
    let mut untouched = TestGame::new("classic", 1);
    while untouched.game.contact().is_none() {
        untouched.step(None);
    }
    let contact = untouched.game.now();
    for (age, story) in [(10, vec![(10, "swing"), (10, "great")]), (11, vec![(10, "collision")])] {
        let mut test = TestGame::new("classic", 1);
        test.tap_late(contact, Ticks(age));
        assert_eq!(test.story(contact), story);
    }
}

#[test]
fn whole_games_keep_their_grades_and_their_packs() {
    let spawn_ticks = |test: &TestGame| -> Vec<Tick> {
        let spawns = test.log.iter().filter(|(_, event)| matches!(event, RunEvent::Spawn { .. }));
        spawns.map(|(tick, _)| *tick).collect()
    };
    for seed in 0..40 {
        let skill = if seed % 4 == 0 { Skill::Perfect } else { Skill::Human };
        let rule_set = ["classic", "festival", "endless"][seed as usize % 3];
        let on_time = TestGame::played_by(skill, rule_set, seed, 89.0);
        let end = on_time.game.now();
        let mut late = TestGame::new(rule_set, seed);
        let commands = on_time.log.iter().filter_map(|(tick, event)| match event {
            RunEvent::Swing { .. } => Some((*tick, Command::Swing)),
            RunEvent::Hit(hit) => {
                Some((*tick, Command::Shoot(Shot::new(hit.saucer.flight.position(tick.seconds()), 0.02))))
            }
            _ => None,
        });
        for (index, (tick, command)) in (0..).zip(commands) {
            let age = Ticks(index % 4 + 6);
            late.run_to(tick + age - Ticks(1));
            late.give([command], age);
        }
        late.run_to(end);
        assert_eq!(late.grades(), on_time.grades(), "seed {seed}");
        assert!(spawn_ticks(&late).starts_with(&spawn_ticks(&on_time)), "seed {seed}");
    }
}

#[test]
fn a_late_touch_for_the_second_passing_pack_beats_the_swing_that_cut_the_first() {
    for (after_due, age) in [(0, 0), (0, 10), (3, 7), (6, 10)] {
        let mut test = TestGame::new("classic", 1);
        test.play_until(Pattern::Passing);
        let first = test.due();
        test.tap(first);
        test.tap_late(test.due() + Ticks(after_due), Ticks(age));
        let story: Vec<_> = test.story(first).into_iter().map(|(_, name)| name).collect();
        assert_eq!(story, ["swing", "great"].repeat(2), "{after_due} ticks after it was due, {age} late");
    }
}
