//! A rough estimate of how a set of towers would fare against the coming rounds.

use glam::Vec2;

use super::threat::Threat;
use crate::modes::shrine::rules::field::Field;
use crate::modes::shrine::rules::foe_grid::is_within;
use crate::modes::shrine::rules::kinds::TowerKind;
use crate::modes::shrine::rules::tuning::Tier;
use crate::modes::shrine::rules::{Cell, Design, FlowField, ShrineDefence, Special};

/// Of a longer route, only this many cells before the shrine are defended.
const LONGEST_LANE: usize = 64;

/// A tower that has been built, or that the bot is considering.
#[derive(Clone, Copy)]
pub struct PlannedTower<'a> {
    pub cell: Cell,
    pub kind: TowerKind,
    pub tier: &'a Tier,
    pub haste: f32,
}

#[derive(Clone)]
pub struct DefenceEstimate<'a> {
    threats: &'a [Threat],
    lanes: Vec<Lane>,
    /// The damage that one foe of each threat would take, if nothing slowed it.
    harm: Vec<f32>,
}

/// One route, on foot or by air.
#[derive(Clone)]
struct Lane {
    route: usize,
    flies: bool,
    stretches: Vec<Stretch>,
    /// How many times longer a maze has made the lane. A longer lane also helps the towers that will be built later.
    winding: f32,
}

/// One cell's length of a lane.
#[derive(Clone, Copy)]
struct Stretch {
    middle: Vec2,
    /// The damage a second that towers can deal to this stretch.
    fire: f32,
    slow: f32,
}

impl<'a> DefenceEstimate<'a> {
    /// `flow` gives the paths that foes on open routes would take.
    pub fn new(field: &Field, flow: &FlowField, threats: &'a [Threat], planned_towers: &[PlannedTower]) -> Self {
        let mut lanes: Vec<Lane> = Vec::new();
        for threat in threats {
            if !lanes.iter().any(|lane| lane.carries(threat)) {
                lanes.push(Lane::new(field, flow, threat));
            }
        }
        let mut estimate = Self { threats, lanes, harm: vec![0.0; threats.len()] };
        planned_towers.iter().for_each(|&planned| estimate.count(planned, 1.0));
        estimate
    }

    /// The estimate with one more tower, which may replace a weaker one.
    pub fn with(&self, planned: PlannedTower, replaced: Option<PlannedTower>) -> Self {
        let mut estimate = self.clone();
        replaced.into_iter().for_each(|planned| estimate.count(planned, -1.0));
        estimate.count(planned, 1.0);
        estimate
    }

    /// The danger falls ever more slowly as a threat is outmatched, so the weakest part of the defence is always the
    /// one most worth improving.
    pub fn danger(&self) -> f32 {
        let of_lane = |lane: &Lane| {
            let (threats, delay) = (self.threats.iter().zip(&self.harm), lane.delay());
            let carried = threats.filter(|(threat, _)| lane.carries(threat));
            let margins = carried.map(|(threat, harm)| (threat.weight, 0.6 + harm * delay / threat.health));
            margins.map(|(weight, margin)| weight / (margin * margin)).sum::<f32>() / lane.winding
        };
        self.lanes.iter().map(of_lane).sum()
    }

    pub fn is_near_a_lane(&self, cell: Cell, reach: f32) -> bool {
        self.lanes.iter().flat_map(|lane| &lane.stretches).any(|it| is_within(it.middle, cell.centre(), reach))
    }

    fn count(&mut self, planned: PlannedTower, sign: f32) {
        let (centre, tier) = (planned.cell.centre(), planned.tier);
        let fire = sign * tier.mean_damage() as f32 / tier.reload.0 as f32;
        for lane in self.lanes.iter_mut().filter(|lane| !lane.flies || tier.reaches_the_air(planned.kind)) {
            let mut covered = 0.0;
            for stretch in lane.stretches.iter_mut().filter(|it| is_within(it.middle, centre, tier.range)) {
                (stretch.fire, stretch.slow) = (stretch.fire + fire, stretch.slow.max(planned.slow(lane.flies)));
                covered += 1.0;
            }
            for (threat, harm) in self.threats.iter().zip(&mut self.harm) {
                if covered > 0.0 && lane.carries(threat) {
                    *harm += sign * planned.harm(threat, covered);
                }
            }
        }
    }
}

