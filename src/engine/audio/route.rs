//! The way that sound takes to the ear, and how far ahead it must be sent to arrive on time.

/// What the system says about the device that is playing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SoundRoute {
    /// Seconds from mixing a sample to hearing it.
    pub delay: f64,
    pub is_wireless: bool,
    /// How often the device has run out of sound since the game began, where the system says.
    pub underruns: Option<u32>,
}

impl SoundRoute {
    /// A device that reports more seconds than this is taken to be this late.
    pub const LONGEST_DELAY: f64 = 1.0;
}

/// How a game that has a beat must send its sounds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SoundTiming {
    /// Seconds of the game's clock by which to send the music and the calls early. It is negative where the screen is
    /// slower than the sound.
    pub lead: f64,
    /// Whether a sound that answers a tap would be heard clearly after the beat. Such a sound cannot be sent early.
    pub answers_are_late: bool,
}

impl SoundTiming {
    const LATEST_ANSWER: f64 = 0.08;
    /// A delay that wanders about the limit must not switch back and forth, since each switch can drop or double a note.
    const HYSTERESIS: f64 = 0.01;

    /// `sound_delay` is in real seconds.
    pub fn follow(&mut self, sound_delay: f64, lead: f64) {
        let limit = Self::LATEST_ANSWER - if self.answers_are_late { Self::HYSTERESIS } else { 0.0 };
        *self = Self { lead, answers_are_late: sound_delay > limit };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_stay_late_until_the_delay_is_clearly_shorter() {
        let mut timing = SoundTiming::default();
        let are_late = [0.079, 0.081, 0.079, 0.069].map(|delay| {
            timing.follow(delay, 0.0);
            timing.answers_are_late
        });
        assert_eq!(are_late, [false, true, true, false]);
    }
}
