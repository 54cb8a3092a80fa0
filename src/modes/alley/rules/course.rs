//! Everything in a level that moves. A `Course` is small, so that a bot can copy it and try out moves.

mod props;

use super::body::Body;
use super::courier::{Courier, Surroundings};
use super::event::{AlleyEvent, DeathCause};
use super::floors::Floors;
use super::input::{Command, HeldInput};
use super::kinds::State;
use super::ride::Ride;
use super::skeleton::{Contact, Skeleton};
use super::town::{Tile, Town};
use super::tuning::Tuning;
use crate::engine::rules::Issued;
use crate::engine::sim::{Metres, Seconds, Tick};

/// A skeleton is frozen while its posts are farther than this from the courier, so it is in the same place on every
/// attempt. No screen shows that far.
const WAKING_DISTANCE: Metres = Metres(26.0);
const LETTER_REACH: Metres = Metres(0.7);
/// The courier drowns when the water is this deep, and dies of a fall at `FALL_DEPTH`.
const WADING_DEPTH: Metres = Metres(0.75);
const FALL_DEPTH: Metres = Metres(-1.5);

#[derive(Clone)]
pub struct Course {
    pub now: Tick,
    pub courier: Courier,
    pub input: HeldInput,
    pub skeletons: Vec<Skeleton>,
    pub floors: Floors,
    /// How far the giant's hand has come, once he is giving chase.
    pub giant: Option<Metres>,
    /// Which letters have been collected. They are kept when the courier is caught.
    pub letters: [bool; Town::LETTERS],
    /// The index of the last checkpoint that the courier has passed. The start is 0.
    pub checkpoint: usize,
    /// What ended the attempt, and when. It is cleared when the next attempt begins.
    pub death: Option<(DeathCause, Tick)>,
    /// Whether the courier has made his first move.
    pub(super) has_begun: bool,
    /// Whether the courier has reached the goal, or the game has been ended.
    pub(super) is_over: bool,
    /// The number of stomps since the courier last stood on anything.
    chain: u32,
}

impl Course {
    pub(super) fn new(town: &Town) -> Self {
        Self {
            now: Tick(0),
            courier: Courier::new(town.checkpoints[0]),
            input: HeldInput::default(),
            skeletons: town.skeletons.iter().map(Skeleton::new).collect(),
            floors: Floors::new(town),
            giant: None,
            letters: [false; Town::LETTERS],
            checkpoint: 0,
            death: None,
            has_begun: false,
            is_over: false,
            chain: 0,
        }
    }

    pub fn letter_count(&self) -> u32 {
        self.letters.map(u32::from).iter().sum()
    }

    /// How much longer the courier's lantern will burn.
    pub fn light_left(&self) -> Seconds {
        Seconds((self.floors.lit_until.seconds() - self.now.seconds()).max(0.0))
    }

    /// Whether skeletons and boats are waiting for the courier's first move.
    pub fn is_still(&self, tuning: &Tuning) -> bool {
        tuning.still_start && !self.has_begun
    }

    pub(super) fn step(
        &mut self,
        commands: &[Issued<Command>],
        town: &Town,
        tuning: &Tuning,
        events: &mut Vec<AlleyEvent>,
    ) {
        self.now = self.now.next();
        let world = Surroundings { now: self.now, town, tuning };
        commands.iter().for_each(|&issued| self.input.follow(issued, self.now));
        match self.death {
            Some((_, since)) if self.now >= since + tuning.retry.ticks() => self.retry(town, events),
            Some(_) => {}
            None => self.courier.step(&mut self.input, &self.floors, world, events),
        }
        let place = self.courier.place();
        self.has_begun |= place != town.checkpoints[0];
        if self.is_still(tuning) {
            return;
        }
        self.floors.boats.iter_mut().for_each(|boat| boat.hail(place, self.now, &tuning.boats));
        self.chain *= u32::from(self.courier.footing.is_none());
        for index in 0..self.skeletons.len() {
            let Skeleton { posts: [left, right], state, .. } = self.skeletons[index];
            if state != State::Dead && (left - WAKING_DISTANCE..right + WAKING_DISTANCE).contains(&place.x) {
                self.step_skeleton(index, world, events);
            }
        }
        if let Some(props) = tuning.props.as_ref().filter(|_| town.has_props && self.is_running()) {
            self.meet_props(world, props, events);
        }
        if self.is_running() {
            self.pass_landmarks(town, events);
        }
    }

    fn is_running(&self) -> bool {
        self.death.is_none() && !self.is_over
    }

    fn step_skeleton(&mut self, index: usize, world: Surroundings, events: &mut Vec<AlleyEvent>) {
        let (target, number) = (self.is_running().then_some(self.courier.place()), index as u32 + 1);
        let skeleton = &mut self.skeletons[index];
        skeleton.step(number, target, world, events);
        match target.and_then(|_| skeleton.contact(&self.courier)) {
            Some(Contact::Stomped) => {
                self.chain += 1;
                events.push(AlleyEvent::Stomp { skeleton: number, chain: self.chain });
                skeleton.enter(State::Dead, number, events);
                self.courier.bounce(&self.input, world);
            }
            Some(Contact::Catches(death)) => {
                self.die(death, events);
                self.skeletons[index].enter(State::Eat, number, events);
            }
            None => {}
        }
    }

    fn pass_landmarks(&mut self, town: &Town, events: &mut Vec<AlleyEvent>) {
        let place = self.courier.place();
        for ((letter, is_his), &middle) in (1..).zip(&mut self.letters).zip(&town.letters) {
            if !*is_his && self.courier.body.overlaps(Body::around(middle, LETTER_REACH)) {
                *is_his = true;
                events.push(AlleyEvent::Letter { letter });
            }
        }
        if town.tile_at(place.raised(WADING_DEPTH)) == Tile::Water {
            self.die(DeathCause::Water, events);
        } else if place.y < FALL_DEPTH {
            self.die(DeathCause::Fall, events);
        } else if place.x >= town.goal.x {
            self.is_over = true;
            self.courier.ride = None;
            events.push(AlleyEvent::Goal);
        } else if town.checkpoints.get(self.checkpoint + 1).is_some_and(|next| place.x >= next.x) {
            self.checkpoint += 1;
            // Otherwise one kite would carry him over the rest of the level.
            self.courier.ride.take_if(|ride| matches!(ride, Ride::Kite { .. }));
            events.push(AlleyEvent::Checkpoint { checkpoint: self.checkpoint as u32 });
        }
    }

    fn die(&mut self, by: DeathCause, events: &mut Vec<AlleyEvent>) {
        self.death = Some((by, self.now));
        events.push(AlleyEvent::Caught { by, x: self.courier.place().x });
    }

    /// Restarts from the last checkpoint. Skeletons ahead are reset, except one that is eating, so that the same one
    /// cannot catch the courier twice in a row.
    fn retry(&mut self, town: &Town, events: &mut Vec<AlleyEvent>) {
        (self.courier, self.death) = (Courier::new(town.checkpoints[self.checkpoint]), None);
        self.input.start_again();
        events.push(AlleyEvent::Retry { checkpoint: self.checkpoint as u32 });
        self.floors.reset(town);
        self.giant = None;
        for ((number, skeleton), fresh) in (1..).zip(&mut self.skeletons).zip(town.skeletons.iter().map(Skeleton::new))
        {
            let is_left_be = skeleton.state == State::Eat || fresh.posts[1] < self.courier.place().x;
            if !is_left_be {
                if skeleton.state != fresh.state {
                    skeleton.enter(fresh.state, number, events);
                }
                *skeleton = fresh;
            }
        }
    }
}
