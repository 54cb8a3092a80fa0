//! How the courier, who is the player's character, runs, jumps and slides.

mod one_thumb;
mod riding;

use super::body::Body;
use super::event::{AlleyEvent, Feedback};
use super::floors::{Floors, Footing};
use super::input::{HeldInput, Press};
use super::place::Place;
use super::place::Side;
use super::ride::Ride;
use super::town::{Cell, Town};
use super::tuning::Tuning;
use crate::engine::sim::{Metres, Speed, Tick};

const HALF_WIDTH: Metres = Metres(0.375);
const HEIGHT: Metres = Metres(1.5);
const SLIDING_HEIGHT: Metres = Metres(0.75);

#[derive(Clone, Copy, Debug)]
pub struct Courier {
    pub(super) body: Body,
    /// The courier's speed relative to what he stands on or last stood on. Positive is to the right.
    pub speed: Speed,
    pub rise: Speed,
    pub facing: Side,
    pub footing: Option<Footing>,
    /// The speed of the boat that the courier is on or has just left, so that a jump on a deck comes down on the same
    /// deck.
    drift: Speed,
    /// When and at what height the courier last had a floor under him, unless he jumped from it. It allows a jump just
    /// after an edge.
    foothold: Option<(Tick, Metres)>,
    /// When and from what height a jump began. It is kept until the jump is known to be a tap or a hold.
    ascent: Option<(Tick, Metres)>,
    /// During a slide, this is when the slide may end. Otherwise it is when the next may begin.
    slide_due: Tick,
    pub ride: Option<Ride>,
    /// The hook of the rope that he has just left, which he cannot catch again until he has stood on something.
    last_rope: Option<Cell>,
    pub tentative: Option<TentativeJump>,
}

/// A jump that was begun by the only thumb, and that a swipe may yet call off.
#[derive(Clone, Copy, Debug)]
pub struct TentativeJump {
    pub since: Tick,
    pub floor: Metres,
    pub is_called_off: bool,
}

/// The unchanging things that a tick of movement depends on.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub now: Tick,
    pub town: &'a Town,
    pub tuning: &'a Tuning,
}

impl Courier {
    pub fn new(at: Place) -> Self {
        Self {
            body: Body { at, half_width: HALF_WIDTH, height: HEIGHT },
            speed: Speed(0.0),
            rise: Speed(0.0),
            facing: Side::Right,
            footing: Some(Footing::Tile),
            drift: Speed(0.0),
            foothold: None,
            ascent: None,
            slide_due: Tick(0),
            ride: None,
            last_rope: None,
            tentative: None,
        }
    }

    /// The point between the courier's feet.
    pub fn place(&self) -> Place {
        self.body.at
    }

    /// The courier's horizontal speed, including what a boat has added.
    pub fn travel_speed(&self) -> Speed {
        self.speed + self.drift
    }

    pub fn is_sliding(&self) -> bool {
        self.body.height == SLIDING_HEIGHT
    }

    pub(super) fn step(
        &mut self,
        input: &mut HeldInput,
        floors: &Floors,
        world: Surroundings,
        events: &mut Vec<AlleyEvent>,
    ) {
        if let Some(Footing::Boat(boat)) = self.footing {
            self.drift = floors.boats[boat].speed(world.now, &world.tuning.boats);
        }
        self.follow_one_thumb(input, floors, world, events);
        if self.hang_on(input, world, events) {
            return;
        }
        self.slide(input, world, events);
        self.run(input.push, world.tuning);
        self.jump(input, world, events);
        self.settle_height(input, world, events);
        self.travel(world, events);
        self.fall(input, floors, world, events);
    }

    /// Bounces the courier off a skull. A jump that is pressed a moment later still makes the bounce a high one.
    pub(super) fn bounce(&mut self, input: &HeldInput, Surroundings { now, tuning, .. }: Surroundings) {
        self.rise = tuning.jump.rise_to_finish(input.holds_jump, Metres(0.0));
        (self.foothold, self.tentative) = (self.ride.is_none().then_some((now, self.body.at.y)), None);
        if input.push == Some(self.facing) {
            self.speed = (self.speed.abs() + tuning.rush.boost).min(tuning.rush.fastest) * self.facing.sign();
        }
    }

    fn slide(&mut self, input: &mut HeldInput, world: Surroundings, events: &mut Vec<AlleyEvent>) {
        let is_due = world.now >= self.slide_due;
        if self.is_sliding() {
            if is_due || self.footing.is_none() {
                self.stand_up(world);
            }
        } else if is_due && self.footing.is_some() && input.slide.take().is_some_and(|press| world.is_fresh(press)) {
            (self.body.height, self.slide_due) = (SLIDING_HEIGHT, world.now + world.tuning.slide.time.ticks());
            events.push(AlleyEvent::Slide);
        }
    }

    /// Ends a slide if there is room, and returns whether the courier is now standing.
    fn stand_up(&mut self, world: Surroundings) -> bool {
        let upright = Body { height: HEIGHT, ..self.body };
        if self.is_sliding() && !upright.is_in_a_solid(world.town) {
            (self.body, self.slide_due) = (upright, world.now + world.tuning.slide.rest.ticks());
        }
        !self.is_sliding()
    }

