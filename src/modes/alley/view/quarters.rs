//! The colours and the pieces of each quarter's backdrop.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::colour::Colour;
use crate::modes::alley::rules::Quarter;

pub struct Look {
    /// From the zenith down to the horizon.
    pub sky: [Colour; 4],
    pub starlight: f32,
    /// The sun or the moon, with its centre and its scale.
    pub orb: (Orb, Vec2, f32),
    pub cloud: Colour,
    /// Its summit and its scale.
    pub fuji: Option<(Vec2, f32)>,
    /// The colour of the hills, and how far they rise and fall.
    pub hills: (Colour, f32),
    pub landmarks: Row,
    /// From far to near.
    pub town: [Row; 3],
    /// What the black and the white of the nearest row become. The others pale towards the haze.
    pub inks: [Colour; 2],
    /// The mist at the foot of the farthest row and of the nearest.
    pub haze: [Colour; 2],
    /// How high that mist rises, from 0 to 1. Low pieces would drown in all of it.
    pub mist: f32,
    pub lamplight: Colour,
    /// The stage height from which each tier of lantern strings hangs, and the share of its spans that are strung.
    pub strings: &'static [(f32, f32)],
    pub life: Life,
    /// What passes in front, along the foot of the screen and along its top.
    pub verge: &'static [Part],
    pub overhead: Overhead,
}

#[derive(Clone, Copy)]
pub enum Orb {
    Sun,
    Moon,
}

/// What moves in a quarter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Life {
    Kites,
    Fireworks,
    SkyLanterns,
    Water,
    Fireflies,
    Haunting,
}

#[derive(Clone, Copy)]
pub enum Overhead {
    Lanterns,
    Boughs,
}

/// Pieces that stand `step` apart and repeat without end, each at its own scale. Those at odd places stand behind.
pub struct Row {
    pub step: f32,
    pub pieces: &'static [(Piece, f32)],
}

#[derive(Clone, Copy)]
pub enum Piece {
    Gap,
    Plain(Part),
    /// A body and its windows.
    Lit(Part, Part),
    /// It leans in the wind.
    Tree(Part),
    /// A hull and its windows, which rock.
    Afloat(Part, Part),
}

const GAP: (Piece, f32) = (Piece::Gap, 0.0);
const SHOP: Piece = Piece::Lit(Part::SKYLINE_SHOP, Part::SKYLINE_SHOP_LIGHTS);
const INN: Piece = Piece::Lit(Part::SKYLINE_INN, Part::SKYLINE_INN_LIGHTS);
const STORE: Piece = Piece::Lit(Part::SKYLINE_STOREHOUSE, Part::SKYLINE_STOREHOUSE_LIGHTS);
const STALL: Piece = Piece::Lit(Part::SKYLINE_STALL, Part::SKYLINE_STALL_LIGHTS);
const GATE: Piece = Piece::Lit(Part::SKYLINE_GATE, Part::SKYLINE_GATE_LIGHTS);
const TORII: Piece = Piece::Lit(Part::SKYLINE_TORII, Part::SKYLINE_TORII_LIGHTS);
const ROOFS: Piece = Piece::Lit(Part::SKYLINE_ROOFTOPS, Part::SKYLINE_ROOFTOPS_LIGHTS);
const CASTLE: Piece = Piece::Lit(Part::SKYLINE_CASTLE, Part::SKYLINE_CASTLE_LIGHTS);
const PAGODA: Piece = Piece::Lit(Part::PAGODA, Part::PAGODA_WINDOWS);
const BOAT: Piece = Piece::Afloat(Part::SKYLINE_BOAT, Part::SKYLINE_BOAT_LIGHTS);
const TOWER: Piece = Piece::Plain(Part::SKYLINE_WATCHTOWER);
const BELFRY: Piece = Piece::Plain(Part::SKYLINE_BELFRY);
const BRIDGE: Piece = Piece::Plain(Part::SKYLINE_BRIDGE);
const TOMBS: Piece = Piece::Plain(Part::SKYLINE_GRAVES);
const SNAG: Piece = Piece::Plain(Part::SKYLINE_SNAG);
const PINE_A: Piece = Piece::Plain(Part::PINE_A);
const PINE_B: Piece = Piece::Plain(Part::PINE_B);
const PINE: Piece = Piece::Tree(Part::SKYLINE_PINE);
const WILLOW: Piece = Piece::Tree(Part::SKYLINE_WILLOW);

