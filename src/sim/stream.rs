use std::hash::Hasher;

use fnv::FnvHasher;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

/// A source of chance whose algorithm is fixed, unlike rand's `StdRng` and `SmallRng`.
pub type Stream = rand::rngs::Xoshiro256PlusPlus;

/// Fixes everything that is left to chance in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// Each purpose draws on its own stream, so that one more petal never changes the next pack.
    pub fn stream(self, purpose: &str) -> Stream {
        let mut name = FnvHasher::default();
        name.write(purpose.as_bytes());
        Stream::seed_from_u64(self.0 ^ name.finish())
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn a_stream_depends_on_its_seed_and_its_purpose() {
        let first = |seed, purpose| Seed(seed).stream(purpose).random::<u64>();
        assert_eq!(first(1, "packs"), first(1, "packs"));
        assert_ne!(first(1, "packs"), first(2, "packs"));
        assert_ne!(first(1, "packs"), first(1, "cones"));
    }
}
