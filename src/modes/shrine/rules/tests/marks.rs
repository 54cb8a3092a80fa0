use super::*;

const CHEST: Cell = Cell(6, 3);

fn by_a_chest(groups: &[Group]) -> TestGame {
    let mut map = LAWN;
    map[3] = "......C.....R";
    TestGame::on(level(RouteKind::Road, &map, &[groups]))
}

#[test]
fn a_marked_foe_is_preferred_only_while_it_is_in_range() {
    let mut test = TestGame::on(road(&[one(Oni, 0.0), one(Imp, 3.0)]));
    test.order([Build(POST, Archer), Call]);
    test.wait(3.5);
    test.order([MarkFoe(2)]);
    assert_eq!(test.targets_of(POST), [None, Some(1), Some(2), Some(1), None]);
    assert_eq!(test.game.mark(), None);
}

#[test]
fn a_second_tap_takes_the_mark_off_and_the_lock_returns() {
    let mut test = TestGame::on(road(&[many(Oni, 2, 0.5)]));
    test.order([Build(POST, Archer), Call]);
    test.wait(5.5);
    let targets = [(); 2].map(|()| {
        test.order([MarkFoe(2)]);
        test.target_of(POST)
    });
    assert_eq!(targets, [Some(2), Some(1)]);
}

#[test]
fn a_marked_flier_does_not_distract_a_tower_that_cannot_reach_it() {
    let mut test = TestGame::on(road(&[one(Saucer, 0.0), one(Oni, 0.5)]));
    test.order([Build(POST, Fox), Call]);
    test.order([MarkFoe(1)]);
    assert_eq!(test.targets_of(POST), [None, Some(2), None]);
}

#[test]
fn an_unmarked_prop_is_never_hurt() {
    for kind in TowerKind::ALL {
        let mut test = by_a_chest(&[many(Oni, 5, 0.5)]);
        test.order([Build(POST, kind), Build(Cell(5, 3), kind), Call]);
        test.finish_the_round();
        assert_eq!(test.game.prop_on(CHEST).unwrap().missing(), 0, "{kind:?}");
    }
}

#[test]
fn a_marked_prop_draws_fire_from_foes_and_an_arrow_in_the_air_spares_it_once_unmarked() {
    let mut test = by_a_chest(&[one(Oni, 0.0)]);
    test.order([Build(POST, Archer), Call]);
    test.wait(4.0);
    test.order([MarkProp(CHEST)]);
    test.wait(1.1);
    assert_eq!(test.game.tower_on(POST).unwrap().target, Some(Target::Prop(CHEST)));
    assert_eq!(test.game.missiles().iter().count(), 1);
    test.order([MarkProp(CHEST)]);
    test.wait(0.5);
    assert_eq!((test.game.prop_on(CHEST).unwrap().missing(), test.wounds()), (10, vec![0]));
    assert_eq!(test.target_of(POST), Some(1));
}

#[test]
fn a_marked_prop_out_of_range_distracts_nobody() {
    let mut test = by_a_chest(&[one(Oni, 0.0)]);
    test.order([Build(POST, Archer), MarkProp(Cell(12, 3)), Call]);
    assert_eq!(test.targets_of(POST), [None, Some(1), None]);
}

#[test]
fn a_cleared_prop_pays_once_and_frees_its_cell() {
    let mut test = by_a_chest(&[one(Oni, 0.0)]);
    assert_eq!(test.order([Build(CHEST, Archer)]), refused(Refusal::Taken));
    test.order([Build(POST, Archer), Build(Cell(5, 3), Archer), MarkProp(CHEST)]);
    test.wait(5.0);
    let cleared = ShrineEvent::Clear { kind: PropKind::Chest, cell: CHEST, coins: 25 };
    assert_eq!(test.ticks_of(|&event| event == cleared), [241 + Missile::FLIGHT.0]);
    assert_eq!((test.game.coins(), test.game.mark()), (825, None));
    assert_eq!(test.order([Build(CHEST, Fox)]), [ShrineEvent::Build { kind: Fox, cell: CHEST, coins: 100 }]);
}
