use super::*;

fn guarded(groups: &[Group], aim: Aim) -> TestGame {
    let mut test = TestGame::on(road(groups));
    test.order([Build(POST, Archer), Command::Aim(POST, aim), Call]);
    test
}

#[test]
fn a_tower_shoots_from_when_a_foe_enters_its_range_until_it_leaves() {
    let mut test = guarded(&[one(Oni, 0.0)], Aim::First);
    assert_eq!(test.targets_of(POST), [None, Some(1), None]);
    // The foe is in range after 6 - √3 seconds, and out of it after 6 + √3.
    assert_eq!(
        test.ticks_of(|event| matches!(event, ShrineEvent::Feedback(Feedback::Attack { .. }))),
        [513, 633, 753, 873]
    );
    assert_eq!(test.story(), ["leak oni"]);
}

#[test]
fn the_lock_holds_while_a_faster_foe_overtakes_and_nearest_follows_the_lead() {
    // The imp passes the oni in front of the tower.
    let groups = [one(Oni, 0.0), one(Imp, 3.0)];
    assert_eq!(guarded(&groups, Aim::First).targets_of(POST), [None, Some(1), None]);
    assert_eq!(guarded(&groups, Aim::Nearest).targets_of(POST), [None, Some(1), Some(2), Some(1), None]);
}

#[test]
fn the_lock_passes_on_in_the_order_of_entering_when_a_foe_falls_or_leaves() {
    let mut test = guarded(&[one(Oni, 0.0), one(Oni, 0.5), one(Oni, 1.0)], Aim::First);
    assert_eq!(test.targets_of(POST), [None, Some(1), Some(2), Some(3), None]);

    let mut test = guarded(&[one(Daruma, 0.0), one(Oni, 0.2)], Aim::First);
    test.wait_until(|game| game.has_met(Chick));
    test.wait(0.1);
    assert_eq!((test.story(), test.target_of(POST)), (vec!["kill daruma".into()], Some(2)));
}

#[test]
fn each_aim_picks_its_own_foe() {
    for (aim, serial) in [(Aim::First, 1), (Aim::Nearest, 4), (Aim::Strongest, 2), (Aim::Weakest, 3)] {
        let mut tuning = simple_tuning(road(&[one(Oni, 0.0), one(Giant, 0.3), one(Chick, 0.6), one(Imp, 2.7)]));
        tuning.foes.get_mut(&Chick).unwrap().health = 40;
        let mut test = TestGame::with(tuning);
        test.order([Build(POST, Archer), Call]);
        test.wait(6.0);
        test.order([Command::Aim(POST, aim)]);
        assert_eq!(test.target_of(POST), Some(serial), "{aim:?}");
    }
}

#[test]
fn the_distance_to_go_falls_evenly_round_corners() {
    let mut level = road(&[one(Oni, 0.0)]);
    level.routes[0].waypoints = vec![Cell(2, 2), Cell(2, 0), Cell(4, 0), Cell(4, 2)];
    let mut test = TestGame::on(level);
    test.order([Call]);
    for _ in 0..150 {
        let foe = test.foe(1);
        assert!((foe.walked + foe.distance_to_go(test.game.field()) - 16.0).abs() < 0.05, "at {}", foe.position);
        test.wait(0.1);
    }
}

#[test]
fn a_crush_larger_than_a_towers_queue_is_still_taken_oldest_first() {
    let mut level = road(&[many(Oni, 40, 0.05)]);
    level.lives = 99;
    let mut test = TestGame::on(level);
    test.order([Build(POST, Archer), Call]);
    let serials: Vec<_> = test.targets_of(POST).into_iter().flatten().collect();
    assert_eq!(serials, Vec::from_iter(1..=40));
}
