//! A game's commands as a code holds them. Like values lie together, which is what makes them compress.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use crate::engine::sim::{Tick, Ticks};
use crate::shell::save::{Recorded, Replay, ReplayError};

/// An hour of hard tapping is a third of this.
pub const MOST_COMMANDS: usize = 100_000;
/// A command is far shorter. Without a limit, one long command could be repeated to fill the memory.
const LONGEST_COMMAND: usize = 200;

#[derive(Serialize, Deserialize)]
pub struct Commands {
    /// The JSON of each different command, one to a line.
    different: String,
    /// For each command: its line, its age, and the ticks since the one before.
    lines: Vec<u32>,
    ages: Vec<u32>,
    gaps: Vec<u32>,
}

impl Commands {
    pub fn of(replay: &Replay) -> Result<Self, ReplayError> {
        let mut packed = Self { different: String::new(), lines: Vec::new(), ages: Vec::new(), gaps: Vec::new() };
        let (mut lines, mut last) = (BTreeMap::new(), Tick(0));
        for Recorded(tick, age, command) in replay.commands::<Box<RawValue>>()? {
            // An editor may have indented the replay. No command has a space of its own.
            let (text, next) = (String::from_iter(command.get().split_whitespace()), lines.len() as u32);
            packed.lines.push(*lines.entry(text).or_insert_with_key(|text| {
                packed.different.extend([text, "\n"]);
                next
            }));
            packed.ages.push(age.0);
            packed.gaps.push(tick.0 - std::mem::replace(&mut last, tick).0);
        }
        Ok(packed)
    }

    pub fn count(&self) -> usize {
        self.lines.len()
    }

    /// The bytes that the ages and the gaps take, which are the last things in a code.
    pub fn last_sizes(&self) -> [usize; 2] {
        [&self.ages, &self.gaps].map(|column| postcard::to_allocvec(column).map_or(0, |bytes| bytes.len()))
    }

    /// The commands as a replay has them, unless they are malformed.
    pub fn unpack(&self) -> Option<Box<RawValue>> {
        let read = |line| serde_json::from_str::<&RawValue>(line).ok().filter(|_| line.len() <= LONGEST_COMMAND);
        let different = self.different.lines().take(MOST_COMMANDS).map(read).collect::<Option<Vec<_>>>()?;
        let mut tick = 0_u32;
        let commands = self.lines.iter().zip(&self.ages).zip(&self.gaps).map(|((&line, &age), &gap)| {
            tick = tick.checked_add(gap)?;
            Some(Recorded(Tick(tick), Ticks(age), *different.get(line as usize)?))
        });
        to_raw_value(&commands.collect::<Option<Vec<_>>>()?).ok()
    }
}
