//! Chooses the saucers of each trial from the round's `Difficulty`. A trial is one group of saucers launched together.

use std::iter::repeat_n;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use rand::RngExt;

use super::tuning::{Difficulty, Tuning};
use crate::engine::sim::{Bag, Degrees, Metres, Seconds, Speed, Stream, Tick};
use crate::world::sim::{Flight, Launched, Saucer, SaucerKind};

pub const TRIALS: u32 = 10;
pub const HALF_FIELD: f32 = 16.0;
pub const MOST_TOGETHER: usize = 6;
/// A saucer starts and ends this far from the middle, where the widest is out of sight.
const OFF_SCREEN: f32 = HALF_FIELD + 1.2;
/// If tuning allows no fair launch, an unfair one is used after this many tries.
const MOST_TRIES: u32 = 400;
/// A flight is cut off after this long, whatever the tuning.
const LONGEST_FLIGHT: Seconds = Seconds(8.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Single,
    Crossing,
    Volley,
    Formation,
}

pub struct Launcher {
    pub difficulty: Difficulty,
    kinds: Bag<SaucerKind>,
    shapes: Bag<Shape>,
    launched: u32,
    rng: Stream,
}

/// The starting conditions of a launch, as if from the left.
#[derive(Clone, Copy)]
struct Throw {
    /// How far beyond `OFF_SCREEN` the saucer starts.
    behind: Metres,
    height: Metres,
    speed: Speed,
    angle: Degrees,
}

pub fn kinds_in(difficulty: &Difficulty) -> impl Iterator<Item = SaucerKind> {
    SaucerKind::ALL.into_iter().flat_map(|kind| repeat_n(kind, difficulty.mix.of(kind).into()))
}

pub fn shapes_in(Difficulty { trials, .. }: &Difficulty) -> impl Iterator<Item = Shape> {
    let counts = [trials.single, trials.crossing, trials.volley, trials.formation];
    let shapes = [Shape::Single, Shape::Crossing, Shape::Volley, Shape::Formation];
    shapes.into_iter().zip(counts).flat_map(|(shape, count)| repeat_n(shape, count.into()))
}

impl Launcher {
    pub fn new(difficulty: Difficulty, rng: Stream) -> Self {
        Self {
            kinds: Bag::new(kinds_in(&difficulty)),
            shapes: Bag::new(shapes_in(&difficulty)),
            difficulty,
            launched: 0,
            rng,
        }
    }

    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        *self = Self { launched: self.launched, ..Self::new(difficulty, self.rng.clone()) };
    }

    pub fn trial(&mut self, now: Tick, tuning: &Tuning) -> ArrayVec<Launched, MOST_TOGETHER> {
        let (shape, together) = (self.shapes.deal(&mut self.rng), self.difficulty.together);
        let side = if self.rng.random() { 1.0 } else { -1.0 };
        let mut throws = ArrayVec::<Throw, MOST_TOGETHER>::new();
        match shape {
            Shape::Single | Shape::Crossing => {
                let throw = self.throw_until(|throw| throw.is_fair(tuning));
                throws.extend(repeat_n(throw, if shape == Shape::Single { 1 } else { 2 }));
            }
            Shape::Volley => {
                for _ in 0..together {
                    let is_clear = |throw: Throw| throws.iter().all(|&other| throw.is_apart_from(other, tuning));
                    // In a crowded sky, a fair launch matters more than one that keeps apart from the others.
                    let clear = self.try_throws(|throw| is_clear(throw) && throw.is_fair(tuning));
                    throws.push(clear.unwrap_or_else(|| self.throw_until(|throw| throw.is_fair(tuning))));
                }
            }
            Shape::Formation => {
                let formation = |leader: Throw| (0..together).map(move |place| leader.followed_at(place, tuning));
                throws
                    .extend(formation(self.throw_until(|leader| formation(leader).all(|throw| throw.is_fair(tuning)))));
            }
        }
        let sides = [side, if shape == Shape::Crossing { -side } else { side }].into_iter().cycle();
        throws.into_iter().zip(sides).map(|(throw, side)| self.launch(throw, side, now, tuning)).collect()
    }

    fn throw_until(&mut self, is_acceptable: impl Fn(Throw) -> bool) -> Throw {
        self.try_throws(is_acceptable).unwrap_or_else(|| self.throw())
    }

    fn try_throws(&mut self, is_acceptable: impl Fn(Throw) -> bool) -> Option<Throw> {
        (0..MOST_TRIES).map(|_| self.throw()).find(|&throw| is_acceptable(throw))
    }

    fn throw(&mut self) -> Throw {
        let Difficulty { height, speed, angle, .. } = self.difficulty;
        let [high, fast, steep]: [f64; 3] = self.rng.random();
        Throw {
            behind: Metres(0.0),
            height: height[0] + (height[1] - height[0]) * high,
            speed: speed[0] + (speed[1] - speed[0]) * fast,
            angle: angle[0] + (angle[1] - angle[0]) * steep,
        }
    }

    /// `side` is 1 for a launch from the left, and -1 for one from the right.
    fn launch(&mut self, throw: Throw, side: f32, now: Tick, tuning: &Tuning) -> Launched {
        let (kind, flight, mirror) = (self.kinds.deal(&mut self.rng), throw.flight(now, tuning), vec2(side, 1.0));
        let saucer = Saucer {
            kind,
            width: tuning.kinds.of(kind).width,
            worth: u32::from(tuning.kinds.of(kind).points) + u32::from(throw.speed >= tuning.scoring.fast),
            serial: self.launched,
            flight: Flight { from: flight.from * mirror, velocity: flight.velocity * mirror, ..flight },
        };
        self.launched += 1;
        Launched { kind, speed: throw.speed, angle: throw.angle, saucer }
    }
}

impl Throw {
    fn followed_at(self, place: u8, Tuning { formation, .. }: &Tuning) -> Self {
        let height = self.height + formation.stagger * f64::from(place % 2);
        Self { behind: formation.spacing * f64::from(place), height, ..self }
    }

    fn flight(self, launched: Tick, tuning: &Tuning) -> Flight {
        let from = vec2(-OFF_SCREEN - self.behind.0 as f32, self.height.0 as f32);
        let velocity = Vec2::from_angle(self.angle.radians()) * self.speed.0 as f32;
        let gravity = tuning.gravity.0 as f32;
        let to_land = (velocity.y + (velocity.y * velocity.y + 2.0 * gravity * from.y).sqrt()) / gravity;
        let to_leave = (OFF_SCREEN - from.x) / velocity.x.abs();
        let lasts = Seconds(f64::from(to_land.min(to_leave)).min(LONGEST_FLIGHT.0));
        Flight { from, velocity, gravity: tuning.gravity, launched, ends: launched + lasts.ticks() }
    }

    fn is_apart_from(self, other: Self, tuning: &Tuning) -> bool {
        let [mine, theirs] = [self, other].map(|throw| throw.flight(Tick(0), tuning).position(1.0));
        Metres(mine.distance(theirs).into()) >= tuning.fairness.apart
    }

    fn is_fair(self, tuning: &Tuning) -> bool {
        let (flight, fairness) = (self.flight(Tick(0), tuning), &tuning.fairness);
        let peak = flight.from.y + flight.velocity.y * flight.velocity.y / (2.0 * tuning.gravity.0 as f32);
        Metres(peak.into()) <= fairness.ceiling && fairness.time_open(&flight) >= fairness.least_open.ticks()
    }
}
