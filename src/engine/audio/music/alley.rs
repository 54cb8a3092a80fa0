//! The tune of Bone Alley. Its hook skips twice up a fourth, and leaves gaps in which the skeletons answer back.

use super::Instrument::{self, Bass, Block, Bones, Flute, Kane, Koto, Shamisen, Shime, Taiko};
use super::{Part, Section, part};

pub const SECTIONS: &[Section] = &[&ERRAND, &DELIVERY, &ROOFTOPS, &ERRAND, &TIPTOE, &JIG, &CHASE, &DELIVERY];

/// One of `players` has the melody, and the other replies in its rests. Beyond top speed they play it together.
const fn band(
    players: [Instrument; 2],
    melody: &'static str,
    reply: &'static str,
    flute: &'static str,
    bass: &'static str,
    offbeats: &'static str,
    drums: Drums,
) -> [Part; 11] {
    [
        part(players[0], 0.0, 1.0, melody),
        part(Bass, 0.0, 0.9, bass),
        part(players[1], 0.1, 0.9, reply),
        part(Block, 0.1, 0.6, drums.block),
        part(Taiko, 0.3, 1.05, drums.taiko),
        part(Koto, 0.3, 0.4, offbeats),
        part(Shime, 0.45, 0.95, drums.shime),
        part(Flute, 0.6, 0.8, flute),
        part(players[1], 0.85, 0.5, melody),
        part(Kane, 0.85, 1.3, "X x X .,x X x X .,x | X x X .,x X x,x X x,x"),
        // This keeps to the gaps in the other part for the taiko.
        part(Taiko, 0.85, 1.2, ". .,x X . . x,x . ."),
    ]
}

const COURIER_LEADS: [Instrument; 2] = [Shamisen, Bones];
const SKELETONS_LEAD: [Instrument; 2] = [Bones, Shamisen];

struct Drums {
    block: &'static str,
    taiko: &'static str,
    shime: &'static str,
}

const SKIP: Drums = Drums {
    block: ". . x . . . x .",
    taiko: "X . . . X . . . | X . . x X . . . | X . . . X . . . | X . . x X . x x",
    shime: "x .,o X .,o x .,o X o | x .,o X .,o x o,o X o,x",
};

const SNEAK: Drums = Drums {
    block: ". . o . . . o . | . . o . . o,o x .",
    taiko: "x . . . . . . . | x . . . . . . o",
    shime: ". . . .,o x . . . | . . . .,o x . . o,o",
};

const SHAKE: Drums = Drums {
    block: ". X . x,x . X . x | . X . x,x . x,x X x",
    taiko: "X . . x X . . . | X . . x X . X .",
    shime: "x . X . x . X o,o | x . X . x o,o X x,x",
};

const ERRAND_MELODY: &str =
    "A4 .,A4 D5 . A4 .,A4 D5 . | F5 D5 C5 D5 . A4 - . | G4 .,G4 C5 . G4 .,G4 C5 . | D5 C5 G4 A4 . . . . |
     A4 .,A4 D5 . A4 .,A4 D5 . | F5 D5 C5 D5 . F5 - . | D5 .,D5 C5 A4 G4 .,G4 F4 G4 | A4 . A4 . . . . .";

const ERRAND: [Part; 11] = band(
    COURIER_LEADS,
    ERRAND_MELODY,
    ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . D5,D5 C5 A4 |
     . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . F5,D5 C5,A4 G4,F4 G4",
    ERRAND_MELODY,
    "D3 . A3 . D3 . A3 . | D3 . A3 . F3 . D3 . | C3 . G3 . C3 . G3 . | G3 . C3 D3 . . A3 . |
     D3 . A3 . D3 . A3 . | D3 . A3 . F3 . A3 . | G3 . D3 . C3 . G3 . | A3 . A3 . . G3 F3 C3",
    ". F4 . A4 . F4 . A4 | . F4 . A4 . F4 . D4 | . C4 . G4 . C4 . G4 | . G4 . F4 . F4 . D4 |
     . F4 . A4 . F4 . A4 | . F4 . A4 . C5 . A4 | . G4 . D4 . C4 . C4 | . D4 . A3 . . . .",
    SKIP,
);

