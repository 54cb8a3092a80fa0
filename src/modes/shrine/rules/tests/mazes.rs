use super::*;

/// Two ways of the same length, round a pond.
const RING: [&str; 3] = [".........", ".~~~~~~~.", "........."];
const UPPER: Cell = Cell(6, 0);
const LOWER: Cell = Cell(6, 2);

/// An oni that has gone two cells along the upper way, since the lower is fenced.
fn on_the_ring() -> TestGame {
    let mut test = TestGame::on(level(RouteKind::Open, &RING, &[&[one(Oni, 0.0)]]));
    test.order([Build(LOWER, Fence), Call]);
    test.wait(3.0);
    test
}

#[test]
fn a_foe_turns_in_the_tick_of_a_build_and_again_in_that_of_a_sale() {
    let mut test = on_the_ring();
    assert!(test.foe(1).stride.x > 0.0);
    test.order([Sell(LOWER), Build(UPPER, Fence)]);
    assert!(test.foe(1).stride.x < 0.0);
    test.order([Sell(UPPER)]);
    assert!(test.foe(1).stride.x > 0.0);
    test.finish_the_round();
    assert_eq!(test.story(), ["sell fence", "build fence", "sell fence", "leak oni"]);
}

#[test]
fn the_third_turning_back_enrages_a_foe_and_it_smashes_through() {
    let mut test = on_the_ring();
    test.order([Sell(LOWER), Build(UPPER, Fence)]);
    test.wait(0.2);
    test.order([Sell(UPPER)]);
    test.wait(0.2);
    let foe = test.foe(1).snapshot();
    let built = ShrineEvent::Build { kind: Fence, cell: UPPER, coins: 10 };
    assert_eq!(test.order([Build(UPPER, Fence)]), [built, ShrineEvent::Enrage { kind: Oni, foe }]);
    assert_eq!((test.foe(1).stride.x * 1200.0).round(), 15.0);
    test.finish_the_round();
    assert_eq!(test.story()[4..], ["enrage oni", "wreck fence", "leak oni"]);
    assert_eq!(test.ticks_of(|event| matches!(event, ShrineEvent::Feedback(Feedback::Smash { .. }))).len(), 1);
}

#[test]
fn building_that_does_not_send_a_foe_back_never_enrages_it() {
    let mut test = on_the_ring();
    for _ in 0..10 {
        test.order([Build(Cell(3, 2), Fence), Sell(Cell(3, 2))]);
    }
    assert!(!test.foe(1).is_enraged());
}

#[test]
fn a_build_may_not_seal_the_way_land_on_a_foe_or_trap_one() {
    let mut test = on_the_ring();
    assert_eq!(test.order([Build(UPPER, Fence)]), refused(Refusal::SealsTheWay));
    test.order([Sell(LOWER)]);
    assert_eq!(test.order([Build(Cell(2, 0), Fence)]), refused(Refusal::FoeInTheWay));
    test.order([Build(Cell(1, 0), Fence)]);
    assert_eq!(test.order([Build(UPPER, Fence)]), refused(Refusal::TrapsAFoe));
    assert_eq!(test.game.coins(), 1000 - 10 + 7 - 10);
}

#[test]
fn a_cleared_rock_opens_a_short_cut() {
    let mut test = TestGame::on(level(RouteKind::Open, &[".....", "..R..", "....."], &[&[one(Oni, 0.0)]]));
    let steps = |test: &TestGame| test.game.field().flow().steps_from(Cell(0, 1));
    test.order([Build(Cell(2, 0), Archer), MarkProp(Cell(2, 1))]);
    assert_eq!(steps(&test), Some(6));
    test.wait(4.0);
    assert_eq!(steps(&test), Some(4));
}
