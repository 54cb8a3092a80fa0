//! Which parts each kind of foe and villager is made of.

use crate::engine::graphics::data::include_data;
use crate::modes::keep::rules::FighterKind;
use crate::world::characters::Skeleton;

include_data!("keep/poses/builds");

const VILLAGERS: [Build; 2] = [FARMER, FARMER_IN_SCARF];

impl Build {
    /// Heroes and spawners have no build, because they are drawn in other ways.
    pub fn of(kind: FighterKind, serial: u32) -> Option<&'static Self> {
        match kind {
            FighterKind::Club => Some(&CLUB),
            FighterKind::Shield => Some(&SHIELD),
            FighterKind::Thrower => Some(&THROWER),
            FighterKind::Charger => Some(&CHARGER),
            FighterKind::Elite => Some(&ELITE),
            FighterKind::Lord => Some(&LORD),
            FighterKind::Tengu => Some(&TENGU),
            FighterKind::Jailer => Some(&JAILER),
            FighterKind::Villager => Some(&VILLAGERS[serial as usize % VILLAGERS.len()]),
            FighterKind::Samurai | FighterKind::Archer | FighterKind::Spawner => None,
        }
    }
}
