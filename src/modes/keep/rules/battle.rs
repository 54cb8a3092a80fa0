//! The fighters, missiles, loot and ground of one arena. A `Battle` knows nothing of stages or goals.

mod ailments;
mod blows;
mod defeats;
mod hazards;
mod hits;
mod motion;

use std::rc::Rc;

use arrayvec::ArrayVec;
use glam::Vec2;

use super::attack::{Mark, Swing};
use super::event::{Feedback, KeepEvent};
use super::fighter::{Fighter, State};
use super::ground::{Feature, Ground, MOST_FEATURES};
use super::kinds::{FighterKind, LootKind};
use super::missile::Missile;
use super::snapshot::FighterSnapshot;
use super::tuning::{Moves, Shape, Traits, Tuning};
use super::zone::Zone;
use crate::engine::sim::{Bag, Handle, Pool, Seed, Stream, Tick};
use crate::world::sim::Faction;

/// The limits on tuning keep every pool from filling in play.
pub const MOST_FIGHTERS: usize = 128;
const MOST_MISSILES: usize = 96;
const MOST_LOOT: usize = 32;
/// At most this many fighters are hit in a tick, because edited tuning could have everyone hit everyone on every tick.
/// The built-in tuning stays far below the limit.
const MOST_TOUCHES: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Loot {
    pub kind: LootKind,
    pub position: Vec2,
    pub dropped: Tick,
    /// The first tick on which the loot is gone.
    pub expires: Tick,
}

/// Running totals for the whole game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub kills: u32,
    pub freed: u32,
    pub parries: u32,
    pub dodges: u32,
    pub points: u32,
}

pub struct Battle {
    pub(super) tuning: Rc<Tuning>,
    /// The tuning's moves, as the hero's boons have changed them.
    pub(super) moves: Moves,
    pub now: Tick,
    pub fighters: Pool<Fighter>,
    /// The hero stays in the pool even after he has fallen.
    pub(super) hero: Handle,
    pub missiles: Pool<Missile>,
    pub loot: Pool<Loot>,
    pub ground: Ground,
    pub(super) count: Totals,
    pub(super) rng: Stream,
    /// The events of this tick.
    pub(super) events: Vec<KeepEvent>,
    loot_bag: Bag<LootKind>,
    serials: u32,
    strikes: u32,
    /// The id of the last strike that triggered the hero's `on_finisher`, so that a strike triggers it only once.
    finished: u32,
    has_used_second_life: bool,
    /// How much of `MOST_TOUCHES` is left in this tick.
    touches_left: usize,
}

impl Battle {
    /// The most fighters, drops and features that an arena can hold together.
    pub const MOST_THINGS: usize = MOST_FIGHTERS + MOST_LOOT + MOST_FEATURES;

    pub(super) fn new(tuning: Rc<Tuning>, kind: FighterKind, seed: Seed) -> Self {
        let mut fighters = Pool::new(MOST_FIGHTERS as u32);
        let who = FighterSnapshot { kind, serial: 1, position: Vec2::ZERO };
        let hero = fighters.spawn(Fighter::new(who, tuning.breeds[&kind].traits, Faction::People, Tick(0)));
        Self {
            now: Tick(0),
            hero: hero.expect("the pool is empty"),
            fighters,
            missiles: Pool::new(MOST_MISSILES as u32),
            loot: Pool::new(MOST_LOOT as u32),
            ground: Ground { corner: tuning.ground.corner.map(Vec2::from), ..Ground::default() },
            moves: tuning.moves.clone(),
            has_used_second_life: false,
            count: Totals::default(),
            rng: seed.stream("battle"),
            events: Vec::with_capacity(256),
            loot_bag: Bag::new(tuning.loot.bag.iter().copied()),
            serials: 1,
            strikes: 0,
            finished: 0,
            touches_left: MOST_TOUCHES,
            tuning,
        }
    }

    pub fn hero(&self) -> &Fighter {
        &self.fighters[self.hero]
    }

    pub fn foes(&self) -> impl Iterator<Item = &Fighter> + Clone {
        self.fighters.iter().filter(|fighter| fighter.is_foe())
    }

    pub fn with_serial(&self, serial: u32) -> Option<&Fighter> {
        self.fighters.iter().find(|fighter| fighter.serial == serial)
    }

