//! The moves that a bot chooses from. Each is a short series of presses that ends with the courier on a floor, a rope or
//! a kite.

use crate::engine::rules::Issued;
use crate::engine::sim::{Metres, Ticks};
use crate::modes::alley::rules::floors::Footing;
use crate::modes::alley::rules::place::Side;
use crate::modes::alley::rules::ride::Ride;
use crate::modes::alley::rules::town::Town;
use crate::modes::alley::rules::{BoneAlley, Command, Courier, Course};

/// A move runs on for this long before its press. A move is chosen only if it also works this much earlier and later,
/// which is a window of 133 ms.
pub const LEAD: Ticks = Ticks(8);
const TAP: u32 = 8;
const HOLD: u32 = 24;
/// A swipe is known for one this long after its touch.
const SWIPE: u32 = 5;
/// How long a kite is flown before the next choice.
const GLIDE: u32 = 24;
/// A press or a release that is `LEAD` early or late leaves a kite about this much higher or lower.
const WANDER: Metres = Metres(0.65);
/// No fall in any level lasts so long.
const LONGEST: Ticks = Ticks(1200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Run,
    Wait,
    Slide,
    /// `hold` is the ticks for which the jump button stays down, and `push` the ticks for which Right does.
    Jump {
        hold: u32,
        push: u32,
    },
    Fly {
        climbs: bool,
    },
}

impl Move {
    pub const ALL: [Self; 13] = [
        Self::Run,
        Self::Wait,
        Self::Slide,
        Self::Jump { hold: TAP, push: LONGEST.0 },
        Self::Jump { hold: HOLD, push: LONGEST.0 },
        // The button is still held on landing, which makes a bounce off a skull a high one.
        Self::Jump { hold: LONGEST.0, push: LONGEST.0 },
        Self::Jump { hold: TAP, push: 16 },
        Self::Jump { hold: TAP, push: 36 },
        Self::Jump { hold: HOLD, push: 20 },
        Self::Jump { hold: HOLD, push: 42 },
        Self::Jump { hold: HOLD, push: 64 },
        Self::Fly { climbs: false },
        Self::Fly { climbs: true },
    ];

    /// Whether the move can be made now. One thumb cannot hold him back, so he waits only where he must.
    pub fn suits(self, Course { courier, input, .. }: &Course) -> bool {
        match self {
            Self::Fly { .. } => courier.is_flying(),
            _ if courier.is_flying() => false,
            Self::Run => true,
            Self::Wait => courier.ride.is_none() && (!input.auto_run.is_on() || courier.speed.0 == 0.0),
            Self::Slide => courier.ride.is_none(),
            Self::Jump { push, .. } => push == LONGEST.0 || !input.auto_run.is_on(),
        }
    }

    pub fn has_a_press(self) -> bool {
        matches!(self, Self::Slide | Self::Jump { .. })
    }

    pub fn command(self, elapsed: Ticks, lead: Ticks, course: &Course) -> Option<Command> {
        let (input, is_one_thumb) = (&course.input, course.input.auto_run.is_on());
        let press = Some(if is_one_thumb { Command::Touch } else { Command::Jump });
        let (holds, pushes) = match (self, elapsed.0.checked_sub(lead.0)) {
            (Self::Slide, Some(0)) if !is_one_thumb => return Some(Command::Slide),
            (Self::Slide | Self::Jump { .. }, Some(0)) => return press,
            (Self::Slide, Some(SWIPE)) if is_one_thumb => return Some(Command::SwipeDown),
            (Self::Slide, Some(since)) => (since < SWIPE, true),
            (Self::Jump { hold, push }, Some(since)) => (since < hold, since < push),
            (Self::Fly { climbs: true }, Some(0)) if !input.holds_jump => return press,
            (Self::Fly { climbs }, since) => (climbs || since.is_none(), true),
            _ => (false, self != Self::Wait),
        };
        if !is_one_thumb && pushes != (input.push == Some(Side::Right)) {
            return Some(if pushes { Command::Right } else { Command::Coast });
        }
        (input.holds_jump && !holds).then_some(Command::Release)
    }

