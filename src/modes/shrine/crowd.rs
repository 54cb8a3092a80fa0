use glam::Vec2;

use super::foe::Foe;
use crate::sim::{Cell, Grid, Handle, Pool};

/// The foes sorted by cell, so that a tower looks only at those around it.
pub struct Crowd {
    /// Each cell's list runs through `members`.
    first: Grid<Option<u32>>,
    members: Vec<Member>,
}

struct Member {
    foe: Handle,
    position: Vec2,
    next: Option<u32>,
}

impl Crowd {
    pub fn new(size: (i16, i16), capacity: u32) -> Self {
        Self { first: Grid::new(size, |_| None), members: Vec::with_capacity(capacity as usize) }
    }

    pub fn gather(&mut self, foes: &Pool<Foe>) {
        for member in self.members.drain(..) {
            self.first[Cell::at(member.position)] = None;
        }
        for (index, (foe, &Foe { position, .. })) in (0..).zip(foes.entries()) {
            self.members.push(Member { foe, position, next: self.first[Cell::at(position)].replace(index) });
        }
    }

    pub fn everyone(&self) -> impl Iterator<Item = Handle> {
        self.members.iter().map(|member| member.foe)
    }

    /// Those that were within `radius` of `centre` when they were last gathered.
    pub fn around(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Handle> {
        let member = |index: Option<u32>| index.map(|index| &self.members[index as usize]);
        let cells = self.first.cells_in(centre - radius, centre + radius);
        cells
            .flat_map(move |cell| std::iter::successors(member(self.first[cell]), move |last| member(last.next)))
            .filter(move |member| is_within(member.position, centre, radius))
            .map(|member| member.foe)
    }
}

pub fn is_within(point: Vec2, centre: Vec2, radius: f32) -> bool {
    point.distance_squared(centre) <= radius * radius
}
