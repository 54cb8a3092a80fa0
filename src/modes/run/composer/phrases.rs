//! The rhythms of `assets/run/phrases.json`. Each is eight bars, and falls on the melody of one section of its road's tune.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::modes::run::rules::journey::{Course, PULSES_PER_BAR, RoadName};

#[derive(Deserialize)]
pub struct Phrase {
    pub section: u8,
    /// The bars are written as in a chart, with an `x` for each tap and a space between them.
    bars: &'static str,
}

impl Phrase {
    /// Those of a road that are not too crowded for this tempo, from the one with the fewest taps.
    pub fn all_for(road: RoadName, bpm: u32) -> Vec<&'static Self> {
        static ALL: LazyLock<BTreeMap<RoadName, Vec<Phrase>>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../../../assets/run/phrases.json")).expect("tests read it")
        });
        // Half beats are let through at any tempo, since the Marathon is meant to become too fast.
        let has_room = |gap: i32| gap >= PULSES_PER_BAR / 8 || Course::has_room(gap, bpm.into());
        ALL[&road].iter().filter(|phrase| has_room(phrase.least_gap())).collect()
    }

    pub fn bars(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.bars.split(' ')
    }

    /// The fewest pulses between two taps, or from the last to the start of the next phrase.
    fn least_gap(&self) -> i32 {
        let starts = (0..).step_by(PULSES_PER_BAR as usize);
        let taps = self.bars().zip(starts).flat_map(|(bar, start)| taps_of(bar).map(move |pulse| start + pulse));
        let taps = Vec::from_iter(taps.chain([8 * PULSES_PER_BAR]));
        taps.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(PULSES_PER_BAR)
    }
}

/// The pulses of a bar's taps.
pub fn taps_of(bar: &str) -> impl Iterator<Item = i32> {
    let pulses = (0..).step_by(PULSES_PER_BAR as usize / bar.len());
    bar.chars().zip(pulses).filter_map(|(slot, pulse)| (slot == 'x').then_some(pulse))
}
