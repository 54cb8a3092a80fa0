use crate::engine::sim::Tick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The wait before the first round, when an unused tower sells for what it cost. In a lesson it has no time limit.
    Build {
        until: Option<Tick>,
    },
    Defend,
    /// The wait between rounds, when repairs are cheap.
    Repair {
        until: Tick,
    },
    /// The level is won.
    Celebrate,
}
