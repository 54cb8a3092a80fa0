use arrayvec::ArrayVec;
use rand::RngExt;
use rand_distr::StandardNormal;

use super::{Command, OniRun};
use crate::modes::{Bot, Rules, Skill};
use crate::sim::{Seconds, Seed, Stream, TICKS_PER_SECOND, Tick};

const MASHES_PER_SECOND: u32 = 8;

pub fn of_skill(skill: Skill, seed: Seed) -> Box<dyn Bot<OniRun>> {
    let mut chance = seed.stream("bot");
    match skill {
        Skill::Perfect => Box::new(Aimer::new(Seconds(0.0), Seconds(0.0), chance)),
        Skill::Human => Box::new(Aimer::new(Seconds(0.06), Seconds(0.04), chance)),
        Skill::Masher => Box::new(Masher { phase: chance.random_range(0..TICKS_PER_SECOND / MASHES_PER_SECOND) }),
        Skill::Idle => Box::new(Idle),
    }
}

/// Taps once for each pack, `lead` before it comes into reach, with a normal error.
struct Aimer {
    lead: Seconds,
    error: Seconds,
    /// For each pack not yet tapped for: its serial, and how long after it is due the tap will land.
    plans: ArrayVec<(u32, Seconds), 16>,
    unseen_from: u32,
    chance: Stream,
}

impl Aimer {
    fn new(lead: Seconds, error: Seconds, chance: Stream) -> Self {
        Self { lead, error, plans: ArrayVec::new(), unseen_from: 0, chance }
    }
}

impl Bot<OniRun> for Aimer {
    fn command(&mut self, game: &OniRun) -> Option<Command> {
        let mut taps = false;
        self.plans.retain(|&mut (serial, offset)| {
            let Some(pack) = game.packs().find(|pack| pack.serial == serial) else { return false };
            let is_time = Tick::nearest(pack.due.seconds() + offset.0) <= game.now().next();
            taps |= is_time;
            !is_time
        });
        while game.packs().any(|pack| pack.serial >= self.unseen_from) && !self.plans.is_full() {
            self.plans.push((self.unseen_from, self.error * self.chance.sample(StandardNormal) - self.lead));
            self.unseen_from += 1;
        }
        taps.then_some(Command::Swing)
    }
}

struct Masher {
    phase: u32,
}

impl Bot<OniRun> for Masher {
    fn command(&mut self, game: &OniRun) -> Option<Command> {
        (game.now().0 % (TICKS_PER_SECOND / MASHES_PER_SECOND) == self.phase).then_some(Command::Swing)
    }
}

struct Idle;

impl Bot<OniRun> for Idle {
    fn command(&mut self, _: &OniRun) -> Option<Command> {
        None
    }
}
