use glam::vec2;

use super::*;
use crate::modes::sky::rules::tuning::Trials;

#[test]
fn five_hits_in_a_row_raise_the_multiplier_up_to_four_and_a_miss_resets_it() {
    let mut test = TestGame::of_round(1, 1);
    let mut worths = Vec::new();
    for hit in 0..24 {
        let saucer = test.next_saucer();
        if hit == 22 {
            test.give([shot_at(vec2(0.0, 30.0))], Ticks(0));
        }
        test.give([test.aim_at(&saucer)], Ticks(0));
        worths.push(saucer.worth);
    }
    let multipliers: Vec<_> = test.points().iter().zip(worths).map(|(points, worth)| points / worth).collect();
    assert_eq!(multipliers, [&[1; 5][..], &[2; 5], &[3; 5], &[4; 7], &[1; 2]].concat());
    assert_eq!((test.game.score().points, test.game.score().aim()), (test.points().iter().sum(), 96));
}

#[test]
fn a_shot_takes_only_the_nearest_and_two_in_one_tick_take_two() {
    let formation = || {
        let mut tuning = tuning();
        tuning.rounds = vec![tuning.difficulty(4)];
        tuning.rounds[0].trials = Trials { formation: 1, ..Default::default() };
        let mut test = TestGame::of(SkyHunt::new(tuning, "classic", Seed(1)).unwrap());
        test.next_saucer();
        let saucers: Vec<_> = test.game.saucers().copied().collect();
        (test, saucers)
    };
    let left = |test: &TestGame| test.game.saucers().map(|saucer| saucer.serial).collect::<Vec<_>>();

    let (mut test, saucers) = formation();
    test.give([test.aim_at(&saucers[1]).widened(20.0)], Ticks(0));
    assert_eq!(left(&test), [0, 2]);

    let (mut test, saucers) = formation();
    test.give([test.aim_at(&saucers[0]), test.aim_at(&saucers[2])], Ticks(0));
    assert_eq!(left(&test), [1]);
}

#[test]
fn the_last_tap_that_could_hit_saves_the_life_if_it_comes_within_80_ms_and_a_later_one_is_no_miss() {
    // Each case has how long after the flight's end the tap lands, how late it is delivered, and the expected lives,
    // hits and shots.
    for (after, age, expected) in
        [(8, 10, (5, 1, 1)), (8, 11, (4, 0, 0)), (9, 0, (4, 0, 0)), (30, 0, (4, 0, 0)), (31, 0, (4, 0, 1))]
    {
        let mut test = TestGame::new("classic", 1);
        let flight = test.next_saucer().flight;
        test.run_to(flight.ends + Ticks(after + age - 1));
        test.give([shot_at(flight.position(flight.ends.seconds()))], Ticks(age));
        test.run_to(flight.ends + Ticks(40));
        assert_eq!((test.game.lives(), test.game.score().hits, test.game.score().shots), expected, "{after}, {age}");
    }
}

#[test]
fn a_second_finger_on_a_saucer_that_was_just_hit_keeps_the_streak() {
    for (after, streak) in [(1, 1), (30, 1), (31, 0)] {
        let mut test = TestGame::new("classic", 1);
        let saucer = test.next_saucer();
        let shot = test.aim_at(&saucer);
        test.give([shot, shot], Ticks(0));
        test.run_to(test.game.now() + Ticks(after - 1));
        test.give([shot], Ticks(0));
        assert_eq!(test.game.score().streak, streak, "{after}");
    }
}

#[test]
fn idle_loses_on_the_fifth_escape_even_when_several_go_at_once() {
    for (round, seed) in (1..=8).flat_map(|round| (0..10).map(move |seed| (round, seed))) {
        let mut test = TestGame::of_round(round, seed);
        test.hand_over(Skill::Idle, seed, |_| false);
        let end = test.game.now();
        test.run_to(end + Ticks(600));
        let lives = test
            .events()
            .filter_map(|event| if let SkyEvent::Escape { lives, .. } = event { Some(*lives) } else { None });
        assert_eq!(lives.collect::<Vec<_>>(), [4, 3, 2, 1, 0]);
        assert!(matches!(test.log.last(), Some(&(tick, SkyEvent::Escape { .. })) if tick == end));
        assert_eq!(test.game.outcome(), Some(Outcome::Lost));
    }
}
