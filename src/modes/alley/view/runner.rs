//! Brings the courier's puppet to life, from one glimpse of him to the next.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::blocks::CELL;
use super::camera::point;
use super::courier_poses::CourierPose;
use crate::engine::graphics::motion::{Placement, age, at, progress, wave};
use crate::modes::alley::rules::BoneAlley;
use crate::world::cast::Puppet;

/// Puppets are drawn at twice the size at which they are shown.
pub const PUPPET_SCALE: f32 = 0.5;
/// Speeds, and the metres that a pair of steps covers at each: a walk, a run and a rush.
const GAITS: [(f32, f32); 3] = [(2.5, 1.25), (8.0, 3.1), (11.5, 3.6)];
/// How quickly one pose gives way to the next, as an exponent. He must be flat before he reaches a stall.
const EASING: f32 = 34.0;
const DIVING: f32 = 80.0;
const SQUASH_SECONDS: f32 = 0.24;
const BOUNCE_SECONDS: f32 = 0.22;
/// The launch of a high jump, and the hardest landing, in metres a second.
const BRISK_RISE: f32 = 10.0;
const HARD_FALL: f32 = 18.0;

/// All that the picture needs of him. A ghost is a list of these.
#[derive(Clone, Copy)]
pub struct Glimpse {
    pub point: Vec2,
    /// Metres a second.
    pub speed: f32,
    pub rise: f32,
    /// 1 or -1.
    pub facing: f32,
    pub is_grounded: bool,
    pub doing: Doing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doing {
    Running,
    Skidding,
    Sliding,
    Caught,
    Delivering,
}

pub struct Runner {
    pub glimpse: Glimpse,
    pose: CourierPose,
    stride: f32,
    /// When he was last squashed, and by how much. A stretch is negative.
    squash: (f64, f32),
    bounced: f64,
}

impl Glimpse {
    /// As he was `lag` seconds before the last tick.
    pub fn of(game: &BoneAlley, lag: f32) -> Self {
        let (course, courier) = (game.course(), &game.course().courier);
        let (speed, rise) = (courier.speed.0 as f32, courier.rise.0 as f32);
        let is_braking = course.input.push.map_or(speed.abs() > GAITS[0].0, |side| side.opposes(courier.speed));
        let doing = match () {
            () if course.death.is_some() => Doing::Caught,
            () if courier.is_sliding() => Doing::Sliding,
            () if is_braking && courier.footing.is_some() => Doing::Skidding,
            () if game.finish().is_some() && courier.footing.is_some() => Doing::Delivering,
            () => Doing::Running,
        };
        let velocity = if doing == Doing::Caught { Vec2::ZERO } else { vec2(courier.travel_speed().0 as f32, -rise) };
        let (point, facing) = (point(courier.place()) - velocity * CELL * lag, courier.facing.sign() as f32);
        Self { point, speed, rise, facing, is_grounded: courier.footing.is_some(), doing }
    }

    /// From 0 at his top speed or under, to 1 in a full rush.
    pub fn rush(&self) -> f32 {
        progress(self.speed.abs(), 9.2, GAITS[2].0)
    }
}

impl Runner {
    pub fn new(glimpse: Glimpse) -> Self {
        Self { glimpse, pose: CourierPose::standing(0.0), stride: 0.0, squash: (f64::MIN, 0.0), bounced: f64::MIN }
    }

    /// Says whether a foot came down.
    pub fn follow(&mut self, glimpse: Glimpse, time: f64, seconds: f32) -> bool {
        let before = std::mem::replace(&mut self.glimpse, glimpse);
        match (before.is_grounded, glimpse.is_grounded) {
            (false, true) => self.squash = (time, 0.3 * progress(-before.rise, 2.0, HARD_FALL)),
            (true, false) if glimpse.rise > 0.0 => self.squash = (time, -0.2),
            (false, false) if before.rise < 0.0 && glimpse.rise > 0.0 => {
                (self.squash, self.bounced) = ((time, 0.2), time)
            }
            _ => {}
        }
        let (length, step) =
            (GAITS[0].1.lerp(GAITS[1].1, self.run()).lerp(GAITS[2].1, glimpse.rush()), self.stride * 2.0);
        self.stride = (self.stride + glimpse.speed.abs() * seconds / length).fract();
        let rate = if glimpse.doing == Doing::Sliding { DIVING } else { EASING };
        self.pose = self.wanted(time).eased_from(self.pose, (-rate * seconds).exp());
        glimpse.is_grounded && glimpse.doing == Doing::Running && step as u8 != (self.stride * 2.0) as u8
    }

    pub fn puppet(&self, time: f64) -> (Puppet, Affine2) {
        let through = progress(age(time, self.squash.0), 0.0, SQUASH_SECONDS);
        let squash = self.squash.1 * (1.0 - through).powi(2) * wave(0.25 + 0.7 * through);
        let shape = vec2(self.glimpse.facing * (1.0 + 0.8 * squash), 1.0 - squash) * PUPPET_SCALE;
        (self.pose.puppet(time), at(self.glimpse.point).stretched(shape.x, shape.y))
    }

    /// From 0 at a walk to 1 at a run.
    fn run(&self) -> f32 {
        progress(self.glimpse.speed.abs(), GAITS[0].0, GAITS[1].0)
    }

    fn wanted(&self, time: f64) -> CourierPose {
        let Glimpse { speed, rise, is_grounded, doing, .. } = self.glimpse;
        match doing {
            Doing::Caught => CourierPose::CAUGHT,
            Doing::Sliding => CourierPose::SLIDING,
            Doing::Skidding => CourierPose::SKIDDING,
            Doing::Delivering => CourierPose::delivering(time),
            Doing::Running if !is_grounded && age(time, self.bounced) < BOUNCE_SECONDS => CourierPose::BOUNCING,
            Doing::Running if !is_grounded => CourierPose::airborne((rise / BRISK_RISE).clamp(-1.0, 1.0)),
            Doing::Running => {
                let moving = CourierPose::walking(self.stride)
                    .lerp(CourierPose::running(self.stride), self.run())
                    .lerp(CourierPose::rushing(self.stride), self.glimpse.rush());
                let crouch = 3.0 * self.squash.1.max(0.0) * progress(age(time, self.squash.0), 0.14, 0.04);
                CourierPose::standing(time)
                    .lerp(moving, progress(speed.abs(), 0.0, 1.0))
                    .lerp(CourierPose::LANDING, crouch)
            }
        }
    }
}
