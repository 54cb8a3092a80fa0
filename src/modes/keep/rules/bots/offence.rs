//! Where a bot goes and whom it strikes while no blow is about to land on it.

use glam::Vec2;

use super::defence::Perception;
use super::plan::Plan;
use crate::modes::keep::rules::battle::nearest;
use crate::modes::keep::rules::command::{Command, Press};
use crate::modes::keep::rules::fighter::{Fighter, Stun};
use crate::modes::keep::rules::game::{OniKeep, Phase};
use crate::modes::keep::rules::kinds::{FeatureKind, FighterKind, LootKind, Prize};
use crate::modes::keep::rules::tuning::Goal;

/// How far the bot goes out of its way for a drop during a fight.
const DETOUR: f32 = 4.5;
/// The bot attacks the foes that the goal names, unless another foe is this near.
const PRESSED: f32 = 2.4;
/// The bot waits for the lord's charge this far from the bell's centre.
const BAIT: f32 = 2.0;

pub fn plan(game: &OniKeep, perception: &Perception) -> Plan {
    let (battle, hero) = (game.battle(), game.battle().hero());
    let walk_to = |place: Vec2| {
        let way = battle.ground.way(hero.position, place, hero.traits.radius);
        let waits = hero.position.distance(place) < 0.7
            || perception.fears(game, hero.position + way) && !perception.fears(game, hero.position);
        Plan { push: if waits { Vec2::ZERO } else { way }, action: None }
    };
    if let Some(place) = pickup_or_spring(game) {
        return walk_to(place);
    }
    if game.phase() == Phase::Onward {
        return Plan { push: Vec2::ZERO, action: best_gate(game).map(|gate| Command::WalkTo(gate.into())) };
    }
    let Some(foe) = choose_foe(game) else { return bait(game).map(walk_to).unwrap_or_default() };
    let Some(attack) = game.move_for(Press::Attack) else { return Plan::default() };
    let gap = hero.position.distance(foe.position) - foe.traits.radius;
    if gap > 0.85 * game.tuning_of(attack).shape.range() || !battle.ground.can_see(hero.position, foe.position) {
        return walk_to(foe.position);
    }
    let action = skill(game, foe).map_or(Command::Pursue(foe.serial), Command::Press);
    Plan { push: Vec2::ZERO, action: Some(action) }
}

/// Health for a hero who is badly hurt, a trial for one who is nearly whole, and otherwise a boon.
fn best_gate(game: &OniKeep) -> Option<Vec2> {
    let order = match game.battle().hero().vitals.share() {
        ..0.5 => [Prize::Health, Prize::Boon, Prize::Trial],
        0.85.. => [Prize::Trial, Prize::Boon, Prize::Health],
        _ => [Prize::Boon, Prize::Health, Prize::Trial],
    };
    let gates = game.gates().into_iter();
    gates.min_by_key(|gate| order.iter().position(|&prize| gate.prize == Some(prize))).map(|gate| gate.position)
}

/// A drop or a spring that is worth the walk.
fn pickup_or_spring(game: &OniKeep) -> Option<Vec2> {
    let (battle, hero) = (game.battle(), game.battle().hero());
    let (health, is_calm) = (hero.vitals.share(), game.phase() == Phase::Onward);
    let is_busy = battle.foes().any(|foe| foe.stun() == Some(Stun::Dazed));
    let mut loot = battle.loot.iter().filter(|loot| match loot.kind {
        LootKind::Healing => health < 0.85,
        _ => !is_calm && !is_busy && loot.position.distance(hero.position) < DETOUR,
    });
    let mut springs = battle.springs().filter(|spring| {
        let is_drinking = is_calm || spring.touches(hero.position, 0.0);
        health < if is_drinking { 0.8 } else { 0.4 }
    });
    loot.next().map(|loot| loot.position).or(springs.next().map(|spring| spring.centre()))
}

fn choose_foe(game: &OniKeep) -> Option<&Fighter> {
    let (battle, from) = (game.battle(), game.battle().hero().position);
    let is_open = |foe: &&Fighter| foe.kind != FighterKind::Lord || foe.stun() == Some(Stun::Dazed);
    let closest = nearest(battle.foes().filter(is_open), from)?;
    let wanted = match game.goal() {
        Goal::Boss => return battle.foes().find(|foe| foe.stun() == Some(Stun::Dazed)).or(Some(closest)),
        Goal::Spawners => FighterKind::Spawner,
        Goal::Free(_) => FighterKind::Villager,
        Goal::Defeat(_) | Goal::Survive(_) => return Some(closest),
    };
    let goal = nearest(battle.foes().filter(|foe| foe.kind == wanted), from);
    goal.filter(|_| closest.position.distance(from) > PRESSED).or(Some(closest))
}

/// Where to stand to lure the lord into the bell: behind it at first, and in front of it once he has raged and avoids
/// it.
fn bait(game: &OniKeep) -> Option<Vec2> {
    let bell = game.battle().ground.of_kind(FeatureKind::Bell).next()?.centre();
    let lord = game.battle().foes().next()?;
    Some(bell + (bell - lord.position).normalize_or(Vec2::Y) * if lord.ai.rage == 0 { BAIT } else { -BAIT })
}

fn skill(game: &OniKeep, foe: &Fighter) -> Option<Press> {
    let (battle, hero) = (game.battle(), game.battle().hero());
    let centre = if hero.kind == FighterKind::Samurai { hero.position } else { foe.position };
    let crowd = battle.foes().filter(|other| other.position.distance(centre) < 2.6).count();
    let is_tough = foe.vitals.health() > 60;
    let press = match (crowd >= 2, is_tough) {
        (true, _) => Press::FirstSkill,
        (false, true) if hero.kind == FighterKind::Archer && !foe.can_be_moved() => Press::FirstSkill,
        (false, true) => Press::SecondSkill,
        (false, false) => return None,
    };
    game.move_for(press).is_some_and(|kind| hero.energy >= game.tuning_of(kind).energy).then_some(press)
}
