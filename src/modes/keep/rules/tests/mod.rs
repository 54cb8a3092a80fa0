//! Small fights that are played through commands, with their exact events. Ticks count from the start of the fight.

mod ai;
mod balance;
mod boons;
mod bosses;
mod climbs;
mod defence;
mod fairness;
mod gates;
mod ground;
mod hits;
mod limits;
mod moves;
mod stages;

use glam::{Vec2, vec2};
use serde_json::{Value, json};

use super::bot;
use super::*;
use crate::engine::rules::NewBot;
use crate::engine::rules::test_game::HasBots;
use crate::engine::rules::test_game::TestGame;
use crate::engine::rules::{Event, Outcome, Rules, Skill};
use crate::engine::sim::{Seed, Tick, Ticks};
use crate::modes::keep::rules::ground::START;

impl HasBots for OniKeep {
    const BOT: NewBot<Self> = bot;
}

const HEROES: [&str; 2] = ["samurai", "archer"];
const ATTACK: Command = Command::Press(Press::Attack);
const DODGE: Command = Command::Press(Press::Dodge);
const GUARD: Command = Command::Press(Press::Guard);

fn built_in() -> Value {
    serde_json::from_str(OniKeep::TUNING).unwrap()
}

fn game(tuning: &Value, hero: &str, seed: u64) -> Result<OniKeep, crate::engine::rules::SetupError> {
    OniKeep::new(serde_json::from_value(tuning.clone()).unwrap(), hero, Seed(seed))
}

/// A position relative to where the hero starts.
fn place(x: f32, y: f32) -> [f32; 2] {
    (START + vec2(x, y)).into()
}

fn post(kind: &str, x: f32, y: f32) -> Value {
    json!({ "kind": kind, "at": place(x, y) })
}

fn feature(kind: &str, x: f32, y: f32) -> Value {
    json!({ "kind": kind, "at": place(x, y), "radius": 1.0 })
}

fn steer(x: f32, y: f32) -> Command {
    Command::Steer(Tilt::of(vec2(x, y)))
}

/// One arena that no one else enters, and that is never won.
struct Plan {
    tuning: Value,
    hero: &'static str,
}

impl Plan {
    fn with(posted: impl IntoIterator<Item = Value>) -> Self {
        let mut tuning = built_in();
        let arena = json!({
            "goal": { "survive": 999 }, "ground": [], "posted": Value::from_iter(posted),
            "batches": [[]], "every": 999, "lull": 0, "crowd": 0,
        });
        tuning["stages"] = json!([{ "time_limit": 999, "strength": 0, "growth": 0, "arenas": [arena] }]);
        // Foes are posted wherever a test needs them, so the floor is left whole.
        (tuning["ground"]["corner"], tuning["ending"]) = (Value::Null, Value::Null);
        Self { tuning, hero: "samurai" }
    }

    fn set(mut self, pointer: &str, value: impl Into<Value>) -> Self {
        *self.tuning.pointer_mut(pointer).unwrap() = value.into();
        self
    }

    fn arena(self, key: &str, value: Value) -> Self {
        self.set(&format!("/stages/0/arenas/0/{key}"), value)
    }

    fn on(self, feature: Value) -> Self {
        self.arena("ground", json!([feature]))
    }

    /// Gives this kind of fighter no AI, and enough health to be hit for the whole test.
    fn dummy(self, kind: &str) -> Self {
        self.set(&format!("/breeds/{kind}/speed"), 0).set(&format!("/breeds/{kind}/health"), 1000)
    }

    fn archer(self) -> Self {
        Self { hero: "archer", ..self }
    }

    fn begin(&self) -> Fight {
        let mut test = TestGame::of(game(&self.tuning, self.hero, 1).unwrap());
        while test.game.phase() != Phase::Fight {
            test.give(None, Ticks(0));
        }
        test.log.clear();
        Fight { began: test.game.now(), test }
    }
}

struct Fight {
    test: TestGame<OniKeep>,
    began: Tick,
}

impl Fight {
    fn now(&self) -> u32 {
        self.test.game.now().since(self.began).0
    }

    fn run_to(&mut self, tick: u32) -> &mut Self {
        self.test.run_to(self.began + Ticks(tick));
        self
    }

    /// Gives a command on that very tick.
    fn at(&mut self, tick: u32, command: Command) -> &mut Self {
        assert!(self.now() < tick);
        self.run_to(tick - 1).test.give([command], Ticks(0));
        self
    }

    /// Runs until an event line starts with `line`, and returns its tick.
    fn until(&mut self, line: &str) -> u32 {
        let since = self.now();
        loop {
            self.run_to(self.now() + 1);
            if self.story().iter().any(|(tick, told)| *tick > since && told.starts_with(line)) {
                return self.now();
            }
            assert!(self.now() < since + 6000, "no {line:?} in {:?}", self.story());
        }
    }

    /// The lines that `simulate` would print, without their keys.
    fn story(&self) -> Vec<(u32, String)> {
        let tell = |event: &KeepEvent| {
            let line = serde_json::to_string(event).unwrap();
            let fields = line.split(",\"blowout").next().unwrap().trim_end_matches('}').split(',');
            fields.map(|field| field.split_once(':').unwrap().1.trim_matches('"')).collect::<Vec<_>>().join(" ")
        };
        let log = self.test.log.iter().filter(|(_, event)| event.is_gameplay());
        log.map(|(tick, event)| (tick.since(self.began).0, tell(event))).collect()
    }

    fn lines(&self, beginning: &str) -> Vec<String> {
        self.story().into_iter().map(|(_, line)| line).filter(|line| line.starts_with(beginning)).collect()
    }

    #[track_caller]
    fn assert_told(&self, expected: &[(u32, &str)]) {
        let story = self.story();
        assert_eq!(story.iter().map(|(tick, line)| (*tick, line.as_str())).collect::<Vec<_>>(), expected);
    }

    fn with(mut self, boons: &[Boon]) -> Self {
        boons.iter().for_each(|&boon| self.test.game.grant(boon));
        self
    }

    fn hero(&self) -> &Fighter {
        self.test.game.battle().hero()
    }

    fn the(&self, kind: FighterKind) -> &Fighter {
        self.test.game.battle().fighters.iter().find(|fighter| fighter.kind == kind).unwrap()
    }
}
