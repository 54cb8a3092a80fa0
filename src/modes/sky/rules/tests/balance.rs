//! Bot runs over many seeds.

use super::*;
use crate::engine::rules::test_game::Seeds;

const SEEDS: Seeds = Seeds { few: 40, all: 200 };

fn games(skill: Skill) -> Vec<SkyHunt> {
    SEEDS.each().map(|seed| TestGame::played_by(skill, "classic", seed, 600.0).game).collect()
}

#[test]
fn perfect_clears_round_eight_at_five_taps_a_second() {
    for seed in SEEDS.each() {
        let mut test = TestGame::new("classic", seed);
        test.hand_over(Skill::Perfect, seed, |test| test.game.round() > 8);
        assert_eq!((test.game.round(), test.game.score().aim()), (9, 100), "seed {seed}");
        let taps: Vec<_> = test.log.iter().filter(|(_, event)| matches!(event, SkyEvent::Hit(_))).collect();
        assert!(taps.windows(2).all(|pair| pair[1].0.since(pair[0].0) >= Ticks(24)));
    }
}

#[test]
fn human_ends_between_rounds_four_and_eight_and_masher_scores_under_a_quarter_of_it() {
    let (human, masher) = (games(Skill::Human), games(Skill::Masher));
    SEEDS.assert_rate("human loses in rounds 4 to 8", 180..=200, |seed| {
        let game = &human[seed as usize - 1];
        game.outcome() == Some(Outcome::Lost) && (4..=8).contains(&game.round())
    });
    let points = |game: &SkyHunt| game.score().points;
    assert!(4 * masher.iter().map(points).max().unwrap() < human.iter().map(points).min().unwrap());
}
