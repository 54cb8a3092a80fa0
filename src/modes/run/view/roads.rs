//! What differs from one of the outfit's roads to the next.

use super::daylight::{Duotone, HAZE, Shade};
use crate::engine::graphics::art::Part;
use crate::world::outfit::{Outfit, Slot};

pub struct Road {
    /// Far and near.
    pub hills: [Shade; 2],
    pub far_grove: Duotone,
    pub grove: Duotone,
    pub verge: Duotone,
    /// From its far edge to the foot of the screen.
    pub way: [Shade; 3],
    pub paving: Duotone,
    pub banks: [Shade; 2],
    pub tree: Part,
    /// What stands in rows beside it.
    pub figure: Part,
    /// What blows across it.
    pub drift: Option<Part>,
}

/// In the outfit's order.
static ROADS: [Road; 4] = [
    // The old highway
    Road {
        hills: [Shade([0x86B4B4, 0xBA778D, 0x423E78]), Shade([0x66A08E, 0xA0668C, 0x33336A])],
        far_grove: Duotone(Shade([0x9CC4A2, 0xC4879A, 0x565088]), HAZE),
        grove: Duotone(Shade([0x5A9876, 0x5C6574, 0x2B3A60]), Shade([0xD8E8B8, 0xC8C0B0, 0x7C84AC])),
        verge: Duotone(Shade([0x7DAE74, 0x899E7E, 0x3E5870]), Shade([0xE8F0C0, 0xFCE3C4, 0x94A0B8])),
        way: [
            Shade([0xF8E8BE, 0xF3DCB1, 0xB4A2B8]),
            Shade([0xEFD498, 0xEBC98C, 0xA08AA6]),
            Shade([0xDDB276, 0xD89B73, 0x70588A]),
        ],
        paving: Duotone(Shade([0xCCA464, 0xCC9E60, 0x74608E]), Shade([0xF9E9C2, 0xF4DEB6, 0xBAA8C0])),
        banks: [Shade([0x37785F, 0x27425B, 0x1F2A50]), Shade([0x1D4444, 0x1E1D3B, 0x14122A])],
        tree: Part::SAKURA,
        figure: Part::JIZO,
        drift: None,
    },
    // Maples
    Road {
        hills: [Shade([0xD8AE8C, 0xC47A84, 0x4E3C74]), Shade([0xD28A5C, 0xAC5C74, 0x42305E])],
        far_grove: Duotone(Shade([0xE2B484, 0xCC8890, 0x5E4C82]), HAZE),
        grove: Duotone(Shade([0xB8904C, 0x845C64, 0x3C365C]), Shade([0xF6E2A8, 0xDCB8A0, 0x8C80A4])),
        verge: Duotone(Shade([0xD0A250, 0xB88864, 0x564C6C]), Shade([0xFAE8B0, 0xFCDCB8, 0xA498B0])),
        way: [
            Shade([0xF8E2B8, 0xF3D6AC, 0xB49EB2]),
            Shade([0xEDCA90, 0xEABE88, 0xA0849E]),
            Shade([0xD6A06C, 0xD48C6C, 0x705284]),
        ],
        paving: Duotone(Shade([0xC48C5C, 0xC88858, 0x765A86]), Shade([0xF9E2BA, 0xF4D8B0, 0xBAA2BA])),
        banks: [Shade([0xA85434, 0x6A3450, 0x34244C]), Shade([0x5A2A2C, 0x2E1A36, 0x18102A])],
        tree: Part::TREE_MAPLE,
        figure: Part::SCARECROW,
        drift: Some(Part::DRIFT_MAPLE),
    },
    // Snow
    Road {
        hills: [Shade([0xC2D6E6, 0xD2A8BE, 0x5C5C96]), Shade([0xA4BED8, 0xB492B8, 0x4A4E88])],
        far_grove: Duotone(Shade([0xB8CCD8, 0xD0A8BC, 0x64649A]), HAZE),
        grove: Duotone(Shade([0x5C8C90, 0x6A6C8C, 0x34446C]), Shade([0xF4FAFC, 0xF2DCDC, 0xA4ACD4])),
        verge: Duotone(Shade([0xDCE8F2, 0xE6CCD8, 0x8088B8]), Shade([0xFFFFFF, 0xFFF0E8, 0xC0C4E4])),
        way: [
            Shade([0xF2F6FA, 0xF8E6E2, 0xB4B4DC]),
            Shade([0xDAE4F0, 0xECD0D6, 0x9C9CCC]),
            Shade([0xB4C4DE, 0xCCA8C4, 0x7470AC]),
        ],
        paving: Duotone(Shade([0xA0B2D0, 0xBC9CBC, 0x7470A8]), Shade([0xF8FBFF, 0xFCECE8, 0xC4C4E4])),
        banks: [Shade([0xE8F0F8, 0xDCC4D8, 0x6C70A8]), Shade([0x8CA2C6, 0x786C9C, 0x343668])],
        tree: Part::TREE_SNOW,
        figure: Part::SNOWMAN,
        drift: Some(Part::DRIFT_SNOW),
    },
    // Wisteria
    Road {
        hills: [Shade([0xA8A8D0, 0xB47CA4, 0x483E84]), Shade([0x8890BC, 0x9464A0, 0x383274])],
        far_grove: Duotone(Shade([0xB4B0D4, 0xC08CB0, 0x5C5094]), HAZE),
        grove: Duotone(Shade([0x5C9C8C, 0x62648C, 0x303A6C]), Shade([0xDCE8D0, 0xD0C0CC, 0x8884BC])),
        verge: Duotone(Shade([0x78B08C, 0x84989A, 0x40567C]), Shade([0xE4F2D0, 0xF4E0D8, 0x98A0C8])),
        way: [
            Shade([0xF2E8D8, 0xF0DCCC, 0xB2A4C8]),
            Shade([0xE2D2C4, 0xE2C4B8, 0x9C8CB8]),
            Shade([0xBCA4AC, 0xBC90A0, 0x6C5898]),
        ],
        paving: Duotone(Shade([0xAC94A4, 0xB490A0, 0x70609C]), Shade([0xF4EADC, 0xF0DED0, 0xB8AACC])),
        banks: [Shade([0x6A5CA4, 0x46386C, 0x2A2458]), Shade([0x34305C, 0x221A40, 0x16102E])],
        tree: Part::TREE_WISTERIA,
        figure: Part::IRISES,
        drift: Some(Part::DRIFT_WISTERIA),
    },
];

impl Road {
    pub fn of(outfit: Outfit) -> &'static Self {
        &ROADS[outfit.index(Slot::Road)]
    }
}
