//! The mother ships, and the ending.

use super::*;
use crate::modes::sky::rules::invasion::{Choice, MountKind, ShipNews};

fn first_ship(field: Field) -> TestGame {
    TestGame::of_round(tuning().round(5).clone(), field, 1)
}

fn damages(test: &TestGame) -> Vec<u16> {
    let damage = |event: &InvasionEvent| match *event {
        InvasionEvent::Mothership { state: ShipNews::Hit, damage, .. } => Some(damage),
        _ => None,
    };
    test.events().filter_map(damage).collect()
}

fn open_mount(test: &TestGame, kind: MountKind) -> Option<Vec2> {
    test.game.ship()?.targets(test.time()).find(|(_, mount)| mount.kind == kind).map(|(_, mount)| mount.flight.from)
}

#[test]
fn every_fifth_round_has_a_ship_and_the_first_four_all_differ() {
    let tuning = tuning();
    assert!((1..=60).all(|round| tuning.round(round).ship.is_some() == (round % 5 == 0)));
    let mut mounts = [5, 10, 15, 20]
        .map(|round| format!("{:?}", tuning.ships[tuning.round(round).ship.unwrap() - 1].mounts))
        .to_vec();
    mounts.sort();
    mounts.dedup();
    assert_eq!(mounts.len(), 4);
}

#[test]
fn a_mount_is_hit_only_while_it_is_open_and_a_turret_that_is_left_alone_fires() {
    let mut test = first_ship(Field::Upright);
    let turret = test.wait_for(|test| open_mount(test, MountKind::Turret));
    test.tap(turret);
    test.wait(0.5);
    test.tap(turret);
    assert!(matches!(test.events().next_back(), Some(InvasionEvent::Miss { .. })));
    let weak_point = test.wait_for(|test| open_mount(test, MountKind::WeakPoint));
    test.tap(weak_point);
    assert_eq!(damages(&test), [1, 2]);
    test.wait(3.0);
    assert_eq!(test.game.launched(Kind::Shell), 0);
    test.wait_for_a(Kind::Shell);
}

#[test]
fn its_own_saucers_hurt_it_most_and_only_once_their_cones_reach_it() {
    for field in Field::ALL {
        let mut test = first_ship(field);
        let far = test.wait_for(|test| test.flying().first().map(|raider| raider.position(test.time())));
        test.tap(far);
        assert_eq!((test.hits().len(), damages(&test).len()), (1, 0));
        let last = test.wait_for(|test| {
            let chains = test.game.chains(test.time());
            let links = chains.best().next().filter(|links| links.len() == 2)?;
            let touches =
                |link: usize| test.game.ship().unwrap().is_in(chains.nodes[links[link].node].wedge, test.time());
            (touches(0) && touches(1)).then(|| chains.nodes[links[0].node].wedge.apex)
        });
        test.tap(last);
        test.wait(0.2);
        assert_eq!(damages(&test), [3, 6]);
    }
}

#[test]
fn a_ship_that_is_never_hurt_breaks_up_in_the_end() {
    let mut harmless = tuning();
    (harmless.damage.turret, harmless.damage.weak_point, harmless.damage.per_link) = (0, 0, 0);
    let mut test = TestGame::with(Tuning { rounds: vec![tuning().round(5).clone(); 20], ..harmless }, Field::Wide, 1);
    test.hand_over(Skill::Perfect, 1, |test| test.game.ships_sunk() > 0);
    assert_eq!((test.game.ships_sunk(), test.game.waves().0), (1, 20));
}

#[test]
fn each_shell_costs_a_life_whatever_the_escort_has_cost() {
    let mut test = first_ship(Field::Wide);
    test.wait_for(|test| test.game.outcome());
    let escapes = test
        .events()
        .filter_map(|event| if let InvasionEvent::Escape { raider, .. } = event { Some(raider) } else { None });
    let (shells, saucers): (Vec<&Raider>, Vec<_>) = escapes.partition(|raider| raider.saucer.kind == Kind::Shell);
    let mut waves = Vec::from_iter(saucers.iter().map(|raider| raider.wave));
    waves.dedup();
    assert!(!shells.is_empty() && shells.len() + waves.len() == 5, "{} and {waves:?}", shells.len());
}

#[test]
fn the_last_ships_fall_brings_the_dawn_from_which_the_game_is_finished_or_played_on() {
    for choice in [Choice::Finish, Choice::PlayOn] {
        let mut short = tuning();
        (short.rounds, short.beyond.repeats) = (short.rounds[3..5].into(), 2);
        let mut test = TestGame::with(short, Field::Wide, 1);
        test.hand_over(Skill::Perfect, 1, |test| test.game.ships_sunk() == 1);
        assert!(test.game.has_won() && test.game.dawn().is_none());
        test.wait(60.0);
        assert_eq!((test.game.ships_sunk(), test.game.outcome(), test.game.raiders().count()), (1, None, 0));
        let place = test.game.choices().find(|it| it.0 == choice).unwrap().1;
        test.tap(place);
        assert_eq!(test.game.outcome().is_some(), choice == Choice::Finish);
        // Losing every life after the dawn does not undo it.
        assert_eq!(test.wait_for(|test| test.game.outcome()), Outcome::Won);
        assert_eq!(test.game.round(), if choice == Choice::Finish { 2 } else { 3 });
    }
}
