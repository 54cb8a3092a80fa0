//! `--level` and `onikiri check`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::exit::warn;
use crate::engine::storage::{Disk, FileSystem};
use crate::modes::MODES;
use crate::shell::any_mode::AnyMode;
use crate::shell::launch::Launch;
use crate::shell::level_file::{LevelFile, named_mode};
use crate::shell::save::LEVEL_MEGABYTES;

const INVALID: u8 = 1;

/// `level` is the number of a built-in level, or else a file.
pub fn choose(mode: &AnyMode, launch: Launch, level: &Path) -> Result<Launch> {
    let (name, count) = (mode.info.name(), mode.levels.count);
    ensure!(count > 0, "--level does not apply to {name}, which has no levels");
    let story = mode.info.main_board();
    ensure!(
        !story.is_a_story() || launch.board == story,
        "--level does not apply to {name}, which has no levels but with --rules {}",
        story.rule_set().name
    );
    if let Some(number) = level.to_str().and_then(|text| text.trim().parse::<i64>().ok()) {
        ensure!((1..=count.into()).contains(&number), "{name} has levels 1 to {count}, and no level {number}");
        return Ok((mode.levels.numbered)(launch, number as u32));
    }
    let files =
        mode.levels.files.with_context(|| format!("{name} has levels 1 to {count}, and reads none from a file"))?;
    let read = || {
        let text = FileSystem.read(level, LEVEL_MEGABYTES)?;
        if let Some(named) = named_mode(&text).filter(|named| named != name) {
            bail!("it is a level for {named:?}");
        }
        (files.read)(launch, &text).map_err(|cause| anyhow!("{cause}"))
    };
    read().with_context(|| format!("cannot play {}", level.display()))
}

/// Returns the exit status.
pub fn check(path: &Path) -> Result<u8> {
    let checked = match FileSystem.read(path, LEVEL_MEGABYTES) {
        Ok(text) => LevelFile::of_its_own_mode(MODES, &text),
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
