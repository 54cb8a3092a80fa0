//! One game in progress: its rules, its view, and whoever is giving it commands.

use std::collections::VecDeque;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::campaign::Setup;
use super::launch::{Launch, Player};
use super::quest::Quest;
use super::save::{GameResult, GameSpeed, Progress, Recorded, Replay};
use super::view::{Haptic, ModeView, Report};
use crate::engine::audio::Cue;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::input::{Finger, Key, PadKey, Source, Tap};
use crate::engine::rules::{Bot, Event, Issued, Outcome, Rules, Tally};
use crate::engine::sim::{Digest, Seconds, Seed, TICKS_PER_SECOND, Tick, Ticks};

/// A tick owns the half tick on each side of it, so it runs half a tick late. The picture is one tick behind that,
/// so that it always lies between two that have run.
const PICTURE_LAG: f64 = 1.5 / TICKS_PER_SECOND as f64;

/// Any mode's game. Times are seconds on its own clock.
pub trait Session {
    /// With no finger, it is a key.
    fn tap(&mut self, finger: Option<Finger>, tap: Tap);
    fn resting_finger(&mut self, source: Source, tap: Tap);
    fn pad_key(&mut self, key: PadKey, is_down: bool, time: f64);
    fn let_go(&mut self);
    /// The player's screen is this many milliseconds late.
    fn set_delay(&mut self, milliseconds: u16);
    /// Says whether the game had a use for it.
    fn key(&mut self, key: Key) -> bool;
    /// Runs every tick that no touch after `time` could belong to.
    fn advance(&mut self, time: f64, cues: &mut Vec<Cue>);
    fn stop(&mut self);
    fn time_rate(&self) -> f64;
    fn is_resting(&self) -> bool;
    fn has_finished_lesson(&self) -> bool;
    fn draw(&self, calm: bool, canvas: &mut Canvas);
    fn draw_beside_the_results(&self, canvas: &mut Canvas);
    fn verdict(&self) -> Option<&GameResult>;
    fn report(&self) -> Report;
    fn tally(&self) -> Tally;
    /// The strongest since the last call.
    fn take_haptic(&mut self) -> Option<Haptic>;
    fn met(&self) -> Vec<&'static str>;
    /// Whether it has passed one since the last call.
    fn take_milestone(&mut self) -> bool;
    /// The game so far. It has no commands unless a person is playing, or it was launched to be recorded.
    fn replay(&self) -> Replay;
    /// Whether its replay has any.
    fn has_commands(&self) -> bool;
    /// The lines since the last call.
    fn take_transcript(&mut self) -> String;
}

type Command<V> = <<V as ModeView>::Rules as Rules>::Command;

struct SessionOf<V: ModeView> {
    game: V::Rules,
    view: V,
    launch: Launch,
    seed: Seed,
    tuning: Box<RawValue>,
    /// The time at which it was taken up again. The app counts from there, and the rules and the view from the start.
    resumed_at: f64,
    bot: Option<Box<dyn Bot<V::Rules>>>,
    /// Commands that wait for their tick.
    queue: VecDeque<Recorded<Command<V>>>,
    commands: Vec<Issued<Command<V>>>,
    events: Vec<<V::Rules as Rules>::Event>,
    log: Vec<Recorded<Command<V>>>,
    /// Each change of the screen delay, and how many of them the rules have been told of.
    delays: (Vec<(Tick, u16)>, usize),
    transcript: String,
    haptic: Option<Haptic>,
    has_passed_a_milestone: bool,
    digest: Digest,
    verdict: Option<GameResult>,
}

/// `progress` is what a player brings to a campaign.
pub fn start<V: ModeView>(launch: &Launch, seed: Seed, progress: &Progress) -> Result<Box<dyn Session>, String> {
    let recording = if let Player::Replay(replay) = &launch.player { Some(replay) } else { launch.resumes.as_ref() };
    let tuning = if let Some(replay) = recording {
        replay.tuning.clone()
    } else {
        let mut tuning: Value = serde_json::from_str(V::Rules::TUNING).map_err(|error| error.to_string())?;
        if let Some(stage) = &launch.stage {
            tuning[Setup::KEY] = serde_json::json!(Setup::new(stage, launch, progress));
        }
        if let Some(stage) = launch.only_stage {
            tuning[Quest::ONLY_STAGE] = stage.into();
        }
        to_raw_value(&tuning).map_err(|error| error.to_string())?
    };
    let queue = recording.map_or(Ok(Vec::with_capacity(32)), |replay| replay.commands())?.into();
    let game = new_game::<V>(&tuning, launch.board.card().rule_set, seed)?;
    let mut session = SessionOf {
        view: V::new(&game, seed, launch.lesson),
        bot: if let Player::Bot(skill) = launch.player { Some(V::BOT(skill, seed)) } else { None },
        game,
        launch: launch.clone(),
        seed,
        tuning,
        resumed_at: 0.0,
        queue,
        commands: Vec::with_capacity(32),
        events: Vec::with_capacity(256),
        log: Vec::with_capacity(1024),
        delays: (recording.map(|replay| replay.delays.clone()).unwrap_or_default(), 0),
        transcript: String::new(),
        haptic: None,
        has_passed_a_milestone: false,
        digest: Digest::default(),
        verdict: None,
    };
    if let Some(replay) = &launch.resumes {
        session.catch_up(Tick::nearest(replay.result.t));
    }
    if let Some(rival) = &launch.rival {
        session.study(rival)?;
    }
    Ok(Box::new(session))
}

