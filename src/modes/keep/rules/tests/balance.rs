//! Bot runs. docs/performance.md has the figures.

use super::*;

const SEEDS: std::ops::RangeInclusive<u64> = 1..=50;

/// Of one stage alone, or of the whole climb.
fn outcomes(skill: Skill, hero: &str, only_stage: Option<u32>) -> impl Iterator<Item = Option<Outcome>> {
    let mut tuning = built_in();
    tuning["only_stage"] = json!(only_stage);
    SEEDS.map(move |seed| {
        let mut scene = TestGame::of(game(&tuning, hero, seed).unwrap());
        scene.hand_over(skill, seed, |scene| scene.game.now() > Tick::nearest(1800.0));
        scene.game.outcome()
    })
}

fn wins(skill: Skill, hero: &str, only_stage: Option<u32>) -> usize {
    outcomes(skill, hero, only_stage).filter(|&outcome| outcome == Some(Outcome::Won)).count()
}

#[test]
fn a_perfect_samurai_wins_every_stage() {
    assert_eq!(wins(Skill::Perfect, "samurai", None), 50);
}

#[test]
fn a_perfect_archer_wins_every_stage() {
    assert_eq!(wins(Skill::Perfect, "archer", None), 50);
}

#[test]
fn human_wins_the_first_stage_nearly_always_and_the_last_sometimes() {
    for hero in HEROES {
        let [first, last] = [1, 5].map(|stage| wins(Skill::Human, hero, Some(stage)));
        assert!(first >= 47 && (5..=40).contains(&last), "{hero}: {first} and {last}");
    }
}

#[test]
fn masher_and_idle_lose_to_the_lord() {
    for (skill, hero) in [Skill::Masher, Skill::Idle].into_iter().flat_map(|skill| HEROES.map(|hero| (skill, hero))) {
        assert!(outcomes(skill, hero, Some(5)).all(|outcome| outcome == Some(Outcome::Lost)), "{skill:?} as {hero}");
    }
}

#[test]
fn with_no_bell_even_a_hero_who_cannot_be_hurt_runs_out_of_time() {
    let mut tuning = built_in();
    (tuning["only_stage"], tuning["stages"][4]["arenas"][0]["ground"]) = (json!(5), json!([]));
    tuning["breeds"]["samurai"]["health"] = json!(100_000);
    let mut scene = TestGame::of(game(&tuning, "samurai", 1).unwrap());
    while scene.game.outcome().is_none() {
        scene.give([Command::Pursue(2)], Ticks(0));
    }
    assert_eq!((scene.game.outcome(), scene.game.time_left()), (Some(Outcome::Lost), Ticks(0)));
}
