//! The colours of a map in each season.

use crate::engine::graphics::colour::SUMI;
use crate::engine::graphics::data::include_data;
use crate::engine::render::Ink;
use crate::modes::shrine::rules::Season;

include_data!("shrine/sets/seasons");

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

    /// For an endless night.
    pub fn at_night(season: Season) -> &'static Self {
        match season {
            Season::Spring | Season::Night => &NIGHT,
            Season::Summer => &SUMMER_NIGHT,
            Season::Autumn => &AUTUMN_NIGHT,
            Season::Winter => &WINTER_NIGHT,
        }
    }

    pub fn wild_ink(&self) -> Ink {
        Ink::duotone(SUMI, self.wild)
    }
}
