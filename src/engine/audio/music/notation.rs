//! The compact form of a line of notes, which the build script writes and the game reads.
//!
//! A line has one byte, called a symbol, for each sixteenth note. A symbol is one of the constants below, or else the
//! MIDI key of a note as it is written.

/// A step is an eighth note.
pub const STEPS_PER_BAR: u32 = 8;
pub const BARS_PER_SECTION: u32 = 8;

pub const REST: u8 = 0;
/// The note before goes on sounding.
pub const HOLD: u8 = 1;
/// `SOFT`, `PLAIN` and `HARD` are the three strokes of a drum.
pub const SOFT: u8 = 2;
pub const PLAIN: u8 = 3;
pub const HARD: u8 = 4;
