use super::tuning::RunnerTuning;
use crate::engine::sim::{Metres, Speed};

/// The samurai's body: where he is on the road, and how he is moving.
#[derive(Clone, Copy, Debug)]
pub struct Runner {
    pub position: Metres,
    pub speed: Speed,
    pub gait: Gait,
    /// The speed that the samurai accelerates towards. It is zero once the run is over.
    pub pace: Speed,
    tuning: RunnerTuning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gait {
    Running,
    Thrown { height: Metres, rising: Speed },
}

impl Runner {
    pub fn new(tuning: RunnerTuning) -> Self {
        Self { position: Metres(0.0), speed: tuning.start_speed, gait: Gait::Running, pace: tuning.top_speed, tuning }
    }

    pub fn advance(&mut self) {
        match &mut self.gait {
            Gait::Running => {
                let rate = if self.pace == Speed(0.0) { self.tuning.braking } else { self.tuning.acceleration };
                self.speed = self.speed.approach(self.pace, rate);
            }
            Gait::Thrown { height, rising } => {
                *rising += -self.tuning.gravity.per_tick();
                *height += rising.per_tick();
                if *height <= Metres(0.0) {
                    (self.gait, self.speed) = (Gait::Running, Speed(0.0));
                }
            }
        }
        self.position += self.speed.per_tick();
    }

    pub fn throw_from(&mut self, position: Metres) {
        self.position = position;
        self.speed = -self.tuning.thrown_back;
        self.gait = Gait::Thrown { height: Metres(0.0), rising: self.tuning.thrown_up };
    }

    /// Where the samurai would come to rest if he began to brake now.
    pub fn stopping_point(mut self) -> Metres {
        self.pace = Speed(0.0);
        while self.is_thrown() || self.speed != Speed(0.0) {
            self.advance();
        }
        self.position
    }

    pub fn is_thrown(&self) -> bool {
        self.gait != Gait::Running
    }
}
