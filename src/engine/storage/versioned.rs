use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;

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
