use arrayvec::ArrayVec;
use rand::seq::SliceRandom;

use super::Stream;

/// A shuffle bag, which deals every item once in a random order before any comes again. It limits runs of bad luck.
#[derive(Clone, Debug)]
pub struct Bag<T> {
    items: ArrayVec<T, CAPACITY>,
    dealt: usize,
}

const CAPACITY: usize = 16;

impl<T: Copy> Bag<T> {
    pub const CAPACITY: usize = CAPACITY;

    /// Takes from one to [`Self::CAPACITY`] items.
    pub fn new(items: impl IntoIterator<Item = T>) -> Self {
        Self { items: items.into_iter().collect(), dealt: 0 }
    }

    pub fn deal(&mut self, rng: &mut Stream) -> T {
        if self.dealt == 0 {
            self.items.shuffle(rng);
        }
        let item = self.items[self.dealt];
        self.dealt = (self.dealt + 1) % self.items.len();
        item
    }

    /// Puts the dealt items back.
    pub fn refill(&mut self) {
        self.dealt = 0;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::sim::Seed;

    #[test]
    fn each_round_holds_every_item_and_rounds_differ() {
        let mut rng = Seed(1).stream("test");
        let mut bag = Bag::new(3..=6);
        let mut orders = BTreeSet::new();
        for _ in 0..50 {
            let mut round = [(); 4].map(|()| bag.deal(&mut rng));
            orders.insert(round);
            round.sort_unstable();
            assert_eq!(round, [3, 4, 5, 6]);
        }
        assert!(orders.len() > 10);
    }
}
