//! The lesser bosses' own moves.

use super::*;

fn against(boss: &str, first_move: &str, x: f32) -> Plan {
    Plan::with([post(boss, x, -2.0)])
        .arena("goal", json!("boss"))
        .set(&format!("/breeds/{boss}/moves"), json!([[first_move]]))
}

#[test]
fn the_tengu_marks_all_five_of_his_quills_and_only_one_can_hit() {
    let mut fight = against("tengu", "quills", 1.5).begin();
    let began = fight.until("windup tengu");
    assert_eq!(fight.test.game.battle().threats().count(), 5);
    assert_eq!(fight.run_to(began + 200).lines("hit"), ["hit tengu samurai quills 10 front"]);
}

#[test]
fn the_jailers_hook_drags_the_hero_towards_his_next_blow() {
    let mut fight = against("jailer", "hook", 6.0).begin();
    let (hooked, before) = (fight.until("hit jailer samurai hook"), fight.hero().position);
    assert!(fight.run_to(hooked + 50).hero().position.x - before.x > 2.5);
    assert_eq!(fight.lines("windup"), ["windup jailer hook", "windup jailer crush"]);
}

#[test]
fn no_boss_has_a_move_of_any_other_foes() {
    let breeds = crate::engine::rules::test_game::tuning::<OniKeep>().breeds;
    for (kind, boss) in breeds.iter().filter(|(kind, _)| kind.is_a_boss()) {
        let mut others = breeds.iter().filter(|(other, _)| *other != kind).flat_map(|(_, other)| other.moves.concat());
        assert!(!others.any(|other| boss.moves.concat().contains(&other)), "{kind:?}");
    }
}