const DELIVERY_MELODY: &str =
    "A4 .,A4 D5 . A4 .,A4 D5 . | F5 D5 C5 D5 . A4 - . | G4 .,G4 C5 . G4 .,G4 C5 . | D5 C5 A4 C5 . . . . |
     C5 .,C5 F5 . C5 .,C5 F5 . | D5 C5 A4 C5 . D5 - . | G4 .,G4 A4 C5 A4 .,G4 F4 C4 | D4 . D5 . . . . .";

/// The hook again, which this time skips higher and comes home.
const DELIVERY: [Part; 11] = band(
    COURIER_LEADS,
    DELIVERY_MELODY,
    ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . F4,F4 G4 A4 |
     . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . A4,A4 C5 . D5 .",
    DELIVERY_MELODY,
    "D3 . A3 . D3 . A3 . | D3 . A3 . F3 . D3 . | C3 . G3 . C3 . G3 . | G3 . A3 F3 . . C3 . |
     F3 . C4 . F3 . C4 . | F3 . A3 . G3 . D3 . | C3 . G3 . A3 . C3 . | D3 . D3 . A3 . D3 .",
    ". F4 . A4 . F4 . A4 | . F4 . A4 . F4 . D4 | . C4 . G4 . C4 . G4 | . G4 . F4 . C4 . F4 |
     . F4 . A4 . F4 . A4 | . F4 . A4 . G4 . D4 | . C4 . G4 . D4 . G4 | . A4 . D4 . . . .",
    SKIP,
);

const ROOFTOPS_MELODY: &str =
    "F4 .,A4 C5 - - - A4 C5 | D5 - C5 - A4 - . . | G4 .,A4 D5 - - - C5 D5 | F5 - D5 - C5 - . . |
     A4 .,C5 F5 - - - D5 C5 | D5 - - A4 C5 - A4 F4 | G4 .,G4 A4 . C5 .,C5 D5 . | C5 - G4 - - - . .";

/// Three long leaps, each from a higher roof.
const ROOFTOPS: [Part; 11] = band(
    COURIER_LEADS,
    ROOFTOPS_MELODY,
    ". . . . . . . . | . . . . . . F5,D5 C5 | . . . . . . . . | . . . . . . C5,A4 G4",
    ROOFTOPS_MELODY,
    "F3 . C4 . F3 . C4 . | F3 . C4 . D3 . F3 . | G3 . D3 . G3 . D3 . | G3 . D3 . C3 . G3 . |
     F3 . C4 . F3 . C4 . | D3 . A3 . F3 . D3 . | G3 . F3 . A3 . G3 . | C3 . G3 . C4 A3 G3 F3",
    ". C4 . F4,A4 C5 A4 . F4 | . F4 . A4 . F4 . D4 | . D4 . G4,A4 D5 G4 . D4 | . G4 . D4 . G4 . C4 |
     . F4 . A4,C5 F5 C5 . A4 | . F4 . D4 . F4 . A4 | . D4 . F4 . A4 . G4 | . G4 . C4,D4 F4,G4 A4,C5 . .",
    SKIP,
);

/// The bones creep, freeze and shiver. The shamisen looks over its shoulder, and the flute is a ghost.
const TIPTOE: [Part; 11] = band(
    SKELETONS_LEAD,
    "D4 . F4 . G4 . A4 . | D5,C5 D5,C5 D5 . . . . . | D5 . C5 . A4 . G4 . | F4,G4 F4,G4 D4 . . . . . |
     D4 . F4 . G4 . A4 . | F5,D5 F5,D5 F5 . . . . . | D5 . . C5 . . A4 . | . . . . A4,A4 A4,A4 A4,A4 A4,C5",
    ". . . . . . . . | . . . . . C4,D4 . . | . . . . . . . . | . . . . . G4,A4 . . |
     . . . . . . . . | . . . . C4,D4 . C5,D5 . | . . . . . . . . | A4,. . . . . . . .",
    ". . . . . . . . | . . . A4 - - G4 - | A4 - - - - - . . | . . . F4 - - D4 - |
     - - - - . . . . | . . . D5 - - C5 - | D5 - - - C5 - A4 - | - - . . . . . .",
    "D3,. . . . A3,. . . . | D3,. . . . . . A3,. . | G3,. . . . D3,. . . . | D3,. . . . . . C3,. . |
     D3,. . . . A3,. . . . | F3,. . . . . . F3,. . | G3,. . . F3,. . . C3,. . | A3,. . . . . . . .",
    ". . . . . . . . | . . . . . . . A3 | . . . . . . . . | . . . . . . . G3",
    SNEAK,
);

