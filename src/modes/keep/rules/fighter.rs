//! The state machine that heroes, foes and villagers share. The player's controls and the AI both act by making
//! requests of it.

use glam::Vec2;

use super::ai_state::AiState;
use super::attack::{Attack, Swing};
use super::kinds::FighterKind;
use super::snapshot::FighterSnapshot;
use super::tuning::{Ailment, Ailments, Combat, Dodge, Poise, Traits};
use crate::engine::sim::{Tick, Ticks};
use crate::world::sim::{Blow, Faction, Vitals};

pub const MOST_ENERGY: f32 = 100.0;
/// This many hits in a row earn a respite from hit-stun. A hit is in the row if it lands within `STREAK_GAP` of the end
/// of the last one's stun.
const HITS_FOR_RESPITE: u8 = 3;
const STREAK_GAP: Ticks = Ticks(30);
/// A fighter's facing must lean this far to one side before its sprite flips.
const TURNED: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Asleep,
    /// The fighter is standing or walking.
    Free,
    Attacking(Attack),
    /// The guard parries any blow that lands before `parries_until`.
    Guarding {
        parries_until: Tick,
    },
    Dodging {
        towards: Vec2,
        safe_until: Tick,
        until: Tick,
    },
    Stunned {
        cause: Stun,
        until: Tick,
    },
    Fallen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stun {
    Hit,
    /// The fighter has been parried, or has crashed into cover.
    Staggered,
    Snared,
    /// The fighter has charged into the bell, which exposes its weak point.
    Dazed,
    /// The fighter is roaring as it goes into a rage.
    Roaring,
}

pub struct Fighter {
    /// Fighters are numbered from 1.
    pub serial: u32,
    pub kind: FighterKind,
    pub traits: Traits,
    pub vitals: Vitals,
    pub energy: f32,
    pub position: Vec2,
    /// The position one tick ago.
    pub was_at: Vec2,
    pub facing: Vec2,
    /// Which way the sprite is turned. It does not flicker when the fighter faces straight up or down the screen.
    pub faces_left: bool,
    pub arrived: Tick,
    pub state: State,
    /// When the present state began.
    pub since: Tick,
    /// `heading` is where the fighter wants to walk, as a share of its speed. `gaze` is where it wants to look, if that
    /// differs.
    pub heading: Vec2,
    pub gaze: Option<Vec2>,
    pub velocity: Vec2,
    /// The knock-back that the fighter has yet to travel.
    pub slide: Vec2,
    /// The metres walked so far, which drive the walk animation.
    pub walked: f32,
    pub hurt_at: Option<Tick>,
    /// The share of its health that the fighter had just before `hurt_at`.
    pub share_when_hurt: f32,
    pub fury_until: Tick,
    pub haste_until: Tick,
    pub burning_until: Tick,
    pub chilled_until: Tick,
    pub dodge_ready: Tick,
    pub ai: AiState,
    parry_ready: Tick,
    /// The number of hits taken in a row, and the last tick on which another would add to them.
    hit_streak: (u8, Tick),
    respite_until: Tick,
    /// The ids of the last few strikes that reached the fighter.
    met: [u32; 4],
}

impl Fighter {
    pub fn new(
        FighterSnapshot { kind, serial, position }: FighterSnapshot,
        traits: Traits,
        faction: Faction,
        now: Tick,
    ) -> Self {
        Self {
            serial,
            kind,
            traits,
            vitals: Vitals::new(faction, traits.health, traits.armour),
            energy: MOST_ENERGY / 2.0,
            position,
            was_at: position,
            facing: Vec2::X,
            faces_left: false,
            arrived: Tick(0),
            state: State::Free,
            since: now,
            heading: Vec2::ZERO,
            gaze: None,
            velocity: Vec2::ZERO,
            slide: Vec2::ZERO,
            walked: 0.0,
            hurt_at: None,
            share_when_hurt: 1.0,
            fury_until: Tick(0),
            haste_until: Tick(0),
            burning_until: Tick(0),
            chilled_until: Tick(0),
            dodge_ready: Tick(0),
            ai: AiState::new(position, now),
            parry_ready: Tick(0),
            hit_streak: (0, Tick(0)),
            respite_until: Tick(0),
            met: [0; 4],
        }
    }

    pub fn who(&self) -> FighterSnapshot {
        FighterSnapshot { kind: self.kind, serial: self.serial, position: self.position }
    }

    pub fn faction(&self) -> Faction {
        self.vitals.faction()
    }

    pub fn is_foe(&self) -> bool {
        self.faction() == Faction::Yokai && self.state != State::Fallen
    }

    pub fn attack(&self) -> Option<Attack> {
        if let State::Attacking(attack) = self.state { Some(attack) } else { None }
    }

    pub fn stun(&self) -> Option<Stun> {
        if let State::Stunned { cause, .. } = self.state { Some(cause) } else { None }
    }

    /// Whether the fighter may walk or begin any action.
    pub fn is_ready(&self) -> bool {
        matches!(self.state, State::Free | State::Guarding { .. })
    }

    pub fn is_recovering(&self, now: Tick) -> bool {
        self.attack().is_some_and(|attack| attack.swing(now) == Swing::Recovery)
    }

