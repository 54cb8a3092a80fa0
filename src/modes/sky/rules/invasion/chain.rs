//! Which raiders lie in each other's cones at one moment. The rules, the bots and the picture all read chains from here.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::raider::Raider;
use super::tuning::ConeTuning;
use crate::engine::sim::{Handle, Pool};

/// A set of this many raiders fits in a `u64`.
pub const MOST_RAIDERS: usize = 48;

/// The cone in which a raider bursts, as it is seen from the side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wedge {
    pub apex: Vec2,
    pub heading: Vec2,
    pub length: f32,
    /// The direction of one edge, if the heading were along X.
    pub edge: Vec2,
}

impl Wedge {
    pub fn new(apex: Vec2, heading: Vec2, cone: ConeTuning) -> Self {
        Self { apex, heading, length: cone.length, edge: Vec2::from_angle(cone.half_angle.radians()) }
    }

    /// Whether it touches a circle whose centre is ahead of its apex.
    pub fn touches(&self, centre: Vec2, radius: f32) -> bool {
        let way = centre - self.apex;
        let folded = Vec2::new(self.heading.dot(way), self.heading.perp_dot(way).abs());
        let reach = self.length + radius;
        folded.x > 0.0 && way.length_squared() <= reach * reach && self.edge.perp_dot(folded) <= radius
    }

    /// The point at a share of its length, and from -1 at one edge to 1 at the other.
    pub fn point(&self, out: f32, aside: f32) -> Vec2 {
        let direction = Vec2::X.lerp(self.edge * Vec2::new(1.0, aside.signum()), aside.abs()).normalize();
        self.apex + self.heading.rotate(direction) * self.length * out
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub handle: Handle,
    pub raider: &'a Raider,
    pub wedge: Wedge,
    /// A bit for each node that its cone touches.
    touches: u64,
}

#[derive(Clone, Copy)]
pub struct Link {
    /// Indices among the nodes: its own, and that of the link whose wreckage hits it.
    pub node: usize,
    pub source: Option<usize>,
}

impl Node<'_> {
    pub fn touches_another(&self) -> bool {
        self.touches != 0
    }
}

pub struct Chains<'a> {
    /// The raiders that are flying, from the first that was launched.
    pub nodes: ArrayVec<Node<'a>, MOST_RAIDERS>,
}

impl<'a> Chains<'a> {
    pub(super) fn new(raiders: &'a Pool<Raider>, cone: ConeTuning, time: f64) -> Self {
        let shape = Wedge::new(Vec2::ZERO, Vec2::X, cone);
        let node = |(handle, raider): (Handle, &'a Raider)| {
            let wedge = Wedge { apex: raider.position(time), heading: raider.heading(), ..shape };
            Node { handle, raider, wedge, touches: 0 }
        };
        let mut nodes = ArrayVec::from_iter(raiders.entries().filter(|(_, raider)| raider.is_flying(time)).map(node));
        nodes.sort_unstable_by_key(|node| node.handle);
        for index in 0..nodes.len() {
            let touches = |other: &Node| nodes[index].wedge.touches(other.wedge.apex, other.raider.radius());
            nodes[index].touches = nodes.iter().rev().fold(0, |set, other| set << 1 | u64::from(touches(other)));
        }
        Self { nodes }
    }

    pub fn find(&self, handle: Handle) -> Option<usize> {
        self.nodes.iter().position(|node| node.handle == handle)
    }

    /// What bursts if this node does, in order and with itself first.
    pub fn from(&self, first: usize) -> ArrayVec<Link, MOST_RAIDERS> {
        let (mut links, mut caught) = (ArrayVec::from_iter([Link { node: first, source: None }]), 1 << first);
        let mut spread = 0;
        while let Some(&Link { node: source, .. }) = links.get(spread) {
            let fresh = self.nodes[source].touches & !caught;
            let nodes = (0..self.nodes.len()).filter(|node| fresh >> node & 1 == 1);
            links.extend(nodes.map(|node| Link { node, source: Some(source) }));
            (caught, spread) = (caught | fresh, spread + 1);
        }
        links
    }

    /// The chains that single taps would start, from the longest. None starts inside an earlier one.
    pub fn best(&self) -> impl Iterator<Item = ArrayVec<Link, MOST_RAIDERS>> {
        let mut caught = 0_u64;
        std::iter::from_fn(move || {
            let can_start = |&node: &usize| caught >> node & 1 == 0 && !self.nodes[node].raider.has_a_shield;
            let links =
                (0..self.nodes.len()).rev().filter(can_start).map(|node| self.from(node)).max_by_key(ArrayVec::len)?;
            caught = links.iter().fold(caught, |set, link| set | 1 << link.node);
            Some(links)
        })
    }
}
