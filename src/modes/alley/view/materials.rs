//! What the street, its houses and its stalls are made of.

use crate::engine::graphics::data::include_data;

include_data!("alley/sets/houses");
