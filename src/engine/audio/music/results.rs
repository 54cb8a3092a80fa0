//! The tune under the results: quiet enough for the tally, and at rest on F. It ignores thickness.

use super::Instrument::{Flute, Koto};
use super::{Section, part};

pub const SECTIONS: &[Section] = &[&[
    part(
        Koto,
        0.0,
        0.85,
        "A4 . C5 D5 C5 . A4 . | G4 . A4 G4 F4 . . . | D4 . F4 G4 A4 . C5 A4 | G4 . . . . . C5,A4 G4 |
         A4 . C5 D5 F5 . D5 . | C5 . D5 C5 A4 . . . | G4 . A4 G4 D4 . G4 . | F4 . . . . . . .",
    ),
    part(
        Koto,
        0.0,
        0.55,
        "F3 C4 . . F3 C4 . . | G3 D4 . . A3 C4 . . | A3 . . . F3 C4 . . | G3 C4 D4 . G3 . . . |
         F3 C4 . . A3 D4 . . | F3 C4 . . A3 D4 . . | G3 D4 . . G3 C4 . . | F3 C4 F4 A4 C5 . . .",
    ),
    part(
        Flute,
        0.0,
        0.75,
        ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . . |
         C4 - - - D4 - - - | F4 - - - . . A4 - | G4 - - - . . D4 - | F4 - - - . . . .",
    ),
]];
