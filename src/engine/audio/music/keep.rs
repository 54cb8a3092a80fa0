//! The tune of Oni Keep. It drives in threes and twos, and its theme leaps from D to A to the D above.

use super::Instrument::{Bass, Block, Flute, Kane, Koto, Shamisen, Shime, Taiko};
use super::{Part, Section, part};

pub const SECTIONS: &[Section] = &[&ASSAULT, &BANNER, &STAIRS, &RAMPARTS, &ASSAULT, &SHADOWS, &RAMPARTS, &BANNER];

/// The koto picks out the melody over a heartbeat. In a fight the flute takes it up, and the shamisen drives it on.
const fn band(melody: &'static str, bass: &'static str, riff: &'static str, drums: Drums) -> [Part; 12] {
    [
        part(Koto, 0.0, 0.55, melody),
        part(Bass, 0.0, 0.8, bass),
        part(Taiko, 0.1, 1.0, "X . . x . . . ."),
        // Each later part for a drum keeps to the gaps in the earlier ones.
        part(Taiko, 0.3, 1.1, drums.taiko),
        part(Shamisen, 0.3, 0.7, riff),
        part(Flute, 0.4, 0.8, melody),
        part(Shime, 0.5, 1.1, drums.shime),
        part(Shamisen, 0.65, 0.6, melody),
        part(Block, 0.65, 0.7, ". . x . . x . x"),
        part(Kane, 0.85, 1.4, "X . X . X . X . | X . X . X x,x X x,x"),
        part(Taiko, 0.85, 1.3, ". x,x .,x . .,x .,x . ."),
        part(Koto, 0.85, 0.4, ". A5 . . A5 . . A5 | . A5 . . A5 . . G5"),
    ]
}

struct Drums {
    taiko: &'static str,
    shime: &'static str,
}

const CHARGE: Drums = Drums {
    taiko: ". . . . . . X . | . . . . . x X x | . . . . . . X . | . . x . X x X,x X,x",
    shime: "X o,o x X o,o x X o,x | X o,o x X o,o x X,o x,x",
};

const STALK: Drums =
    Drums { taiko: ". . . . . . x . | . . . . X . X x,x", shime: "x . o x . o x o,o | x . o x o,o o,o x,x X" };

const ASSAULT: [Part; 12] = band(
    "D4 - - A4 - - G4 A4 | D5 - - - C5 - A4 - | C5 - - G4 - - F4 G4 | A4 - - - - - . . |
     D4 - - A4 - - G4 A4 | D5 - - - F5 - D5 - | C5 - - A4 - - G4 C5 | A4 - - - - - . .",
    "D3 . . D3 . . A3 . | D3 . . D3 . . F3 . | C3 . . C3 . . G3 . | D3 . . D3 . . A3 C3 |
     D3 . . D3 . . A3 . | G3 . . G3 . . D3 . | F3 . . F3 . . C3 . | A3 . . A3 . G3 F3 C3",
    ". D4,D4 D4 . D4,D4 D4 . D4 | . D4,D4 D4 . D4,D4 F4 . D4 | . C4,C4 C4 . C4,C4 C4 . C4 | . D4,D4 D4 F4 A4 G4 F4 C4 |
     . D4,D4 D4 . D4,D4 D4 . D4 | . D4,D4 G4 . D4,D4 G4 . D4 | . C4,C4 F4 . C4,C4 F4 . C4 | . A4,A4 A4 D5 C5 A4 G4 F4",
    CHARGE,
);

