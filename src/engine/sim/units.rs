//! Physical quantities. They are `f64`, so that a position is as exact after ten hours of running as at the start.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

use super::{TICKS_PER_SECOND, Tick, Ticks};

macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
        pub struct $name(pub f64);

        #[allow(dead_code, reason = "not every quantity is compared")]
        impl $name {
            pub fn abs(self) -> Self {
                Self(self.0.abs())
            }

            pub fn min(self, other: Self) -> Self {
                Self(self.0.min(other.0))
            }

            pub fn max(self, other: Self) -> Self {
                Self(self.0.max(other.0))
            }

            pub fn clamp(self, least: Self, most: Self) -> Self {
                self.max(least).min(most)
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl Mul<f64> for $name {
            type Output = Self;
            fn mul(self, factor: f64) -> Self {
                Self(self.0 * factor)
            }
        }
    };
}

quantity!(Metres);
quantity!(Seconds);
quantity!(Degrees);
quantity!(
    /// Metres a second.
    Speed
);
quantity!(
    /// Metres a second, each second.
    Acceleration
);

impl Seconds {
    pub fn ticks(self) -> Ticks {
        Ticks(Tick::nearest(self.0).0)
    }
}

impl Degrees {
    pub fn radians(self) -> f32 {
        self.0.to_radians() as f32
    }
}

impl Speed {
    pub fn per_tick(self) -> Metres {
        Metres(self.0 / f64::from(TICKS_PER_SECOND))
    }

    /// The speed after one tick of accelerating towards `target`, without overshooting it.
    pub fn approach(self, target: Self, rate: Acceleration) -> Self {
        let step = rate.per_tick().0;
        Self(target.0.max(self.0 - step).min(self.0 + step))
    }
}

impl Acceleration {
    pub fn per_tick(self) -> Speed {
        Speed(self.0 / f64::from(TICKS_PER_SECOND))
    }
}
