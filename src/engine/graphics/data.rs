//! Poses and sets are TOML files, which `build.rs` turns into Rust. docs/art.md describes the format.

/// Declares the types and the constants of `assets/PATH.toml` in the module that calls it.
macro_rules! include_data {
    ($path:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $path, ".rs"));
    };
}

pub(crate) use include_data;
