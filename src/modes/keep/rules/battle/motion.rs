//! Walking, turning, rolling, rushing and being knocked about.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::{Battle, MOST_FIGHTERS};
use crate::engine::sim::{TICKS_PER_SECOND, Tick};
use crate::modes::keep::rules::attack::Swing;
use crate::modes::keep::rules::fighter::{Fighter, State};
use crate::modes::keep::rules::ground::keep_clear;
use crate::modes::keep::rules::kinds::FeatureKind;
use crate::modes::keep::rules::tuning::Tuning;
use crate::modes::keep::rules::zone::Zone;

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The time from standing still to full speed.
const SECONDS_TO_SPEED: f32 = 0.08;
const SHARE_OF_SPEED_ON_GUARD: f32 = 0.45;
/// In each tick a fighter travels this share of its remaining knock-back.
const SLIDE: f32 = 0.09;
/// With more knock-back than this left, a fighter cannot stop at the edge of a pit.
const PIT_KNOCKBACK: f32 = 0.35;
/// Each tick undoes this share of the overlap between two fighters, so that a crowd pushes apart gently.
const SEPARATION: f32 = 0.2;

impl Battle {
    pub(super) fn move_everyone(&mut self) {
        let now = self.now;
        let solid = self.fighters.iter().filter(|fighter| !is_passing_through(fighter, now));
        let bodies: ArrayVec<_, MOST_FIGHTERS> =
            solid.map(|fighter| (fighter.serial, fighter.position, fighter.traits.radius)).collect();
        let mut plunges = ArrayVec::<_, MOST_FIGHTERS>::new();
        for (handle, fighter) in self.fighters.entries_mut() {
            fighter.was_at = fighter.position;
            fighter.gain_energy(fighter.traits.spirit * TICK);
            let mut wanted = fighter.position + fighter.slide * SLIDE + own_step(fighter, &self.tuning, now);
            fighter.slide *= 1.0 - SLIDE;
            if gives_way(fighter, now) {
                let others = bodies.iter().filter(|body| body.0 != fighter.serial);
                wanted = others.fold(wanted, |wanted, &(_, centre, radius)| {
                    wanted.lerp(keep_clear(wanted, centre, radius + fighter.traits.radius), SEPARATION)
                });
            }
            if fighter.slide.length() > PIT_KNOCKBACK && fighter.state != State::Fallen {
                let mut pits = self.ground.of_kind(FeatureKind::Pit);
                let pit =
                    pits.find(|pit| pit.touches(wanted, fighter.traits.radius) && is_headlong(fighter, pit.centre()));
                plunges.extend(pit.map(|pit| (handle, pit.centre())));
            }
            fighter.position = self.ground.footing(wanted, fighter.traits.radius);
        }
        plunges.into_iter().for_each(|(handle, pit)| self.plunge(handle, pit));
    }
}

/// How far the fighter moves in this tick by its own walking, dodging or attacking.
fn own_step(fighter: &mut Fighter, tuning: &Tuning, now: Tick) -> Vec2 {
    if fighter.is_ready() {
        return walk(fighter, tuning, now);
    }
    fighter.velocity = Vec2::ZERO;
    let share_of = |to: Vec2, by: Tick| (to - fighter.position) / by.since(now).0 as f32;
    match fighter.state {
        State::Dodging { towards, .. } => towards * tuning.dodge.length / tuning.dodge.lasts.ticks().0 as f32,
        State::Attacking(attack) => match (attack.zone, attack.swing(now)) {
            (Zone::Fan { centre, .. }, Swing::Windup) => share_of(centre, attack.lands),
            (Zone::Lane { to, .. }, Swing::Active) if attack.is_a_rush => share_of(to, attack.spent),
            _ => Vec2::ZERO,
        },
        _ => Vec2::ZERO,
    }
}

fn walk(fighter: &mut Fighter, tuning: &Tuning, now: Tick) -> Vec2 {
    let haste = if now < fighter.haste_until { tuning.loot.haste } else { 1.0 };
    let burden = if fighter.state == State::Free { 1.0 } else { SHARE_OF_SPEED_ON_GUARD };
    let speed = fighter.traits.speed * haste * fighter.pace(tuning.ailments, now);
    fighter.velocity = fighter.velocity.move_towards(fighter.heading * speed * burden, speed * TICK / SECONDS_TO_SPEED);
    if let Some(wanted) = fighter.gaze.unwrap_or(fighter.heading).try_normalize() {
        let most = fighter.traits.turns.radians() * TICK;
        let turn = fighter.facing.angle_to(wanted).clamp(-most, most);
        fighter.face(Vec2::from_angle(turn).rotate(fighter.facing).normalize());
    }
    fighter.walked += fighter.velocity.length() * TICK;
    fighter.velocity * TICK
}

/// Whether the knock-back points into the pit. A fighter who only brushes the edge slides along it.
fn is_headlong(fighter: &Fighter, pit: Vec2) -> bool {
    fighter.slide.normalize().dot((pit - fighter.position).normalize_or_zero()) > 0.5
}

fn is_passing_through(fighter: &Fighter, now: Tick) -> bool {
    matches!(fighter.state, State::Dodging { .. } | State::Fallen)
        || fighter.attack().is_some_and(|attack| attack.is_a_rush && attack.swing(now) == Swing::Active)
}

/// An attacker holds its ground, so that its blow stays where it was marked.
fn gives_way(fighter: &Fighter, now: Tick) -> bool {
    let is_planted = fighter.attack().is_some() && !fighter.is_recovering(now) || fighter.state == State::Asleep;
    !is_planted && !is_passing_through(fighter, now) && fighter.can_be_moved()
}
