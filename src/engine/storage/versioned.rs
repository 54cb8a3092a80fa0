use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Debug, thiserror::Error)]
pub enum ParseError {
    #[error("it is from a newer version (format {found}; this one reads {known})")]
    Newer { found: u32, known: u32 },
    #[error(transparent)]
    Malformed(#[from] serde_json::Error),
}

/// Reads `version` by itself first, so that a newer file is recognised whatever its shape.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, known: u32) -> Result<T, ParseError> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a version")]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text)? {
        Versioned { version } if version > known => Err(ParseError::Newer { found: version, known }),
        _ => Ok(serde_json::from_str(text)?),
    }
}
