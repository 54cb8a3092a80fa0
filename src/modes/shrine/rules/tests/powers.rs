use super::*;

const MIDDLE: Cell = Cell(6, 2);

/// The first foe has come this far along the middle row.
fn marching(level: Level, x: f32) -> TestGame {
    let mut test = TestGame::on(level);
    test.order([Call]);
    test.wait_until(|game| game.foes().iter().any(|foe| foe.position.x >= x));
    test
}

fn cut(test: &mut TestGame, cell: Cell) {
    assert_eq!(test.order([Use(Power::Cut, cell)]), []);
    test.wait(0.2);
}

#[test]
fn the_cut_fells_the_weak_in_its_cone_and_spares_flyers_and_those_beyond() {
    let mut test = marching(road(&[many(Imp, 3, 0.3), one(Imp, 2.5), Group { count: 1, ..one(Saucer, 0.0) }]), 7.0);
    cut(&mut test, MIDDLE);
    assert_eq!(test.story(), ["cut", "kill imp", "kill imp", "kill imp"]);
    assert_eq!(test.wounds(), [0, 0]);
    assert!(test.events().any(|event| *event == ShrineEvent::Cut { cell: MIDDLE, struck: 3, felled: 3 }));
}

#[test]
fn a_survivor_is_thrown_back_along_a_road_or_a_maze_and_lies_dazed() {
    for kind in [RouteKind::Road, RouteKind::Open] {
        let mut test = marching(level(kind, &LAWN, &[&[one(Oni, 0.0)]]), 6.3);
        cut(&mut test, MIDDLE);
        assert_eq!(test.game.cut().unwrap().heading, glam::Vec2::NEG_X);
        test.wait(0.9);
        assert_eq!((test.wounds(), test.foe(1).position), (vec![60], Cell(4, 2).centre()), "{kind:?}");
        test.finish_the_round();
        assert_eq!(test.story(), ["cut", "leak oni"]);
    }
}

#[test]
fn a_throw_stops_at_a_fence_and_does_not_move_the_steadfast() {
    let mut test = marching(road(&[one(Oni, 0.0)]), 6.3);
    test.order([Build(Cell(4, 2), Fence)]);
    cut(&mut test, MIDDLE);
    assert_eq!(test.foe(1).position, Cell(5, 2).centre());

    let mut test = marching(road(&[one(Giant, 0.0)]), 6.3);
    cut(&mut test, MIDDLE);
    assert!(test.foe(1).position.x > 6.4 && test.wounds() == [60]);
}

#[test]
fn the_cut_grows_with_the_rounds_as_health_does() {
    let mut test =
        TestGame::on(Level { growth: 50, ..level(RouteKind::Road, &LAWN, &[&[one(Imp, 0.0)], &[one(Oni, 0.0)]]) });
    test.order([Call]);
    test.wait_until(|game| game.round() == 2 && game.foes().iter().any(|foe| foe.position.x > 6.3));
    cut(&mut test, MIDDLE);
    assert_eq!(test.wounds(), [90]);
}

#[test]
fn a_ward_holds_walkers_slows_the_steadfast_and_lets_flyers_by() {
    let delay = |kind| {
        let [free, held] = [None, Some(Use(Power::Ward, MIDDLE))].map(|ward| {
            let mut test = marching(road(&[one(kind, 0.0)]), 6.5);
            test.order(ward);
            test.finish_the_round();
            test.game.now().seconds()
        });
        (held - free).round()
    };
    // The giant crosses the ward's far half at half speed.
    assert_eq!([Oni, Giant, Saucer].map(delay), [4.0, 1.0, 0.0]);
}

#[test]
fn a_power_that_is_refused_says_why_and_keeps_its_charge() {
    let mut test = TestGame::on(road(&[one(Oni, 0.0)]));
    assert_eq!(test.order([Use(Power::Ward, MIDDLE)]), refused(Refusal::NoRound));
    test.order([Call]);
    for cell in [Cell(9, 0), Cell(-1, 2), Cell(i16::MAX, i16::MIN)] {
        assert_eq!(test.order([Use(Power::Cut, cell)]), refused(Refusal::NobodyThere));
        assert_eq!(test.order([Use(Power::Ward, cell)]), refused(Refusal::OffTheWay));
    }
    assert_eq!(Power::ALL.map(|power| test.game.charge(power)), [1.0; 2]);
}

#[test]
fn a_ward_in_a_maze_must_reach_the_route() {
    let test = marching(level(RouteKind::Open, &LAWN, &[&[one(Oni, 0.0)]]), 1.0);
    let refusals = [0, 1, 2].map(|row| test.game.aim_ward(Cell(6, row)).err());
    assert_eq!(refusals, [Some(Refusal::OffTheWay), None, None]);
}

#[test]
fn a_power_recharges_by_the_battles_clock() {
    let mut test = marching(road(&[many(Oni, 40, 1.0)]), 1.0);
    assert_eq!(test.order([Use(Power::Ward, MIDDLE)]), [ShrineEvent::Ward { cell: MIDDLE }]);
    test.order([Command::Pace(Pace::Held)]);
    test.wait(30.0);
    test.order([Command::Pace(Pace::Double)]);
    test.wait(9.9);
    assert_eq!(test.order([Use(Power::Ward, MIDDLE)]), refused(Refusal::Recharging));
    test.wait(0.1);
    assert_eq!(test.order([Use(Power::Ward, MIDDLE)]), [ShrineEvent::Ward { cell: MIDDLE }]);
}

#[test]
fn tuning_from_before_the_powers_and_forks_has_neither() {
    let mut test = TestGame::with(Tuning { powers: None, forks: [].into(), ..simple_tuning(road(&[one(Oni, 0.0)])) });
    test.order([Build(POST, Archer), Upgrade(POST), Upgrade(POST), Call]);
    for command in [Use(Power::Cut, Cell(0, 2)), Use(Power::Ward, MIDDLE), Command::Fork(POST, Fork::Volley)] {
        assert_eq!(test.order([command]), refused(Refusal::NotApplicable));
    }
}
