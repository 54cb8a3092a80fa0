use super::progress::Progress;
use super::rules::{AnyRun, STAGED};
use super::stages::{self, STAGES_PER_ROAD};
use crate::engine::graphics::strings::Text;
use crate::engine::rules::Rules;
use crate::shell::goal::{Goal, Measure};
use crate::shell::save::Profile;

pub const GOALS: &[Goal] = &[
    Goal::new("first_oni", 10, Text::GOAL_ONI, 50, Measure::Total("kills")),
    Goal::new("journey_first", 20, Text::GOAL_JOURNEY_FIRST, 1, Measure::Own(stages_finished)).of_the_story(),
    Goal::new("first_daily", 50, Text::GOAL_DAILY, 1, Measure::Own(days)),
    Goal::new("classic_300", 70, Text::GOAL_CLASSIC, 300, Measure::BestScore("classic")),
    Goal::new("journey_bosses_1", 80, Text::GOAL_JOURNEY_RED_ONI, 1, Measure::Own(bosses_beaten)).of_the_story(),
    Goal::new("timing_120", 110, Text::GOAL_TIMING, 120, Measure::Own(timing)),
    Goal::new("days_3", 130, Text::GOAL_DAYS, 3, Measure::Own(days)),
    Goal::new("oni_3000", 140, Text::GOAL_ONI, 3000, Measure::Total("kills")),
    Goal::new("journey_stars_30", 150, Text::GOAL_JOURNEY_STARS, 30, Measure::Own(stars)).of_the_story(),
    Goal::new("journey_bosses_3", 170, Text::GOAL_JOURNEY_BOSSES, 3, Measure::Own(bosses_beaten)).of_the_story(),
    Goal::new("classic_1500", 190, Text::GOAL_CLASSIC, 1500, Measure::BestScore("classic")),
    Goal::new("journey_bosses_5", 230, Text::GOAL_JOURNEY_BOSSES, 5, Measure::Own(bosses_beaten)).of_the_story(),
    Goal::new("days_10", 240, Text::GOAL_DAYS, 10, Measure::Own(days)),
    Goal::new("endless_2500", 250, Text::GOAL_ENDLESS, 2500, Measure::BestScore("endless")),
    Goal::new("all_great", 300, Text::GOAL_ALL_GREAT, 1, Measure::Honours),
    Goal::new("journey_stars_90", 310, Text::GOAL_JOURNEY_STARS, 90, Measure::Own(stars)).of_the_story(),
];

fn days(profile: &Profile) -> u32 {
    profile.progress::<Progress>().days_played()
}

/// A stage has a count of the same name, which is far easier to run up.
fn timing(profile: &Profile) -> u32 {
    let boards = profile.mode(AnyRun::NAME).boards.iter().filter(|(name, _)| !STAGED.contains(&name.as_str()));
    boards.flat_map(|(_, board)| &board.top).map(|entry| entry.tally.count("timing")).max().unwrap_or(0)
}

fn stars(profile: &Profile) -> u32 {
    profile.progress::<Progress>().stars()
}

fn stages_finished(profile: &Profile) -> u32 {
    profile.progress::<Progress>().stages.values().filter(|record| record.is_finished()).count() as u32
}

fn bosses_beaten(profile: &Profile) -> u32 {
    let bosses = (STAGES_PER_ROAD..=stages::COUNT).step_by(STAGES_PER_ROAD as usize);
    bosses.filter(|&number| profile.progress::<Progress>().stage(number).is_finished()).count() as u32
}
