use super::*;
use crate::world::sim::Faction;

#[test]
fn a_hit_from_behind_does_more() {
    let mut fight = Plan::with([post("club", 1.2, 0.0)]).begin();
    let windup = fight.until("windup");
    // The hero rolls through the oni, which is still recovering with its back to him.
    fight
        .at(windup + 40, steer(1.0, 0.0))
        .at(windup + 41, DODGE)
        .at(windup + 42, steer(0.0, 0.0))
        .at(windup + 90, ATTACK);
    fight.run_to(windup + 110).assert_told(&[
        (windup, "windup club bash"),
        (windup + 90, "windup samurai cut"),
        (windup + 105, "hit samurai club cut 15 back"),
    ]);
}

#[test]
fn a_sleeper_sleeps_until_it_is_ambushed() {
    let mut sleeper = post("club", 1.5, 0.0);
    sleeper["asleep"] = json!(true);
    let mut fight = Plan::with([sleeper]).begin();
    fight.at(600, ATTACK).run_to(615).assert_told(&[
        (600, "windup samurai cut"),
        (615, "hit samurai club cut 40 sleeper"),
        (615, "defeat club"),
    ]);
}

#[test]
fn a_shield_stops_two_cuts_and_the_third_breaks_it() {
    // The oni never gets a turn to attack, so its shield stays up.
    let mut fight = Plan::with([post("shield", 1.6, 0.0)]).set("/breeds/shield/speed", 0.001).begin();
    fight.test.game.battle.fighters.iter_mut().for_each(|fighter| fighter.ai.rested = Tick(u32::MAX));
    fight.at(61, ATTACK).at(65, ATTACK).at(95, ATTACK).run_to(160);
    let lines: Vec<_> = fight.lines("").into_iter().filter(|line| !line.starts_with("windup")).collect();
    assert_eq!(lines, ["guard shield 1", "guard shield 1", "hit samurai shield cleave 19 front"]);
}

#[test]
fn an_oni_never_hurts_an_oni() {
    let mut fight = Plan::with([post("charger", 5.5, 0.0), post("club", 2.5, 0.0)]).dummy("club").begin();
    fight.until("hit");
    assert_eq!(fight.lines(""), ["windup charger charge", "hit charger samurai charge 12 front"]);
    assert_eq!(fight.the(FighterKind::Club).vitals.missing(), 0);
}

#[test]
fn a_beaten_villager_changes_sides_and_then_neither_he_nor_the_hero_hurts_the_other() {
    let plan = Plan::with([post("villager", 1.2, 0.0), post("club", 2.0, -2.2)])
        .dummy("club")
        .set("/breeds/villager/health", 10);
    let mut fight = plan.begin();
    fight.at(1, ATTACK).run_to(16);
    fight.assert_told(&[(1, "windup samurai cut"), (16, "hit samurai villager cut 10 front"), (16, "free villager")]);
    assert_eq!(fight.the(FighterKind::Villager).faction(), Faction::Villagers);

    fight.at(17, Command::Press(Press::FirstSkill)).until("hit villager club hoe 6");
    assert_eq!(fight.lines("hit samurai")[1..], ["hit samurai club whirl 26 front"]);
    assert_eq!([fight.hero(), fight.the(FighterKind::Villager)].map(|ally| ally.vitals.missing()), [0, 0]);
}

#[test]
fn those_felled_together_fan_out_along_the_cone_away_from_the_blow() {
    let pack = [-0.6, 0.0, 0.6].map(|y| post("thrower", 1.3, y));
    let mut fight = Plan::with(pack).dummy("thrower").set("/breeds/thrower/health", 5).begin();
    let blowouts = fight.at(1, ATTACK).run_to(16).test.events().filter_map(|event| match *event {
        KeepEvent::Defeat { blowout, .. } => Some(glam::Vec3::from(blowout)),
        _ => None,
    });
    let blowouts: Vec<_> = blowouts.collect();
    assert_eq!(blowouts.len(), 3);
    assert!(
        blowouts.iter().all(|blowout| blowout.x > 0.0 && blowout.y > 0.0 && (blowout.length() - 10.0).abs() < 0.01)
    );
    assert!(blowouts[0].distance(blowouts[1]) > 1.0 && blowouts[1].distance(blowouts[2]) > 1.0);
}

fn after_a_drop() -> Fight {
    let plan = Plan::with([post("club", 2.2, 0.0)]).dummy("club").set("/breeds/club/health", 5);
    let mut fight = plan.set("/loot/rarity", 1).set("/loot/bag", json!(["fury"])).begin();
    fight.at(1, ATTACK).run_to(16);
    fight
}

#[test]
fn a_drop_that_is_left_expires() {
    after_a_drop().run_to(2000).assert_told(&[
        (1, "windup samurai cut"),
        (16, "hit samurai club cut 10 front"),
        (16, "defeat club"),
        (16, "drop fury"),
        (16 + 1080, "expire fury"),
    ]);
}

#[test]
fn a_drop_that_is_walked_over_boosts_him_for_a_while() {
    let mut fight = after_a_drop();
    let taken = fight.at(100, steer(1.0, 0.0)).until("pickup fury");
    for (tick, power) in [(taken + 1000, 1.5), (taken + 1080, 1.0)] {
        assert_eq!(fight.at(tick, ATTACK).hero().attack().unwrap().strike.power, power);
    }
    assert!(fight.lines("expire").is_empty());
}

#[test]
fn running_from_a_lob_does_not_make_it_a_back_hit() {
    let mut fight = Plan::with([post("thrower", 5.0, 0.0)]).set("/breeds/thrower/moves", json!([["lob"]])).begin();
    let lands = fight.until("windup") + 156;
    assert_eq!(fight.at(lands - 25, steer(-1.0, 0.0)).run_to(lands).lines("hit"), ["hit thrower samurai lob 11 front"]);
}
