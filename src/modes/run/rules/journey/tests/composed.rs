//! The stages that are put together out of phrases: the Dailies and the Marathon.

use super::*;
use crate::engine::calendar::DayNumber;
use crate::engine::rules::test_game::Seeds;
use crate::modes::run::rules::journey::{Course, Foe, Twist};
use crate::modes::run::stages::{self, from_file};
use crate::modes::run::{daily, marathon};

fn days(first: &str, count: usize) -> impl Iterator<Item = DayNumber> + use<> {
    (DayNumber::of(first).unwrap().0..).map(DayNumber).take(count)
}

fn daily_chart(day: DayNumber) -> Chart {
    daily::stage::of(day).level
}

fn stars(day: DayNumber, skill: Skill) -> u32 {
    start(daily::stage::of(day), 1).unwrap().with_bot(skill, day.0 as u64).count("stars")
}

#[test]
fn ten_years_of_dailies_pass_the_check_of_a_chart() {
    for day in days("2026-01-01", 3653) {
        let refusal = from_file(&json!(daily_chart(day)).to_string()).err().map(|error| error.to_string());
        assert_eq!(refusal, None, "{}", day.day());
    }
}

#[test]
fn the_perfect_bot_takes_three_stars_on_every_day_of_a_year_and_the_masher_finishes_none() {
    for day in days("2027-01-01", 365) {
        assert_eq!([Skill::Perfect, Skill::Masher].map(|skill| stars(day, skill)), [3, 0], "{}", day.day());
    }
}

#[test]
fn no_two_dailies_within_a_month_have_the_same_bars_or_both_the_same_twist_and_road() {
    let year =
        Vec::from_iter(days("2027-01-01", 365 + 31).map(|day| (day, daily::stage::twist(day), daily_chart(day))));
    for month in year.windows(31) {
        let (day, twist, chart) = &month[0];
        for (other_day, other_twist, other) in &month[1..] {
            let is_alike = chart.bars == other.bars || (twist, chart.road) == (other_twist, other.road);
            assert!(!is_alike, "{} and {}", day.day(), other_day.day());
        }
    }
}

/// If this fails, a past date's stage has changed. Let the change apply only from a date that is still to come.
#[test]
fn a_past_dates_stage_never_changes() {
    let charts = json!(Vec::from_iter(days("2026-01-01", 730).map(daily_chart)));
    assert_eq!(Seed::named(&charts.to_string()), Seed(3_384_689_060_045_107_204));
}

fn weekdays(weekday: u8) -> impl Iterator<Item = DayNumber> {
    days("2027-01-04", 364).filter(move |day| day.weekday() == weekday)
}

fn mean_taps_a_second(stages: impl Iterator<Item = Setup>) -> f64 {
    let rates = Vec::from_iter(stages.map(|setup| {
        let course = Course::of(&setup.level).unwrap();
        course.notes.len() as f64 / (course.time(course.pulses.end) - course.first_beat)
    }));
    rates.iter().sum::<f64>() / rates.len() as f64
}

#[test]
fn the_week_grows_from_the_journeys_first_road_on_monday_to_beyond_its_fourth_on_saturday() {
    let week = [0, 1, 2, 3, 4, 5].map(|it| mean_taps_a_second(weekdays(it).map(daily::stage::of)));
    let [first, fourth] = [1..=6, 19..=24].map(|road| mean_taps_a_second(road.map(stages::built_in)));
    assert!(week.is_sorted() && week[0] < first && week[5] > fourth, "{week:?}, {first} and {fourth}");
}

#[test]
fn the_novice_finishes_nine_mondays_in_ten_and_fewer_saturdays_and_the_human_nine_in_ten_of_both() {
    let finishes = |skill| [0, 5].map(|weekday| weekdays(weekday).filter(|&day| stars(day, skill) > 0).count());
    let (novice, human) = (finishes(Skill::Novice), finishes(Skill::Human));
    assert!(novice[0] >= 47 && novice[1] < 47 && human.iter().all(|&it| it >= 47), "{novice:?} and {human:?} of 52");
}

#[test]
fn a_twist_that_is_named_after_a_foe_has_plenty_of_it() {
    for day in days("2027-01-01", 365) {
        let foe = match daily::stage::twist(day) {
            Twist::Armour => Foe::Ironclad,
            Twist::Market => Foe::Villager,
            Twist::Duel => Foe::Call,
            Twist::Saucers => Foe::Saucer,
            Twist::Tanuki => Foe::Tanuki,
            Twist::Ghosts => Foe::Ghost,
            Twist::Pots => Foe::Imp,
            Twist::Daruma => Foe::Daruma,
            _ => continue,
        };
        let bars = daily_chart(day).bars;
        let with_it = bars.iter().filter(|bar| bar.contains(foe.name())).count();
        assert!(4 * with_it >= bars.len(), "{}: {bars:?}", day.day());
        assert!(foe != Foe::Ghost || bars.concat().replace(foe.name(), ".").chars().all(|slot| slot == '.'));
    }
}

#[test]
fn a_chart_with_one_heart_is_lost_at_the_first_collision() {
    let mut test = start(Setup::of(Chart { hearts: Some(1), ..chart(120.0, &["o...", "o...", "o..."]) }), 1).unwrap();
    assert_eq!((test.play_out(), test.collisions()), (Outcome::Lost, vec![0]));
}

#[test]
fn each_eight_bars_keep_their_own_tempo() {
    let level = Chart { tempos: vec![60.0, 180.0], ..chart(120.0, &["o..."; 32]) };
    let test = start(Setup::of(level), 1).unwrap().with_bot(Skill::Perfect, 1);
    let gaps = Vec::from_iter(test.cuts().windows(2).map(|pair| pair[1].0.0 - pair[0].0.0));
    assert_eq!(gaps, [&[240; 8][..], &[480; 8], &[160; 15]].concat());
}

#[test]
fn a_marathon_outruns_every_bot_and_a_better_one_gets_further() {
    Seeds { few: 5, all: 100 }.assert_always("the tempos reached are in order", |seed| {
        let reached = [Skill::Masher, Skill::Novice, Skill::Human, Skill::Perfect].map(|skill| {
            let test = start(marathon::stage(Seed(seed)), seed).unwrap().with_bot(skill, seed);
            assert_eq!((test.game.outcome(), test.game.tuning().hearts), (Some(Outcome::Lost), 3), "{skill:?}");
            test.count("bpm")
        });
        reached.is_sorted() && reached[0] <= 105 && reached[3] > 250
    });
}
