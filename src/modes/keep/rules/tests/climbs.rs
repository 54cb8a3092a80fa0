//! What a seed and a rank make of the tuning.

use std::collections::BTreeSet;

use super::*;
use crate::engine::rules::test_game::tuning;
use crate::modes::keep::rules::dealing::deal;
use crate::modes::keep::rules::tuning::Tuning;

fn dealt(rank: u32, seed: u64) -> Tuning {
    deal(Tuning { rank, ..tuning::<OniKeep>() }, Seed(seed)).unwrap()
}

#[test]
fn no_two_of_twenty_seeds_have_the_same_row_of_arenas_and_all_of_the_pools_are_dealt() {
    let row = |seed| {
        let stages = dealt(0, seed).stages.into_iter().enumerate();
        Vec::from_iter(stages.flat_map(|(number, stage)| stage.arenas.into_iter().map(move |arena| (number, arena.id))))
    };
    let rows = BTreeSet::from_iter((1..=20).map(row));
    assert_eq!(rows.len(), 20);
    let from_pools = |row: &Vec<(usize, usize)>| BTreeSet::from_iter(row.iter().copied().filter(|arena| arena.1 > 0));
    assert!(rows.iter().all(|row| row.len() == 13 && from_pools(row).len() == 9));
    assert_eq!(BTreeSet::from_iter(rows.iter().flat_map(from_pools)).len(), 25);
}

#[test]
fn one_arenas_batches_differ_from_seed_to_seed() {
    let batches = |seed| dealt(0, seed).stages.remove(2).arenas.into_iter().find(|it| it.id == 2).map(|it| it.batches);
    let all = Vec::from_iter((1..=20).filter_map(batches));
    assert!(all.len() > 3 && BTreeSet::from_iter(&all).len() == all.len());
}

#[test]
fn no_one_walks_or_rushes_on_to_a_bank() {
    for (side, command) in
        [-1.0, 1.0].into_iter().flat_map(|side| [(side, DODGE), (side, Command::Press(Press::SecondSkill))])
    {
        let mut fight = Plan::with([]).set("/ground/corner", json!([5.0, 5.0])).begin();
        fight.at(1, steer(side, 0.0)).at(100, command);
        for tick in 101..400 {
            let Vec2 { x, y } = fight.run_to(tick).hero().position;
            assert!((x - START.x).abs() + y < 13.001, "{x} {y}");
        }
    }
}

#[test]
fn each_rank_changes_the_climb_and_scores_more() {
    let summary = |rank| {
        let Tuning { stages, loot, breeds, .. } = dealt(rank, 1);
        let (stage, arena) = (&stages[2], &stages[2].arenas[0]);
        format!(
            "{:?}",
            (stage.strength, arena.batches[0].len(), breeds[&FighterKind::Club].rest, loot.healing, arena.posted.len())
        )
    };
    assert_eq!(BTreeSet::from_iter((0..=6).map(summary)).len(), 7);
    assert!(dealt(6, 1).stages[2].time_limit.0 < 0.9 * dealt(5, 1).stages[2].time_limit.0);
    let score = |rank: u32| {
        let mut plan = Plan::with([]).arena("goal", json!({ "survive": 1 }));
        plan.tuning["rank"] = json!(rank);
        plan.begin().run_to(200).test.game.score()
    };
    assert_eq!(score(2), score(0) * 13 / 10);
}
