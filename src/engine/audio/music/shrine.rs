//! The march of Shrine Defence, in a dotted, limping step. It hangs on A, and comes home to D only at the gate.

use super::Instrument::{Bass, Block, Flute, Kane, Koto, Shamisen, Shime, Taiko};
use super::{Part, Section, part};

pub const SECTIONS: &[Section] = &[&PARADE, &GATE, &FOXFIRE, &PARADE, &TIPTOE, &GATE];

/// The flute and koto play while the player builds, the band marches in with a round, and a boss brings the rest.
const fn band(melody: &'static str, strum: &'static str, bass: &'static str, drums: Drums) -> [Part; 11] {
    [
        part(Flute, 0.0, 0.9, melody),
        part(Koto, 0.0, 0.55, strum),
        part(Bass, 0.3, 0.9, bass),
        part(Taiko, 0.3, 1.15, drums.taiko),
        part(Shamisen, 0.4, 1.1, melody),
        part(Shime, 0.4, 1.1, drums.shime),
        part(Block, 0.6, 0.8, ". . x . . . x .,x | . . x . . x,x x ."),
        part(Kane, 0.85, 1.2, "X . x .,x X . x .,x | X . x .,x X x,x X ."),
        // These fill the gaps in the march. Two strokes of one drum at once would only be a louder stroke.
        part(Taiko, 0.85, 1.4, ". x,x . x,. . x,x . x,. | . x,x . x,. . x,x . X,."),
        part(Shime, 0.85, 1.2, ".,o . .,o . .,o . .,x ."),
        part(Shamisen, 0.85, 0.95, ". D4,D4 . D4 . D4,D4 . C4 | . D4,D4 . D4 . D4,D4 . F4,C4"),
    ]
}

struct Drums {
    taiko: &'static str,
    shime: &'static str,
}

const MARCH: Drums = Drums {
    taiko: "X . x . X . x . | X . x .,x X . . . | X . x . X . x . | X . x .,x X . X .",
    shime: "x . X o,x x . X o,x | x . X o,x x o,o X x,x",
};

const CREEP: Drums =
    Drums { taiko: "X . . . x . . . | X . . .,o x . x .", shime: "o . x . o . x .,o | o . x . o o,o x x,x" };

const PARADE: [Part; 11] = band(
    "A4 - A4 -,G4 A4 - D5 - | C5 -,A4 G4 -,C5 A4 - - . | F4 - F4 -,D4 F4 - A4 - | G4 -,F4 D4 -,F4 G4 - - . |
     A4 - A4 -,G4 A4 - D5 - | F5 -,D5 C5 -,D5 A4 - - . | G4 -,A4 C5 A4 G4 -,F4 D4 F4 | A4 - - - - - . .",
    "D4 . A3 . F4 . A3 . | F3 . C4 . F4 . C4 A3 | D4 . A3 . D4 . F4 . | G3 . D4 . C4 . D4 F4 |
     D4 . A3 . F4 . A3 . | F3 . C4 . F4 . C4 A3 | G3 . D4 . C4 . G3 . | A3 . D4 . A4 D5 C5 G4",
    "D3 . A3 . D3 . A3 . | F3 . C3 . F3 . A3 . | D3 . A3 . D3 . F3 . | G3 . D3 . G3 . C3 . |
     D3 . A3 . D3 . A3 . | F3 . C3 . F3 . A3 . | G3 . D3 . C3 . G3 . | A3 . A3 . A3 G3 F3 C3",
    MARCH,
);

const GATE: [Part; 11] = band(
    "A4 - A4 -,G4 A4 - D5 - | C5 -,A4 G4 -,C5 A4 - - . | F4 - F4 -,D4 F4 - A4 - | G4 -,F4 G4 -,A4 C5 - - . |
     D5 - D5 -,C5 D5 - F5 - | D5 -,C5 A4 -,G4 A4 - C5 - | A4 -,G4 F4 G4 A4 -,F4 C4 F4 | D4 - - - - - . .",
    "D4 . A3 . F4 . A3 . | F3 . C4 . F4 . C4 A3 | D4 . A3 . D4 . F4 . | C4 . G3 . C4 . G4 A4 |
     G3 . D4 . G4 . D4 . | F3 . C4 . F4 . A3 . | D4 . A3 . C4 . G3 . | A3 . D4 . A4 G4 F4 D4",
    "D3 . A3 . D3 . A3 . | F3 . C3 . F3 . A3 . | D3 . A3 . D3 . F3 . | C3 . G3 . C3 . A3 . |
     G3 . D3 . G3 . D3 . | F3 . C3 . F3 . A3 . | D3 . F3 . A3 . C3 . | D3 . A3 . D3 D3 . .",
    MARCH,
);

/// Long notes that drift down from the top of the flute.
const FOXFIRE: [Part; 11] = band(
    "F5 - - - D5 - C5 D5 | A4 - - - - - . . | D5 - - - C5 - A4 C5 | G4 - - - - - . . |
     F4 - - G4 A4 - C5 - | D5 - - F5 D5 - C5 - | A4 - - C5 G4 - F4 G4 | A4 - - - - - . .",
    "F3 C4 F4 . A4 . F4 . | D4 . F4 . D5 C5 A4 F4 | G3 D4 G4 . F4 . D4 . | C4 . G3 . C5 A4 G4 D4 |
     F3 C4 . . F4 . C4 . | G3 D4 . . G4 . D4 . | F3 C4 . . C4 . G3 . | A3 . D4 . F5 D5 C5 G4",
    "F3 . . . C3 . F3 . | D3 . . . A3 . D3 . | G3 . . . D3 . G3 . | C3 . . . G3 . C3 . |
     F3 . . . C3 . F3 . | G3 . . . D3 . G3 . | F3 . . . C3 . G3 . | A3 . A3 . A3 G3 F3 C3",
    CREEP,
);

/// The small yokai sneak up, and the koto peeps out after them.
const TIPTOE: [Part; 11] = band(
    "D4 . F4 . A4 . G4,A4 G4 | D4 . C4 D4 . . . . | F4 . A4 . C5 . A4,C5 A4 | F4 . D4 F4 . . . . |
     G4 . C5 . D5 . C5,D5 C5 | A4 . C5 . F5 - D5 . | C5 -,A4 G4 . A4 -,G4 F4 . | G4 - - - D4 F4 G4 -",
    "A3 . . . D4 . . . | A3 . . . D5 . C5,D5 A4 | F3 . . . C4 . . . | F3 . . . F5 . D5,F5 C5 |
     G3 . . . D4 . . . | F3 . C4 . A3 . D4 . | C4 . G3 . F3 . C4 . | G3 . D4 . G3 . C4 .",
    "D3 . . A3 D3 . . . | D3 . . A3 D3 . . C3 | F3 . . C3 F3 . . . | F3 . . C3 F3 . . F3 |
     G3 . . D3 G3 . . . | F3 . . C3 D3 . . . | C3 . G3 . F3 . C3 . | G3 . G3 . G3 F3 D3 C3",
    CREEP,
);
