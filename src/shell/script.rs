//! Touches from a file, in place of a finger.

use std::collections::VecDeque;

use glam::{Vec2, vec2};

use super::app::App;
use super::save::Replay;
use crate::engine::input::{Input, Phase, Source, Touch};

/// Stands in for the ID of a tap, which has none.
const TAPPING_FINGER: Source = Source::Finger(u64::MAX);

/// This bounds the memory that a file can take, and still allows ten taps a second for a whole day.
const MOST_TOUCHES: usize = 1_000_000;
/// One more word than a valid line has, so that a longer line is refused without being collected.
const MOST_WORDS: usize = 6;

/// Positions are shares of the screen until they are delivered.
#[derive(Default)]
pub struct Script {
    /// Each touch, with whether it is a tap, which lifts at once.
    touches: VecDeque<(Touch, bool)>,
    /// How late each touch is delivered, in seconds.
    delay: f64,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct ScriptError {
    line: usize,
    fault: Fault,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("expected SECONDS, or SECONDS X Y, or SECONDS down|move|up ID X Y")]
    Shape,
    #[error("expected down, move or up, not {0:?}")]
    Phase(String),
    #[error("ID must be a whole number, not {0:?}")]
    Id(String),
    #[error("{name} must be a number from 0 to {most}, not {word:?}")]
    Number { name: &'static str, most: f64, word: String },
    #[error("the limit is {MOST_TOUCHES} touches")]
    TooMany,
}

impl Script {
    pub fn parse(text: &str, delay: f64) -> Result<Self, ScriptError> {
        let mut lines = Vec::new();
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let words: Vec<_> =
                line.split('#').next().unwrap_or_default().split_whitespace().take(MOST_WORDS).collect();
            lines.extend(parse_line(&words).map_err(|fault| ScriptError { line: number, fault })?);
            if lines.len() > MOST_TOUCHES {
                return Err(ScriptError { line: number, fault: Fault::TooMany });
            }
        }
        lines.sort_by(|(a, _), (b, _)| a.time.total_cmp(&b.time).then(a.phase.cmp(&b.phase)));
        Ok(Self { touches: lines.into(), delay })
    }

    /// Hands over every touch that has arrived by `now`, each with its true time.
    pub fn deliver(&mut self, now: f64, app: &mut App) {
        while let Some((touch, lifts)) = self.touches.pop_front_if(|(touch, _)| touch.time + self.delay <= now) {
            let touch = Touch { position: touch.position * app.context().viewport.display.size.as_vec2(), ..touch };
            app.input(Input::Touch(touch));
            if lifts {
                app.input(Input::Touch(Touch { phase: Phase::Up, ..touch }));
            }
        }
    }

    pub fn is_spent(&self) -> bool {
        self.touches.is_empty()
    }
}

/// A touch, and whether it is a tap, which lifts at once.
fn parse_line(words: &[&str]) -> Result<Option<(Touch, bool)>, Fault> {
    let (time, source, phase, position) = match *words {
        [] => return Ok(None),
        [time] => (time, TAPPING_FINGER, Phase::Down, Vec2::splat(0.5)),
        [time, x, y] => (time, TAPPING_FINGER, Phase::Down, position(x, y)?),
        [time, phase, id, x, y] => {
            let phase = match phase.to_ascii_lowercase().as_str() {
                "down" => Phase::Down,
                "move" => Phase::Move,
                "up" => Phase::Up,
                _ => return Err(Fault::Phase(excerpt(phase))),
            };
            let id: u32 = id.parse().map_err(|_| Fault::Id(excerpt(id)))?;
            (time, Source::Finger(id.into()), phase, position(x, y)?)
        }
        _ => return Err(Fault::Shape),
    };
    let time = number("SECONDS", time, Replay::MOST_SECONDS)?;
    Ok(Some((Touch { source, phase, position, time }, source == TAPPING_FINGER)))
}

fn position(x: &str, y: &str) -> Result<Vec2, Fault> {
    Ok(vec2(number("X", x, 1.0)? as f32, number("Y", y, 1.0)? as f32))
}

fn number(name: &'static str, word: &str, most: f64) -> Result<f64, Fault> {
    let number = word.parse().ok().filter(|number| (0.0..=most).contains(number));
    number.ok_or_else(|| Fault::Number { name, most, word: excerpt(word) })
}

/// The start of a word, so that an error message stays short whatever the file holds.
fn excerpt(word: &str) -> String {
    word.chars().take(24).collect()
}
