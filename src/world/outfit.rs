//! The scarves, blades and roads that goals unlock. They change only the picture.

use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Scarf,
    Blade,
    Road,
}

pub struct Piece {
    pub name: Text,
    /// How many must be met.
    pub goals: u8,
    pub picture: Part,
    /// They stand in for those of the slot's first piece.
    parts: &'static [Part],
}

/// The index of the piece in each slot.
#[derive(Clone, Copy, Default)]
pub struct Outfit([u8; 3]);

// A profile stores a piece by its index, so new ones go at the end.
static SCARVES: [Piece; 6] = [
    Piece {
        name: Text::SCARF_PLAIN,
        goals: 0,
        picture: Part::SAMURAI_SCARF_SHORT,
        parts: &[Part::SAMURAI_SCARF, Part::SAMURAI_SCARF_SHORT, Part::SAMURAI_COLLAR],
    },
    Piece {
        name: Text::SCARF_WAVES,
        goals: 1,
        picture: Part::SCARF_WAVES_SHORT,
        parts: &[Part::SCARF_WAVES, Part::SCARF_WAVES_SHORT, Part::SCARF_WAVES_COLLAR],
    },
    Piece {
        name: Text::SCARF_SAKURA,
        goals: 7,
        picture: Part::SCARF_SAKURA_SHORT,
        parts: &[Part::SCARF_SAKURA, Part::SCARF_SAKURA_SHORT, Part::SCARF_SAKURA_COLLAR],
    },
    Piece {
        name: Text::SCARF_CHECKS,
        goals: 15,
        picture: Part::SCARF_CHECKS_SHORT,
        parts: &[Part::SCARF_CHECKS, Part::SCARF_CHECKS_SHORT, Part::SCARF_CHECKS_COLLAR],
    },
    Piece {
        name: Text::SCARF_TIGER,
        goals: 24,
        picture: Part::SCARF_TIGER_SHORT,
        parts: &[Part::SCARF_TIGER, Part::SCARF_TIGER_SHORT, Part::SCARF_TIGER_COLLAR],
    },
    Piece {
        name: Text::SCARF_DAWN,
        goals: 30,
        picture: Part::SCARF_DAWN_SHORT,
        parts: &[Part::SCARF_DAWN, Part::SCARF_DAWN_SHORT, Part::SCARF_DAWN_COLLAR],
    },
];
static BLADES: [Piece; 5] = [
    Piece { name: Text::BLADE_PLAIN, goals: 0, picture: Part::SAMURAI_SWORD, parts: &[Part::SAMURAI_SWORD] },
    Piece { name: Text::BLADE_BAMBOO, goals: 3, picture: Part::BLADE_BAMBOO, parts: &[Part::BLADE_BAMBOO] },
    Piece { name: Text::BLADE_EMBER, goals: 9, picture: Part::BLADE_EMBER, parts: &[Part::BLADE_EMBER] },
    Piece { name: Text::BLADE_MOON, goals: 18, picture: Part::BLADE_MOON, parts: &[Part::BLADE_MOON] },
    Piece { name: Text::BLADE_THUNDER, goals: 27, picture: Part::BLADE_THUNDER, parts: &[Part::BLADE_THUNDER] },
];
static ROADS: [Piece; 4] = [
    Piece { name: Text::ROAD_PLAIN, goals: 0, picture: Part::PAGODA, parts: &[] },
    Piece { name: Text::ROAD_MAPLE, goals: 5, picture: Part::TREE_MAPLE, parts: &[] },
    Piece { name: Text::ROAD_SNOW, goals: 12, picture: Part::TREE_SNOW, parts: &[] },
    Piece { name: Text::ROAD_WISTERIA, goals: 21, picture: Part::TREE_WISTERIA, parts: &[] },
];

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

    /// Each plain part that the outfit replaces, and the part that replaces it.
    pub fn swaps(self) -> impl Iterator<Item = (Part, Part)> {
        Slot::ALL.into_iter().filter(move |&slot| self.index(slot) > 0).flat_map(move |slot| {
            let parts = |index: usize| slot.pieces()[index].parts.iter().copied();
            parts(0).zip(parts(self.index(slot)))
        })
    }
}
