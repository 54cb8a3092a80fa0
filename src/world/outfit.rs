//! The scarves, blades and roads that goals, stars and ranks unlock. They change only the picture.

use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::strings::Text;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Slot {
    #[default]
    Scarf,
    Blade,
    Road,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Goals(u8),
    /// The stars of the story.
    Stars(u32),
    /// The rank that missions raise, counted from 1.
    Rank(u32),
}

pub struct Piece {
    /// The key is stored, and so must never change.
    pub key: &'static str,
    pub name: Text,
    /// Any one of these unlocks it.
    pub needs: &'static [Need],
    pub picture: Part,
    /// They stand in for those of the slot's first piece.
    parts: &'static [Part],
}

/// The index of the piece in each slot.
#[derive(Clone, Copy, Default)]
pub struct Outfit([u8; 3]);

// A profile stores a piece by its index, so new ones go at the end.
static SCARVES: [Piece; 10] = [
    Piece {
        key: "scarf_plain",
        name: Text::SCARF_PLAIN,
        needs: &[Need::Goals(0)],
        picture: Part::SAMURAI_SCARF_SHORT,
        parts: &[Part::SAMURAI_SCARF, Part::SAMURAI_SCARF_SHORT, Part::SAMURAI_COLLAR],
    },
    Piece {
        key: "scarf_waves",
        name: Text::SCARF_WAVES,
        needs: &[Need::Goals(1)],
        picture: Part::SCARF_WAVES_SHORT,
        parts: &[Part::SCARF_WAVES, Part::SCARF_WAVES_SHORT, Part::SCARF_WAVES_COLLAR],
    },
    Piece {
        key: "scarf_sakura",
        name: Text::SCARF_SAKURA,
        needs: &[Need::Goals(7)],
        picture: Part::SCARF_SAKURA_SHORT,
        parts: &[Part::SCARF_SAKURA, Part::SCARF_SAKURA_SHORT, Part::SCARF_SAKURA_COLLAR],
    },
    Piece {
        key: "scarf_checks",
        name: Text::SCARF_CHECKS,
        needs: &[Need::Goals(15), Need::Rank(5)],
        picture: Part::SCARF_CHECKS_SHORT,
        parts: &[Part::SCARF_CHECKS, Part::SCARF_CHECKS_SHORT, Part::SCARF_CHECKS_COLLAR],
    },
    Piece {
        key: "scarf_tiger",
        name: Text::SCARF_TIGER,
        needs: &[Need::Goals(24), Need::Rank(8)],
        picture: Part::SCARF_TIGER_SHORT,
        parts: &[Part::SCARF_TIGER, Part::SCARF_TIGER_SHORT, Part::SCARF_TIGER_COLLAR],
    },
    Piece {
        key: "scarf_dawn",
        name: Text::SCARF_DAWN,
        needs: &[Need::Goals(30), Need::Rank(11)],
        picture: Part::SCARF_DAWN_SHORT,
        parts: &[Part::SCARF_DAWN, Part::SCARF_DAWN_SHORT, Part::SCARF_DAWN_COLLAR],
    },
    Piece {
        key: "scarf_stars",
        name: Text::SCARF_STARS,
        needs: &[Need::Stars(15)],
        picture: Part::SCARF_STARS_SHORT,
        parts: &[Part::SCARF_STARS, Part::SCARF_STARS_SHORT, Part::SCARF_STARS_COLLAR],
    },
    Piece {
        key: "scarf_koi",
        name: Text::SCARF_KOI,
        needs: &[Need::Stars(60)],
        picture: Part::SCARF_KOI_SHORT,
        parts: &[Part::SCARF_KOI, Part::SCARF_KOI_SHORT, Part::SCARF_KOI_COLLAR],
    },
    Piece {
        key: "scarf_clouds",
        name: Text::SCARF_CLOUDS,
        needs: &[Need::Rank(2)],
        picture: Part::SCARF_CLOUDS_SHORT,
        parts: &[Part::SCARF_CLOUDS, Part::SCARF_CLOUDS_SHORT, Part::SCARF_CLOUDS_COLLAR],
    },
    Piece {
        key: "scarf_scales",
        name: Text::SCARF_SCALES,
        needs: &[Need::Rank(9)],
        picture: Part::SCARF_SCALES_SHORT,
        parts: &[Part::SCARF_SCALES, Part::SCARF_SCALES_SHORT, Part::SCARF_SCALES_COLLAR],
    },
];
static BLADES: [Piece; 9] = [
    Piece {
        key: "blade_plain",
        name: Text::BLADE_PLAIN,
        needs: &[Need::Goals(0)],
        picture: Part::SAMURAI_SWORD,
        parts: &[Part::SAMURAI_SWORD],
    },
    Piece {
        key: "blade_bamboo",
        name: Text::BLADE_BAMBOO,
        needs: &[Need::Goals(3)],
        picture: Part::BLADE_BAMBOO,
        parts: &[Part::BLADE_BAMBOO],
    },
    Piece {
        key: "blade_ember",
        name: Text::BLADE_EMBER,
        needs: &[Need::Goals(9)],
        picture: Part::BLADE_EMBER,
        parts: &[Part::BLADE_EMBER],
    },
    Piece {
        key: "blade_moon",
        name: Text::BLADE_MOON,
        needs: &[Need::Goals(18), Need::Rank(7)],
        picture: Part::BLADE_MOON,
        parts: &[Part::BLADE_MOON],
    },
    Piece {
        key: "blade_thunder",
        name: Text::BLADE_THUNDER,
        needs: &[Need::Goals(27), Need::Rank(10)],
        picture: Part::BLADE_THUNDER,
        parts: &[Part::BLADE_THUNDER],
    },
    Piece {
        key: "blade_blossom",
        name: Text::BLADE_BLOSSOM,
        needs: &[Need::Stars(40)],
        picture: Part::BLADE_BLOSSOM,
        parts: &[Part::BLADE_BLOSSOM],
    },
    Piece {
        key: "blade_comet",
        name: Text::BLADE_COMET,
        needs: &[Need::Stars(80)],
        picture: Part::BLADE_COMET,
        parts: &[Part::BLADE_COMET],
    },
    Piece {
        key: "blade_jade",
        name: Text::BLADE_JADE,
        needs: &[Need::Rank(4)],
        picture: Part::BLADE_JADE,
        parts: &[Part::BLADE_JADE],
    },
    Piece {
        key: "blade_legend",
        name: Text::BLADE_LEGEND,
        needs: &[Need::Rank(12)],
        picture: Part::BLADE_LEGEND,
        parts: &[Part::BLADE_LEGEND],
    },
];
static ROADS: [Piece; 4] = [
    Piece { key: "road_plain", name: Text::ROAD_PLAIN, needs: &[Need::Goals(0)], picture: Part::PAGODA, parts: &[] },
    Piece {
        key: "road_maple",
        name: Text::ROAD_MAPLE,
        needs: &[Need::Goals(5)],
        picture: Part::TREE_MAPLE,
        parts: &[],
    },
    Piece {
        key: "road_snow",
        name: Text::ROAD_SNOW,
        needs: &[Need::Goals(12), Need::Rank(3)],
        picture: Part::TREE_SNOW,
        parts: &[],
    },
    Piece {
        key: "road_wisteria",
        name: Text::ROAD_WISTERIA,
        needs: &[Need::Goals(21), Need::Rank(6)],
        picture: Part::TREE_WISTERIA,
        parts: &[],
    },
];

