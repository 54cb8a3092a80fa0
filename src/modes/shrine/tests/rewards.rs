use super::*;

fn charmed(charm: Charm, rank: u8) -> ShrineDefence {
    let mut figures = staged(road(&[one(Oni, 0.0)]));
    figures.setup.as_mut().unwrap().upgrades = [(charm.name().into(), rank), ("unheard of".into(), 3)].into();
    Scene::with(figures).game
}

#[test]
fn stars_turn_at_half_and_nine_tenths_of_the_lives() {
    for (leaks, stars) in [(2, 3), (3, 2), (10, 2), (11, 1), (19, 1), (20, 0)] {
        let mut scene = Scene::on(road(&[many(Imp, leaks, 0.1)]));
        scene.order([Call]);
        assert_eq!(scene.game.stars(), 0);
        scene.finish_the_round();
        assert_eq!((scene.game.lives(), scene.game.tally().counts["stars"]), (20 - leaks, stars));
    }
}

#[test]
fn a_win_scores_its_bounties_and_its_lives() {
    let mut scene = Scene::on(road(&[one(Oni, 0.0)]));
    scene.order([Build(POST, Fox), Upgrade(POST), Upgrade(POST), Call]);
    scene.finish_the_round();
    assert_eq!(scene.story(), ["kill oni"]);
    assert_eq!(scene.game.score(), 5 + 20 * scene.game.figures().rewards.points_per_life);
    assert_eq!((scene.game.coins(), scene.game.met()), (405, vec!["oni"]));
}

#[test]
fn each_charm_raises_its_own_figure_and_no_other() {
    let measures = |game: ShrineDefence| {
        let [archer, lantern, taiko, fox, fence] = TowerKind::ALL.map(|kind| *game.tier(kind, 0));
        [archer.damage, lantern.damage, (taiko.range * 10.0).round() as u32, fox.damage, fence.health, game.coins()]
    };
    for (index, charm) in Charm::ALL.into_iter().enumerate() {
        // There is no rank past the third.
        for (rank, tenths) in [(0, 10), (1, 11), (3, 13), (255, 13)] {
            let mut expected = [10, 10, 20, 10, 30, 1000];
            expected[index] = expected[index] * tenths / 10;
            assert_eq!(measures(charmed(charm, rank)), expected, "{charm:?}, {rank}");
        }
    }
}
