//! Invasion's bots. An archer looks ahead for the longest chain that still leaves him time for everything else.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};
use rand::RngExt;
use rand_distr::StandardNormal;

use super::chain::{Chains, MOST_RAIDERS};
use super::game::{Choice, Invasion};
use super::kinds::MountKind;
use super::raider::Raider;
use crate::engine::rules::bot::{Idle, Masher};
use crate::engine::rules::{Bot, Rules, Skill};
use crate::engine::sim::{Seconds, Seed, Stream, Tick, Ticks};
use crate::world::sim::Shot;

/// Bots play as if on a phone that is 800 dp long.
const METRES_PER_DP: f32 = 0.04;
/// An archer weighs moments this far apart.
const STEP: usize = 8;
/// He means to hit each raider at least this long before it escapes.
const MARGIN: Ticks = Ticks(26);
/// This much of each side of the sky is off the screen, or behind an inset.
const OUT_OF_VIEW: f32 = 1.5;
/// He counts a rescue as this many links.
const RESCUE_WORTH: usize = 2;

pub fn bot(skill: Skill, seed: Seed) -> Box<dyn Bot<Invasion>> {
    let rng = seed.stream("bot");
    match skill {
        Skill::Perfect => Box::new(Archer::perfect(rng)),
        Skill::Human | Skill::Novice => Box::new(Archer {
            reaction: Ticks(36),
            search: Ticks(5),
            tracking_error: Seconds(0.08),
            patience: Ticks(180),
            error_dp: 12.0,
            timing_error: Seconds(0.15),
            ..Archer::perfect(rng)
        }),
        Skill::Masher => {
            Box::new(SkyMasher(Masher::new(rng, |rng| Shot::new(Vec2::from(rng.random::<[f32; 2]>()), METRES_PER_DP))))
        }
        Skill::Idle => Box::new(Idle),
    }
}

/// Its masher gives a place as shares of the sky's width and height.
struct SkyMasher(Masher<Shot>);

impl Bot<Invasion> for SkyMasher {
    fn command(&mut self, game: &Invasion) -> Option<Shot> {
        let [low, high] = game.layout().sky.corners();
        self.0.command(game).map(|shares| Shot::new(low + (high - low) * shares.point(), METRES_PER_DP))
    }
}

pub struct Archer {
    /// The time from choosing a target to tapping it, at the soonest.
    reaction: Ticks,
    /// How much longer he takes for each thing in the air that he has to look over.
    search: Ticks,
    /// How much longer than that he will wait for a better chain.
    pub patience: Ticks,
    /// The standard deviations of his aim on each axis, of the moment that he waits for, and of the moment at
    /// which he takes a moving target to be.
    error_dp: f32,
    timing_error: Seconds,
    tracking_error: Seconds,
    plan: Option<Plan>,
    /// When he next thinks again about a tap that is still some way off.
    reconsiders: Tick,
    rng: Stream,
}

#[derive(Clone, Copy)]
struct Plan {
    aim: Aim,
    lands: Tick,
}

#[derive(Clone, Copy)]
enum Aim {
    /// A raider's serial.
    Raider(u32),
    Mount(usize),
    Point(Vec2),
}

impl Bot<Invasion> for Archer {
    fn command(&mut self, game: &Invasion) -> Option<Shot> {
        let now = game.now();
        let in_the_air =
            game.raiders().filter(|raider| raider.is_flying(now.seconds())).count() + game.lanterns().count();
        let soonest =
            now + Ticks((f64::from(self.reaction.0 + self.search.0 * in_the_air as u32) * game.time_rate()) as u32);
        if self.plan.is_none_or(|plan| now >= self.reconsiders && plan.lands > soonest) {
            (self.plan, self.reconsiders) = (self.think(game, soonest), soonest);
        }
        let Plan { aim, lands } = self.plan?;
        self.plan.take_if(|_| now.next() >= lands || aim.place(game, lands.seconds()).is_none())?;
        let place = aim.place(
            game,
            lands.seconds() + (self.tracking_error * game.time_rate() * self.rng.sample(StandardNormal)).0,
        );
        let error = vec2(self.rng.sample(StandardNormal), self.rng.sample(StandardNormal)) * self.error_dp;
        Some(Shot::new(place? + error * METRES_PER_DP, METRES_PER_DP))
    }
}

impl Aim {
    fn place(self, game: &Invasion, time: f64) -> Option<Vec2> {
        match self {
            Self::Raider(serial) => {
                game.raiders().find(|it| it.saucer.serial == serial && it.doom.is_none()).map(|it| it.position(time))
            }
            Self::Mount(mount) => game.ship()?.targets(time).find(|it| it.0 == mount).map(|it| it.1.flight.from),
            Self::Point(point) => Some(point),
        }
    }
}

