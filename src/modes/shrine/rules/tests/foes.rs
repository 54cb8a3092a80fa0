use super::*;

#[test]
fn a_breaker_stops_to_wreck_a_tower_beside_the_road_and_spares_one_set_back() {
    let mut scene = TestGame::on(road(&[one(Breaker, 0.0)]));
    scene.order([Build(POST, Archer), Build(Cell(3, 0), Archer), Call]);
    scene.finish_the_round();
    assert_eq!(scene.story(), ["wreck archer", "leak breaker"]);
    assert_eq!(scene.ticks_of(|&event| event == Feedback::Smash { cell: POST, by: Breaker }.into()).len(), 2);
    assert_eq!(scene.game.tower_on(Cell(3, 0)).unwrap().vitals.missing(), 0);
    assert_eq!(scene.order([Build(POST, Archer)]), [], "the game is over");
}

#[test]
fn a_daruma_splits_where_it_falls_and_its_brood_walks_on() {
    let mut scene = TestGame::on(road(&[one(Daruma, 0.0)]));
    scene.order([Build(POST, Archer), Call]);
    scene.wait_until(|game| game.has_met(Chick));
    let Some(&ShrineEvent::Kill { foe, .. }) = scene.events().find(|it| matches!(it, ShrineEvent::Kill { .. })) else {
        panic!("nothing fell");
    };
    assert_eq!([2, 3, 4].map(|serial| scene.foe(serial).position), [foe.position; 3]);
    scene.finish_the_round();
    assert_eq!(scene.story(), ["kill daruma", "leak chick", "leak chick", "leak chick"]);
}

#[test]
fn a_tanuki_heals_those_near_it_but_not_itself() {
    // Each is struck as it passes the fox, which is then sold.
    let wounds_after_a_second = |groups: &[Group]| {
        let mut scene = TestGame::on(road(groups));
        scene.order([Build(POST, Fox), Call]);
        scene.wait(4.5);
        scene.order([Sell(POST)]);
        scene.wait(1.0);
        scene.wounds()
    };
    assert_eq!(wounds_after_a_second(&[one(Oni, 0.0), one(Tanuki, 1.0)]), [6, 0]);
    assert_eq!(wounds_after_a_second(&[one(Oni, 0.0), one(Tanuki, 1.5)]), [10, 0]);
    assert_eq!(wounds_after_a_second(&[one(Tanuki, 0.0)]), [10]);
}

#[test]
fn a_saucer_flies_straight_over_roads_and_fences() {
    let mut level = road(&[one(Saucer, 0.0)]);
    level.routes[0].waypoints = vec![Cell(2, 2), Cell(2, 0), Cell(12, 0)];
    let mut scene = TestGame::on(level);
    scene.order([Build(Cell(1, 2), Fence), Call]);
    scene.finish_the_round();
    assert_eq!(scene.story(), ["leak saucer"]);
    assert!(scene.game.now().0.abs_diff(Tick::nearest(11.5).0) <= 1);
}

#[test]
fn foes_gain_health_by_the_round() {
    let round = [one(Oni, 0.0)];
    let mut scene = TestGame::on(Level { growth: 25, ..level(RouteKind::Road, &LAWN, &[&round[..]; 3]) });
    let healths = [1, 2, 3].map(|serial| {
        scene.order([Call]);
        let health = scene.foe(serial).vitals.health();
        scene.finish_the_round();
        health
    });
    assert_eq!(healths, [100, 125, 150]);
}

#[test]
fn each_leak_costs_its_lives_and_the_last_ends_the_game() {
    let mut scene = TestGame::on(Level { lives: 7, ..road(&[one(Giant, 0.0), one(Oni, 1.0), many(Giant, 2, 0.0)]) });
    scene.order([Call]);
    scene.finish_the_round();
    let leaks: Vec<_> = scene.events().copied().filter(|event| matches!(event, ShrineEvent::Leak { .. })).collect();
    assert_eq!(leaks, [(Giant, 2), (Oni, 1), (Giant, 0)].map(|(kind, lives)| ShrineEvent::Leak { kind, lives }));
    assert_eq!((scene.game.outcome(), scene.game.stars()), (Some(Outcome::Lost), 0));
}
