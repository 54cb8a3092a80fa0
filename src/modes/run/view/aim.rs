//! A key or a pad's button cannot point, so the samurai aims its shuriken himself.

use std::ops::Range;

use crate::modes::run::rules::OniRun;
use crate::world::sim::Shot;

/// The metres ahead of him in which a saucer is in sight on every screen.
const IN_SIGHT: Range<f32> = -2.0..11.0;
/// As on a phone.
const METRES_PER_DP: f32 = 0.021;

pub fn shot_by_a_button(game: &OniRun, time: f64) -> Option<Shot> {
    let point = game.saucer()?.flight.position(time);
    IN_SIGHT.contains(&point.x).then(|| Shot::new(point, METRES_PER_DP))
}
