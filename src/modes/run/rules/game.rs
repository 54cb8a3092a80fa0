//! The state of a game of Oni Run. Each tick moves everything, takes taps, settles cuts and collisions, and deals
//! packs.

mod saucer;

use super::director::Director;
use super::event::{Command, Cut, RunEvent};
use super::pack::Pattern;
use super::pack::{Motion, Pack};
use super::runner::Runner;
use super::score::{Grade, Ranks, Score};
use super::sword::{CutMoment, Sword};
use super::tuning::{RuleSet, Tuning};
use super::{burst, limits};
use crate::engine::rules::{Issued, LONGEST_GRACE, Outcome, Rules, SetupError, Tally};
use crate::engine::sim::{Metres, Pool, Seconds, Seed, Speed, Stream, Tick, Ticks};
use crate::world::sim::Saucer;

/// The pool holds twice the most packs that the built-in tuning ever puts on the road.
pub const PACK_CAPACITY: u32 = 8;
/// The samurai's position is remembered for this many ticks, which limits how far a touch can be backdated.
const REMEMBERED_TICKS: usize = 32;
/// An escaping pack is forgotten once it is this far ahead, well off screen.
const OUT_OF_SIGHT: Metres = Metres(25.0);
/// The forecast of when the next pack will be dealt gives up after this long.
const LOOK_AHEAD: Seconds = Seconds(8.0);

pub struct OniRun {
    tuning: Tuning,
    rule_set: RuleSet,
    now: Tick,
    runner: Runner,
    recent_positions: [Metres; REMEMBERED_TICKS],
    sword: Sword,
    packs: Pool<Pack>,
    director: Director,
    saucer: Option<Saucer>,
    saucers_launched: u32,
    bursts: Stream,
    /// When the samurai touched a pack. The collision is not final until `grace` has passed.
    contact: Option<Tick>,
    /// The `due` tick of the pack that the samurai ran into. It is kept so that the next tap can be told how late it
    /// was.
    missed: Option<Tick>,
    score: Score,
    /// How long a collision waits for a touch that may be delivered late.
    grace: Ticks,
    outcome: Option<Outcome>,
}

impl Rules for OniRun {
    const NAME: &'static str = "run";
    const VERSION: u32 = 1;
    const TUNING: &'static str = include_str!(concat!(env!("OUT_DIR"), "/tuning/run.json"));

    type Tuning = Tuning;
    type Command = Command;
    type Event = RunEvent;

    fn new(tuning: Tuning, rule_set: &str, seed: Seed) -> Result<Self, SetupError> {
        limits::check(&tuning)?;
        let unknown = || SetupError::UnknownRuleSet { missing: "there is no rule set", name: rule_set.into() };
        Ok(Self {
            rule_set: *tuning.rule_sets.get(rule_set).ok_or_else(unknown)?,
            now: Tick(0),
            runner: Runner::new(tuning.runner),
            recent_positions: [Metres(0.0); REMEMBERED_TICKS],
            sword: Sword::new(tuning.sword),
            packs: Pool::new(PACK_CAPACITY),
            director: Director::new(&tuning, seed.stream("packs")),
            saucer: None,
            saucers_launched: 0,
            bursts: seed.stream("bursts"),
            contact: None,
            missed: None,
            score: Score::default(),
            grace: tuning.sword.grace.ticks(),
            outcome: None,
            tuning,
        })
    }

    fn step(&mut self, commands: &[Issued<Command>], events: &mut Vec<RunEvent>) {
        self.advance(events);
        self.settle_swing(false, events);
        for &Issued { command, age } in commands {
            let landed = self.now - Ticks(REMEMBERED_TICKS as u32 - 1).min(age);
            match command {
                Command::Swing => self.tap(landed, events),
                Command::Shoot(shot) => self.shoot(shot, landed, events),
            }
            self.settle_swing(false, events);
        }
        if self.outcome.is_some() {
            return;
        }
        self.settle_saucer(events);
        self.settle_contact(events);
        if self.outcome.is_none() && self.time_left() == Some(Ticks(0)) {
            self.finish(Outcome::Won);
            events.push(RunEvent::TimeUp);
        }
        if self.outcome.is_none() && self.director.is_due(self.runner.position, self.score.combo, &self.tuning) {
            self.deal(events);
        }
    }

    fn allow_for_delay(&mut self, delay: Seconds) {
        self.grace = Seconds((self.tuning.sword.grace.0 + delay.0).min(LONGEST_GRACE.0)).ticks();
    }

