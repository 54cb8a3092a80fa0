use super::*;

fn three_rounds(groups: &[Group]) -> Level {
    level(RouteKind::Road, &LAWN, &[groups; 3])
}

fn round(round: u32, coins: u32) -> [ShrineEvent; 1] {
    [ShrineEvent::Round { round, coins }]
}

#[test]
fn left_alone_the_phases_follow_one_another_to_the_celebration() {
    let mut test = TestGame::on(level(RouteKind::Road, &LAWN, &[&[one(Oni, 0.0)], &[one(Oni, 0.0)]]));
    assert_eq!(test.game.phase(), Phase::Build { until: Some(Tick::nearest(60.0)) });
    test.run_to(Tick::nearest(60.0));
    assert_eq!((test.game.phase(), test.game.round()), (Phase::Defend, 1));
    test.finish_the_round();
    let until = test.game.now() + Seconds(10.0).ticks();
    assert_eq!(test.game.phase(), Phase::Repair { until });
    test.run_to(until);
    assert_eq!(test.ticks_of(|&event| [event] == round(2, 0)), [until.0]);
    test.finish_the_round();
    assert_eq!((test.game.phase(), test.game.outcome()), (Phase::Celebrate, Some(Outcome::Won)));
    assert_eq!(test.story(), ["leak oni", "round", "leak oni"]);
}

#[test]
fn a_lesson_waits_to_be_called() {
    let mut tuning = simple_tuning(road(&[one(Oni, 0.0)]));
    tuning.setup.as_mut().unwrap().lesson = true;
    let mut test = TestGame::with(tuning);
    test.wait(100.0);
    assert_eq!(test.order([Call]), round(1, 0));
}

#[test]
fn groups_follow_one_another_unless_timed_and_take_the_routes_in_turn_unless_told() {
    let mut level = road(&[many(Oni, 2, 1.0), many(Imp, 1, 1.0), Group { route: Some(1), ..one(Saucer, 0.5) }]);
    level.routes.push(Route { gate: Cell(0, 4), ..level.routes[0].clone() });
    let mut test = TestGame::on(level);
    test.order([Call]);
    test.wait(3.0);
    let arrivals = [(1, Oni, 2, true), (60, Saucer, 2, true), (120, Oni, 4, false), (240, Imp, 2, true)];
    let arrival =
        |(tick, kind, row, is_new)| (Tick(tick), Feedback::Arrival { kind, gate: Cell(0, row), is_new }.into());
    assert_eq!(test.log[1..], arrivals.map(arrival));
}

#[test]
fn a_call_pays_most_in_battle_and_runs_down_with_the_wait() {
    let mut test = TestGame::on(three_rounds(&[many(Oni, 2, 1.0)]));
    assert_eq!(test.order([Call]), round(1, 0));
    assert_eq!(test.order([Call]), refused(Refusal::NotApplicable), "one is still to come");
    test.wait(1.0);
    assert_eq!(test.order([Call]), round(2, 20));
    test.wait(2.0);
    assert_eq!(test.order([Call]), refused(Refusal::NotApplicable), "two rounds are on the field");
    test.finish_the_round();
    assert_eq!(test.game.call_bonus(), Some(10));
    test.wait(6.0);
    assert_eq!(test.order([Call]), round(3, 4));
    test.wait(2.0);
    assert_eq!((test.game.call_bonus(), test.game.coins()), (None, 1024));
}

#[test]
fn overlapping_rounds_that_all_split_lose_nobody_to_a_full_pool() {
    let mut test = TestGame::on(Level { lives: 999, ..three_rounds(&[many(Daruma, 10, 0.0)]) });
    test.order([Build(POST, Fox)]);
    while test.game.outcome().is_none() {
        test.order(test.game.call_bonus().map(|_| Call));
    }
    let count = |words: &str| test.story().iter().filter(|line| line.ends_with(words)).count();
    assert!(count("kill daruma") >= 20, "one ray splits the first two rounds");
    assert_eq!((count("daruma"), count("chick")), (30, 3 * count("kill daruma")));
}

#[test]
fn a_held_battle_stands_still_and_takes_orders() {
    let mut test = TestGame::on(road(&[one(Oni, 0.0)]));
    test.order([Call]);
    test.wait(5.0);
    let before = (test.game.clock(), test.foe(1).position);
    test.order([Command::Pace(Pace::Held)]);
    assert_eq!(test.order([Build(POST, Archer)]), [ShrineEvent::Build { kind: Archer, cell: POST, coins: 100 }]);
    test.wait(30.0);
    assert_eq!(((test.game.clock(), test.foe(1).position), test.wounds()), (before, vec![0]));
    test.order([Command::Pace(Pace::Normal)]);
    test.wait(1.5);
    assert_eq!(test.wounds(), [10]);
}

#[test]
fn double_pace_gives_the_same_battle_in_half_the_ticks() {
    let [normal, double] = [Pace::Normal, Pace::Double].map(|pace| {
        let mut test = TestGame::on(Level { lives: 999, ..three_rounds(&FoeKind::ALL.map(|kind| many(kind, 2, 0.4))) });
        let towers = (4..).zip(TowerKind::ALL).map(|(column, kind)| Build(Cell(column, 1), kind));
        test.order(towers.chain([Build(Cell(6, 2), Fence), Command::Pace(pace), Call]));
        test.wait_until(|game| game.outcome().is_some());
        test.log
    });
    assert_eq!(Vec::from_iter(normal.into_iter().map(|(tick, event)| (Tick(tick.0.div_ceil(2)), event))), double);
}
