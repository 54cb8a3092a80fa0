//! `onikiri share` and `onikiri open`.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::arguments::SystemOptions;
use super::exit::{cannot_write, warn};
use super::play::players_app;
use crate::engine::graphics::strings::Text;
use crate::engine::storage::{Disk, FileSystem};
use crate::modes::MODES;
use crate::platform::desktop;
use crate::shell::script::Script;
use crate::shell::sharing::arrival::{Arrival, code_of_a_file};
use crate::shell::sharing::challenge::{Challenge, Run};
use crate::shell::sharing::code::Code;
use crate::shell::system::MOST_RECEIVED_MEGABYTES;

const OTHER_RULES: &str = "the code is from other rules or another tuning, so its run cannot be played here";
const LEFT_OUT: &str = "the code holds only a stage: its run was too long, and went as a file";
const FROM_A_FILE: &str = "cannot open that name (for the code in a file, use `onikiri open - < FILE`)";

pub fn share(file: &Path) -> Result<()> {
    let make = || {
        let text = code_of_a_file(MODES, &FileSystem.read(file, MOST_RECEIVED_MEGABYTES)?)?.write()?;
        anyhow::Ok((Arrival::read(MODES, &text)?, text))
    };
    let (arrival, code) = make().with_context(|| format!("cannot share {}", file.display()))?;
    if matches!(arrival, Arrival::Game(Challenge { run: Run::OfOtherRules, .. })) {
        warn("this replay has other rules or another tuning than this release, where its code offers only the stage");
    }
    Ok(writeln!(io::stdout(), "{code}")?)
}

pub fn write_back(words: &[String], out: &Path) -> Result<()> {
    let text = match read(words)? {
        Arrival::Level(level) => level.text,
        Arrival::Game(Challenge { run: Run::Known(rival), .. }) => serde_json::to_string(&*rival.replay)? + "\n",
        Arrival::Game(Challenge { run: Run::OfOtherRules, .. }) => {
            bail!("{OTHER_RULES}; without --out, its stage opens")
        }
        Arrival::Game(_) | Arrival::Backup(_) => bail!("{LEFT_OUT}; without --out, the stage opens"),
    };
    fs::write(out, text).with_context(|| cannot_write(out))
}

pub fn play(words: &[String], system: &SystemOptions) -> Result<()> {
    let (arrival, mut app) = (read(words)?, players_app(system)?);
    let (launch, notice) = match arrival {
        Arrival::Level(level) => {
            (Some(level.launch.clone()), level.keep(app.context().store.folder()).err().map(|_| Text::NOTICE_UNSAVED))
        }
        Arrival::Game(challenge) => {
            let news = match challenge.run {
                Run::OfOtherRules => Some((OTHER_RULES, Text::CHALLENGE_OTHER_RULES)),
                Run::LeftOut => Some((LEFT_OUT, Text::CHALLENGE_LEFT_OUT)),
                Run::Known(_) | Run::Pending(_) => None,
            };
            news.iter().for_each(|(line, _)| warn(line));
            (challenge.to_play().or(challenge.to_watch()), news.map(|(_, notice)| notice))
        }
        Arrival::Backup(_) => (None, None),
    };
    app.start(launch.context("the code has nothing that can be played")?)?;
    notice.into_iter().for_each(|notice| app.context_mut().notify(notice));
    desktop::play(app, system.window(Script::default()), |_, _| true)
}

/// The shell splits a message that was not quoted into words. `-` alone stands for standard input.
fn read(words: &[String]) -> Result<Arrival> {
    let (mut bytes, limit) = (words.join(" ").into_bytes(), MOST_RECEIVED_MEGABYTES << 20);
    if bytes == b"-" {
        io::stdin().take(limit + 1).read_to_end(&mut bytes).context("cannot read standard input")?;
        ensure!(bytes.len() as u64 <= limit, "standard input is larger than {MOST_RECEIVED_MEGABYTES} MB");
    }
    let open = || anyhow::Ok(Arrival::of_code(MODES, Code::read(&String::from_utf8_lossy(&bytes))?)?);
    let is_a_file = matches!(words, [word] if Path::new(word).is_file());
    let mut arrival = open().context(if is_a_file { FROM_A_FILE } else { "cannot open that" })?;
    if let Arrival::Game(challenge) = &mut arrival {
        challenge.work_out(&|| true);
    }
    Ok(arrival)
}
