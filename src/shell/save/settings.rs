//! The player's settings, and the repair of stored ones that have impossible values.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The two volumes are from 0 to 1.
    pub music: f32,
    pub effects: f32,
    /// Whether to reduce shake and flashing.
    pub calm: bool,
    pub haptics: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub left_handed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub speed: GameSpeed,
    /// How late the screen shows the game, in milliseconds. It is negative for a player who taps ahead of the beat.
    #[serde(rename = "delay", skip_serializing_if = "is_default")]
    pub chosen_delay: Option<i16>,
    /// The phone's usual delay when the player chose his. His moves with it, as when the refresh rate falls.
    #[serde(skip_serializing_if = "is_default")]
    delay_chosen_at: i16,
    /// The delay that applies until the player has chosen one.
    #[serde(skip)]
    pub usual_delay: i16,
    /// How much later the sound is heard than its device reports, in milliseconds, by wire or speaker and wirelessly.
    #[serde(skip_serializing_if = "is_default")]
    pub sound_delay: i16,
    #[serde(skip_serializing_if = "is_default")]
    pub wireless_delay: i16,
    /// With none, the game uses the system's language.
    #[serde(skip_serializing_if = "is_default")]
    pub language: Option<ArrayString<8>>,
    /// Which scarf, blade and road are chosen, each from 0.
    #[serde(skip_serializing_if = "is_default")]
    pub outfit: [u8; 3],
}

/// A percentage of the full speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64")]
pub struct GameSpeed(u8);

impl Settings {
    /// In milliseconds. The rules wait only so long for a late touch before they judge a miss.
    pub const DELAYS: RangeInclusive<i16> = -60..=150;
    pub const SOUND_DELAYS: RangeInclusive<i16> = -100..=600;

    pub fn delay(&self) -> i16 {
        let are_known = self.usual_delay > 0 && self.delay_chosen_at > 0;
        let shift = if are_known { self.usual_delay - self.delay_chosen_at } else { 0 };
        let chosen = self.chosen_delay.map(|chosen| (chosen + shift).clamp(*Self::DELAYS.start(), *Self::DELAYS.end()));
        chosen.unwrap_or(self.usual_delay)
    }

    pub fn set_delay(&mut self, milliseconds: f64) {
        self.chosen_delay = Some(nearest_step(milliseconds, Self::DELAYS));
        self.delay_chosen_at = self.usual_delay;
    }

    pub fn set_usual_delay(&mut self, milliseconds: f64) {
        self.usual_delay = nearest_step(milliseconds, Self::DELAYS);
    }

    /// The usual delay is the device's, and is never stored.
    pub fn with_the_usual_delay_of(self, other: Self) -> Self {
        Self { usual_delay: other.usual_delay, ..self }
    }

    pub fn sound_delay(&self, is_wireless: bool) -> i16 {
        if is_wireless { self.wireless_delay } else { self.sound_delay }
    }

    pub fn set_sound_delay(&mut self, is_wireless: bool, milliseconds: f64) {
        let delay = if is_wireless { &mut self.wireless_delay } else { &mut self.sound_delay };
        *delay = nearest_step(milliseconds, Self::SOUND_DELAYS);
    }

    /// The settings for a player whose taps are `error` milliseconds late with these. Both delays move by as much,
    /// because he may be going by eye or by ear. There are none if the screen's delay cannot move.
    pub fn corrected(mut self, error: i16, is_wireless: bool) -> Option<Self> {
        let before = self.delay();
        self.set_delay(f64::from(before) + f64::from(error));
        self.set_sound_delay(is_wireless, (self.sound_delay(is_wireless) + self.delay() - before).into());
        (self.delay() != before).then_some(self)
    }

    /// Gives each stored setting that has an impossible value the nearest possible one, or else its default, and
    /// returns their names.
    pub(super) fn mend(stored: &mut Value) -> Vec<String> {
        let Some(fields) = stored.as_object_mut() else {
            *stored = json!({});
            return vec!["settings".into()];
        };
        let mut mended = Vec::new();
        fields.retain(|name, value| {
            let nearest = nearest_possible(name, value).filter(|nearest| nearest != value);
            let is_changed = nearest.map(|nearest| *value = nearest).is_some();
            let is_readable = Self::deserialize(json!({ name: value })).is_ok();
            mended.extend((is_changed || !is_readable).then(|| name.clone()));
            is_readable
        });
        mended
    }
}

/// Rounds to the steps that the delays' sliders have.
fn nearest_step(milliseconds: f64, range: RangeInclusive<i16>) -> i16 {
    ((milliseconds / 10.0).round() as i16).saturating_mul(10).clamp(*range.start(), *range.end())
}

fn nearest_possible(name: &str, value: &Value) -> Option<Value> {
    let whole = |least: i16, most: i16| Some(json!((value.as_f64()?.round() as i16).clamp(least, most)));
    match name {
        "music" | "effects" => {
            value.as_f64().filter(|it| !(0.0..=1.0).contains(it)).map(|it| json!(it.clamp(0.0, 1.0)))
        }
        "speed" => whole((*GameSpeed::PERCENTAGES.start()).into(), (*GameSpeed::PERCENTAGES.end()).into()),
        "delay" | "delay_chosen_at" => whole(*Settings::DELAYS.start(), *Settings::DELAYS.end()),
        "sound_delay" | "wireless_delay" => whole(*Settings::SOUND_DELAYS.start(), *Settings::SOUND_DELAYS.end()),
        "language" => value.as_str()?.split(['-', '_', '.']).next().map(Value::from),
        _ => None,
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 0.9,
            effects: 1.0,
            calm: false,
            haptics: true,
            left_handed: false,
            speed: GameSpeed::FULL,
            chosen_delay: None,
            delay_chosen_at: 0,
            usual_delay: 0,
            sound_delay: 0,
            wireless_delay: 0,
            language: None,
            outfit: [0; 3],
        }
    }
}

impl GameSpeed {
    pub const FULL: Self = Self(100);
    pub const PERCENTAGES: RangeInclusive<u8> = 50..=100;

    pub fn is_full(&self) -> bool {
        *self == Self::FULL
    }

    pub fn percentage(self) -> u8 {
        self.0
    }

    /// Notes in a map of slowed bests that the best under `key` is now one at this speed.
    pub fn mark<K: Ord>(self, slowed: &mut BTreeMap<K, Self>, key: K) {
        _ = if self.is_full() { slowed.remove(&key) } else { slowed.insert(key, self) };
    }

    pub fn rate(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl Default for GameSpeed {
    fn default() -> Self {
        Self::FULL
    }
}

impl From<f64> for GameSpeed {
    fn from(percentage: f64) -> Self {
        Self((percentage as u8).clamp(*Self::PERCENTAGES.start(), *Self::PERCENTAGES.end()))
    }
}

/// A value that has its default is left out of a file, which keeps the file short.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
