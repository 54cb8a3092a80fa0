use super::*;
use crate::modes::keep::rules::attack::Swing;

fn before_a_dummy() -> Fight {
    Plan::with([post("club", 1.2, 0.0)]).dummy("club").begin()
}

#[test]
fn a_move_winds_up_is_active_and_recovers_to_the_tick() {
    let mut fight = before_a_dummy();
    fight.at(10, ATTACK);
    let phases = [(24, Some(Swing::Windup)), (25, Some(Swing::Active)), (36, Some(Swing::Active))];
    for (tick, swing) in
        phases.into_iter().chain([(37, Some(Swing::Recovery)), (66, Some(Swing::Recovery)), (67, None)])
    {
        let now = fight.run_to(tick).test.game.now();
        assert_eq!(fight.hero().attack().map(|attack| attack.swing(now)), swing, "at {tick}");
    }
    fight.assert_told(&[(10, "windup samurai cut"), (25, "hit samurai club cut 10 front")]);
}

#[test]
fn buffered_taps_make_a_chain_inside_hit_stun() {
    let mut fight = before_a_dummy();
    fight.at(1, ATTACK).at(5, ATTACK).at(35, ATTACK).run_to(16 + 29);
    for tick in 46..=91 {
        assert_eq!(fight.run_to(tick).the(FighterKind::Club).stun(), Some(Stun::Hit), "at {tick}");
    }
    fight.run_to(300).assert_told(&[
        (1, "windup samurai cut"),
        (16, "hit samurai club cut 10 front"),
        (28, "windup samurai backcut"),
        (46, "hit samurai club backcut 11 front"),
        (58, "windup samurai cleave"),
        (91, "hit samurai club cleave 19 front"),
    ]);
}

#[test]
fn a_tap_after_the_recovery_starts_the_chain_again() {
    for (tick, next) in [(57, "windup samurai backcut"), (58, "windup samurai cut")] {
        assert_eq!(before_a_dummy().at(1, ATTACK).at(tick, ATTACK).lines("windup")[1], next);
    }
}

#[test]
fn a_press_waits_for_the_buffers_length_and_no_longer() {
    // The whirl is over at tick 103, and nothing but a skill could follow it sooner.
    for (tick, attacks) in [(60, 1), (61, 2)] {
        let mut fight = before_a_dummy();
        assert_eq!(
            fight.at(1, Command::Press(Press::FirstSkill)).at(tick, ATTACK).run_to(200).lines("windup").len(),
            attacks
        );
    }
}

#[test]
fn three_hits_running_give_a_moment_free_of_hit_stun() {
    let mut fight = Plan::with([post("club", 1.2, 0.0)]).dummy("club").set("/moves/cleave/knock", 0).begin();
    fight.at(1, ATTACK).at(5, ATTACK).at(35, ATTACK);
    // The third hit's stun ends at tick 163, and the respite 108 ticks later.
    for (lands, stun) in [(180, None), (270, None), (330, Some(Stun::Hit))] {
        assert_eq!(fight.at(lands - 15, ATTACK).run_to(lands).the(FighterKind::Club).stun(), stun, "at {lands}");
    }
    assert_eq!(fight.lines("hit").len(), 6);
}

#[test]
fn a_skill_costs_energy_and_is_refused_without_it() {
    let mut fight = before_a_dummy();
    fight.at(1, Command::Press(Press::FirstSkill)).at(200, Command::Press(Press::FirstSkill)).run_to(300);
    fight.assert_told(&[(1, "windup samurai whirl"), (37, "hit samurai club whirl 26 front")]);
    assert!(fight.test.events().any(|event| *event == Feedback::NoEnergy.into()));
}

#[test]
fn a_request_is_refused_while_stunned() {
    let mut fight = Plan::with([post("club", 1.2, 0.0)]).begin();
    let hurt = fight.until("hit club");
    fight.at(hurt + 1, ATTACK).run_to(hurt + 36);
    assert_eq!(fight.story().pop().unwrap(), (hurt + 36, "windup samurai cut".into()));
}