/// The theme again, which this time reaches the top and comes home.
const BANNER: [Part; 12] = band(
    "D4 - - A4 - - G4 A4 | D5 - - - C5 - A4 - | C5 - - G4 - - F4 G4 | A4 - - - . A4 C5 D5 |
     F5 - - D5 - - C5 D5 | C5 - - A4 - - G4 A4 | F4 - G4 - A4 - C4 - | D4 - - - - - . .",
    "D3 . . D3 . . A3 . | D3 . . D3 . . F3 . | C3 . . C3 . . G3 . | D3 . . D3 . . F3 . |
     G3 . . G3 . . D3 . | F3 . . F3 . . C3 . | F3 . G3 . A3 . C3 . | D3 . . D3 . . D3 C3",
    ". D4,D4 D4 . D4,D4 D4 . D4 | . D4,D4 D4 . D4,D4 F4 . D4 | . C4,C4 C4 . C4,C4 C4 . C4 | . D4,D4 D4 . D4,D4 F4 . F4 |
     . D4,D4 G4 . D4,D4 G4 . D4 | . C4,C4 F4 . C4,C4 F4 . C4 | . C4,C4 . D4,D4 . D4,D4 . G4 |
     . D4,D4 D4 D5 C5 A4 G4 F4",
    CHARGE,
);

/// One figure, a step higher at each landing.
const STAIRS: [Part; 12] = band(
    "D4 D4 . D4 F4 - D4 . | G4 - F4 D4 - - . . | F4 F4 . F4 G4 - F4 . | A4 - G4 F4 - - . . |
     G4 G4 . G4 A4 - G4 . | C5 - A4 G4 - - . . | A4 A4 . A4 C5 C5 . C5 | D5 - - C5 - - D5 -",
    "D3 . . D3 . . D3 . | D3 . . D3 . . C3 D3 | F3 . . F3 . . F3 . | F3 . . F3 . . D3 F3 |
     G3 . . G3 . . G3 . | G3 . . G3 . . F3 G3 | A3 . . A3 . . A3 . | G3 . . A3 . . C4 .",
    ". . A4 . . A4 . A4 | . D4,D4 . . D4,D4 F4 G4 A4 | . . C5 . . C5 . C5 | . F4,F4 . . F4,F4 G4 A4 C5 |
     . . D5 . . D5 . D5 | . G4,G4 . . G4,G4 A4 C5 D5 | . . A4,A4 . . . A4,A4 . | . G4,G4 G4 . A4,A4 A4 C5,C5 C5",
    STALK,
);

/// Open sky, and long notes on F.
const RAMPARTS: [Part; 12] = band(
    "F5 - - - - - D5 C5 | D5 - - C5 - - A4 - | C5 - - - - - A4 G4 | A4 - - G4 - - F4 - |
     G4 - - - - - F4 G4 | A4 - - C5 - - D5 - | F5 - - D5 - - C5 G4 | A4 - - - - - . .",
    "F3 . . F3 . . C4 . | F3 . . F3 . . D3 . | C3 . . C3 . . G3 . | D3 . . D3 . . A3 . |
     G3 . . G3 . . D3 . | F3 . . F3 . . D3 . | G3 . . G3 . . C3 . | A3 . . A3 . G3 F3 C3",
    ". F4,F4 A4 C5 F4,F4 A4 . F4 | . F4,F4 A4 . F4,F4 A4 . F4 | . C4,C4 G4 C5 C4,C4 G4 . C4 |
     . D4,D4 F4 . D4,D4 A4 . D4 |
     . D4,D4 G4 D5 D4,D4 G4 . D4 | . C4,C4 F4 . C4,C4 F4 . F4 | . D4,D4 G4 . D4,D4 G4 . C4 | . A4,A4 A4 D5 C5 A4 G4 F4",
    CHARGE,
);

/// Scraps of the theme, with guards pacing between them.
const SHADOWS: [Part; 12] = band(
    "D4 - - A4 - - . . | . . . . G4 A4 F4 . | D4 - - G4 - - . . | . . . . F4 G4 C4 . |
     D4 - - A4 - - . . | . . . . C5 D5 A4 . | G4 - - A4 - - C5 - | D5 - - - A4 C5 D5 -",
    "D3 . . D3 . . D3 C3 | D3 . . F3 . . . . | G3 . . G3 . . G3 F3 | G3 . . C3 . . . . |
     D3 . . D3 . . D3 C3 | D3 . . F3 . . . . | G3 . . F3 . . C3 . | G3 . . G3 . . A3 C4",
    ". D4 . . D4 . D4,D4 F4 | D4 . C4 D4 . . . D4,D4",
    STALK,
);
