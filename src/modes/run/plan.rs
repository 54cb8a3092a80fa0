//! Completes the plan of a game that is played from a chart: its stage, its art, and whether it is scored.

use super::choice::Choice;
use super::daily::stage;
use super::progress::Progress;
use super::rules::journey::Purpose;
use super::rules::{DAILY, JOURNEY, MARATHON};
use super::view::journey::sheets_for;
use super::{marathon, stages};
use crate::engine::calendar::{Day, DayNumber};
use crate::engine::graphics::strings::Text;
use crate::engine::sim::Seed;
use crate::shell::context::Context;
use crate::shell::launch::{Launch, SeedChoice};
use crate::shell::mode::Plan;

/// A seed that is no date stands for one of this many days, from 1970.
const SEEDED_DAYS: u64 = 36_525;

pub fn prepare(plan: &mut Plan<Choice>, launch: &Launch, context: &Context) {
    match launch.board.rule_set().name {
        JOURNEY => _ = plan.setup.stage.get_or_insert_with(|| stages::built_in(1)),
        DAILY => prepare_a_daily(plan, launch, context),
        MARATHON => _ = plan.setup.stage.get_or_insert_with(|| marathon::stage(plan.seed)),
        _ => return,
    }
    if let Some(stage) = &plan.setup.stage {
        plan.sheets = sheets_for(&stage.level);
        // A friend's code must not open the Journey's later stages, or fill the calendar ahead of time.
        let is_ahead = stage.number > Some(context.profile().progress::<Progress>().frontier())
            || stage.daily.as_ref().is_some_and(|daily| *daily.day > *(context.today)());
        plan.is_scored &= !(launch.is_from_a_friend && is_ahead);
        if matches!(stage.purpose, Purpose::Drill(_)) {
            plan.end_label = Text::JOURNEY_SKIP;
        }
    }
}

/// A game belongs to its stage's day, whenever it ends. With a seed of its own it is not scored.
fn prepare_a_daily(plan: &mut Plan<Choice>, launch: &Launch, context: &Context) {
    let today = (context.today)();
    let chosen = if let SeedChoice::Chosen(seed) = launch.seed { Some(day_of(seed)) } else { None };
    let stage = plan.setup.stage.get_or_insert_with(|| stage::of(chosen.unwrap_or(DayNumber::from_day(today))));
    let Some(daily) = &mut stage.daily else { return };
    daily.counts = chosen.is_none() && daily.day == today.as_str();
    plan.is_scored &= chosen.is_none();
    plan.day = Day::from(&daily.day).ok();
    if !launch.is_watched() {
        plan.seed = Seed::named(&daily.day);
    }
}

/// The seed 20270102 stands for 2027-01-02.
fn day_of(Seed(seed): Seed) -> DayNumber {
    let written = format!("{:04}-{:02}-{:02}", seed / 10_000, seed / 100 % 100, seed % 100);
    DayNumber::of(&written).unwrap_or(DayNumber((seed % SEEDED_DAYS) as i32))
}
