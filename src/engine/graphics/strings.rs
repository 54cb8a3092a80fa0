//! The strings in `assets/*/text`, and formatting that never allocates.

use std::fmt::{self, Display};

use crate::engine::controls::Controls;

/// A key of the string tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(usize);

pub struct Language {
    pub code: &'static str,
    strings: &'static [&'static str],
    /// The index of each string that is worded for the controls, and the index of that wording.
    rewordings: &'static [(usize, usize)],
}

include!(concat!(env!("OUT_DIR"), "/text.rs"));

impl Language {
    pub fn english() -> &'static Self {
        Self::find("en").expect("assets/shared/text has en.toml")
    }

    /// Takes a tag such as `en`, `en-GB` or `en_GB.UTF-8`.
    pub fn find(tag: &str) -> Option<&'static Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// Falls back to English for a tag whose language the game lacks.
    pub fn nearest(tag: &str) -> &'static Self {
        Self::find(tag).unwrap_or_else(Self::english)
    }

    /// The next language in the list, wrapping round at the end.
    pub fn next(&self) -> &'static Self {
        LANGUAGES.iter().skip_while(|language| language.code != self.code).nth(1).unwrap_or(&LANGUAGES[0])
    }

    /// The same language, in which a string `NAME_with_keys` or `NAME_with_pad` takes the place of `NAME`.
    pub fn worded_for(&'static self, controls: Controls) -> &'static Self {
        let wordings = match controls {
            Controls::Touch | Controls::Mouse => LANGUAGES,
            Controls::Keyboard => WITH_KEYS,
            Controls::Gamepad => WITH_PAD,
        };
        wordings.iter().find(|language| language.code == self.code).unwrap_or(self)
    }

    pub fn get(&self, text: Text) -> &'static str {
        self.strings[self.rewordings.iter().find(|(plain, _)| *plain == text.0).map_or(text.0, |&(_, other)| other)]
    }

    /// The string with `value` in place of its `{}`.
    pub fn fill<T: Display>(&self, text: Text, value: T) -> impl Display + use<T> {
        let string = self.get(text);
        let (before, after) = string.split_once("{}").unwrap_or((string, ""));
        fmt::from_fn(move |out| write!(out, "{before}{value}{after}"))
    }
}

/// Shows a number with its thousands set apart: 12,480.
pub struct Grouped(pub u32);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            ..1000 => write!(out, "{}", self.0),
            _ => write!(out, "{},{:03}", Self(self.0 / 1000), self.0 % 1000),
        }
    }
}

/// Shows milliseconds as a stopwatch would: 0:52.34. It rounds up, so that a time which missed a target never looks as
/// if it met it.
pub struct RaceTime(pub u32);

impl Display for RaceTime {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hundredths = self.0.div_ceil(10);
        write!(out, "{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::graphics::colour::SUMI;
    use crate::engine::graphics::text::{TextStyle, can_draw};

    fn beside_english() -> impl Iterator<Item = (&'static str, &'static str)> {
        LANGUAGES
            .iter()
            .flat_map(|language| language.strings.iter().copied().zip(Language::english().strings.iter().copied()))
    }

    #[test]
    fn the_font_has_every_glyph_and_every_string_has_its_place_for_a_value() {
        assert!(LANGUAGES.len() > 1 && !can_draw('龘'));
        for (string, english) in beside_english() {
            assert!(string.chars().all(|character| character.is_whitespace() || can_draw(character)), "{string}");
            assert_eq!(string.matches("{}").count(), english.matches("{}").count(), "{string}");
        }
    }

    /// The screens are laid out for English, and the app's tests visit only some strings.
    #[test]
    fn no_string_is_taller_than_its_english_or_more_than_a_short_label_wider() {
        let ems = |string: &str| string.lines().map(|line| TextStyle::book(1.0, SUMI).width(line)).fold(0.0, f32::max);
        let overflows = |&(string, english): &(&str, &str)| {
            string.lines().count() > english.lines().count() || ems(string) > (1.1 * ems(english)).max(5.5)
        };
        assert_eq!(beside_english().filter(overflows).collect::<Vec<_>>(), []);
    }

    #[test]
    fn a_tag_finds_its_language_or_else_english() {
        let codes = ["zh-Hans-CN", "zh_CN.UTF-8", "en-GB", "fr", ""].map(|tag| Language::nearest(tag).code);
        assert_eq!(codes, ["zh", "zh", "en", "en", "en"]);
    }

    #[test]
    fn numbers_are_grouped_and_filled_in() {
        let best = |score| Language::english().fill(Text::BEST, Grouped(score)).to_string();
        assert_eq!([best(999), best(1000), best(12_004_080)], ["Best 999", "Best 1,000", "Best 12,004,080"]);
    }
}
