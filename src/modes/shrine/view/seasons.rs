use crate::engine::graphics::art::Part;
use crate::engine::graphics::colour::{Colour, INDIGO, SUMI, WASHI};
use crate::engine::render::Ink;
use crate::modes::shrine::rules::Season;

/// The colours of a map. Pairs are far and near, or edge and middle.
#[derive(Clone, Copy)]
pub struct Palette {
    pub sky: [Colour; 2],
    pub hills: [Colour; 2],
    pub grass: [Colour; 2],
    /// Lighter and darker than the grass.
    pub washes: [Colour; 2],
    pub road: [Colour; 2],
    pub water: [Colour; 2],
    pub gravel: [Colour; 2],
    pub flowers: Colour,
    /// What drifts through the air.
    pub drift: (Part, Colour),
    pub tree: Part,
    /// The light that falls on thickets and crags.
    pub wild: Colour,
    /// For marks on the ground.
    pub chalk: Colour,
    pub is_dark: bool,
}

const fn pair(first: u32, second: u32) -> [Colour; 2] {
    [Colour::hex(first), Colour::hex(second)]
}

const SPRING: Palette = Palette {
    sky: pair(0xC66E7E, 0xFAD2A8),
    hills: pair(0xC4889A, 0x80688A),
    grass: pair(0x9DB87A, 0x7AA268),
    washes: pair(0xB9CC86, 0x5F8E62),
    road: pair(0xB8965E, 0xEBC98C),
    water: pair(0xD3D5A8, 0x5C9CBC),
    gravel: pair(0xA79C94, 0xDDD3C4),
    flowers: Colour::hex(0xFCE3E0),
    drift: (Part::FX_PETAL, Colour::hex(0xFAD0CC)),
    tree: Part::PROP_TREE_SAKURA,
    wild: WASHI,
    chalk: WASHI,
    is_dark: false,
};

const SUMMER: Palette = Palette {
    sky: pair(0x58A0AC, 0xE8E8C8),
    hills: pair(0x8DB8B0, 0x4F8A7C),
    grass: pair(0x86B06E, 0x62955E),
    washes: pair(0xA6C474, 0x467C58),
    water: pair(0xCBD3A0, 0x4F97C0),
    flowers: Colour::hex(0xFBE9A0),
    drift: (Part::FX_PETAL, Colour::hex(0xC8E09A)),
    tree: Part::PROP_TREE_PINE,
    ..SPRING
};

const AUTUMN: Palette = Palette {
    sky: pair(0x80528A, 0xF2A060),
    hills: pair(0xB86A6A, 0x7A4660),
    grass: pair(0xBBA962, 0x9C9254),
    washes: pair(0xD4B868, 0x8A7444),
    road: pair(0xA07A4C, 0xF0D7A8),
    water: pair(0xD9C898, 0x5A8CA8),
    flowers: Colour::hex(0xD6653C),
    drift: (Part::FX_PETAL, Colour::hex(0xE5652F)),
    tree: Part::PROP_TREE_MAPLE,
    wild: Colour::hex(0xFFE2B8),
    ..SPRING
};

const WINTER: Palette = Palette {
    sky: pair(0x554C8E, 0xD8C4D4),
    hills: pair(0xB4B0D0, 0x8488B4),
    grass: pair(0xD8DEEC, 0xBCC8DE),
    washes: pair(0xF4F6FA, 0x9CAACA),
    road: pair(0x857C90, 0xB3A6A4),
    water: pair(0xF0F4FA, 0x6C94B8),
    gravel: pair(0x8C8CA4, 0xB0AFC0),
    flowers: Colour::hex(0xFFFFFF),
    drift: (Part::FX_GLOW, Colour::hex(0xFFFFFF)),
    tree: Part::PROP_TREE_SNOW,
    wild: Colour::hex(0xE4ECFF),
    chalk: INDIGO,
    is_dark: false,
};

const NIGHT: Palette = Palette {
    sky: pair(0x1F2250, 0x554C8E),
    hills: pair(0x45437E, 0x2C2E62),
    grass: pair(0x5A7E88, 0x4A7078),
    washes: pair(0x729A98, 0x385868),
    road: pair(0x625C78, 0x9C90A0),
    water: pair(0xA4B4C4, 0x20346C),
    gravel: pair(0x5C5E7C, 0x8C8CA8),
    flowers: Colour::hex(0xA8D8D4),
    drift: (Part::FX_GLOW, Colour::hex(0xF8E48E)),
    tree: Part::PROP_TREE_SAKURA,
    wild: Colour::hex(0x98A4D8),
    chalk: WASHI,
    is_dark: true,
};

impl Palette {
    pub fn of(season: Season) -> &'static Self {
        match season {
            Season::Spring => &SPRING,
            Season::Summer => &SUMMER,
            Season::Autumn => &AUTUMN,
            Season::Winter => &WINTER,
            Season::Night => &NIGHT,
        }
    }

    pub fn wild_ink(&self) -> Ink {
        Ink::duotone(SUMI, self.wild)
    }
}
