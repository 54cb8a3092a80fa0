//! `onikiri backup` and `onikiri restore`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::arguments::SystemOptions;
use super::exit::cannot_write;
use super::store::open_store;
use crate::engine::storage::{Disk, FileSystem};
use crate::modes::MODES;
use crate::shell::save::Location;
use crate::shell::sharing::backup::Backup;
use crate::shell::system::MOST_RECEIVED_MEGABYTES;

pub fn write(out: &Path, system: &SystemOptions) -> Result<()> {
    let folder = system.data_folder()?;
    ensure!(folder.exists(), "there is nothing to back up: {} does not exist", folder.display());
    let text = Backup::write(MODES, &open_store(system, Location::ReadOnly)?)?;
    std::fs::write(out, text + "\n").with_context(|| cannot_write(out))
}

pub fn restore(file: &Path, system: &SystemOptions) -> Result<()> {
    let read = || anyhow::Ok(Backup::read(MODES, &FileSystem.read(file, MOST_RECEIVED_MEGABYTES)?)?);
    let failure = || format!("cannot restore {}", file.display());
    let backup = read().with_context(failure)?;
    let mut store = open_store(system, |folder| Location::On(&FileSystem, folder))?;
    backup.restore(&mut store).with_context(failure)?;
    let (games, levels) = backup.summary();
    Ok(writeln!(io::stdout(), "restored. Games: {games}, levels: {levels}")?)
}
