//! What each boon does in a fight.

use std::collections::BTreeSet;

use super::*;
use crate::engine::rules::test_game::tuning;
use crate::modes::keep::rules::boons::offer;

const FIRST_SKILL: Command = Command::Press(Press::FirstSkill);
const SECOND_SKILL: Command = Command::Press(Press::SecondSkill);

/// Dummies stand at these places. The first is a red oni, and the others are imps.
fn dummies(places: &[(f32, f32)]) -> Plan {
    let kinds = ["club"].into_iter().chain(std::iter::repeat("thrower"));
    Plan::with(kinds.zip(places).map(|(kind, &(x, y))| post(kind, x, y))).dummy("club").dummy("thrower")
}

/// The lines that start with `line`, without the boons and with them, when a command is given and 1.5 s go by.
fn compare(plan: &Plan, boons: &[Boon], command: Command, line: &str) -> [Vec<String>; 2] {
    [&[], boons].map(|boons| plan.begin().with(boons).at(1, command).run_to(180).lines(line))
}

#[track_caller]
fn assert_adds(plan: Plan, boon: Boon, command: Command, line: &str) {
    let [without, with] = compare(&plan, &[boon], command, line);
    assert!(with.len() > without.len(), "{boon:?}: {without:?} and {with:?}");
}

#[test]
fn there_are_two_dozen_boons_for_each_hero_and_most_change_a_move() {
    let tuning = tuning::<OniKeep>();
    assert!(2 * tuning.techniques.len() >= Boon::ALL.len());
    let mut everyones = BTreeSet::new();
    for hero in [FighterKind::Samurai, FighterKind::Archer] {
        let (mut offered, mut rng) = (BTreeSet::new(), Seed(1).stream("test"));
        for _ in 0..20 {
            let mut held = Vec::new();
            while let Some(three) = offer(&tuning, hero, &held, &mut rng) {
                for boon in three {
                    assert!(!held.contains(&boon));
                    assert!(
                        tuning.pairs.get(&boon).is_none_or(|others| others.iter().any(|other| held.contains(other)))
                    );
                }
                offered.extend(three);
                held.push(three[0]);
            }
        }
        assert_eq!(offered.len(), 24);
        everyones.extend(offered);
    }
    assert_eq!(everyones, Boon::ALL.into());
}

#[test]
fn three_boons_add_a_blow_to_the_dodge_the_parry_and_the_chain() {
    let blessed = |boon| Plan::with([post("club", 1.2, 0.0)]).set("/breeds/club/health", 1000).begin().with(&[boon]);
    assert_eq!(blessed(Boon::Wind).at(1, DODGE).run_to(20).lines("hit"), ["hit samurai club gust 6 front"]);
    let mut fight = blessed(Boon::Mirror);
    let lands = fight.until("windup") + 72;
    assert_eq!(fight.at(lands - 30, GUARD).run_to(lands + 10).lines("hit"), ["hit samurai club shockwave 16 front"]);
    assert_eq!(
        blessed(Boon::Storm).at(1, Command::HoldAttack).run_to(120).lines("hit")[3..],
        ["hit samurai club thunder 14 front"]
    );
}

#[test]
fn the_samurais_techniques_reach_foes_that_his_plain_moves_do_not() {
    let hold = Command::HoldAttack;
    assert_adds(dummies(&[(3.4, 0.0)]), Boon::Reach, ATTACK, "hit samurai club cut");
    assert_adds(dummies(&[(1.2, 0.0), (7.0, 0.0)]), Boon::Wave, hold, "hit samurai thrower crescent");
    assert_adds(dummies(&[(1.2, 0.0), (-1.6, 0.0)]), Boon::Moon, hold, "hit samurai thrower cleave");
    assert_adds(dummies(&[(1.2, 0.0), (6.5, -2.2)]), Boon::Echo, SECOND_SKILL, "hit samurai thrower firework");
    assert_adds(dummies(&[(1.2, 0.0)]).set("/moves/cleave/knock", 0), Boon::Swift, hold, "hit");
}

#[test]
fn the_flying_cut_calls_the_lightning_a_second_time() {
    let plan = dummies(&[(1.2, 0.0)]).set("/moves/cleave/knock", 0);
    let bolts =
        |boons| plan.begin().with(boons).at(1, Command::HoldAttack).run_to(180).lines("hit samurai club thunder");
    assert_eq!([&[Boon::Storm][..], &[Boon::Storm, Boon::Wave]].map(|boons| bolts(boons).len()), [1, 2]);
}

