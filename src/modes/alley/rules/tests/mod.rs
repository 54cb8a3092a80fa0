mod balance;
mod fairness;
mod flaws;
mod movement;
mod one_thumb;
mod progress;
mod properties;
mod props;
mod skeletons;

use serde_json::{Value, json};

use super::bot;
use super::*;
use crate::engine::rules::NewBot;
use crate::engine::rules::test_game::HasBots;
use crate::engine::rules::test_game::TestGame;
use crate::engine::rules::{Event, Outcome, Rules, Skill};
use crate::engine::sim::{Metres, Seed, Speed, Tick, Ticks};

impl HasBots for BoneAlley {
    const BOT: NewBot<Self> = bot;
}

type Alley = TestGame<BoneAlley>;

/// The height of the top of a map's last row.
const STREET: f64 = 3.0;

/// The map, and after it a stretch with the goal and whichever letters the map lacks.
fn level(map: &[&str]) -> Value {
    let letters = "*".repeat(3_usize.saturating_sub(map.concat().matches('*').count()));
    let end = [format!("{letters:.<6}G....."), "#".repeat(12)];
    json!({ "version": 1, "mode": "alley", "name": "", "gold": 5, "silver": 10, "sections": [{ "map": map }, { "map": end }] })
}

fn tuning_for(level: Value) -> Value {
    let mut tuning: Value = serde_json::from_str(BoneAlley::TUNING).unwrap();
    tuning["setup"] = json!({ "level": level });
    tuning
}

fn game(tuning: Value) -> Result<BoneAlley, Box<dyn std::error::Error>> {
    Ok(BoneAlley::new(serde_json::from_value(tuning)?, "classic", Seed(1))?)
}

/// Skeletons and boats set out at once, so that a test can watch them while the courier stands still.
fn on(map: &[&str]) -> Alley {
    let mut tuning = tuning_for(level(map));
    tuning["still_start"] = json!(false);
    TestGame::of(game(tuning).unwrap())
}

fn on_a_long_street() -> Alley {
    on(&[&format!("{:.^200}", "@"), &"#".repeat(200)])
}

fn built_in(number: usize) -> Value {
    tuning_for(serde_json::from_str(BUILT_IN[number - 1]).unwrap())
}

/// The view's tests use this too.
pub fn on_level(number: usize) -> Alley {
    TestGame::of(game(built_in(number)).unwrap())
}

fn played(mut test: Alley, skill: Skill, seed: u64) -> Alley {
    test.hand_over(skill, seed, |test| test.game.now() > Tick::nearest(150.0));
    test
}

impl Alley {
    fn courier(&self) -> &Courier {
        &self.game.course().courier
    }

    fn x(&self) -> f64 {
        self.courier().place().x.0
    }

    /// The courier's height above the street.
    fn height(&self) -> f64 {
        self.courier().place().y.0 - STREET
    }

    fn press(&mut self, command: Command) -> &mut Self {
        self.give([command], Ticks(0));
        self
    }

    fn pass(&mut self, ticks: u32) -> &mut Self {
        self.run_to(self.game.now() + Ticks(ticks));
        self
    }

    /// Runs until `is_so`, and returns the seconds that it took.
    fn until(&mut self, is_so: impl Fn(&Self) -> bool) -> f64 {
        let began = self.game.now();
        while !is_so(self) {
            assert!(self.game.now().since(began) < Ticks(3600), "it never happened: {:?}", self.story());
            self.pass(1);
        }
        self.game.now().since(began).seconds()
    }

    fn run_past(&mut self, x: f64) -> &mut Self {
        self.press(Command::Right).until(|test| test.x() >= x);
        self
    }

    fn land(&mut self) -> &mut Self {
        self.until(|test| test.courier().footing.is_some());
        self
    }

    /// Runs to the goal or to the end of the attempt.
    fn run_out(&mut self) -> Vec<String> {
        self.until(|test| test.game.course().death.is_some() || test.game.outcome().is_some());
        self.story().into_iter().filter(|line| line != "letter").collect()
    }

    /// Each gameplay event's name, and its state or cause.
    fn story(&self) -> Vec<String> {
        let line = |event: Value| {
            let detail = ["state", "by", "high"].into_iter().find_map(|field| event.get(field));
            format!("{} {}", event["event"], detail.map_or(String::new(), Value::to_string))
                .replace('"', "")
                .trim()
                .into()
        };
        self.events().filter(|event| event.is_gameplay()).map(|event| line(json!(event))).collect()
    }
}

#[track_caller]
fn assert_near(measured: f64, expected: f64, tolerance: f64) {
    assert!((measured - expected).abs() <= tolerance, "{measured} is not within {tolerance} of {expected}");
}
