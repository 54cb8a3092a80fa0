use super::tuning::Scoring;

#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub points: u32,
    pub hits: u32,
    pub shots: u32,
    misses: u32,
    /// The number of hits since the last miss.
    pub streak: u32,
    scoring: Scoring,
}

impl Score {
    pub(super) fn new(scoring: Scoring) -> Self {
        Self { points: 0, hits: 0, shots: 0, misses: 0, streak: 0, scoring }
    }

    pub(super) fn count_a_shot(&mut self, has_hit: bool) {
        self.shots += 1;
        if !has_hit {
            (self.misses, self.streak) = (self.misses + 1, 0);
        }
    }

    /// Counts something that was brought down.
    pub(super) fn count_a_hit(&mut self, points: u32) {
        self.add(points);
        (self.hits, self.streak) = (self.hits + 1, self.streak + 1);
    }

    pub(super) fn add(&mut self, points: u32) {
        self.points = self.points.saturating_add(points);
    }

    pub(super) fn multiplied(&self, worth: u32) -> u32 {
        worth.saturating_mul(self.multiplier())
    }

    /// What the next hit is multiplied by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / self.scoring.hits_per_multiplier).min(self.scoring.highest_multiplier)
    }

    /// Whether the last hit raised the multiplier.
    pub fn has_just_risen(&self) -> bool {
        self.multiplier() > Self { streak: self.streak.saturating_sub(1), ..*self }.multiplier()
    }

    /// The share of the hits that the next multiplier needs which have been made. At the highest multiplier it is 1.
    pub fn progress(&self) -> f32 {
        let Scoring { hits_per_multiplier: needed, highest_multiplier, .. } = self.scoring;
        if self.multiplier() == highest_multiplier { 1.0 } else { (self.streak % needed) as f32 / needed as f32 }
    }

    /// The percentage of taps that hit.
    pub fn aim(&self) -> u32 {
        (100 * u64::from(self.shots - self.misses)).checked_div(self.shots.into()).unwrap_or(0) as u32
    }
}
