use super::*;

/// Gives `command` this many ticks before a club's blow lands, and tells what the blow did.
fn answer(plan: &Plan, lead: u32, commands: &[Command]) -> String {
    let lands = plan.begin().until("hit");
    let mut fight = plan.begin();
    fight.run_to(lands - lead - 1).test.give(commands.iter().copied(), Ticks(0));
    let (tick, line) = fight.run_to(lands).story().pop().unwrap();
    assert_eq!(tick, lands);
    line
}

fn facing_a_club() -> Plan {
    Plan::with([post("club", 1.2, 0.0)])
}

#[test]
fn a_guard_parries_from_its_first_tick_to_the_last_of_its_window() {
    for (plan, window, guarded) in
        [(facing_a_club(), 24, "guard samurai 2"), (facing_a_club().archer(), 12, "guard archer 4")]
    {
        let parried = format!("parry {}", plan.hero);
        assert_eq!(
            [0, window - 1, window].map(|lead| answer(&plan, lead, &[GUARD])),
            [parried.as_str(), &parried, guarded]
        );
    }
}

#[test]
fn a_guard_a_tick_late_is_a_hit() {
    let mut fight = facing_a_club().begin();
    let lands = facing_a_club().begin().until("hit");
    fight.at(lands + 1, GUARD).run_to(lands + 20);
    fight.assert_told(&[(lands - 72, "windup club bash"), (lands, "hit club samurai bash 10 front")]);
}

#[test]
fn a_guard_holds_until_the_tick_on_which_it_is_lowered() {
    let lands = facing_a_club().begin().until("hit");
    for (lowered, line) in [(lands, "hit club samurai bash 10 front"), (lands + 1, "guard samurai 2")] {
        let mut fight = facing_a_club().begin();
        assert_eq!(fight.at(1, GUARD).at(lowered, Command::LowerGuard).story()[1], (lands, line.into()));
    }
}

#[test]
fn the_shortest_tap_on_guard_has_the_whole_window() {
    let tap = [GUARD, Command::LowerGuard];
    assert_eq!(
        [23, 24].map(|lead| answer(&facing_a_club(), lead, &tap)),
        ["parry samurai", "hit club samurai bash 10 front"]
    );
}

#[test]
fn drumming_on_guard_does_not_parry() {
    let lands = facing_a_club().begin().until("hit");
    let mut fight = facing_a_club().begin();
    fight.at(lands - 50, GUARD).at(lands - 45, Command::LowerGuard).at(lands - 5, GUARD);
    assert_eq!(fight.run_to(lands).story()[1].1, "guard samurai 2");
}

#[test]
fn a_parry_staggers_the_attacker_and_sends_a_pot_back() {
    let lands = facing_a_club().begin().until("hit");
    assert_eq!(facing_a_club().begin().at(lands, GUARD).the(FighterKind::Club).stun(), Some(Stun::Staggered));

    let plan = Plan::with([post("thrower", 5.0, 0.0)]);
    let mut fight = plan.begin();
    fight.at(plan.begin().until("hit") - 3, GUARD).until("hit");
    assert_eq!(fight.lines(""), ["windup thrower pelt", "parry samurai", "hit samurai thrower pelt 14 front"]);
}

#[test]
fn a_dodge_is_safe_from_its_first_tick_to_the_last_of_its_moment() {
    // This dodge is too short to leave the mark, so only its invulnerable time can save the hero.
    let plan = facing_a_club().set("/dodge/length", 0.1);
    let lines = [0, 29, 30].map(|lead| answer(&plan, lead, &[DODGE]));
    assert_eq!(lines, ["dodge samurai", "dodge samurai", "hit club samurai bash 10 front"]);
    let lands = plan.begin().until("hit");
    assert_eq!(plan.begin().at(lands + 1, DODGE).story()[1], (lands, "hit club samurai bash 10 front".into()));
}

#[test]
fn no_guard_stops_a_charge() {
    let mut fight = Plan::with([post("charger", 5.5, 0.0)]).begin();
    fight.at(1, GUARD).until("hit");
    assert_eq!(fight.lines(""), ["windup charger charge", "hit charger samurai charge 12 front"]);
}

#[test]
fn a_release_stops_the_walk_and_lowers_the_guard() {
    let mut fight = Plan::with([]).begin();
    fight.at(1, steer(-1.0, 0.0)).at(2, GUARD).at(60, Command::Release).run_to(80);
    let stopped_at = fight.hero().position;
    assert!(stopped_at.x < START.x - 0.5);
    assert_eq!((fight.run_to(200).hero().position, fight.hero().state), (stopped_at, State::Free));
}
