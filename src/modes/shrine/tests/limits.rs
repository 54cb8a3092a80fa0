use super::*;

fn refusal(spoil: fn(&mut Figures)) -> String {
    let mut figures = staged(road(&[one(Oni, 0.0)]));
    spoil(&mut figures);
    ShrineDefence::new(figures, "classic", Seed(1)).err().unwrap_or_default()
}

#[test]
fn figures_that_cannot_be_played_are_refused_by_name() {
    type Spoiler = fn(&mut Figures);
    let cases: [(Spoiler, &str); 13] = [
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
    let mut figures = staged(road(&[one(Oni, 0.0)]));
    figures.foes.get_mut(&Oni).unwrap().speed = 10.0;
    let mut scene = Scene::with(figures);
    scene.order([Build(Cell(6, 2), Fence), Call]);
    scene.finish_the_round();
    assert_eq!(scene.story(), ["wreck fence", "leak oni"]);
}
