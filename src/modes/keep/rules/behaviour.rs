//! Behaviour trees. A tree is a constant whose leaves only name things to test or do. A tree keeps no state and is run
//! from its root each time, so a branch of greater weight takes over as soon as it applies.

use std::cmp::Reverse;

/// The variants are ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Failed,
    Running,
    Done,
}

pub enum Node<L: 'static> {
    Leaf(L),
    /// Takes the branch of greatest weight that does not fail. Branches of equal weight are tried in order.
    Selector(&'static [(u8, Node<L>)]),
    /// Runs the steps in order, and stops at the first that is not done.
    Sequence(&'static [Node<L>]),
    /// Runs every part, and returns the worst status.
    Parallel(&'static [Node<L>]),
}

impl<L: Copy> Node<L> {
    pub fn run(&self, perform: &mut impl FnMut(L) -> Status) -> Status {
        match *self {
            Self::Leaf(leaf) => perform(leaf),
            Self::Selector(branches) => by_weight(branches)
                .map(|branch| branch.run(perform))
                .find(|&status| status != Status::Failed)
                .unwrap_or(Status::Failed),
            Self::Sequence(steps) => steps
                .iter()
                .map(|step| step.run(perform))
                .find(|&status| status != Status::Done)
                .unwrap_or(Status::Done),
            Self::Parallel(parts) => parts.iter().map(|part| part.run(perform)).min().unwrap_or(Status::Done),
        }
    }
}

impl From<bool> for Status {
    fn from(holds: bool) -> Self {
        if holds { Self::Done } else { Self::Failed }
    }
}

/// Iterates over the branches, heaviest first, without allocating a sorted list.
fn by_weight<T>(branches: &[(u8, T)]) -> impl Iterator<Item = &T> {
    let ranks = || branches.iter().enumerate().map(|(index, branch)| (Reverse(branch.0), index));
    std::iter::successors(ranks().min(), move |last| ranks().filter(|rank| rank > last).min())
        .map(|(_, index)| &branches[index].1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modes::keep::rules::behaviour::Node::*;
    use crate::modes::keep::rules::behaviour::Status::*;

    /// Returns the tree's status, and the leaves that it ran.
    fn run(tree: Node<(char, Status)>) -> (Status, String) {
        let mut trail = String::new();
        let status = tree.run(&mut |(name, status)| {
            trail.push(name);
            status
        });
        (status, trail)
    }

    #[test]
    fn a_selector_takes_the_heaviest_branch_that_applies_wherever_it_is_listed() {
        let tree = Selector(&[(1, Leaf(('a', Done))), (9, Leaf(('b', Failed))), (5, Leaf(('c', Running)))]);
        assert_eq!(run(tree), (Running, "bc".into()));
    }

    #[test]
    fn a_selector_tries_equals_in_order_and_fails_when_all_do() {
        let tree = Selector(&[(2, Leaf(('a', Failed))), (2, Leaf(('b', Failed))), (3, Leaf(('c', Failed)))]);
        assert_eq!(run(tree), (Failed, "cab".into()));
    }

    #[test]
    fn a_sequence_stops_at_the_first_step_that_is_not_done() {
        assert_eq!(run(Sequence(&[Leaf(('a', Done)), Leaf(('b', Done))])), (Done, "ab".into()));
        assert_eq!(run(Sequence(&[Leaf(('a', Running)), Leaf(('b', Done))])), (Running, "a".into()));
        assert_eq!(run(Sequence(&[Leaf(('a', Done)), Leaf(('b', Failed)), Leaf(('c', Done))])), (Failed, "ab".into()));
    }

    #[test]
    fn a_parallel_runs_every_part_and_gives_the_worst() {
        assert_eq!(run(Parallel(&[Leaf(('a', Failed)), Leaf(('b', Running))])), (Failed, "ab".into()));
        assert_eq!(run(Parallel(&[Leaf(('a', Running)), Leaf(('b', Done))])), (Running, "ab".into()));
        assert_eq!(run(Parallel(&[Leaf(('a', Done)), Leaf(('b', Done))])), (Done, "ab".into()));
    }
}
