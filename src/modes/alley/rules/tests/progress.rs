use Command::*;

use super::game::Medal;
use super::*;
use crate::engine::rules::Rank;

#[test]
fn a_fall_costs_under_a_second_and_puts_him_at_the_last_checkpoint_with_his_letters() {
    for (gap, death) in [("~~~~~~~~", "caught water"), ("........", "caught fall")] {
        let mut test = on(&["@..!.*....!...........", &format!("#############{gap}#")]);
        test.press(Right).until(|test| test.game.course().death.is_some());
        assert!(test.until(|test| test.game.course().death.is_none()) < 1.0);
        assert_eq!(test.story(), ["checkpoint", "letter", "checkpoint", death, "retry"]);
        assert_eq!((test.x(), test.height(), test.game.course().letters), (10.5, 0.0, [true, false, false]));
        assert_eq!(test.game.clock().0, test.game.now().0);
    }
}

#[test]
fn every_attempt_meets_the_same_boats_and_skeletons() {
    let mut test = on(&[&format!("{:.<40}|..w..|", "@"), &format!("{:#<20}____________bbb{:#<12}", "", "")]);
    let mut attempt = |dawdle: u32| {
        test.press(Coast).until(|test| test.game.course().death.is_none());
        test.pass(dawdle).press(Right).until(|test| test.game.course().death.is_some());
        let course = test.game.course();
        [course.floors.boats[0].place(course.now.seconds(), &test.game.tuning().boats).x.0, course.skeletons[0].at.x.0]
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
        let mut test = on(&["@...", "####"]);
        assert!(!test.pass(500).game.has_begun());
        test.press(Right).press(Coast).pass(dawdle).press(Right).until(|test| test.game.outcome().is_some());
        let milliseconds = Ticks(test.game.now().0 - 500).milliseconds();
        test.pass(240);
        assert_eq!(test.game.finish(), Some(Finish { milliseconds, letters: 3, found: Some([true; 3]) }));
        assert_eq!((test.game.medal(), test.game.tally().rank), (Some(medal), rank));
        assert_near(test.game.tally().score.into(), 3000.0 + (180_000.0 - f64::from(milliseconds)) / 10.0, 1.1);
    }
}

#[test]
fn ten_minutes_lose_the_delivery() {
    let mut test = on_a_long_street();
    test.press(Jump).run_to(Tick::nearest(600.0) - Ticks(1));
    assert_eq!(test.game.outcome(), None);
    assert_eq!((test.pass(1).game.outcome(), test.game.medal()), (Some(Outcome::Lost), None));
}
