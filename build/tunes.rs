//! Checks the tunes in `assets/*/tunes` and writes them out as Rust constants. `docs/sound.md` explains the format.

#[path = "../src/engine/audio/music/instrument.rs"]
mod instrument;
#[path = "../src/engine/audio/music/notation.rs"]
mod notation;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use instrument::Instrument;
use notation::{BARS_PER_SECTION, HARD, HOLD, PLAIN, REST, SOFT, STEPS_PER_BAR};

const DEFAULT_LEAD_SECONDS: f32 = 0.06;
/// A note is a synthesised one played faster or slower, which sounds wrong beyond this many semitones.
const FURTHEST_FROM_ROOT: u8 = 4;
/// The key by which a section takes in a pattern's lines.
const PATTERN: &str = "pattern";

type Text = Spanned<String>;
/// Lines of notes, by name.
type Lines = BTreeMap<Text, Text>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TuneFile {
    step_seconds: Spanned<f32>,
    lead_seconds: Option<Spanned<f32>>,
    scale: Text,
    order: Spanned<Vec<Text>>,
    band: Vec<Part>,
    #[serde(default)]
    patterns: BTreeMap<Text, Lines>,
    sections: BTreeMap<Text, Lines>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    instrument: Text,
    joins_at: Spanned<f32>,
    gain: Spanned<f32>,
    plays: Option<Text>,
    notes: Option<Text>,
}

struct Mistake {
    /// The position in the file, in bytes.
    offset: usize,
    message: String,
}

fn mistake<T>(at: &Spanned<T>, message: impl Into<String>) -> Mistake {
    Mistake { offset: at.span().start, message: message.into() }
}

/// Writes `tunes.rs`, which has a constant for each tune and the table `SCORES` that the constants index.
pub fn write(asset_folders: &[PathBuf], out: &Path) -> Result<(), Box<dyn Error>> {
    let (mut constants, mut scores) = (String::new(), String::new());
    for (index, (name, path)) in find_tunes(asset_folders)?.iter().enumerate() {
        let source = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
        scores += &compile(&source).map_err(|Mistake { offset, message }| {
            format!("{}:{}: {message}", path.display(), 1 + source[..offset].matches('\n').count())
        })?;
        constants += &format!("pub const {name}: Self = Self({index});\n");
    }
    Ok(fs::write(
        out.join("tunes.rs"),
        format!("impl Tune {{\n{constants}}}\nstatic SCORES: &[Score] = &[\n{scores}];\n"),
    )?)
}

/// Each tune's file, by the name of its constant.
fn find_tunes(asset_folders: &[PathBuf]) -> Result<BTreeMap<String, PathBuf>, Box<dyn Error>> {
    let mut tunes = BTreeMap::new();
    for folder in asset_folders.iter().map(|owner| owner.join("tunes")).filter(|folder| folder.is_dir()) {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.extension().is_none_or(|extension| extension != "toml") {
                continue;
            }
            let name = path.file_stem().unwrap_or_default().to_string_lossy().to_uppercase();
            if !name.starts_with(|first: char| first.is_ascii_alphabetic())
                || !name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_')
            {
                let rule = "a tune's name must be a letter and then letters, digits or underscores";
                return Err(format!("{}: {rule}", path.display()).into());
            }
            if let Some(other) = tunes.insert(name, path.clone()) {
                return Err(format!("{}: {} has the same name", path.display(), other.display()).into());
            }
        }
    }
    Ok(tunes)
}

/// Turns a tune's file into the Rust source of its `Score`.
fn compile(source: &str) -> Result<String, Mistake> {
    let tune: TuneFile = toml::from_str(source).map_err(|error| Mistake {
        offset: error.span().map_or(0, |span| span.start),
        message: error.message().into(),
    })?;
    check_names(&tune)?;
    let step = within(&tune.step_seconds, "step_seconds", 0.05..=2.0)?;
    let lead =
        tune.lead_seconds.as_ref().map_or(Ok(DEFAULT_LEAD_SECONDS), |lead| within(lead, "lead_seconds", 0.02..=1.0))?;
    let scale = tune.scale.get_ref().split_whitespace().map(|name| {
        semitone(name)
            .ok_or_else(|| mistake(&tune.scale, format!("`{name}` is not a note of a scale, such as D or Eb")))
    });
    let scale = scale.map(|semitone| Ok(semitone?.rem_euclid(12) as u8)).collect::<Result<Vec<_>, Mistake>>()?;

    let mut sections = String::new();
    for name in tune.order.get_ref() {
        let section = &tune.sections[name];
        let pattern = section.get(PATTERN).map(|name| &tune.patterns[name]);
        sections += "&[\n";
        for part in &tune.band {
            let instrument = instrument_named(&part.instrument)?;
            let (joins_at, gain) =
                (within(&part.joins_at, "joins_at", 0.0..=1.0)?, within(&part.gain, "gain", 0.0..=4.0)?);
            let named_line = part.plays.as_ref().and_then(|name| section.get(name).or_else(|| pattern?.get(name)));
            if let Some(line) = named_line.or(part.notes.as_ref()) {
                let symbols = read_line(source, line, instrument, &scale)?;
                sections += &format!(
                    "Part {{ instrument: Instrument::{instrument:?}, joins_at: {joins_at:?}, gain: {gain:?}, symbols: b\"{}\" }},\n",
                    symbols.escape_ascii()
                );
            }
        }
        sections += "],\n";
    }
    Ok(format!("Score {{ step_seconds: {step:?}, lead_seconds: {lead:?}, sections: &[{sections}] }},\n"))
}

