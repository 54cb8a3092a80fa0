use super::*;
use crate::modes::keep::rules::ground::Ground;
use crate::modes::keep::rules::tuning::Stage;

#[test]
fn the_lords_charge_into_the_bell_dazes_him_and_opens_his_weak_point() {
    let plan = Plan::with([post("lord", 7.0, -2.0)])
        .on(feature("bell", 3.5, -1.0))
        .set("/breeds/lord/moves", json!([["gore"]]));
    let mut fight = plan.set("/stages/0/arenas/0/goal", "boss").begin();
    let windup = fight.until("windup lord gore");
    let rung = fight.until("bell");
    // The charge winds up for 132 ticks, and then covers 1.6 m at 15 m/s.
    assert_eq!(rung - windup, 132 + 13);
    let lord = Command::Pursue(fight.the(FighterKind::Lord).serial);
    fight.at(rung + 1, lord).at(rung + 584, ATTACK).run_to(rung + 599);
    assert_eq!(fight.the(FighterKind::Lord).stun(), Some(Stun::Dazed));
    assert_eq!(fight.run_to(rung + 600).the(FighterKind::Lord).stun(), None);
    assert_eq!(fight.lines("hit"), ["hit samurai lord cut 20 weak_point"; 2]);

    let mut unrung = Plan::with([post("lord", 2.0, 0.0)]).dummy("lord").begin();
    assert_eq!(unrung.at(1, ATTACK).run_to(20).lines("hit"), ["hit samurai lord cut 1 front"]);
}

#[test]
fn cover_stops_arrows_and_pots_but_not_a_lob() {
    let behind_cover = || Plan::with([post("thrower", 5.0, 0.0)]).on(feature("cover", 2.5, 0.0));
    assert!(behind_cover().dummy("thrower").archer().begin().at(1, ATTACK).run_to(200).lines("hit").is_empty());

    let mut fight = behind_cover().set("/breeds/thrower/speed", 0.001).begin();
    fight.test.game.battle.fighters.iter_mut().for_each(|fighter| fighter.ai.is_alert = true);
    fight.until("hit");
    assert_eq!(fight.lines(""), ["windup thrower pelt", "windup thrower lob", "hit thrower samurai lob 11 front"]);
}

#[test]
fn a_charge_into_cover_staggers_and_one_into_a_pit_is_the_end() {
    let charging_at = |kind| {
        let mut fight = Plan::with([post("charger", 5.5, 0.0)]).on(feature(kind, -2.5, 0.0)).begin();
        let windup = fight.until("windup");
        fight.at(windup + 1, Command::WalkTo(place(0.0, -3.0))).run_to(windup + 200);
        fight
    };
    assert_eq!(charging_at("cover").the(FighterKind::Charger).stun(), Some(Stun::Staggered));
    assert_eq!(charging_at("pit").lines(""), ["windup charger charge", "defeat charger"]);
}

#[test]
fn anyone_can_be_knocked_over_a_ledge_and_no_one_walks_over_it() {
    let mut fight = Plan::with([post("club", 1.2, 0.0)]).on(feature("pit", 4.0, 0.0)).dummy("club").begin();
    assert_eq!(fight.at(1, ATTACK).at(5, ATTACK).at(35, ATTACK).run_to(150).lines("defeat"), ["defeat club"]);
    assert_eq!(fight.at(200, steer(1.0, 0.0)).run_to(400).hero().vitals.missing(), 0);

    let mut fight = Plan::with([post("club", 1.2, 0.0)]).on(feature("pit", -1.6, 0.0)).begin();
    fight.until("hit ground");
    assert_eq!(fight.lines("hit"), ["hit club samurai bash 10 front", "hit ground samurai fall 10 front"]);
}

#[test]
fn a_grate_warns_and_then_burns_both_sides() {
    let mut fight = Plan::with([post("club", 1.0, 0.0)]).on(feature("grate", 0.5, 0.0)).dummy("club").begin();
    let warned = fight.until("windup");
    fight.run_to(warned + 200).assert_told(&[
        (warned, "windup ground flare"),
        (warned + 120, "hit ground samurai flare 16 front"),
        (warned + 120, "hit ground club flare 16 front"),
    ]);
}

#[test]
fn a_spring_heals_whoever_is_in_it_until_it_is_dry() {
    let plan = Plan::with([post("club", 1.2, 0.0)]).on(feature("spring", 1.5, 0.0)).dummy("club");
    let mut fight = plan.set("/ground/spring_water", 6).begin();
    assert_eq!(fight.at(1, ATTACK).run_to(600).the(FighterKind::Club).vitals.missing(), 10 - 6);

    let mut fight = Plan::with([post("club", 1.2, 0.0)]).on(feature("spring", -0.5, 0.0)).begin();
    let hurt = fight.until("hit club");
    assert_eq!(fight.run_to(hurt + 130).hero().vitals.missing(), 0);
}

#[test]
fn every_arena_leaves_room_round_its_obstacles_and_at_its_start_and_gates() {
    let tuning = crate::engine::rules::test_game::tuning::<OniKeep>();
    let floor = Ground { corner: tuning.ground.corner.map(Vec2::from), ..Ground::default() };
    for arena in tuning.stages.iter().flat_map(Stage::every_arena) {
        assert!(arena.posted.iter().all(|post| floor.inside(post.at.into()) == post.at.into()));
        let widest = if arena.goal == Goal::Boss { 1.05 } else { 0.6 };
        let obstacles: Vec<_> = arena.ground.iter().filter(|feature| feature.kind.stops_feet()).collect();
        for (index, one) in obstacles.iter().enumerate() {
            let to_the_edge = |degrees: u16| {
                let way = Vec2::from_angle(f32::from(degrees).to_radians());
                floor.trace((one.centre(), way, FIELD.x), 0.0, |_| false).0.distance(one.centre())
            };
            assert!((0..360).all(|degrees| to_the_edge(degrees) > one.radius + widest + 0.3), "{one:?}");
            assert!(
                obstacles[..index].iter().all(|other| !other.touches(one.centre(), one.radius + 2.0 * widest + 0.3)),
                "{one:?}"
            );
        }
        for feature in &arena.ground {
            let is_at_a_gate = Gate::row(Some([Prize::Boon; 2])).iter().any(|gate| feature.touches(gate.position, 1.5));
            assert!(!feature.touches(START, 0.5) && !is_at_a_gate, "{feature:?}");
        }
    }
}

#[test]
fn once_he_has_raged_the_lord_goes_round_the_bell_before_he_charges() {
    let plan = Plan::with([post("lord", 7.0, -2.0)])
        .on(feature("bell", 3.5, -1.0))
        .set("/breeds/lord/moves", json!([["gore"], ["gore"]]));
    let mut fight = plan.arena("goal", json!("boss")).begin();
    fight.test.game.battle.fighters.iter_mut().for_each(|fighter| fighter.ai.rage = 1);
    fight.until("windup lord gore");
    assert!(fight.test.game.battle().ground.can_see(fight.the(FighterKind::Lord).position, START));
}

#[test]
fn a_tapped_foe_is_never_shot_at_through_the_edge_of_cover() {
    for step in 0..20_u8 {
        let plan = Plan::with([post("club", 6.0, 0.0)]).on(feature("cover", 3.0, -1.0 - 0.01 * f32::from(step)));
        let mut fight = plan.dummy("club").archer().begin();
        assert_eq!(fight.at(1, Command::Pursue(2)).run_to(400).lines("hit").len(), 1, "{step}");
    }
}
