//! Days in a row. It is worked out afresh from the days that have counted, so no change of the clock can lose a day or
//! count one twice.

use std::collections::BTreeSet;

use crate::engine::calendar::DayNumber;

#[derive(Debug, Default, PartialEq)]
pub struct Streak {
    /// The days that have counted in the streak that is still going, and in the longest.
    pub days: u32,
    pub best: u32,
    /// The missed days that the present streak has come through.
    pub forgiven: Vec<DayNumber>,
}

impl Streak {
    /// A streak is any stretch of days in which no week has two that were missed. Today is not missed until it is over. A
    /// day after today was played before the clock was put back, and still counts.
    pub fn of(counted: &BTreeSet<DayNumber>, today: DayNumber) -> Self {
        let days = Vec::from_iter(counted.union(&BTreeSet::from([today])).copied());
        let (mut streak, mut present) = (Self::default(), today);
        let (mut first, mut last_missed) = (0, None::<DayNumber>);
        for (index, &day) in days.iter().enumerate() {
            // Of any three days in a row two share a week, so no more of a gap need be looked at.
            let gap = (days[index.saturating_sub(1)].0 + 1).max(day.0 - 3)..day.0;
            for missed in gap.map(DayNumber) {
                if let Some(earlier) = last_missed.replace(missed).filter(|it| it.monday() == missed.monday()) {
                    first = days.partition_point(|&day| day < earlier);
                }
            }
            let has_today = (days[first]..=day).contains(&today);
            let length = (index + 1 - first) as u32 - u32::from(has_today && !counted.contains(&today));
            streak.best = streak.best.max(length);
            if has_today && length > streak.days {
                (streak.days, present) = (length, days[first]);
            }
        }
        streak.forgiven = (present.0..today.0).map(DayNumber).filter(|day| !counted.contains(day)).collect();
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes a character for each day from a Monday: `x` if it has counted, and `T` for today, or `t` if that has.
    fn streak(days: &str) -> [u32; 3] {
        let monday = DayNumber::of("2027-01-04").unwrap();
        let with = |marks: &'static str| {
            (monday.0..).zip(days.chars()).filter(move |it| marks.contains(it.1)).map(|it| DayNumber(it.0))
        };
        let streak = Streak::of(&with("xt").collect(), with("Tt").next().unwrap());
        [streak.days, streak.best, streak.forgiven.len() as u32]
    }

    #[test]
    fn today_is_not_missed_until_it_is_over() {
        assert_eq!([streak("T"), streak("xxT"), streak("xxt")], [[0, 0, 0], [2, 2, 0], [3, 3, 0]]);
    }

    #[test]
    fn one_missed_day_a_week_is_forgiven() {
        assert_eq!(streak("xx.xxxxx.xt"), [9, 9, 2]);
        assert_eq!(streak("xx.T"), [2, 2, 1]);
        assert_eq!(streak("xxx..xT"), [1, 3, 0]);
        assert_eq!(streak("x.xx.xt"), [4, 4, 1]);
        assert_eq!(streak("xxxxxx..t"), [7, 7, 2]);
    }

    #[test]
    fn a_clock_that_is_put_back_or_was_once_far_ahead_loses_no_day() {
        assert_eq!(streak("xxtxx"), [5, 5, 0]);
        assert_eq!(streak("xxxT..............x"), [3, 3, 0]);
        assert_eq!([streak("xTx"), streak("Tx")], [[2, 2, 0], [1, 1, 0]]);
    }

    #[test]
    fn one_more_day_never_shortens_a_streak() {
        let of = |bits: u32| {
            let counted = (0..11).filter(|day| bits >> day & 1 == 1).map(DayNumber).collect();
            Streak::of(&counted, DayNumber(9))
        };
        for (bits, day) in (0..1 << 11).flat_map(|bits| (0..11).map(move |day| (bits, day))) {
            let (before, after) = (of(bits), of(bits | 1 << day));
            assert!(after.days >= before.days && after.best >= before.best, "{bits:b} and day {day}");
        }
    }
}
