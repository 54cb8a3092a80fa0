//! The Journey's thirty stages, a player's own charts, and the launches that play them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::rules::journey::{self, Chart, Course, Foe, Purpose};
use super::view::journey::tune_of;
use crate::engine::rules::limit::within;
use crate::engine::storage::parse_versioned;
use crate::shell::launch::Launch;
use crate::shell::mode::LevelError;
use crate::shell::mode_info::Board;
use crate::shell::setup::{OnLeaving, Setup};

pub const STAGES_PER_ROAD: u32 = 6;
pub const COUNT: u32 = FILES.len() as u32;

macro_rules! stage_files {
    ($($number:literal)*) => {
        [$(include_str!(concat!("../../../assets/run/stages/", $number, ".json"))),*]
    };
}

const FILES: [&str; 30] = stage_files!(
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
);

/// The setup of any of Oni Run's rule sets. Only those that play a chart have anything in it.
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
}

/// Stages are numbered from 1.
pub fn chart(number: u32) -> &'static Chart {
    static CHARTS: LazyLock<[Chart; 30]> =
        LazyLock::new(|| FILES.map(|text| read(text).expect("tests play every stage")));
    &CHARTS[number as usize - 1]
}

pub fn built_in(number: u32) -> journey::Setup {
    journey::Setup { number: Some(number), ..journey::Setup::of(chart(number).clone()) }
}

pub fn from_file(text: &str) -> Result<journey::Setup, LevelError> {
    Ok(journey::Setup::of(read(text)?))
}

fn read(text: &str) -> Result<Chart, LevelError> {
    let chart: Chart = parse_versioned(text, Chart::VERSION)?;
    Course::of(&chart)?;
    let sections = tune_of(chart.tune_name()).score().sections.len();
    chart.sections.iter().try_for_each(|&section| within("a number in sections", section.into(), 1..=sections))?;
    Ok(chart)
}

/// The foe that is first met in this stage, if there is one.
pub fn new_foe(number: u32) -> Option<Foe> {
    Foe::ALL.into_iter().find(|&foe| chart(number).has(foe) && !(1..number).any(|earlier| chart(earlier).has(foe)))
}

pub fn launch(launch: Launch, stage: journey::Setup) -> Launch {
    launch.with_setup(Choice { stage: Some(stage) })
}

/// Plays a stage, or first its drill if it has one and `with_its_drill` is set.
pub fn start(board: Board, number: u32, with_its_drill: bool) -> Launch {
    let drill = new_foe(number).filter(|_| with_its_drill);
    let stage = journey::Setup { purpose: drill.map_or(Purpose::Stage, Purpose::Drill), ..built_in(number) };
    launch(Launch::new(board), stage)
}
