//! Decides which pack comes next, and when.

use arrayvec::ArrayVec;

use super::pack::Pattern;
use super::pack::{Motion, Pack};
use super::runner::Runner;
use super::tuning::{Approach, PackTuning, Raid, Tuning};
use crate::engine::sim::{Bag, Metres, Speed, Stream, Tick};

/// A lead-in is the distance that the samurai runs before the next pack appears. This tolerance stops rounding from
/// adding a tick to one, which would put the packs off the beat.
const ROUNDING: Metres = Metres(1e-6);

/// A stretch of empty road, during which the player is free to shoot a saucer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lull {
    Breather,
    Raid,
}

#[derive(Clone, Debug)]
pub struct Director {
    next: Pattern,
    /// How many more times `next` comes before the pattern changes.
    repeats: u8,
    lead_in: LeadIn,
    /// The packs of one `rapid` share a speed, so that they fall on an even beat.
    rapid_speed: Option<Speed>,
    /// The length of a raid's lull that will begin when the road is next empty.
    raid: Option<Metres>,
    dealt: u32,
    specials: Bag<Pattern>,
    normal_counts: Bag<u8>,
    rapid_counts: Bag<u8>,
    rng: Stream,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum LeadIn {
    AwaitingEmptyRoad,
    From(Metres),
    Until(Metres),
}

impl Director {
    pub fn new(tuning: &Tuning, rng: Stream) -> Self {
        Self {
            next: Pattern::Normal,
            repeats: tuning.packs.opening,
            lead_in: LeadIn::Until(tuning.packs.first_lead_in),
            rapid_speed: None,
            raid: None,
            dealt: 0,
            specials: Bag::new([Pattern::Slow, Pattern::Rapid, Pattern::Passing, Pattern::Surge]),
            normal_counts: Bag::new(tuning.packs.between_specials.iter().copied()),
            rapid_counts: Bag::new(tuning.specials.rapid.packs.iter().copied()),
            rng,
        }
    }

    pub fn start_over(&mut self, position: Metres, tuning: &PackTuning) {
        (self.next, self.repeats, self.rapid_speed, self.raid) = (Pattern::Normal, tuning.opening, None, None);
        self.lead_in = LeadIn::Until(position + tuning.lead_in_after_collision);
        self.specials.refill();
        self.normal_counts.refill();
    }

    /// Notes that the last pack on the road was cut with the samurai at `position`. Returns the lull that begins, if
    /// any.
    pub fn road_emptied(&mut self, position: Metres) -> Option<Lull> {
        if self.lead_in != LeadIn::AwaitingEmptyRoad {
            return None;
        }
        let raid = self.raid.take();
        self.lead_in = LeadIn::From(position + raid.unwrap_or_default());
        raid.map(|_| Lull::Raid).or((self.next == Pattern::Slow).then_some(Lull::Breather))
    }

    /// Schedules a raid's lull if `pattern`, which has just been dealt, ends a special other than `Slow`.
    pub fn offer_raid(&mut self, pattern: Pattern, lull: Metres) {
        if self.next == Pattern::Normal && !matches!(pattern, Pattern::Normal | Pattern::Slow) {
            (self.raid, self.lead_in) = (Some(lull), LeadIn::AwaitingEmptyRoad);
        }
    }

    pub fn beamed_pack(&mut self, runner: &Runner, raid: &Raid) -> Pack {
        let speed = runner.speed - raid.closing;
        self.pack(Pattern::Beamed, raid.oni, runner.position + raid.beams_at, speed, Motion::Steady)
    }

    pub fn is_due(&self, position: Metres, combo: u32, tuning: &Tuning) -> bool {
        let length = match self.next {
            Pattern::Normal | Pattern::Beamed => normal_approach(combo, &tuning.packs).lead_in,
            Pattern::Slow => tuning.specials.slow.lead_in,
            Pattern::Rapid => tuning.specials.rapid.lead_in,
            Pattern::Passing => tuning.specials.passing.lead_in,
            Pattern::Surge => tuning.specials.surge.lead_in,
        };
        match self.lead_in {
            LeadIn::AwaitingEmptyRoad => false,
            LeadIn::From(start) => position + ROUNDING >= start + length,
            LeadIn::Until(end) => position >= end,
        }
    }

    /// Returns the packs that appear now. The caller must forecast their `due` ticks.
    pub fn deal(&mut self, runner: &Runner, combo: u32, tuning: &Tuning) -> (Pattern, ArrayVec<Pack, 2>) {
        let Tuning { packs, specials, .. } = tuning;
        let (pattern, mut dealt) = (self.next, ArrayVec::new());
        let normal_speed = normal_approach(combo, packs).speed;
        let rapid_speed = *self.rapid_speed.get_or_insert(normal_speed);
        let count = (combo + 1).min(packs.most_oni);
        let mut add =
            |ahead, speed, motion| dealt.push(self.pack(pattern, count, runner.position + ahead, speed, motion));
        match pattern {
            Pattern::Normal | Pattern::Beamed => add(packs.appear_at, normal_speed, Motion::Steady),
            Pattern::Slow => add(packs.appear_at, specials.slow.speed, Motion::Steady),
            Pattern::Rapid => add(packs.appear_at, rapid_speed, Motion::Steady),
            Pattern::Passing => {
                add(packs.appear_at, (specials.passing.far_speed + runner.speed) * 0.5, Motion::Steady);
                add(specials.passing.far_appears_at, specials.passing.far_speed, Motion::Steady);
            }
            Pattern::Surge => add(packs.appear_at, specials.surge.start_speed, Motion::Wary),
        }
        self.pick_next_pattern();
        let waits = pattern.runs_alone() || self.next.runs_alone();
        self.lead_in = if waits { LeadIn::AwaitingEmptyRoad } else { LeadIn::From(runner.position) };
        (pattern, dealt)
    }

    fn pack(&mut self, pattern: Pattern, count: u32, position: Metres, speed: Speed, motion: Motion) -> Pack {
        self.dealt += 1;
        Pack { position, speed, count, pattern, serial: self.dealt - 1, due: Tick(0), in_reach: false, motion }
    }

    fn pick_next_pattern(&mut self) {
        self.repeats = self.repeats.saturating_sub(1);
        if self.repeats > 0 {
            return;
        }
        self.rapid_speed = None;
        self.next = if self.next == Pattern::Normal { self.specials.deal(&mut self.rng) } else { Pattern::Normal };
        self.repeats = match self.next {
            Pattern::Normal => self.normal_counts.deal(&mut self.rng),
            Pattern::Rapid => self.rapid_counts.deal(&mut self.rng),
            Pattern::Slow | Pattern::Passing | Pattern::Surge | Pattern::Beamed => 1,
        };
    }
}

fn normal_approach(combo: u32, tuning: &PackTuning) -> Approach {
    let PackTuning { easy, hard, hardest_combo, .. } = *tuning;
    let hardness = f64::from(combo.min(hardest_combo)) / f64::from(hardest_combo);
    Approach {
        speed: easy.speed + (hard.speed - easy.speed) * hardness,
        lead_in: easy.lead_in + (hard.lead_in - easy.lead_in) * hardness,
    }
}
