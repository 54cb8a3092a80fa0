//! A chart worked out in time: where each foe stands, and when each tap is due.

use std::ops::Range;

use super::chart::{Chart, InstrumentName};
use super::foe::Foe;
use super::tempo::{PULSES_PER_BAR, PULSES_PER_BEAT, TempoMap};
use crate::engine::rules::SetupError;
use crate::engine::rules::limit::within;
use crate::engine::sim::Tick;

const FASTEST: f64 = 200.0;
const MOST_MARATHON_BARS: usize = 1024;
const LEAST_MILLISECONDS_APART: f64 = 160.0;
const VILLAGER_MILLISECONDS: f64 = 250.0;
/// A stage is counted in for one bar, or for this many seconds if a bar is longer.
const LONGEST_COUNT_IN: f64 = 3.0;

#[derive(Debug, thiserror::Error)]
pub enum ChartError {
    #[error(transparent)]
    Range(#[from] SetupError),
    #[error("mode must be \"run\"")]
    Mode,
    #[error("lead must be shamisen, koto, flute or bones, not {0}")]
    Lead(&'static str),
    #[error("bar {bar} has {slots} slots, but must have 4, 8, 12 or 16")]
    Slots { bar: usize, slots: usize },
    #[error("bar {bar}: {letter:?} is not a foe: use o, I, D, p, t, g, s, v, c, or . for a rest")]
    Letter { bar: usize, letter: char },
    #[error("{0}: two due taps are {1} ms apart, and must be at least {LEAST_MILLISECONDS_APART} ms apart")]
    Crowded(Bars, f64),
    #[error("{0}: a villager is {1} ms from a due tap, and must be more than {VILLAGER_MILLISECONDS} ms from one")]
    Villager(Bars, f64),
    #[error("no bar has a due tap")]
    Empty,
}

/// The bars, from 1, in which two foes that clash are written.
#[derive(Debug)]
pub struct Bars(i32, i32);

impl std::fmt::Display for Bars {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.0.min(self.1), self.0.max(self.1)) {
            (first, last) if first == last => write!(out, "bar {first}"),
            (first, last) => write!(out, "bar {first} and bar {last}"),
        }
    }
}

pub struct Course {
    tempo: TempoMap,
    /// The time of the chart's first beat, in seconds. It is in the past for a game that starts at a later bar.
    pub first_beat: f64,
    /// The pulses that are played, from the start of the first bar to the end of the last.
    pub pulses: Range<i32>,
    /// In the order of their slots.
    pub foes: Vec<Placed>,
    /// In the order in which they are due.
    pub notes: Vec<Note>,
}

/// A foe in its slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub foe: Foe,
    pub slot: i32,
}

/// A tap that is due.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub pulse: i32,
    pub owner: Placed,
    /// Which of its foe's taps it is, from 0.
    pub stroke: usize,
}

impl Note {
    pub fn is_the_last_stroke(self) -> bool {
        self.stroke + 1 == self.owner.foe.taps().len()
    }
}

impl Placed {
    pub fn notes(self) -> impl Iterator<Item = Note> {
        let note = move |(stroke, after): (usize, &i32)| Note { pulse: self.slot + after, owner: self, stroke };
        self.foe.taps().iter().enumerate().map(note)
    }

    fn bar_number(self) -> i32 {
        self.slot / PULSES_PER_BAR + 1
    }
}

impl Course {
    pub const FASTEST_MARATHON: f64 = 650.0;

    pub fn of(chart: &Chart) -> Result<Self, ChartError> {
        let course = Self::within_limits(chart, Chart::MOST_BARS, FASTEST)?;
        course.check_the_gaps()?;
        Ok(course)
    }

    /// A marathon's taps may come as close together as they like.
    pub fn of_a_marathon(chart: &Chart) -> Result<Self, ChartError> {
        Self::within_limits(chart, MOST_MARATHON_BARS, Self::FASTEST_MARATHON)
    }

    /// Whether two taps may be this many pulses apart.
    pub fn has_room(pulses: i32, bpm: f64) -> bool {
        milliseconds(pulses, bpm) >= LEAST_MILLISECONDS_APART
    }

    fn within_limits(chart: &Chart, most_bars: usize, fastest: f64) -> Result<Self, ChartError> {
        check_the_fields(chart, most_bars, fastest)?;
        let mut foes = Vec::new();
        for (bar, text) in (1..).zip(&chart.bars) {
            read_bar(bar, text, &mut foes)?;
        }
        let mut notes: Vec<_> = foes.iter().flat_map(|placed| placed.notes()).collect();
        notes.sort_by_key(|note| note.pulse);
        // A foe in the last bar may have taps in the bar after it.
        let bars = (notes.last().ok_or(ChartError::Empty)?.pulse / PULSES_PER_BAR + 1).max(chart.bars.len() as i32);
        let first_beat = (240.0 / chart.bpm).min(LONGEST_COUNT_IN);
        Ok(Self { tempo: TempoMap::of(chart), first_beat, pulses: 0..bars * PULSES_PER_BAR, foes, notes })
    }

    /// Leaves out the bars before this one, which counts from 0.
    pub fn skip_to(&mut self, bar: u16) {
        let start = (i32::from(bar) * PULSES_PER_BAR).min(self.pulses.end - PULSES_PER_BAR);
        self.first_beat -= self.time(start) - self.time(0);
        self.pulses.start = start;
        self.foes.retain(|placed| placed.slot >= start);
        self.notes.retain(|note| note.owner.slot >= start);
    }

    pub fn bpm_at(&self, pulse: i32) -> f64 {
        self.tempo.bpm_at(pulse)
    }