#[test]
fn the_archers_techniques_reach_foes_that_her_plain_moves_do_not() {
    let hold = Command::HoldAttack;
    assert_adds(dummies(&[(2.0, 0.0), (5.0, -1.3)]).archer(), Boon::Fan, hold, "hit archer thrower pierce");
    assert_adds(dummies(&[(2.0, 0.0), (5.0, 0.0)]).archer(), Boon::Bodkin, ATTACK, "hit archer thrower arrow");
    assert_adds(dummies(&[(3.0, 0.0), (8.0, 0.0)]).archer(), Boon::Monsoon, FIRST_SKILL, "hit archer thrower volley");
    assert_adds(dummies(&[(3.0, 0.0)]).archer(), Boon::Powder, SECOND_SKILL, "hit archer club burn");
}

#[test]
fn a_whirlpool_pulls_a_foe_in_and_beads_make_it_cheaper() {
    let after = |boons: &[Boon]| {
        let mut fight = dummies(&[(2.8, 0.0)]).begin().with(boons);
        fight.at(1, FIRST_SKILL).run_to(120);
        (fight.the(FighterKind::Club).position.x - START.x, fight.hero().energy)
    };
    let (plain, changed) = (after(&[]), after(&[Boon::Vortex, Boon::Beads]));
    assert!(plain.0 > 5.0 && changed.0 < 1.5, "{plain:?} {changed:?}");
    assert_eq!((changed.1 - plain.1).round(), 16.0);
}

#[test]
fn a_burn_hurts_five_times_can_fell_and_oil_adds_to_blows_on_it() {
    let mut fight = dummies(&[(1.2, 0.0)]).begin().with(&[Boon::Wildfire]);
    assert_eq!(
        fight.at(1, FIRST_SKILL).run_to(900).lines("hit samurai club burn"),
        ["hit samurai club burn 3 front"; 5]
    );
    let mut fight = dummies(&[(1.2, 0.0)]).set("/breeds/club/health", 30).begin().with(&[Boon::Wildfire]);
    assert_eq!(fight.at(1, FIRST_SKILL).run_to(900).lines("defeat"), ["defeat club"]);

    let mut fight = dummies(&[(1.2, 0.0)]).set("/moves/cleave/knock", 0).begin().with(&[Boon::Embers, Boon::Oil]);
    let cuts = fight.at(1, Command::HoldAttack).run_to(220).lines("hit samurai club cut");
    assert_eq!(cuts, ["hit samurai club cut 10 front", "hit samurai club cut 15 front"]);
}

#[test]
fn a_chill_slows_a_windup_and_the_mallet_adds_to_blows_on_it() {
    let windup = |boons: &[Boon]| {
        let mut fight = Plan::with([post("club", 1.2, 0.0)]).set("/breeds/club/health", 1000).begin().with(boons);
        fight.at(1, ATTACK).until("hit samurai");
        let began = fight.until("windup club");
        fight.until("hit club") - began
    };
    assert_eq!([windup(&[]), windup(&[Boon::Frost])], [72, 103]);
    let hits =
        compare(&dummies(&[(1.2, 0.0)]), &[Boon::Frost, Boon::Mallet], Command::HoldAttack, "hit samurai club backcut");
    assert_eq!(
        hits.map(|hits| hits[0].clone()),
        ["hit samurai club backcut 11 front", "hit samurai club backcut 15 front"]
    );
}

#[test]
fn fox_fire_and_hail_change_the_moves_that_their_partners_gave() {
    let [_, burns] = compare(&dummies(&[(1.2, 0.0)]), &[Boon::Wind, Boon::Foxfire], DODGE, "hit samurai club burn");
    let mut fight = dummies(&[(1.2, 0.0)]).begin().with(&[Boon::Storm, Boon::Hail]);
    fight.at(1, Command::HoldAttack).until("hit samurai club thunder");
    assert!(!burns.is_empty() && fight.the(FighterKind::Club).has(Ailment::Chill, fight.test.game.now()));
}

#[test]
fn the_daruma_gets_the_hero_up_once() {
    let plan = Plan::with([post("club", 1.2, 0.0)]).set("/moves/bash/damage", 500).set("/breeds/club/health", 1000);
    let mut fight = plan.begin().with(&[Boon::Daruma]);
    fight.until("hit club");
    assert_eq!((fight.hero().vitals.health(), fight.test.game.outcome()), (52, None));
    fight.until("hit club");
    assert_eq!(fight.test.game.outcome(), Some(Outcome::Lost));
}
