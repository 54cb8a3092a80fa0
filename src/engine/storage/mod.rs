//! Reading and replacing text files, on whatever a platform has for a disk.

mod disk;
#[cfg(test)]
mod memory_disk;
pub mod text_code;
mod versioned;

pub use disk::{Disk, FileSystem};
#[cfg(test)]
pub use memory_disk::MemoryDisk;
pub use versioned::{ParseError, parse_versioned};
