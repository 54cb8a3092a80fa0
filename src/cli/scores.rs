//! `onikiri scores`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;

use super::arguments::{SystemOptions, listed};
use super::store::open_store;
use crate::modes::MODES;
use crate::shell::save::{Entry, Location, ScoreBoard};

pub fn print(json: bool, system: &SystemOptions) -> Result<()> {
    let store = open_store(system, Location::ReadOnly)?;
    let boards = MODES
        .iter()
        .flat_map(|mode| mode.info.boards())
        .map(|board| (format!("{}/{}", board.mode.name(), board.rule_set().name), board.scores(store.profile())));
    let mut out = io::stdout().lock();
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&boards.collect::<BTreeMap<_, _>>())?)?);
    }
    for (name, board) in boards {
        print_board(&mut out, &name, board)?;
    }
    Ok(())
}

fn print_board(out: &mut impl Write, name: &str, board: &ScoreBoard) -> io::Result<()> {
    writeln!(out, "{name}: {} run{}", board.runs, if board.runs == 1 { "" } else { "s" })?;
    for (place, Entry { date, speed, tally }) in (1..).zip(&board.top) {
        // These strings come from a file, and must not be able to drive the terminal.
        let counts = listed(tally.counts.iter().map(|(name, count)| format!("{} {count}", name.escape_debug())));
        let speed = if speed.is_full() { String::new() } else { format!(", at {}% speed", speed.percentage()) };
        writeln!(
            out,
            "{place:4}. {:7}  {:9}  {}  {counts}{speed}",
            tally.score,
            tally.rank.name(),
            date.escape_debug()
        )?;
    }
    Ok(())
}
