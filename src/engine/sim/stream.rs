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
    /// The same everywhere, for the same words.
    pub fn named(words: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(words.as_bytes());
        Self(hasher.finish())
    }

    /// Each purpose draws on its own stream, so that one more petal never changes the next pack.
    pub fn stream(self, purpose: &str) -> Stream {
        Stream::seed_from_u64(self.0 ^ Self::named(purpose).0)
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