    /// The mark of every blow that has not finished yet.
    pub fn marks(&self) -> impl Iterator<Item = Mark> + Clone {
        let in_hand = self.fighters.iter().filter_map(|fighter| {
            let attack = fighter.attack()?;
            let (lands, is_in_hand) = match self.moves[&attack.strike.kind].shape {
                Shape::Arc { .. } | Shape::Rush { .. } => (attack.lands, self.now < attack.spent),
                Shape::Spot { flight, .. } => (attack.lands + flight.ticks(), attack.swing(self.now) == Swing::Windup),
                Shape::Shot { .. } | Shape::Trap { .. } => (attack.lands, attack.swing(self.now) == Swing::Windup),
            };
            let (strike, zone, since, speed) = (attack.strike, attack.zone, attack.began, attack.speed);
            let mark = Mark { strike, zone, since, lands, speed };
            is_in_hand.then_some(match zone {
                // The ground that a rush has passed is safe.
                Zone::Lane { to, radius, .. } if self.now > lands => {
                    Mark { zone: Zone::Lane { from: fighter.position, to, radius }, lands: self.now, ..mark }
                }
                _ => mark,
            })
        });
        in_hand
            .flat_map(|mark| self.fan_of(mark.strike.kind, mark.zone).map(move |zone| Mark { zone, ..mark }))
            .chain(self.missiles.iter().filter_map(|missile| missile.mark(self.now)))
    }

    /// The marks of blows that would hurt the hero.
    pub fn threats(&self) -> impl Iterator<Item = Mark> + Clone {
        self.marks().filter(|mark| mark.strike.faction.can_hurt(Faction::People))
    }

    /// Removes everyone but the hero, and sets up the ground of a new arena.
    pub(super) fn move_to(&mut self, features: &[Feature], start: Vec2) {
        self.fighters.retain(|fighter| fighter.kind.is_hero());
        self.missiles.clear();
        self.loot.clear();
        self.ground.features = features.iter().copied().collect();
        let hero = &mut self.fighters[self.hero];
        (hero.position, hero.was_at, hero.velocity, hero.slide) = (start, start, Vec2::ZERO, Vec2::ZERO);
        hero.enter(State::Free, self.now);
    }

    /// Gives the hero these traits and full health.
    pub(super) fn renew_hero(&mut self, traits: Traits) {
        self.fighters[self.hero] = Fighter::new(self.hero().who(), traits, Faction::People, self.now);
    }

    /// Spawns a foe, with the share `strength` added to its health and damage.
    pub(super) fn spawn_foe(&mut self, kind: FighterKind, at: Vec2, strength: f32) -> Option<&mut Fighter> {
        let plain = self.tuning.breeds[&kind].traits;
        let health = (plain.health as f32 * (1.0 + strength)) as u32;
        self.serials += 1;
        let who = FighterSnapshot { kind, serial: self.serials, position: self.ground.footing(at, plain.radius) };
        let mut foe =
            Fighter::new(who, Traits { health, might: plain.might + strength, ..plain }, Faction::Yokai, self.now);
        foe.face((self.hero().position - at).normalize_or(Vec2::X));
        foe.arrived = self.now;
        self.fighters.spawn(foe).map(|handle| &mut self.fighters[handle])
    }

    /// Begins a tick. The player's controls and the AI make their requests after this.
    pub(super) fn begin_tick(&mut self) {
        (self.now, self.touches_left) = (self.now.next(), MOST_TOUCHES);
        self.fighters.iter_mut().for_each(|fighter| fighter.end_what_is_over(self.now));
    }

    /// Plays out the requests that were made in this tick. Fire grates flare only if `is_dangerous`.
    pub(super) fn end_tick(&mut self, is_dangerous: bool) {
        self.move_everyone();
        self.land_blows();
        self.fly_missiles();
        self.burn();
        if is_dangerous {
            self.fire_grates();
        }
        self.heal_at_springs();
        self.clear_the_fallen();
        self.update_loot();
    }

    pub(super) fn request_dodge(&mut self, who: Handle, towards: Vec2) -> bool {
        let fighter = &mut self.fighters[who];
        let is_granted = fighter.request_dodge(towards, &self.tuning.dodge, self.now);
        if is_granted {
            let (seen, gust) = (fighter.who(), fighter.traits.on_dodge);
            self.events.push(Feedback::Roll(seen).into());
            self.trigger_boon(who, gust, seen.position);
        }
        is_granted
    }

    pub(super) fn request_guard(&mut self, who: Handle) -> bool {
        self.fighters[who].request_guard(&self.tuning.combat, self.now)
    }

    /// Collects handles, so that the caller can change each fighter in turn while it reads the others.
    pub(super) fn handles_of(&self, is_wanted: impl Fn(&Fighter) -> bool) -> ArrayVec<Handle, MOST_FIGHTERS> {
        self.fighters.entries().filter(|(_, fighter)| is_wanted(fighter)).map(|(handle, _)| handle).collect()
    }
}

/// The fighter that is nearest to a point.
pub fn nearest<'a>(fighters: impl Iterator<Item = &'a Fighter>, point: Vec2) -> Option<&'a Fighter> {
    fighters.min_by(|a, b| a.position.distance_squared(point).total_cmp(&b.position.distance_squared(point)))
}
