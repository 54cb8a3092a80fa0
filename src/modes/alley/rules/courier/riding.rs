//! How the courier swings on a rope, flies under a kite and is thrown by a drum.

use super::{Courier, Surroundings};
use crate::engine::sim::{Metres, Speed, TICKS_PER_SECOND};
use crate::modes::alley::rules::body::Body;
use crate::modes::alley::rules::event::AlleyEvent;
use crate::modes::alley::rules::input::HeldInput;
use crate::modes::alley::rules::ride::{Ride, Swing};
use crate::modes::alley::rules::town::Cell;
use crate::modes::alley::rules::tuning::{Drum, Kite, Rope, Tuning};

/// Under its ceiling a kite climbs at no more than this many times the height that is left, each second.
const LEVELLING: f64 = 6.0;

impl Courier {
    pub fn is_flying(&self) -> bool {
        matches!(self.ride, Some(Ride::Kite { .. }))
    }

    pub fn swing(&self) -> Option<Swing> {
        if let Some(Ride::Rope(swing)) = self.ride { Some(swing) } else { None }
    }

    /// Catches the rope in a cell that he is touching, if he is in the air.
    pub fn catch_rope(&mut self, cell: Cell, world: Surroundings, tuning: &Rope, events: &mut Vec<AlleyEvent>) {
        if self.footing.is_some() || self.swing().is_some() || !self.stand_up(world) {
            return;
        }
        let swing = Swing::caught(cell, self.body.at, self.facing, world.now, world.town, tuning);
        if let Some(swing) = swing.filter(|swing| Some(swing.hook) != self.last_rope) {
            self.leave_the_ground(Speed(0.0));
            (self.ride, self.last_rope, self.drift) = (Some(Ride::Rope(swing)), Some(swing.hook), Speed(0.0));
            events.push(AlleyEvent::Rope);
        }
    }

    /// Takes the kite in a cell that he is touching. If he has one already, its string is now measured from here.
    pub fn take_kite(&mut self, (_, row): Cell, tuning: &Kite, events: &mut Vec<AlleyEvent>) {
        if self.ride.is_none() {
            self.leave_the_ground(tuning.gust);
            events.push(AlleyEvent::Kite);
        }
        if self.swing().is_none() {
            self.ride = Some(Ride::Kite { ceiling: Metres(row.into()) + tuning.string });
        }
    }

    /// A drum ends a rush, so that a row of drums is spaced for one arc. One thumb could not slow down for it.
    pub fn bounce_off_a_drum(&mut self, input: &HeldInput, top: Speed, tuning: &Drum, events: &mut Vec<AlleyEvent>) {
        self.speed = self.speed.min(top).max(-top);
        self.leave_the_ground(if input.holds_jump { tuning.held } else { tuning.launch });
        events.push(AlleyEvent::Drum { high: input.holds_jump });
    }

    /// Moves him with his rope, and says whether he is still on it. A jump, a slide or a wall takes him off.
    pub(super) fn hang_on(&mut self, input: &mut HeldInput, world: Surroundings, events: &mut Vec<AlleyEvent>) -> bool {
        let (Some(swing), Some(props)) = (self.swing(), &world.tuning.props) else { return false };
        let next = Body { at: swing.feet(world.now, &props.rope), ..self.body };
        let is_inside = (next.half_width..world.town.length() - next.half_width).contains(&next.at.x);
        self.facing = input.push.unwrap_or(self.facing);
        if input.jump.is_some_and(|press| world.is_fresh(press)) {
            self.foothold = Some((world.now, self.body.at.y));
            self.speed = props.rope.fling * self.facing.sign();
            self.jump(input, world, events);
        } else if is_inside && !next.is_in_a_solid(world.town) && input.slide.is_none_or(|it| !world.is_fresh(it)) {
            let speed = |moved: Metres| Speed(moved.0 * f64::from(TICKS_PER_SECOND));
            (self.speed, self.rise) = (speed(next.at.x - self.body.at.x), speed(next.at.y - self.body.at.y));
            self.body = next;
            return true;
        }
        self.ride = None;
        false
    }

    /// His upward speed after this tick, if he has a kite.
    pub(super) fn rise_under_a_kite(&self, input: &HeldInput, tuning: &Tuning) -> Option<Speed> {
        let (Some(Ride::Kite { ceiling }), Some(props)) = (self.ride, &tuning.props) else { return None };
        let Kite { climb, sink, response, .. } = props.kite;
        let most = if input.holds_jump { climb } else { -sink };
        Some(self.rise.approach(Speed(LEVELLING * (ceiling - self.body.at.y).0).min(most).max(-sink), response))
    }

    fn leave_the_ground(&mut self, rise: Speed) {
        (self.rise, self.footing, self.foothold, self.ascent, self.tentative) = (rise, None, None, None, None);
    }
}
