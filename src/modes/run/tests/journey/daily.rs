//! The Daily's calendar and streak, and the Marathon.

use super::*;
use crate::engine::calendar::{self, DayNumber};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::Grouped;
use crate::engine::input::Input;
use crate::engine::sim::Seed;
use crate::engine::storage::MemoryDisk;
use crate::modes::run::daily;
use crate::modes::run::rules::{DAILY, MARATHON};
use crate::modes::run::tests::board;
use crate::modes::tests::layout::check_layout;
use crate::modes::tests::wide_and_upright;
use crate::shell::launch::SeedChoice;
use crate::shell::save::Entry;

const MONDAY: fn() -> calendar::Day = || calendar::day(2027, 1, 4);
const TUESDAY: fn() -> calendar::Day = || calendar::day(2027, 1, 5);
const WEDNESDAY: fn() -> calendar::Day = || calendar::day(2027, 1, 6);
const THURSDAY: fn() -> calendar::Day = || calendar::day(2027, 1, 7);

impl Person {
    fn open_the_calendar(&mut self, today: fn() -> calendar::Day) {
        self.app().context_mut().today = today;
        self.open_menu(&INFO);
        self.wait(1.0);
        self.choose("Daily");
        self.wait(1.0);
        assert_eq!(self.screen(), "Calendar");
    }

    fn start_the_chosen_day(&mut self) {
        self.choose("Play");
    }

    fn finish_the_daily_of(&mut self, today: fn() -> calendar::Day) {
        self.open_the_calendar(today);
        self.start_the_chosen_day();
        self.finish(0.0);
    }

    fn counted(&self) -> Vec<&str> {
        self.journey().counted.iter().map(String::as_str).collect()
    }
}

#[test]
fn a_finished_day_counts_once_and_a_missed_one_is_forgiven_whatever_the_clock_does() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    person.finish_the_daily_of(MONDAY);
    assert!(person.sees("Streak 1") && person.sees("Daily  2027-01-04"));
    person.assert_the_replay_checks();
    for (today, streak) in [(TUESDAY, "Streak 2"), (MONDAY, "Streak 2"), (THURSDAY, "Streak 3")] {
        person.finish_the_daily_of(today);
        assert!(person.sees(streak), "{}", today());
    }

    let mut person = Person::with_disk(disk);
    person.open_the_calendar(THURSDAY);
    assert!(person.sees("Streak 3") && person.journey().dailies.values().all(|record| record.stars == 3));
    assert_eq!(person.counted(), ["2027-01-04", "2027-01-05", "2027-01-07"]);
    assert!(person.journey().stages.is_empty());
}

#[test]
fn a_lost_daily_does_not_count() {
    let mut person = at_the_title();
    person.open_the_calendar(MONDAY);
    person.start_the_chosen_day();
    person.wait_for_the_results();
    assert!(person.counted().is_empty() && person.journey().dailies.is_empty() && !person.sees("Streak"));
}

#[test]
fn a_retry_on_the_next_day_does_not_count_for_the_day_before() {
    let mut person = at_the_title();
    person.open_the_calendar(MONDAY);
    person.start_the_chosen_day();
    person.wait_for_the_results();
    person.app().context_mut().today = TUESDAY;
    person.choose("Retry");
    person.finish(0.0);
    assert!(person.counted().is_empty() && person.journey().dailies.contains_key("2027-01-04"));
}

#[test]
fn the_first_foe_of_a_kind_is_explained_and_later_ones_are_not() {
    let mut person = at_the_title();
    person.open_the_calendar(MONDAY);
    person.start_the_chosen_day();
    assert!(person.sees("Ghost: it fades"));
    person.tap_for(&person.dues()[..8], 0.0);
    assert!(person.is_in_play() && !person.sees("Ghost: it fades"));
}

#[test]
fn a_past_day_is_the_stage_that_it_was_and_keeps_its_stars_without_counting() {
    let mut on_the_day = at_the_title();
    on_the_day.open_the_calendar(MONDAY);
    on_the_day.start_the_chosen_day();

    let mut person = at_the_title();
    person.open_the_calendar(WEDNESDAY);
    person.choose("4");
    assert!(person.sees("Not for the streak"));
    person.start_the_chosen_day();
    assert_eq!(json!(person.setup().level), json!(on_the_day.setup().level));
    person.finish(0.0);
    assert!(person.counted().is_empty() && person.journey().dailies["2027-01-04"].stars == 3);
}

