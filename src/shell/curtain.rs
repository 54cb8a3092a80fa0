use super::curtain_picture;
use super::stack::Change;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{age, progress};

const CLOSING_SECONDS: f32 = 0.24;
const OPENING_SECONDS: f32 = 0.32;

/// Hides a change of scene for as long as the new scene's art takes to paint.
pub enum Curtain {
    Closing {
        since: f64,
        then: Change,
    },
    Closed {
        since: f64,
    },
    /// The curtain stays in this state once it is open.
    Opening {
        since: f64,
    },
}

impl Curtain {
    pub const OPEN: Self = Self::Opening { since: f64::MIN };

    /// From 0 when it is open to 1 when it is closed.
    pub fn closure(&self, time: f64) -> f32 {
        match *self {
            Self::Closing { since, .. } => progress(age(time, since), 0.0, CLOSING_SECONDS),
            Self::Closed { .. } => 1.0,
            Self::Opening { since } => progress(age(time, since), OPENING_SECONDS, 0.0),
        }
    }

    pub fn hides_the_scene(&self) -> bool {
        !matches!(self, Self::Opening { .. })
    }

    /// `loaded` is how much of a game has been loaded, from 0 to 1, if the curtain is waiting for one.
    pub fn draw(&self, canvas: &mut Canvas, time: f64, loaded: Option<f32>) {
        if self.closure(time) > 0.0 {
            curtain_picture::draw(canvas, self.closure(time));
        }
        if let Self::Closed { since } = *self {
            curtain_picture::draw_loading_sign(canvas, age(time, since), loaded);
        }
    }

    /// The change that the curtain is hiding, at the moment that it has closed.
    pub fn arrive(&mut self, time: f64) -> Option<Change> {
        if !matches!(self, Self::Closing { .. }) || self.closure(time) < 1.0 {
            return None;
        }
        match std::mem::replace(self, Self::Closed { since: time }) {
            Self::Closing { then, .. } => Some(then),
            _ => None,
        }
    }
}
