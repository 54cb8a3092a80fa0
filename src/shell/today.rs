//! The date, for a menu that stays open.

use super::context::Context;
use super::screen::Event;
use crate::engine::calendar::Day;

/// How often to look whether the day has changed.
const PERIOD_SECONDS: f64 = 60.0;

/// Reading the date is a call to the system, so it is not done in every frame.
#[derive(Default)]
pub struct Today {
    day: Day,
    due: f64,
}

impl Today {
    pub fn day(&self) -> Day {
        self.day
    }

    /// Takes each of the screen's events. Returns true if the screen has been entered or the day has changed.
    pub fn follow<A>(&mut self, event: &Event<A>, context: &Context) -> bool {
        let is_entered = matches!(event, Event::Entered);
        // The clock may stand still while a phone sleeps.
        if matches!(event, Event::Interrupted(_)) {
            self.due = context.now;
        }
        if !(is_entered || matches!(event, Event::Tick) && context.now >= self.due && !context.is_suspended) {
            return false;
        }
        self.due = context.now + PERIOD_SECONDS;
        std::mem::replace(&mut self.day, (context.today)()) != self.day || is_entered
    }
}
