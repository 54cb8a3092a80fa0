//! The state of a stage.

mod judging;

use super::course::{Course, Note, Placed};
use super::event::JourneyEvent;
use super::score::Score;
use super::setup::{Purpose, Setup};
use super::steadiness::Steadiness;
use super::tempo::PULSES_PER_BAR;
use super::tuning::Tuning;
use crate::engine::rules::{Issued, LONGEST_GRACE, Outcome, Rank, Rules, SetupError, Tally};
use crate::engine::sim::{Seconds, Seed, Stream, Tick, Ticks};
use crate::modes::run::rules::burst::BurstTuning;
use crate::modes::run::rules::event::Command;
use crate::modes::run::rules::game::OniRun;
use crate::modes::run::rules::score::Grade;
use crate::modes::run::rules::side::Side;
use crate::modes::run::rules::{limits, tuning};

/// A drill's bars are played this many times at most.
const DRILL_ROUNDS: usize = 6;
/// The most that a touch can be backdated. A tap in the run-up after a pause may be a whole window old.
const OLDEST_TOUCH: Ticks = Ticks(72);

pub struct Journey {
    tuning: Tuning,
    burst: BurstTuning,
    setup: Setup,
    course: Course,
    now: Tick,
    /// What has become of each note of the course. Those before `settled` have had their cut or their collision.
    answers: Vec<Answer>,
    settled: usize,
    score: Score,
    steadiness: Steadiness,
    hearts: u32,
    side: Side,
    tapped_at: Option<Tick>,
    whiffs_since_a_cut: u32,
    /// The whiffs that have come between an early tap and its cut. They count after that cut, as they would have to if
    /// they were delivered late.
    held_whiffs: u32,
    collided_at: Option<Tick>,
    /// When the last heart was taken.
    hurt_at: Option<Tick>,
    /// The latest foes that have taken a heart. No more than these can still have a tap to come.
    hurt_by: [Option<Placed>; 4],
    /// How long a collision waits for a touch that may be delivered late.
    grace: Ticks,
    /// When a drill had the last of the cuts that it asks for.
    passed_at: Option<Tick>,
    bursts: Stream,
    outcome: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Awaited,
    /// `error` is how many ticks late the tap was.
    Tapped {
        grade: Grade,
        error: i32,
    },
    Missed,
}

impl Rules for Journey {
    const NAME: &'static str = OniRun::NAME;
    const VERSION: u32 = OniRun::VERSION;
    const TUNING: &'static str = OniRun::TUNING;

    type Tuning = tuning::Tuning;
    type Command = Command;
    type Event = JourneyEvent;

    fn new(all: tuning::Tuning, _: &str, seed: Seed) -> Result<Self, SetupError> {
        limits::check(&all)?;
        let (mut tuning, mut setup) =
            all.journey.zip(all.setup).ok_or(SetupError::Invalid("the figures need `journey` and `setup`"))?;
        tuning.check()?;
        if let Purpose::Drill(foe) = setup.purpose {
            let drill = tuning.drills.get(&foe).ok_or(SetupError::Invalid("there is no drill for that foe"))?;
            (setup.level.bars, setup.level.phases) = (vec![drill.bars.clone(); DRILL_ROUNDS].concat(), None);
        }
        let read = if setup.purpose == Purpose::Marathon { Course::of_a_marathon } else { Course::of };
        let mut course = read(&setup.level).map_err(|error| SetupError::in_level("in the chart: ", error))?;
        tuning.hearts = setup.level.hearts.unwrap_or(tuning.hearts);
        if let Purpose::Practice(bar) = setup.purpose {
            course.skip_to(bar);
        }
        Ok(Self {
            burst: all.burst,
            now: Tick(0),
            answers: vec![Answer::Awaited; course.notes.len()],
            settled: 0,
            score: Score::default(),
            steadiness: Steadiness::default(),
            hearts: tuning.hearts,
            side: Side::Left,
            tapped_at: None,
            whiffs_since_a_cut: 0,
            held_whiffs: 0,
            collided_at: None,
            hurt_at: None,
            hurt_by: [None; 4],
            grace: tuning.grace,
            passed_at: None,
            bursts: seed.stream("bursts"),
            outcome: None,
            course,
            setup,
            tuning,
        })
    }

