use std::f32::consts::TAU;

use super::*;

fn unhurtable(plan: Plan) -> Plan {
    plan.set("/breeds/samurai/health", 100_000).set("/moves/bash/knock", 0)
}

#[test]
fn the_area_alerts_the_nearest_foe_once_the_hero_is_seen_and_the_rest_join_in() {
    let mut fight = Plan::with([post("shield", 8.5, -6.0), post("club", 8.0, -3.5)])
        .set("/breeds/club/speed", 0.001)
        .set("/breeds/shield/speed", 0.001)
        .begin();
    let alerted = |fight: &Fight| -> Vec<_> {
        let kind = |event: &KeepEvent| {
            if let KeepEvent::Feedback(Feedback::Alert(who)) = event { Some(who.kind) } else { None }
        };
        fight.test.events().filter_map(kind).collect()
    };
    assert_eq!(alerted(fight.run_to(300)), []);
    assert_eq!(
        alerted(fight.at(301, Command::WalkTo(place(3.5, 0.0))).run_to(500)),
        [FighterKind::Club, FighterKind::Shield]
    );
}

#[test]
fn a_foe_that_has_seen_no_one_strolls_and_idles() {
    let mut fight = Plan::with([post("club", 8.5, -6.0)]).begin();
    let mut deeds: Vec<_> = (20..500).map(|tick| fight.run_to(tick).the(FighterKind::Club).ai.action).collect();
    deeds.dedup();
    assert_eq!(deeds[..2], [Action::Strolling, Action::Idling]);
}

#[test]
fn a_foe_finds_its_way_round_a_pit() {
    let mut fight = Plan::with([post("club", 5.5, -0.1)]).on(feature("pit", 2.8, -0.1)).begin();
    assert!(fight.until("hit club samurai") < 360);
}

#[test]
fn a_squad_surrounds_the_hero_and_all_take_turns_two_at_a_time() {
    let pack = (0..8_u8).map(|index| post("club", 4.0 + f32::from(index / 4), -4.0 + f32::from(index % 4)));
    let mut fight = unhurtable(Plan::with(pack)).begin();
    fight.at(1, Command::WalkTo((FIELD / 2.0).into()));
    let (mut most_at_once, mut widest_gaps) = (0, Vec::new());
    for tick in 2..3600 {
        let battle = fight.run_to(tick).test.game.battle();
        most_at_once = most_at_once.max(battle.foes().filter(|foe| foe.attack().is_some()).count());
        let mut angles: Vec<_> = battle.foes().map(|foe| (foe.position - battle.hero().position).to_angle()).collect();
        angles.sort_by(f32::total_cmp);
        angles.push(angles[0] + TAU);
        widest_gaps.push(angles.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f32::max).to_degrees());
    }
    assert_eq!(most_at_once, 2);
    assert!(widest_gaps[0] > 300.0 && widest_gaps[1200..].iter().all(|&gap| gap < 100.0));
    assert!(fight.test.game.battle().foes().all(|foe| foe.ai.moves_made > 0));
}

#[test]
fn a_freed_villager_flees_an_elite_although_a_plain_oni_is_nearer() {
    for (elite_at, action) in [(3.8, Action::Fleeing), (9.0, Action::Attacking)] {
        let plan = Plan::with([post("villager", 1.2, 0.0), post("club", 1.2, -2.4), post("elite", elite_at, -1.0)]);
        let mut fight = plan.dummy("club").dummy("elite").set("/breeds/villager/health", 10).begin();
        let freed = fight.at(1, ATTACK).until("free");
        assert_eq!(fight.run_to(freed + 24).the(FighterKind::Villager).ai.action, action);
        let distance = fight
            .run_to(freed + 150)
            .the(FighterKind::Villager)
            .position
            .distance(fight.the(FighterKind::Elite).position);
        assert!(distance > 4.0);
        assert_eq!(fight.lines("hit villager club").is_empty(), action == Action::Fleeing);
    }
}

#[test]
fn freed_villagers_chat_and_patrol() {
    let mut fight = Plan::with([post("villager", 1.2, 0.4), post("villager", 1.2, -0.4)])
        .set("/breeds/villager/health", 10)
        .begin();
    fight.at(1, ATTACK);
    let deeds: Vec<_> = (30..2400).map(|tick| fight.run_to(tick).the(FighterKind::Villager).ai.action).collect();
    assert!(deeds.contains(&Action::Chatting) && deeds.contains(&Action::Strolling));
}

#[test]
fn a_badly_hurt_oni_leaves_the_fight_to_drink() {
    let mut fight = unhurtable(Plan::with([post("club", 1.2, 0.0)]).on(feature("spring", 7.0, -3.0))).begin();
    fight.at(1, Command::Press(Press::FirstSkill)).run_to(200);
    assert_eq!(fight.the(FighterKind::Club).ai.action, Action::Drinking);
    fight.until("windup club");
    assert!(fight.the(FighterKind::Club).vitals.share() >= 0.8);
}

#[test]
fn a_foe_under_attack_trades_blows_guards_or_dodges() {
    let reply = |kind: FighterKind| {
        let mut fight = unhurtable(Plan::with([post(kind.name(), 1.2, 0.0)])).begin();
        fight.test.game.battle.fighters.iter_mut().for_each(|fighter| fighter.ai.rested = Tick(u32::MAX));
        fight.at(1, ATTACK);
        let mut states = (17..200).map(|tick| fight.run_to(tick).the(kind).state);
        states.find(|state| !matches!(state, State::Free | State::Stunned { .. }))
    };
    assert!(matches!(reply(FighterKind::Club), Some(State::Attacking(_))));
    assert!(matches!(reply(FighterKind::Shield), Some(State::Guarding { .. })));
    assert!(matches!(reply(FighterKind::Thrower), Some(State::Dodging { .. })));
}

#[test]
fn running_in_circles_is_no_defence() {
    let mut fight =
        unhurtable(Plan::with([post("club", 4.0, -3.0), post("thrower", -4.0, -3.0), post("club", 0.0, -4.0)])).begin();
    for step in 1..600_u16 {
        let way = Vec2::from_angle(-TAU * f32::from(step) / 45.0);
        fight.at(12 * u32::from(step), steer(way.x, way.y));
    }
    assert!(fight.lines("hit").len() >= 5, "{:?}", fight.lines("hit"));
}
