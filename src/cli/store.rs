//! Opens the player's files for a command that has no window.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::arguments::SystemOptions;
use super::exit::warn;
use crate::modes::MODES;
use crate::shell::save::{Location, Store, Trouble};

/// `location` says whether the data folder may be written.
pub fn open_store(system: &SystemOptions, location: fn(PathBuf) -> Location) -> Result<Store> {
    let folder = system.data_folder()?;
    ensure!(!folder.is_file(), "{} is a file, not a folder", folder.display());
    let mut store = Store::open(location(folder.clone()), MODES.iter().map(|mode| mode.progress).collect());
    let profile = format!("the profile in {}", folder.display());
    for trouble in store.take_troubles() {
        match trouble {
            Trouble::Newer => bail!("{profile} is from a newer version of the game"),
            Trouble::Unreadable => bail!("{profile} cannot be read"),
            Trouble::Lost => warn(&format!("{profile} is damaged, and there is no good copy")),
            Trouble::Restored => warn(&format!("{profile} is damaged, so the last good copy is used")),
            Trouble::Mended(name) => warn(&format!("in {profile}, the setting {name:?} is not valid")),
            Trouble::Unsaved => {}
        }
    }
    Ok(store)
}
