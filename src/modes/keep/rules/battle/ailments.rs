//! Burning and chill, which some boons give to the hero's blows.

use glam::Vec2;

use super::Battle;
use super::hits::{Hit, suffer};
use crate::modes::keep::rules::event::{Exposure, KeepEvent};
use crate::modes::keep::rules::kinds::MoveKind;
use crate::modes::keep::rules::tuning::{Ailment, Move};

impl Battle {
    pub(super) fn inflict(&mut self, hit: &Hit, tuning: &Move) {
        let (Some(ailment), Some(ailments)) = (tuning.inflicts, self.tuning.ailments) else { return };
        let (target, until) = (&mut self.fighters[hit.target], self.now + ailments.lasts.ticks());
        *if ailment == Ailment::Burn { &mut target.burning_until } else { &mut target.chilled_until } = until;
    }

    /// What the damage of a blow by the hero is multiplied by, for the ailments that its target has.
    pub(super) fn advantage(&self, hit: &Hit) -> f32 {
        let (traits, is_his) = (self.hero().traits, hit.strike.by.is_some_and(|by| by.kind.is_hero()));
        let shares = [(Ailment::Burn, traits.on_the_burning), (Ailment::Chill, traits.on_the_chilled)].into_iter();
        let earned = shares.filter(|&(ailment, _)| is_his && self.fighters[hit.target].has(ailment, self.now));
        earned.fold(1.0, |factor, (_, share)| factor + share)
    }

    /// A burn neither stuns nor can be guarded, so it is not resolved as a blow is.
    pub(super) fn burn(&mut self) {
        let (Some(ailments), now) = (self.tuning.ailments, self.now) else { return };
        let is_due = |serial: u32| (now.0 + serial).is_multiple_of(ailments.burn_every.ticks().0);
        for who in self.handles_of(|it| it.is_foe() && it.has(Ailment::Burn, now) && is_due(it.serial)) {
            let (strike, hero) = (self.strike_by(self.hero, MoveKind::Burn), self.hero().position);
            let target = &mut self.fighters[who];
            let damage = suffer(target, strike, self.moves[&strike.kind].damage as f32, false);
            let (kind, on) = (strike.kind, Exposure::Front);
            self.events.push(KeepEvent::Hit { who: strike.by, target: target.who(), kind, damage, on });
            if target.vitals.has_fallen() {
                target.fall((target.position - hero).normalize_or(Vec2::X), now);
            }
        }
    }
}
