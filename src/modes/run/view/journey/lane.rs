//! Where things are on the road. Everything comes on at one speed, so a foe is at the ring exactly when it is due and
//! the gaps between foes show their rhythm.

use crate::engine::graphics::motion::progress;
use crate::modes::run::rules::journey::{Course, PULSES_PER_BAR, PULSES_PER_BEAT, Placed};

/// The ring is as far ahead of the samurai as it is in Classic.
pub const RING_X: f32 = 572.0;
/// A foe is wholly in view from this x.
const IN_VIEW_X: f32 = 1500.0;
/// A foe is in view for this many beats or this many seconds, whichever is longer.
const SIGHT_BEATS: f64 = 3.0;
const SIGHT_SECONDS: f64 = 1.2;
/// A foe that is due lingers at the ring for this long, and then has got past the sword.
const LINGER_SECONDS: f32 = 0.23;
const ESCAPE_SPEED: f32 = 1500.0;

#[derive(Clone, Copy)]
pub struct Lane<'a> {
    pub course: &'a Course,
    /// The time in the music, which goes back a bar after a pause.
    pub time: f64,
    /// Seconds to a beat.
    pub beat: f32,
    /// Scene units a second.
    pub speed: f32,
}

impl<'a> Lane<'a> {
    pub fn new(course: &'a Course, time: f64) -> Self {
        // The beat is taken over a few seconds, so that foes do not jump when the tempo changes.
        let [before, after] = [-2.0, 2.0].map(|seconds| course.pulse_at(time + seconds));
        let sight = (SIGHT_BEATS * 4.0 * f64::from(PULSES_PER_BEAT) / (after - before)).max(SIGHT_SECONDS) as f32;
        Self { course, time, beat: course.seconds_per_beat(time) as f32, speed: (IN_VIEW_X - RING_X) / sight }
    }

    /// Seconds until a pulse, which are negative once it has passed.
    pub fn wait(self, pulse: i32) -> f32 {
        (self.course.tick(pulse).seconds() - self.time) as f32
    }

    /// The x of something that passes the ring without stopping, in `wait` seconds.
    pub fn x(self, wait: f32) -> f32 {
        RING_X + self.speed * wait
    }

    /// The x of a foe that is due in `wait` seconds.
    pub fn x_of_a_foe(self, wait: f32, is_missed: bool) -> f32 {
        let escaped = if is_missed { (-wait - LINGER_SECONDS).max(0.0) } else { 0.0 };
        self.x(wait.max(0.0)) - 44.0 * progress(wait, 0.0, -LINGER_SECONDS) - ESCAPE_SPEED * escaped
    }

    /// The beats since the first, with their fraction.
    pub fn beats(self) -> f64 {
        self.course.pulse_at(self.time) / f64::from(PULSES_PER_BEAT)
    }

    /// How far the present beat has run, from 0 to 1.
    pub fn through_the_beat(self) -> f32 {
        self.beats().rem_euclid(1.0) as f32
    }

    /// Every foe that may be in view, from the farthest to the nearest.
    pub fn foes(self) -> impl Iterator<Item = Placed> + use<'a> {
        let ahead = f64::from((IN_VIEW_X + 300.0 - RING_X) / self.speed);
        let [first, last] = [-1.5, ahead].map(|seconds| self.course.pulse_at(self.time + seconds) as i32);
        self.course.foes_in(first - PULSES_PER_BAR..last + 1).iter().rev().copied()
    }

    /// How much of the stage has gone by, from 0 to 1.
    pub fn through(self) -> f32 {
        progress(self.course.pulse_at(self.time) as f32, 0.0, self.course.pulses.end as f32)
    }
}
