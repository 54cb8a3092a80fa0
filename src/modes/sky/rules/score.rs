use super::tuning::Scoring;
use crate::world::sim::{Hit, Saucer};

#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub points: u32,
    pub hits: u32,
    pub shots: u32,
    /// The number of hits since the last miss.
    pub streak: u32,
    scoring: Scoring,
}

impl Score {
    pub(super) fn new(scoring: Scoring) -> Self {
        Self { points: 0, hits: 0, shots: 0, streak: 0, scoring }
    }

    pub(super) fn hit(&mut self, saucer: Saucer) -> Hit {
        let hit = Hit::new(saucer, self.multiplier());
        self.points = self.points.saturating_add(hit.points);
        (self.hits, self.shots, self.streak) = (self.hits + 1, self.shots + 1, self.streak + 1);
        hit
    }

    pub(super) fn miss(&mut self) {
        (self.shots, self.streak) = (self.shots + 1, 0);
    }

    /// What the next hit is multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / self.scoring.hits_per_multiplier).min(self.scoring.highest_multiplier)
    }

    /// Whether the last shot raised the multiplier.
    pub fn has_just_risen(&self) -> bool {
        self.multiplier() > Self { streak: self.streak.saturating_sub(1), ..*self }.multiplier()
    }

    /// The hits made towards the next multiplier, and the hits that it needs. At the highest multiplier the two are
    /// equal.
    pub fn progress(&self) -> (u32, u32) {
        let Scoring { hits_per_multiplier: needed, highest_multiplier, .. } = self.scoring;
        (if self.multiplier() == highest_multiplier { needed } else { self.streak % needed }, needed)
    }

    /// The percentage of taps that hit.
    pub fn aim(&self) -> u32 {
        (100 * u64::from(self.hits)).checked_div(self.shots.into()).unwrap_or(0) as u32
    }
}
