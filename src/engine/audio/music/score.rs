//! The tunes, as the build script compiles them from `assets/*/tunes`.

use super::instrument::Instrument;

/// A looping piece of music. The file `jig.toml` in any `tunes` folder becomes the constant `Tune::JIG`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(web, test), derive(serde::Serialize, serde::Deserialize))]
pub struct Tune(u16);

pub struct Score {
    pub step_seconds: f64,
    /// Steps are sent to the mixer this far ahead, which must cover the longest wait between two frames.
    pub lead_seconds: f64,
    /// The parts of each section, in the order of playing.
    pub sections: &'static [&'static [Part]],
}

/// What one instrument plays in one section.
pub struct Part {
    pub instrument: Instrument,
    /// The intensity from which this part plays.
    pub joins_at: f32,
    pub gain: f32,
    /// The notes, in the form of [`super::notation`]. They repeat to fill the section.
    pub symbols: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/tunes.rs"));

impl Tune {
    pub fn score(self) -> &'static Score {
        &SCORES[usize::from(self.0)]
    }

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SCORES.len() as u16).map(Self)
    }
}
