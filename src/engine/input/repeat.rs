//! Repeats the arrow that is held, at the same rate for a key, a direction pad and a stick.

use super::Arrow;

const FIRST_WAIT_SECONDS: f64 = 0.36;
const WAIT_SECONDS: f64 = 0.09;

/// The arrow that was pressed last, while it is held, and when it next repeats.
#[derive(Default)]
pub struct Repeat(Option<(Arrow, f64)>);

impl Repeat {
    pub fn follow(&mut self, arrow: Arrow, is_down: bool, time: f64) {
        self.0 = if is_down { Some((arrow, time + FIRST_WAIT_SECONDS)) } else { self.0.filter(|held| held.0 != arrow) };
    }

    pub fn take_due(&mut self, now: f64) -> Option<Arrow> {
        let (arrow, due) = self.0.as_mut().filter(|(_, due)| now >= *due)?;
        *due = now + WAIT_SECONDS;
        Some(*arrow)
    }
}
