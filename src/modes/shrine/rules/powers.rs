//! The two powers: their figures, and the ground that each covers.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::Cell;
use super::foe::Foe;
use super::foe_grid::is_within;
use super::kinds::Power;
use crate::engine::sim::{Degrees, Seconds, Tick};

/// The share of a cut's length that lies before the cell that it is aimed at.
const LEAD: f32 = 0.45;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Powers {
    pub cut: CutTuning,
    pub ward: WardTuning,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct CutTuning {
    pub recharge: Seconds,
    pub windup: Seconds,
    pub reach: f32,
    pub spread: Degrees,
    pub damage: u32,
    pub throw: u8,
    pub daze: Seconds,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct WardTuning {
    pub recharge: Seconds,
    pub lasts: Seconds,
    pub radius: f32,
}

/// The samurai's cut, which covers a cone of ground.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub cell: Cell,
    pub apex: Vec2,
    pub heading: Vec2,
    pub reach: f32,
    /// The cosine of the angle from the heading to either side.
    pub narrowness: f32,
    pub began: Tick,
    pub lands: Tick,
}

#[derive(Clone, Copy, Debug)]
pub struct Ward {
    pub cell: Cell,
    pub radius: f32,
    pub began: Tick,
    pub until: Tick,
}

impl Powers {
    pub fn recharge(&self, power: Power) -> Seconds {
        match power {
            Power::Cut => self.cut.recharge,
            Power::Ward => self.ward.recharge,
        }
    }
}

impl CutTuning {
    /// A cut through `cell` in each of eight directions.
    pub(super) fn choices(self, cell: Cell, clock: Tick) -> impl Iterator<Item = Cut> {
        let (slant, narrowness) = (Vec2::splat(FRAC_1_SQRT_2), libm::cosf(self.spread.radians()));
        let headings = [Vec2::X, Vec2::Y, slant, slant * vec2(1.0, -1.0)].into_iter().flat_map(|it| [it, -it]);
        headings.map(move |heading| Cut {
            cell,
            apex: cell.centre() - heading * LEAD * self.reach,
            heading,
            reach: self.reach,
            narrowness,
            began: clock,
            lands: clock + self.windup.ticks(),
        })
    }
}

impl Cut {
    pub fn catches(&self, foe: &Foe) -> bool {
        let offset = foe.position - self.apex;
        !foe.flies()
            && is_within(foe.position, self.apex, self.reach)
            && offset.dot(self.heading) >= self.narrowness * offset.length()
    }
}

impl Ward {
    /// Each walker gets a different way in before it sticks, so that a crowd does not stand on one spot.
    pub fn holds(&self, foe: &Foe, clock: Tick) -> bool {
        let (centre, depth) = (self.cell.centre(), (foe.serial % 5 + 1) as f32 / 5.0);
        let is_leaving = foe.heading().dot(centre - foe.position) <= 0.0;
        clock < self.until
            && !foe.flies()
            && is_within(foe.position, centre, self.radius * if is_leaving { 1.0 } else { depth })
    }
}
