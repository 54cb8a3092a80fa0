//! Aiming, using and recharging the powers.

use super::{Events, ShrineDefence};
use crate::engine::sim::Ticks;
use crate::modes::shrine::rules::Cell;
use crate::modes::shrine::rules::command::Refusal;
use crate::modes::shrine::rules::event::{Feedback, ShrineEvent};
use crate::modes::shrine::rules::foe_grid::is_within;
use crate::modes::shrine::rules::kinds::Power;
use crate::modes::shrine::rules::phase::Phase;
use crate::modes::shrine::rules::powers::{Cut, Powers, Ward};
use crate::modes::shrine::rules::tuning::{Restriction, scaled};
use crate::world::sim::{Blow, Faction, Wound};

/// Thrown foes get up this far apart, so that the player can tell them apart.
const GETTING_UP: Ticks = Ticks(14);

impl ShrineDefence {
    /// A trial may have no powers, and neither has a game that was stored before there were any.
    pub fn powers(&self) -> Option<&Powers> {
        self.tuning.powers.as_ref().filter(|_| self.restriction != Some(Restriction::NoPowers))
    }

    /// How far a power has recharged, from 0 to 1.
    pub fn charge(&self, power: Power) -> f32 {
        let left = self.charged_at[power as usize].since(self.clock);
        self.powers().map_or(0.0, |powers| 1.0 - left.0 as f32 / powers.recharge(power).ticks().0 as f32)
    }

    /// Checks everything about the use of a power except its aim.
    pub fn check_power(&self, power: Power) -> Result<&Powers, Refusal> {
        let powers = self.powers().ok_or(Refusal::NotApplicable)?;
        match self.phase {
            _ if self.clock < self.charged_at[power as usize] => Err(Refusal::Recharging),
            Phase::Defend => Ok(powers),
            _ => Err(Refusal::NoRound),
        }
    }

    /// The latest cut, which may be long over.
    pub fn cut(&self) -> Option<&Cut> {
        self.cut.as_ref()
    }

    /// The latest ward, which may be long over.
    pub fn ward(&self) -> Option<&Ward> {
        self.ward.as_ref()
    }

    /// The cut through `cell` that catches the most foes, and their number. Of equal cuts, the samurai takes the one
    /// that meets them head on. A cut that would catch nobody is refused, so that a slip of the finger costs nothing.
    pub fn aim_cut(&self, cell: Cell) -> Result<(Cut, u32), Refusal> {
        let weighed = self.check_power(Power::Cut)?.cut.choices(cell, self.clock).map(|cut| {
            let caught = self.foes.iter().filter(|foe| cut.catches(foe));
            let (count, facing) =
                caught.fold((0, 0.0), |(count, facing), foe| (count + 1, facing - foe.heading().dot(cut.heading)));
            (cut, count, facing)
        });
        let best = weighed.max_by(|a, b| a.1.cmp(&b.1).then(f32::total_cmp(&a.2, &b.2)));
        let best = best.filter(|&(_, count, _)| count > 0 && self.field.plots().contains(cell));
        best.map(|(cut, count, _)| (cut, count)).ok_or(Refusal::NobodyThere)
    }

    /// A ward goes on a road, or in a maze within reach of a route or a walker.
    pub fn aim_ward(&self, cell: Cell) -> Result<Ward, Refusal> {
        let (ward, flow) = (self.check_power(Power::Ward)?.ward, self.field.flow());
        let routes = self.field.open_gates().flat_map(|gate| flow.path(gate)).map(Cell::centre);
        let walkers = self.foes.iter().filter(|foe| !foe.flies()).map(|foe| foe.position);
        let is_in_a_maze = self.field.open_gates().next().is_some()
            && flow.steps_from(cell).is_some()
            && routes.chain(walkers).any(|point| is_within(point, cell.centre(), ward.radius));
        let is_walked = is_in_a_maze || self.field.plots().get(cell).is_some_and(|plot| plot.is_road);
        let (began, until) = (self.clock, self.clock + ward.lasts.ticks());
        is_walked.then_some(Ward { cell, radius: ward.radius, began, until }).ok_or(Refusal::OffTheWay)
    }

    pub(super) fn use_power(&mut self, power: Power, cell: Cell, events: &mut Events) -> Result<(), Refusal> {
        let recharge = self.check_power(power)?.recharge(power);
        match power {
            Power::Cut => {
                self.cut = Some(self.aim_cut(cell)?.0);
                events.push(Feedback::Summoned { cell }.into());
            }
            Power::Ward => {
                self.ward = Some(self.aim_ward(cell)?);
                events.push(ShrineEvent::Ward { cell });
            }
        }
        self.charged_at[power as usize] = self.clock + recharge.ticks();
        self.tried[power.novelty() as usize] = true;
        Ok(())
    }

    pub(super) fn step_powers(&mut self, events: &mut Events) {
        let charged = Power::ALL.into_iter().filter(|&power| self.charged_at[power as usize] == self.clock);
        events.extend(charged.map(|power| ShrineEvent::from(Feedback::Charged(power))));
        let (Some(cut), Some(&Powers { cut: tuning, .. })) =
            (self.cut.filter(|it| it.lands == self.clock), self.powers())
        else {
            return;
        };
        let damage = scaled(tuning.damage, self.level().strength(self.round));
        let (mut struck, mut felled) = (0, 0);
        for foe in self.foes.iter_mut().filter(|foe| cut.catches(foe) && !foe.vitals.has_fallen()) {
            (struck, foe.hurt_at) = (struck + 1, Some(self.clock));
            if foe.vitals.suffer(Blow { from: Faction::People, damage, ignores_armour: false }) == Wound::Felled {
                (felled, foe.is_cut_down) = (felled + 1, true);
            } else if !self.tuning.foes[&foe.kind].steadfast {
                foe.throw_back(tuning.throw, &self.field, self.clock);
                foe.daze(self.clock + tuning.daze.ticks() + Ticks(GETTING_UP.0 * (struck % 6)));
            }
        }
        events.push(ShrineEvent::Cut { cell: cut.cell, struck, felled });
    }
}
