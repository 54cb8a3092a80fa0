//! The festival tune of a run, in the min'yō scale on D.

use super::Instrument::{Bass, Block, Flute, Kane, Koto, Shamisen, Shime, Taiko};
use super::{Part, Section, part};

pub const SECTIONS: &[Section] = &[&HOOK, &ANSWER, &SOARING, &CALLS, &HOOK, &LANTERNS, &SOARING, &ANSWER];

/// The shamisen has the melody from the start, so that a player with no combo still hears a tune.
const fn band(melody: &'static str, bass: &'static str, riff: &'static str, drums: Drums) -> [Part; 8] {
    [
        part(Shamisen, 0.0, 1.0, melody),
        part(Bass, 0.0, 1.0, bass),
        part(Block, 0.1, 1.0, drums.block),
        part(Taiko, 0.25, 1.0, drums.taiko),
        part(Shime, 0.4, 1.0, drums.shime),
        part(Flute, 0.55, 1.0, melody),
        part(Koto, 0.7, 0.45, riff),
        part(Kane, 0.85, 1.0, drums.kane),
    ]
}

struct Drums {
    block: &'static str,
    taiko: &'static str,
    shime: &'static str,
    kane: &'static str,
}

const MARCH: Drums = Drums {
    block: ". . X . . . X . | . . X . . x . x",
    taiko: "X . . x X . . . | X . . x X . x . | X . . x X . . . | X . x . X o,o x .",
    shime: "X o,o x o,o X o,o x o,x | X o,o x o,o X o,x .,x x",
    kane: "X . x,x . X . x,x . | X . x,x . X x,x X .",
};

const GALLOP: Drums = Drums {
    block: ". x . X . x . X",
    taiko: "X . . . x . . x | X . . . x . o,o x",
    shime: "X,. o,o x,. o,o X,. o,o x,. o,o | X,. o,o x,. o,o x,o o,o x,x X,x",
    kane: "X x,x X x,x X x,x X .",
};

/// Holds back in the bars where the melody calls, and fills those where it rests.
const REPLIES: Drums = Drums {
    block: ". . . . . . x x | X . x,x x . . . .",
    taiko: "X . . x . . . . | X .,x x X . . . .",
    shime: "x . . x . . o,o x,x | X,o o,x x,o X . o . o",
    kane: ". . . . . . . . | X x,x x,x X . . . .",
};

const SKIP: Drums = Drums {
    block: ". . x . . x . x",
    taiko: "X . . x . . x . | X . . x . . o,o x",
    shime: "X o,o o X o,o o X o,o",
    kane: "X . x,x X . x,x X .",
};

const HOOK: [Part; 8] = band(
    "D4 . D4,F4 G4 A4 - A4 C5 | A4 G4 F4 G4 A4 - - . | D4 . D4,F4 G4 A4 - C5 D5 | C5 A4 G4 F4 G4 - - . |
     A4 . A4,C5 D5 D5 - C5 A4 | C5 - A4 G4 F4 - G4 A4 | G4 G4,A4 G4 F4 D4 - C4 F4 | D4 - - . D4 D4 . .",
    "D3 . A3 . D3 . A3 . | F3 . C4 . D3 . A3 C3 | D3 . A3 . D3 . A3 . | C3 . G3 . C3 . G3 G3 |
     D3 . A3 . D3 . A3 . | F3 . C4 . F3 . C4 . | G3 . D3 . G3 . C3 . | D3 . A3 C4 D3 D3 . .",
    ". D5 . A4 . D5 . A4 | . C5 . A4 . D5,F5 D5,C5 A4 | . D5 . A4 . D5 . A4 | . G4 . C5 . C5,D5 C5,A4 G4",
    MARCH,
);

