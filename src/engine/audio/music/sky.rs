//! The night tune of Sky Hunt: a flute over a koto that rolls like the sea. It leans on G, where the run's leans on D.

use super::Instrument::{Bass, Block, Flute, Kane, Koto, Shamisen, Shime, Taiko};
use super::{Part, Section, part};

pub const SECTIONS: &[Section] = &[&MOONRISE, &TIDE, &MOONRISE, &LIGHTS];

/// The drums creep in as the sky fills.
const fn band(melody: &'static str, waves: &'static str, bass: &'static str) -> [Part; 8] {
    [
        part(Koto, 0.0, 0.8, waves),
        part(Flute, 0.0, 1.2, melody),
        part(Bass, 0.0, 1.0, bass),
        part(Block, 0.1, 0.8, ". . x . . x . . | . . x . . x . x"),
        part(Taiko, 0.25, 0.9, "X . . x . . x . | X . . x . . o,o x"),
        part(Shime, 0.45, 0.8, "x . o,o x . o,o x o | x . o,o x . o,o x,o o,x"),
        part(Shamisen, 0.7, 0.7, melody),
        part(Kane, 0.85, 0.8, "x . . x . . x,x . | x . . x . x,x x ."),
    ]
}

const MOONRISE: [Part; 8] = band(
    "G4 - - - - - A4 C5 | D5 - - C5 - - A4 - | G4 - - F4 - - D4 F4 | G4 - - - - - . . |
     G4 - - A4 - - C5 D5 | F5 - - D5 - - C5 - | A4 - C5 A4 G4 - F4 - | G4 - - - - - . .",
    "G3 D4 G4 A4 D4 G4 A4 D4 | G3 D4 G4 A4 D4 G4 C5 A4 | F3 C4 F4 G4 C4 F4 A4 F4 | G3 D4 G4 A4 D4 G4 D5 A4",
    "G3 . . G3 . . D3 . | G3 . . G3 . . A3 . | F3 . . F3 . . C3 . | G3 . . D3 . . F3 .",
);

const TIDE: [Part; 8] = band(
    "D5 - - - C5 D5 C5 A4 | C5 - - - - - . . | A4 - - - G4 A4 G4 F4 | G4 - - - - - . . |
     D4 - F4 G4 - - A4 - | C5 - A4 C5 - - D5 - | C5 - - A4 - - G4 F4 | D4 - - - F4 - . .",
    "A3 D4 F4 A4 D4 F4 A4 F4 | F3 C4 F4 A4 C4 F4 C5 A4 | A3 D4 F4 A4 D4 F4 A4 F4 | G3 C4 D4 G4 C4 D4 G4 A4",
    "D3 . . D3 . . A3 . | F3 . . F3 . . C3 . | D3 . . D3 . . F3 . | C3 . . C3 . . G3 .",
);

/// Short calls, with room between them for the saucers to answer.
const LIGHTS: [Part; 8] = band(
    "G4 D5 - G4 D5 - . . | . . C5 D5 C5 A4 . . | F4 C5 - F4 C5 - . . | . . A4 C5 A4 G4 . . |
     G4 D5 - G4 F5 - D5 - | C5 - D5 C5 A4 - G4 - | F4 - G4 A4 C5 - A4 F4 | G4 - - - . . D4 F4",
    "G3 . D4 G4 . D4 G4 . | G3 . D4 G4 . . D5,F5 G5 | F3 . C4 F4 . C4 F4 . | F3 . C4 F4 . . C5,D5 F5",
    "G3 . G3 . . D3 . . | G3 . G3 . . A3 C4 . | F3 . F3 . . C3 . . | F3 . F3 . . D3 F3 .",
);
