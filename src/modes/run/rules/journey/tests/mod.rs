//! The Journey's rules, played through commands alone. Unless a test says otherwise, a beat is 60 ticks.

mod balance;
mod charts;
mod composed;
mod delivery;
mod foes;
mod hearts;
mod ignored;
mod rehearsals;
mod score;
mod stages;
mod windows;

use std::ops::Range;

use serde_json::json;

use super::{Chart, Journey, JourneyEvent, Purpose, Setup, Stroke};
use crate::engine::rules::test_game::{HasBots, TestGame, tuning};
use crate::engine::rules::{Event, NewBot, Outcome, Rules, SetupError, Skill};
use crate::engine::sim::{Seed, Tick, Ticks};
use crate::modes::run::rules::any::journey_bot;
use crate::modes::run::rules::tuning::Tuning;
use crate::modes::run::rules::{Command, JOURNEY};

type Stage = TestGame<Journey>;

/// How long the rules wait for a touch that is delivered late.
const GRACE: i32 = 10;

impl HasBots for Journey {
    const BOT: NewBot<Self> = journey_bot;
}

fn chart(bpm: f64, bars: &[&str]) -> Chart {
    serde_json::from_value(json!({ "mode": "run", "bpm": bpm, "bars": bars })).unwrap()
}

fn start(setup: Setup, seed: u64) -> Result<Stage, SetupError> {
    Journey::new(Tuning { setup: Some(setup), ..tuning::<Journey>() }, JOURNEY, Seed(seed)).map(Stage::of)
}

fn at_tempo(bpm: f64, bars: &[&str]) -> Stage {
    start(Setup::of(chart(bpm, bars)), 1).unwrap()
}

fn stage(bars: &[&str]) -> Stage {
    at_tempo(120.0, bars)
}

fn built_in(number: u32, seed: u64) -> Stage {
    start(crate::modes::run::stages::built_in(number), seed).unwrap()
}

impl Stage {
    /// The tick that is `late` ticks after the one on which a beat is due.
    fn at(&self, beat: f64, late: i32) -> Tick {
        let course = self.game.course();
        Tick(Tick::nearest(course.first_beat + beat * 60.0 / course.bpm_at(0)).0.strict_add_signed(late))
    }

    /// A finger lands on one tick, and the rules hear of it `age` later.
    fn touch(&mut self, landed: Tick, age: Ticks) {
        assert!(self.game.now() < landed + age, "that tick has gone by");
        self.run_to(landed + age - Ticks(1));
        self.give([Command::Swing], age);
    }

    fn tap(&mut self, beat: f64, late: i32) {
        self.touch(self.at(beat, late), Ticks(0));
    }

    fn tap_each(&mut self, beats: Range<u32>, late: i32) {
        beats.for_each(|beat| self.tap(beat.into(), late));
    }

    fn wait_for(&mut self, beat: f64, late: i32) {
        self.run_to(self.at(beat, late));
    }

    fn play_out(&mut self) -> Outcome {
        self.hand_over(Skill::Idle, 0, |_| false);
        self.game.outcome().unwrap()
    }

    fn with_bot(mut self, skill: Skill, seed: u64) -> Self {
        self.hand_over(skill, seed, |_| false);
        self
    }

    /// What has been judged so far, with a cut as its grade.
    fn story(&self) -> Vec<String> {
        let lines = self.events().filter(|event| event.is_gameplay()).map(|event| json!(event));
        let names = lines.map(|line| line.get("grade").unwrap_or(&line["event"]).as_str().unwrap().to_owned());
        names.filter(|name| name != "stage" && name != "swing").collect()
    }

    fn cuts(&self) -> Vec<(Tick, &Stroke)> {
        let cuts = self.log.iter().map(|(tick, event)| match event {
            JourneyEvent::Cut(cut) => Some((*tick, cut)),
            _ => None,
        });
        cuts.flatten().collect()
    }

    fn points(&self) -> Vec<u32> {
        self.cuts().iter().map(|(_, cut)| cut.points).collect()
    }

    /// The hearts that were left after each collision.
    fn collisions(&self) -> Vec<u32> {
        let hearts = self.events().map(|event| match *event {
            JourneyEvent::Collision { hearts, .. } => Some(hearts),
            _ => None,
        });
        hearts.flatten().collect()
    }

    fn count(&self, name: &str) -> u32 {
        self.game.tally().counts[name]
    }
}
