//! The limits that Invasion's tuning must keep to, so that a game is playable and no tick takes long.

use std::ops::RangeInclusive;

use super::field::Area;
use super::kinds::Kind;
use super::ship::MOST_MOUNTS;
use super::tuning::{ConeTuning, Layout, Round, ShipTuning, Tuning};
use crate::engine::rules::SetupError;
use crate::engine::rules::limit::{self, BAG};

const PAUSE: RangeInclusive<f64> = 0.1..=60.0;
const PLACE: RangeInclusive<f64> = -50.0..=50.0;
const SPEED: RangeInclusive<f64> = 1.0..=50.0;
const SHARE: RangeInclusive<f64> = 0.1..=2.0;
const LARGEST_FORMATION: f64 = 16.0;

pub fn check(tuning: &Tuning) -> Result<(), SetupError> {
    let Tuning { pauses, abduction, gold, beyond, rounds, .. } = tuning;
    limit::check([
        ("invasion.lives", tuning.lives.into(), 1.0..=9.0),
        ("invasion.hits_per_multiplier", tuning.hits_per_multiplier.into(), 1.0..=100.0),
        ("invasion.least_clear", tuning.least_clear.0, PAUSE),
        ("invasion.link_pause", tuning.link_pause.0, 0.01..=1.0),
        ("invasion.across", tuning.across.into(), SHARE),
        ("invasion.pauses.before_a_round", pauses.before_a_round.0, PAUSE),
        ("invasion.pauses.before_a_ship", pauses.before_a_ship.0, PAUSE),
        ("invasion.pauses.empty_sky", pauses.empty_sky.0, PAUSE),
        ("invasion.pauses.after_a_ship", pauses.after_a_ship.0, PAUSE),
        ("invasion.pauses.dawn", pauses.dawn.0, PAUSE),
        ("invasion.abduction.lift", abduction.lift.0, PAUSE),
        ("invasion.abduction.rescues_per_life", abduction.rescues_per_life.into(), 1.0..=9.0),
        ("invasion.gold.speed", gold.speed.into(), SPEED),
        ("invasion.gold.slow_for", gold.slow_for.0, PAUSE),
        ("invasion.gold.slow_rate", gold.slow_rate, 0.1..=1.0),
        ("invasion.gold.wide_for", gold.wide_for.0, PAUSE),
        ("the length of invasion.rounds", rounds.len() as f64, 1.0..=1000.0),
        ("invasion.beyond.repeats", beyond.repeats.into(), 1.0..=rounds.len() as f64),
        ("invasion.beyond.speed_per_round", beyond.speed_per_round.into(), 0.0..=50.0),
        ("invasion.beyond.most_extra_speed", beyond.most_extra_speed.into(), 0.0..=50.0),
    ])?;
    for kind in Kind::ALL {
        let tuned = tuning.kinds.get(&kind).ok_or(SetupError::Invalid("invasion.kinds must have every kind"))?;
        limit::within("a kind's width", tuned.width.0, 0.1..=10.0)?;
    }
    [tuning.cone, gold.wide_cone].into_iter().try_for_each(check_cone)?;
    [&tuning.wide, &tuning.upright].into_iter().try_for_each(check_layout)?;
    tuning.formations.values().try_for_each(|formation| check_formation(formation))?;
    tuning.ships.iter().try_for_each(check_ship)?;
    rounds.iter().try_for_each(|round| check_round(round, tuning))
}

fn check_cone(ConeTuning { length, half_angle }: ConeTuning) -> Result<(), SetupError> {
    limit::check([("a cone's length", length.into(), 0.1..=20.0), ("a cone's half_angle", half_angle.0, 1.0..=60.0)])
}

fn check_layout(layout: &Layout) -> Result<(), SetupError> {
    for Area { half_width, heights: [low, high] } in [layout.sky, layout.open] {
        limit::within("an area's half_width", half_width, 1.0..=50.0)?;
        limit::within("an area's foot", low, -50.0..=49.0)?;
        limit::within("an area's top", high, low + 1.0..=50.0)?;
    }
    let places = [layout.middle, layout.ship, layout.jetty, layout.hover];
    let places = places.into_iter().chain(layout.escorts_from.into_iter().flatten());
    limit::check(places.map(|place| ("a place in a field", place.into(), PLACE)).chain([
        ("a field's pace", layout.pace.into(), SHARE),
        ("a field's lantern_speed", layout.lantern_speed.into(), SPEED),
    ]))
}

fn check_formation(saucers: &[[f32; 3]]) -> Result<(), SetupError> {
    limit::within("the size of a formation", saucers.len() as f64, 1.0..=LARGEST_FORMATION)?;
    limit::check(saucers.iter().flat_map(|&[along, across, heading]| {
        [
            ("a place in a formation", along.into(), PLACE),
            ("a place in a formation", across.into(), PLACE),
            ("a heading in a formation", heading.into(), -360.0..=360.0),
        ]
    }))
}

fn check_ship(ship: &ShipTuning) -> Result<(), SetupError> {
    limit::check([
        ("a ship's health", ship.health.into(), 1.0..=10_000.0),
        ("a ship's sway", ship.sway.into(), 0.0..=1.0),
        ("a ship's period", ship.period.0, PAUSE),
        ("a ship's open_for", ship.open_for.0, PAUSE),
        ("a ship's escort", ship.escort.into(), 1.0..=LARGEST_FORMATION),
        ("the number of a ship's mounts", ship.mounts.len() as f64, 1.0..=MOST_MOUNTS as f64),
    ])?;
    limit::check(ship.mounts.iter().flat_map(|&(_, x, y)| [x, y]).map(|place| ("a mount's place", place.into(), PLACE)))
}

fn check_round(round: &Round, tuning: &Tuning) -> Result<(), SetupError> {
    limit::check([
        ("the length of a round's kinds", round.kinds.len() as f64, BAG),
        ("a round's speed", round.speed.into(), SPEED),
        ("a round's pause", round.pause.0, PAUSE),
    ])?;
    limit::check(round.lantern_pause.map(|pause| ("a round's lantern_pause", pause.0, PAUSE)))?;
    limit::check(round.abductor_every.map(|waves| ("a round's abductor_every", waves.into(), 1.0..=100.0)))?;
    limit::check(round.gold_every.map(|waves| ("a round's gold_every", waves.into(), 1.0..=100.0)))?;
    match round.ship {
        Some(ship) => limit::within("a round's ship", ship, 1..=tuning.ships.len())?,
        None => limit::within("the length of a round's waves", round.waves.len() as f64, BAG)?,
    }
    if !round.waves.iter().all(|name| tuning.formations.contains_key(name)) {
        return Err(SetupError::Invalid("each of a round's waves must name one of invasion.formations"));
    }
    if round.kinds.iter().any(|kind| [Kind::Abductor, Kind::Lantern].contains(kind)) {
        return Err(SetupError::Invalid(
            "a round's kinds cannot have abductors or lanterns, which fly in no formation",
        ));
    }
    Ok(())
}