const FENCED: &[Part] = &[
    Part::GRASS_A,
    Part::SKYLINE_FENCE,
    Part::GRASS_C,
    Part::GRASS_B,
    Part::SKYLINE_REEDS,
    Part::GRASS_C,
    Part::GRASS_A,
    Part::GRASS_B,
    Part::GRASS_C,
    Part::SKYLINE_REEDS,
    Part::GRASS_B,
];
const WILD: &[Part] = &[Part::SKYLINE_REEDS, Part::GRASS_A, Part::SKYLINE_REEDS, Part::GRASS_C, Part::GRASS_B];
const FAR_ROOFS: Row = Row { step: 270.0, pieces: &[(ROOFS, 0.6), (ROOFS, 0.66), (ROOFS, 0.56)] };
const CASTLE_TOWN: Row = Row {
    step: 170.0,
    pieces: &[
        (PINE_B, 0.45),
        (PINE_A, 0.5),
        (CASTLE, 0.8),
        (PINE_B, 0.5),
        GAP,
        GAP,
        GAP,
        GAP,
        (PINE_A, 0.45),
        (PAGODA, 0.75),
        GAP,
        GAP,
    ],
};

const fn hex<const N: usize>(rgb: [u32; N]) -> [Colour; N] {
    let mut colours = [Colour::hex(0); N];
    let mut index = 0;
    while index < N {
        colours[index] = Colour::hex(rgb[index]);
        index += 1;
    }
    colours
}

static STREET: Look = Look {
    sky: hex([0x2F3670, 0x8E568C, 0xEA8C88, 0xFBC890]),
    starlight: 0.45,
    orb: (Orb::Sun, vec2(1190.0, 215.0), 0.92),
    cloud: Colour::hex(0xF8BCA0),
    fuji: Some((vec2(985.0, 128.0), 0.9)),
    hills: (Colour::hex(0xB06A8C), 22.0),
    landmarks: CASTLE_TOWN,
    town: [
        FAR_ROOFS,
        Row {
            step: 245.0,
            pieces: &[
                (ROOFS, 0.9),
                (TOWER, 0.85),
                (ROOFS, 0.85),
                (PINE, 0.55),
                (ROOFS, 0.9),
                (STORE, 0.55),
                (ROOFS, 0.85),
                (INN, 0.55),
            ],
        },
        Row {
            step: 235.0,
            pieces: &[
                (SHOP, 0.9),
                (INN, 0.95),
                (STORE, 0.85),
                GAP,
                (TORII, 0.95),
                (PINE, 1.0),
                (SHOP, 0.85),
                GAP,
                (STALL, 0.85),
                (WILLOW, 0.95),
                (SHOP, 0.95),
                (STORE, 0.9),
                GAP,
                (PINE, 0.85),
            ],
        },
    ],
    inks: hex([0x3E2A58, 0xB47896]),
    haze: hex([0xC47C96, 0x5C3A68]),
    mist: 0.9,
    lamplight: Colour::hex(0xFFC888),
    strings: &[(262.0, 0.35)],
    life: Life::Kites,
    verge: FENCED,
    overhead: Overhead::Boughs,
};

