use super::*;

/// Two ways of the same length, round a pond.
const RING: [&str; 3] = [".........", ".~~~~~~~.", "........."];
const UPPER: Cell = Cell(6, 0);
const LOWER: Cell = Cell(6, 2);

/// An oni that has gone two cells along the upper way, since the lower is fenced.
fn on_the_ring() -> TestGame {
    let mut scene = TestGame::on(level(RouteKind::Open, &RING, &[&[one(Oni, 0.0)]]));
    scene.order([Build(LOWER, Fence), Call]);
    scene.wait(3.0);
    scene
}

#[test]
fn a_foe_turns_in_the_tick_of_a_build_and_again_in_that_of_a_sale() {
    let mut scene = on_the_ring();
    assert!(scene.foe(1).stride.x > 0.0);
    scene.order([Sell(LOWER), Build(UPPER, Fence)]);
    assert!(scene.foe(1).stride.x < 0.0);
    scene.order([Sell(UPPER)]);
    assert!(scene.foe(1).stride.x > 0.0);
    scene.finish_the_round();
    assert_eq!(scene.story(), ["sell fence", "build fence", "sell fence", "leak oni"]);
}

#[test]
fn the_third_turning_back_enrages_a_foe_and_it_smashes_through() {
    let mut scene = on_the_ring();
    scene.order([Sell(LOWER), Build(UPPER, Fence)]);
    scene.wait(0.2);
    scene.order([Sell(UPPER)]);
    scene.wait(0.2);
    let foe = scene.foe(1).sighting();
    let built = ShrineEvent::Build { kind: Fence, cell: UPPER, coins: 10 };
    assert_eq!(scene.order([Build(UPPER, Fence)]), [built, ShrineEvent::Enrage { kind: Oni, foe }]);
    assert_eq!((scene.foe(1).stride.x * 1200.0).round(), 15.0);
    scene.finish_the_round();
    assert_eq!(scene.story()[4..], ["enrage oni", "wreck fence", "leak oni"]);
    assert_eq!(scene.ticks_of(|event| matches!(event, ShrineEvent::Feedback(Feedback::Smash { .. }))).len(), 1);
}

#[test]
fn building_that_does_not_send_a_foe_back_never_enrages_it() {
    let mut scene = on_the_ring();
    for _ in 0..10 {
        scene.order([Build(Cell(3, 2), Fence), Sell(Cell(3, 2))]);
    }
    assert!(!scene.foe(1).is_enraged());
}

#[test]
fn a_build_may_not_seal_the_way_land_on_a_foe_or_trap_one() {
    let mut scene = on_the_ring();
    assert_eq!(scene.order([Build(UPPER, Fence)]), refused(Refusal::SealsTheWay));
    scene.order([Sell(LOWER)]);
    assert_eq!(scene.order([Build(Cell(2, 0), Fence)]), refused(Refusal::Underfoot));
    scene.order([Build(Cell(1, 0), Fence)]);
    assert_eq!(scene.order([Build(UPPER, Fence)]), refused(Refusal::TrapsAFoe));
    assert_eq!(scene.game.coins(), 1000 - 10 + 7 - 10);
}

#[test]
fn a_cleared_rock_opens_a_short_cut() {
    let mut scene = TestGame::on(level(RouteKind::Open, &[".....", "..R..", "....."], &[&[one(Oni, 0.0)]]));
    let steps = |scene: &TestGame| scene.game.field().flow().steps_from(Cell(0, 1));
    scene.order([Build(Cell(2, 0), Archer), MarkProp(Cell(2, 1))]);
    assert_eq!(steps(&scene), Some(6));
    scene.wait(4.0);
    assert_eq!(steps(&scene), Some(4));
}
