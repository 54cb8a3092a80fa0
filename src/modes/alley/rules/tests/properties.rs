use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::engine::rules::test_game::numbers;
use crate::engine::sim::Stream;

const COMMANDS: [Command; 10] = {
    use Command::*;
    [Left, Right, Right, Right, Coast, Jump, HighJump, Release, Slide, LetGo]
};

/// A jumble of every tile, with a boat that sails under a wall, and skulls to gain speed from.
fn jumble(rng: &mut Stream) -> Value {
    let mut row = |start: &str, air: usize| {
        let tiles: Vec<_> = ".".repeat(air).chars().chain("#HoS-^".chars()).collect();
        start.chars().chain((0..30).map(|_| *tiles.choose(rng).unwrap())).collect::<String>()
    };
    let mut map: Vec<_> = (0..5).map(|_| row("........................", 24)).collect();
    map.extend([row("................SS......", 14), row("@..|w|..|w|.........o...", 14)]);
    map.push(format!("{:#<54}", "#############bbb______"));
    level(&map.iter().map(String::as_str).collect::<Vec<_>>())
}

/// Tests for overlap independently, so that it shares no mistake with the rules.
fn is_in_a_solid(town: &Town, x: f64, y: f64, height: f64) -> bool {
    let points =
        [-0.374, 0.374].into_iter().flat_map(|across| [0.001, 0.5, 0.999].map(|up| (x + across, y + up * height)));
    points.map(|(x, y)| Place { x: Metres(x), y: Metres(y) }).any(|place| town.tile_at(place).is_solid())
}

#[test]
fn no_series_of_commands_puts_him_inside_or_through_a_solid() {
    let (mut bumps, mut slides) = (0, 0);
    for seed in 0..200 {
        let mut rng = Seed(seed).stream("test");
        let mut tuning = if seed < 18 { built_in(1 + seed as usize % 6) } else { tuning_for(jumble(&mut rng)) };
        if seed % 3 == 0 {
            (tuning["run"]["top"], tuning["rush"]["fastest"]) = (json!(39), json!(40));
            (tuning["jump"]["launch"], tuning["jump"]["fastest_fall"]) = (json!(20), json!(40));
            (tuning["run"]["gain"], tuning["boats"]["speed"]) = (json!(1000), json!(20));
        }
        let mut test = TestGame::of(game(tuning).unwrap());
        for _ in 0..3000 {
            let (from, was_down) = (test.courier().place(), test.game.course().death.is_some());
            let count = rng.random_range(-20..3);
            let commands: Vec<_> = (0..count).map(|_| *COMMANDS.choose(&mut rng).unwrap()).collect();
            test.give(commands, Ticks(rng.random_range(0..20)));
            let (to, town) = (test.courier().place(), test.game.town());
            let height = if test.courier().is_sliding() { 0.75 } else { 1.5 };
            assert!(!is_in_a_solid(town, to.x.0, to.y.0, height), "seed {seed}: he is inside at {to:?}");
            // The courier is too wide and tall to pass through a cell undetected in a step of this length.
            assert!(
                was_down || (to.x - from.x).abs().max((to.y - from.y).abs()).0 < 1.0,
                "seed {seed}: {from:?} to {to:?}"
            );
            assert!((0.0..town.length().0).contains(&to.x.0));
        }
        bumps += test.events().filter(|event| matches!(event, AlleyEvent::Feedback(Feedback::Bump(_)))).count();
        slides += test.events().filter(|event| **event == AlleyEvent::Slide).count();
    }
    assert!(bumps > 1000 && slides > 500, "{bumps} bumps and {slides} slides prove little");
}

#[test]
fn no_touches_put_him_inside_or_through_a_solid_among_ropes_kites_and_drums() {
    use Command::*;
    let map = [
        "..........R...H....R...........K.H......",
        "..........:...H....:..S..f.......H......",
        "......R...:........:..S....%%%%..H......",
        "......:...:..H.....:...............H....",
        "..L...:......H...........K.....??..H....",
        "@.....:.DD....K..oo...DD....o...........",
        "########################################",
    ];
    let mut met = [0; 3];
    for seed in 0..40 {
        let (mut rng, mut tuning) = (Seed(seed).stream("test"), tuning_for(level(&map)));
        if seed % 3 == 0 {
            tuning["props"]["rope"] = json!({ "arc": 1.5, "speed": 20, "slip": 20, "fling": 40 });
            tuning["props"]["drum"] = json!({ "launch": 40, "held": 40 });
        }
        let mut test = TestGame::of(game(tuning).unwrap());
        for _ in 0..3000 {
            let (from, was_down) = (test.courier().place(), test.game.course().death.is_some());
            let commands = [Touch, Touch, Touch, Release, Release, SwipeDown, SwipeBack, LetGo];
            test.give(commands.choose(&mut rng).copied().filter(|_| rng.random_ratio(1, 12)), Ticks(0));
            let (to, height) = (test.courier().place(), if test.courier().is_sliding() { 0.75 } else { 1.5 });
            assert!(!is_in_a_solid(test.game.town(), to.x.0, to.y.0, height), "seed {seed}: he is inside at {to:?}");
            assert!(was_down || (to.x - from.x).abs().max((to.y - from.y).abs()).0 < 1.0, "seed {seed}: {to:?}");
        }
        for (count, name) in met.iter_mut().zip(["rope", "kite", "drum"]) {
            *count += test.story().iter().filter(|line| line.starts_with(name)).count();
        }
    }
    assert!(met.iter().all(|&count| count > 10), "{met:?} prove little");
}

#[test]
fn he_never_sticks_to_a_wall_or_catches_on_a_seam() {
    let mut rng = Seed(1).stream("test");
    for _ in 0..100 {
        let mut test = on(&["............H", "............H", ".@..........o", "############H"]);
        test.pass(rng.random_range(0..9)).run_past(rng.random_range(7.0..11.6));
        assert_eq!(test.courier().speed, Speed(9.0));
        test.give([Command::Jump, Command::Release], Ticks(0));
        assert_near(test.until(|test| test.courier().footing.is_some()), 0.58, 0.02);
    }
    let mut test = on(&["@..................", "##HHooccc--^^==SS##"]);
    assert!((0..200).all(|_| test.press(Command::Right).courier().footing.is_some()) && test.x() > 14.0);
}

#[test]
fn no_figure_however_wild_panics() {
    let plain = tuning_for(level(&[
        "...R......................",
        "...:......................",
        "...:......................",
        "@&L:.K.|w||.j.||t|........",
        "##%?DD############........",
        "##################bbb___##",
    ]));
    let pointers = numbers(&plain, "");
    assert!(pointers.len() > 40);
    for (seed, pointer) in (0..).zip(&pointers) {
        for wild in [json!(0), json!(-1e300), json!(1e300), json!(u32::MAX), json!(1)] {
            let mut tuning = plain.clone();
            *tuning.pointer_mut(pointer).unwrap() = wild;
            let Ok(game) = game(tuning) else { continue };
            let mut test = TestGame::of(game);
            test.hand_over(Skill::Masher, seed, |test| test.game.now() > Tick::nearest(20.0));
            assert!(test.x().is_finite() && test.height().is_finite() && test.game.tally().counts["letters"] <= 3);
        }
    }
}
