//! What must hold on every tick of real games.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::modes::keep::rules::limits::LEAST_WARNING;

#[test]
fn every_blow_on_the_hero_was_marked_where_it_fell_in_good_time_and_on_the_screen() {
    let mut felt = BTreeSet::new();
    let mut tuning = built_in();
    HEROES.into_iter().for_each(|hero| tuning["breeds"][hero]["health"] = json!(100_000));
    // The lord gets all his moves at once, so that even the masher meets them.
    let lords_moves = crate::engine::rules::test_game::tuning::<OniKeep>().breeds[&FighterKind::Lord].moves.concat();
    tuning["breeds"]["lord"]["moves"] = json!([lords_moves]);
    let players = [(Skill::Idle, "samurai"), (Skill::Masher, "samurai"), (Skill::Human, "archer")];
    for (stage, (skill, hero)) in (1..=5).flat_map(|stage| players.map(|player| (stage, player))) {
        tuning["only_stage"] = json!(stage);
        // A hero who stands still wins no arena, so he goes straight to the lesser bosses.
        let mut tuning = tuning.clone();
        if skill == Skill::Idle && stage % 2 == 0 {
            tuning["stages"][stage as usize - 1]["dealt"] = json!(0);
        }
        let mut test = TestGame::of(game(&tuning, hero, stage).unwrap());
        let mut bot = bot(skill, Seed(stage));
        // When each strike's mark first became visible.
        let mut first_seen = BTreeMap::new();
        // The clock waits at two gates, and a masher may never walk into either.
        while test.game.outcome().is_none() && test.game.now() < Tick::nearest(450.0) {
            let marks: Vec<_> = test.game.battle().threats().collect();
            marks.iter().for_each(|mark| _ = first_seen.entry(mark.strike.id).or_insert(test.game.now()));
            test.log.clear();
            test.give(bot.command(&test.game), Ticks(0));
            let battle = test.game.battle();
            assert!(battle.foes().filter(|foe| foe.attack().is_some()).count() <= 2);
            assert!(
                battle.fighters.iter().all(|fighter| fighter.position == fighter.position.clamp(Vec2::ZERO, FIELD))
            );
            for event in test.events() {
                let KeepEvent::Hit { target, kind, .. } = *event else { continue };
                // A fall follows from a blow that was marked, over a ledge that is always in sight.
                if target.kind.is_hero() && kind != MoveKind::Fall {
                    let foretold = |mark: &Mark| {
                        mark.strike.kind == kind
                            && mark.zone.touches(target.position, battle.hero().traits.radius + 0.01)
                            && battle.now.since(first_seen[&mark.strike.id]).seconds() >= LEAST_WARNING
                    };
                    assert!(marks.iter().any(foretold), "{event:?} at {:?} of stage {stage}", battle.now);
                    felt.insert(kind);
                }
            }
        }
    }
    let breeds = crate::engine::rules::test_game::tuning::<OniKeep>().breeds;
    let foes_moves =
        breeds.iter().filter(|(kind, _)| !kind.is_hero()).flat_map(|(_, fighter_tuning)| fighter_tuning.moves.concat());
    assert_eq!(
        felt,
        foes_moves.chain([MoveKind::Backsweep, MoveKind::Backswoop, MoveKind::Crush, MoveKind::Flare]).collect()
    );
}
