//! A two-pole state-variable filter, which stays stable while its pitch is swept.

use super::signal::RATE;

pub struct Filter {
    tangent: f32,
    damping: f32,
    band_state: f32,
    low_state: f32,
}

impl Filter {
    /// `sharpness` is the Q: at 0.7 the response is flat, and a higher Q rings.
    pub fn new(pitch: f32, sharpness: f32) -> Self {
        let mut filter = Self { tangent: 0.0, damping: 1.0 / sharpness, band_state: 0.0, low_state: 0.0 };
        filter.tune(pitch);
        filter
    }

    pub fn tune(&mut self, pitch: f32) -> &mut Self {
        // Two terms of the tangent's series are within 2% up to 9 kHz.
        let angle = std::f32::consts::PI * pitch / RATE;
        self.tangent = angle + angle * angle * angle / 3.0;
        self
    }

    pub fn high_pass(&mut self, sample: f32) -> f32 {
        self.advance(sample).0
    }

    /// The band-pass output has a gain of 1 at the filter's pitch.
    pub fn band_pass(&mut self, sample: f32) -> f32 {
        self.advance(sample).1 * self.damping
    }

    fn advance(&mut self, sample: f32) -> (f32, f32) {
        // In silence the state would sink into denormal numbers, which are slow.
        const HISS: f32 = 1e-12;
        let feedback = self.damping + self.tangent;
        let scale = 1.0 / (1.0 + self.tangent * feedback);
        let high = (sample + HISS - feedback * self.band_state - self.low_state) * scale;
        let band = self.tangent * high + self.band_state;
        self.band_state = band + self.tangent * high;
        self.low_state += 2.0 * self.tangent * band;
        (high, band)
    }
}
