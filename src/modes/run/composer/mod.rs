//! Puts stages together out of composed phrases, for the Daily and the Marathon.
//!
//! A past date's Daily must never change, and it depends on all that is here and on `assets/run/phrases.json`. So a change
//! must leave the old dates as they were, which a test checks.

mod casting;
mod dice;
mod phrases;

use super::rules::journey::{Chart, InstrumentName, RoadName, Weather};
pub use casting::Cast;
pub use dice::Dice;
pub use phrases::Phrase;

/// A chart with no bars yet, on this road with a landmark, a weather, an hour and a lead that the dice choose.
pub fn setting(road: RoadName, bpm: u32, dice: &mut Dice) -> Chart {
    use Weather::{Clear, Drift, Embers, Fireflies, Fireworks, Lanterns, Lightning, Meteors, Mist, Rain};
    let (hour, weathers): (f32, &[Weather]) = match (road, dice.below(3)) {
        (RoadName::Storm, late) => (0.8 + 0.45 * late as f32, &[Rain, Lightning, Embers]),
        (_, 0) => (0.1, &[Clear, Drift, Mist, Rain]),
        (_, 1) => (1.0, &[Drift, Embers, Lanterns, Mist]),
        _ => (1.8, &[Fireflies, Lanterns, Fireworks, Meteors]),
    };
    Chart {
        hour,
        weather: Some(dice.pick(weathers)),
        // The sixth landmark is the boss's.
        landmark: Some(1 + dice.below(5) as u8),
        lead: Some(dice.pick(&[InstrumentName::Shamisen, InstrumentName::Koto, InstrumentName::Flute])),
        transpose: dice.below(5) as i8 - 2,
        ..Chart::empty(road, bpm.into())
    }
}

/// Adds a phrase to the end of a chart, at this tempo.
pub fn append(chart: &mut Chart, phrase: &Phrase, bpm: u32, cast: &Cast, dice: &mut Dice) {
    if !chart.bars.is_empty() {
        chart.tempos.push(bpm.into());
    }
    chart.sections.push(phrase.section);
    chart.bars.extend(cast.play(phrase, dice));
}
