//! Saucers over the road. They fly relative to the camera: X is the distance ahead of the samurai, and Y the height
//! above the road.

use glam::vec2;

use super::tuning::SaucerTuning;
use crate::engine::sim::{Acceleration, Degrees, Metres, Seconds, Speed, Tick, Ticks};
use crate::world::sim::{Flight, Launched, Saucer, SaucerKind};

/// These two positions are out of sight even on the widest screen.
const BEHIND: Metres = Metres(-6.3);
const AHEAD: Metres = Metres(14.4);
/// A quicker crossing could not be hit.
const QUICKEST: Seconds = Seconds(1.0);

/// A harmless saucer that flies towards the samurai and is gone within `time_to_spare`. None comes if that is too
/// short.
pub fn passer_by(serial: u32, launched: Tick, time_to_spare: Ticks, tuning: &SaucerTuning) -> Option<Launched> {
    let crossing = Seconds((time_to_spare.seconds() - tuning.time_to_swing.0).min(tuning.crossing.0));
    let kind = if serial.is_multiple_of(2) { SaucerKind::Blue } else { SaucerKind::Yellow };
    (crossing >= QUICKEST).then(|| launch(kind, serial, [AHEAD, BEHIND], (launched, crossing), tuning))
}

/// A saucer that overtakes the samurai. Its flight ends where it beams down a pack.
pub fn raider(serial: u32, launched: Tick, tuning: &SaucerTuning) -> Launched {
    launch(SaucerKind::Red, serial, [BEHIND, tuning.raid.beams_at], (launched, tuning.raid.beams_after), tuning)
}

pub fn is_raider(saucer: &Saucer) -> bool {
    saucer.kind == SaucerKind::Red
}

fn launch(
    kind: SaucerKind,
    serial: u32,
    [from, to]: [Metres; 2],
    (launched, lasts): (Tick, Seconds),
    tuning: &SaucerTuning,
) -> Launched {
    let [low, high] = tuning.heights;
    let (across, up) = ((to - from).0 / lasts.0, 4.0 * (high - low).0 / lasts.0);
    let flight = Flight {
        from: vec2(from.0 as f32, low.0 as f32),
        velocity: vec2(across as f32, up as f32),
        gravity: Acceleration(2.0 * up / lasts.0),
        launched,
        ends: launched + lasts.ticks(),
    };
    let saucer = Saucer { kind, width: tuning.width, worth: tuning.points.into(), serial, flight };
    let angle = Degrees(libm::atan2(up, across.abs()).to_degrees());
    Launched { kind, speed: Speed(libm::hypot(across, up)), angle, saucer }
}
