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

    pub fn wild_ink(&self) -> Ink {
        Ink::duotone(SUMI, self.wild)
    }
}
