//! Lanterns, shields, splitters, abductors and gold saucers.

use super::*;
use crate::modes::sky::rules::invasion::Power;

#[test]
fn a_shielded_saucer_takes_two_taps_or_one_link() {
    let mut test = TestGame::of_round(round_of("file", Kind::Shielded), Field::Wide, 1);
    test.wait_for(|test| (test.flying().len() == 3).then_some(()));
    let last = test.flying().into_iter().max_by_key(|raider| raider.saucer.flight.launched).unwrap();
    test.tap(last.position(test.time()));
    test.wait(0.5);
    assert!(test.hits().is_empty() && test.events().any(|event| matches!(event, InvasionEvent::Shield { .. })));
    test.tap(last.position(test.time()));
    test.wait(0.3);
    assert_eq!(test.hits().len(), 3);
}

#[test]
fn a_splitter_bursts_into_three_small_ones_which_draw_out_into_a_chain() {
    for field in Field::ALL {
        let mut test = TestGame::of_round(round_of("one", Kind::Splitter), field, 1);
        let splitter = test.wait_for_a(Kind::Splitter);
        test.tap(splitter);
        test.wait(1.2);
        assert_eq!(Vec::from_iter(test.flying().iter().map(|raider| raider.saucer.kind)), [Kind::Small; 3]);
        let first = test.wait_for_a_chain(3);
        test.tap(first);
        test.wait(0.25);
        assert_eq!((test.hits().len(), test.game.lives()), (4, 5));
    }
}

#[test]
fn a_tap_on_a_lantern_costs_a_life_but_never_when_it_also_reaches_a_saucer() {
    let round = Round { lantern_pause: Some(Seconds(1.0)), ..round_of("arrow", Kind::Blue) };
    let lantern = |test: &TestGame, is_near: bool| {
        let lanterns =
            test.game.lanterns().filter(|it| it.leaves > test.game.now().next()).map(|it| it.position(test.time()));
        let gap =
            |place: Vec2| test.flying().iter().map(|it| it.position(test.time()).distance(place)).fold(99.0, f32::min);
        { lanterns }.find(|&place| if is_near { gap(place) < 1.0 } else { gap(place) > 3.0 })
    };
    let mut test = TestGame::of_round(round, Field::Wide, 1);
    let alone = test.wait_for(|test| lantern(test, false));
    test.tap(alone);
    assert!(matches!(test.events().next_back(), Some(InvasionEvent::Burn { lives: 4, .. })));
    let behind_a_saucer = test.wait_for(|test| lantern(test, true));
    let lives = test.game.lives();
    test.tap(behind_a_saucer);
    assert_eq!((test.game.lives(), test.hits().len()), (lives, 1));
}

#[test]
fn wreckage_only_pushes_a_lantern_aside() {
    let round = Round { lantern_pause: Some(Seconds(1.0)), ..round_of("one", Kind::Blue) };
    let mut test = TestGame::of_round(round, Field::Wide, 2);
    let (apex, before) = test.wait_for(|test| {
        let wedge = test.game.chains(test.time()).nodes.first()?.wedge;
        let lantern = test.game.lanterns().find(|it| wedge.touches(it.position(test.time()), 0.0))?;
        Some((wedge.apex, *lantern))
    });
    let lives = test.game.lives();
    test.tap(apex);
    test.wait(0.6);
    let after = test.game.lanterns().find(|lantern| lantern.serial == before.serial).unwrap();
    assert!(after.position(test.time()).distance(before.position(test.time())) > 2.0);
    assert_eq!((test.game.lives(), test.hits().len()), (lives, 1));
}

/// Each wave has one gold saucer, whose escape costs nothing, and an abductor.
fn abductions(field: Field) -> TestGame {
    let mut test = TestGame::of_round(Round { abductor_every: Some(1), ..round_of("one", Kind::Red) }, field, 1);
    test.wait(0.1);
    test
}

/// Shoots the wave's saucer, and then returns the abductor's place once it has lifted its villager this far.
fn wait_for_a_lift(test: &mut TestGame, share: f32) -> Vec2 {
    let saucer = test.wait_for_a(Kind::Red);
    test.tap(saucer);
    let lifting = |test: &TestGame| test.flying().into_iter().find(|it| it.lift(test.time()) >= Some(share));
    test.wait_for(lifting).position(test.time())
}

#[test]
fn a_villager_who_is_lifted_aboard_costs_a_life_and_five_rescues_give_it_back() {
    for field in Field::ALL {
        let mut test = abductions(field);
        let over_the_jetty = wait_for_a_lift(&mut test, 0.9);
        assert!((over_the_jetty.x.abs() - test.game.layout().jetty).abs() < 0.01);
        test.wait(0.6);
        assert_eq!((test.game.lives(), test.game.rescues()), (4, 0));
        for rescue in 1..=10 {
            let abductor = wait_for_a_lift(&mut test, 0.95);
            test.tap(abductor);
            assert_eq!((test.game.lives(), test.game.rescues()), (if rescue < 5 { 4 } else { 5 }, rescue));
        }
    }
}

#[test]
fn an_abductor_that_is_shot_before_it_stops_has_nobody_to_let_go() {
    let mut test = abductions(Field::Upright);
    let swooping = test.wait_for_a(Kind::Abductor);
    test.tap(swooping);
    assert_eq!((test.hits()[0].0, test.game.rescues()), (Kind::Abductor, 0));
}

#[test]
fn three_gold_saucers_give_the_three_powers_and_one_that_gets_away_costs_nothing() {
    let mut test = TestGame::of_round(Round { gold_every: Some(1), ..round_of("one", Kind::Red) }, Field::Wide, 1);
    let mut powers = Vec::new();
    for is_caught in [false, true, true, true] {
        let red = test.wait_for_a(Kind::Red);
        test.tap(red);
        let gold = test.wait_for_a(Kind::Gold);
        if is_caught {
            test.tap(gold);
            let Some(&InvasionEvent::Power { power, .. }) = test.events().next_back() else { panic!("no power") };
            powers.push(power);
            let shots = test.game.score().shots;
            match power {
                Power::Slow => assert_eq!(test.game.time_rate(), 0.5),
                Power::Wide => assert!(test.game.cone(test.time()).half_angle > tuning().cone.half_angle),
                Power::Fireworks => {
                    let hits = test.hits().len();
                    test.wait_for(|test| {
                        (test.game.left_of(power) == 0.0 && test.hits().len() >= hits + 6).then_some(())
                    });
                    assert_eq!(test.game.score().shots, shots);
                }
            }
        }
    }
    powers.sort();
    powers.dedup();
    assert_eq!((powers, test.game.lives()), (Power::ALL.into(), 5));
}
