//! Measures how long a flight spends inside the boxes where it can be tapped. Tuning that allows no fair launch makes
//! this run thousands of times in one tick, so it finds each crossing of an edge by bisection.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::tuning::{Fairness, OpenBox};
use crate::engine::sim::{Tick, Ticks};
use crate::world::sim::Flight;

pub const MOST_BOXES: usize = 4;

impl Fairness {
    /// The number of ticks that the flight spends in any of the boxes. The flight must go from left to right.
    pub(super) fn time_open(&self, flight: &Flight) -> Ticks {
        let mut spans: ArrayVec<_, { 2 * MOST_BOXES }> =
            self.open.iter().flat_map(|open| open.spans_of(flight)).collect();
        spans.sort_unstable_by_key(|span| span.start);
        // Boxes may overlap, and each tick must count only once.
        let (mut open, mut counted_to) = (0, 0);
        for span in spans {
            open += span.end.saturating_sub(span.start.max(counted_to));
            counted_to = counted_to.max(span.end);
        }
        Ticks(open)
    }
}

impl OpenBox {
    /// The ticks during which a flight is in this box, on its way up and on its way down.
    fn spans_of(&self, flight: &Flight) -> [Range<u32>; 2] {
        let [x, y] = [0, 1].map(|axis| move |tick| f64::from(flight.position(Tick(tick).seconds())[axis]));
        let (side, [low, high]) = (self.half_width.0, self.heights.map(|height| height.0));
        let Range { start, end } = between(flight.launched.0..flight.ends.0 + 1, x, -side, side);
        let peak = flight.launched.seconds() + f64::from(flight.velocity.y) / flight.gravity.0;
        let falls_from = Tick::nearest(peak).0.clamp(start, end);
        [between(start..falls_from, y, low, high), between(falls_from..end, |tick| -y(tick), -high, -low)]
    }
}

/// The ticks at which `value`, which must never decrease, is from `least` to `most`.
fn between(ticks: Range<u32>, value: impl Fn(u32) -> f64, least: f64, most: f64) -> Range<u32> {
    let start = first(ticks.clone(), |tick| value(tick) >= least);
    start..first(start..ticks.end, |tick| value(tick) > most)
}

/// The first tick for which `is_so` is true, or the end of the range if there is none.
fn first(Range { mut start, mut end }: Range<u32>, is_so: impl Fn(u32) -> bool) -> u32 {
    while start < end {
        let middle = start.midpoint(end);
        if is_so(middle) { end = middle } else { start = middle + 1 }
    }
    start
}
