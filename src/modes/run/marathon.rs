//! The Marathon: phrase after phrase, each a little faster than the last.

use super::composer::{self, Cast, Dice, Phrase};
use super::rules::journey::{Course, Foe, Purpose, RoadName, Setup};
use crate::engine::sim::Seed;

const FIRST_BPM: u32 = 100;
const BPM_PER_PHRASE: usize = 5;
/// Another kind of foe joins after this many phrases.
const PHRASES_PER_FOE: usize = 2;
/// Each phrase is one of this many, which become the busier ones as the Marathon goes on.
const CHOICE: usize = 6;
/// Above this tempo, a villager would be too near to the beats beside him.
const FASTEST_VILLAGER: u32 = 200;

/// Long before its last phrase, taps come too close together for the sword to tell them apart. So nobody reaches its end.
pub fn stage(seed: Seed) -> Setup {
    let mut dice = Dice::new(seed);
    let mut chart = composer::setting(dice.pick(&RoadName::ALL), FIRST_BPM, &mut dice);
    for (index, bpm) in (FIRST_BPM..=Course::FASTEST_MARATHON as u32).step_by(BPM_PER_PHRASE).enumerate() {
        let mut phrases = Phrase::all_for(chart.road, bpm);
        phrases.retain(|phrase| chart.sections.last() != Some(&phrase.section));
        let first = (index / 2).min(phrases.len().saturating_sub(CHOICE));
        let phrase = dice.pick(&phrases[first..phrases.len().min(first + CHOICE)]);
        let others = Cast::BY_DIFFICULTY.into_iter().take(index.div_ceil(PHRASES_PER_FOE));
        let others = dice.some(others.filter(|&foe| foe != Foe::Villager || bpm <= FASTEST_VILLAGER).collect(), 2);
        let cast = Cast { foes: [vec![Foe::Pack], others].concat(), featured: None, is_on_the_beat: index < 2 };
        composer::append(&mut chart, phrase, bpm, &cast, &mut dice);
    }
    Setup { purpose: Purpose::Marathon, ..Setup::of(chart) }
}