/// Every name must lead somewhere and everything named must be used, since a misspelling would otherwise be silent.
fn check_names(tune: &TuneFile) -> Result<(), Mistake> {
    let order = tune.order.get_ref();
    if order.is_empty() {
        return Err(mistake(&tune.order, "`order` must name at least one section"));
    }
    if let Some(name) = order.iter().find(|name| !tune.sections.contains_key(*name)) {
        return Err(mistake(name, format!("there is no section `{name}`")));
    }
    if let Some(name) = tune.sections.keys().find(|name| !order.contains(name)) {
        return Err(mistake(name, format!("the section `{name}` is not in `order`")));
    }
    let used_patterns: Vec<_> = tune.sections.values().filter_map(|section| section.get(PATTERN)).collect();
    if let Some(name) = used_patterns.iter().find(|name| !tune.patterns.contains_key(**name)) {
        return Err(mistake(name, format!("there is no pattern `{name}`")));
    }
    if let Some(name) = tune.patterns.keys().find(|name| !used_patterns.contains(name)) {
        return Err(mistake(name, format!("no section uses the pattern `{name}`")));
    }
    if let Some(part) = tune.band.iter().find(|part| part.plays.is_some() == part.notes.is_some()) {
        return Err(mistake(&part.instrument, "a part must have either `plays` or `notes`"));
    }
    let in_sections = tune.sections.values().flat_map(Lines::keys).filter(|name| name.get_ref() != PATTERN);
    let written: Vec<_> = in_sections.chain(tune.patterns.values().flat_map(Lines::keys)).collect();
    let played: Vec<_> = tune.band.iter().filter_map(|part| part.plays.as_ref()).collect();
    if let Some(name) = played.iter().find(|name| !written.contains(name)) {
        return Err(mistake(name, format!("no section has a line `{name}`")));
    }
    if let Some(name) = written.iter().find(|name| !played.contains(name)) {
        return Err(mistake(name, format!("no part of the band plays `{name}`")));
    }
    Ok(())
}

fn within(number: &Spanned<f32>, name: &str, range: RangeInclusive<f32>) -> Result<f32, Mistake> {
    let complain = || mistake(number, format!("`{name}` must be from {} to {}", range.start(), range.end()));
    Some(*number.get_ref()).filter(|number| range.contains(number)).ok_or_else(complain)
}

fn name_of(instrument: Instrument) -> String {
    format!("{instrument:?}").to_lowercase()
}

fn instrument_named(name: &Text) -> Result<Instrument, Mistake> {
    Instrument::ALL.into_iter().find(|&instrument| name_of(instrument) == *name.get_ref()).ok_or_else(|| {
        mistake(name, format!("`{name}` is not an instrument: choose from {}", Instrument::ALL.map(name_of).join(", ")))
    })
}

/// Turns a line of notes into one symbol for each sixteenth.
fn read_line(source: &str, line: &Text, instrument: Instrument, scale: &[u8]) -> Result<Vec<u8>, Mistake> {
    let bars: Vec<Vec<_>> = line.get_ref().split('|').map(|bar| bar.split_whitespace().collect()).collect();
    let mut symbols = Vec::new();
    // A string may span several lines of the file, so each word is found in the source to give a mistake its own line.
    let mut offset = line.span().start;
    for (number, bar) in (1..).zip(&bars) {
        for word in bar {
            offset += source[offset..line.span().end].find(word).map_or(0, |start| start + word.len());
            let (first, second) = word.split_once(',').unwrap_or((word, "-"));
            for text in [first, second] {
                symbols.push(read_symbol(text, instrument, scale, offset)?);
            }
        }
        if bar.len() != STEPS_PER_BAR as usize {
            return Err(Mistake {
                offset,
                message: format!("bar {number} has {} steps, not {STEPS_PER_BAR}", bar.len()),
            });
        }
    }
    if !(BARS_PER_SECTION as usize).is_multiple_of(bars.len()) {
        return Err(mistake(line, format!("a line must have 1, 2, 4 or 8 bars, not {}", bars.len())));
    }
    Ok(symbols)
}

fn read_symbol(text: &str, instrument: Instrument, scale: &[u8], offset: usize) -> Result<u8, Mistake> {
    let refuse = |reason: &str| Err(Mistake { offset, message: format!("`{text}` {reason}") });
    let (roots, name) = (instrument.roots(), name_of(instrument));
    match text {
        "." => Ok(REST),
        "-" => Ok(HOLD),
        "X" if roots.is_empty() => Ok(HARD),
        "x" if roots.is_empty() => Ok(PLAIN),
        "o" if roots.is_empty() => Ok(SOFT),
        _ if roots.is_empty() => refuse(&format!("is not a stroke: the {name} plays X, x or o")),
        _ => match midi_key(text) {
            None => refuse("is not a note, such as D4 or Eb5"),
            Some(key) if !scale.contains(&(key % 12)) => refuse("is not in the tune's scale"),
            Some(key)
                if roots.iter().all(|root| root.abs_diff(key + instrument.transposition()) > FURTHEST_FROM_ROOT) =>
            {
                refuse(&format!("is out of the range of the {name}"))
            }
            Some(key) => Ok(key),
        },
    }
}

/// The MIDI key of a name such as `A4` or `Eb5`.
fn midi_key(name: &str) -> Option<u8> {
    let (note, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
    u8::try_from(12 * (octave.parse::<i16>().ok()? + 1) + semitone(note)?).ok()
}

/// How far a name such as `A` or `Eb` is above C.
fn semitone(name: &str) -> Option<i16> {
    const LETTERS: [(&str, i16); 7] = [("C", 0), ("D", 2), ("E", 4), ("F", 5), ("G", 7), ("A", 9), ("B", 11)];
    let (letter, flat) = name.strip_suffix('b').map_or((name, 0), |letter| (letter, 1));
    LETTERS.into_iter().find(|(known, _)| *known == letter).map(|(_, semitone)| semitone - flat)
}
