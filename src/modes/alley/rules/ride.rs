//! What the courier can hang from: a rope or a kite.

use super::place::{Place, Side};
use super::town::{Cell, Tile, Town};
use super::tuning::Rope;
use crate::engine::sim::{Metres, Tick};

/// How far his hands are above his feet when he hangs.
pub const REACH: Metres = Metres(1.4);

#[derive(Clone, Copy, Debug)]
pub enum Ride {
    Rope(Swing),
    /// A kite lifts his feet no higher than `ceiling`.
    Kite {
        ceiling: Metres,
    },
}

/// A rope's swing from the moment that it is caught. It always goes as far and as fast, however it was caught, so that
/// the jump off it can be learnt.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    pub hook: Cell,
    length: Metres,
    since: Tick,
    /// How far down the rope he caught it, and how far through a swing it was then, in radians.
    grip: Metres,
    phase: f64,
    side: Side,
}

impl Swing {
    /// The swing of the rope in `cell`, if a courier whose feet are at `feet` has his hands beside it.
    pub fn caught(cell: Cell, feet: Place, side: Side, now: Tick, town: &Town, tuning: &Rope) -> Option<Self> {
        let hook = (cell.0, cell.1 + 1 + town.run_of(Tile::Rope, cell, (0, 1)));
        let (pivot, length) = (Self::pivot(hook), Self::length(hook, town));
        let (across, down) = ((feet.x - pivot.x).0 * side.sign(), (pivot.y - feet.y - REACH).0);
        let angle = libm::atan2(across, down);
        (angle.abs() < tuning.arc).then(|| {
            let (grip, phase) = (Metres(libm::hypot(across, down)), libm::asin(angle / tuning.arc));
            Self { hook, length, since: now, grip, phase, side }
        })
    }

    /// The point that a rope turns about.
    pub fn pivot((column, row): Cell) -> Place {
        Place { x: Metres(f64::from(column) + 0.5), y: Metres(f64::from(row) + 0.5) }
    }

    /// From the pivot to the middle of the rope's last cell, which is where he holds it.
    pub fn length(hook: Cell, town: &Town) -> Metres {
        Metres(town.run_of(Tile::Rope, hook, (0, -1)).into())
    }

    /// The rope's angle in radians at a time in seconds. It is positive when the rope's end is to the right.
    pub fn angle(&self, time: f64, tuning: &Rope) -> f64 {
        let rate = tuning.speed.0 / (self.length.0 * tuning.arc);
        self.side.sign() * tuning.arc * libm::sin(self.phase + rate * (time - self.since.seconds()))
    }

    pub fn feet(&self, now: Tick, tuning: &Rope) -> Place {
        let (angle, slipped) = (self.angle(now.seconds(), tuning), tuning.slip.0 * now.since(self.since).seconds());
        let (radius, pivot) =
            (self.grip + Metres((self.length - self.grip).0.clamp(-slipped, slipped)), Self::pivot(self.hook));
        Place { x: pivot.x + radius * libm::sin(angle), y: pivot.y - radius * libm::cos(angle) - REACH }
    }
}
