//! The forks, with the built-in tuning.

use super::*;

fn forked(cell: Cell, fork: Fork) -> [Command; 4] {
    [Build(cell, fork.kind()), Upgrade(cell), Upgrade(cell), Command::Fork(cell, fork)]
}

/// A straight road on which the foes have `strength` times their usual health.
fn stage(groups: &[Group], strength: u32) -> TestGame {
    let mut tuning = built_in_tuning(Level { purse: 9999, lives: 999, ..road(groups) });
    tuning.foes.values_mut().for_each(|foe| foe.health *= strength);
    TestGame::with(tuning)
}

/// The test just after the fork's first blow has landed.
fn after_one_blow(fork: Fork, groups: &[Group]) -> TestGame {
    let mut test = stage(groups, 20);
    test.order([Call]);
    test.wait_until(|game| game.foes().iter().any(|foe| foe.position.x > 5.5));
    test.order(forked(POST, fork));
    test.wait_until(|game| game.foes().iter().any(|foe| foe.vitals.missing() > 0));
    test
}

#[test]
fn only_a_tower_of_the_top_tier_forks_and_only_once_into_its_own_kind() {
    let mut test = stage(&[one(Oni, 0.0)], 1);
    let fork = |fork| [Command::Fork(POST, fork)];
    test.order([Build(POST, Archer), Upgrade(POST)]);
    assert_eq!(test.order(fork(Fork::Volley)), refused(Refusal::NotApplicable));
    test.order([Upgrade(POST)]);
    assert_eq!(test.order(fork(Fork::Moon)), refused(Refusal::NotApplicable));
    assert!(matches!(test.order(fork(Fork::Volley))[..], [ShrineEvent::Fork { kind: Fork::Volley, .. }]));
    assert_eq!(test.order(fork(Fork::Matchlock)), refused(Refusal::NotApplicable));
    test.order([Sell(POST)]);
    assert_eq!(test.game.coins(), 9999);
}

#[test]
fn a_volley_and_a_chain_each_strike_their_number_of_foes() {
    for (fork, count) in [(Fork::Volley, 3), (Fork::Ninetails, 5)] {
        let wounds = after_one_blow(fork, &[many(Oni, 8, 0.3)]).wounds();
        assert_eq!(wounds.iter().filter(|&&wound| wound > 0).count(), count, "{fork:?}");
    }
}

#[test]
fn a_matchlock_ignores_armour_and_finishes_off_all_but_the_steadfast() {
    for (kind, survives) in [(Ironclad, false), (Giant, true)] {
        let mut tuning = built_in_tuning(road(&[one(kind, 0.0)]));
        let damage = tuning.forks[&Fork::Matchlock].damage;
        tuning.foes.get_mut(&kind).unwrap().health = damage + 10;
        let mut test = TestGame::with(tuning);
        test.order(forked(POST, Fork::Matchlock).into_iter().chain([Call]));
        test.wait_until(|game| !game.missiles().is_empty());
        test.wait(0.4);
        assert_eq!(test.wounds(), Vec::from_iter(survives.then_some(damage)));
    }
}

#[test]
fn wildfire_burns_a_foe_that_comes_after_the_blast() {
    let mut test = after_one_blow(Fork::Wildfire, &[many(Oni, 2, 2.5)]);
    assert_eq!(test.wounds()[1], 0);
    test.wait(2.0);
    assert!(test.wounds()[1] > 0 && test.game.blazes().iter().count() == 1);
}

#[test]
fn the_moon_foxs_blows_grow_while_it_keeps_its_target() {
    let mut test = after_one_blow(Fork::Moon, &[one(Ironclad, 0.0)]);
    let first = test.wounds()[0];
    test.wait(0.85);
    assert_eq!(test.wounds(), [first + first * 5 / 4 + first * 6 / 4]);
}

#[test]
fn no_number_of_thunder_drums_holds_a_foe_for_good() {
    let mut test = stage(&[one(Oni, 0.0)], 500);
    test.order([Call]);
    for column in 1..5 {
        test.order(forked(Cell(column, 1), Fork::Thunder));
        test.wait(0.8);
    }
    test.wait_until(|game| game.foes().iter().any(|foe| game.clock() < foe.dazed_until));
    test.finish_the_round();
    assert_eq!(test.story().last().unwrap(), "leak oni");
}

#[test]
fn a_festival_drum_hastens_its_neighbours_until_it_is_sold() {
    let mut test = stage(&[one(Oni, 0.0)], 1);
    let haste = |test: &TestGame| [POST, Cell(7, 1), Cell(10, 1)].map(|cell| test.game.haste_on(cell) > 0.0);
    test.order(forked(POST, Fork::Festival));
    assert_eq!(haste(&test), [false, true, false]);
    test.order([Sell(POST)]);
    assert_eq!(haste(&test), [false; 3]);
}

/// The lives lost with this fork on `POST`, and top-tier archers on the cells of `helpers`.
fn lives_lost(fork: Fork, (group, strength, helpers): (Group, u32, &[Cell])) -> u32 {
    let mut test = stage(&[group], strength);
    let archers = helpers.iter().flat_map(|&cell| [Build(cell, Archer), Upgrade(cell), Upgrade(cell)]);
    test.order(forked(POST, fork).into_iter().chain(archers).chain([Call]));
    test.finish_the_round();
    999 - test.game.lives()
}

#[test]
fn each_fork_is_the_better_one_somewhere() {
    let (alone, beside): (&[Cell], &[Cell]) = (&[], &[Cell(5, 1), Cell(7, 1), Cell(6, 3)]);
    let scenes = [
        (Fork::Volley, (many(Imp, 24, 0.4), 2, alone)),
        (Fork::Matchlock, (many(Ironclad, 10, 2.0), 2, alone)),
        (Fork::Wildfire, (many(Ironclad, 12, 1.2), 2, alone)),
        (Fork::Fireworks, (many(Saucer, 10, 1.0), 3, alone)),
        (Fork::Thunder, (many(Imp, 40, 0.1), 3, beside)),
        (Fork::Festival, (many(Saucer, 20, 1.0), 9, beside)),
        (Fork::Ninetails, (many(Oni, 20, 0.8), 4, alone)),
        (Fork::Moon, (one(Giant, 0.0), 2, alone)),
    ];
    for (better, scene) in scenes {
        let other = Fork::ALL.into_iter().find(|&other| other != better && other.kind() == better.kind()).unwrap();
        let lost = [better, other].map(|fork| lives_lost(fork, scene));
        assert!(lost[0] + 5 <= lost[1], "{better:?} and {other:?} lose {lost:?}");
    }
}
