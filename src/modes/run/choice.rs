//! The setup of any of Oni Run's rule sets, and the launches that play a stage.

use serde::{Deserialize, Serialize};

use super::rules::journey::{self, Purpose};
use super::rules::{DAILY, JOURNEY, MARATHON};
use super::view::journey::title::name_of;
use super::{daily, marathon, stages};
use crate::engine::calendar::DayNumber;
use crate::engine::graphics::strings::Language;
use crate::engine::sim::Seed;
use crate::shell::launch::Launch;
use crate::shell::mode_info::Board;
use crate::shell::setup::{OnLeaving, Setup};

/// Only the rule sets that play a chart have anything in it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Choice {
    #[serde(rename = "setup", skip_serializing_if = "Option::is_none")]
    pub stage: Option<journey::Setup>,
}

impl Setup for Choice {
    fn is_scored(&self) -> bool {
        self.stage.as_ref().is_none_or(|stage| match stage.purpose {
            Purpose::Stage => stage.number.is_some() || stage.daily.is_some(),
            Purpose::Marathon => true,
            Purpose::Drill(_) | Purpose::Practice(_) => false,
        })
    }

    fn on_leaving(&self) -> OnLeaving {
        let is_training = self.stage.as_ref().is_some_and(|stage| stage.purpose.is_training());
        if is_training { OnLeaving::Discard } else { OnLeaving::End }
    }

    fn can_be_raced(&self) -> bool {
        self.on_leaving() == OnLeaving::End
    }

    fn name(&self, board: Board, language: &Language) -> String {
        let title = language.get(board.rule_set().title);
        match &self.stage {
            Some(journey::Setup { daily: Some(daily), .. }) => format!("{title} {}", daily.day),
            Some(stage) if stage.purpose != Purpose::Marathon && !stage.level.name.trim().is_empty() => {
                stage.number.and_then(name_of).map_or(stage.level.name.as_str(), |name| language.get(name)).into()
            }
            _ => title.into(),
        }
    }

    /// A stage's number, a Daily's date and whether it counted, or else the whole chart. A Marathon has only its seed.
    fn abridged(&self) -> String {
        let json = match &self.stage {
            Some(journey::Setup { number: Some(number), .. }) => serde_json::to_string(number),
            Some(journey::Setup { daily: Some(daily), .. }) => serde_json::to_string(&(&daily.day, daily.counts)),
            Some(stage) if stage.purpose != Purpose::Marathon => serde_json::to_string(&stage.level),
            _ => return String::new(),
        };
        json.expect("a chart has only string keys")
    }

    fn expanded(abridged: &str, board: Board, seed: Seed) -> Option<Self> {
        let stage = match (board.rule_set().name, abridged.parse()) {
            (JOURNEY, Ok(number @ 1..=stages::COUNT)) => stages::built_in(number),
            (JOURNEY, _) => stages::from_file(abridged).ok()?,
            (DAILY, _) => {
                let (day, counts) = serde_json::from_str(abridged).ok()?;
                let mut stage = daily::stage::of(DayNumber::of(day)?);
                stage.daily.as_mut()?.counts = counts;
                stage
            }
            (MARATHON, _) => marathon::stage(seed),
            _ => return Some(Self::default()),
        };
        Some(Self { stage: Some(stage) })
    }
}

pub fn launch(launch: Launch, stage: journey::Setup) -> Launch {
    launch.with_setup(Choice { stage: Some(stage) })
}

/// Plays a stage, or first its drill if it has one and `with_its_drill` is set.
pub fn start(board: Board, number: u32, with_its_drill: bool) -> Launch {
    let drill = stages::new_foe(number).filter(|_| with_its_drill);
    let stage = journey::Setup { purpose: drill.map_or(Purpose::Stage, Purpose::Drill), ..stages::built_in(number) };
    launch(Launch::new(board), stage)
}
