use super::*;
use crate::engine::rules::test_game::numbers;

#[test]
fn unplayable_tuning_is_refused_with_the_cause() {
    let refusal = |pointer, value: Value| {
        game(&Plan::with([]).set(pointer, value).tuning, "samurai", 1).err().unwrap().to_string()
    };
    assert_eq!(refusal("/moves/backsweep/windup", json!(0.39)), "a foe's windup is 0.39, but must be from 0.4 to 10");
    assert!(refusal("/stages", json!([])).contains("the number of stages"));
    assert!(refusal("/stages/0/arenas/0/batches", json!([["archer"]])).contains("a hero cannot be a foe"));
    assert!(refusal("/breeds/samurai/moves", json!([["cut"]])).contains("list of moves"));
    assert!(game(&built_in(), "club", 1).err().unwrap().to_string().contains("no hero"));
}

#[test]
fn no_figure_however_wild_panics() {
    let everyone =
        (0_u8..).zip(&FighterKind::ALL[2..]).map(|(index, kind)| post(kind.name(), f32::from(index) - 4.0, -1.5));
    let ground = json!([
        feature("grate", 0.0, 0.0),
        feature("spring", 0.0, 0.0),
        feature("pit", -4.0, -4.0),
        feature("bell", 4.0, -4.0)
    ]);
    let plain = Plan::with(everyone).arena("ground", ground).set("/breeds/samurai/health", 1000).tuning;
    let pointers = numbers(&plain, "");
    assert!(pointers.len() > 300);
    for (index, pointer) in (0..).zip(&pointers) {
        for wild in [json!(0), json!(-1e300), json!(1e300), json!(u32::MAX)] {
            let mut tuning = plain.clone();
            *tuning.pointer_mut(pointer).unwrap() = wild;
            let hero = HEROES[usize::from(pointer.contains("archer"))];
            let Some(game) =
                serde_json::from_value(tuning).ok().and_then(|tuning| OniKeep::new(tuning, hero, Seed(index)).ok())
            else {
                continue;
            };
            let mut test = TestGame::of(game);
            test.hand_over(Skill::Masher, index, |test| test.game.now() > Tick::nearest(14.0));
            assert!(test.game.battle().fighters.iter().all(|fighter| fighter.position.is_finite()), "{pointer}");
        }
    }
}

#[test]
fn no_tick_lands_more_blows_than_its_limit() {
    let arrow = json!({
        "windup": 0, "active": 0.01, "recovery": 0, "damage": 0, "stun": 0, "knock": 0, "next": "cut",
        "shape": { "shot": { "reach": 25, "speed": 1, "pierces": true } },
    });
    let mut fight = Plan::with(vec![post("spawner", 0.0, -1.0); 80]).set("/moves/cut", arrow).begin();
    fight.test.give([Command::HoldAttack], Ticks(0));
    fight.test.run_to(fight.began + Ticks(120));
    let hits: Vec<_> = fight.test.log.iter().filter(|(_, event)| matches!(event, KeepEvent::Hit { .. })).collect();
    let most = hits.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len).max().unwrap();
    assert!((80..=256).contains(&most), "{most}");
}
