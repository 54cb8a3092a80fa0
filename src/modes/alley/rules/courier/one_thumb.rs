//! How the courier runs by himself, and how a swipe calls off the jump that its touch began.
//!
//! A tap and a swipe begin alike. Waiting to tell them apart would make every jump late, so each touch jumps at once. A
//! swipe then throws him back to the floor, and the view does not show the first moment of a jump.

use super::{Courier, Surroundings, TentativeJump};
use crate::engine::sim::{Metres, Speed};
use crate::modes::alley::rules::body::Body;
use crate::modes::alley::rules::event::{AlleyEvent, Feedback};
use crate::modes::alley::rules::floors::Floors;
use crate::modes::alley::rules::input::{AutoRun, HeldInput};
use crate::modes::alley::rules::place::{Place, Side};
use crate::modes::alley::rules::tuning::Thumb;

/// He feels for a floor this far ahead of his middle, with a foot of this half width.
const STRIDE: Metres = Metres(0.3);
const FOOT: Metres = Metres(0.1);

impl Courier {
    pub(super) fn follow_one_thumb(
        &mut self,
        input: &mut HeldInput,
        floors: &Floors,
        world: Surroundings,
        events: &mut Vec<AlleyEvent>,
    ) {
        let Some(thumb) = &world.tuning.thumb else { return };
        self.settle_tentative_jump(input, floors, world, thumb, events);
        let side = match input.auto_run {
            AutoRun::Off | AutoRun::Waiting => return,
            AutoRun::Turned(since) if world.now < since + thumb.turn.ticks() => Side::Left,
            AutoRun::On | AutoRun::Turned(_) => Side::Right,
        };
        input.push = Some(side);
        if self.must_wait_for_a_boat(side, floors, world) {
            (input.push, self.speed) = (None, Speed(0.0));
        }
    }

    /// He pulls up at the edge of a quay or a deck, since one thumb has no way to stop him.
    fn must_wait_for_a_boat(&self, side: Side, floors: &Floors, world: Surroundings) -> bool {
        let at = Place { x: self.body.at.x + STRIDE * side.sign(), ..self.body.at };
        self.footing.is_some()
            && floors.boats.iter().any(|boat| boat.serves(at))
            && !world.has_a_floor(Body { at, half_width: FOOT, ..self.body }, floors)
    }

    fn settle_tentative_jump(
        &mut self,
        input: &mut HeldInput,
        floors: &Floors,
        world: Surroundings,
        thumb: &Thumb,
        events: &mut Vec<AlleyEvent>,
    ) {
        let has_swiped = std::mem::take(&mut input.has_swiped);
        let Some(jump) = self.tentative else { return };
        if jump.is_called_off {
            // The slide must not go stale while he drops.
            input.slide.iter_mut().for_each(|press| press.heard = world.now);
        } else if has_swiped && self.can_drop_to(jump.floor, floors, world) {
            self.tentative = Some(TentativeJump { is_called_off: true, ..jump });
            (self.rise, self.ascent, self.slide_due) = (-world.tuning.jump.fastest_fall, None, world.now);
            return;
        } else if world.now == jump.since + thumb.doubt.ticks() {
            events.push(AlleyEvent::Feedback(Feedback::TakeOff));
        }
        if self.footing.is_some() || !jump.is_called_off && world.now >= jump.since + thumb.swipe.ticks() {
            self.tentative = None;
        }
    }

    /// A thumb that slips during a jump must never drop him into a gap.
    fn can_drop_to(&self, floor: Metres, floors: &Floors, world: Surroundings) -> bool {
        let seconds = (self.body.at.y - floor).0 / world.tuning.jump.fastest_fall.0;
        let at = Place { x: self.body.at.x + Metres(self.travel_speed().0 * seconds), y: floor };
        world.has_a_floor(Body { at, ..self.body }, floors)
    }
}

impl Surroundings<'_> {
    fn has_a_floor(&self, body: Body, floors: &Floors) -> bool {
        floors.under(body, self.now, self.town, &self.tuning.boats).is_some()
    }
}
