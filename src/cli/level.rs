//! `--level` and `onikiri check`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::exit::warn;
use crate::engine::storage::{Disk, FileSystem};
use crate::modes::MODES;
use crate::shell::any_mode::AnyMode;
use crate::shell::launch::Launch;
use crate::shell::save::LEVEL_MEGABYTES;

const INVALID: u8 = 1;

/// `level` is the number of a built-in level, or else a file.
pub fn choose(mode: &AnyMode, launch: Launch, level: &Path) -> Result<Launch> {
    let (name, count) = (mode.info.name(), mode.level_count);
    ensure!(count > 0, "--level does not apply to {name}, which has no levels");
    if let Some(number) = level.to_str().and_then(|text| text.trim().parse::<i64>().ok()) {
        ensure!((1..=count.into()).contains(&number), "{name} has levels 1 to {count}, and no level {number}");
        return Ok((mode.with_level)(launch, number as u32));
    }
    ensure!(mode.has_level_files, "{name} has levels 1 to {count}, and reads none from a file");
    let read = || {
        let text = FileSystem.read(level, LEVEL_MEGABYTES)?;
        if let Some(named) = named_mode(&text).filter(|named| named != name) {
            bail!("it is a level for {named:?}");
        }
        with_file(mode, launch, &text)
    };
    read().with_context(|| format!("cannot play {}", level.display()))
}

/// Returns the exit status.
pub fn check(path: &Path) -> Result<u8> {
    let checked = match FileSystem.read(path, LEVEL_MEGABYTES) {
        Ok(text) => mode_for(&text).and_then(|mode| with_file(mode, Launch::new(mode.info.default_board()), &text)),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(error.into()),
        Err(error) => return Err(error).with_context(|| format!("cannot read {}", path.display())),
    };
    if let Err(cause) = checked {
        warn(&format!("{}: {cause}", path.display()));
        return Ok(INVALID);
    }
    writeln!(io::stdout(), "{}: ok", path.display().to_string().replace(char::is_control, " "))?;
    Ok(0)
}

fn with_file(mode: &AnyMode, launch: Launch, text: &str) -> Result<Launch> {
    let read = (mode.with_level_file)(launch, text).context("the mode has no level files")?;
    read.map_err(|cause| anyhow!("{cause}"))
}

/// Returns the mode that a level file names. If it names none, returns the first mode that has level files.
fn mode_for(level: &str) -> Result<&'static AnyMode> {
    let named = named_mode(level);
    let mut modes = MODES.iter().filter(|mode| named.as_ref().is_none_or(|named| named == mode.info.name()));
    modes
        .find(|mode| mode.has_level_files)
        .with_context(|| format!("mode {:?} has no level files", named.unwrap_or_default()))
}

/// Reads only the name of a level file's mode. The mode itself reports anything else that is wrong with the file.
fn named_mode(level: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        mode: String,
    }
    serde_json::from_str(level).ok().map(|Named { mode }| mode.chars().take(24).collect())
}