#[test]
fn a_daily_belongs_to_the_day_on_which_it_began_and_a_menu_notices_a_new_day() {
    let mut person = at_the_title();
    person.open_the_calendar(MONDAY);
    person.start_the_chosen_day();
    person.app().context_mut().today = TUESDAY;
    person.finish(0.0);
    assert_eq!(person.counted(), ["2027-01-04"]);

    person.open_menu(&INFO);
    person.wait(1.0);
    assert!(person.sees("New today!"));
    person.app().context_mut().today = MONDAY;
    person.wait(60.0);
    let best = Grouped(person.scores(board(DAILY))[0]);
    assert!(person.sees(&format!("Today {best}")) && !person.sees("New today!"));

    person.input(Input::Suspend { may_be_killed: true });
    person.wait(0.1);
    person.app().context_mut().today = TUESDAY;
    person.input(Input::Resume);
    person.wait(0.1);
    assert!(person.sees("New today!"));
}

#[test]
fn a_seed_names_a_date_whose_stage_is_played_and_not_scored() {
    let seed = SeedChoice::Chosen(Seed(20_270_104));
    let mut person = Person::launching(Launch { seed, ..Launch::new(board(DAILY)) });
    assert_eq!(json!(person.setup()), json!(daily::stage::of(DayNumber::from_day(MONDAY()))));
    person.finish(0.0);
    assert!(person.sees("Not scored") && person.scores(board(DAILY)).is_empty() && person.journey().dailies.is_empty());
}

#[test]
fn the_old_dailys_days_and_scores_stay_on_show_apart_from_the_new() {
    let mut person = at_the_title();
    assert!(board(MARATHON).next(person.profile()) == board("classic"));
    person.app().context_mut().store.update(|profile| {
        let tally = crate::engine::rules::Tally::new(777, crate::engine::rules::Rank::Good, []);
        let entry = Entry { date: MONDAY().to_string(), speed: Default::default(), tally };
        profile.mode_mut("run").record("daily", entry);
        profile.progress_mut::<Progress>().days.insert(MONDAY().to_string(), 777);
    });
    person.open_the_calendar(MONDAY);
    assert!(person.sees("Old Daily 777") && !person.sees("Streak 1"));
    person.open_scores(board(MARATHON));
    person.wait(1.0);
    person.choose("Marathon");
    assert!(person.sees_the_scores_of(board("daily")) && person.sees("777") && person.scores(board(DAILY)).is_empty());
}

#[test]
fn the_calendar_fits_when_it_is_full_and_turns_back_a_year() {
    for display in wide_and_upright() {
        let mut person = Person::at_title(display, Location::Nowhere);
        person.app().context_mut().store.update(|profile| {
            let (progress, today) = (profile.progress_mut::<Progress>(), DayNumber::from_day(THURSDAY()));
            for day in (today.0 - 200..=today.0).map(|day| DayNumber(day).day().to_string()) {
                progress.dailies.insert(day.clone(), StageRecord { best: 8888, ..one_star() });
                progress.days.insert(day.clone(), 8888);
                progress.counted.insert(day);
            }
        });
        person.wait(30.0);
        person.open_the_calendar(THURSDAY);
        for _ in 0..13 {
            check_layout(&person, "calendar");
            person.press_icon(Part::ICON_PREVIOUS);
        }
        assert!(person.sees("2026-01-08") && person.finds(&[Part::ICON_PREVIOUS]).is_empty());
    }
}

#[test]
fn a_marathon_is_entered_on_its_own_board_and_a_retry_is_a_new_one() {
    let mut person = at_the_title();
    person.open_menu(&INFO);
    person.wait(1.0);
    person.choose("Marathon");
    let mut charts = Vec::new();
    for _ in 0..2 {
        person.wait(0.5);
        charts.push(person.setup().level.bars);
        person.tap_for(&person.dues()[..40], 0.0);
        person.wait_for_the_results();
        assert!(person.sees(" BPM"));
        person.assert_the_replay_checks();
        person.press_icon(Part::ICON_RETRY);
    }
    assert!(charts[0] != charts[1] && person.scores(board(MARATHON)).len() == 2);
    assert!(person.scores(INFO.main_board()).is_empty() && person.journey().stages.is_empty());
}
