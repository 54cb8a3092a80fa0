//! The mind of all the foes who know of the hero. Others join them, they ring him, and they take turns.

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
/// How far the noise of a fight carries to a sleeper, and a shout to anyone else.
const EARSHOT: [f32; 2] = [2.2, 7.0];
/// Between one turn and the next, so that two blows can be told apart.
const STAGGER: Ticks = Ticks(48);
/// A turn that has not been used by then goes to someone else.
const PATIENCE: Ticks = Ticks(300);
/// A metre nearer is worth this many ticks of waiting.
const TICKS_PER_METRE: f32 = 40.0;
/// In radians: a member goes round the hero in steps, and never through him.
const LONGEST_STEP: f32 = 0.6;
/// A ring holds this many, and more stand this far behind.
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
            if let Some(turn) = fighter.mind.turn.take_if(|turn| turn.is_used || is_stunned || now >= turn.expires) {
                // The angrier, the less it rests.
                let rest = battle.tuning.breeds[&fighter.kind].rest * (1.0 / (1.0 + 0.5 * fighter.mind.rage as f64));
                fighter.mind.rested = now + rest.ticks();
                // A move that it could not get near enough for is passed over.
                fighter.mind.moves_made += usize::from(!turn.is_used && !is_stunned);
            }
        }
        let is_full = battle.foes().filter(|foe| foe.mind.turn.is_some()).count() >= MOST_ATTACKERS;
        if is_full || now < self.next_turn {
            return;
        }
        let is_keen = |foe: &&mut Fighter| {
            let mind = foe.mind;
            is_member(foe)
                && foe.is_ready()
                && mind.turn.is_none()
                && now >= mind.rested
                && mind.deed != Action::Drinking
        };
        let claim = |foe: &&mut Fighter| foe.mind.rested.0 + (foe.position.distance(hero) * TICKS_PER_METRE) as u32;
        if let Some(foe) = battle.fighters.iter_mut().filter(is_keen).min_by_key(claim) {
            foe.mind.turn = Some(Turn { expires: now + PATIENCE, has_leapt: false, is_used: false });
            self.next_turn = now + STAGGER;
        }
    }
}

fn is_member(fighter: &Fighter) -> bool {
    fighter.is_foe() && fighter.mind.is_alert && fighter.traits.speed > 0.0
}

/// One at a time, so that the word is seen to spread.
fn join_in(battle: &mut Battle) {
    let hears = |foe: &&Fighter| {
        let earshot = EARSHOT[usize::from(foe.state != State::Asleep)];
        battle.fighters.iter().any(|other| is_member(other) && other.position.distance(foe.position) < earshot)
    };
    let newcomer = battle.foes().filter(|foe| !foe.mind.is_alert && foe.traits.speed > 0.0).find(hears);
    if let Some(serial) = newcomer.map(|foe| foe.serial) {
        area::alert(battle, serial);
    }
}

/// Spaces them evenly, in the order in which they already stand, and so that they have least far to go.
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
        member.mind.place = hero + Vec2::from_angle(angle + (error - mean).clamp(-LONGEST_STEP, LONGEST_STEP)) * radius;
    }
}