    fn step(&mut self, commands: &[Issued<Command>], events: &mut Vec<JourneyEvent>) {
        self.now = self.now.next();
        if self.now == Tick(1) {
            let (bpm, first_beat) = (self.setup.level.bpm, self.course.first_beat);
            events.push(JourneyEvent::Stage { level: self.setup.number.unwrap_or(0), bpm, first_beat });
        }
        for issued in commands.iter().filter(|issued| issued.command == Command::Swing) {
            let landed = self.now - issued.age.min(OLDEST_TOUCH);
            self.settle(landed, landed, events);
            if self.is_under_way() {
                self.tap(landed, events);
            }
        }
        self.settle(self.now, self.now.next() - self.grace, events);
        if self.outcome.is_none() && self.is_finished() {
            self.outcome = Some(Outcome::Won);
        }
    }

    fn allow_for_delay(&mut self, delay: Seconds) {
        self.grace = Ticks(self.tuning.grace.0 + delay.ticks().0).min(LONGEST_GRACE.ticks());
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn stop(&mut self) {
        // A player who leaves while the last cone is still in the air has finished the stage.
        self.outcome = self.outcome.or(Some(if self.is_decided(self.now) { Outcome::Won } else { Outcome::Stopped }));
    }

    fn points(&self) -> u32 {
        self.score.points
    }

    fn tally(&self) -> Tally {
        if self.setup.purpose == Purpose::Marathon {
            let (score, bpm) = (self.score, self.bpm_reached());
            let counts = [("kills", score.kills), ("cuts", score.cuts), ("accuracy", score.accuracy()), ("bpm", bpm)];
            return Tally::new(score.points, Rank::of(bpm, Self::MARATHON_BPM_RANKS), counts);
        }
        let counts = [
            ("kills", self.score.kills),
            ("timing", self.score.timing),
            ("level", self.setup.number.unwrap_or(0)),
            ("stars", self.stars()),
            ("accuracy", self.score.accuracy()),
            ("hearts", self.hearts),
            ("most", self.greatest_score()),
        ];
        Tally::new(self.score.points, Rank::of(self.stars(), [3, 2, 1]), counts)
    }
}

impl Journey {
    /// The least tempos that earn excellent, good and pass.
    pub const MARATHON_BPM_RANKS: [u32; 3] = [200, 160, 120];

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    /// What has become of a note of the course. A tap that is still waiting for its cut is not told of yet.
    pub fn fate(&self, note: Note) -> Answer {
        let index = self.course.notes_in(note.pulse..note.pulse + 1).start;
        if index < self.settled { self.answers[index] } else { Answer::Awaited }
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn hearts(&self) -> u32 {
        self.hearts
    }

    pub fn multiplier(&self) -> u32 {
        self.score.multiplier(&self.tuning)
    }

    pub fn is_in_fever(&self) -> bool {
        self.multiplier() == Score::FEVER
    }

    pub fn pack_size(&self) -> u32 {
        self.score.pack_size(&self.tuning)
    }

    pub fn greatest_score(&self) -> u32 {
        Score::greatest(&self.course.notes, &self.tuning)
    }

    pub fn stars(&self) -> u32 {
        let is_won = self.outcome.map_or(self.is_decided(self.now), |outcome| outcome == Outcome::Won);
        if is_won && self.setup.purpose == Purpose::Stage { self.score.stars(&self.tuning) } else { 0 }
    }

    pub fn is_all_perfect(&self) -> bool {
        self.stars() == 3 && self.score.accuracy() == 100
    }

    /// How many milliseconds late the player has been, if he has been steadily early or late.
    pub fn steady_error(&self) -> Option<i16> {
        self.steadiness.error()
    }

    /// The number of cuts that a drill asks for.
    pub fn drill_cuts(&self) -> Option<u32> {
        let Purpose::Drill(foe) = self.setup.purpose else { return None };
        Some(self.tuning.drills[&foe].cuts)
    }

    /// Whether foes are still coming.
    pub fn is_under_way(&self) -> bool {
        self.outcome.is_none() && self.passed_at.is_none()
    }

    pub fn is_past_its_last_note(&self) -> bool {
        self.settled == self.answers.len()
    }

    /// How many of each hundred notes have been cut or missed.
    pub fn percent_reached(&self) -> u32 {
        (100 * self.settled / self.answers.len().max(1)) as u32
    }

    pub fn bpm_reached(&self) -> u32 {
        self.course.bpm_at(self.last_bar() * PULSES_PER_BAR) as u32
    }

    /// The bar, from 0, of the last note that was cut or missed.
    pub fn last_bar(&self) -> i32 {
        self.course.notes[..self.settled].last().map_or(0, |note| note.owner.slot / PULSES_PER_BAR)
    }

    /// The note, from the index `first` on, that a tap would answer, unless the tap is nearer to an earlier note.
    pub fn note_meant(&self, landed: Tick, first: usize) -> Option<usize> {
        self.note_for(landed, first).filter(|&index| self.course.nearest_note(landed) >= Some(index))
    }
}
