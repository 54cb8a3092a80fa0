use super::*;
use crate::modes::shrine::rules::tuning::Ability;

fn healing(tuning: &mut Tuning) -> &mut Ability {
    &mut tuning.foes.get_mut(&Tanuki).unwrap().heals.as_mut().unwrap().ability
}

fn refusal(spoil: fn(&mut Tuning)) -> String {
    let mut tuning = simple_tuning(road(&[one(Oni, 0.0)]));
    spoil(&mut tuning);
    ShrineDefence::new(tuning, "classic", Seed(1)).err().map(|error| error.to_string()).unwrap_or_default()
}

#[test]
fn unplayable_tuning_is_refused_by_name() {
    type Spoiler = fn(&mut Tuning);
    let cases: [(Spoiler, &str); 19] = [
        (|it| it.setup = None, "there is no level"),
        (|it| it.setup.as_mut().unwrap().level.routes.clear(), "in the level: routes is empty"),
        (|it| _ = it.foes.remove(&Imp), "a kind of charm, tower, foe or prop has no figures"),
        (|it| it.foes.get_mut(&Chick).unwrap().splits = it.foes[&Daruma].splits, "what a foe splits into"),
        (|it| it.phases.repair = Seconds(0.0), "phases.repair is 0"),
        (|it| it.trade.refund = 1.5, "trade.refund is 1.5"),
        (|it| it.rage.damage = 0.0, "rage.damage is 0"),
        (|it| _ = it.charms.insert(Charm::Echo, f32::NAN), "a charm is NaN"),
        (|it| it.towers.get_mut(&Archer).unwrap()[2].reload = Seconds(0.1), "a tower's reload is 0.1"),
        (|it| it.towers.get_mut(&Taiko).unwrap()[0].slow = 1.0, "a tower's slow is 1"),
        (|it| it.towers.get_mut(&Fox).unwrap()[0].range = 12.0, "a tower's range is 12"),
        (|it| it.towers.get_mut(&Lantern).unwrap()[0].splash = 12.0, "a tower's splash is 12"),
        (|it| healing(it).reach = 12.0, "a habit's reach is 12"),
        (|it| healing(it).every = Seconds(0.1), "a habit's every is 0.1"),
        (
            |it| {
                it.charms.insert(Charm::Echo, 1.0);
                it.setup.as_mut().unwrap().upgrades.insert("echo".into(), 3);
            },
            "a tower's range with its charm is 8",
        ),
        (
            |it| {
                it.foes.get_mut(&Daruma).unwrap().splits.as_mut().unwrap().count = 8;
                it.setup.as_mut().unwrap().level.rounds.push(vec![many(Daruma, 2000, 0.0)]);
            },
            "round 2: the number of enemies, with all that they split into, is 18000",
        ),
        (|it| it.foes.get_mut(&Oni).unwrap().speed = 0.0, "a foe's speed is 0"),
        (|it| it.foes.get_mut(&Oni).unwrap().armour = 2.0, "a foe's armour is 2"),
        (|it| it.props.get_mut(&PropKind::Rock).unwrap().health = 0, "a prop's health is 0"),
    ];
    for (spoil, words) in cases {
        assert!(refusal(spoil).starts_with(words), "{words}: {}", refusal(spoil));
    }
}

#[test]
fn the_fastest_foe_that_the_limits_allow_is_still_stopped_by_a_fence() {
    let mut tuning = simple_tuning(road(&[one(Oni, 0.0)]));
    tuning.foes.get_mut(&Oni).unwrap().speed = 10.0;
    let mut test = TestGame::with(tuning);
    test.order([Build(Cell(6, 2), Fence), Call]);
    test.finish_the_round();
    assert_eq!(test.story(), ["wreck fence", "leak oni"]);
}

#[test]
fn the_built_in_tuning_allows_a_full_round_of_any_kind_with_every_charm() {
    let rounds = FoeKind::ALL.map(|kind| vec![many(kind, Level::MOST_IN_A_ROUND as u32, 0.0)]);
    let mut tuning = built_in_tuning(Level { rounds: rounds.into(), ..road(&[]) });
    tuning.setup.as_mut().unwrap().upgrades = Charm::ALL.map(|charm| (charm.name().into(), 3)).into();
    ShrineDefence::new(tuning, "classic", Seed(1)).unwrap();
}

#[test]
fn after_a_burst_of_commands_only_one_a_tick_is_obeyed() {
    let mut test = TestGame::on(road(&[one(Oni, 0.0)]));
    let juggling = |count| [Build(POST, Fence), Sell(POST)].into_iter().cycle().take(count);
    assert_eq!(test.order(juggling(256)).len(), 256);
    assert!(matches!(
        test.order(juggling(256))[..],
        [ShrineEvent::Build { .. }, ShrineEvent::Feedback(Feedback::Refused(Refusal::TooMany))]
    ));
    test.order([Sell(POST)]);
    test.wait(3.0);
    let events = test.order(juggling(300));
    assert_eq!(events[256..], refused(Refusal::TooMany));
}
