//! What each system does its own way: the entry point, the window, input, and where files go.

pub mod desktop;
mod theatre;
