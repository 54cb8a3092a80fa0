//! One foe, and how it finds its way to the shrine.

use glam::Vec2;

use super::event::FoeSnapshot;
use super::field::Field;
use super::kinds::FoeKind;
use super::{Cell, FlowField};
use crate::engine::sim::{Tick, Ticks};
use crate::world::sim::Vitals;

/// How far past the middle of its cell a foe comes towards whatever blocks the next.
const ATTACK_OFFSET: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub kind: FoeKind,
    /// Foes are numbered through a game, so that a command can name one.
    pub serial: u32,
    pub round: u32,
    pub vitals: Vitals,
    pub position: Vec2,
    /// How far the foe moved in the last step.
    pub stride: Vec2,
    pub walked: f32,
    pub faces_left: bool,
    pub movement: Movement,
    pub slow: Lasting<f32>,
    pub burn: Lasting<f64>,
    /// The foe stands still until this tick.
    pub busy_until: Tick,
    /// The cell of the tower that the foe is swinging at. The blow lands at `busy_until`.
    pub victim: Option<Cell>,
    pub next_ability: Tick,
    pub hurt_at: Option<Tick>,
    /// The end of the last stun.
    pub dazed_until: Tick,
    /// When the samurai last threw the foe back, and from where.
    pub thrown: Option<(Tick, Vec2)>,
    /// Whether it is the samurai who has felled the foe.
    pub(super) is_cut_down: bool,
    pub(super) steps: Steps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    /// The foe is on the cell with this index in this route's road.
    Road {
        route: usize,
        index: usize,
    },
    Maze {
        turned_back: u8,
    },
    /// The foe is enraged: it takes the shortest path and breaks whatever has been built on it.
    Rampage,
    Flight,
}

/// The cell that a walker came from, the one that it is on, and the one that it is heading for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Steps {
    pub behind: Cell,
    pub here: Cell,
    pub next: Cell,
}

/// A status effect that wears off. Two do not stack: the stronger one applies.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lasting<T> {
    strength: T,
    until: Tick,
}

impl<T: Copy + PartialOrd> Lasting<T> {
    pub fn at(self, clock: Tick) -> Option<T> {
        (clock < self.until).then_some(self.strength)
    }

    pub(super) fn apply(&mut self, strength: T, clock: Tick, span: Ticks) {
        if self.at(clock).is_none_or(|present| strength >= present) {
            *self = Self { strength, until: clock + span };
        }
    }
}

impl Foe {
    /// The time from the start of a swing until the blow lands.
    pub const SWING: Ticks = Ticks(84);

    pub(super) fn new(kind: FoeKind, serial: u32, round: u32, vitals: Vitals, movement: Movement, gate: Cell) -> Self {
        Self {
            kind,
            serial,
            round,
            vitals,
            position: gate.centre(),
            stride: Vec2::ZERO,
            walked: 0.0,
            faces_left: false,
            movement,
            slow: Lasting::default(),
            burn: Lasting::default(),
            busy_until: Tick(0),
            victim: None,
            next_ability: Tick(0),
            hurt_at: None,
            dazed_until: Tick(0),
            thrown: None,
            is_cut_down: false,
            steps: Steps { behind: gate, here: gate, next: gate },
        }
    }

    pub fn flies(&self) -> bool {
        self.movement == Movement::Flight
    }

    pub fn is_enraged(&self) -> bool {
        self.movement == Movement::Rampage
    }

    pub fn snapshot(&self) -> FoeSnapshot {
        let Self { serial, position, faces_left, is_cut_down, .. } = *self;
        FoeSnapshot { serial, position, faces_left, is_cut_down }
    }

    /// The direction in which a walker is going.
    pub fn heading(&self) -> Vec2 {
        (self.steps.next.centre() - self.position).normalize_or_zero()
    }

    /// The distance to the shrine along the foe's own route.
    pub fn distance_to_go(&self, field: &Field) -> f32 {
        let next = self.steps.next;
        let beyond_next = |flow: &FlowField| flow.steps_from(next).map_or(0.0, f32::from);
        let beyond_next = match self.movement {
            Movement::Flight => return self.position.distance(field.shrine.centre()),
            Movement::Road { route, index } => field.ways[route].road.len().saturating_sub(index + 2) as f32,
            Movement::Maze { .. } => beyond_next(field.flow()),
            Movement::Rampage => beyond_next(field.rampage()),
        };
        // A foe that has not yet reached a corner must walk both legs of it.
        beyond_next + (next.centre() - self.position).abs().element_sum()
    }

