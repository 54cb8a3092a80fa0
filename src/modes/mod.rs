//! The list of modes, in their order on the title screen. Nothing else outside a mode's own folder names it.

mod alley;
mod keep;
mod run;
mod shrine;
mod sky;
#[cfg(test)]
mod tests;

use crate::engine::audio::SoundSet;
use crate::shell::any_mode::AnyMode;

pub static MODES: &[AnyMode] = &[
    AnyMode::of::<run::RunMode>(),
    AnyMode::of::<sky::SkyMode>(),
    AnyMode::of::<shrine::ShrineMode>(),
    AnyMode::of::<keep::KeepMode>(),
    AnyMode::of::<alley::AlleyMode>(),
];

/// Every sound effect that the game can play: the shared ones, and each mode's own.
pub fn sound_sets() -> Vec<SoundSet> {
    [crate::world::sounds::SOUNDS].into_iter().chain(MODES.iter().map(|mode| mode.info.sounds)).collect()
}
