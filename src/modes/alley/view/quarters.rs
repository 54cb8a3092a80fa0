//! The colours and the pieces of each quarter's backdrop.

use crate::engine::graphics::data::include_data;
use crate::modes::alley::rules::Quarter;

include_data!("alley/sets/quarters");

impl QuarterLook {
    pub fn of(quarter: Quarter) -> &'static Self {
        match quarter {
            Quarter::Street => &STREET,
            Quarter::Market => &MARKET,
            Quarter::Roofs => &ROOFTOPS,
            Quarter::Canal => &CANAL,
            Quarter::Hill => &HILL,
            Quarter::Graves => &GRAVES,
            Quarter::Ruins => &RUINS,
            Quarter::Cliffs => &CLIFFS,
            Quarter::Harbour => &HARBOUR,
            Quarter::Festival => &FESTIVAL,
            Quarter::Dark => &DARK,
            Quarter::Temple => &TEMPLE,
        }
    }
}
