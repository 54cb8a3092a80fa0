//! The healers that act in one step, as a k-d tree. A foe takes its healing from whole branches at a time, so the cost
//! does not grow with the square of the number of healers.

use glam::{Vec2, vec2};

use super::foe_grid::is_within;
use crate::engine::sim::Handle;

/// All the healers in one tree have the same reach.
pub struct Healers {
    /// The middle of a slice is the root of its branch, and the two halves are the branches below.
    nodes: Vec<Node>,
}

struct Node {
    healer: Handle,
    position: Vec2,
    amount: u32,
    has_healed: bool,
    /// The corners of the box around this node's branch, and the sum of the branch's amounts.
    bounds: [Vec2; 2],
    total: u64,
    branch_has_healed: bool,
}

struct Wounded {
    handle: Handle,
    position: Vec2,
    reach: f32,
}

impl Healers {
    pub fn new(capacity: u32) -> Self {
        Self { nodes: Vec::with_capacity(capacity as usize) }
    }

    pub fn add(&mut self, healer: Handle, position: Vec2, amount: u32) {
        let (bounds, total) = ([position; 2], amount.into());
        self.nodes.push(Node { healer, position, amount, has_healed: false, bounds, total, branch_has_healed: false });
    }

    /// This must be called after the last `add` and before the first `healing_for`.
    pub fn build_tree(&mut self) {
        build_tree(&mut self.nodes);
    }

    /// The total healing that the healers in reach give to a wounded foe. No healer heals itself.
    pub fn healing_for(&mut self, handle: Handle, position: Vec2, reach: f32) -> u32 {
        healing_for(&mut self.nodes, &Wounded { handle, position, reach }, true).try_into().unwrap_or(u32::MAX)
    }

    /// Empties the tree, and calls `tell` with the position of each healer that healed a foe.
    pub fn drain(&mut self, mut tell: impl FnMut(Vec2)) {
        report(&self.nodes, false, &mut tell);
        self.nodes.clear();
    }
}

/// A branch is split across the longer side of its box.
fn axis_of([min, max]: [Vec2; 2]) -> usize {
    usize::from(max.y - min.y > max.x - min.x)
}

fn build_tree(nodes: &mut [Node]) {
    if nodes.len() < 2 {
        return;
    }
    let widen = |[min, max]: [Vec2; 2], node: &Node| [min.min(node.position), max.max(node.position)];
    let bounds = nodes.iter().fold([Vec2::MAX, Vec2::MIN], widen);
    let (axis, total) = (axis_of(bounds), nodes.iter().map(|node| u64::from(node.amount)).sum());
    let (before, root, after) = nodes.select_nth_unstable_by(nodes.len() / 2, |a, b| {
        a.position[axis].total_cmp(&b.position[axis]).then(a.healer.cmp(&b.healer))
    });
    (root.bounds, root.total) = (bounds, total);
    build_tree(before);
    build_tree(after);
}

/// `may_hold_it` is true for the one branch at each depth that would hold the wounded foe if it were a healer.
fn healing_for(nodes: &mut [Node], wounded: &Wounded, may_hold_it: bool) -> u64 {
    let (before, rest) = nodes.split_at_mut(nodes.len() / 2);
    let Some((root, after)) = rest.split_first_mut() else { return 0 };
    let ([min, max], at) = (root.bounds, wounded.position);
    if !wounded.is_reached_from(at.max(min).min(max)) {
        return 0;
    }
    let corners = [min, max, vec2(min.x, max.y), vec2(max.x, min.y)];
    if !may_hold_it && corners.into_iter().all(|corner| wounded.is_reached_from(corner)) {
        root.branch_has_healed = true;
        return root.total;
    }
    let heals = root.healer != wounded.handle && wounded.is_reached_from(root.position);
    root.has_healed |= heals;
    let axis = axis_of(root.bounds);
    let side = at[axis].total_cmp(&root.position[axis]).then(wounded.handle.cmp(&root.healer));
    u64::from(if heals { root.amount } else { 0 })
        + healing_for(before, wounded, may_hold_it && side.is_lt())
        + healing_for(after, wounded, may_hold_it && side.is_gt())
}

fn report(nodes: &[Node], have_all_healed: bool, tell: &mut impl FnMut(Vec2)) {
    let (before, rest) = nodes.split_at(nodes.len() / 2);
    let Some((root, after)) = rest.split_first() else { return };
    let have_all_healed = have_all_healed || root.branch_has_healed;
    if have_all_healed || root.has_healed {
        tell(root.position);
    }
    report(before, have_all_healed, tell);
    report(after, have_all_healed, tell);
}

impl Wounded {
    /// This must agree with `FoeGrid::around`. Rounding can put a point within the radius and yet outside the cells
    /// that the radius touches, and recorded games depend on such a point being left out.
    fn is_reached_from(&self, healer: Vec2) -> bool {
        let cell_of = |point: Vec2| point.as_ivec2();
        let cell = cell_of(self.position);
        is_within(self.position, healer, self.reach)
            && cell_of(healer - self.reach).cmple(cell).all()
            && cell_of(healer + self.reach).cmpge(cell).all()
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::engine::sim::{Pool, Seed};

    #[test]
    fn the_tree_gives_what_asking_every_healer_would() {
        let mut rng = Seed(1).stream("healers");
        for count in [1, 2, 3, 10, 60, 400] {
            // On a coarse lattice many foes share a position, and many are at the very edge of a healer's reach.
            let mut foes = Pool::new(count);
            for _ in 0..count {
                let position = vec2(rng.random_range(1..16_u8).into(), rng.random_range(1..6_u8).into()) / 2.0;
                foes.spawn((position, rng.random_bool(0.7).then(|| rng.random_range(1..50_u32))));
            }
            let acting = || foes.entries().filter_map(|(handle, &(at, amount))| Some((handle, at, amount?)));
            let mut healers = Healers::new(count);
            acting().for_each(|(handle, at, amount)| healers.add(handle, at, amount));
            healers.build_tree();

            let mut useful = std::collections::BTreeMap::new();
            for (wounded, &(position, _)) in foes.entries().filter(|(_, foe)| foe.0.x < 3.0) {
                let near = || acting().filter(|&(healer, at, _)| healer != wounded && at.distance(position) <= 1.5);
                assert_eq!(healers.healing_for(wounded, position, 1.5), near().map(|it| it.2).sum::<u32>());
                useful.extend(near().map(|(healer, at, _)| (healer, at.to_string())));
            }
            let (mut told, mut expected) = (Vec::new(), Vec::from_iter(useful.into_values()));
            healers.drain(|at| told.push(at.to_string()));
            told.sort();
            expected.sort();
            assert_eq!(told, expected);
        }
    }
}
