//! The time of each pulse, in a chart whose tempo may change every eight bars.

use super::chart::Chart;

/// A pulse is the least step of time that bars of 4, 8, 12 and 16 slots all fall on.
pub const PULSES_PER_BEAT: i32 = 12;
pub const PULSES_PER_BAR: i32 = 4 * PULSES_PER_BEAT;
const PULSES_PER_SPAN: i32 = 8 * PULSES_PER_BAR;

/// Times are seconds from the first beat.
pub struct TempoMap(Vec<Span>);

/// Eight bars at one tempo. The first also reaches back without end, and the last on.
#[derive(Clone, Copy)]
struct Span {
    pulse: i32,
    time: f64,
    bpm: f64,
}

impl Span {
    fn time_of(self, pulse: i32) -> f64 {
        self.time + f64::from(pulse - self.pulse) / f64::from(PULSES_PER_BEAT) * 60.0 / self.bpm
    }
}

impl TempoMap {
    pub fn of(chart: &Chart) -> Self {
        let mut last = Span { pulse: 0, time: 0.0, bpm: chart.bpm };
        let mut spans = vec![last];
        for &bpm in &chart.tempos {
            let pulse = last.pulse + PULSES_PER_SPAN;
            last = Span { pulse, time: last.time_of(pulse), bpm };
            spans.push(last);
        }
        Self(spans)
    }

    pub fn bpm_at(&self, pulse: i32) -> f64 {
        self.span_of(pulse).bpm
    }

    pub fn time_of(&self, pulse: i32) -> f64 {
        self.span_of(pulse).time_of(pulse)
    }

    pub fn pulse_at(&self, time: f64) -> f64 {
        let span = self.0[self.0.partition_point(|span| span.time <= time).saturating_sub(1)];
        f64::from(span.pulse) + (time - span.time) / (60.0 / span.bpm) * f64::from(PULSES_PER_BEAT)
    }

    fn span_of(&self, pulse: i32) -> Span {
        self.0[((pulse.max(0) / PULSES_PER_SPAN) as usize).min(self.0.len() - 1)]
    }
}
