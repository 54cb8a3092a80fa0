use super::*;

#[test]
fn the_time_limit_loses_the_game_on_its_tick() {
    let mut fight = Plan::with([]).set("/stages/0/time_limit", 5).begin();
    assert_eq!(fight.run_to(599).test.game.outcome(), None);
    assert_eq!(fight.run_to(600).test.game.outcome(), Some(Outcome::Lost));
    fight.run_to(900).assert_told(&[(600, "phase time_up 1 1")]);
}

#[test]
fn surviving_routs_the_rest_for_no_points_and_wins_the_last_stage() {
    let mut fight = Plan::with([post("club", 5.0, 0.0)]).dummy("club").arena("goal", json!({ "survive": 2 })).begin();
    fight.run_to(600).assert_told(&[(240, "defeat club"), (240, "phase cleared 1 1")]);
    assert_eq!((fight.test.game.outcome(), fight.test.game.score()), (Some(Outcome::Won), 1000 + 10 * 997 + 5 * 130));
}

#[test]
fn a_spawner_sends_batches_each_stronger_than_the_last_until_it_is_broken() {
    let plan = Plan::with([post("spawner", 1.8, 0.0)])
        .dummy("club")
        .set("/breeds/spawner/health", 10)
        .set("/stages/0/growth", 0.5);
    let plan = plan
        .arena("goal", json!("spawners"))
        .arena("batches", json!([["club"]]))
        .arena("every", json!(3))
        .arena("crowd", json!(9));
    let mut fight = plan.begin();
    let (battle, spawner) = (fight.run_to(1300).test.game.battle(), Vec2::from(place(1.8, 0.0)));
    let clubs: Vec<_> = battle.foes().filter(|foe| foe.kind == FighterKind::Club).collect();
    assert_eq!(clubs.iter().map(|club| club.vitals.health()).collect::<Vec<_>>(), [1000, 1500, 2000]);
    assert_eq!(clubs.iter().map(|club| club.traits.points).collect::<Vec<_>>(), [50, 0, 0]);
    assert!(clubs.iter().all(|club| club.position.distance(spawner) < 2.5));
    fight.at(1301, Command::Pursue(2)).until("phase cleared");
    assert_eq!(fight.lines("defeat"), ["defeat spawner", "defeat club", "defeat club", "defeat club"]);
}

#[test]
fn the_climb_goes_past_both_lesser_bosses_to_the_lords_three_phases_and_the_ending() {
    let test = TestGame::<OniKeep>::played_by(Skill::Perfect, "samurai", 1, 1800.0);
    let story = test.events().filter_map(|event| match event {
        KeepEvent::Phase { name: name @ (PhaseName::Rage | PhaseName::Cleared | PhaseName::Ending), .. } => {
            Some(name.name())
        }
        KeepEvent::Defeat { who, .. } if who.kind.is_a_boss() => Some(who.kind.name()),
        KeepEvent::Gate { .. } => Some("gate"),
        _ => None,
    });
    let stages =
        ["gate gate", "gate gate rage tengu", "gate gate", "gate gate rage jailer", "rage rage lord", "ending"];
    assert_eq!(story.collect::<Vec<_>>().join(" "), stages.join(" cleared "));
    assert_eq!(test.game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_choice_waits_and_takes_one_of_three() {
    let mut test = TestGame::<OniKeep>::new("samurai", 1);
    test.hand_over(Skill::Perfect, 1, |test| matches!(test.game.phase(), Phase::Choosing(_)));
    let Phase::Choosing(offer) = test.game.phase() else { panic!("no choice") };
    test.give([Command::Choose(3)], Ticks(0));
    test.run_to(test.game.now() + Ticks(50_000));
    assert_eq!(test.game.phase(), Phase::Choosing(offer));
    test.give([Command::Choose(2), Command::Choose(0)], Ticks(0));
    assert_eq!(test.game.boons(), &offer[2..]);
}

#[test]
fn a_stage_alone_deals_the_boons_of_those_before_it() {
    let mut tuning = built_in();
    tuning["only_stage"] = json!(5);
    let mut boons = game(&tuning, "archer", 1).unwrap().boons().to_vec();
    boons.sort();
    boons.dedup();
    assert_eq!(boons.len(), 10);
}
