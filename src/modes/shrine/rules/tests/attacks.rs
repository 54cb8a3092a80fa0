use super::*;

/// What each foe has lost by the time that the first is about to reach the shrine.
fn wounds_from(kind: TowerKind, groups: &[Group]) -> Vec<u32> {
    let mut test = TestGame::on(road(groups));
    test.order([Build(POST, kind), Call]);
    test.wait(11.0);
    test.wounds()
}

#[test]
fn only_archers_hurt_what_flies() {
    assert_eq!(TowerKind::ALL.map(|kind| wounds_from(kind, &[one(Saucer, 0.0)])[0]), [40, 0, 0, 0, 0]);
    // A flying foe is not hurt even by a blast or a ray that was aimed at a walker beneath it.
    assert_eq!(wounds_from(Lantern, &[one(Oni, 0.0), one(Saucer, 0.0)]), [16, 0]);
    assert_eq!(wounds_from(Fox, &[one(Oni, 0.0), one(Saucer, 0.0)]), [40, 0]);
}

#[test]
fn a_blast_catches_those_near_its_target_and_each_burns_three_times() {
    // The first blast falls just short of the third foe, and the second is aimed at the middle one.
    assert_eq!(wounds_from(Lantern, &[one(Oni, 0.0), one(Oni, 0.9), one(Oni, 1.1)]), [32, 32, 16]);
    assert_eq!(wounds_from(Lantern, &[one(Oni, 0.0), one(Oni, 0.4)]), [16, 16]);
}

#[test]
fn armour_stops_arrows_and_blasts_but_neither_burning_nor_foxfire() {
    assert_eq!([Archer, Lantern, Fox].map(|kind| wounds_from(kind, &[one(Ironclad, 0.0)])[0]), [8, 2 + 6, 40]);
}

#[test]
fn a_ray_pierces_everything_in_its_line_and_nothing_beside_or_behind_it() {
    // The road turns in front of the fox, which looks straight down the first leg.
    let mut level = road(&[many(Oni, 5, 0.5)]);
    level.routes[0].waypoints = vec![Cell(5, 2), Cell(5, 4), Cell(12, 4)];
    let mut tuning = simple_tuning(level);
    tuning.towers.get_mut(&Fox).unwrap()[0].range = 3.0;
    let mut test = TestGame::with(tuning);
    test.order([Call]);
    test.wait(4.6);
    test.order([Build(Cell(6, 2), Fox), MarkFoe(3)]);
    test.wait(1.0);
    // The first foe is round the corner, and the last is 3.6 cells from the gate, just in range.
    assert_eq!(test.wounds(), [0, 10, 10, 10, 10]);
}

#[test]
fn drums_slow_everything_around_without_adding_up_and_a_giant_half_as_much() {
    for (kind, drums, speed) in [(Oni, 0, 1.0), (Oni, 1, 0.5), (Oni, 2, 0.5), (Saucer, 1, 0.5), (Giant, 1, 0.75)] {
        let mut test = TestGame::on(road(&[many(kind, 2, 0.1)]));
        test.order([POST, Cell(6, 3)].into_iter().take(drums).map(|cell| Build(cell, Taiko)).chain([Call]));
        let speeds = |test: &TestGame| [1, 2].map(|serial| (test.foe(serial).stride.x * 12_000.0).round() / 100.0);
        test.wait(6.5);
        assert_eq!(speeds(&test), [speed; 2], "{kind:?}, {drums}");
        test.wait_until(|game| game.foes().iter().all(|foe| foe.position.x > 10.5));
        assert_eq!(speeds(&test), [1.0; 2], "{kind:?}, {drums}");
    }
}

#[test]
fn a_fence_blocks_a_road_and_hurts_until_it_is_broken() {
    let (mut test, cell) = (TestGame::on(road(&[one(Oni, 0.0)])), Cell(3, 2));
    test.order([Build(cell, Fence), Call]);
    test.wait_until(|game| game.tower_on(cell).is_none());
    let blows = test.ticks_of(|&event| event == Feedback::Smash { cell, by: Oni }.into());
    assert_eq!(blows, [1, 2, 3].map(|count| blows[0] + (count - 1) * (Foe::SWING.0 + 1)));
    assert_eq!((Cell::at(test.foe(1).position), test.wounds()), (Cell(2, 2), vec![3]));
    test.finish_the_round();
    assert_eq!(test.story(), ["wreck fence", "leak oni"]);
}

#[test]
fn two_fences_that_are_due_to_fall_together_fall_a_step_apart() {
    let mut level = road(&[many(Oni, 2, 0.0)]);
    level.routes = [0, 4].map(|row| Route { gate: Cell(0, row), ..level.routes[0].clone() }).into();
    let mut test = TestGame::on(level);
    test.order([Build(Cell(3, 0), Fence), Build(Cell(3, 4), Fence), Call]);
    test.finish_the_round();
    let wrecks = test.ticks_of(|event| matches!(event, ShrineEvent::Wreck { .. }));
    assert_eq!(wrecks, [wrecks[0], wrecks[0] + 1]);
}
