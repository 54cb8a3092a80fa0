use super::*;

fn charmed(charm: Charm, rank: u8) -> ShrineDefence {
    let mut tuning = simple_tuning(road(&[one(Oni, 0.0)]));
    tuning.setup.as_mut().unwrap().upgrades = [(charm.name().into(), rank), ("unheard of".into(), 3)].into();
    TestGame::with(tuning).game
}

#[test]
fn stars_turn_at_half_and_nine_tenths_of_the_lives() {
    for (leaks, stars) in [(2, 3), (3, 2), (10, 2), (11, 1), (19, 1), (20, 0)] {
        let mut test = TestGame::on(road(&[many(Imp, leaks, 0.1)]));
        test.order([Call]);
        assert_eq!(test.game.stars(), 0);
        test.finish_the_round();
        assert_eq!((test.game.lives(), test.game.tally().counts["stars"]), (20 - leaks, stars));
    }
}

#[test]
fn a_win_scores_its_bounties_and_its_lives() {
    let mut test = TestGame::on(road(&[one(Oni, 0.0)]));
    test.order([Build(POST, Fox), Upgrade(POST), Upgrade(POST), Call]);
    test.finish_the_round();
    assert_eq!(test.story(), ["kill oni"]);
    assert_eq!(test.game.score(), 5 + 20 * test.game.tuning().rewards.points_per_life);
    assert_eq!(
        (test.game.coins(), FoeKind::ALL.into_iter().filter(|&kind| test.game.has_met(kind)).collect()),
        (405, vec![FoeKind::Oni])
    );
}

#[test]
fn each_charm_raises_its_own_figure_and_no_other() {
    let measures = |game: ShrineDefence| {
        let [archer, lantern, taiko, fox, fence] = TowerKind::ALL.map(|kind| *game.tier(kind, 0));
        let [archer, lantern, fox] = [archer, lantern, fox].map(|tier| tier.mean_damage().round() as u32);
        [archer, lantern, (taiko.range * 10.0).round() as u32, fox, fence.health, game.coins()]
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

/// The damage that one tower with the built-in tuning does over forty attacks to a foe that stays in its range.
fn damage_dealt(kind: TowerKind, tier: usize, charm: (Charm, u8), is_exact: bool) -> f64 {
    let mut tuning = built_in_tuning(level(RouteKind::Road, &LAWN, &[&[one(Oni, 0.0)]]));
    let oni = tuning.foes.get_mut(&Oni).unwrap();
    (oni.health, oni.blow, oni.speed) = (1_000_000, 1, 10.0);
    // A fence that does no damage keeps the foe in range.
    let fence = &mut tuning.towers.get_mut(&Fence).unwrap()[0];
    (fence.health, fence.damage) = (1000, 0);
    tuning.setup.as_mut().unwrap().upgrades = [(charm.0.name().into(), charm.1)].into();
    tuning.rewards.exact_charms &= is_exact;
    let mut test = TestGame::with(tuning);
    test.order([Build(POST, kind), Build(Cell(7, 2), Fence), Call].into_iter().chain(vec![Upgrade(POST); tier]));
    test.wait(5.0);
    let before = test.wounds()[0];
    test.wait(40.0 * test.game.tier(kind, tier).reload.0);
    f64::from(test.wounds()[0] - before)
}

#[test]
fn a_charm_adds_the_share_of_damage_that_it_names_at_every_rank_and_tier() {
    for (kind, charm) in [(Archer, Charm::Arrows), (Lantern, Charm::Embers), (Fox, Charm::Foxfire)] {
        let share = f64::from(test_game::tuning::<ShrineDefence>().charms[&charm]);
        for tier in 0..3 {
            let [plain, ranks @ ..] = [0, 1, 2, 3].map(|rank| damage_dealt(kind, tier, (charm, rank), true));
            for (rank, dealt) in (1..).zip(ranks) {
                let gain = dealt / plain - 1.0;
                assert!((gain - share * f64::from(rank)).abs() < 0.004, "{charm:?} {rank} on tier {tier}: {gain}");
            }
        }
    }
}

#[test]
fn tuning_from_before_exact_charms_rounds_each_blow_and_leaves_burning_alone() {
    assert_eq!(damage_dealt(Lantern, 0, (Charm::Embers, 3), false), 40.0 * 21.0 + 144.0 * 3.0);
}

#[test]
fn the_other_charms_add_their_shares_to_the_nearest_point_at_every_rank_and_tier() {
    let game = |rank: u8| {
        let mut tuning = built_in_tuning(built_in(1));
        tuning.setup.as_mut().unwrap().upgrades = Charm::ALL.map(|charm| (charm.name().into(), rank)).into();
        TestGame::with(tuning).game
    };
    for (plain, blessed, rank) in [1, 2, 3].map(|rank| (game(0), game(rank), f32::from(rank))) {
        let miss =
            |charm, before: f32, after: f32| (before * (1.0 + plain.tuning().charms[&charm] * rank) - after).abs();
        assert!(miss(Charm::Fortune, plain.coins() as f32, blessed.coins() as f32) <= 0.5);
        for tier in 0..3 {
            assert!(miss(Charm::Echo, plain.tier(Taiko, tier).range, blessed.tier(Taiko, tier).range) < 1e-4);
            for [before, after] in TowerKind::ALL.map(|kind| [&plain, &blessed].map(|it| it.tier(kind, tier).health)) {
                assert!(miss(Charm::Timber, before as f32, after as f32) <= 0.5);
            }
        }
    }
}
