//! Reverberation, from four delay lines that feed each other.

use super::filter::Filter;

pub struct Reverb {
    lines: [Line; 4],
    /// Keeps the drums' boom out of the echoes, where it would turn to mud.
    low_cut: Filter,
}

struct Line {
    samples: Vec<f32>,
    position: usize,
    muffled: f32,
}

impl Reverb {
    /// Seconds in which the echoes of a click become inaudible.
    pub const TAIL: f32 = 0.4;

    pub fn new() -> Self {
        // Prime lengths keep the echoes from lining up into a pitch.
        let lines = [557, 863, 1201, 1637].map(|length| Line { samples: vec![0.0; length], position: 0, muffled: 0.0 });
        Self { lines, low_cut: Filter::new(250.0, 0.7) }
    }

    pub fn echo(&mut self, sample: f32) -> f32 {
        const FEEDBACK: f32 = 0.76;
        let input = self.low_cut.high_pass(sample);
        let [a, b, c, d] = self.lines.each_mut().map(|line| {
            line.muffled += 0.55 * (line.samples[line.position] - line.muffled);
            line.muffled
        });
        let scattered = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        for (line, echo) in self.lines.iter_mut().zip(scattered) {
            line.samples[line.position] = input + 0.5 * FEEDBACK * echo;
            line.position = if line.position + 1 == line.samples.len() { 0 } else { line.position + 1 };
        }
        0.5 * (a - b + c + d)
    }
}
