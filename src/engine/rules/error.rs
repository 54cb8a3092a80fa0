use std::error::Error;
use std::sync::Arc;

/// Why a game cannot be started with the tuning, rule set and level that it was given.
#[derive(Clone, Debug, thiserror::Error)]
pub enum SetupError {
    #[error("{name} is {value}, but must be from {least} to {most}")]
    OutOfRange { name: String, value: String, least: String, most: String },
    /// The tuning breaks a requirement that is not a range. The text states the requirement.
    #[error("{0}")]
    Invalid(&'static str),
    /// `missing` opens the sentence in the mode's own terms, such as "there is no hero".
    #[error("{missing} {name:?}")]
    UnknownRuleSet { missing: &'static str, name: String },
    /// The level cannot be played. Each mode that has levels has its own error type for them.
    #[error("{context}{cause}")]
    Level { context: &'static str, cause: Arc<dyn Error + Send + Sync> },
}

impl SetupError {
    pub fn in_level(context: &'static str, cause: impl Error + Send + Sync + 'static) -> Self {
        Self::Level { context, cause: Arc::new(cause) }
    }
}
