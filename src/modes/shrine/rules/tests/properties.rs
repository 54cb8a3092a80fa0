//! What must hold whatever the player does, over seeded series of random commands.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::engine::sim::Stream;
use crate::modes::shrine::rules::Grid;
use crate::modes::shrine::rules::foe::Movement;

const SEEDS: u64 = 60;
const SEEDS_WITH_POWERS: u64 = 30;
const SIZE: (i16, i16) = (8, 5);

fn any_cell(rng: &mut Stream) -> Cell {
    Cell(rng.random_range(0..SIZE.0), rng.random_range(0..SIZE.1))
}

/// An open route, and up to two more of either kind.
fn any_level(rng: &mut Stream) -> Level {
    loop {
        let mut level = Level { purse: 1500, lives: 999, shrine: any_cell(rng), ..road(&[]) };
        let mut symbol = |_| char::from(*b"..............:~RC".choose(rng).unwrap());
        level.map = (0..SIZE.1).map(|_| (0..SIZE.0).map(&mut symbol).collect()).collect();
        level.routes = Vec::from_iter((0..rng.random_range(1..=3)).map(|index| {
            let kind = if index > 0 && rng.random() { RouteKind::Road } else { RouteKind::Open };
            let waypoints = (0..2).filter(|_| kind == RouteKind::Road).map(|_| any_cell(rng)).collect();
            Route { kind, gate: any_cell(rng), waypoints }
        }));
        let mut group = |_| many(*FoeKind::ALL.choose(rng).unwrap(), 3, 0.7);
        level.rounds = (0..3).map(|_| (0..4).map(&mut group).collect()).collect();
        if level.check().is_ok() {
            return level;
        }
    }
}

/// The commands are mostly fences and sales, because those change the paths.
fn any_command(game: &ShrineDefence, rng: &mut Stream) -> Command {
    let cell = any_cell(rng);
    match rng.random_range(0..20) {
        0..8 => Build(cell, Fence),
        8 => Build(cell, *TowerKind::ALL.choose(rng).unwrap()),
        9..15 => Sell(cell),
        15 => Upgrade(cell),
        16 => Repair(cell),
        17 => MarkProp(cell),
        18 => MarkFoe(game.foes().iter().last().map_or(0, |foe| foe.serial)),
        _ => Call,
    }
}

/// The powers are aimed at a foe, or nearly all would miss.
fn any_novelty(game: &ShrineDefence, rng: &mut Stream) -> Command {
    match game.foes().iter().last().filter(|_| rng.random()) {
        Some(foe) => Use(*Power::ALL.choose(rng).unwrap(), Cell::at(foe.position)),
        None => Command::Fork(any_cell(rng), *Fork::ALL.choose(rng).unwrap()),
    }
}

fn assert_nobody_is_stranded(game: &ShrineDefence, seed: u64) {
    let field = game.field();
    assert!(field.open_gates().all(|gate| field.flow().steps_from(gate).is_some()), "seed {seed}");
    for foe in game.foes().iter().filter(|foe| !foe.flies()) {
        let cell = Cell::at(foe.position);
        let has_a_way = match foe.movement {
            Movement::Road { route, index } => field.ways[route].road[index] == cell,
            Movement::Maze { .. } => field.flow().steps_from(cell).is_some(),
            Movement::Rampage | Movement::Flight => true,
        };
        let plot = field.plots()[cell];
        let is_on_open_ground =
            plot.tower.is_none() && (plot.is_road || matches!(plot.tile, Tile::Grass | Tile::Gravel));
        assert!(has_a_way && is_on_open_ground, "seed {seed}: {foe:?}");
    }
}

fn assert_the_books_balance(test: &TestGame, seed: u64) {
    let (mut purse, mut spent) = (test.game.level().purse, Grid::new(SIZE, |_| 0));
    for &event in test.events() {
        match event {
            ShrineEvent::Round { coins, .. } | ShrineEvent::Kill { coins, .. } | ShrineEvent::Clear { coins, .. } => {
                purse += coins;
            }
            ShrineEvent::Build { cell, coins, .. } => (purse, spent[cell]) = (purse - coins, coins),
            ShrineEvent::Upgrade { cell, coins, .. } | ShrineEvent::Fork { cell, coins, .. } => {
                (purse, spent[cell]) = (purse - coins, spent[cell] + coins)
            }
            ShrineEvent::Repair { coins, .. } => purse -= coins,
            ShrineEvent::Sell { cell, coins, .. } => {
                assert!(coins <= std::mem::take(&mut spent[cell]), "seed {seed}: {event:?}");
                purse += coins;
            }
            ShrineEvent::Wreck { cell, .. } => spent[cell] = 0,
            ShrineEvent::Cut { .. }
            | ShrineEvent::Ward { .. }
            | ShrineEvent::Leak { .. }
            | ShrineEvent::Enrage { .. }
            | ShrineEvent::Feedback(_) => {}
        }
    }
    assert_eq!(test.game.coins(), purse, "seed {seed}");
}

#[test]
fn no_series_of_orders_strands_a_foe_or_makes_coins_from_nothing() {
    let mut seen = Vec::new();
    for seed in 1..=SEEDS + SEEDS_WITH_POWERS {
        let mut rng = Seed(seed).stream("orders");
        let mut tuning = simple_tuning(any_level(&mut rng));
        tuning.powers.as_mut().unwrap().cut.recharge = Seconds(3.0);
        let mut test = TestGame::with(tuning);
        while test.game.outcome().is_none() {
            assert!(test.game.now() < Tick::nearest(600.0), "seed {seed}: it never ends");
            let command = rng.random_bool(0.15).then(|| any_command(&test.game, &mut rng));
            let novelty = (seed > SEEDS && rng.random_bool(0.02)).then(|| any_novelty(&test.game, &mut rng));
            test.give(command.or(novelty), Ticks(0));
            assert_nobody_is_stranded(&test.game, seed);
        }
        assert_the_books_balance(&test, seed);
        let arrivals = test.ticks_of(|event| matches!(event, ShrineEvent::Feedback(Feedback::Arrival { .. })));
        let ends = test.ticks_of(|event| matches!(event, ShrineEvent::Kill { .. } | ShrineEvent::Leak { .. }));
        assert_eq!(arrivals.len(), ends.len(), "seed {seed}");
        seen.extend(test.events().copied());
    }
    // The checks above mean little unless the random commands reach the hard cases.
    for refusal in [Refusal::SealsTheWay, Refusal::TrapsAFoe, Refusal::FoeInTheWay] {
        assert!(seen.contains(&refused(refusal)[0]), "{refusal:?}");
    }
    assert!(seen.iter().any(|event| matches!(event, ShrineEvent::Enrage { .. })));
    assert!(seen.iter().any(|event| matches!(event, ShrineEvent::Cut { struck, felled, .. } if struck > felled)));
    assert!(seen.iter().any(|event| matches!(event, ShrineEvent::Clear { .. })));
}
