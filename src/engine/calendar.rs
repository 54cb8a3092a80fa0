//! Days of the player's calendar.

use std::fmt::Write;

use arrayvec::ArrayString;
use jiff::SignedDuration;
use jiff::civil::Date;

/// A day as `YYYY-MM-DD`. It is not on the heap, so that a menu can look at the date in any frame.
pub type Day = ArrayString<10>;

/// The month and the day count from 1. A date beyond the range of the format becomes the nearest day within it.
pub fn day(year: i32, month: i32, day: i32) -> Day {
    let (year, month, day) = (year, month, day).clamp((0, 1, 1), (9999, 12, 31));
    let mut text = Day::new();
    write!(text, "{year:04}-{month:02}-{day:02}").ok();
    text
}

/// Days since 1970-01-01, for counting with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DayNumber(pub i32);

const EPOCH: Date = Date::constant(1970, 1, 1);

impl DayNumber {
    /// Gives `None` for text that is no date.
    pub fn of(day: &str) -> Option<Self> {
        Some(Self((day.parse::<Date>().ok()?.duration_since(EPOCH).as_hours() / 24) as i32))
    }

    /// For a day that the system has given. One that is no date becomes the first of 1970.
    pub fn from_day(day: Day) -> Self {
        Self::of(&day).unwrap_or(Self(0))
    }

    pub fn day(self) -> Day {
        let date = self.date();
        day(date.year().into(), date.month().into(), date.day().into())
    }

    /// Both count from 1.
    pub fn month_and_day(self) -> (u8, u8) {
        (self.date().month() as u8, self.date().day() as u8)
    }

    /// From 0 on Monday. 1970 began on a Thursday.
    pub fn weekday(self) -> u8 {
        (self.0 + 3).rem_euclid(7) as u8
    }

    /// The first day of its week.
    pub fn monday(self) -> Self {
        Self(self.0 - i32::from(self.weekday()))
    }

    fn date(self) -> Date {
        EPOCH.saturating_add(SignedDuration::from_hours(24 * i64::from(self.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_are_counted_across_a_leap_day_and_before_1970() {
        let number = |day| DayNumber::of(day).unwrap();
        assert_eq!(DayNumber(number("2028-02-28").0 + 2).day().as_str(), "2028-03-01");
        assert_eq!([number("2027-01-02").weekday(), number("1969-12-29").weekday()], [5, 0]);
        assert_eq!(DayNumber::of("2027-02-29"), None);
    }

    #[test]
    fn a_year_has_four_digits_and_no_sign() {
        let days = [-1, 0, 1969, 9999, 10_000].map(|year| day(year, 6, 5).to_string());
        assert_eq!(days, ["0000-01-01", "0000-06-05", "1969-06-05", "9999-06-05", "9999-12-31"]);
    }
}
