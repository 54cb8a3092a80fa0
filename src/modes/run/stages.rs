//! The Journey's thirty stages, and the reading and writing of a player's own charts.

use std::sync::LazyLock;

use super::rules::journey::{self, Chart, Course, Foe};
use super::view::journey::tune_of;
use crate::engine::rules::limit::within;
use crate::engine::storage::parse_versioned;
use crate::shell::mode::LevelError;

pub const STAGES_PER_ROAD: u32 = 6;
/// Where the player's own charts are stored.
pub const FOLDER: &str = "charts";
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

pub fn write(chart: &Chart) -> String {
    serde_json::to_string_pretty(chart).expect("a chart has only string keys") + "\n"
}

/// The foe that is first met in this stage, if there is one.
pub fn new_foe(number: u32) -> Option<Foe> {
    Foe::ALL.into_iter().find(|&foe| chart(number).has(foe) && !(1..number).any(|earlier| chart(earlier).has(foe)))
}
