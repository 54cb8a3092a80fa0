//! Shrine Defence's lobby: the level map, the upgrades, the bestiary, the list of levels and the editor.

mod bestiary;
mod charms;
mod editor;
mod files;
mod level_card;
mod level_list;
mod lobby;
mod map;
mod standing;
mod stars;
mod thumbnail;

use super::rules::BUILT_IN;
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::strings::Text;
use crate::shell::campaign::{Campaign, Room};

pub static CAMPAIGN: Campaign = Campaign {
    levels: &BUILT_IN,
    races: None,
    read: files::read_playable,
    name: files::name_of,
    progress: ("round", Text::SHRINE_ROUND),
    stress: |board| super::bench::stress(board, 1),
    tenfold_stress: Some(|board| super::bench::stress(board, 10)),
    rooms: &[Room::Upgrades, Room::Bestiary, Room::Levels, Room::Editor],
    lobby: lobby::open,
    lobby_sheets: &[
        (Sheet::PILGRIMAGE, 0.9),
        (Sheet::SCENERY, 0.4),
        (Sheet::GROUNDS, 1.1),
        (Sheet::TOWERS, 1.0),
        (Sheet::PARADE, 1.8),
        (Sheet::TOOLS, 1.0),
    ],
};