    fn now(&self) -> Tick {
        self.now
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn stop(&mut self) {
        if self.outcome.is_none() {
            self.finish(Outcome::Stopped);
        }
    }

    fn points(&self) -> u32 {
        self.score.points
    }

    fn tally(&self) -> Tally {
        Tally::new(
            self.score.points,
            self.ranks().overall,
            [("kills", self.score.kills), ("timing", self.score.timing)],
        )
    }
}

impl OniRun {
    pub fn runner(&self) -> &Runner {
        &self.runner
    }

    pub fn packs(&self) -> impl Iterator<Item = &Pack> {
        self.packs.iter()
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn ranks(&self) -> Ranks {
        self.score.ranks(&self.tuning.ranks)
    }

    pub fn reach(&self) -> Metres {
        self.tuning.sword.reach
    }

    /// How early a tap may be and still earn GREAT, and GOOD.
    pub fn windows(&self) -> [Seconds; 2] {
        [self.tuning.windows.great, self.tuning.windows.good]
    }

    pub fn lock_left(&self) -> Option<f32> {
        self.sword.lock_left(self.now)
    }

    pub fn contact(&self) -> Option<Tick> {
        self.contact
    }

    pub fn clock(&self) -> Option<Ticks> {
        self.rule_set.clock.map(Seconds::ticks)
    }

    pub fn forgives_collisions(&self) -> bool {
        !self.rule_set.collision_ends_run
    }

    pub fn time_left(&self) -> Option<Ticks> {
        self.clock().map(|clock| (Tick(0) + clock).since(self.now))
    }

    /// When the next pack to be cut comes, or came, into reach. It may not have appeared yet.
    pub fn next_due(&self) -> Option<Tick> {
        if self.outcome.is_some() {
            return None;
        }
        self.threats().map(|pack| pack.due).min().or_else(|| self.due_of_next_deal())
    }
}

impl OniRun {
    fn advance(&mut self, events: &mut Vec<RunEvent>) {
        self.now = self.now.next();
        let was_thrown = self.runner.is_thrown();
        self.runner.advance();
        if was_thrown && !self.runner.is_thrown() {
            self.missed = None;
            events.push(RunEvent::Landed);
        }
        self.recent_positions[self.now.0 as usize % REMEMBERED_TICKS] = self.runner.position;
        self.packs.retain(|pack| {
            pack.advance(&self.runner, &self.tuning);
            let gap = pack.gap(&self.runner);
            if !pack.in_reach && !pack.is_escaping() && gap <= self.tuning.sword.reach {
                (pack.in_reach, pack.due) = (true, self.now);
            }
            !pack.is_escaping() || gap < OUT_OF_SIGHT
        });
    }

    fn tap(&mut self, landed: Tick, events: &mut Vec<RunEvent>) {
        if self.runner.is_thrown() || self.contact.is_some_and(|contact| landed > contact) {
            events.extend(self.missed.take().map(|due| RunEvent::Late { by: landed.since(due) }));
        } else if self.outcome.is_none() {
            match self.sword.tap(landed) {
                Some(side) => events.push(RunEvent::Swing { side }),
                None => events.extend(self.sword.lock_left(landed).map(|_| RunEvent::Refused)),
            }
        }
    }

    /// Cuts every pack that the swing reaches, or reports a whiff if the swing has run out.
    fn settle_swing(&mut self, is_last_resort: bool, events: &mut Vec<RunEvent>) {
        while let Some((pack, moment)) = self.take_cut_pack(is_last_resort) {
            self.sword.cut(moment);
            (self.contact, self.missed) = (None, None);
            let is_last = self.threats().next().is_none();
            let lull = if is_last { self.director.road_emptied(self.position_at(moment.at)) } else { None };
            let grade = Grade::of(moment.after_tap, &self.tuning.windows);
            let scores = pack.pattern != Pattern::Beamed;
            let points = if scores { self.score.add_cut(grade, pack.count, &self.tuning.grades) } else { 0 };
            let cone = grade.tuning(&self.tuning.grades);
            let blowout = burst::blowout(pack.count, moment.side, &cone, &self.tuning.burst, &mut self.bursts);
            let early_by = Seconds(moment.after_tap.seconds() - moment.at.since(pack.due).seconds());
            events.push(RunEvent::Cut(Cut {
                grade,
                count: pack.count,
                blowout,
                points,
                side: moment.side,
                pack,
                early_by,
            }));
            events.extend(lull.and_then(|lull| self.launch_saucer(lull, moment.at)).map(RunEvent::Launch));
        }
        if let Some(tapped) = self.sword.whiff(self.now) {
            self.score.combo = 0;
            events.push(RunEvent::Whiff { early_by: self.threats().map(|pack| pack.due.since(tapped)).min() });
        }
    }

