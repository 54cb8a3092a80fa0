use serde::Serialize;

use crate::engine::rules::kinds::kinds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SkeletonKind {
    Walker,
    /// Stands its ground and throws.
    Thrower,
    /// Comes on in leaps, which can be run under.
    Jumper,
}

kinds! {
    State {
        /// At a post, where it rests and then taunts.
        Idle = "idle",
        Walk = "walk",
        Chase = "chase",
        Eat = "eat",
        Dead = "dead",
    }
}
