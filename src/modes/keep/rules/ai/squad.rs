//! The AI of the squad, which is every foe that knows of the hero. The squad recruits other foes, surrounds the hero,
//! and takes turns to attack.

use std::f32::consts::{PI, TAU};

use arrayvec::ArrayVec;
use glam::Vec2;

use super::area;
use crate::engine::sim::{Tick, Ticks};
use crate::modes::keep::rules::ai_state::Action;
use crate::modes::keep::rules::ai_state::Turn;
use crate::modes::keep::rules::battle::{Battle, MOST_FIGHTERS};
use crate::modes::keep::rules::behaviour::Node::{self, Leaf, Parallel, Sequence};
use crate::modes::keep::rules::behaviour::Status;
use crate::modes::keep::rules::fighter::{Fighter, State};

const MOST_ATTACKERS: usize = 2;
/// How far away a sleeping foe hears the squad, and how far away a waking one does.
const EARSHOT: [f32; 2] = [2.2, 7.0];
/// The least time between two turns to attack, so that the player can tell two blows apart.
const STAGGER: Ticks = Ticks(48);
/// A turn that has not been used within this time goes to another foe.
const PATIENCE: Ticks = Ticks(300);
/// In the queue for a turn, being a metre nearer to the hero is worth this many ticks of waiting.
const TICKS_PER_METRE: f32 = 40.0;
/// A member moves at most this many radians round the hero at a time, so that it never walks through him.
const LONGEST_STEP: f32 = 0.6;
/// A ring holds this many foes. Any more form further rings, each `RANK` metres behind the last.
const RING: usize = 14;
const RANK: f32 = 0.9;

#[derive(Default)]
pub struct Squad {
    next_turn: Tick,
}

#[derive(Clone, Copy)]
enum Task {
    HasMembers,
    JoinIn,
    Surround,
    TakeTurns,
}

const TREE: Node<Task> =
    Sequence(&[Leaf(Task::HasMembers), Parallel(&[Leaf(Task::JoinIn), Leaf(Task::Surround), Leaf(Task::TakeTurns)])]);

impl Squad {
    pub fn think(&mut self, battle: &mut Battle) {
        TREE.run(&mut |task| {
            match task {
                Task::HasMembers => return battle.fighters.iter().any(is_member).into(),
                Task::JoinIn => join_in(battle),
                Task::Surround => surround(battle),
                Task::TakeTurns => self.take_turns(battle),
            }
            Status::Running
        });
    }

    fn take_turns(&mut self, battle: &mut Battle) {
        let (now, hero) = (battle.now, battle.hero().position);
        for fighter in battle.fighters.iter_mut().filter(|fighter| fighter.attack().is_none()) {
            let is_stunned = fighter.stun().is_some();
            if let Some(turn) = fighter.ai.turn.take_if(|turn| turn.is_used || is_stunned || now >= turn.expires) {
                // A foe rests less with each rage.
                let rest = battle.tuning.breeds[&fighter.kind].rest * (1.0 / (1.0 + 0.5 * fighter.ai.rage as f64));
                fighter.ai.rested = now + rest.ticks();
                // The foe skips a move that it could not get near enough to use.
                fighter.ai.moves_made += usize::from(!turn.is_used && !is_stunned);
            }
        }
        let is_full = battle.foes().filter(|foe| foe.ai.turn.is_some()).count() >= MOST_ATTACKERS;
        if is_full || now < self.next_turn {
            return;
        }
        let is_keen = |foe: &&mut Fighter| {
            let ai = foe.ai;
            is_member(foe) && foe.is_ready() && ai.turn.is_none() && now >= ai.rested && ai.action != Action::Drinking
        };
        let claim = |foe: &&mut Fighter| foe.ai.rested.0 + (foe.position.distance(hero) * TICKS_PER_METRE) as u32;
        if let Some(foe) = battle.fighters.iter_mut().filter(is_keen).min_by_key(claim) {
            foe.ai.turn = Some(Turn { expires: now + PATIENCE, has_leapt: false, is_used: false });
            self.next_turn = now + STAGGER;
        }
    }
}

fn is_member(fighter: &Fighter) -> bool {
    fighter.is_foe() && fighter.ai.is_alert && fighter.traits.speed > 0.0
}

/// Alerts one foe at a time, so that the player sees the alarm spread.
fn join_in(battle: &mut Battle) {
    let hears = |foe: &&Fighter| {
        let earshot = EARSHOT[usize::from(foe.state != State::Asleep)];
        battle.fighters.iter().any(|other| is_member(other) && other.position.distance(foe.position) < earshot)
    };
    let newcomer = battle.foes().filter(|foe| !foe.ai.is_alert && foe.traits.speed > 0.0).find(hears);
    if let Some(serial) = newcomer.map(|foe| foe.serial) {
        area::alert(battle, serial);
    }
}

/// Spaces the members evenly round the hero, in the order in which they already stand, so that they have the least
/// distance to go.
fn surround(battle: &mut Battle) {
    let hero = battle.hero().position;
    let members = battle.fighters.entries().filter(|(_, fighter)| is_member(fighter));
    let mut ring: ArrayVec<_, MOST_FIGHTERS> =
        members.map(|(handle, fighter)| ((fighter.position - hero).to_angle(), handle)).collect();
    // The handle settles a tie, so an unstable sort has one result.
    ring.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let (spacing, ranks) = (TAU / ring.len() as f32, ring.len().div_ceil(RING));
    let errors = || ring.iter().enumerate().map(|(index, &(angle, _))| spacing * index as f32 - PI - angle);
    let mean = errors().sum::<f32>() / ring.len() as f32;
    for ((index, &(angle, handle)), error) in ring.iter().enumerate().zip(errors()) {
        let member = &mut battle.fighters[handle];
        let radius = battle.tuning.breeds[&member.kind].standoff + RANK * (index % ranks) as f32;
        member.ai.place = hero + Vec2::from_angle(angle + (error - mean).clamp(-LONGEST_STEP, LONGEST_STEP)) * radius;
    }
}