impl Lane {
    fn new(field: &Field, flow: &FlowField, &Threat { route, flies, .. }: &Threat) -> Self {
        let (way, shrine) = (&field.ways[route], field.shrine.centre());
        let gate = way.gate.centre();
        let middles: Vec<_> = match way.road[..] {
            _ if flies => {
                (0..=gate.distance(shrine) as u32).map(|step| gate.move_towards(shrine, step as f32)).collect()
            }
            [] => flow.path(way.gate).map(Cell::centre).collect(),
            _ => way.road.iter().map(|cell| cell.centre()).collect(),
        };
        let shortest = field.rampage().steps_from(way.gate).filter(|_| way.road.is_empty() && !flies);
        let winding = shortest.map_or(1.0, |steps| middles.len() as f32 / f32::from(steps + 1));
        // The last cell is the shrine, where it is too late to stop a foe.
        let defended = middles.into_iter().rev().skip(1).take(LONGEST_LANE);
        let stretches = defended.map(|middle| Stretch { middle, fire: 0.0, slow: 0.0 }).collect();
        Self { route, flies, stretches, winding }
    }

    fn carries(&self, threat: &Threat) -> bool {
        (self.route, self.flies) == (threat.route, threat.flies)
    }

    /// The factor by which slowing multiplies the damage. It is less than the time gained, because a tower that is
    /// already busy gains nothing.
    fn delay(&self) -> f32 {
        let fire: f32 = self.stretches.iter().map(|it| it.fire).sum();
        let gained: f32 = self.stretches.iter().map(|it| it.fire * it.slow / (1.0 - it.slow)).sum();
        1.0 + 0.5 * gained / fire.max(1.0)
    }
}

impl<'a> PlannedTower<'a> {
    pub fn new(game: &'a ShrineDefence, cell: Cell, design: Design) -> Self {
        Self { cell, kind: design.kind, tier: game.stats(design), haste: game.haste_on(cell) }
    }

    /// The share of its speed that a foe loses, with the time that it spends stunned.
    fn slow(self, flies: bool) -> f32 {
        let stunned = match self.tier.special {
            Some(Special::Stun { every, lasts }) if !flies => lasts.0 / (f64::from(every) * self.tier.reload.0),
            _ => 0.0,
        };
        self.tier.slow + (1.0 - self.tier.slow) * stunned.min(0.5) as f32
    }

    /// The damage that this tower does to each foe of a threat, over the `covered` cells of the lane.
    fn harm(self, threat: &Threat, covered: f32) -> f32 {
        let Tier { splash, lasts, special, .. } = *self.tier;
        // A chain leaps out of the range at both ends.
        let covered = covered + if let Some(Special::Chain { reach, .. }) = special { reach } else { 0.0 };
        let (reload, in_range) = (self.tier.reload.0 as f32 / (1.0 + self.haste), covered / threat.speed);
        let (damage, burn) = (self.tier.mean_damage() as f32, self.tier.mean_burn() as f32);
        let damage = match special {
            Some(Special::Finish(share)) => damage / (1.0 - share).max(0.5),
            Some(Special::Focus { gain, most }) => {
                // A foe that takes n blows takes the first n steps of the ramp.
                let blows = (2.0 * threat.health / (damage * gain).max(1.0)).sqrt().min(in_range / reload);
                damage * (1.0 + gain * (blows / 2.0).min(most.into()))
            }
            _ => damage,
        };
        let armour = if self.tier.ignores_armour(self.kind) { 0.0 } else { threat.armour };
        let blow = damage * (1.0 - armour) + 2.0 * burn * reload.min(lasts.0 as f32);
        let (rate, spacing) = (blow.min(threat.health) / reload, threat.gap * threat.speed);
        let struck = match (special, self.kind) {
            (_, TowerKind::Taiko | TowerKind::Fence) => return if threat.flies { 0.0 } else { rate * in_range },
            (Some(Special::Volley(targets)), _) => (covered / spacing).clamp(1.0, targets.into()),
            (Some(Special::Chain { foes, reach }), _) if spacing <= reach => foes.into(),
            (Some(Special::Blaze(lasts)), _) => 1.0 + 1.3 * splash / spacing + 0.5 * lasts.0 as f32 / threat.gap,
            (_, TowerKind::Archer) => 1.0,
            (_, TowerKind::Lantern) => 1.0 + 1.3 * splash / spacing,
            (_, TowerKind::Fox) => 1.0 + 2.0 * splash / spacing,
        };
        let busy = in_range + (threat.count - 1.0) * threat.gap.min(in_range);
        rate * (struck.min(threat.count) * busy / threat.count).min(in_range)
    }
}
