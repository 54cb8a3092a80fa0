//! A finished sound, as the mixer keeps it.

use std::sync::Arc;

/// Mono samples of 16 bits, which take half the memory of floats. Their noise is 96 dB below full scale.
#[derive(Clone)]
pub struct Clip(Arc<Samples>);

struct Samples {
    head: Box<[i16]>,
    /// Much of a sound is a tail that is so quiet that each sample's high byte holds nothing.
    tail: Box<[i8]>,
}

const FULL_SCALE: f32 = i16::MAX as f32;

impl Clip {
    pub fn new(samples: &[f32]) -> Self {
        let samples: Vec<_> = samples.iter().map(|sample| (sample * FULL_SCALE).round() as i16).collect();
        let last_loud = samples.iter().rposition(|&sample| i8::try_from(sample).is_err());
        let (head, tail) = samples.split_at(last_loud.map_or(0, |index| index + 1));
        Self(Arc::new(Samples { head: head.into(), tail: tail.iter().map(|&sample| sample as i8).collect() }))
    }

    pub fn length(&self) -> usize {
        self.0.head.len() + self.0.tail.len()
    }

    fn sample(&self, index: usize) -> f32 {
        let Samples { head, tail } = &*self.0;
        match index.checked_sub(head.len()) {
            None => head[index].into(),
            Some(index) => tail.get(index).copied().map_or(0.0, f32::from),
        }
    }

    /// Reads between samples with Catmull-Rom interpolation. oddio's own is linear, which dulls steel and adds grit to a
    /// transposed note.
    pub fn read(&self, position: f64) -> f32 {
        let index = (position as usize).min(self.length());
        let fraction = (position - index as f64).min(1.0) as f32;
        let [a, b, c, d] = [index.saturating_sub(1), index, index + 1, index + 2].map(|index| self.sample(index));
        let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + fraction * (3.0 * (b - c) + d - a);
        (b + 0.5 * fraction * (c - a + fraction * bend)) / FULL_SCALE
    }

    #[cfg(test)]
    pub fn samples(&self) -> Vec<f32> {
        (0..self.length()).map(|index| self.read(index as f64)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quiet_tail_takes_one_byte_a_sample_and_loses_nothing() {
        let samples = [5.0, -32_767.0, 127.0, 128.0, 127.0, -128.0, 1.0].map(|sample| sample / FULL_SCALE);
        let clip = Clip::new(&samples);
        assert_eq!((clip.samples(), clip.0.tail.len()), (samples.to_vec(), 3));
    }
}
