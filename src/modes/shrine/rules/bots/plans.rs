//! Lists everything that a bot might buy next, and what each purchase would gain.

use super::estimate::{DefenceEstimate, PlannedTower};
use super::threat::Threat;
use crate::modes::shrine::rules::command::Command;
use crate::modes::shrine::rules::foe_grid::is_within;
use crate::modes::shrine::rules::game::ShrineDefence;
use crate::modes::shrine::rules::kinds::TowerKind;
use crate::modes::shrine::rules::{Cell, Design, FlowField, Special};

/// On a large map, only so many cells are looked at for each purchase.
const MOST_SITES: usize = 80;
const LONGEST_WALL: usize = 7;

pub struct Plan {
    pub commands: Vec<Command>,
    pub price: u32,
    /// How far the plan would lower the danger.
    pub gain: f32,
}

pub struct Planner<'a> {
    game: &'a ShrineDefence,
    kinds: &'a [TowerKind],
    threats: &'a [Threat],
    planned_towers: Vec<PlannedTower<'a>>,
    present: DefenceEstimate<'a>,
    /// The cells that the open routes cross now.
    route_cells: Vec<Cell>,
}

impl<'a> Planner<'a> {
    pub fn new(game: &'a ShrineDefence, kinds: &'a [TowerKind], threats: &'a [Threat]) -> Self {
        let (field, towers) = (game.field(), game.towers().iter());
        let planned_towers: Vec<_> = towers.map(|it| PlannedTower::new(game, it.cell, it.design())).collect();
        let present = DefenceEstimate::new(field, field.flow(), threats, &planned_towers);
        let route_cells = field.open_gates().flat_map(|gate| field.flow().path(gate)).collect();
        Self { game, kinds, threats, planned_towers, present, route_cells }
    }

    pub fn plans(&self) -> Vec<Plan> {
        let (mut plans, danger) = (Vec::new(), self.present.danger());
        let mut offer = |commands, price, after: DefenceEstimate| {
            plans.push(Plan { commands, price, gain: danger - after.danger() });
        };
        let new = |cell| self.kinds.iter().map(move |&kind| PlannedTower::new(self.game, cell, Design::plain(kind, 0)));
        for cell in thinned(self.game.field().plots().cells().filter(|&cell| self.is_a_site(cell))) {
            let Some(blocked) = self.blocking(&[cell], &[]) else { continue };
            // A fence that diverts no foe would only take the place of a better tower.
            for planned in new(cell).filter(|planned| planned.kind != TowerKind::Fence || self.wants_a_fence_on(cell)) {
                offer(vec![Command::Build(cell, planned.kind)], planned.tier.cost, blocked.with(planned, None));
            }
        }
        for (tower, &old) in self.game.towers().iter().zip(&self.planned_towers) {
            if let Some(price) = self.game.upgrade_price(tower) {
                let planned = PlannedTower { tier: self.game.tier(tower.kind, tower.tier + 1), ..old };
                offer(vec![Command::Upgrade(old.cell)], price, self.present.with(planned, Some(old)));
            }
            for (fork, price) in self.game.forks_of(tower) {
                let planned = PlannedTower::new(self.game, old.cell, Design::forked(fork));
                offer(vec![Command::Fork(old.cell, fork)], price, self.with_fork(planned, old));
            }
            if old.kind == TowerKind::Fence && !self.game.field().plots()[old.cell].is_road && self.is_quiet() {
                for planned in new(old.cell).filter(|planned| planned.kind != TowerKind::Fence) {
                    let commands = vec![Command::Sell(old.cell), Command::Build(old.cell, planned.kind)];
                    offer(commands, planned.tier.cost, self.present.with(planned, Some(old)));
                }
            }
        }
        let (kind, tier) = (TowerKind::Fence, self.game.tier(TowerKind::Fence, 0));
        for wall in self.walls() {
            let fences: Vec<_> = wall.iter().map(|&cell| PlannedTower { cell, kind, tier, haste: 0.0 }).collect();
            if let Some(after) = self.blocking(&wall, &fences) {
                let commands = wall.iter().map(|&cell| Command::Build(cell, kind)).collect();
                offer(commands, tier.cost * wall.len() as u32, after);
            }
        }
        plans
    }

    /// A festival drum's worth is in what it does for the towers around it.
    fn with_fork(&self, fork: PlannedTower, old: PlannedTower) -> DefenceEstimate<'a> {
        let estimate = self.present.with(fork, Some(old));
        let Some(Special::Haste(haste)) = fork.tier.special else { return estimate };
        let is_near = |it: &&PlannedTower| is_within(it.cell.centre(), fork.cell.centre(), fork.tier.range);
        let hastened = self.planned_towers.iter().filter(is_near).filter(|it| it.cell != fork.cell && it.haste < haste);
        hastened.fold(estimate, |estimate, &tower| estimate.with(PlannedTower { haste, ..tower }, Some(tower)))
    }

    fn is_a_site(&self, cell: Cell) -> bool {
        self.game.field().check_ground(cell, TowerKind::Archer).is_ok() && self.present.is_near_a_lane(cell, 2.1)
    }

    fn wants_a_fence_on(&self, cell: Cell) -> bool {
        self.route_cells.contains(&cell) || self.kinds == [TowerKind::Fence]
    }

    /// Whether a gap can be opened in the maze for a moment.
    fn is_quiet(&self) -> bool {
        self.game.foes().is_empty()
    }

    /// The estimate with these cells blocked, or `None` if that would seal a route.
    fn blocking(&self, cells: &[Cell], added: &[PlannedTower]) -> Option<DefenceEstimate<'a>> {
        if !cells.iter().any(|cell| self.route_cells.contains(cell)) {
            return Some(self.present.clone());
        }
        let field = self.game.field();
        let mut flow = FlowField::new(field.plots().size());
        flow.search(field.shrine, |cell| field.plots()[cell].is_open() && !cells.contains(&cell));
        let is_passable = field.open_gates().all(|gate| flow.steps_from(gate).is_some());
        is_passable.then(|| DefenceEstimate::new(field, &flow, self.threats, &[&self.planned_towers, added].concat()))
    }

    /// A single fence in open ground lengthens no route, so the bot weighs whole walls. Each wall runs across a route,
    /// from one obstacle to just short of the next.
    fn walls(&self) -> Vec<Vec<Cell>> {
        let (field, mut walls) = (self.game.field(), Vec::new());
        if !self.kinds.contains(&TowerKind::Fence) {
            return walls;
        }
        let run = |from: Cell, side: usize| {
            let onward = std::iter::successors(Some(from), move |cell| Some(cell.neighbours()[side]));
            onward.take_while(|&cell| field.plots().get(cell).is_some_and(|plot| plot.is_open())).take(LONGEST_WALL)
        };
        for cell in thinned(self.route_cells.iter().copied()) {
            // Opposite neighbours are at opposite ends of their list.
            for side in 0..4 {
                let mut wall: Vec<_> = run(run(cell, 3 - side).last().unwrap_or(cell), side).collect();
                wall.pop();
                wall.retain(|&cell| field.check_ground(cell, TowerKind::Archer).is_ok());
                if wall.len() > 1 && wall.contains(&cell) && !walls.contains(&wall) {
                    walls.push(wall);
                }
            }
        }
        walls
    }
}

fn thinned(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let cells: Vec<_> = cells.collect();
    cells.iter().copied().step_by(cells.len().div_ceil(MOST_SITES).max(1)).collect()
}
