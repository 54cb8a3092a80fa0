//! The Journey, played by touch through the whole app.

mod daily;
mod edited_replays;
mod late_sound;
mod layout;
mod music;
mod newcomer;
mod pauses;
mod picture;
mod practice;
mod records;
mod timing;
mod upright;

use serde_json::json;

use super::INFO;
use crate::engine::input::Key;
use crate::engine::rules::Skill;
use crate::modes::MODES;
use crate::modes::run::choice;
use crate::modes::run::progress::{Progress, StageRecord};
use crate::modes::run::rules::journey::{Journey, Setup};
use crate::modes::run::stages::{self, Choice};
use crate::modes::tests::{CENTRE, PHONE, Person};
use crate::shell::any_mode::AnyMode;
use crate::shell::launch::{Launch, Player};
use crate::shell::playback::play_out;
use crate::shell::save::Location;
use crate::shell::setup::Setup as _;
use crate::shell::simulation::Simulation;

const TICK: f64 = 1.0 / 120.0;

fn launch(setup: Setup) -> Launch {
    Launch { transcribe: true, ..choice::launch(Launch::new(INFO.main_board()), setup) }
}

fn stage(number: u32) -> Launch {
    launch(stages::built_in(number))
}

fn chart_at(bpm: u32, bars: &[&str]) -> Launch {
    launch(stages::from_file(&json!({ "version": 1, "mode": "run", "bpm": bpm, "bars": bars }).to_string()).unwrap())
}

/// A chart whose beat is half a second, and whose first beat is at two seconds.
fn chart(bars: &[&str]) -> Launch {
    chart_at(120, bars)
}

fn by_a_bot(launch: Launch) -> Launch {
    Launch { player: Player::Bot(Skill::Perfect), transcribe: false, ..launch }
}

impl Person {
    fn begin(&mut self, launch: Launch) {
        self.app().start(launch).unwrap();
    }

    /// What the open game plays.
    fn setup(&self) -> Setup {
        Choice::of(&self.game().replay()).unwrap().stage.unwrap()
    }

    /// The game time of each due tap of the open game.
    fn dues(&self) -> Vec<f64> {
        let simulation = Simulation::<Journey>::of_replay(&self.game().replay()).unwrap();
        let course = simulation.game().course();
        course.notes.iter().map(|note| course.tick(note.pulse).seconds()).collect()
    }

    /// The app's time at which the game's clock will read `time`.
    fn when(&self, time: f64) -> f64 {
        self.now() + (time - self.game_time()) / self.game().speed.rate()
    }

    fn reach(&mut self, time: f64) {
        self.wait_until(self.when(time));
    }

    fn tap_at(&mut self, time: f64) {
        self.reach(time);
        self.tap(CENTRE);
    }

    /// Taps for these notes, each `late` real seconds after it is due, for as long as the game has the screen.
    fn tap_for(&mut self, dues: &[f64], late: f64) {
        for &due in dues {
            self.wait_until(self.when(due) + late);
            if self.screen() != "Play" || self.app().result().is_some() || self.game_time() < due - 1.0 {
                return;
            }
            self.tap(CENTRE);
        }
    }

    /// Plays the open stage to its results, with every tap this many real seconds late.
    fn finish(&mut self, late: f64) {
        self.tap_for(&self.dues(), late);
        self.wait_for_the_results();
    }

    fn wait_for_the_results(&mut self) {
        let limit = self.now() + 200.0;
        while self.screen() != "Results" {
            assert!(self.now() < limit, "this is {}", self.screen());
            self.wait(0.1);
        }
        self.wait(5.0);
    }

    /// The cuts, whiffs and collisions since the last call.
    fn verdicts(&mut self) -> Vec<String> {
        self.story().into_iter().filter(|name| name != "stage" && name != "swing").collect()
    }

    fn journey(&self) -> &Progress {
        self.profile().progress()
    }

    /// Stores this record for each of the first stages.
    fn has_come_through(&mut self, count: u32, record: StageRecord) {
        self.app().context_mut().store.update(move |profile| {
            profile.progress_mut::<Progress>().stages.extend((1..=count).map(|number| (number, record)));
        });
    }

    fn set_timing(&mut self, delay: i16) {
        self.app().context_mut().change_setting(move |settings| settings.chosen_delay = Some(delay));
    }

    fn set_speed(&mut self, percentage: f64) {
        self.app().context_mut().change_setting(move |settings| settings.speed = percentage.into());
    }

    fn pause_for(&mut self, seconds: f64) {
        self.key(Key::Back);
        assert_eq!(self.screen(), "Pause");
        self.wait(seconds);
        self.key(Key::Confirm);
    }

    fn assert_the_replay_checks(&mut self) {
        let result = self.headless.play_out();
        assert_eq!(play_out(MODES, AnyMode::watch(MODES, self.game().replay()).unwrap()).unwrap(), result);
    }
}

fn at_the_title() -> Person {
    Person::at_title(PHONE, Location::Nowhere)
}

fn one_star() -> StageRecord {
    StageRecord { stars: 1, full_speed_stars: 1, best: 100, ..StageRecord::default() }
}
