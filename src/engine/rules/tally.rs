use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    Excellent,
    Good,
    Pass,
    Fail,
}

impl Rank {
    /// `least` holds the lowest values that earn excellent, good and pass.
    pub fn of(value: u32, least: [u32; 3]) -> Self {
        let ranks = [Self::Excellent, Self::Good, Self::Pass];
        ranks.into_iter().zip(least).find(|&(_, least)| value >= least).map_or(Self::Fail, |(rank, _)| rank)
    }

    /// The lowest value that earns the next rank up, or `None` at the top rank.
    pub fn next_goal(value: u32, least: [u32; 3]) -> Option<u32> {
        least.into_iter().filter(|&least| least > value).min()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Excellent => "excellent",
            Self::Good => "good",
            Self::Pass => "pass",
            Self::Fail => "fail",
        }
    }
}

/// What a game has earned, as the boards and the `result` line show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub score: u32,
    pub rank: Rank,
    /// The mode's own counters, such as `kills`.
    #[serde(flatten, deserialize_with = "only_counts")]
    pub counts: BTreeMap<String, u32>,
}

/// A later release may store other things beside the counts.
fn only_counts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<String, u32>, D::Error> {
    let fields = BTreeMap::<String, Value>::deserialize(deserializer)?;
    Ok(fields.into_iter().filter_map(|(name, value)| Some((name, value.as_u64()?.try_into().ok()?))).collect())
}

impl Tally {
    pub fn count(&self, name: &str) -> u32 {
        self.counts.get(name).copied().unwrap_or(0)
    }

    pub fn new<const COUNTS: usize>(score: u32, rank: Rank, counts: [(&str, u32); COUNTS]) -> Self {
        Self { score, rank, counts: counts.into_iter().map(|(name, count)| (name.into(), count)).collect() }
    }
}
