//! Animates the courier's puppet from one snapshot of him to the next.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::blocks::{CELL, point};
use super::courier_poses::{self, CourierPose};
use crate::engine::graphics::motion::{Placement, age, at, ease_in_out, progress, wave};
use crate::modes::alley::rules::BoneAlley;
use crate::world::characters::Puppet;

/// Puppets are drawn at twice the size at which they are shown.
pub const PUPPET_SCALE: f32 = 0.5;
/// Speeds, and the metres that a pair of steps covers at each: a walk, a run and a rush.
const GAITS: [(f32, f32); 3] = [(2.5, 1.25), (8.0, 3.1), (11.5, 3.6)];
/// How quickly one pose gives way to the next, as the rate of an exponential decay. A slide is quicker, because he must
/// be flat before he reaches a stall.
const EASING: f32 = 34.0;
const DIVING: f32 = 80.0;
const SQUASH_SECONDS: f32 = 0.24;
const BOUNCE_SECONDS: f32 = 0.22;
/// The vertical speeds of a high jump and of the hardest landing, in metres a second.
const BRISK_RISE: f32 = 10.0;
const HARD_FALL: f32 = 18.0;
/// He seems to be on the floor while less than this share of a jump is shown.
const UNSEEN: f32 = 0.12;

/// All that is needed to draw the courier at one moment. A ghost is a list of these.
#[derive(Clone, Copy)]
pub struct Snapshot {
    pub point: Vec2,
    /// The speed and the rise are in metres a second.
    pub speed: f32,
    pub rise: f32,
    /// This is 1 to the right, and -1 to the left.
    pub facing: f32,
    pub is_grounded: bool,
    pub activity: Activity,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Running,
    Skidding,
    Sliding,
    /// A touch has begun a jump that may yet turn into a slide.
    Crouching,
    Hanging,
    Caught,
    Delivering,
}

pub struct Runner {
    pub snapshot: Snapshot,
    pose: CourierPose,
    stride: f32,
    /// When the puppet was last squashed, and by how much. A stretch is negative.
    squash: (f64, f32),
    bounced: f64,
}

impl Snapshot {
    /// The courier as he was `lag` seconds before the last tick.
    pub fn of(game: &BoneAlley, lag: f32) -> Self {
        let (course, courier) = (game.course(), &game.course().courier);
        let (speed, rise) = (courier.speed.0 as f32, courier.rise.0 as f32);
        let is_braking = course.input.push.map_or(speed.abs() > GAITS[0].0, |side| side.opposes(courier.speed));
        let shown = Self::share_shown(game, lag);
        let activity = match () {
            () if course.death.is_some() => Activity::Caught,
            () if courier.is_sliding() || courier.tentative.is_some_and(|it| it.is_called_off) => Activity::Sliding,
            () if shown < UNSEEN => Activity::Crouching,
            () if courier.ride.is_some() => Activity::Hanging,
            () if is_braking && courier.footing.is_some() => Activity::Skidding,
            () if game.finish().is_some() && courier.footing.is_some() => Activity::Delivering,
            () => Activity::Running,
        };
        let velocity =
            if activity == Activity::Caught { Vec2::ZERO } else { vec2(courier.travel_speed().0 as f32, -rise) };
        let (point, facing) = (point(courier.place()) - velocity * CELL * lag, courier.facing.sign() as f32);
        let floor = courier.tentative.map_or(point.y, |jump| -jump.floor.0 as f32 * CELL);
        let point = point.with_y(if shown < 1.0 { floor.lerp(point.y, shown) } else { point.y });
        Self { point, speed, rise, facing, is_grounded: courier.footing.is_some() || shown < UNSEEN, activity }
    }

    /// How much of his height above the floor is shown. The picture holds back a jump that may be a swipe, and then
    /// catches up with it well before its top.
    fn share_shown(game: &BoneAlley, lag: f32) -> f32 {
        game.course().courier.tentative.zip(game.tuning().thumb).map_or(1.0, |(jump, thumb)| {
            let (elapsed, doubt) = (game.course().now.since(jump.since).seconds() as f32 - lag, thumb.doubt.0 as f32);
            ease_in_out(progress(elapsed, 0.6 * doubt, 2.4 * doubt))
        })
    }

