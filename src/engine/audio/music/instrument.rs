//! The members of the band.

use crate::engine::audio::synth::{Clip, drums, flute, from_decibels, hertz, metal, strings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instrument {
    Shamisen,
    /// A second, deeper shamisen.
    Bass,
    Koto,
    Flute,
    Taiko,
    Shime,
    Block,
    /// Wood blocks tuned to the scale, like a xylophone.
    Bones,
    Kane,
}

impl Instrument {
    pub const ALL: [Self; 9] = [
        Self::Shamisen,
        Self::Bass,
        Self::Koto,
        Self::Flute,
        Self::Taiko,
        Self::Shime,
        Self::Block,
        Self::Bones,
        Self::Kane,
    ];

    /// The MIDI keys that are synthesised. Any other note is the nearest of them, played faster or slower.
    pub fn roots(self) -> &'static [u8] {
        match self {
            Self::Shamisen => &[62, 68, 74],
            Self::Bass => &[50, 57],
            Self::Koto => &[56, 63, 70, 77],
            Self::Flute => &[74, 80, 86],
            Self::Bones => &[76, 85],
            Self::Taiko | Self::Shime | Self::Block | Self::Kane => &[],
        }
    }

    /// One clip for each root, or a single one for percussion.
    pub fn synthesise(self) -> Vec<Clip> {
        let pitches = self.roots().iter().map(|&root| hertz(root));
        let (waves, peak) = match self {
            Self::Shamisen => (pitches.map(|pitch| strings::shamisen(pitch).in_room(0.2)).collect(), -14.0),
            Self::Bass => (pitches.map(|pitch| strings::shamisen(pitch).in_room(0.1)).collect(), -16.5),
            Self::Koto => (pitches.map(|pitch| strings::koto(pitch).in_room(0.25)).collect(), -12.5),
            Self::Flute => (pitches.map(flute::flute).collect(), -20.5),
            // Padded and low, so that nobody takes it for a count-in or a cut.
            Self::Taiko => (vec![drums::taiko(hertz(43), 0.09, 0.2).in_room(0.2)], -15.0),
            Self::Shime => (vec![drums::shime(hertz(74)).in_room(0.15)], -16.5),
            Self::Block => (vec![drums::wood(hertz(84), 0.016).in_room(0.2)], -17.0),
            Self::Bones => (pitches.map(|pitch| drums::wood(pitch, 0.04).in_room(0.2)).collect(), -11.5),
            Self::Kane => (vec![metal::kane(hertz(91)).in_room(0.15)], -18.5),
        };
        waves.into_iter().map(|wave| wave.into_clip(from_decibels(peak))).collect()
    }

    /// The flute and bones sound an octave above what is written, so that they can share the shamisen's line.
    pub fn transposition(self) -> u8 {
        if matches!(self, Self::Flute | Self::Bones) { 12 } else { 0 }
    }

    /// Seconds in which a note dies once its written length is over. `None` lets it ring.
    pub fn release(self) -> Option<f32> {
        match self {
            Self::Flute => Some(0.06),
            Self::Shamisen | Self::Bass => Some(0.22),
            Self::Koto | Self::Taiko | Self::Shime | Self::Block | Self::Bones | Self::Kane => None,
        }
    }

    /// The gain of an echo one step later. The flute has it in place of a room, which would stop with the note.
    pub fn echo(self) -> Option<f32> {
        (self == Self::Flute).then_some(0.2)
    }

    pub fn pan(self) -> f32 {
        match self {
            Self::Koto => 0.4,
            Self::Shime | Self::Bones => 0.3,
            Self::Flute => 0.25,
            Self::Bass | Self::Taiko => 0.0,
            Self::Shamisen => -0.25,
            Self::Block => -0.4,
            Self::Kane => -0.5,
        }
    }
}
