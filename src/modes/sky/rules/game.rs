//! The state of a game of Sky Hunt. Each tick takes shots, counts escapes and launches saucers.

use super::event::SkyEvent;
use super::launcher::{Launcher, TRIALS};
use super::limits;
use super::score::Score;
use super::tuning::Tuning;
use crate::engine::rules::{Issued, LONGEST_GRACE, Outcome, Rank, Rules, SetupError, Tally};
use crate::engine::sim::{Pool, Seconds, Seed, Tick, Ticks};
use crate::world::sim::{Flight, Hit, Saucer, Shot};

/// The pool holds more saucers than the built-in tuning can put in the air, even if none is shot.
pub(super) const SAUCER_CAPACITY: u32 = 32;
/// An afterthought is a tap on a saucer that has just gone, and is not a miss. It may be this many times as far off as
/// a hit.
const AFTERTHOUGHT_BREADTH: f32 = 2.0;

pub struct SkyHunt {
    tuning: Tuning,
    now: Tick,
    saucers: Pool<Saucer>,
    /// The last few saucers that were hit or escaped, each with its flight cut off at that moment.
    departed: Pool<Saucer>,
    launcher: Launcher,
    round: u32,
    /// How many of the round's trials have begun.
    trial: u32,
    next_trial: Tick,
    /// When a saucer was last hit or escaped. A hit counts from when the finger landed, so that a late touch does not
    /// delay the next round.
    last_removed_at: Tick,
    lives: u8,
    score: Score,
    /// How long an escape waits for a touch that may be delivered late.
    grace: Ticks,
    outcome: Option<Outcome>,
}

impl Rules for SkyHunt {
    const NAME: &'static str = "sky";
    const VERSION: u32 = 1;
    const TUNING: &'static str = include_str!(concat!(env!("OUT_DIR"), "/tuning/sky.json"));

    type Tuning = Tuning;
    type Command = Shot;
    type Event = SkyEvent;

    fn new(tuning: Tuning, _: &str, seed: Seed) -> Result<Self, SetupError> {
        limits::check(&tuning)?;
        Ok(Self {
            now: Tick(0),
            saucers: Pool::new(SAUCER_CAPACITY),
            departed: Pool::new(8),
            launcher: Launcher::new(tuning.difficulty(1), seed.stream("launches")),
            round: 1,
            trial: 0,
            next_trial: Tick(0) + tuning.pauses.first.ticks(),
            last_removed_at: Tick(0),
            lives: tuning.lives,
            score: Score::new(tuning.scoring),
            grace: tuning.grace.ticks(),
            outcome: None,
            tuning,
        })
    }

    fn step(&mut self, commands: &[Issued<Shot>], events: &mut Vec<SkyEvent>) {
        self.now = self.now.next();
        if self.outcome.is_some() {
            return;
        }
        if self.now == Tick(1) {
            events.push(SkyEvent::Round { round: 1 });
        }
        events.extend(commands.iter().filter_map(|&Issued { command, age }| self.shoot(command, self.now - age)));
        self.count_escapes(events);
        if self.lives == 0 {
            self.outcome = Some(Outcome::Lost);
        } else if self.trial < TRIALS && self.now >= self.next_trial {
            self.begin_trial(events);
        } else if self.trial == TRIALS && self.saucers.is_empty() {
            self.begin_round(events);
        }
    }

    fn allow_for_delay(&mut self, delay: Seconds) {
        self.grace = Seconds((self.tuning.grace.0 + delay.0).min(LONGEST_GRACE.0)).ticks();
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn stop(&mut self) {
        self.outcome.get_or_insert(Outcome::Stopped);
    }

    fn points(&self) -> u32 {
        self.score.points
    }

    fn tally(&self) -> Tally {
        let counts = [("round", self.round), ("hits", self.score.hits), ("shots", self.score.shots)];
        Tally::new(self.score.points, self.rank(), counts)
    }
}

impl SkyHunt {
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn saucers(&self) -> impl Iterator<Item = &Saucer> + Clone {
        self.saucers.iter()
    }

    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn trial(&self) -> u32 {
        self.trial
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn rank(&self) -> Rank {
        Rank::of(self.score.points, self.tuning.ranks.score)
    }
}

impl SkyHunt {
    fn shoot(&mut self, shot: Shot, landed: Tick) -> Option<SkyEvent> {
        let struck = self.saucers.entries().filter_map(|(handle, saucer)| Some((handle, shot.strike(saucer, landed)?)));
        let nearest = struck.min_by(|a, b| a.1.total_cmp(&b.1));
        if let Some(saucer) = nearest.and_then(|(handle, _)| self.saucers.remove(handle)) {
            self.last_removed_at = self.last_removed_at.max(landed);
            self.departed.spawn_over_oldest(Saucer {
                flight: Flight { ends: landed.min(saucer.flight.ends), ..saucer.flight },
                ..saucer
            });
            let hit = Hit::new(saucer, self.score.multiplier());
            self.score.count_a_shot(true);
            self.score.count_a_hit(hit.points);
            return Some(SkyEvent::Hit(hit));
        }
        if self.is_afterthought(shot, landed) {
            return None;
        }
        let multiplier = self.score.multiplier();
        self.score.count_a_shot(false);
        Some(SkyEvent::Miss { shot, multiplier })
    }

    fn is_afterthought(&self, shot: Shot, landed: Tick) -> bool {
        self.saucers.iter().chain(self.departed.iter()).any(|saucer| {
            let went = saucer.flight.ends;
            (went..=went + self.tuning.afterthought.ticks()).contains(&landed)
                && shot.widened(AFTERTHOUGHT_BREADTH).strike(saucer, went).is_some()
        })
    }

    fn count_escapes(&mut self, events: &mut Vec<SkyEvent>) {
        let grace = self.grace;
        self.saucers.retain(|&mut saucer| {
            let escapes = self.now >= saucer.flight.ends + grace && self.lives > 0;
            if escapes {
                (self.lives, self.last_removed_at) = (self.lives - 1, self.now);
                self.departed.spawn_over_oldest(saucer);
                events.push(SkyEvent::Escape { lives: self.lives, saucer });
            }
            !escapes
        });
    }

    fn begin_trial(&mut self, events: &mut Vec<SkyEvent>) {
        self.trial += 1;
        events.push(SkyEvent::Trial { round: self.round, trial: self.trial });
        let launches = self.launcher.trial(self.now, &self.tuning);
        let least = self.tuning.pauses.least_per_saucer * launches.len() as f64;
        self.next_trial = self.now + self.launcher.difficulty.pause.ticks().max(least.ticks());
        for launched in launches {
            events.extend(self.saucers.spawn(launched.saucer).map(|_| SkyEvent::Launch(launched)));
        }
    }

    fn begin_round(&mut self, events: &mut Vec<SkyEvent>) {
        (self.round, self.trial) = (self.round + 1, 0);
        self.launcher.set_difficulty(self.tuning.difficulty(self.round));
        self.next_trial = self.last_removed_at + self.tuning.pauses.between_rounds.ticks();
        events.push(SkyEvent::Round { round: self.round });
    }
}
