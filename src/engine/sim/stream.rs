use std::hash::Hasher;

use fnv::FnvHasher;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

/// A random number generator whose algorithm never changes, unlike rand's `StdRng` and `SmallRng`.
pub type Stream = rand::rngs::Xoshiro256PlusPlus;

/// A seed fixes every random choice in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// Makes a seed from text. The same text gives the same seed on every platform.
    pub fn named(words: &str) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(words.as_bytes());
        Self(hasher.finish())
    }

    /// Each purpose has its own stream, so that a random draw for the picture never changes a draw for the rules.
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
