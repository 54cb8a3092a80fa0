//! Touches from a file, in place of a finger.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::game::App;
use super::save::Replay;
use crate::engine::input::pointers::Touch;
use crate::engine::input::{Phase, Source};

/// Stands in for the ID of a tap, which has none.
const TAPPING_FINGER: Source = Source::Finger(u64::MAX);

/// Ten taps a second for a whole day are fewer. It bounds the memory that a file can take.
const MOST_TOUCHES: usize = 1_000_000;
/// One more than any line has, so that a longer one is refused without being held.
const MOST_WORDS: usize = 6;

/// Positions are shares of the screen until they are delivered.
#[derive(Default)]
pub struct Script {
    /// Each with whether it is a tap, which lifts at once.
    touches: VecDeque<(Touch, bool)>,
    /// How late each touch is delivered, in seconds.
    delay: f64,
}

impl Script {
    /// An error names its line.
    pub fn parse(text: &str, delay: f64) -> Result<Self, String> {
        let mut lines = Vec::new();
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let words: Vec<_> =
                line.split('#').next().unwrap_or_default().split_whitespace().take(MOST_WORDS).collect();
            lines.extend(parse_line(&words).map_err(|cause| format!("line {number}: {cause}"))?);
            if lines.len() > MOST_TOUCHES {
                return Err(format!("line {number}: the limit is {MOST_TOUCHES} touches"));
            }
        }
        lines.sort_by(|(a, _), (b, _)| a.time.total_cmp(&b.time).then(a.phase.cmp(&b.phase)));
        Ok(Self { touches: lines.into(), delay })
    }

    /// Hands over every touch that has arrived by `now`, each with its true time.
    pub fn deliver(&mut self, now: f64, app: &mut App) {
        while let Some((touch, lifts)) = self.touches.pop_front_if(|(touch, _)| touch.time + self.delay <= now) {
            let touch = Touch { position: touch.position * app.display().size.as_vec2(), ..touch };
            app.touch(touch);
            if lifts {
                app.touch(Touch { phase: Phase::Up, ..touch });
            }
        }
    }

    pub fn is_spent(&self) -> bool {
        self.touches.is_empty()
    }
}

/// A touch, and whether it is a tap, which lifts at once.
fn parse_line(words: &[&str]) -> Result<Option<(Touch, bool)>, String> {
    let (time, source, phase, position) = match *words {
        [] => return Ok(None),
        [time] => (time, TAPPING_FINGER, Phase::Down, Vec2::splat(0.5)),
        [time, x, y] => (time, TAPPING_FINGER, Phase::Down, position(x, y)?),
        [time, phase, id, x, y] => {
            let phase = match phase.to_ascii_lowercase().as_str() {
                "down" => Phase::Down,
                "move" => Phase::Move,
                "up" => Phase::Up,
                _ => return Err(format!("expected down, move or up, not {}", quoted(phase))),
            };
            let id: u32 = id.parse().map_err(|_| format!("ID must be a whole number, not {}", quoted(id)))?;
            (time, Source::Finger(id.into()), phase, position(x, y)?)
        }
        _ => return Err("expected SECONDS, or SECONDS X Y, or SECONDS down|move|up ID X Y".into()),
    };
    let time = number("SECONDS", time, 0.0..=Replay::MOST_SECONDS)?;
    Ok(Some((Touch { source, phase, position, time }, source == TAPPING_FINGER)))
}

fn position(x: &str, y: &str) -> Result<Vec2, String> {
    Ok(vec2(number("X", x, 0.0..=1.0)? as f32, number("Y", y, 0.0..=1.0)? as f32))
}

fn number(name: &str, word: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let refusal = || format!("{name} must be a number from {} to {}, not {}", range.start(), range.end(), quoted(word));
    word.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

/// Short and escaped, whatever the file holds.
fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(24).collect::<String>())
}