static MARKET: Look = Look {
    sky: hex([0x161436, 0x2E2258, 0x6A3470, 0xC45E6C]),
    starlight: 0.7,
    orb: (Orb::Moon, vec2(250.0, 120.0), 0.4),
    cloud: Colour::hex(0x9A4C7C),
    fuji: None,
    hills: (Colour::hex(0x5C3068), 18.0),
    landmarks: CASTLE_TOWN,
    town: [
        FAR_ROOFS,
        Row {
            step: 190.0,
            pieces: &[
                (SHOP, 0.6),
                (INN, 0.66),
                (ROOFS, 0.85),
                (TOWER, 0.8),
                (SHOP, 0.56),
                (GATE, 0.7),
                (ROOFS, 0.85),
                (INN, 0.58),
            ],
        },
        Row {
            step: 205.0,
            pieces: &[
                (STALL, 0.95),
                (INN, 1.0),
                (STALL, 0.9),
                GAP,
                (STALL, 1.0),
                (TORII, 1.1),
                (STALL, 0.9),
                (SHOP, 0.95),
                (STALL, 0.95),
                (WILLOW, 0.9),
                (STALL, 0.85),
                GAP,
            ],
        },
    ],
    inks: hex([0x24163A, 0x9A4E6C]),
    haze: hex([0x9C4A6C, 0x4A2650]),
    mist: 0.7,
    lamplight: Colour::hex(0xFFB470),
    strings: &[(262.0, 1.0), (190.0, 0.6)],
    life: Life::Fireworks,
    verge: FENCED,
    overhead: Overhead::Lanterns,
};

static ROOFTOPS: Look = Look {
    sky: hex([0x12143A, 0x1F2C66, 0x34549A, 0x7C9CC8]),
    starlight: 1.0,
    orb: (Orb::Moon, vec2(1120.0, 170.0), 1.2),
    cloud: Colour::hex(0x8CA4D4),
    fuji: Some((vec2(660.0, 178.0), 0.72)),
    hills: (Colour::hex(0x3C5494), 16.0),
    landmarks: CASTLE_TOWN,
    town: [
        FAR_ROOFS,
        Row {
            step: 235.0,
            pieces: &[
                (ROOFS, 0.85),
                (ROOFS, 1.0),
                (ROOFS, 0.8),
                (PAGODA, 1.15),
                (ROOFS, 0.85),
                (GATE, 0.6),
                (ROOFS, 0.9),
                (PINE, 0.55),
            ],
        },
        Row {
            step: 220.0,
            pieces: &[
                (ROOFS, 1.15),
                (TOWER, 1.2),
                (SHOP, 0.75),
                (STORE, 0.75),
                (ROOFS, 1.1),
                GAP,
                (ROOFS, 1.15),
                (INN, 0.85),
                (SHOP, 0.7),
                (PINE, 0.8),
            ],
        },
    ],
    inks: hex([0x161A44, 0x5A74B0]),
    haze: hex([0x5A78B2, 0x28346C]),
    mist: 0.8,
    lamplight: Colour::hex(0xF8C888),
    strings: &[],
    life: Life::SkyLanterns,
    verge: FENCED,
    overhead: Overhead::Lanterns,
};

static CANAL: Look = Look {
    sky: hex([0x141C44, 0x1E4068, 0x3C8090, 0xB4CCB0]),
    starlight: 0.8,
    orb: (Orb::Moon, vec2(900.0, 140.0), 0.8),
    cloud: Colour::hex(0x86BCC0),
    fuji: Some((vec2(1290.0, 205.0), 0.6)),
    hills: (Colour::hex(0x407488), 14.0),
    landmarks: CASTLE_TOWN,
    town: [
        Row {
            step: 84.0,
            pieces: &[
                (STORE, 0.46),
                (STORE, 0.46),
                (STORE, 0.46),
                (WILLOW, 0.42),
                (SHOP, 0.42),
                (TOWER, 0.55),
                (STORE, 0.42),
                (INN, 0.42),
                GAP,
                (WILLOW, 0.36),
                (ROOFS, 0.5),
                GAP,
            ],
        },
        Row { step: 290.0, pieces: &[(BOAT, 0.9), GAP, (BRIDGE, 1.1), GAP, (BOAT, 1.1), (BOAT, 0.8)] },
        Row {
            step: 180.0,
            pieces: &[
                (WILLOW, 1.15),
                (STORE, 1.0),
                (STORE, 0.9),
                GAP,
                GAP,
                GAP,
                GAP,
                GAP,
                (WILLOW, 1.05),
                GAP,
                GAP,
                (SHOP, 0.9),
                (WILLOW, 1.1),
                (STORE, 0.95),
                GAP,
                GAP,
                GAP,
                GAP,
            ],
        },
    ],
    inks: hex([0x102440, 0x568C98]),
    haze: hex([0x48869A, 0x1E4464]),
    mist: 0.4,
    lamplight: Colour::hex(0xFCCC88),
    strings: &[(270.0, 0.15)],
    life: Life::Water,
    verge: WILD,
    overhead: Overhead::Lanterns,
};

