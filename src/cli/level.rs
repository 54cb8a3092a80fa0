//! `--level` and `onikiri check`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::warn;
use crate::app::{MODES, Mode, Stage};
use crate::save::read_level;

const INVALID: u8 = 1;

/// `level` is a built-in level's number, or else a file.
pub fn stage(mode: &Mode, level: &Path) -> Result<Stage> {
    let campaign =
        mode.campaign.with_context(|| format!("--level does not apply to {}, which has no levels", mode.name))?;
    if let Some(number) = level.to_str().and_then(|text| text.trim().parse::<i64>().ok()) {
        let stage = u32::try_from(number).ok().and_then(|number| campaign.stage(number));
        return stage.with_context(|| {
            format!("{} has levels 1 to {}, and no level {number}", mode.name, campaign.levels.len())
        });
    }
    let read = || (campaign.read)(&read_level(level)?).map_err(|cause| anyhow!(cause));
    let level = read().with_context(|| format!("cannot play {}", level.display()))?;
    Ok(Stage { level: level.into(), number: None, is_trial: false })
}

/// Gives the exit status.
pub fn check(path: &Path) -> Result<u8> {
    let campaign = MODES.iter().find_map(|mode| mode.campaign).context("no mode has levels")?;
    let checked = match read_level(path) {
        Ok(text) => (campaign.read)(&text),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Err(error.to_string()),
        Err(error) => return Err(error).with_context(|| format!("cannot read {}", path.display())),
    };
    if let Err(cause) = checked {
        warn(&format!("{}: {cause}", path.display()));
        return Ok(INVALID);
    }
    writeln!(io::stdout(), "{}: ok", path.display().to_string().replace(char::is_control, " "))?;
    Ok(0)
}