    /// Whether a shove, a snare or a pit affects the fighter.
    pub fn can_be_moved(&self) -> bool {
        self.traits.poise != Poise::Always
    }

    pub fn has(&self, ailment: Ailment, now: Tick) -> bool {
        now < if ailment == Ailment::Burn { self.burning_until } else { self.chilled_until }
    }

    /// The share of its speed at which the fighter walks and winds up.
    pub fn pace(&self, ailments: Option<Ailments>, now: Tick) -> f32 {
        ailments.filter(|_| self.has(Ailment::Chill, now)).map_or(1.0, |ailments| ailments.chilled_speed)
    }

    /// Gives the fighter the health and the armour of its traits, less `missing` health.
    pub fn refit(&mut self, missing: u32) {
        self.vitals = Vitals::new(self.faction(), self.traits.health, self.traits.armour);
        let damage = missing.min(self.traits.health - 1);
        self.vitals.suffer(Blow { from: Faction::Scenery, damage, ignores_armour: true });
    }

    pub fn gain_energy(&mut self, amount: f32) {
        self.energy = (self.energy + amount).min(MOST_ENERGY);
    }

    pub fn face(&mut self, towards: Vec2) {
        self.facing = towards;
        if towards.x.abs() > TURNED {
            self.faces_left = towards.x < 0.0;
        }
    }

    pub fn enter(&mut self, state: State, now: Tick) {
        (self.state, self.since) = (state, now);
    }

    pub fn end_what_is_over(&mut self, now: Tick) {
        if let State::Attacking(Attack { ends: until, .. })
        | State::Dodging { until, .. }
        | State::Stunned { until, .. } = self.state
            && now >= until
        {
            self.enter(State::Free, now);
        }
    }

    /// Returns whether the request was granted.
    pub fn request_dodge(&mut self, towards: Vec2, dodge: &Dodge, now: Tick) -> bool {
        let is_granted = self.may_defend(now) && now >= self.dodge_ready;
        if is_granted {
            let (safe_until, until) = (now + dodge.safety.ticks(), now + dodge.lasts.ticks());
            self.dodge_ready = until + dodge.rest.ticks();
            self.enter(State::Dodging { towards, safe_until, until }, now);
        }
        is_granted
    }

    pub fn request_guard(&mut self, combat: &Combat, now: Tick) -> bool {
        let is_granted = self.may_defend(now);
        if is_granted && !matches!(self.state, State::Guarding { .. }) {
            let window = if now >= self.parry_ready { self.traits.parry.ticks() } else { Ticks(0) };
            self.parry_ready = now + combat.parry_rest.ticks();
            self.enter(State::Guarding { parries_until: now + window }, now);
        }
        is_granted
    }

    /// However short the tap, a guard stays up for as long as it parries.
    pub fn lower_guard(&mut self, now: Tick) {
        if matches!(self.state, State::Guarding { parries_until } if now >= parries_until) {
            self.enter(State::Free, now);
        }
    }

    /// A successful parry gives energy, and allows another parry at once.
    pub fn reward_parry(&mut self, combat: &Combat, now: Tick) {
        self.gain_energy(combat.energy_for_a_parry);
        self.parry_ready = now;
    }

    /// Records a strike, and returns whether it is reaching the fighter for the first time.
    pub fn meets(&mut self, strike: u32) -> bool {
        let is_new = !self.met.contains(&strike);
        if is_new {
            self.met.rotate_right(1);
            self.met[0] = strike;
        }
        is_new
    }

    /// Applies a hit's stun unless poise or a respite prevents it, and returns whether the fighter was stunned.
    pub fn take_hit_stun(&mut self, stun: Ticks, combat: &Combat, now: Tick) -> bool {
        let is_poised = !self.can_be_moved()
            || self.traits.poise == Poise::Attacking && self.attack().is_some() && !self.is_recovering(now);
        if is_poised || now < self.respite_until {
            return false;
        }
        let until = now + stun;
        self.hit_streak = (if now <= self.hit_streak.1 { self.hit_streak.0 + 1 } else { 1 }, until + STREAK_GAP);
        if self.hit_streak.0 == HITS_FOR_RESPITE {
            (self.hit_streak.0, self.respite_until) = (0, until + combat.respite.ticks());
        }
        self.hold(Stun::Hit, until, now);
        true
    }

    /// Stuns the fighter, unless it is already stunned for longer.
    pub fn hold(&mut self, cause: Stun, until: Tick, now: Tick) {
        match self.state {
            State::Fallen => {}
            State::Stunned { until: later, .. } if later > until => {}
            _ => self.enter(State::Stunned { cause, until }, now),
        }
    }

    /// Defeats the fighter. It is thrown along the unit vector `away`, or drops out of sight if that is zero.
    pub fn fall(&mut self, away: Vec2, now: Tick) {
        self.slide = away;
        self.enter(State::Fallen, now);
    }

    /// A wind-up or a recovery can be given up for a dodge or a guard.
    fn may_defend(&self, now: Tick) -> bool {
        self.is_ready() || self.attack().is_some_and(|attack| attack.swing(now) != Swing::Active)
    }
}