    pub(super) fn has_arrived(&self, field: &Field) -> bool {
        Cell::at(self.position) == field.shrine
    }

    /// The cell of the tower that blocks the foe, once the foe has come up against it.
    pub(super) fn obstacle(&self, field: &Field) -> Option<Cell> {
        let is_blocked = field.tower_on(self.steps.next).is_some() && !self.flies();
        (is_blocked && self.past_the_middle() >= ATTACK_OFFSET).then_some(self.steps.next)
    }

    pub(super) fn is_ability_ready(&self, clock: Tick) -> bool {
        self.victim.is_none() && self.next_ability.max(self.busy_until) <= clock
    }

    pub(super) fn swing_at(&mut self, cell: Cell, clock: Tick) {
        (self.victim, self.busy_until) = (Some(cell), clock + Self::SWING);
    }

    /// Stops the foe, and spoils any swing.
    pub(super) fn daze(&mut self, until: Tick) {
        (self.victim, self.busy_until) = (None, until);
        self.dazed_until = until;
    }

    /// Moves a walker up to `cells` back along its way. It stops short of anything that has been built behind it.
    pub(super) fn throw_back(&mut self, cells: u8, field: &Field, clock: Tick) {
        self.thrown = Some((clock, self.position));
        for _ in 0..cells {
            let Steps { behind, here, .. } = self.steps;
            let uphill = |flow: &FlowField| {
                let farther = flow.steps_from(here)? + 1;
                let ways = here.neighbours().into_iter().filter(|&way| flow.steps_from(way) == Some(farther));
                ways.min_by_key(|&way| way != behind)
            };
            let back = match self.movement {
                Movement::Road { route, index } => index.checked_sub(1).map(|index| field.ways[route].road[index]),
                Movement::Maze { .. } => uphill(field.flow()),
                Movement::Rampage => uphill(field.rampage()),
                Movement::Flight => None,
            };
            let Some(back) = back.filter(|&back| field.tower_on(back).is_none()) else { break };
            if let Movement::Road { index, .. } = &mut self.movement {
                *index -= 1;
            }
            (self.position, self.steps) = (back.centre(), Steps { behind: back.beyond(here), here: back, next: here });
        }
        self.look_ahead(field);
    }

    /// Walkers keep to the lines between the middles of cells. `distance` is less than half a cell.
    pub(super) fn advance(&mut self, distance: f32, field: &Field) {
        let Steps { here, next, .. } = self.steps;
        let is_lined_up = (self.position - here.centre()).perp_dot(next.centre() - here.centre()) == 0.0;
        let goal = match self.movement {
            Movement::Flight => field.shrine,
            _ if is_lined_up => next,
            _ => here,
        };
        let position = self.position.move_towards(goal.centre(), distance);
        (self.stride, self.position, self.walked) = (position - self.position, position, self.walked + distance);
        if self.stride.x != 0.0 {
            self.faces_left = self.stride.x < 0.0;
        }
        if Cell::at(position) != here && !self.flies() {
            (self.steps.behind, self.steps.here) = (here, next);
            if let Movement::Road { index, .. } = &mut self.movement {
                *index += 1;
            }
            self.look_ahead(field);
        }
    }

    /// Chooses the next cell.
    pub(super) fn look_ahead(&mut self, field: &Field) {
        let Steps { behind, here, .. } = self.steps;
        let next = match self.movement {
            Movement::Road { route, index } => field.ways[route].road.get(index + 1).copied(),
            Movement::Maze { .. } => field.flow().next(here, behind),
            Movement::Rampage => field.rampage().next(here, behind),
            Movement::Flight => None,
        };
        self.steps.next = next.unwrap_or(here);
    }

    /// Chooses a new path after the map has changed. Returns whether being turned back has now enraged the foe.
    pub(super) fn reroute(&mut self, field: &Field, patience: u8) -> bool {
        let planned = self.steps.next;
        self.look_ahead(field);
        let Steps { behind, next, .. } = self.steps;
        let Movement::Maze { turned_back } = &mut self.movement else { return false };
        if next == planned || next != behind {
            return false;
        }
        // The foe now comes from the cell that it was heading for, so being sent that way again counts as another turn.
        (*turned_back, self.steps.behind) = (*turned_back + 1, planned);
        let is_enraged = *turned_back >= patience;
        if is_enraged {
            self.movement = Movement::Rampage;
            self.look_ahead(field);
        }
        is_enraged
    }

    fn past_the_middle(&self) -> f32 {
        let Steps { here, next, .. } = self.steps;
        (self.position - here.centre()).dot(next.centre() - here.centre())
    }
}
