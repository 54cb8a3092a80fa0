use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;

/// A running FNV-1a hash over little-endian fields. Callers spell out each field, so renaming or reordering a type
/// never changes a game's hash.
#[derive(Default)]
pub struct Digest(FnvHasher);

impl Digest {
    pub fn word(&mut self, word: &str) {
        self.0.write(word.as_bytes());
        self.0.write(&[0]);
    }

    pub fn count(&mut self, count: u32) {
        self.0.write(&count.to_le_bytes());
    }

    pub fn real(&mut self, real: f64) {
        self.0.write(&real.to_le_bytes());
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0.finish())
    }
}