/// Whether a replay's figures and commands are ones that its mode can play.
pub fn can_play<V: ModeView>(replay: &Replay) -> bool {
    new_game::<V>(&replay.tuning, &replay.rules, replay.seed).is_ok() && replay.commands::<Command<V>>().is_ok()
}

fn new_game<V: ModeView>(tuning: &RawValue, rule_set: &str, seed: Seed) -> Result<V::Rules, String> {
    let typed = serde_json::from_str(tuning.get()).map_err(|error| format!("in the figures: {error}"))?;
    V::Rules::new(typed, rule_set, seed).map_err(|error| error.to_string())
}

impl<V: ModeView> Session for SessionOf<V> {
    fn tap(&mut self, finger: Option<Finger>, tap: Tap) {
        if !self.launch.is_played_by_hand() {
            return;
        }
        let tap = Tap { time: self.resumed_at + tap.time, ..tap };
        let command = match finger {
            Some(finger) => self.view.finger(finger, tap, &self.game),
            None => self.view.tap(tap, &self.game),
        };
        self.give(command, Tick::nearest(tap.time));
    }

    fn resting_finger(&mut self, source: Source, tap: Tap) {
        if self.launch.is_played_by_hand() {
            let tap = Tap { time: self.resumed_at + tap.time, ..tap };
            let command = self.view.resting_finger(source, tap, &self.game);
            self.give(command, self.game.now().next());
        }
    }

    fn pad_key(&mut self, key: PadKey, is_down: bool, time: f64) {
        let command = self.view.pad_key(key, is_down, &self.game);
        self.give(command, Tick::nearest(self.resumed_at + time));
    }

    fn let_go(&mut self) {
        let command = self.view.let_go(&self.game);
        self.give(command, self.game.now().next());
    }

    fn set_delay(&mut self, milliseconds: u16) {
        let (delays, next) = (&mut self.delays.0, self.game.now().next());
        if self.launch.is_played_by_hand() && self.verdict.is_none() {
            delays.retain(|&(tick, _)| tick < next);
            if delays.last().map_or(0, |&(_, delay)| delay) != milliseconds {
                delays.push((next, milliseconds));
            }
        }
    }

    fn key(&mut self, key: Key) -> bool {
        self.view.key(key)
    }

    fn advance(&mut self, time: f64, cues: &mut Vec<Cue>) {
        let time = self.resumed_at + time;
        loop {
            if self.launch.limit.is_some_and(|limit| self.game.now() >= limit) {
                self.stop();
            }
            if self.game.now().next() >= Tick::nearest(time) {
                break;
            }
            self.step();
            self.show_events(cues);
        }
        self.view.advance((time - PICTURE_LAG).max(0.0), &self.game, cues);
    }

    fn stop(&mut self) {
        self.game.stop();
        self.conclude();
    }

    fn time_rate(&self) -> f64 {
        self.view.time_rate()
    }

    fn is_resting(&self) -> bool {
        V::is_resting(&self.game) && self.verdict.is_none()
    }

    fn has_finished_lesson(&self) -> bool {
        self.launch.lesson && self.view.has_finished_lesson(&self.game)
    }

    fn draw(&self, calm: bool, canvas: &mut Canvas) {
        self.view.draw(&self.game, calm, canvas);
    }

    fn draw_beside_the_results(&self, canvas: &mut Canvas) {
        self.view.draw_beside_the_results(&self.game, canvas);
    }

    fn verdict(&self) -> Option<&GameResult> {
        self.verdict.as_ref()
    }

    fn report(&self) -> Report {
        V::report(&self.game)
    }

    fn tally(&self) -> Tally {
        self.game.tally()
    }

    fn take_haptic(&mut self) -> Option<Haptic> {
        self.haptic.take()
    }

