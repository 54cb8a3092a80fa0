use rand::RngExt;

use crate::engine::sim::{Seed, Stream};

/// Random choices that are the same in every release. rand may change how it samples a range, but not its raw numbers.
pub struct Dice(Stream);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(seed.stream("composer"))
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.random())
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.seed().0 % count as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Up to `count` different items, in their own order.
    pub fn some<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        while items.len() > count {
            items.remove(self.below(items.len()));
        }
        items
    }
}
