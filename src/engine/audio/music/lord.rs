//! The oni lord's tune, in the miyako-bushi scale on D. Its semitones menace, and it keeps the effects' D, G and A.

use super::Instrument::{Bass, Block, Flute, Kane, Koto, Shamisen, Shime, Taiko};
use super::{Part, Section, part};

pub const SECTIONS: &[Section] = &[&THRONE, &CLUB, &MOCKERY, &WRATH];

/// He starts with low strings and drums. His second phase brings the flute, and his third the alarm.
const fn band(melody: &'static str, bass: &'static str, shiver: &'static str, taiko: &'static str) -> [Part; 10] {
    [
        part(Shamisen, 0.0, 0.95, melody),
        part(Bass, 0.0, 1.05, bass),
        part(Taiko, 0.0, 1.15, taiko),
        // The shamisen dies too soon for the long notes.
        part(Koto, 0.3, 0.35, melody),
        part(Shime, 0.3, 1.1, "o . X . o . X . | o . X . o o,o X x"),
        part(Flute, 0.6, 0.85, melody),
        part(Block, 0.6, 0.7, ". x . x . x . x | . x . x . x . ."),
        part(Koto, 0.85, 0.4, shiver),
        part(Kane, 0.85, 1.4, "X . x X . x X x | X . x X x,x x X ."),
        // This fills the gaps in the other taiko part.
        part(Taiko, 0.85, 1.3, ". .,x x,x . .,x x,x . .,x"),
    ]
}

const STOMP: &str = "X x . X x . X . | X . . X . . X x | X x . X x . X . | X . . X X . X,x X";
const BLOWS: &str = "X X . . . . x x | X . . X . . X .";

const THRONE: [Part; 10] = band(
    "D4 - - - - - Eb4 - | D4 - - - . . . . | D4 - - Eb4 - - A4 - | G4 - Eb4 - D4 - . . |
     D4 - - - - - Eb4 - | G4 - - - A4 - Bb4 - | A4 - - G4 - - Eb4 - | D4 - - - - - . .",
    "D3 D3 . D3 D3 . Eb3 . | D3 D3 . D3 A3 G3 Eb3 Eb3 | D3 D3 . Eb3 Eb3 . Eb3 . | G3 . Eb3 . D3 D3 Bb2 Eb3",
    ". D5 Eb5 . D5 Eb5 . D5 | . D5 Eb5 . A5 G5 Eb5 D5",
    STOMP,
);

/// Two blows, and the club is dragged back.
const CLUB: [Part; 10] = band(
    "A4 A4 . . . . Bb4 A4 | Eb4 - - G4 - - Eb4 D4 | A4 A4 . . . . Bb4 D5 | Eb5 - - D5 - - Bb4 A4 |
     D5 D5 . . . . Eb5 D5 | Bb4 - - A4 - - G4 A4 | Bb4 A4 G4 A4 G4 Eb4 G4 Eb4 | D4 - - Eb4 - - D4 .",
    "D3 D3 . D3 D3,D3 D3 . . | Eb3 . Eb3 Eb3 . Eb3 Eb3 . | D3 D3 . D3 D3,D3 D3 . . | Eb3 . Eb3 G3 . G3 Eb3 . |
     G3 G3 . G3 G3,G3 G3 . . | Eb3 . Eb3 Eb3 . Eb3 Eb3 . | G3 . G3 . Eb3 . Bb2 . | D3 D3 . Eb3 Eb3 . D3 D3",
    ". . D5 Eb5 D5 A4 . . | . G5 Eb5 . G5 Eb5 . .",
    BLOWS,
);

/// The keep's theme, gone sour.
const MOCKERY: [Part; 10] = band(
    "D4 - - A4 - - G4 A4 | Eb5 - - - D5 - Bb4 - | Bb4 - - G4 - - Eb4 G4 | A4 - - - - - . . |
     D4 - - A4 - - G4 A4 | Eb5 - - - D5 - Eb5 - | D5 - - Bb4 - - G4 Bb4 | A4 - - - - - . .",
    "D3 D3 . D3 D3 . D3 . | Eb3 Eb3 . Eb3 G3 . G3 . | Eb3 Eb3 . Eb3 Eb3 . Bb2 . | D3 D3 . D3 A3 Bb3 A3 Eb3",
    ". D5 A5 . D5 A5 . . | . G5 A5 . . G5 . G5 | . Eb5 G5 . Eb5 G5 . . | . D5 Eb5 . A5 G5 Eb5 D5",
    STOMP,
);

/// A climb in trembling notes, and a fall down the whole scale.
const WRATH: [Part; 10] = band(
    "D4 D4 Eb4 D4 D4 Eb4 G4 Eb4 | D4 D4 Eb4 D4 A4 - - . | G4 G4 A4 G4 G4 A4 Bb4 A4 | G4 G4 A4 G4 Eb5 - - . |
     D5 - - Eb5 - - D5 - | Eb5 - D5 - Eb5 D5 Eb5 D5 | Eb5 D5 Bb4 A4 Bb4 A4 G4 Eb4 | A4 - - Eb4 - - Eb4 -",
    "D3 . . D3 . . D3 . | D3 . . D3 Eb3 Eb3 Eb3 Eb3 | G3 . . G3 . . G3 . | G3 . . G3 A3 A3 A3 A3 |
     Bb3 Bb3 . A3 A3 . Bb3 . | A3 . Bb3 . A3 A3 A3 A3 | G3 . G3 . Eb3 . Eb3 . | A3 A3 . Eb3 Eb3 . Eb3,Eb3 Eb3",
    ". A5 . . A5 . . A5 | . A5 . . . A5 G5 Eb5",
    STOMP,
);