impl Piece {
    /// How many goals unlock it, if goals do.
    pub fn goals(&self) -> Option<u8> {
        self.needs.iter().find_map(|&need| if let Need::Goals(goals) = need { Some(goals) } else { None })
    }

    /// Whether this many goals unlock it.
    pub fn is_open_at(&self, goals: u8) -> bool {
        self.goals().is_some_and(|needed| needed <= goals)
    }
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Scarf, Self::Blade, Self::Road];

    pub fn pieces(self) -> &'static [Piece] {
        match self {
            Self::Scarf => &SCARVES,
            Self::Blade => &BLADES,
            Self::Road => &ROADS,
        }
    }
}

impl Outfit {
    /// An index that names no piece gives the first.
    pub fn new(chosen: [u8; 3]) -> Self {
        Self(
            Slot::ALL.map(|slot| {
                Some(chosen[slot as usize]).filter(|&it| usize::from(it) < slot.pieces().len()).unwrap_or(0)
            }),
        )
    }

    pub fn index(self, slot: Slot) -> usize {
        self.0[slot as usize].into()
    }

    /// Leaves out of a scene's art every scarf and blade that is not worn.
    pub fn narrow(self, sheets: &mut Vec<(Sheet, f32)>) {
        let Some(index) = sheets.iter().position(|&(sheet, _)| sheet == Sheet::OUTFITS) else { return };
        let worn = [Slot::Scarf, Slot::Blade].into_iter().filter(|&slot| self.index(slot) > 0);
        let (sheet, scale) = sheets[index];
        sheets.splice(index..=index, worn.map(|slot| (sheet.only(slot.pieces()[self.index(slot)].parts), scale)));
    }

    /// Each plain part that the outfit replaces, and the part that replaces it.
    pub fn swaps(self) -> impl Iterator<Item = (Part, Part)> {
        Slot::ALL.into_iter().filter(move |&slot| self.index(slot) > 0).flat_map(move |slot| {
            let parts = |index: usize| slot.pieces()[index].parts.iter().copied();
            parts(0).zip(parts(self.index(slot)))
        })
    }
}
