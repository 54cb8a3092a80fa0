use std::collections::VecDeque;

use super::{Cell, Grid};

/// The shortest way to one goal from every cell of a map. One search serves any number of walkers, and searching again
/// does not allocate.
#[derive(Clone, Debug, Default)]
pub struct FlowField {
    steps: Grid<Option<u16>>,
    frontier: VecDeque<Cell>,
}

impl FlowField {
    /// A field in which no cell has a path yet.
    pub fn new(size: (i16, i16)) -> Self {
        let cells = size.0 as usize * size.1 as usize;
        Self { steps: Grid::new(size, |_| None), frontier: VecDeque::with_capacity(cells) }
    }

    /// `is_open` is asked only about cells of the map.
    pub fn search(&mut self, goal: Cell, is_open: impl Fn(Cell) -> bool) {
        self.steps.fill(None);
        self.steps[goal] = Some(0);
        self.frontier.push_back(goal);
        while let Some(cell) = self.frontier.pop_front() {
            for neighbour in cell.neighbours() {
                if self.steps.get(neighbour) == Some(&None) && is_open(neighbour) {
                    self.steps[neighbour] = self.steps[cell].map(|steps| steps + 1);
                    self.frontier.push_back(neighbour);
                }
            }
        }
    }

    /// Returns `None` for a cell that has no path to the goal.
    pub fn steps_from(&self, cell: Cell) -> Option<u16> {
        *self.steps.get(cell)?
    }

    /// The next cell towards the goal. Among equally short paths, a walker who came from `behind` prefers to go
    /// straight on, and turns back only if it must. Returns `None` at the goal, and where there is no path.
    pub fn next(&self, cell: Cell, behind: Cell) -> Option<Cell> {
        let nearer = self.steps_from(cell)?.checked_sub(1)?;
        let ways = cell.neighbours().into_iter().filter(|&way| self.steps_from(way) == Some(nearer));
        ways.min_by_key(|&way| (way != cell.beyond(behind), way == behind))
    }

    /// The cells from `start` to the goal, including both.
    pub fn path(&self, start: Cell) -> impl Iterator<Item = Cell> + Clone {
        let step = |&(cell, behind): &(Cell, Cell)| Some((self.next(cell, behind)?, cell));
        std::iter::successors(Some((start, start)), step).map(|(cell, _)| cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_goes_round_a_wall_and_a_sealed_cell_has_none() {
        let mut flow = FlowField::new((3, 3));
        flow.search(Cell(2, 0), |cell| cell.0 != 1 || cell.1 == 2);
        let path: Vec<_> = flow.path(Cell(0, 0)).map(|Cell(column, row)| (column, row)).collect();
        assert_eq!(path, [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]);
        flow.search(Cell(2, 0), |cell| cell.0 != 1);
        assert_eq!((flow.steps_from(Cell(0, 0)), flow.steps_from(Cell(2, 2))), (None, Some(2)));
    }

    #[test]
    fn a_walker_keeps_its_heading_where_that_is_no_longer() {
        let mut flow = FlowField::new((4, 4));
        flow.search(Cell(3, 3), |_| true);
        assert_eq!(flow.next(Cell(1, 1), Cell(0, 1)), Some(Cell(2, 1)));
        assert_eq!(flow.next(Cell(1, 1), Cell(1, 0)), Some(Cell(1, 2)));
    }
}
