use super::*;

fn commands(skill: Skill, seed: u64) -> Vec<(Tick, Command)> {
    let (mut test, mut bot) = (TestGame::with(built_in_tuning(built_in(7))), bot(skill, Seed(seed)));
    let given = (0..Tick::nearest(60.0).0).filter_map(|_| {
        let command = bot.command(&test.game);
        test.give(command, Ticks(0));
        Some((test.game.now(), command?))
    });
    given.collect()
}

#[test]
fn a_bot_gives_three_commands_a_second_at_most_and_the_same_ones_for_a_seed() {
    for skill in [Skill::Perfect, Skill::Human, Skill::Masher] {
        let given = commands(skill, 1);
        assert!(given.len() > 3 && given.windows(2).all(|pair| pair[1].0.since(pair[0].0) >= Ticks(40)), "{skill:?}");
        assert_eq!(given, commands(skill, 1));
        assert_eq!(given == commands(skill, 2), skill == Skill::Perfect);
    }
}

#[test]
fn perfect_lengthens_the_way_on_an_open_map() {
    let mut test = TestGame::with(built_in_tuning(built_in(3)));
    let steps = |test: &TestGame| test.game.field().flow().steps_from(test.game.field().ways[0].gate).unwrap();
    let before = steps(&test);
    test.hand_over(Skill::Perfect, 1, |test| test.game.round() > 5);
    assert!(steps(&test) >= before + 4, "from {before} to {}", steps(&test));
}

#[test]
fn a_builder_sees_out_a_level_with_no_room_or_no_coins() {
    for (map, purse) in [(["~~~", ":::", "~~~"], 500), (["..."; 3], 0)] {
        for kind in [RouteKind::Road, RouteKind::Open] {
            let mut test = TestGame::with(built_in_tuning(Level { purse, ..level(kind, &map, &[&[one(Oni, 0.0)]]) }));
            test.hand_over(Skill::Perfect, 1, |test| test.game.now() > Tick::nearest(30.0));
            assert_eq!(test.game.outcome(), Some(Outcome::Won));
        }
    }
}
