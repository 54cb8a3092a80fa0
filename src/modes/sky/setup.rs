use serde::{Deserialize, Serialize};

use super::rules::invasion::Field;
use super::topics::Topics;
use crate::shell::setup::Setup;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Hunt {
    /// Only Invasion has a choice of fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<Field>,
    /// Teaching only slows the clock, so a replay knows nothing of it.
    #[serde(skip)]
    pub untaught: Topics,
}

impl Setup for Hunt {
    fn can_be_raced(&self) -> bool {
        true
    }
}