/// The skeletons steal the hook, turn it upside down and dance on it.
const JIG: [Part; 11] = band(
    SKELETONS_LEAD,
    "D5 D5,D5 A4 . D5 D5,D5 A4 . | F4,G4 A4,C5 D5 A4 . . . . | C5 C5,C5 G4 . C5 C5,C5 G4 . | D4,F4 G4,A4 C5 A4 . . . . |
     F5 F5,F5 C5 . D5 D5,D5 A4 . | C5 C5,C5 G4 . A4 A4,A4 F4 . | G4,A4 G4,F4 D4,F4 G4,A4 C5,D5 C5,A4 G4,F4 C4 |
     D4 . D5 . . . . .",
    ". . . . . . . . | . . . . A4 .,A4 D5 . | . . . . . . . . | . . . . G4 .,G4 C5 . |
     . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . D4,D4 D4 C4,C4 C4",
    "D4 - - - - - . . | . . . . A4 .,A4 D5 . | G4 - - - - - . . | . . . . G4 .,G4 C5 . |
     F5 - - - D5 - - - | C5 - - - A4 - - - | G4 - - - - - F4 - | D4 - . . . . . .",
    "D3 . A3 . D3 . A3 . | D3 . F3 . A3 . D3 . | C3 . G3 . C3 . G3 . | D3 . F3 . G3 . C3 . |
     F3 . C4 . D3 . A3 . | C3 . G3 . F3 . D3 . | G3 . D3 . A3 . C3 . | D3 . D3 . D3 . C3 .",
    ". F4 . A4 . F4 . A4 | . F4 . D4 . F4 . A4 | . C4 . G4 . C4 . G4 | . D4 . F4 . C4 . G4 |
     . A4 . F4 . F4 . D4 | . G4 . C4 . C4 . F4 | . D4 . G4 . A4 . G4 | . A4 . D4 . . . .",
    SHAKE,
);

const CHASE_MELODY: &str =
    "D4 .,D4 G4 F4 . . . . | F4 .,F4 A4 G4 . . . . | G4 .,G4 C5 A4 . . . . | A4 .,A4 D5 C5 . . . . |
     C5 D5 . . D5 F5 . . | C5 D5 . . D5 F5 . . | F5 D5 C5 A4 D5 C5 A4 G4 | A4 - - - . D4,F4 G4 .";

/// The bones copy each call, ever closer on the courier's heels.
const CHASE: [Part; 11] = band(
    COURIER_LEADS,
    CHASE_MELODY,
    ". . . . D4 .,D4 G4 F4 | . . . . F4 .,F4 A4 G4 | . . . . G4 .,G4 C5 A4 | . . . . A4 .,A4 D5 C5 |
     . . C5 D5 . . D5 F5 | . . C5,C5 D5 . . D5,D5 F5 | . . . . . . . . | . F5,D5 C5,A4 G4,F4 D4 . . .",
    CHASE_MELODY,
    "D3 . D3 . D3 . D3 C3 | F3 . F3 . F3 . F3 D3 | G3 . G3 . G3 . G3 F3 | A3 . A3 . A3 . A3 F3 |
     G3 . G3 . F3 . F3 . | G3 . G3 . F3 . F3 . | D3 . F3 . G3 . C4 . | A3 . A3 . A3 G3 F3 C3",
    ". A3 . D4 . A3 . D4 | . C4 . C4 . C4 . C4 | . D4 . D4 . D4 . D4 | . D4 . F4 . D4 . F4 |
     . G4 . G4 . A4 . A4 | . G4 . G4 . A4 . A4 | . A4 . F4 . G4 . D4 | . A4 . . . . . .",
    SHAKE,
);