    /// This runs from 0, at his usual top speed or under, to 1 in a full rush.
    pub fn rush(&self) -> f32 {
        progress(self.speed.abs(), 9.2, GAITS[2].0)
    }
}

impl Runner {
    pub fn new(snapshot: Snapshot) -> Self {
        Self { snapshot, pose: CourierPose::standing(0.0), stride: 0.0, squash: (f64::MIN, 0.0), bounced: f64::MIN }
    }

    /// Moves on to a new snapshot, and says whether a foot came down.
    pub fn follow(&mut self, snapshot: Snapshot, time: f64, seconds: f32) -> bool {
        let before = std::mem::replace(&mut self.snapshot, snapshot);
        match (before.is_grounded, snapshot.is_grounded) {
            (false, true) => self.squash = (time, 0.3 * progress(-before.rise, 2.0, HARD_FALL)),
            (true, false) if snapshot.rise > 0.0 => self.squash = (time, -0.2),
            (false, false) if before.rise < 0.0 && snapshot.rise > 0.0 => {
                (self.squash, self.bounced) = ((time, 0.2), time)
            }
            _ => {}
        }
        let (length, step) =
            (GAITS[0].1.lerp(GAITS[1].1, self.run()).lerp(GAITS[2].1, snapshot.rush()), self.stride * 2.0);
        self.stride = (self.stride + snapshot.speed.abs() * seconds / length).fract();
        let rate = if snapshot.activity == Activity::Sliding { DIVING } else { EASING };
        self.pose = self.wanted(time).eased_from(self.pose, (-rate * seconds).exp());
        snapshot.is_grounded && snapshot.activity == Activity::Running && step as u8 != (self.stride * 2.0) as u8
    }

    pub fn puppet(&self, time: f64) -> (Puppet, Affine2) {
        let through = progress(age(time, self.squash.0), 0.0, SQUASH_SECONDS);
        let squash = self.squash.1 * (1.0 - through).powi(2) * wave(0.25 + 0.7 * through);
        let shape = vec2(self.snapshot.facing * (1.0 + 0.8 * squash), 1.0 - squash) * PUPPET_SCALE;
        (self.pose.puppet(time), at(self.snapshot.point).stretched(shape.x, shape.y))
    }

    /// This runs from 0 at a walk to 1 at a run.
    fn run(&self) -> f32 {
        progress(self.snapshot.speed.abs(), GAITS[0].0, GAITS[1].0)
    }

    fn wanted(&self, time: f64) -> CourierPose {
        let Snapshot { speed, rise, is_grounded, activity, .. } = self.snapshot;
        match activity {
            Activity::Caught => courier_poses::CAUGHT,
            Activity::Sliding => courier_poses::SLIDING,
            Activity::Skidding => courier_poses::SKIDDING,
            Activity::Crouching => courier_poses::LANDING,
            Activity::Hanging => courier_poses::HANGING,
            Activity::Delivering => CourierPose::delivering(time),
            Activity::Running if !is_grounded && age(time, self.bounced) < BOUNCE_SECONDS => courier_poses::BOUNCING,
            Activity::Running if !is_grounded => CourierPose::airborne((rise / BRISK_RISE).clamp(-1.0, 1.0)),
            Activity::Running => {
                let moving = CourierPose::walking(self.stride)
                    .lerp(CourierPose::running(self.stride), self.run())
                    .lerp(CourierPose::rushing(self.stride), self.snapshot.rush());
                let crouch = 3.0 * self.squash.1.max(0.0) * progress(age(time, self.squash.0), 0.14, 0.04);
                CourierPose::standing(time)
                    .lerp(moving, progress(speed.abs(), 0.0, 1.0))
                    .lerp(courier_poses::LANDING, crouch)
            }
        }
    }
}
