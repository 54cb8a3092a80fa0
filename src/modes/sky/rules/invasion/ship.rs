//! A mother ship, whose turrets and weak points open in turn.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::chain::Wedge;
use super::kinds::MountKind;
use super::tuning::{Layout, ShipTuning};
use crate::engine::sim::{Metres, Tick, Ticks};
use crate::world::sim::{Flight, Saucer};

pub const MOST_MOUNTS: usize = 8;
/// The hull is an ellipse with these radii.
const HULL: Vec2 = vec2(5.6, 1.9);
/// It sways this many radians a second.
const SWAY_RATE: f64 = 0.6;

#[derive(Clone, Debug)]
pub struct Ship {
    /// Which of the tuning's ships it is, from 1.
    pub number: usize,
    pub health: u16,
    pub full_health: u16,
    pub arrived: Tick,
    pub mounts: ArrayVec<Mount, MOST_MOUNTS>,
    pub open_for: Ticks,
    pub(super) escort: u8,
    pub(super) points: u16,
    height: f32,
    sway: f32,
    period: Ticks,
    /// The mount that opens next, and when.
    next: (usize, Tick),
}

#[derive(Clone, Copy, Debug)]
pub struct Mount {
    pub kind: MountKind,
    /// From the ship's centre.
    pub offset: Vec2,
    /// When it opened, unless it is shut.
    pub opened: Option<Tick>,
}

impl Mount {
    pub const WIDTH: Metres = Metres(1.6);
}

impl Ship {
    pub(super) fn new(number: usize, tuned: &ShipTuning, layout: &Layout, arrived: Tick, first_opening: Tick) -> Self {
        Self {
            number,
            health: tuned.health,
            full_health: tuned.health,
            arrived,
            mounts: tuned.mounts.iter().map(|&(kind, x, y)| Mount { kind, offset: vec2(x, y), opened: None }).collect(),
            open_for: tuned.open_for.ticks(),
            escort: tuned.escort,
            points: tuned.points,
            height: layout.ship,
            // The hull stays within the open part of a wide sky, and on the screen in an upright one.
            sway: tuned.sway * (layout.open.half_width - HULL.x).max(0.8),
            period: tuned.period.ticks(),
            next: (0, first_opening),
        }
    }

    pub fn centre(&self, time: f64) -> Vec2 {
        vec2(self.sway * libm::sin(SWAY_RATE * (time - self.arrived.seconds())) as f32, self.height)
    }

    pub fn is_in(&self, wedge: Wedge, time: f64) -> bool {
        let mut points = [0.0, 0.5, 1.0].into_iter().flat_map(|out| [-1.0, 0.0, 1.0].map(|aside| (out, aside)));
        let centre = self.centre(time);
        points.any(|(out, aside)| ((wedge.point(out, aside) - centre) / HULL).length_squared() <= 1.0)
    }

    /// Each open mount's index, and what a shot that lands at this time is tested against.
    pub fn targets(&self, time: f64) -> impl Iterator<Item = (usize, Saucer<MountKind>)> {
        self.mounts.iter().enumerate().filter_map(move |(index, &Mount { kind, offset, opened })| {
            let flight = Flight::straight(self.centre(time) + offset, Vec2::ZERO, opened?, opened? + self.open_for);
            Some((index, Saucer { kind, width: Mount::WIDTH, worth: 0, serial: index as u32, flight }))
        })
    }

    /// Where a saucer that flies home from this point goes aboard, which is well inside the hull wherever that has swayed.
    pub(super) fn dock_for(&self, from: Vec2) -> Vec2 {
        let rest = vec2(0.0, self.height);
        rest + ((from - rest) / HULL).normalize_or_zero() * HULL * vec2(0.3, 0.6)
    }

    /// Opens the next mount if its turn has come, and returns it.
    pub(super) fn open_a_mount(&mut self, now: Tick) -> Option<Mount> {
        let (index, _) = Some(self.next).filter(|&(_, due)| now >= due)?;
        self.next = ((index + 1) % self.mounts.len(), now + self.period);
        self.mounts[index].opened.get_or_insert(now);
        Some(self.mounts[index])
    }

    /// Shuts a mount whose time ran out `grace` ago, and returns it.
    pub(super) fn shut_a_mount(&mut self, now: Tick, grace: Ticks) -> Option<Mount> {
        let is_due = |mount: &&mut Mount| mount.opened.is_some_and(|opened| now >= opened + self.open_for + grace);
        let mount = self.mounts.iter_mut().find(is_due)?;
        mount.opened = None;
        Some(*mount)
    }
}
