use Command::*;

use super::game::Medal;
use super::*;
use crate::engine::rules::{Finish, Rank};

#[test]
fn a_fall_costs_under_a_second_and_puts_him_at_the_last_checkpoint_with_his_letters() {
    for (gap, mishap) in [("~~~~~~~~", "caught water"), ("........", "caught fall")] {
        let mut scene = on(&["@..!.*....!...........", &format!("#############{gap}#")]);
        scene.press(Right).until(|scene| scene.game.course().mishap.is_some());
        assert!(scene.until(|scene| scene.game.course().mishap.is_none()) < 1.0);
        assert_eq!(scene.story(), ["checkpoint", "letter", "checkpoint", mishap, "retry"]);
        assert_eq!((scene.x(), scene.height(), scene.game.course().letters), (10.5, 0.0, [true, false, false]));
        assert_eq!(scene.game.clock().0, scene.game.now().0);
    }
}

#[test]
fn every_attempt_meets_the_same_boats_and_skeletons() {
    let mut scene = on(&[&format!("{:.<40}|..w..|", "@"), &format!("{:#<20}____________bbb{:#<12}", "", "")]);
    let mut attempt = |dawdle: u32| {
        scene.press(Coast).until(|scene| scene.game.course().mishap.is_none());
        scene.pass(dawdle).press(Right).until(|scene| scene.game.course().mishap.is_some());
        let course = scene.game.course();
        [course.boats[0].place(course.now.seconds(), &scene.game.tuning().boats).x.0, course.skeletons[0].at.x.0]
    };
    let (first, second) = (attempt(0), attempt(333));
    assert!(first[0] < 33.0 && first[1] < 43.0, "they must have moved: {first:?}");
    (0..2).for_each(|index| assert_near(first[index], second[index], 1e-9));
}

#[test]
fn the_clock_starts_with_his_first_move_stops_at_the_goal_and_decides_the_medal() {
    for (dawdle, medal, rank) in
        [(0, Medal::Gold, Rank::Excellent), (600, Medal::Silver, Rank::Good), (1200, Medal::Bronze, Rank::Pass)]
    {
        let mut scene = on(&["@...", "####"]);
        assert!(!scene.pass(500).game.has_begun());
        scene.press(Right).press(Coast).pass(dawdle).press(Right).until(|scene| scene.game.outcome().is_some());
        let milliseconds = Ticks(scene.game.now().0 - 500).milliseconds();
        scene.pass(240);
        assert_eq!(scene.game.finish(), Some(Finish { milliseconds, letters: 3, found: Some([true; 3]) }));
        assert_eq!((scene.game.medal(), scene.game.tally().rank), (Some(medal), rank));
        assert_near(scene.game.tally().score.into(), 3000.0 + (180_000.0 - f64::from(milliseconds)) / 10.0, 1.1);
    }
}

#[test]
fn ten_minutes_lose_the_delivery() {
    let mut scene = on_a_long_street();
    scene.press(Jump).run_to(Tick::nearest(600.0) - Ticks(1));
    assert_eq!(scene.game.outcome(), None);
    assert_eq!((scene.pass(1).game.outcome(), scene.game.medal()), (Some(Outcome::Lost), None));
}