    pub fn is_done(self, elapsed: Ticks, lead: Ticks, course: &Course) -> bool {
        let least = match self {
            Self::Run => 6,
            Self::Wait => 30,
            Self::Slide if course.courier.is_sliding() => lead.0 + 64,
            Self::Slide if course.courier.tentative.is_some() => LONGEST.0,
            Self::Slide | Self::Jump { .. } => lead.0 + 2,
            Self::Fly { .. } if course.courier.is_flying() => GLIDE.max(lead.0 + 1),
            Self::Fly { .. } => 0,
        };
        course.is_over || elapsed >= LONGEST || elapsed.0 >= least && has_a_hold(&course.courier)
    }

    /// Plays the move in a copy of the course and returns the copy, or `None` if the courier is caught.
    pub fn tried(self, lead: Ticks, from: &Course, game: &BoneAlley) -> Option<Course> {
        let (mut course, mut events) = (from.clone(), Vec::new());
        while course.death.is_none() && !self.is_done(course.now.since(from.now), lead, &course) {
            let command = self.command(course.now.since(from.now), lead, &course);
            let issued = command.map(|command| Issued { command, age: Ticks(0) });
            course.step(issued.as_slice(), game.town(), game.tuning(), &mut events);
            events.clear();
        }
        course.death.is_none().then_some(course)
    }

    /// Whether an early or late press still takes the courier to the floor that he reaches in `to` with an exact one.
    pub fn is_forgiving(self, from: &Course, to: &Course, game: &BoneAlley) -> bool {
        if let Self::Fly { .. } = self {
            return [WANDER, -WANDER].into_iter().all(|by| self.survives_a_wander(by, from, to, game));
        }
        let serves = |lead| {
            self.tried(Ticks(lead), from, game).is_some_and(|other| {
                other.letters == to.letters && share_a_hold(&other.courier, &to.courier, game.town())
            })
        };
        !self.has_a_press() || [0, 2 * LEAD.0, LEAD.0 / 2, 3 * LEAD.0 / 2].into_iter().all(serves)
    }

    /// Whether a flight that begins this much higher gets as far, with the same letters.
    fn survives_a_wander(self, by: Metres, from: &Course, to: &Course, game: &BoneAlley) -> bool {
        let mut from = from.clone();
        from.courier.body.at.y += by;
        let keeps_up = |other: &Courier| other.footing.is_some() || other.place().x + WANDER > to.courier.place().x;
        from.courier.body.is_in_a_solid(game.town())
            || self
                .tried(LEAD, &from, game)
                .is_some_and(|other| other.letters == to.letters && keeps_up(&other.courier))
    }
}

pub fn has_a_hold(courier: &Courier) -> bool {
    courier.footing.is_some() || courier.ride.is_some()
}

/// Whether two couriers are on one rope, both under a kite or on one floor.
pub fn share_a_hold(one: &Courier, other: &Courier, town: &Town) -> bool {
    match (one.ride, other.ride) {
        (Some(Ride::Rope(one)), Some(Ride::Rope(other))) => one.hook == other.hook,
        (None, None) => share_a_floor(one, other, town),
        _ => one.is_flying() && other.is_flying(),
    }
}

/// Whether one courier could walk to the other with no step, gap or wall in between.
fn share_a_floor(one: &Courier, other: &Courier, town: &Town) -> bool {
    let (a, b, row) = (one.place(), other.place(), one.place().y.0 as i32);
    // Either courier may be standing on the very edge of the floor.
    let mut between = (a.x.min(b.x).0 + 0.5) as i32..(a.x.max(b.x).0 + 0.5) as i32;
    let is_open = |column| town.tile(column, row - 1).bears() && !town.tile(column, row).is_solid();
    a.y == b.y && one.footing == other.footing && (one.footing != Some(Footing::Tile) || between.all(is_open))
}