    fn run(&mut self, push: Option<Side>, Tuning { run, rush, slide, .. }: &Tuning) {
        let is_braking = push.is_some_and(|side| side.opposes(self.speed));
        self.facing = push.filter(|_| !is_braking).unwrap_or(self.facing);
        let (wanted, rate) = match push {
            _ if is_braking => (Speed(0.0), run.brake),
            _ if self.is_sliding() => (self.speed.abs().max(slide.least), run.gain),
            None => (Speed(0.0), run.coast),
            Some(_) if self.speed.abs() <= run.top => (run.top, run.gain),
            Some(_) => (run.top, if self.footing.is_some() { rush.drag } else { rush.air_drag }),
        };
        self.speed = self.speed.approach(wanted * self.facing.sign(), rate);
        // A boat that is going the other way must not shorten a leap from its deck.
        if self.footing.is_none() && push.is_some_and(|side| side.opposes(self.drift)) {
            self.drift = self.drift.approach(Speed(0.0), run.brake);
        }
    }

    fn jump(&mut self, input: &mut HeldInput, world: Surroundings, events: &mut Vec<AlleyEvent>) {
        let (Some(press), tuning) = (input.jump.filter(|&press| world.is_fresh(press)), &world.tuning.jump) else {
            return;
        };
        let within_grace = self.foothold.filter(|&(left, _)| press.made <= left + tuning.edge_grace.ticks());
        let Some(floor) = self.footing.map(|_| self.body.at.y).or(within_grace.map(|(_, height)| height)) else {
            return;
        };
        if self.ascent.is_none() && self.stand_up(world) {
            // Every jump starts as a high one, so that it begins without waiting for the button. A tap cuts it short
            // later.
            let from = floor.min(self.body.at.y);
            self.rise = tuning.rise_to_finish(true, self.body.at.y - from);
            let is_tentative = input.auto_run.is_on() && self.footing.is_some();
            self.tentative = is_tentative.then_some(TentativeJump { since: world.now, floor, is_called_off: false });
            (self.ascent, self.footing, self.foothold, input.jump) = (Some((world.now, from)), None, None, None);
            events.extend((!is_tentative).then_some(AlleyEvent::Feedback(Feedback::TakeOff)));
        }
    }

    fn settle_height(&mut self, input: &HeldInput, world: Surroundings, events: &mut Vec<AlleyEvent>) {
        let (Some((since, from)), tuning) = (self.ascent, &world.tuning.jump) else { return };
        let high = input.wants_height || input.holds_jump;
        if high && !input.wants_height && world.now < since + tuning.hold.ticks() {
            return;
        }
        if !high {
            self.rise = self.rise.min(tuning.rise_to_finish(false, self.body.at.y - from));
        }
        self.ascent = None;
        events.push(AlleyEvent::Jump { high });
    }

    fn travel(&mut self, Surroundings { town, tuning, .. }: Surroundings, events: &mut Vec<AlleyEvent>) {
        let speed = self.travel_speed();
        if self.body.shift(speed.per_tick(), tuning.jump.ledge, town) {
            events.extend((speed.abs() > tuning.run.top * 0.5).then_some(AlleyEvent::Feedback(Feedback::Bump(speed))));
            (self.speed, self.drift) = (Speed(0.0), Speed(0.0));
        }
    }

    fn fall(&mut self, input: &HeldInput, floors: &Floors, world: Surroundings, events: &mut Vec<AlleyEvent>) {
        let (Surroundings { now, town, tuning }, before) = (world, self.rise);
        let gravity = if before.0 > 0.0 { tuning.jump.gravity } else { tuning.jump.fall_gravity };
        let falling = (before - gravity.per_tick()).max(-tuning.jump.fastest_fall);
        self.rise = self.rise_under_a_kite(input, tuning).unwrap_or(falling);
        // The mean of the two speeds makes the arc exact, whatever the length of a tick.
        let climb = ((before + self.rise) * 0.5).per_tick();
        let mut footing = None;
        let is_stopped = if climb.0 > 0.0 {
            self.body.climb(climb, town)
        } else {
            self.body.sink(-climb, |body| {
                footing = floors.under(body, now, town, &tuning.boats);
                footing.is_some()
            })
        };
        if is_stopped {
            self.rise = Speed(0.0);
        }
        if footing.is_some() {
            let has_landed = self.footing.is_none() && !self.tentative.is_some_and(|jump| jump.is_called_off);
            events.extend(has_landed.then_some(AlleyEvent::Feedback(Feedback::Landing(-before))));
            (self.foothold, self.ride, self.last_rope) = (Some((now, self.body.at.y)), None, None);
        }
        if footing == Some(Footing::Tile) {
            self.drift = Speed(0.0);
        }
        self.footing = footing;
    }
}

impl Surroundings<'_> {
    fn is_fresh(&self, press: Press) -> bool {
        self.now <= press.heard + self.tuning.jump.landing_grace.ticks()
    }
}
