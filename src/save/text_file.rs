use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Reads text as any editor saves it. A file of more than `most_megabytes` is refused before it is parsed.
pub fn read_text(path: &Path, most_megabytes: u64) -> io::Result<String> {
    let (mut bytes, limit) = (Vec::new(), most_megabytes << 20);
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is larger than {most_megabytes} MB")));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Whatever happens, `path` ends up holding all of its old text or all of the new.
pub fn replace_text(path: &Path, text: &str) -> io::Result<()> {
    let temporary = path.with_added_extension("tmp");
    let mut file = File::create(&temporary)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    drop(file);
    fs::rename(&temporary, path)?;
    // The rename itself is only on disk once its folder is. Windows cannot open a folder, and needs no such step.
    match path.parent() {
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

#[derive(Debug)]
pub enum ParseError {
    Newer { found: u32, known: u32 },
    Malformed(serde_json::Error),
}

/// Reads `version` by itself first, so that a newer file is known for what it is whatever its shape.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, known: u32) -> Result<T, ParseError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text).map_err(ParseError::Malformed)? {
        Versioned { version } if version > known => Err(ParseError::Newer { found: version, known }),
        _ => serde_json::from_str(text).map_err(ParseError::Malformed),
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer { found, known } => {
                write!(out, "it is from a newer version (format {found}; this one reads {known})")
            }
            Self::Malformed(error) => error.fmt(out),
        }
    }
}

impl std::error::Error for ParseError {}
