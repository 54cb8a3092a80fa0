use super::*;

type Spoiler = fn(&mut Level);

fn checked(spoil: impl Fn(&mut Level)) -> Result<(), Flaw> {
    let mut level = road(&[one(Oni, 0.0)]);
    spoil(&mut level);
    level.check()
}

fn lawn(columns: usize, rows: usize) -> Vec<String> {
    vec![".".repeat(columns); rows]
}

#[test]
fn a_level_that_the_editor_could_make_names_its_flaw() {
    assert!(matches!(checked(|it| it.routes.clear()), Err(Flaw::NoRoutes)));
    assert!(matches!(checked(|it| it.routes[0].gate = it.shrine), Err(Flaw::GateAtShrine { route: 1 })));
    assert!(matches!(checked(|it| it.rounds.push(Vec::new())), Err(Flaw::EmptyRound { round: 2 })));
    for wall in ["..~..", "..#..", "..^..", "..R.."] {
        let walled = |kind| level(kind, &[wall; 3], &[&[one(Oni, 0.0)]]).check();
        assert!(matches!(
            [RouteKind::Open, RouteKind::Road].map(walled),
            [Err(Flaw::NoWayThrough { route: 1 }), Ok(())]
        ));
    }
}

#[test]
fn a_malformed_level_names_the_field_and_the_cause() {
    let cases: [(Spoiler, &str); 21] = [
        (|it| it.version = 2, "version is 2, but must be from 1 to 1"),
        (|it| it.name = "鬼".repeat(81), "the length of name is 81, but must be from 0 to 80"),
        (|it| it.purse = 100_000, "purse is 100000, but must be from 0 to 99999"),
        (|it| it.lives = 0, "lives is 0, but must be from 1 to 999"),
        (|it| it.growth = 101, "growth is 101, but must be from 0 to 100"),
        (|it| it.map.clear(), "the number of rows in map is 0, but must be from 3 to 64"),
        (|it| it.map = lawn(64, 65), "the number of rows in map is 65, but must be from 3 to 64"),
        (|it| it.map = lawn(65, 64), "the number of columns in map is 65, but must be from 3 to 64"),
        (|it| it.map[1].push('.'), "map: row 1 has 14 cells, but row 0 has 13"),
        (|it| it.map[1].replace_range(2..3, "鬼"), "map: '鬼' at [2, 1] is not one of .:~#^RTC"),
        (|it| it.routes = vec![it.routes[0].clone(); 9], "the number of routes is 9, but must be from 0 to 8"),
        (|it| it.routes[0].waypoints = vec![POST; 201], "route 1: the number of waypoints is 201, but must be"),
        (|it| (it.routes[0].kind, it.routes[0].waypoints) = (RouteKind::Open, vec![POST]), "route 1: it is open"),
        (|it| it.rounds.clear(), "the number of rounds is 0, but must be from 1 to 200"),
        (|it| it.rounds = vec![it.rounds[0].clone(); 201], "the number of rounds is 201, but must be from 1 to 200"),
        (|it| it.rounds[0].push(many(Imp, 2000, 1.0)), "round 1: the number of enemies is 2001, but must be"),
        (|it| it.rounds[0] = vec![many(Imp, u32::MAX, 1.0); 2], "round 1: the number of enemies is"),
        (|it| it.rounds[0][0].count = 0, "round 1, group 1: count is 0, but must be from 1 to 2000"),
        (|it| it.rounds[0][0].route = Some(2), "round 1, group 1: route is 2, but must be from 1 to 1"),
        (|it| it.rounds[0][0].at = Some(Seconds(-1.0)), "round 1, group 1: at is -1, but must be from 0 to 600"),
        (|it| it.rounds[0][0].gap = Some(Seconds(f64::NAN)), "round 1, group 1: gap is NaN, but must be"),
    ];
    for (spoil, words) in cases {
        let flaw = checked(spoil);
        assert!(
            matches!(&flaw, Err(Flaw::Malformed(cause)) if cause.to_string().starts_with(words)),
            "{words}: {flaw:?}"
        );
    }
}

#[test]
fn a_cell_off_the_map_is_refused_however_far_off() {
    for cell in [Cell(-1, 0), Cell(0, -1), Cell(13, 0), Cell(0, 5), Cell(i16::MAX, i16::MAX), Cell(i16::MIN, i16::MIN)]
    {
        let off = |field| format!("{field} {cell} is off the map, which is 13 by 5");
        assert_eq!(checked(|it| it.shrine = cell).unwrap_err().to_string(), off("shrine"));
        assert_eq!(checked(|it| it.routes[0].gate = cell).unwrap_err().to_string(), off("route 1: gate"));
        assert_eq!(
            checked(|it| it.routes[0].waypoints = vec![cell]).unwrap_err().to_string(),
            off("route 1: waypoint")
        );
    }
}

#[test]
fn a_level_at_every_limit_at_once_can_be_played() {
    let mut level = road(&[many(Daruma, 2000, 0.0)]);
    (level.map, level.shrine, level.rounds) = (lawn(64, 64), Cell(63, 63), vec![level.rounds[0].clone(); 200]);
    (level.purse, level.lives, level.growth) = (99_999, 999, 100);
    level.routes[0].waypoints = (0..200).map(|index| Cell(index % 2 * 62, index % 63)).collect();
    level.routes.extend((1..8).map(|row| Route { kind: RouteKind::Open, gate: Cell(0, row), waypoints: Vec::new() }));
    let mut test = TestGame::on(level);
    test.order([Call]);
    test.order([Call]);
    test.hand_over(Skill::Perfect, 1, |test| test.game.now() >= Tick::nearest(1.0));
    // Each daruma that the samurai fells leaves three chicks.
    assert_eq!(test.game.foes().iter().count() as u32, 4000 + 2 * test.game.tally().count("kills"));
    assert!(!test.game.towers().is_empty());
}
