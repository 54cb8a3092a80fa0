//! Shrine Defence's lobby: the level map, the upgrades, the bestiary, the list of levels and the editor.

mod bestiary;
mod charms;
mod editor;
mod files;
mod level_card;
mod level_list;
mod lobby;
mod map;
mod siege;
mod standing;
mod stars;
mod thumbnail;

use super::campaign::{Campaign, Room};
use crate::modes::shrine::BUILT_IN;
use crate::view::art::Sheet;
use crate::view::strings::Text;

pub static CAMPAIGN: Campaign = Campaign {
    levels: &BUILT_IN,
    races: None,
    read: files::read_playable,
    name: files::name_of,
    progress: ("round", Text::SHRINE_ROUND),
    stress: |board| siege::stress(board, 1),
    tenfold_stress: Some(|board| siege::stress(board, 10)),
    rooms: &[Room::Upgrades, Room::Bestiary, Room::Levels, Room::Editor],
    lobby: lobby::open,
    lobby_wardrobe: &[
        (Sheet::PILGRIMAGE, 0.9),
        (Sheet::SCENERY, 0.4),
        (Sheet::GROUNDS, 1.1),
        (Sheet::TOWERS, 1.0),
        (Sheet::PARADE, 1.8),
        (Sheet::TOOLS, 1.0),
    ],
};
