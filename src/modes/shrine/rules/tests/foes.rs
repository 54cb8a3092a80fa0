use super::*;

#[test]
fn a_breaker_stops_to_wreck_a_tower_beside_the_road_and_spares_one_set_back() {
    let mut test = TestGame::on(road(&[one(Breaker, 0.0)]));
    test.order([Build(POST, Archer), Build(Cell(3, 0), Archer), Call]);
    test.finish_the_round();
    assert_eq!(test.story(), ["wreck archer", "leak breaker"]);
    assert_eq!(test.ticks_of(|&event| event == Feedback::Smash { cell: POST, by: Breaker }.into()).len(), 2);
    assert_eq!(test.game.tower_on(Cell(3, 0)).unwrap().vitals.missing(), 0);
    assert_eq!(test.order([Build(POST, Archer)]), [], "the game is over");
}

#[test]
fn a_daruma_splits_where_it_falls_and_its_brood_walks_on() {
    let mut test = TestGame::on(road(&[one(Daruma, 0.0)]));
    test.order([Build(POST, Archer), Call]);
    test.wait_until(|game| game.has_met(Chick));
    let Some(&ShrineEvent::Kill { foe, .. }) = test.events().find(|it| matches!(it, ShrineEvent::Kill { .. })) else {
        panic!("nothing fell");
    };
    assert_eq!([2, 3, 4].map(|serial| test.foe(serial).position), [foe.position; 3]);
    test.finish_the_round();
    assert_eq!(test.story(), ["kill daruma", "leak chick", "leak chick", "leak chick"]);
}

#[test]
fn a_tanuki_heals_those_near_it_but_not_itself() {
    // Each foe is struck as it passes the fox, which is then sold.
    let wounds_after_a_second = |groups: &[Group]| {
        let mut test = TestGame::on(road(groups));
        test.order([Build(POST, Fox), Call]);
        test.wait(4.5);
        test.order([Sell(POST)]);
        test.wait(1.0);
        test.wounds()
    };
    assert_eq!(wounds_after_a_second(&[one(Oni, 0.0), one(Tanuki, 1.0)]), [6, 0]);
    assert_eq!(wounds_after_a_second(&[one(Oni, 0.0), one(Tanuki, 1.5)]), [10, 0]);
    assert_eq!(wounds_after_a_second(&[one(Tanuki, 0.0)]), [10]);
}

#[test]
fn a_saucer_flies_straight_over_roads_and_fences() {
    let mut level = road(&[one(Saucer, 0.0)]);
    level.routes[0].waypoints = vec![Cell(2, 2), Cell(2, 0), Cell(12, 0)];
    let mut test = TestGame::on(level);
    test.order([Build(Cell(1, 2), Fence), Call]);
    test.finish_the_round();
    assert_eq!(test.story(), ["leak saucer"]);
    assert!(test.game.now().0.abs_diff(Tick::nearest(11.5).0) <= 1);
}

#[test]
fn foes_gain_health_by_the_round() {
    let round = [one(Oni, 0.0)];
    let mut test = TestGame::on(Level { growth: 25, ..level(RouteKind::Road, &LAWN, &[&round[..]; 3]) });
    let healths = [1, 2, 3].map(|serial| {
        test.order([Call]);
        let health = test.foe(serial).vitals.health();
        test.finish_the_round();
        health
    });
    assert_eq!(healths, [100, 125, 150]);
}

#[test]
fn each_leak_costs_its_lives_and_the_last_ends_the_game() {
    let mut test = TestGame::on(Level { lives: 7, ..road(&[one(Giant, 0.0), one(Oni, 1.0), many(Giant, 2, 0.0)]) });
    test.order([Call]);
    test.finish_the_round();
    let leaks: Vec<_> = test.events().copied().filter(|event| matches!(event, ShrineEvent::Leak { .. })).collect();
    assert_eq!(leaks, [(Giant, 2), (Oni, 1), (Giant, 0)].map(|(kind, lives)| ShrineEvent::Leak { kind, lives }));
    assert_eq!((test.game.outcome(), test.game.stars()), (Some(Outcome::Lost), 0));
}