const ANSWER: [Part; 8] = band(
    "D4 . D4,F4 G4 A4 - A4 C5 | A4 G4 F4 G4 A4 - C5,A4 G4,F4 | D4 . D4,F4 G4 A4 - C5 D5 | F5 D5 C5 A4 C5 - - . |
     D5 D5,D5 C5 D5 F5 - D5 C5 | A4 A4,A4 G4 A4 C5 - A4 G4 | F4 G4 A4 C5 A4,C5 A4,G4 F4 C4 | D4 - - . D5 D5 . .",
    "D3 . A3 . D3 . A3 . | F3 . C4 . D3 . A3 C3 | D3 . A3 . D3 . A3 . | F3 . C4 . F3 . G3 A3 |
     D3 . A3 . D3 . A3 G3 | F3 . C4 . F3 . C4 A3 | F3 . F3 . G3 . A3 . | D3 . A3 C4 D3 D3 . .",
    ". D5 . A4 . D5 . A4 | . C5 . A4 . D5 . A4 | . D5 . A4 . D5 . A4 | . F4 . C5 . F4,G4 A4,C5 D5",
    MARCH,
);

const SOARING: [Part; 8] = band(
    "D5 - - C5 D5 - F5 - | D5 - C5 A4 C5 - - . | C5 - - A4 C5 - D5 - | C5 - A4 G4 A4 - - . |
     F4 - G4 A4 C5 - A4 - | G4 - A4 C5 D5 - - . | F5 D5 C5 A4 C5 A4 G4 F4 | G4 - A4 - A4,A4 A4 . .",
    "G3 . D3 G3 . G3 D3 . | F3 . C3 F3 . F3 G3 A3 | F3 . C3 F3 . F3 C3 . | D3 . A3 D3 . D3 C3 D3 |
     F3 . C3 F3 . F3 C3 . | G3 . D3 G3 . G3 A3 C4 | D3 . A3 . F3 . C4 . | G3 . A3 . A3 G3 F3 C3",
    "G4,D4 G4,A4 D5 A4 G4,D4 G4,A4 D5 A4 | F4,C4 F4,A4 C5 A4 F4,C4 F4,A4 C5 A4 |
     F4,C4 F4,A4 C5 A4 F4,C4 F4,A4 C5 A4 | D4,A3 D4,F4 A4 F4 D4,F4 G4,A4 C5 D5",
    GALLOP,
);

const CALLS: [Part; 8] = band(
    "A4 A4 . A4 G4 A4 . . | . . . . D4,D4 F4 G4 . | C5 C5 . C5 A4 C5 . . | . . . . F4,F4 G4 A4 . |
     D5 D5 . D5 C5 D5 . . | . . . . F5,D5 C5 A4 . | G4,G4 A4 F4,F4 G4 D4,D4 F4 C4,C4 D4 | F4 G4 A4 C5 D5 - . .",
    "D3 D3 . D3 . D3 . . | D3 . . D3 . . . C3 | F3 F3 . F3 . F3 . . | F3 . . F3 . . . F3 |
     G3 G3 . G3 . G3 . . | G3 . . G3 . . . A3 | G3 . F3 . D3 . C3 . | D3 . F3 G3 A3 . A3 .",
    ". . . . . . D5,C5 A4,G4 | A4 . . . . . . . | . . . . . . F5,D5 C5,A4 | C5 . . . . . . .",
    REPLIES,
);

/// A brighter strain on F, in threes and twos.
const LANTERNS: [Part; 8] = band(
    "F4 - - A4 - - C5 - | D5 - C5 A4 C5 - - . | G4 - - A4 - - C5 - | A4 - G4 F4 G4 - - . |
     F4 - - A4 - - C5 - | D5 - F5 D5 C5 - A4 C5 | D5 - - C5 - - A4 G4 | A4 - - . A4,G4 A4,C5 D5 C5",
    "F3 . . C4 . . F3 . | F3 . . C4 . . A3 . | C3 . . G3 . . C3 . | C3 . . G3 . . G3 . |
     F3 . . C4 . . F3 . | D3 . . A3 . . F3 . | G3 . . D3 . . G3 . | A3 . . A3 . . F3 .",
    ". C5 F5 . C5 F5 . C5 | . A4 F4 . . F5,D5 C5,A4 F4 | . G4 C5 . G4 D5 . G4 | . C5 D5 . . D5,C5 A4,G4 D4",
    SKIP,
);