static HILL: Look = Look {
    sky: hex([0x16163C, 0x2C2E68, 0x5C5C98, 0xB0A8C0]),
    starlight: 1.0,
    orb: (Orb::Moon, vec2(620.0, 135.0), 0.7),
    cloud: Colour::hex(0xA8A4CC),
    fuji: Some((vec2(1130.0, 105.0), 1.05)),
    hills: (Colour::hex(0x445C80), 44.0),
    landmarks: Row {
        step: 130.0,
        pieces: &[(PINE_A, 0.5), (PINE_B, 0.55), (PINE_A, 0.4), (PAGODA, 0.9), (PINE_B, 0.5), GAP, (PINE_A, 0.55), GAP],
    },
    town: [
        Row {
            step: 150.0,
            pieces: &[(PINE_A, 0.8), (PINE_B, 0.9), (BELFRY, 0.45), (PINE_A, 0.95), (PINE_B, 0.7), (ROOFS, 0.5)],
        },
        Row {
            step: 200.0,
            pieces: &[
                (PINE, 0.6),
                (PAGODA, 1.2),
                (PINE, 0.5),
                (TORII, 0.6),
                (PINE, 0.66),
                (GATE, 0.55),
                (PINE, 0.55),
                GAP,
            ],
        },
        Row {
            step: 250.0,
            pieces: &[
                (PINE, 1.15),
                (GATE, 1.05),
                (PINE, 0.9),
                GAP,
                (BELFRY, 1.0),
                (PINE, 1.2),
                (TORII, 1.1),
                GAP,
                (PINE, 1.0),
                (TORII, 0.9),
            ],
        },
    ],
    inks: hex([0x10262E, 0x5C8C80]),
    haze: hex([0x62849A, 0x224650]),
    mist: 0.8,
    lamplight: Colour::hex(0xF8CC88),
    strings: &[],
    life: Life::Fireflies,
    verge: WILD,
    overhead: Overhead::Boughs,
};

static GRAVES: Look = Look {
    sky: hex([0x16102C, 0x241840, 0x44285A, 0x80608C]),
    starlight: 0.5,
    orb: (Orb::Moon, vec2(370.0, 200.0), 0.75),
    cloud: Colour::hex(0x6C5088),
    fuji: None,
    hills: (Colour::hex(0x362A56), 20.0),
    landmarks: Row { step: 210.0, pieces: &[(SNAG, 0.35), (PAGODA, 0.7), GAP, (SNAG, 0.3), (PINE_B, 0.5), GAP, GAP] },
    town: [
        FAR_ROOFS,
        Row {
            step: 190.0,
            pieces: &[
                (TOMBS, 0.6),
                (GATE, 0.6),
                (TOMBS, 0.55),
                (SNAG, 0.65),
                (ROOFS, 0.8),
                (TOMBS, 0.6),
                (TOMBS, 0.55),
                (BELFRY, 0.65),
            ],
        },
        Row {
            step: 225.0,
            pieces: &[
                (TOMBS, 1.0),
                (SNAG, 1.2),
                (TOMBS, 0.9),
                GAP,
                (TORII, 1.0),
                (TOMBS, 1.05),
                GAP,
                (WILLOW, 1.0),
                (TOMBS, 1.0),
                (BELFRY, 1.0),
                GAP,
                (SNAG, 1.0),
            ],
        },
    ],
    inks: hex([0x140F28, 0x64749A]),
    haze: hex([0x486480, 0x28284C]),
    mist: 0.45,
    lamplight: Colour::hex(0x9CE0D0),
    strings: &[],
    life: Life::Haunting,
    verge: FENCED,
    overhead: Overhead::Boughs,
};

impl Look {
    pub fn of(quarter: Quarter) -> &'static Self {
        match quarter {
            Quarter::Street => &STREET,
            Quarter::Market => &MARKET,
            Quarter::Roofs => &ROOFTOPS,
            Quarter::Canal => &CANAL,
            Quarter::Hill => &HILL,
            Quarter::Graves => &GRAVES,
        }
    }
}
