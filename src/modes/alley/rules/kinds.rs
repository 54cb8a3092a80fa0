use serde::Serialize;

use crate::engine::rules::kinds::kinds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SkeletonKind {
    Walker,
    /// A thrower stands still and throws bones.
    Thrower,
    /// A jumper advances in leaps, and the courier can run under it.
    Jumper,
}

kinds! {
    State {
        /// The skeleton is at a post, where it rests and then taunts.
        Idle = "idle",
        Walk = "walk",
        Chase = "chase",
        Eat = "eat",
        Dead = "dead",
    }
}
