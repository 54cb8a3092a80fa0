//! The part of a tick that concerns the saucer over the road.

use super::OniRun;
use crate::engine::sim::{Metres, Tick, Ticks};
use crate::modes::run::rules::director::Lull;
use crate::modes::run::rules::pack::Pattern;
use crate::modes::run::rules::{RunEvent, saucers};
use crate::world::sim::{Hit, Launched, Saucer, Shot};

/// A tap is meant for the saucer if a finger this many times as broad would have hit it.
const NEAR: f32 = 2.5;

impl OniRun {
    pub fn saucer(&self) -> Option<&Saucer> {
        self.saucer.as_ref()
    }

    /// A tap near the saucer counts as a shot, and never as a swing.
    pub fn is_near_saucer(&self, shot: Shot, landed: Tick) -> bool {
        self.saucer.is_some_and(|saucer| shot.widened(NEAR).strike(&saucer, landed).is_some())
    }

    pub(super) fn offer_raid(&mut self, dealt: Pattern) {
        if let (Some(from), Some(tuning)) = (self.rule_set.raids_from, self.tuning.saucers)
            && self.now >= Tick(0) + from.ticks()
        {
            self.director.offer_raid(dealt, Metres(self.runner.pace.0 * tuning.raid.lull.0));
        }
    }

    /// `since` is when the lull began. That is earlier than now if the touch that made the last cut was delivered late.
    pub(super) fn launch_saucer(&mut self, lull: Lull, since: Tick) -> Option<Launched> {
        let (tuning, serial) = (self.tuning.saucers?, self.saucers_launched);
        let launched = match lull {
            Lull::Raid => saucers::raider(serial, since, &tuning),
            Lull::Breather => {
                let to_spare = self.next_due().map_or(Ticks(u32::MAX), |due| due.since(since));
                saucers::passer_by(serial, since, to_spare, &tuning)?
            }
        };
        (self.saucer, self.saucers_launched) = (Some(launched.saucer), serial + 1);
        Some(launched)
    }

    pub(super) fn shoot(&mut self, shot: Shot, landed: Tick, events: &mut Vec<RunEvent>) {
        if self.outcome.is_some() {
            return;
        }
        let hit = self.saucer.take_if(|saucer| shot.strike(saucer, landed).is_some()).map(|saucer| Hit::new(saucer, 1));
        self.score.points = self.score.points.saturating_add(hit.map_or(0, |hit| hit.points));
        events.push(hit.map_or(RunEvent::Miss(shot), RunEvent::Hit));
    }

    /// Removes a saucer that has left, once no late shot can still hit it. A raider then beams down its pack.
    pub(super) fn settle_saucer(&mut self, events: &mut Vec<RunEvent>) {
        let gone = self.saucer.take_if(|saucer| self.now >= saucer.flight.ends + self.grace);
        if let (Some(_), Some(tuning)) = (gone.filter(saucers::is_raider), self.tuning.saucers) {
            let pack = self.director.beamed_pack(&self.runner, &tuning.raid);
            self.spawn([pack], events);
        }
    }
}
