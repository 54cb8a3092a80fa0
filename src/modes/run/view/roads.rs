//! What differs from one of the outfit's roads to the next.

use super::daylight::{Duotone, Shade};
use crate::engine::graphics::data::include_data;
use crate::world::outfit::{Outfit, Slot};

include_data!("run/sets/roads");

/// The roads are in the order in which the outfit numbers them.
static ROADS: [Road; 4] = [HIGHWAY, MAPLES, SNOW, WISTERIA];

impl Road {
    pub fn of(outfit: Outfit) -> &'static Self {
        &ROADS[outfit.index(Slot::Road)]
    }
}
