use super::*;
use crate::engine::rules::Rank::{self, Excellent, Fail, Good, Pass};
use crate::modes::run::rules::score::Score;

fn ranks(kills: u32, timing: u32) -> [Rank; 3] {
    let mut score = Score::default();
    (score.kills, score.timing) = (kills, timing);
    let ranks = score.ranks(&tuning().ranks);
    [ranks.kills, ranks.timing, ranks.overall]
}

#[test]
fn ranks_change_exactly_at_their_edges() {
    assert_eq!(ranks(400, 200), [Excellent, Excellent, Excellent]);
    assert_eq!(ranks(399, 200), [Good, Excellent, Good]);
    assert_eq!(ranks(400, 199), [Excellent, Good, Good]);
    assert_eq!(ranks(200, 120), [Good, Good, Good]);
    assert_eq!(ranks(200, 119), [Good, Pass, Pass]);
    assert_eq!(ranks(199, 120), [Pass, Good, Pass]);
    assert_eq!(ranks(100, 50), [Pass, Pass, Pass]);
    assert_eq!(ranks(100, 49), [Pass, Fail, Fail]);
    assert_eq!(ranks(99, 50), [Fail, Pass, Fail]);
}

#[test]
fn score_timing_and_kills_add_up() {
    let mut test = TestGame::new("classic", 1);
    for early in [0, 8, 20] {
        let due = test.due();
        test.tap(due - Ticks(early));
        test.run_to(due);
    }
    let score = test.game.score();
    assert_eq!((score.points, score.timing, score.kills), (4 + 2 * 2 + 3, 4 + 2 + 1, 1 + 2 + 3));
}

#[test]
fn only_a_long_run_of_greats_earns_the_fourth_stamp() {
    let all_great = |skill, seconds| TestGame::played_by(skill, "classic", 1, seconds).game.ranks().all_great;
    assert!(all_great(Skill::Perfect, 90.0));
    assert!(!all_great(Skill::Perfect, 10.0));
    assert!(!all_great(Skill::Human, 90.0));
}
