//! What a mode stores in the profile besides its boards. Each mode has a type of its own for it.

use std::any::Any;
use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::settings::GameSpeed;
use crate::shell::mission::Template;

/// A mode's own progress. Its fields are stored beside those that every mode has, so none may share a name with them.
pub trait ModeProgress: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    /// Adds what one game has earned, or all that a backup holds. A second merge must change nothing, and the order of
    /// merges must make no difference to any record.
    fn merge(&mut self, earned: &Self);
}

/// How to read one mode's progress, for code that does not know its type.
#[derive(Clone, Copy)]
pub struct ProgressFormat {
    pub(super) mode: &'static str,
    pub(super) missions: &'static [Template],
    pub(super) empty: fn() -> Box<dyn AnyProgress>,
    pub(super) read: fn(&Value) -> serde_json::Result<Box<dyn AnyProgress>>,
}

impl ProgressFormat {
    pub const fn of<P: ModeProgress>(mode: &'static str) -> Self {
        Self {
            mode,
            missions: &[],
            empty: || Box::new(P::default()),
            read: |stored| Ok(Box::new(P::deserialize(stored)?)),
        }
    }

    /// Adds the templates by which the mode's stored missions are read.
    pub const fn with_missions(self, missions: &'static [Template]) -> Self {
        Self { missions, ..self }
    }
}

pub(super) trait AnyProgress: Any + Send {
    fn duplicate(&self) -> Box<dyn AnyProgress>;
    /// `other` is of the same mode.
    fn merge_any(&mut self, other: &dyn AnyProgress);
    /// The fields to store, which are those that differ from the default.
    fn fields(&self) -> serde_json::Result<Map<String, Value>>;
}

impl<P: ModeProgress> AnyProgress for P {
    fn duplicate(&self) -> Box<dyn AnyProgress> {
        Box::new(self.clone())
    }

    fn merge_any(&mut self, other: &dyn AnyProgress) {
        self.merge((other as &dyn Any).downcast_ref().expect("both profiles have the same list of modes"));
    }

    fn fields(&self) -> serde_json::Result<Map<String, Value>> {
        let mut fields: Map<_, _> = serde_json::from_value(serde_json::to_value(self)?)?;
        let unplayed = serde_json::to_value(P::default())?;
        fields.retain(|name, value| unplayed.get(name) != Some(value));
        Ok(fields)
    }
}

impl Clone for Box<dyn AnyProgress> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// Merges two maps of records, such as the best score of each level.
pub fn keep_the_greater<K: Ord + Clone, V: Ord + Copy>(records: &mut BTreeMap<K, V>, earned: &BTreeMap<K, V>) {
    for (key, &value) in earned {
        records.entry(key.clone()).and_modify(|record| *record = value.max(*record)).or_insert(value);
    }
}

/// Brings `slowed`, the speeds at which `records` were set, up to date for a merge that is about to be made. Of two
/// equal records, the one at the higher speed stands.
pub fn keep_the_speeds<K: Ord + Clone, V, M: Ord>(
    (records, slowed): (&BTreeMap<K, V>, &mut BTreeMap<K, GameSpeed>),
    (earned, earned_slowed): (&BTreeMap<K, V>, &BTreeMap<K, GameSpeed>),
    merit: fn(&V) -> M,
) {
    for (key, record) in earned {
        let [speed, earned_speed] =
            [&*slowed, earned_slowed].map(|speeds| speeds.get(key).copied().unwrap_or_default());
        if records.get(key).is_none_or(|best| (merit(best), speed) < (merit(record), earned_speed)) {
            earned_speed.mark(slowed, key.clone());
        }
    }
}
