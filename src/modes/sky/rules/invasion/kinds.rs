use crate::engine::rules::kinds::kinds;

kinds!(
    /// Whatever is launched.
    Kind {
        Blue = "blue",
        Yellow = "yellow",
        Red = "red",
        Shielded = "shielded",
        Splitter = "splitter",
        /// One of the three that a splitter bursts into.
        Small = "small",
        Abductor = "abductor",
        Gold = "gold",
        /// What a mother ship's turret fires.
        Shell = "shell",
        Lantern = "lantern",
    }
);

kinds!(
    /// What a gold saucer gives.
    Power {
        Slow = "slow",
        Fireworks = "fireworks",
        Wide = "wide",
    }
);

kinds!(
    /// A place on a mother ship that opens.
    MountKind {
        Turret = "turret",
        WeakPoint = "weak_point",
    }
);