    /// The length of a beat at this time.
    pub fn seconds_per_beat(&self, time: f64) -> f64 {
        60.0 / self.bpm_at(self.pulse_at(time) as i32)
    }

    /// Each pulse's time is worked out from the first beat, so that nothing drifts.
    pub fn time(&self, pulse: i32) -> f64 {
        self.first_beat + self.tempo.time_of(pulse)
    }

    pub fn tick(&self, pulse: i32) -> Tick {
        Tick::nearest(self.time(pulse))
    }

    pub fn pulse_at(&self, time: f64) -> f64 {
        self.tempo.pulse_at(time - self.first_beat)
    }

    pub fn foes_in(&self, slots: Range<i32>) -> &[Placed] {
        let [first, end] = [slots.start, slots.end].map(|slot| self.foes.partition_point(|foe| foe.slot < slot));
        &self.foes[first..end]
    }

    /// The indices of the notes that are due in these pulses.
    pub fn notes_in(&self, pulses: Range<i32>) -> Range<usize> {
        let index = |pulse| self.notes.partition_point(|note| note.pulse < pulse);
        index(pulses.start)..index(pulses.end)
    }

    /// The index of the note that is due nearest to a tick.
    pub fn nearest_note(&self, tick: Tick) -> Option<usize> {
        let after = self.notes.partition_point(|note| self.tick(note.pulse) < tick);
        let either_side = after.saturating_sub(1)..self.notes.len().min(after + 1);
        either_side.min_by_key(|&index| self.tick(self.notes[index].pulse).0.abs_diff(tick.0))
    }

    pub fn bar_at(&self, time: f64) -> i32 {
        (self.pulse_at(time) / f64::from(PULSES_PER_BAR)).floor() as i32
    }

    /// Whether a boss drums in this bar, and nothing else happens in it.
    pub fn only_calls_in(&self, bar: i32) -> bool {
        let pulses = bar * PULSES_PER_BAR..(bar + 1) * PULSES_PER_BAR;
        let foes = self.foes_in(pulses.clone());
        !foes.is_empty() && foes.iter().all(|placed| placed.foe == Foe::Call) && self.notes_in(pulses).is_empty()
    }

    fn check_the_gaps(&self) -> Result<(), ChartError> {
        let milliseconds = |from: i32, to: i32| milliseconds((from - to).abs(), self.bpm_at(from).max(self.bpm_at(to)));
        for pair in self.notes.windows(2) {
            let gap = milliseconds(pair[0].pulse, pair[1].pulse);
            if gap < LEAST_MILLISECONDS_APART {
                let bars = Bars(pair[0].owner.bar_number(), pair[1].owner.bar_number());
                return Err(ChartError::Crowded(bars, gap.floor()));
            }
        }
        for villager in self.foes.iter().filter(|placed| placed.foe == Foe::Villager) {
            let near = self.notes_in(villager.slot - PULSES_PER_BEAT..villager.slot + PULSES_PER_BEAT);
            for note in &self.notes[near] {
                let gap = milliseconds(villager.slot, note.pulse);
                if gap <= VILLAGER_MILLISECONDS {
                    return Err(ChartError::Villager(
                        Bars(villager.bar_number(), note.owner.bar_number()),
                        gap.floor(),
                    ));
                }
            }
        }
        Ok(())
    }
}

fn milliseconds(pulses: i32, bpm: f64) -> f64 {
    f64::from(pulses) * 5000.0 / bpm
}

fn check_the_fields(chart: &Chart, most_bars: usize, fastest: f64) -> Result<(), ChartError> {
    if chart.mode != "run" {
        return Err(ChartError::Mode);
    }
    within("bpm", chart.bpm, 60.0..=fastest)?;
    within("the number of tempos", chart.tempos.len(), 0..=most_bars / 8)?;
    chart.tempos.iter().try_for_each(|&bpm| within("a number in tempos", bpm, 60.0..=fastest))?;
    within("hearts", chart.hearts.unwrap_or(1), 1..=5)?;
    within("the number of bars", chart.bars.len(), 1..=most_bars)?;
    within("the length of name", chart.name.chars().count(), 0..=Chart::LONGEST_NAME)?;
    within("landmark", chart.landmark.unwrap_or(1), 1..=6)?;
    within("hour", chart.hour, 0.0..=2.0)?;
    within("transpose", chart.transpose, -3..=3)?;
    within("the number of sections", chart.sections.len(), 0..=most_bars / 8)?;
    within("the size of band", chart.band.as_ref().map_or(0, Vec::len), 0..=InstrumentName::ALL.len())?;
    if let Some([second, third]) = chart.phases.map(|bars| bars.map(usize::from)) {
        within("the first bar of phase 2", second, 1..=chart.bars.len())?;
        within("the first bar of phase 3", third, second..=chart.bars.len())?;
    }
    chart.lead.filter(|&lead| lead > InstrumentName::Bones).map_or(Ok(()), |lead| Err(ChartError::Lead(lead.name())))
}

/// `bar` counts from 1.
fn read_bar(bar: usize, text: &str, foes: &mut Vec<Placed>) -> Result<(), ChartError> {
    if let Some(letter) = text.chars().find(|&letter| letter != '.' && Foe::of(letter).is_none()) {
        return Err(ChartError::Letter { bar, letter });
    }
    if ![4, 8, 12, 16].contains(&text.len()) {
        return Err(ChartError::Slots { bar, slots: text.len() });
    }
    let slots = ((bar as i32 - 1) * PULSES_PER_BAR..).step_by(PULSES_PER_BAR as usize / text.len());
    foes.extend(text.chars().zip(slots).filter_map(|(letter, slot)| Some(Placed { foe: Foe::of(letter)?, slot })));
    Ok(())
}
