use crate::engine::sim::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Before the first round, when an unused tower sells for what it cost. In a lesson it has no end of its own.
    Build {
        until: Option<Tick>,
    },
    Defend,
    /// Between rounds, when repairs are cheap.
    Repair {
        until: Tick,
    },
    /// The level is won.
    Celebrate,
}
