use super::launch::Launch;
use super::screens::Screen;
use crate::engine::graphics::motion::{age, progress};

const CLOSING_SECONDS: f32 = 0.24;
const OPENING_SECONDS: f32 = 0.32;

/// Hides a change of scene for as long as the new scene's art takes to paint.
pub enum Curtain {
    Closing {
        since: f64,
        then: Destination,
    },
    Closed,
    /// Or long since open.
    Opening {
        since: f64,
    },
}

pub enum Destination {
    Menu(Screen),
    Run(Launch),
}

impl Curtain {
    pub const OPEN: Self = Self::Opening { since: f64::MIN };

    /// From 0 when it is open to 1 when it is closed.
    pub fn closure(&self, time: f64) -> f32 {
        match *self {
            Self::Closing { since, .. } => progress(age(time, since), 0.0, CLOSING_SECONDS),
            Self::Closed => 1.0,
            Self::Opening { since } => progress(age(time, since), OPENING_SECONDS, 0.0),
        }
    }

    pub fn hides_the_stage(&self) -> bool {
        !matches!(self, Self::Opening { .. })
    }

    /// Where to go, at the moment that it has closed.
    pub fn arrive(&mut self, time: f64) -> Option<Destination> {
        if !matches!(self, Self::Closing { .. }) || self.closure(time) < 1.0 {
            return None;
        }
        match std::mem::replace(self, Self::Closed) {
            Self::Closing { then, .. } => Some(then),
            _ => None,
        }
    }
}
