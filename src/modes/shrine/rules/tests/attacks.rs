use super::*;

/// What each foe has lost by the time that the first is about to reach the shrine.
fn wounds_from(kind: TowerKind, groups: &[Group]) -> Vec<u32> {
    let mut scene = TestGame::on(road(groups));
    scene.order([Build(POST, kind), Call]);
    scene.wait(11.0);
    scene.wounds()
}

#[test]
fn only_archers_hurt_what_flies() {
    assert_eq!(TowerKind::ALL.map(|kind| wounds_from(kind, &[one(Saucer, 0.0)])[0]), [40, 0, 0, 0, 0]);
    // Not even by a blast or a ray that was meant for a walker beneath it.
    assert_eq!(wounds_from(Lantern, &[one(Oni, 0.0), one(Saucer, 0.0)]), [16, 0]);
    assert_eq!(wounds_from(Fox, &[one(Oni, 0.0), one(Saucer, 0.0)]), [40, 0]);
}

#[test]
fn a_blast_catches_those_near_its_target_and_each_burns_three_times() {
    // The first blast falls just short of the third, and the second is aimed at the middle one.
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
    let mut tuning = staged(level);
    tuning.towers.get_mut(&Fox).unwrap()[0].range = 3.0;
    let mut scene = TestGame::with(tuning);
    scene.order([Call]);
    scene.wait(4.6);
    scene.order([Build(Cell(6, 2), Fox), MarkFoe(3)]);
    scene.wait(1.0);
    // The first is round the corner, and the last is at 3.6 cells from the gate, just in range.
    assert_eq!(scene.wounds(), [0, 10, 10, 10, 10]);
}

#[test]
fn drums_slow_everything_around_without_adding_up_and_a_giant_half_as_much() {
    for (kind, drums, speed) in [(Oni, 0, 1.0), (Oni, 1, 0.5), (Oni, 2, 0.5), (Saucer, 1, 0.5), (Giant, 1, 0.75)] {
        let mut scene = TestGame::on(road(&[many(kind, 2, 0.1)]));
        scene.order([POST, Cell(6, 3)].into_iter().take(drums).map(|cell| Build(cell, Taiko)).chain([Call]));
        let speeds = |scene: &TestGame| [1, 2].map(|serial| (scene.foe(serial).stride.x * 12_000.0).round() / 100.0);
        scene.wait(6.5);
        assert_eq!(speeds(&scene), [speed; 2], "{kind:?}, {drums}");
        scene.wait_until(|game| game.foes().iter().all(|foe| foe.position.x > 10.5));
        assert_eq!(speeds(&scene), [1.0; 2], "{kind:?}, {drums}");
    }
}

#[test]
fn a_fence_blocks_a_road_and_hurts_until_it_is_broken() {
    let (mut scene, cell) = (TestGame::on(road(&[one(Oni, 0.0)])), Cell(3, 2));
    scene.order([Build(cell, Fence), Call]);
    scene.wait_until(|game| game.tower_on(cell).is_none());
    let blows = scene.ticks_of(|&event| event == Feedback::Smash { cell, by: Oni }.into());
    assert_eq!(blows, [1, 2, 3].map(|count| blows[0] + (count - 1) * (Foe::SWING.0 + 1)));
    assert_eq!((Cell::at(scene.foe(1).position), scene.wounds()), (Cell(2, 2), vec![3]));
    scene.finish_the_round();
    assert_eq!(scene.story(), ["wreck fence", "leak oni"]);
}

#[test]
fn two_fences_that_are_due_to_fall_together_fall_a_step_apart() {
    let mut level = road(&[many(Oni, 2, 0.0)]);
    level.routes = [0, 4].map(|row| Route { gate: Cell(0, row), ..level.routes[0].clone() }).into();
    let mut scene = TestGame::on(level);
    scene.order([Build(Cell(3, 0), Fence), Build(Cell(3, 4), Fence), Call]);
    scene.finish_the_round();
    let wrecks = scene.ticks_of(|event| matches!(event, ShrineEvent::Wreck { .. }));
    assert_eq!(wrecks, [wrecks[0], wrecks[0] + 1]);
}
