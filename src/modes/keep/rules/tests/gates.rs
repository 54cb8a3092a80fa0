//! The choice of two gates after an arena.

use super::*;

/// The first of three arenas has just been won, and the gates show these prizes. The second has a red oni to defeat.
fn before(prizes: [&str; 2]) -> Fight {
    let plan = Plan::with([]).arena("goal", json!({ "survive": 1 })).set("/gates/pairs", json!([prizes]));
    let plan = plan.dummy("club").dummy("elite").set("/breeds/club/health", 10);
    let empty = plan.tuning["stages"][0]["arenas"][0].clone();
    let mut second = empty.clone();
    (second["goal"], second["posted"]) = (json!({ "defeat": 1 }), json!([post("club", 1.2, 0.0)]));
    let mut fight = plan.set("/stages/0/arenas", json!([empty, second, empty])).begin();
    fight.until("phase onward");
    let battle = &mut fight.test.game.battle;
    battle.fighters[battle.hero].refit(100);
    fight
}

impl Fight {
    fn give(&mut self, command: Command) -> &mut Self {
        self.at(self.now() + 1, command)
    }

    fn takes_gate(&mut self, index: usize) -> &mut Self {
        self.give(Command::WalkTo(self.test.game.gates()[index].position.into())).until("gate");
        self
    }

    fn health(&self) -> [u32; 2] {
        [self.hero().vitals.health(), self.hero().traits.health]
    }
}

#[test]
fn one_gate_gives_a_boon_and_the_other_health() {
    let mut fight = before(["boon", "health"]);
    assert!(matches!(fight.takes_gate(0).test.game.phase(), Phase::Choosing(_)));
    assert_eq!(fight.health(), [45, 130]);
    fight.give(Command::Choose(0));
    assert_eq!((fight.test.game.boons().len(), fight.test.game.arena_number()), (1, 2));

    let mut fight = before(["boon", "health"]);
    assert_eq!(fight.takes_gate(1).health(), [140, 140]);
    assert_eq!((fight.test.game.boons().len(), fight.test.game.arena_number()), (0, 2));
}

#[test]
fn a_trial_has_stronger_foes_and_a_captain_and_pays_both_prizes_once_it_is_won() {
    let mut fight = before(["trial", "health"]);
    fight.takes_gate(0).until("phase fight");
    assert!(fight.the(FighterKind::Club).vitals.health() > 10 && fight.the(FighterKind::Elite).is_foe());
    assert_eq!(fight.health(), [45, 130]);
    fight.give(Command::HoldAttack).until("phase boon");
    assert_eq!(fight.health(), [140, 140]);
    assert_eq!(fight.give(Command::Choose(0)).test.game.phase(), Phase::Onward);
}

#[test]
fn walking_along_the_wall_past_a_gate_does_not_take_it_and_the_clock_waits() {
    let mut fight = before(["boon", "health"]);
    let time_left = fight.test.game.time_left();
    fight.give(Command::WalkTo([2.0, 0.0])).run_to(600);
    fight.give(steer(1.0, 0.0));
    while fight.hero().position.x < fight.test.game.gates()[1].position.x {
        assert!(fight.run_to(fight.now() + 1).now() < 2000, "{}", fight.hero().position);
    }
    assert_eq!((fight.test.game.phase(), fight.test.game.time_left()), (Phase::Onward, time_left));
    assert_eq!(fight.give(steer(0.0, -1.0)).lines("gate"), ["gate health"]);
}
