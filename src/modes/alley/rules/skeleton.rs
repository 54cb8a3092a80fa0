//! How a skeleton patrols, and how each kind attacks the courier.

use super::body::Body;
use super::courier::{Courier, Surroundings};
use super::event::{AlleyEvent, DeathCause, Feedback};
use super::kinds::{SkeletonKind, State};
use super::place::{Place, Side};
use super::town::SkeletonSpawn;
use super::tuning::Tuning;
use crate::engine::sim::{Metres, Speed, Ticks};

/// Each box is a half width and a height. The box that hurts is smaller than the drawn skeleton, and the box that can
/// be stomped is wider.
const HURTS: (Metres, Metres) = (Metres(0.25), Metres(0.95));
const STOMPED: (Metres, Metres) = (Metres(0.75), Metres(1.25));
/// A stomp misses the skull if the courier's feet are lower than this above the skeleton's feet.
const NECK: Metres = Metres(0.35);
/// At this height a bone flies over a sliding courier, and hits a standing one.
const BONE_HEIGHT: Metres = Metres(1.15);
const BONE_RADIUS: Metres = Metres(0.2);
/// A thrower ignores a courier who is farther than this above or below it.
const THROWER_SIGHT: Metres = Metres(3.5);

#[derive(Clone, Copy, Debug)]
pub struct Skeleton {
    pub kind: SkeletonKind,
    pub at: Place,
    pub floor: Metres,
    pub posts: [Metres; 2],
    pub facing: Side,
    pub speed: Speed,
    pub rise: Speed,
    pub state: State,
    /// How long the skeleton has been in its present state.
    pub age: Ticks,
    /// How long the skeleton has been winding up for its next throw or leap.
    pub effort: Ticks,
    /// A thrower has at most one bone in the air.
    pub bone: Option<Bone>,
}

#[derive(Clone, Copy, Debug)]
pub struct Bone {
    pub at: Place,
    pub speed: Speed,
    age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Stomped,
    Catches(DeathCause),
}

impl Skeleton {
    pub fn new(&SkeletonSpawn { kind, at, posts }: &SkeletonSpawn) -> Self {
        let (speed, rise, age, effort) = Default::default();
        Self {
            kind,
            at,
            floor: at.y,
            posts,
            facing: Side::Left,
            speed,
            rise,
            state: State::Walk,
            age,
            effort,
            bone: None,
        }
    }

    pub fn is_airborne(&self) -> bool {
        self.at.y > self.floor
    }

    /// `number` identifies the skeleton in events. There is no `target` once the courier has been caught or the game is
    /// over.
    pub(super) fn step(
        &mut self,
        number: u32,
        target: Option<Place>,
        world: Surroundings,
        events: &mut Vec<AlleyEvent>,
    ) {
        let (tuning, target) = (world.tuning, target.filter(|&target| self.notices(target, world.tuning)));
        self.age.0 += 1;
        self.fly_bone(world, events);
        if let Some(next) = self.next_state(target.is_some(), tuning).filter(|_| !self.is_airborne()) {
            self.enter(next, number, events);
        }
        match (self.state, target) {
            _ if self.is_airborne() => {}
            (State::Walk, _) => self.speed = tuning.skeletons.walk * self.facing.sign(),
            (State::Chase, Some(target)) => self.attack(number, target, tuning, events),
            (State::Idle, _) if self.age == (tuning.skeletons.rest * 0.5).ticks() => {
                events.push(AlleyEvent::Feedback(Feedback::Taunt(self.at)));
            }
            _ => self.speed = Speed(0.0),
        }
        self.at.x = (self.at.x + self.speed.per_tick()).clamp(self.posts[0], self.posts[1]);
        self.at.y = (self.at.y + self.rise.per_tick()).max(self.floor);
        self.rise = if self.is_airborne() { self.rise - tuning.jump.gravity.per_tick() } else { Speed(0.0) };
    }