    fn settle_contact(&mut self, events: &mut Vec<RunEvent>) {
        let touching = self.threats().find(|pack| pack.gap(&self.runner) <= self.tuning.sword.contact).copied();
        if let (None, Some(pack)) = (self.contact, touching) {
            (self.contact, self.missed) = (Some(self.now), Some(pack.due));
        }
        let grace = self.grace;
        if self.contact.is_none_or(|contact| self.now < contact + grace) {
            return;
        }
        self.settle_swing(true, events);
        let Some(contact) = self.contact.take() else { return };
        events.push(RunEvent::Collision);
        self.score.combo = 0;
        self.runner.throw_from(self.position_at(contact));
        if self.rule_set.collision_ends_run {
            self.finish(Outcome::Lost);
        } else {
            self.clear_the_road();
            self.director.start_over(self.runner.position, &self.tuning.packs);
        }
    }

    fn deal(&mut self, events: &mut Vec<RunEvent>) {
        self.runner.pace = self.pace();
        let (pattern, packs) = self.director.deal(&self.runner, self.score.combo, &self.tuning);
        self.offer_raid(pattern);
        self.spawn(packs, events);
    }

    fn spawn(&mut self, packs: impl IntoIterator<Item = Pack>, events: &mut Vec<RunEvent>) {
        for pack in packs {
            if self.packs.spawn(pack).is_some() {
                events.push(RunEvent::Spawn { pattern: pack.pattern, count: pack.count, speed: pack.speed });
            }
        }
        // A change of pace also changes when the packs that are already on the road come into reach.
        for pack in self.packs.iter_mut().filter(|pack| !pack.in_reach && !pack.is_escaping()) {
            pack.due = pack.forecast(self.runner, self.now, &self.tuning);
        }
    }

    /// The pace changes only when a pack is dealt, so that a late touch never shifts what follows.
    fn pace(&self) -> Speed {
        let top_speed = self.tuning.runner.top_speed;
        let extra_cuts = self.score.combo.saturating_sub(self.tuning.packs.hardest_combo);
        self.rule_set
            .pace
            .map_or(top_speed, |pace| Speed((top_speed + pace.gain_per_cut * f64::from(extra_cuts)).0.min(pace.cap.0)))
    }

    fn due_of_next_deal(&self) -> Option<Tick> {
        let (mut runner, mut now) = (self.runner, self.now);
        while !self.director.is_due(runner.position, self.score.combo, &self.tuning) {
            runner.advance();
            now = Some(now.next()).filter(|&next| next < self.now + LOOK_AHEAD.ticks())?;
        }
        runner.pace = self.pace();
        let (_, packs) = self.director.clone().deal(&runner, self.score.combo, &self.tuning);
        packs.iter().map(|pack| pack.forecast(runner, now, &self.tuning)).min()
    }

    fn finish(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.runner.pace = Speed(0.0);
        self.clear_the_road();
    }

    fn clear_the_road(&mut self) {
        self.contact = None;
        self.sword.reset();
        for pack in self.packs.iter_mut() {
            (pack.motion, pack.in_reach) = (Motion::Escaping, false);
            // Otherwise the samurai would be seen to run through the escaping packs.
            pack.speed = Speed(pack.speed.0.max(self.runner.speed.0));
        }
    }

    fn threats(&self) -> impl Iterator<Item = &Pack> {
        self.packs.iter().filter(|pack| !pack.is_escaping())
    }

    fn take_cut_pack(&mut self, is_last_resort: bool) -> Option<(Pack, CutMoment)> {
        let (handle, pack) = self.packs.entries().filter(|(_, pack)| pack.in_reach).min_by_key(|(_, pack)| pack.due)?;
        let moment = self.sword.cut_moment(pack.due, is_last_resort)?;
        Some((self.packs.remove(handle)?, moment))
    }

    /// Where the samurai was at one of the last [`REMEMBERED_TICKS`] ticks.
    fn position_at(&self, tick: Tick) -> Metres {
        self.recent_positions[tick.0 as usize % REMEMBERED_TICKS]
    }
}
