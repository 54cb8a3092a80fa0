//! Shrine Defence's lobby: the level map, the upgrades, the bestiary, the list of levels and the editor.

mod bestiary;
mod button;
mod charms;
mod editor;
mod files;
mod level_card;
mod level_list;
mod lobby;
mod map;
mod siege;
mod standing;
mod thumbnail;

use super::campaign::Campaign;
use crate::modes::shrine::BUILT_IN;
use crate::view::art::Sheet;

pub static CAMPAIGN: Campaign = Campaign {
    levels: &BUILT_IN,
    read: files::read_playable,
    stress: siege::stress,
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
