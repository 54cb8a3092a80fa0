//! Days in a row. It is worked out afresh from the days that have counted, so no change of the clock can lose a day or
//! count one twice.

use crate::engine::calendar::DayNumber;

#[derive(Debug, Default, PartialEq)]
pub struct Streak {
    /// The days that have counted in the streak that is still going, and in the longest.
    pub days: u32,
    pub best: u32,
    /// The missed days that did not end a streak.
    pub forgiven: Vec<DayNumber>,
}

impl Streak {
    /// `counted` is in order. Today is not missed until it is over.
    pub fn of(counted: impl Iterator<Item = DayNumber>, today: DayNumber) -> Self {
        let mut streak = Self::default();
        // The first and the last day of the latest run, and how many of its days have counted.
        let mut run: Option<(DayNumber, DayNumber, u32)> = None;
        for day in counted.map(Some).chain([None]) {
            // A day after today was played before the clock was put back. It still counts, if the run reaches it.
            let goes_on = run.zip(day).is_some_and(|((_, last, _), day)| streak.forgive(last, day));
            if let Some((first, last, days)) = run.filter(|_| !goes_on) {
                streak.best = streak.best.max(days);
                if first <= today && streak.forgive(last, today) {
                    streak.days = days;
                }
            }
            run =
                day.map(|day| run.filter(|_| goes_on).map_or((day, day, 1), |(first, _, days)| (first, day, days + 1)));
        }
        streak
    }

    /// Forgives the days between two others, unless that would make two in one week.
    fn forgive(&mut self, from: DayNumber, to: DayNumber) -> bool {
        let known = self.forgiven.len();
        for missed in (from.0 + 1..to.0).map(DayNumber) {
            if self.forgiven.last().is_some_and(|last| last.monday() == missed.monday()) {
                self.forgiven.truncate(known);
                return false;
            }
            self.forgiven.push(missed);
        }
        true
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
        let streak = Streak::of(with("xt"), with("Tt").next().unwrap());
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
        assert_eq!(streak("x.xx.xt"), [2, 3, 1]);
        assert_eq!(streak("xxxxxx..t"), [7, 7, 2]);
    }

    #[test]
    fn a_clock_that_is_put_back_or_was_once_far_ahead_loses_no_day() {
        assert_eq!(streak("xxtxx"), [5, 5, 0]);
        assert_eq!(streak("xxxT..............x"), [3, 3, 0]);
    }
}
