//! Spawns an arena's foes, one batch after another.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use rand::RngExt;

use super::battle::Battle;
use super::event::Feedback;
use super::ground::FIELD;
use super::kinds::FighterKind;
use super::tuning::{Arena, Goal, Stage};
use crate::engine::sim::{Tick, Ticks};

pub const LARGEST_BATCH: usize = 16;
/// How long the ground shows where a foe will appear.
const WARNING: Ticks = Ticks(100);
/// The time between two foes of a batch, and the least time from its last foe to the next batch.
const SPAWN_INTERVAL: Ticks = Ticks(22);
const LEAST_BATCH_GAP: Ticks = Ticks(150);
/// Batches grow no stronger after this many.
const MOST_GROWTH: u32 = 12;
/// How far from a spawner its foes appear.
const SPAWNER_OFFSET: f32 = 1.7;
/// A foe appears at the first of `TRIES` random places that is this far from the hero, or else at the last of them.
const HERO_CLEARANCE: f32 = 4.0;
/// No foe appears beyond this point, where a hand may hide it.
const UNDER_A_THUMB: Vec2 = vec2(13.5, 4.0);
const TRIES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct PendingSpawn {
    pub position: Vec2,
    pub since: Tick,
    pub due: Tick,
    kind: FighterKind,
    strength: f32,
    is_worth_points: bool,
}

#[derive(Default)]
pub struct Waves {
    /// The share that is added to the foes' health and damage, before any growth.
    strength: f32,
    pub pending_spawns: ArrayVec<PendingSpawn, LARGEST_BATCH>,
    pub batches_sent: u32,
    /// When the last batch was sent, or when the fight began.
    sent_at: Tick,
}

impl Waves {
    pub fn new(now: Tick, strength: f32) -> Self {
        Self { sent_at: now, strength, ..Self::default() }
    }

    /// `wanted` is how many more foes the goal asks for, if it counts them.
    pub fn run(&mut self, battle: &mut Battle, stage: &Stage, arena: &Arena, wanted: Option<u32>) {
        let now = battle.now;
        self.pending_spawns.retain(|pending| {
            let is_due = now >= pending.due;
            if is_due && let Some(foe) = battle.spawn_foe(pending.kind, pending.position, pending.strength) {
                foe.traits.points *= u32::from(pending.is_worth_points);
                let who = foe.who();
                battle.events.push(Feedback::Arrival(who).into());
            }
            !is_due
        });
        let present = battle.foes().filter(|foe| foe.kind != FighterKind::Spawner).count() as u32;
        let is_due = if arena.goal == Goal::Boss {
            battle.foes().any(|foe| foe.ai.rage as u32 > self.batches_sent)
        } else {
            let waited = now.since(self.sent_at);
            present < arena.crowd
                && (waited >= arena.every.ticks() || present <= arena.lull && waited >= LEAST_BATCH_GAP)
        };
        let room = wanted.map_or(u32::MAX, |wanted| wanted.saturating_sub(present));
        if is_due && room > 0 && self.pending_spawns.is_empty() {
            self.send(battle, stage, arena, room);
        }
    }

    fn send(&mut self, battle: &mut Battle, stage: &Stage, arena: &Arena, room: u32) {
        let batch = &arena.batches[(self.batches_sent as usize).min(arena.batches.len() - 1)];
        let strength = self.strength + stage.growth * self.batches_sent.min(MOST_GROWTH) as f32;
        // Repeated batches score nothing, or the best way to score would be to spare the last spawner or villager.
        let is_dawdling =
            matches!(arena.goal, Goal::Spawners | Goal::Free(_)) && self.batches_sent as usize >= arena.batches.len();
        self.sent_at = battle.now;
        for (index, &kind) in (0..room).zip(batch) {
            let (position, since) = (place(battle, self.batches_sent + index), self.sent_at);
            self.pending_spawns.push(PendingSpawn {
                position,
                since,
                due: since + WARNING,
                kind,
                strength,
                is_worth_points: !is_dawdling,
            });
            self.sent_at = since + SPAWN_INTERVAL;
        }
        self.batches_sent += 1;
    }
}

/// Chooses where a foe appears: beside each spawner in turn, or anywhere if there is none.
fn place(battle: &mut Battle, turn: u32) -> Vec2 {
    let spawners = || battle.foes().filter(|foe| foe.kind == FighterKind::Spawner);
    let spawner = spawners().cycle().nth(turn as usize % spawners().count().max(1)).map(|spawner| spawner.position);
    let hero = battle.hero().position;
    let mut place = hero;
    for _ in 0..TRIES {
        let share = vec2(battle.rng.random_range(0.05..0.95), battle.rng.random_range(0.05..0.95));
        let beside = spawner.map(|spawner| spawner + (share - 0.5).normalize_or(Vec2::Y) * SPAWNER_OFFSET);
        place = battle.ground.footing(beside.unwrap_or(share * FIELD), 0.6);
        if place.distance(hero) >= HERO_CLEARANCE && !place.cmpgt(UNDER_A_THUMB).all() {
            break;
        }
    }
    place
}
