//! `--level` and `onikiri check`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;

use super::warn;
use crate::engine::storage::{Disk, FileSystem};
use crate::shell::save::LEVEL_MEGABYTES;
use crate::shell::{Campaign, Launch, MODES, Mode, Stage};

const INVALID: u8 = 1;

/// `level` is the number of a built-in level or of a quest's stage, or else a file.
pub fn choose(launch: Launch, level: &Path) -> Result<Launch> {
    let mode = launch.board.mode;
    let number = level.to_str().and_then(|text| text.trim().parse::<i64>().ok());
    let up_to = |count: usize, number: i64| {
        ensure!((1..=count as i64).contains(&number), "{} has levels 1 to {count}, and no level {number}", mode.name);
        Ok(number as u32)
    };
    match (mode.campaign, mode.quest, number) {
        (Some(campaign), _, Some(number)) => {
            Ok(Launch { stage: campaign.stage(up_to(campaign.levels.len(), number)?), ..launch })
        }
        (Some(campaign), _, None) => Ok(Launch { stage: Some(from_file(mode, campaign, level)?), ..launch }),
        (_, Some(quest), Some(number)) => {
            Ok(Launch { only_stage: Some(up_to(quest.stages as usize, number)?), ..launch })
        }
        (_, Some(quest), None) => bail!("{} has levels 1 to {}, and reads none from a file", mode.name, quest.stages),
        (None, None, _) => bail!("--level does not apply to {}, which has no levels", mode.name),
    }
}

fn from_file(mode: &Mode, campaign: &Campaign, level: &Path) -> Result<Stage> {
    let read = || {
        let text = FileSystem.read(level, LEVEL_MEGABYTES)?;
        if let Some(named) = named_mode(&text).filter(|named| named != mode.name) {
            bail!("it is a level for {named:?}");
        }
        (campaign.read)(&text).map_err(|cause| anyhow!(cause))
    };
    let level = read().with_context(|| format!("cannot play {}", level.display()))?;
    Ok(Stage { level: level.into(), number: None, is_trial: false })
}

/// Gives the exit status.
pub fn check(path: &Path) -> Result<u8> {
    let checked = match FileSystem.read(path, LEVEL_MEGABYTES) {
        Ok(text) => campaign_for(&text).and_then(|campaign| (campaign.read)(&text)),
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

/// A level that names no mode is for the first that has levels.
fn campaign_for(level: &str) -> Result<&'static Campaign, String> {
    let named = named_mode(level);
    let mut modes = MODES.iter().filter(|mode| named.as_ref().is_none_or(|named| named == mode.name));
    modes
        .find_map(|mode| mode.campaign)
        .ok_or_else(|| format!("mode {:?} has no level files", named.unwrap_or_default()))
}

/// Whatever else is wrong with the file is for its reader to say.
fn named_mode(level: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Named {
        mode: String,
    }
    serde_json::from_str(level).ok().map(|Named { mode }| mode.chars().take(24).collect())
}
