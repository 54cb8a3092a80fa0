//! Keeps the music's time, and bends it so that the next cut falls on a beat.

use super::{Cue, Effect, Sound, Step, Tune};

/// How many beats before a cut the taiko counts.
const COUNT_IN: u32 = 2;

pub struct Conductor {
    tune: Tune,
    /// Seconds from one beat to the next, when nothing bends them.
    beat: f64,
    /// Beats are sent this far ahead, which must cover the longest wait between two frames.
    lead: f64,
    last_beat: Option<f64>,
    index: u32,
}

impl Conductor {
    pub fn new(tune: Tune) -> Self {
        let (beat, lead) = match tune {
            Tune::Run => (0.25, 0.06),
            Tune::Sky => (0.23, 0.06),
            Tune::Shrine => (0.27, 0.06),
            Tune::Keep => (0.2, 0.06),
            Tune::Lord => (0.17, 0.06),
            Tune::Alley => (0.18, 0.06),
            Tune::Title | Tune::Results => (0.36, 0.45),
        };
        Self { tune, beat, lead, last_beat: None, index: 0 }
    }

    pub fn tune(&self) -> Tune {
        self.tune
    }

    /// Sends the beats that are about to fall, spaced so that one lands on `cut`. Gives the time of any that counts
    /// that cut in.
    pub fn conduct(&mut self, time: f64, cut: Option<f64>, thickness: f32, cues: &mut Vec<Cue>) -> Option<f64> {
        let mut counted = None;
        loop {
            // After a silence the tune takes up from now, rather than rushing through what it missed.
            let last = self.last_beat.filter(|last| time < last + 2.0 * self.beat).unwrap_or(time - self.beat);
            let to_cut = cut.map(|cut| cut - last).filter(|&span| span > self.beat / 2.0);
            let beats_to_cut = to_cut.map_or(0.0, |span| (span / self.beat).round());
            let length = to_cut.map_or(self.beat, |span| span / beats_to_cut);
            let next = last + length;
            if next > time + self.lead {
                self.last_beat = Some(last);
                return counted;
            }
            let delay = (next - time).max(0.0) as f32;
            cues.push(Cue::Music(Step { tune: self.tune, index: self.index, thickness, length: length as f32, delay }));
            if (2..=COUNT_IN + 1).contains(&(beats_to_cut as u32)) {
                let gain = if beats_to_cut > 2.0 { 0.8 } else { 1.0 };
                cues.push(Effect::new(Sound::CountIn).gain(gain).delay(delay).into());
                counted = Some(next);
            }
            (self.last_beat, self.index) = (Some(next), self.index + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_even_drum_beats_lead_to_a_beat_on_every_cut() {
        let cuts = [2.93, 4.61, 5.61, 6.8];
        let mut conductor = Conductor::new(Tune::Run);
        let (mut beats, mut drums) = (Vec::new(), Vec::new());
        for time in (0..420).map(|frame| f64::from(frame) / 60.0) {
            let mut cues = Vec::new();
            conductor.conduct(time, cuts.into_iter().find(|&cut| cut > time), 1.0, &mut cues);
            for cue in cues {
                match cue {
                    Cue::Music(step) => beats.push(time + f64::from(step.delay)),
                    Cue::Effect(drum) => drums.push(time + f64::from(drum.delay)),
                }
            }
        }
        assert_eq!(drums.len(), 2 * cuts.len());
        for (cut, count) in cuts.into_iter().zip(drums.chunks(2)) {
            assert!(beats.iter().any(|beat| (beat - cut).abs() < 1e-4), "no beat at {cut}");
            assert!(((count[1] - count[0]) - (cut - count[1])).abs() < 1e-4);
        }
        assert!(beats.windows(2).all(|pair| (0.22..0.28).contains(&(pair[1] - pair[0]))));
    }
}
