//! The title's tune: a flute over a rocking koto, in the yō scale on C. It ignores thickness.

use super::Instrument::{Bass, Block, Flute, Koto, Shamisen, Taiko};
use super::{Section, part};

pub const SECTIONS: &[Section] = &[MORNING, ROAD];

const MORNING: Section = &[
    part(
        Flute,
        0.0,
        1.3,
        "G4 - - A4 C5 - D5 - | C5 - A4,C5 A4 G4 - - . | F4 - - G4 A4 - C5 A4 | G4 - - - . . . . |
         G4 - - A4 C5 - D5 - | F5 - D5,F5 D5 C5 - A4 - | G4 - A4 G4 F4 - D4 - | C4 - - - . . . .",
    ),
    part(
        Koto,
        0.0,
        0.75,
        "C4 G4 C5 G4 . G4 D4 G4 | A3 F4 A4 F4 C4 G4 C5 . | F3 C4 F4 C4 . C4 A3 C4 | G3 D4 G4 . D5,C5 A4,G4 D4 . |
         C4 G4 C5 G4 . G4 D4 G4 | D4 A4 D5 A4 F3 C4 F4 . | G3 D4 G4 D4 F3 C4 G3 . | C4 G4 C5 . C4,D4 F4,G4 A4 .",
    ),
    part(Taiko, 0.0, 0.7, "X . . . . . . . | . . . . . . . o"),
];

/// The shamisen strolls through the opening of the run's tune, and the flute replies.
const ROAD: Section = &[
    part(
        Shamisen,
        0.0,
        1.1,
        "D4 - D4,F4 G4 A4 - A4 C5 | A4 G4 F4 G4 A4 - - - | . . . . . . . . | . . . . . . . . |
         D4 - D4,F4 G4 A4 - C5 D5 | C5 A4 G4 F4 G4 - - - | . . . . . . . . | . . . . . . . .",
    ),
    part(
        Flute,
        0.0,
        1.3,
        ". . . . . . . . | . . . . . . . C5 | D5 - - C5 A4 - G4 A4 | F4 - - - . . . . |
         . . . . . . . . | . . . . . . . A4 | C5 - A4 G4 F4 - D4 F4 | G4 - - - . . . .",
    ),
    part(
        Koto,
        0.0,
        0.65,
        "A3 . D4 . . . D4 . | F3 . C4 . D4 . F4 . | G3 D4 G4 D4 . D4 G3 D4 | F3 C4 F4 . C5,A4 G4,F4 C4 . |
         A3 . D4 . . . D4 . | C4 . G3 . C4 . D4 . | F3 C4 F4 C4 . A3 D4 . | G3 D4 G4 . G3,A3 C4,D4 F4 .",
    ),
    part(Bass, 0.0, 0.6, "D3 - - - . . . . | . . . . . . . . | G3 - - - . . . . | . . . . . . . ."),
    part(Block, 0.0, 0.6, ". . x . . . x . | . . x . . o . x"),
];
