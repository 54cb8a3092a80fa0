use super::tuning::{Props, Thumb, Tuning};
use crate::engine::rules::SetupError;
use crate::engine::rules::limit;

/// Even two such speeds added together are under a cell a tick, so nothing can pass through a wall.
const FASTEST: f64 = 40.0;
const HARDEST: f64 = 1000.0;

pub fn check(tuning: &Tuning) -> Result<(), SetupError> {
    let Tuning { longest, retry, run, rush, jump, slide, skeletons, thrower, jumper, boats, score, .. } = tuning;
    limit::check([
        ("longest", longest.0, 1.0..=3600.0),
        ("retry", retry.0, 0.0..=10.0),
        ("run.top", run.top.0, 1.0..=FASTEST),
        ("run.gain", run.gain.0, 1.0..=HARDEST),
        ("run.coast", run.coast.0, 1.0..=HARDEST),
        ("run.brake", run.brake.0, 1.0..=HARDEST),
        ("rush.boost", rush.boost.0, 0.0..=FASTEST),
        ("rush.fastest", rush.fastest.0, run.top.0 + 1.0..=FASTEST),
        ("rush.drag", rush.drag.0, 0.0..=HARDEST),
        ("rush.air_drag", rush.air_drag.0, 0.0..=HARDEST),
        ("jump.launch", jump.launch.0, 1.0..=FASTEST / 2.0),
        ("jump.high", jump.high, 1.0..=2.0),
        ("jump.hold", jump.hold.0, 0.0..=1.0),
        ("jump.gravity", jump.gravity.0, 1.0..=HARDEST),
        ("jump.fall_gravity", jump.fall_gravity.0, 1.0..=HARDEST),
        ("jump.fastest_fall", jump.fastest_fall.0, 1.0..=FASTEST),
        ("jump.edge_grace", jump.edge_grace.0, 0.0..=1.0),
        ("jump.landing_grace", jump.landing_grace.0, 0.0..=1.0),
        ("jump.ledge", jump.ledge.0, 0.0..=0.5),
        ("slide.time", slide.time.0, 0.1..=5.0),
        ("slide.rest", slide.rest.0, 0.0..=5.0),
        ("slide.least", slide.least.0, 1.0..=FASTEST),
        ("skeletons.walk", skeletons.walk.0, 0.1..=FASTEST),
        ("skeletons.chase", skeletons.chase.0, 0.1..=FASTEST),
        ("skeletons.gain", skeletons.gain.0, 1.0..=HARDEST),
        ("skeletons.rest", skeletons.rest.0, 0.1..=60.0),
        ("skeletons.startle", skeletons.startle.0, 0.1..=60.0),
        ("skeletons.meal", skeletons.meal.0, 0.1..=60.0),
        ("thrower.sight", thrower.sight[0].0, 0.0..=25.0),
        ("thrower.sight", thrower.sight[1].0, 0.0..=25.0),
        ("thrower.windup", thrower.windup.0, 0.1..=10.0),
        ("thrower.every", thrower.every.0, thrower.windup.0 + 0.1..=60.0),
        ("thrower.bone", thrower.bone.0, 0.1..=FASTEST),
        ("jumper.crouch", jumper.crouch.0, 0.1..=60.0),
        ("jumper.launch", jumper.launch.0, 1.0..=FASTEST),
        ("jumper.speed", jumper.speed.0, 0.0..=FASTEST),
        ("boats.speed", boats.speed.0, 0.1..=FASTEST / 2.0),
        ("boats.hail", boats.hail.0, 0.0..=1000.0),
        ("score.letter", score.letter.into(), 0.0..=1e5),
        ("score.second", score.second.into(), 0.0..=1e5),
        ("score.par", score.par.0, 0.0..=3600.0),
    ])?;
    tuning.thumb.iter().try_for_each(check_thumb)?;
    tuning.props.iter().try_for_each(check_props)
}

fn check_thumb(Thumb { doubt, swipe, turn }: &Thumb) -> Result<(), SetupError> {
    limit::check([
        ("thumb.doubt", doubt.0, 0.01..=0.2),
        ("thumb.swipe", swipe.0, doubt.0..=1.0),
        ("thumb.turn", turn.0, 0.1..=10.0),
    ])
}

fn check_props(Props { loose, drum, rope, kite, lantern, giant }: &Props) -> Result<(), SetupError> {
    limit::check([
        ("props.loose.delay", loose.delay.0, 0.05..=10.0),
        ("props.loose.spread", loose.spread.0, 1.0..=1000.0),
        ("props.loose.mend", loose.mend.0, 0.1..=60.0),
        ("props.drum.launch", drum.launch.0, 1.0..=FASTEST),
        ("props.drum.held", drum.held.0, 1.0..=FASTEST),
        ("props.rope.arc", rope.arc, 0.5..=1.5),
        ("props.rope.speed", rope.speed.0, 1.0..=FASTEST / 2.0),
        ("props.rope.slip", rope.slip.0, 1.0..=FASTEST / 2.0),
        ("props.rope.fling", rope.fling.0, 1.0..=FASTEST),
        ("props.kite.gust", kite.gust.0, 1.0..=FASTEST),
        ("props.kite.climb", kite.climb.0, 0.1..=FASTEST),
        ("props.kite.sink", kite.sink.0, 0.1..=FASTEST),
        ("props.kite.response", kite.response.0, 1.0..=HARDEST),
        ("props.kite.string", kite.string.0, 0.0..=24.0),
        ("props.lantern.burn", lantern.burn.0, 1.0..=600.0),
        ("props.giant.start", giant.start.0, 1.0..=100.0),
        ("props.giant.haste", giant.haste.0, 0.1..=FASTEST),
        ("props.giant.leash", giant.leash.0, 1.0..=100.0),
        ("props.giant.speed", giant.speed.0, 0.1..=FASTEST),
    ])
}
