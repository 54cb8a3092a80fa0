//! Bot runs over many seeds.

use super::*;
use crate::engine::rules::Bot;
use crate::engine::rules::test_game::Seeds;
use crate::modes::sky::rules::invasion::bots::Archer;

const WHOLE_NIGHTS: Seeds = Seeds { few: 2, all: 100 };
const SEEDS: Seeds = Seeds { few: 100, all: 100 };

/// The game at its end, or at the dawn.
fn played_by(mut bot: Box<dyn Bot<Invasion>>, tuning: Tuning, field: Field, seed: u64) -> Invasion {
    let mut test = TestGame::with(tuning, field, seed);
    while test.game.outcome().is_none() && test.game.dawn().is_none() {
        test.log.clear();
        test.give(bot.command(&test.game), Ticks(0));
    }
    test.game
}

fn games(skill: Skill, field: Field, seeds: Seeds) -> Vec<Invasion> {
    seeds.each().map(|seed| played_by(bot(skill, Seed(seed)), tuning(), field, seed)).collect()
}

fn assert_the_fields_are_even(games: &[Vec<Invasion>; 2]) {
    let [wide, upright] = games.each_ref().map(|games| {
        let mut scores = Vec::from_iter(games.iter().map(|game| f64::from(game.score().points)));
        scores.sort_by(f64::total_cmp);
        scores[(scores.len() - 1) / 2].midpoint(scores[scores.len() / 2])
    });
    assert!(wide.max(upright) <= 1.1 * wide.min(upright), "{wide} and {upright}");
}

#[test]
fn perfect_sees_the_dawn_and_scores_half_as_much_again_as_it_does_by_shooting_at_once() {
    let games = Field::ALL.map(|field| games(Skill::Perfect, field, WHOLE_NIGHTS));
    for (field, games) in Field::ALL.into_iter().zip(&games) {
        WHOLE_NIGHTS.assert_always("waiting pays", |seed| {
            let mut hasty = Archer::perfect(Seed(seed).stream("bot"));
            hasty.patience = Ticks(0);
            let (patient, hasty) = (&games[seed as usize - 1], played_by(Box::new(hasty), tuning(), field, seed));
            patient.has_won() && 2 * patient.score().points >= 3 * hasty.score().points
        });
    }
    assert_the_fields_are_even(&games);
}

#[test]
fn human_mostly_ends_between_rounds_six_and_fourteen_and_scores_alike_in_both_fields() {
    let games = Field::ALL.map(|field| games(Skill::Human, field, SEEDS));
    for games in &games {
        SEEDS.assert_rate("human ends in rounds 6 to 14", 80..=100, |seed| {
            (6..=14).contains(&games[seed as usize - 1].round())
        });
    }
    assert_the_fields_are_even(&games);
}

#[test]
fn masher_falls_by_round_two() {
    for field in Field::ALL {
        assert!(games(Skill::Masher, field, SEEDS).iter().all(|game| game.lives() == 0 && game.round() <= 2));
    }
}