    fn met(&self) -> Vec<&'static str> {
        self.game.met()
    }

    fn take_milestone(&mut self) -> bool {
        std::mem::take(&mut self.has_passed_a_milestone)
    }

    fn replay(&self) -> Replay {
        Replay {
            version: Replay::VERSION,
            mode: V::Rules::NAME.into(),
            rules_version: V::Rules::VERSION,
            rules: self.launch.board.card().rule_set.into(),
            seed: self.seed,
            tuning: self.tuning.clone(),
            commands: to_raw_value(&self.log).expect("commands have only string keys"),
            result: self.verdict.clone().unwrap_or_else(|| self.verdict_of(Outcome::Stopped)),
            speed: GameSpeed::FULL,
            delays: self.delays.0.clone(),
            id: None,
            saved: 0,
        }
    }

    fn has_commands(&self) -> bool {
        !self.log.is_empty()
    }

    fn take_transcript(&mut self) -> String {
        std::mem::take(&mut self.transcript)
    }
}

impl<V: ModeView> SessionOf<V> {
    /// A command whose own tick has already run applies at the next, and carries its age.
    fn give(&mut self, command: Option<Command<V>>, landed: Tick) {
        let (applies, command) =
            (landed.max(self.game.now().next()), command.filter(|_| self.launch.is_played_by_hand()));
        // Only a script can flood the queue, and its replay must stay within the limit.
        let command = command.filter(|_| self.queue.len() < Replay::MOST_COMMANDS_A_TICK);
        self.queue.extend(command.map(|command| Recorded(applies, applies.since(landed), command)));
    }

    /// Runs one tick, and leaves its events.
    fn step(&mut self) {
        let tick = self.game.now().next();
        let (delays, told) = &mut self.delays;
        while let Some(&(_, milliseconds)) = delays.get(*told).filter(|change| change.0 <= tick) {
            self.game.allow_for_delay(Seconds(f64::from(milliseconds) / 1000.0));
            *told += 1;
        }
        let by_bot = self.bot.as_mut().and_then(|bot| bot.command(&self.game));
        self.queue.extend(by_bot.map(|command| Recorded(tick, Ticks(0), command)));
        self.commands.clear();
        while let Some(Recorded(_, age, command)) = self.queue.pop_front_if(|queued| queued.0 <= tick) {
            self.commands.push(Issued { command, age });
            if (self.launch.record || self.launch.is_played_by_hand()) && self.verdict.is_none() {
                self.log.push(Recorded(tick, age, command));
            }
        }
        self.events.clear();
        self.game.step(&self.commands, &mut self.events);
        for event in self.events.iter().filter(|event| event.is_gameplay()) {
            self.digest.count(tick.0);
            event.digest(&mut self.digest);
            if self.launch.transcribe {
                self.transcript += &json_line(tick, event);
            }
        }
        self.conclude();
    }

    fn show_events(&mut self, cues: &mut Vec<Cue>) {
        for event in &self.events {
            self.view.react(event, &self.game, cues);
            self.haptic = self.haptic.max(V::haptic(event));
            self.has_passed_a_milestone |= event.is_milestone();
        }
    }

    /// Plays the stored commands unseen, and starts the picture afresh from there.
    fn catch_up(&mut self, tick: Tick) {
        while self.game.now() < tick {
            self.step();
        }
        self.queue.clear();
        (self.view, self.resumed_at) = (V::new(&self.game, self.seed, self.launch.lesson), tick.seconds());
    }

    /// Plays an earlier game through, for the view to make a ghost of.
    fn study(&mut self, replay: &Replay) -> Result<(), String> {
        let mut rival = new_game::<V>(&replay.tuning, &replay.rules, replay.seed)?;
        let mut queue = VecDeque::from(replay.commands()?);
        while rival.outcome().is_none() && rival.now() < Tick::nearest(replay.result.t) {
            self.view.study_rival(&rival);
            self.commands.clear();
            let due = std::iter::from_fn(|| queue.pop_front_if(|queued| queued.0 <= rival.now().next()));
            self.commands.extend(due.map(|Recorded(_, age, command)| Issued { command, age }));
            self.events.clear();
            rival.step(&self.commands, &mut self.events);
        }
        Ok(())
    }

    fn conclude(&mut self) {
        if let (None, Some(outcome)) = (&self.verdict, self.game.outcome()) {
            self.verdict = Some(self.verdict_of(outcome));
        }
    }

    fn verdict_of(&self, outcome: Outcome) -> GameResult {
        GameResult { t: self.game.now().seconds(), outcome, hash: self.digest.to_string(), tally: self.game.tally() }
    }
}

fn json_line(tick: Tick, event: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Line<E> {
        t: f64,
        #[serde(flatten)]
        event: E,
    }
    serde_json::to_string(&Line { t: tick.seconds(), event }).expect("events have only string keys") + "\n"
}
