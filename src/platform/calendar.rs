//! Formats days as `YYYY-MM-DD`. A date beyond the range of that format becomes the nearest day within it.

pub const FIRST_DAY: &str = "0000-01-01";
pub const LAST_DAY: &str = "9999-12-31";

/// The month and the day count from 1.
pub fn day(year: i32, month: i32, day: i32) -> String {
    match year {
        ..0 => FIRST_DAY.into(),
        0..10_000 => format!("{year:04}-{month:02}-{day:02}"),
        10_000.. => LAST_DAY.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_has_four_digits_and_no_sign() {
        let days = [-1, 0, 1969, 9999, 10_000].map(|year| day(year, 6, 5));
        assert_eq!(days, ["0000-01-01", "0000-06-05", "1969-06-05", "9999-06-05", "9999-12-31"]);
    }
}
