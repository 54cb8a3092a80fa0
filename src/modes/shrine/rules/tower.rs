//! One tower, and how it chooses what to attack.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::Cell;
use super::field::Field;
use super::foe::Foe;
use super::foe_grid::{FoeGrid, is_within};
use super::kinds::{Aim, Design, Fork, TowerKind};
use super::tuning::{Special, Tier};
use crate::engine::sim::{Handle, Pool, Tick, Ticks};
use crate::world::sim::Vitals;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Foe(Handle),
    Prop(Cell),
}

/// Where the foes that a chain has struck stood, in order.
pub type Leaps = ArrayVec<Vec2, { Special::MOST_TARGETS }>;

#[derive(Clone, Debug)]
pub struct Tower {
    pub kind: TowerKind,
    pub cell: Cell,
    /// Tiers count from 0.
    pub tier: usize,
    pub fork: Option<Fork>,
    pub vitals: Vitals,
    /// The coins that were spent on building and upgrading the tower.
    pub spent: u32,
    pub aim: Aim,
    pub target: Option<Target>,
    /// When the tower last attacked, and the point that it attacked.
    pub attacked: Option<(Tick, Vec2)>,
    pub leaps: Leaps,
    /// The last thing that the tower attacked, and how many attacks in a row it had made on it before.
    pub streak: Option<(Target, u8)>,
    pub(super) ready_at: Tick,
    /// How many attacks the tower has made.
    pub(super) attacks: u32,
    /// The foes in range, in the order that they came into it. When the queue is full, the others join as room appears.
    pub(super) queue: ArrayVec<Handle, 16>,
}

/// An arrow or a fireball. It follows its target, and lands where the target last was.
#[derive(Clone, Copy, Debug)]
pub struct Missile {
    pub design: Design,
    pub from: Cell,
    pub damage: u32,
    pub target: Target,
    pub to: Vec2,
    pub is_airborne: bool,
    pub lands: Tick,
}

/// Ground that a wildfire has set alight.
#[derive(Clone, Copy, Debug)]
pub struct Blaze {
    pub design: Design,
    pub at: Vec2,
    pub until: Tick,
}

impl Missile {
    pub const FLIGHT: Ticks = Ticks(42);
}

/// What a tower needs in order to choose a target.
pub(super) struct Surroundings<'a> {
    pub mark: Option<Target>,
    pub foes: &'a Pool<Foe>,
    pub foe_grid: &'a FoeGrid,
    pub field: &'a Field,
    pub clock: Tick,
}

impl TowerKind {
    /// The other kinds strike everything around them, and have no use for an [`Aim`].
    pub fn takes_aim(self) -> bool {
        matches!(self, Self::Archer | Self::Lantern | Self::Fox)
    }
}

impl Tier {
    /// A taiko slows flying foes, and an archer or an air burst hurts them. No other tower affects them.
    pub(super) fn reaches_the_air(&self, kind: TowerKind) -> bool {
        matches!(kind, TowerKind::Archer | TowerKind::Taiko) || matches!(self.special, Some(Special::AirBurst))
    }

    pub(super) fn ignores_armour(&self, kind: TowerKind) -> bool {
        kind == TowerKind::Fox || matches!(self.special, Some(Special::Finish(_)))
    }

    pub(super) fn can_hit(&self, kind: TowerKind, foe: &Foe) -> bool {
        !foe.vitals.has_fallen() && (!foe.flies() || self.reaches_the_air(kind))
    }
}

impl Tower {
    pub fn design(&self) -> Design {
        Design { kind: self.kind, tier: self.tier, fork: self.fork }
    }

    /// Updates the queue and chooses the target. The marked target comes first, if it is in range.
    pub(super) fn watch(&mut self, tier: &Tier, &Surroundings { mark, foes, foe_grid, field, clock }: &Surroundings) {
        let (kind, centre) = (self.kind, self.cell.centre());
        let in_range = |handle| {
            foes.get(handle).filter(|foe| tier.can_hit(kind, foe) && is_within(foe.position, centre, tier.range))
        };
        let around = || foe_grid.around(centre, tier.range).filter_map(|handle| Some((handle, in_range(handle)?)));

        self.queue.retain(|handle| in_range(*handle).is_some());
        let known = self.queue.len();
        if !self.queue.is_full() && foe_grid.may_have_any_around(centre, tier.range) {
            around().for_each(|(handle, _)| self.admit(handle, known));
        }

        let least = |measure: &dyn Fn(&Foe) -> f32| {
            let measured = around().map(|(handle, foe)| (measure(foe), handle));
            measured.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, handle)| handle)
        };
        let chosen = || match self.aim {
            Aim::First => self.queue.first().copied(),
            _ if self.queue.is_empty() => None,
            // Comparing a whole crowd is costly, so it waits until the tower is ready to attack.
            _ if clock < self.ready_at && self.queue.is_full() => self.queue.first().copied(),
            Aim::Nearest => least(&|foe| foe.distance_to_go(field)),
            Aim::Strongest => least(&|foe| -(foe.vitals.health() as f32)),
            Aim::Weakest => least(&|foe| foe.vitals.health() as f32),
        };
        let marked = mark.filter(|&mark| match mark {
            Target::Foe(handle) => in_range(handle).is_some(),
            Target::Prop(cell) => is_within(cell.centre(), centre, tier.range),
        });
        self.target = marked.or_else(|| chosen().map(Target::Foe));
    }

    /// Adds a foe to the queue, behind the `known` foes that were there already. Of foes that join together, the older
    /// comes first.
    fn admit(&mut self, handle: Handle, known: usize) {
        let place = known + self.queue[known..].partition_point(|&other| other < handle);
        if place < self.queue.capacity() && !self.queue[..known].contains(&handle) {
            self.queue.truncate(self.queue.capacity() - 1);
            self.queue.insert(place, handle);
        }
    }
}