impl Archer {
    /// Even he is held to five taps a second.
    pub fn perfect(rng: Stream) -> Self {
        Self {
            reaction: Ticks(24),
            search: Ticks(0),
            patience: Ticks(360),
            error_dp: 0.0,
            timing_error: Seconds(0.0),
            tracking_error: Seconds(0.0),
            plan: None,
            reconsiders: Tick(0),
            rng,
        }
    }

    /// While he waits for a chain, he fills the time with mounts and shields.
    fn think(&mut self, game: &Invasion, soonest: Tick) -> Option<Plan> {
        let at_once = |aim| Plan { aim, lands: soonest };
        if let Some((_, place)) = game.choices().find(|&(choice, _)| choice == Choice::PlayOn) {
            return Some(at_once(Aim::Point(place)));
        }
        let gap = soonest.since(game.now());
        let mount = game.ship().and_then(|ship| {
            let open = ship.targets(soonest.seconds()).filter(|(_, mount)| soonest <= mount.flight.ends);
            open.min_by_key(|(_, mount)| (mount.kind != MountKind::Turret, mount.flight.ends))
        });
        let shielded = game.raiders().find(|raider| {
            raider.has_a_shield
                && raider.is_flying(soonest.seconds())
                && is_in_view(game, raider.position(soonest.seconds()))
        });
        let chore = mount.map(|(index, _)| Aim::Mount(index)).or(shielded.map(|it| Aim::Raider(it.saucer.serial)));
        let chain = self.best_chain(game, soonest, gap);
        let Some(plan) = chain.filter(|plan| chore.is_none() || plan.lands < soonest + gap) else {
            return chore.map(at_once);
        };
        let error = self.timing_error * self.rng.sample(StandardNormal);
        let lands = Tick::nearest(plan.lands.seconds() + if plan.lands > soonest { error.0 } else { 0.0 });
        Some(Plan { lands: lands.max(soonest), ..plan })
    }

    /// The best tap that takes the raider which will escape first. Of equal ones, he prefers one in the open.
    /// `gap` is the least time between taps.
    fn best_chain(&self, game: &Invasion, soonest: Tick, gap: Ticks) -> Option<Plan> {
        let mut threats: ArrayVec<&Raider, MOST_RAIDERS> =
            game.raiders().filter(|it| it.doom.is_none() && soonest <= it.saucer.flight.ends).collect();
        threats.sort_unstable_by_key(|raider| (raider.saucer.flight.ends, raider.saucer.serial));
        let urgent = threats.iter().find(|raider| raider.saucer.flight.launched <= game.now())?;
        let last = (soonest + self.patience).min(urgent.saucer.flight.ends - MARGIN).max(soonest);
        let mut best: Option<((bool, usize, bool), Plan)> = None;
        for lands in (soonest.0..=last.0).step_by(STEP).map(Tick) {
            let chains = game.chains(lands.seconds());
            for first in (0..chains.nodes.len()).filter(|&first| is_in_view(game, chains.nodes[first].wedge.apex)) {
                let (worth, caught) = outcome_of(game, &chains, first, lands);
                let serial = chains.nodes[first].raider.saucer.serial;
                if serial != urgent.saucer.serial && !caught.contains(&urgent.saucer.serial) {
                    continue;
                }
                let left = threats.iter().filter(|raider| !caught.contains(&raider.saucer.serial));
                let is_safe =
                    (1..).zip(left).all(|(taps, it)| lands + Ticks(taps * gap.0) + MARGIN <= it.saucer.flight.ends);
                let merit = (is_safe, worth, game.layout().open.contains(chains.nodes[first].wedge.apex));
                if (is_safe || lands == soonest) && best.is_none_or(|(best, _)| merit > best) {
                    best = Some((merit, Plan { aim: Aim::Raider(serial), lands }));
                }
            }
        }
        best.map(|(_, plan)| plan)
    }
}

fn is_in_view(game: &Invasion, place: Vec2) -> bool {
    place.x.abs() < game.layout().sky.half_width - OUT_OF_VIEW
}

/// What a tap on this node is worth, and the serials of the raiders that it brings down.
fn outcome_of(game: &Invasion, chains: &Chains, first: usize, lands: Tick) -> (usize, ArrayVec<u32, MOST_RAIDERS>) {
    if chains.nodes[first].raider.has_a_shield {
        return Default::default();
    }
    let (time, links) = (lands.seconds(), chains.from(first));
    let nodes = links.iter().map(|link| chains.nodes[link.node]);
    let worth = nodes.clone().map(|node| {
        let hits_the_ship = game.ship().is_some_and(|ship| ship.is_in(node.wedge, time));
        1 + usize::from(hits_the_ship) + RESCUE_WORTH * usize::from(node.raider.lift(time).is_some())
    });
    (worth.sum(), nodes.map(|node| node.raider.saucer.serial).collect())
}