#[test]
fn an_attack_turns_to_the_nearest_foe_in_front_before_a_nearer_one_behind() {
    let mut fight =
        Plan::with([post("club", -1.0, 0.0), post("shield", 1.0, -1.2)]).dummy("club").dummy("shield").begin();
    assert_eq!(fight.at(1, ATTACK).run_to(60).lines("hit"), ["hit samurai shield cut 10 front"]);
}

#[test]
fn one_tap_runs_round_cover_to_a_foe_and_strikes_once_and_another_walks() {
    let mut fight = Plan::with([post("club", 7.0, -2.0)]).on(feature("cover", 3.5, -1.0)).dummy("club").begin();
    let serial = fight.the(FighterKind::Club).serial;
    assert_eq!(fight.at(1, Command::Pursue(serial)).run_to(400).lines("hit"), ["hit samurai club cut 10 front"]);
    fight.at(401, Command::WalkTo(place(0.0, 0.0))).run_to(700);
    assert!(fight.hero().position.distance(START) < 0.3 && !fight.test.game.is_held());
}

#[test]
fn a_snare_holds_and_the_third_arrow_pierces() {
    let plan = Plan::with([post("club", 3.0, 0.0), post("shield", 6.0, 0.0)]).dummy("club").dummy("shield").archer();
    let mut fight = plan.begin();
    fight.at(1, ATTACK).at(20, ATTACK).at(50, ATTACK).run_to(200);
    let hits = ["club arrow 10", "club snapshot 11", "club pierce 19", "shield pierce 19"];
    assert_eq!(fight.lines("hit"), hits.map(|hit| format!("hit archer {hit} front")));

    let mut fight = plan.begin();
    let caught = fight.at(1, Command::Press(Press::SecondSkill)).until("hit archer club snare");
    assert_eq!(fight.at(caught + 60, ATTACK).run_to(caught + 359).the(FighterKind::Club).stun(), Some(Stun::Snared));
    assert_eq!(fight.run_to(caught + 360).the(FighterKind::Club).stun(), None);
}

#[test]
fn the_tuning_keeps_the_rules_that_every_move_must() {
    let tuning = crate::engine::rules::test_game::tuning::<OniKeep>();
    assert!(tuning.moves.values().all(|tuning| tuning.stun.0 < 1.0));
    for hero in [FighterKind::Samurai, FighterKind::Archer] {
        let moves: Vec<_> = tuning.breeds[&hero].moves[0].iter().map(|kind| tuning.moves[kind]).collect();
        let chain: Vec<_> = std::iter::successors(Some(moves[0]), |last| Some(tuning.moves[&last.next?])).collect();
        assert_eq!(chain.len(), 3);
        assert!(moves[1..].iter().all(|skill| skill.energy > 0.0 && skill.shape.range() >= moves[0].shape.range()));
        let mut all = [chain, moves].concat();
        all.sort_by_key(|tuning| tuning.damage);
        assert!(all.is_sorted_by_key(|tuning| tuning.windup.0), "a stronger move of {hero:?} winds up faster");
    }
}

#[test]
fn a_press_during_the_opening_is_forgotten() {
    let mut test = TestGame::of(game(&Plan::with([]).tuning, "samurai", 1).unwrap());
    test.give([Command::Press(Press::FirstSkill)], Ticks(0));
    test.run_to(Tick(600));
    assert!(!test.events().any(|event| matches!(event, KeepEvent::Windup { .. })));
}

#[test]
fn a_held_attack_goes_round_the_chain_until_it_is_lifted() {
    let mut fight = before_a_dummy();
    fight.at(1, Command::HoldAttack).at(170, Command::LiftAttack).run_to(600);
    assert_eq!(fight.lines("windup"), ["cut", "backcut", "cleave", "cut"].map(|kind| format!("windup samurai {kind}")));
}
