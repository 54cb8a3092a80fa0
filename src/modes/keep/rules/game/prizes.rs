//! What the hero is given between fights: boons, and whatever lies behind a gate.

use super::{Next, OniKeep};
use crate::modes::keep::rules::boons::{self, ON_OFFER};
use crate::modes::keep::rules::event::{Feedback, KeepEvent};
use crate::modes::keep::rules::kinds::{Boon, Prize};
use crate::modes::keep::rules::tuning::Traits;

impl OniKeep {
    pub(super) fn offer(&mut self) -> Option<[Boon; ON_OFFER]> {
        boons::offer(&self.tuning, self.battle.hero().kind, &self.boons, &mut self.boon_rng)
    }

    pub(in crate::modes::keep::rules) fn grant(&mut self, boon: Boon) {
        self.boons.push(boon);
        if let Some(technique) = self.tuning.techniques.get(&boon) {
            boons::teach(technique, &mut self.battle.moves);
        }
        self.refit_the_hero(self.battle.hero().vitals.missing());
    }

    /// A stage of one arena has no use for two gates.
    pub(super) fn deal_prizes(&mut self) {
        let has_a_choice = self.arena_count() > 1;
        self.prizes = self.prize_bag.as_mut().filter(|_| has_a_choice).map(|bag| bag.deal(&mut self.prize_rng));
    }

    pub(super) fn go_through(&mut self, prize: Option<Prize>) {
        self.battle.fighters[self.battle.hero].vitals.heal(self.tuning.combat.mending);
        self.battle.events.extend(prize.map(|kind| KeepEvent::Gate { kind }));
        (self.next, self.is_a_trial) = (Next::Arena, prize == Some(Prize::Trial));
        prize.into_iter().for_each(|prize| self.award(prize));
    }

    /// A trial gives nothing until it is won.
    pub(super) fn award(&mut self, prize: Prize) {
        match prize {
            Prize::Boon => self.boons_owed += 1,
            Prize::Health => {
                self.added_health += self.health_of_a_gate();
                self.refit_the_hero(0);
                self.battle.events.push(Feedback::Healed.into());
            }
            Prize::Trial => {}
        }
    }

    pub(super) fn heros_traits(&self) -> Traits {
        let plain = self.tuning.breeds[&self.battle.hero().kind].traits;
        boons::traits_with(&self.boons, Traits { health: plain.health + self.added_health, ..plain }, &self.tuning)
    }

    fn refit_the_hero(&mut self, missing_health: u32) {
        let (traits, hero) = (self.heros_traits(), &mut self.battle.fighters[self.battle.hero]);
        hero.traits = traits;
        hero.refit(missing_health);
    }
}
