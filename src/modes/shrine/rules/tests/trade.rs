use super::*;

/// A breaker that strikes the tower at the post once, with another round to come.
fn struck_once(upgrades: usize) -> TestGame {
    let mut test = TestGame::on(level(RouteKind::Road, &LAWN, &[&[one(Breaker, 0.0)], &[one(Oni, 0.0)]]));
    test.order([Build(POST, Archer), Call]);
    test.order(vec![Upgrade(POST); upgrades]);
    test.wait_until(|game| game.tower_on(POST).unwrap().vitals.missing() > 0);
    test
}

#[test]
fn a_tower_is_upgraded_twice_and_no_more() {
    let mut test = TestGame::on(road(&[one(Oni, 0.0)]));
    let upgrade = |tier, coins| ShrineEvent::Upgrade { kind: Fox, cell: POST, tier, coins };
    assert_eq!(test.order([Build(POST, Fox), Upgrade(POST), Upgrade(POST)])[1..], [upgrade(2, 200), upgrade(3, 300)]);
    assert_eq!(test.order([Upgrade(POST)]), refused(Refusal::NotApplicable));
    test.order([Call]);
    test.wait(4.5);
    assert_eq!((test.game.coins(), test.wounds()), (400, vec![30]));
}

#[test]
fn a_repair_at_any_tier_costs_by_what_is_missing() {
    for (upgrades, coins) in [(0, 30), (1, 45), (2, 60)] {
        let mut test = struck_once(upgrades);
        assert_eq!(test.order([Repair(POST)]), [ShrineEvent::Repair { kind: Archer, cell: POST, coins }]);
        assert_eq!(test.order([Repair(POST)]), refused(Refusal::NotApplicable));
    }
}

#[test]
fn a_repair_is_cheaper_between_rounds_and_an_upgrade_is_no_repair() {
    let mut test = struck_once(1);
    test.finish_the_round();
    test.order([Upgrade(POST)]);
    assert_eq!(test.game.tower_on(POST).unwrap().vitals.missing(), 100);
    assert_eq!(test.order([Repair(POST)]), [ShrineEvent::Repair { kind: Archer, cell: POST, coins: 40 }]);
}

#[test]
fn a_sale_returns_everything_before_the_first_round_and_then_a_share_of_what_is_left() {
    let sale = |coins| [ShrineEvent::Sell { kind: Archer, cell: POST, coins }];
    let mut test = TestGame::on(road(&[one(Oni, 0.0)]));
    test.order([Build(POST, Archer), Upgrade(POST)]);
    assert_eq!(test.order([Sell(POST)]), sale(300));
    test.order([Build(POST, Archer), Upgrade(POST), Call]);
    assert_eq!(test.order([Sell(POST)]), sale(210));
    assert_eq!(test.game.coins(), 910);
    assert_eq!(struck_once(0).order([Sell(POST)]), sale(35));
}

#[test]
fn an_order_that_cannot_be_met_is_refused_with_its_reason_and_costs_nothing() {
    let mut map = LAWN;
    map[0] = ":~#^R........";
    let mut test = TestGame::on(Level { purse: 199, ..level(RouteKind::Road, &map, &[&[many(Oni, 9, 1.0)]]) });
    test.order([Build(POST, Archer), Call]);
    let (free, far) = (Cell(8, 1), [Cell(-1, 0), Cell(13, 0), Cell(i16::MAX, i16::MIN), Cell(i16::MIN, i16::MAX)]);
    let bad = [Cell(0, 0), Cell(1, 0), Cell(2, 0), Cell(3, 0), Cell(0, 2), Cell(12, 2)].into_iter().chain(far);
    let empty = far.into_iter().chain([free]);
    let on_nothing = |it| [Upgrade(it), Repair(it), Sell(it), Command::Aim(it, Aim::Weakest), MarkProp(it)];
    for (refusal, commands) in [
        (Refusal::TooExpensive, vec![Build(free, Archer), Upgrade(POST)]),
        (Refusal::Taken, vec![Build(POST, Fence), Build(Cell(4, 0), Fence)]),
        (Refusal::BadGround, bad.map(|cell| Build(cell, Fence)).chain([Build(Cell(8, 2), Archer)]).collect()),
        (Refusal::NotApplicable, empty.flat_map(on_nothing).chain([MarkFoe(99), Call]).collect()),
    ] {
        for command in commands {
            assert_eq!(test.order([command]), refused(refusal), "{command:?}");
        }
    }
    assert_eq!(test.game.coins(), 99);
}
