use std::iter::{from_fn, successors};
use std::num::NonZero;

use glam::{UVec2, Vec2};

use super::foe::Foe;
use super::level::Level;
use super::{Cell, Grid};
use crate::engine::sim::{Handle, Pool};

/// The foes sorted by cell, so that a tower looks only at those around it.
pub struct FoeGrid {
    /// The head of each cell's linked list, which runs through `members`.
    first: Grid<Option<u32>>,
    members: Vec<Member>,
    /// For each row, a bit for each column that has a foe in it.
    occupied: Vec<u64>,
}

struct Member {
    foe: Handle,
    position: Vec2,
    next: Option<u32>,
}

impl FoeGrid {
    pub fn new(size: (i16, i16), capacity: u32) -> Self {
        const { assert!(*Level::SIDE.end() <= u64::BITS as usize) };
        let members = Vec::with_capacity(capacity as usize);
        Self { first: Grid::new(size, |_| None), members, occupied: vec![0; size.1 as usize] }
    }

    pub fn rebuild(&mut self, foes: &Pool<Foe>) {
        for member in self.members.drain(..) {
            self.first[Cell::at(member.position)] = None;
        }
        self.occupied.fill(0);
        for (index, (foe, &Foe { position, .. })) in (0..).zip(foes.entries()) {
            let cell = Cell::at(position);
            self.occupied[cell.1 as usize] |= 1 << cell.0;
            self.members.push(Member { foe, position, next: self.first[cell].replace(index) });
        }
    }

    /// A quick test that spares most towers of a large map a full search. It may return true when no foe is in range.
    pub fn may_have_any_around(&self, centre: Vec2, radius: f32) -> bool {
        !self.members.is_empty() && self.occupied_around(centre, radius).any(|(_, columns)| columns != 0)
    }

    /// The foes that were within `radius` of `centre` at the last `rebuild`.
    pub fn around(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Handle> {
        let member = |index: Option<u32>| index.map(|index| &self.members[index as usize]);
        self.occupied_around(centre, radius)
            .flat_map(|(row, columns)| set_bits(columns).map(move |column| Cell(column as i16, row as i16)))
            .flat_map(move |cell| successors(member(self.first[cell]), move |last| member(last.next)))
            .filter(move |member| is_within(member.position, centre, radius))
            .map(|member| member.foe)
    }

    /// Each row of the square around a circle, with the bits of its occupied cells in that square.
    fn occupied_around(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = (u32, u64)> {
        let corner = UVec2::new(u64::BITS - 1, self.occupied.len() as u32 - 1);
        let [min, max] = [centre - radius, centre + radius].map(|point| point.as_uvec2().min(corner));
        let columns = u64::MAX << min.x & u64::MAX >> (corner.x - max.x);
        (min.y..).zip(self.occupied[min.y as usize..=max.y as usize].iter().map(move |row| row & columns))
    }
}

/// The positions of the bits that are set, from the lowest.
fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    from_fn(move || {
        let lowest = NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest)
    })
}

pub fn is_within(point: Vec2, centre: Vec2, radius: f32) -> bool {
    point.distance_squared(centre) <= radius * radius
}
