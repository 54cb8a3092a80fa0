//! Trials and the endless night.

use super::*;
use crate::modes::shrine::rules::tuning::Trial;

fn trial(restriction: Restriction) -> TestGame {
    let mut tuning = simple_tuning(road(&[one(Imp, 0.0)]));
    tuning.trials = vec![Trial { restriction, purse: Some(2000), lives: None }];
    tuning.setup.as_mut().unwrap().number = Some(1);
    TestGame::facing(Challenge::Trial, tuning)
}

#[test]
fn a_restriction_refuses_what_it_forbids() {
    for (restriction, command) in [
        (Restriction::MostTowers(1), Build(Cell(1, 1), Fence)),
        (Restriction::Without(Fox), Build(Cell(1, 1), Fox)),
        (Restriction::NoUpgrades, Upgrade(POST)),
        (Restriction::NoUpkeep, Sell(POST)),
        (Restriction::NoUpkeep, Repair(POST)),
    ] {
        let mut test = trial(restriction);
        assert_eq!(test.order([Build(POST, Archer), Sell(POST), Build(POST, Archer), Call]).len(), 4);
        assert_eq!((test.order([command]), test.game.coins()), (refused(Refusal::Forbidden).into(), 1900));
    }
    let mut test = trial(Restriction::NoPowers);
    assert_eq!(test.order([Call, Use(Power::Ward, Cell(6, 2))])[1..], refused(Refusal::NotApplicable));
}

#[test]
fn one_life_is_lost_to_one_leak_and_a_win_is_one_star_however_clean() {
    let mut test = trial(Restriction::OneLife);
    test.order([Call]);
    test.finish_the_round();
    assert_eq!((test.game.outcome(), test.game.stars()), (Some(Outcome::Lost), 0));

    let mut test = trial(Restriction::NoBounty);
    test.order([Build(POST, Archer), Upgrade(POST), Upgrade(POST), Call]);
    test.finish_the_round();
    assert_eq!((test.game.coins(), test.game.score(), test.game.stars()), (1400, 5 + 20 * 50, 1));
}

#[test]
fn each_level_has_a_trial_of_its_own_and_a_level_from_a_file_has_none() {
    let restrictions: Vec<_> = numbered(1).trials.iter().map(|trial| trial.restriction).collect();
    assert!(restrictions.len() == BUILT_IN.len() && (1..8).all(|it| !restrictions[..it].contains(&restrictions[it])));
    let refusal = ShrineDefence::new(built_in_tuning(built_in(1)), "trial", Seed(1)).err().unwrap();
    assert_eq!(refusal.to_string(), "only a built-in level has a trial");
}

#[test]
fn the_night_outgrows_any_defence_and_counts_the_rounds_that_were_held() {
    let mut test = TestGame::facing(Challenge::Endless, numbered(2));
    test.hand_over(Skill::Perfect, 1, |_| false);
    let (game, held) = (&test.game, test.game.rounds_held());
    assert_eq!((game.outcome(), game.stars(), game.round()), (Some(Outcome::Lost), 0, held + 1));
    assert!((15..50).contains(&held), "{held}");
}

#[test]
fn the_harshest_night_that_the_limits_allow_loses_no_foe_and_ends_at_dawn() {
    let mut tuning = built_in_tuning(Level { lives: 999, ..level(RouteKind::Road, &["..."; 3], &[]) });
    let endless = tuning.endless.as_mut().unwrap();
    (endless.rounds, endless.growth, endless.compound, endless.most_crowding) = (200, 100, 1.25, 1.0);
    endless.waves = vec![vec![many(Tanuki, 2, 0.1)]];
    let mut test = TestGame::facing(Challenge::Endless, tuning);
    while test.game.outcome().is_none() {
        test.order([Call]);
        test.finish_the_round();
    }
    let foes: u32 = test.game.level().rounds.iter().map(|round| round[0].count).sum();
    assert_eq!(
        (test.game.outcome(), test.game.rounds_held(), test.game.lives()),
        (Some(Outcome::Won), 200, 999 - foes)
    );
}
