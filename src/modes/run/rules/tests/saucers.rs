use glam::vec2;

use super::*;
use crate::modes::run::rules::is_raider;
use crate::modes::run::rules::pack::Pattern;
use crate::world::sim::{Saucer, Shot};

impl TestGame {
    /// Cuts every pack perfectly and ignores every saucer, until `is_enough`.
    fn cut_until(&mut self, is_enough: impl Fn(&Self) -> bool) {
        while !is_enough(self) {
            assert_eq!(self.game.outcome(), None);
            self.step((self.due() == self.game.now().next()).then_some(Ticks(0)));
        }
    }

    fn cut_until_saucer(&mut self, is_wanted: impl Fn(&Saucer) -> bool) -> Saucer {
        self.cut_until(|test| test.game.saucer().is_some_and(&is_wanted));
        *self.game.saucer().unwrap()
    }

    /// Shoots a second into the flight, at the given number of metres below the saucer.
    fn shoot(&mut self, saucer: &Saucer, below: f32) {
        let lands = saucer.flight.launched + Ticks(120);
        self.run_to(lands - Ticks(1));
        self.give(
            [Command::Shoot(Shot::new(saucer.flight.position(lands.seconds()) - vec2(0.0, below), 0.02))],
            Ticks(0),
        );
    }

    fn spawns(&self, wanted: Pattern) -> usize {
        self.events().filter(|event| matches!(event, RunEvent::Spawn { pattern, .. } if *pattern == wanted)).count()
    }

    fn saucers(&self) -> Vec<Saucer> {
        self.events()
            .filter_map(|event| if let RunEvent::Launch(launched) = event { Some(launched.saucer) } else { None })
            .collect()
    }
}

#[test]
fn every_breather_has_a_saucer_and_ignoring_it_changes_nothing() {
    for (rule_set, seed) in
        ["classic", "festival", "endless"].into_iter().flat_map(|name| (0..10).map(move |seed| (name, seed)))
    {
        let without = OniRun::new(Tuning { saucers: None, ..tuning() }, rule_set, Seed(seed)).unwrap();
        let [with, without] = [TestGame::new(rule_set, seed), TestGame::of(without)].map(|mut test| {
            test.cut_until(|test| test.spawns(Pattern::Slow) == 1);
            test
        });
        assert_eq!(with.saucers().len(), 1);
        let others = with.log.iter().filter(|(_, event)| !matches!(event, RunEvent::Launch(_)));
        assert!(others.eq(&without.log));
    }
}

#[test]
fn a_hit_is_a_bonus_and_a_miss_costs_nothing() {
    let mut test = TestGame::new("classic", 1);
    let saucer = test.cut_until_saucer(|_| true);
    let before = test.game.score();
    let after =
        |test: &TestGame| (test.game.score().points - before.points, test.game.score().combo, test.game.lock_left());
    test.shoot(&saucer, 1.2);
    assert_eq!((after(&test), test.game.saucer()), ((0, before.combo, None), Some(&saucer)));
    test.shoot(&saucer, 0.0);
    assert_eq!((after(&test), test.game.saucer()), ((25, before.combo, None), None));
}

#[test]
fn a_raider_that_is_left_alone_beams_down_a_pack_that_scores_nothing() {
    let mut test = TestGame::new("endless", 1);
    assert!(test.cut_until_saucer(is_raider).flight.launched >= Tick::nearest(60.0));
    let before = test.game.score();
    test.cut_until(|test| test.cuts().last().is_some_and(|cut| cut.pack.pattern == Pattern::Beamed));
    assert_eq!((test.game.score().points, test.game.score().kills), (before.points, before.kills));

    let mut test = TestGame::new("endless", 1);
    let raider = test.cut_until_saucer(is_raider);
    test.shoot(&raider, 0.0);
    test.cut_until(|test| test.game.now() > raider.flight.ends + Ticks(240));
    assert_eq!(test.spawns(Pattern::Beamed), 0);

    assert!(!TestGame::played_by(Skill::Perfect, "classic", 1, 90.0).saucers().iter().any(is_raider));
}

#[test]
fn one_thumb_has_time_for_both_through_ten_minutes_of_endless() {
    for seed in 1..=5 {
        let shooting = TestGame::played_by(Skill::Perfect, "endless", seed, 600.0);
        let hits = shooting.events().filter(|event| matches!(event, RunEvent::Hit(_))).count();
        assert!(shooting.game.outcome().is_none() && hits > 60 && shooting.spawns(Pattern::Beamed) == 0, "{hits} hits");

        let mut ignoring = TestGame::new("endless", seed);
        ignoring.cut_until(|test| test.game.now() == Tick::nearest(600.0));
        assert!(ignoring.spawns(Pattern::Beamed) > 30);
        for test in [shooting, ignoring] {
            let swings: Vec<_> = test.log.iter().filter(|(_, event)| matches!(event, RunEvent::Swing { .. })).collect();
            for flight in test.saucers().iter().map(|saucer| saucer.flight) {
                let busy = flight.launched.next()..flight.ends + Ticks(70);
                assert!(!swings.iter().any(|(tick, _)| busy.contains(tick)), "{flight:?}");
            }
        }
    }
}