    pub(super) fn enter(&mut self, state: State, skeleton: u32, events: &mut Vec<AlleyEvent>) {
        if self.state == State::Idle && state == State::Walk {
            self.facing = Side::towards(self.posts[0] + self.posts[1] - self.at.x * 2.0);
        }
        (self.state, self.age, self.effort, self.speed) = (state, Ticks(0), Ticks(0), Speed(0.0));
        self.bone.take_if(|_| matches!(state, State::Eat | State::Dead));
        events.push(AlleyEvent::Skeleton { skeleton, kind: self.kind, state });
    }

    pub(super) fn contact(&self, courier: &Courier) -> Option<Contact> {
        let touches = |(half_width, height)| courier.body.overlaps(Body { at: self.at, half_width, height });
        let comes_down = courier.footing.is_none() && courier.rise < self.rise && courier.place().y > self.at.y + NECK;
        if comes_down && touches(STOMPED) {
            Some(Contact::Stomped)
        } else if self.bone.is_some_and(|bone| courier.body.overlaps(Body::around(bone.at, BONE_RADIUS))) {
            Some(Contact::Catches(DeathCause::Bone))
        } else {
            (self.state != State::Eat && touches(HURTS)).then_some(Contact::Catches(DeathCause::Skeleton))
        }
    }

    fn notices(&self, target: Place, tuning: &Tuning) -> bool {
        if self.kind != SkeletonKind::Thrower {
            return (self.posts[0]..=self.posts[1]).contains(&target.x);
        }
        let [left, right] = tuning.thrower.sight;
        (self.at.x - left..=self.at.x + right).contains(&target.x) && (target.y - self.floor).abs() < THROWER_SIGHT
    }

    fn next_state(&self, sees_him: bool, Tuning { skeletons, .. }: &Tuning) -> Option<State> {
        let post_ahead = self.posts[usize::from(self.facing == Side::Right)];
        match self.state {
            State::Idle | State::Walk if sees_him => Some(State::Chase),
            State::Idle if self.age >= skeletons.rest.ticks() => Some(State::Walk),
            State::Walk if self.at.x == post_ahead => Some(State::Idle),
            State::Chase if !sees_him => Some(State::Walk),
            State::Eat if self.age >= skeletons.meal.ticks() => Some(State::Walk),
            _ => None,
        }
    }

    fn attack(&mut self, skeleton: u32, target: Place, tuning: &Tuning, events: &mut Vec<AlleyEvent>) {
        let Tuning { skeletons, thrower, jumper, .. } = tuning;
        self.facing = Side::towards(target.x - self.at.x);
        self.effort.0 += 1;
        match self.kind {
            SkeletonKind::Walker if self.age < skeletons.startle.ticks() => {}
            SkeletonKind::Walker => {
                self.speed = self.speed.approach(skeletons.chase * self.facing.sign(), skeletons.gain)
            }
            SkeletonKind::Thrower if self.effort == thrower.windup.ticks() => {
                let (at, speed) = (self.at.raised(BONE_HEIGHT), thrower.bone * self.facing.sign());
                self.bone = Some(Bone { at, speed, age: Ticks(0) });
                events.push(AlleyEvent::Throw { skeleton });
            }
            SkeletonKind::Thrower => self.effort.0 %= thrower.every.ticks().0,
            SkeletonKind::Jumper if self.effort < jumper.crouch.ticks() => self.speed = Speed(0.0),
            SkeletonKind::Jumper => {
                (self.speed, self.rise, self.effort) = (jumper.speed * self.facing.sign(), jumper.launch, Ticks(0));
                events.push(AlleyEvent::Feedback(Feedback::Leap(self.at)));
            }
        }
    }

    fn fly_bone(&mut self, Surroundings { town, tuning, .. }: Surroundings, events: &mut Vec<AlleyEvent>) {
        if let Some(bone) = &mut self.bone {
            (bone.at.x, bone.age.0) = (bone.at.x + bone.speed.per_tick(), bone.age.0 + 1);
        }
        let spent =
            self.bone.take_if(|bone| bone.age >= tuning.thrower.every.ticks() || town.tile_at(bone.at).is_solid());
        events.extend(spent.map(|bone| AlleyEvent::Feedback(Feedback::Clatter(bone.at))));
    }
}
