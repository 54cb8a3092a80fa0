//! One game in progress: its rules, its view, and whoever is giving it commands.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::launch::{Launch, Player};
use crate::audio::Cue;
use crate::modes::{Bot, Event, Issued, Rules, Tally};
use crate::save::{Recorded, Replay, Verdict};
use crate::sim::{Digest, Seed, TICKS_PER_SECOND, Tick, Ticks};
use crate::view::canvas::Canvas;
use crate::view::{Haptic, ModeView, Report, Tap};

/// A tick owns the half tick on each side of it, so it runs half a tick late. The picture is one tick behind that,
/// so that it always lies between two that have run.
const PICTURE_LAG: f64 = 1.5 / TICKS_PER_SECOND as f64;

/// Any mode's game. Times are seconds on its own clock.
pub trait Session {
    fn tap(&mut self, tap: Tap);
    /// Runs every tick that no touch after `time` could belong to.
    fn advance(&mut self, time: f64, cues: &mut Vec<Cue>);
    fn stop(&mut self);
    fn time_rate(&self) -> f64;
    fn draw(&self, calm: bool, canvas: &mut Canvas);
    fn verdict(&self) -> Option<&Verdict>;
    fn report(&self) -> Report;
    fn tally(&self) -> Tally;
    /// The strongest since the last call.
    fn take_haptic(&mut self) -> Option<Haptic>;
    /// `None` unless it was launched to be recorded, and has ended.
    fn replay(&self) -> Option<Replay>;
    /// The lines since the last call.
    fn take_transcript(&mut self) -> String;
}

type Command<V> = <<V as ModeView>::Rules as Rules>::Command;

struct SessionOf<V: ModeView> {
    game: V::Rules,
    view: V,
    launch: Launch,
    seed: Seed,
    figures: Value,
    bot: Option<Box<dyn Bot<V::Rules>>>,
    /// Commands that wait for their tick.
    queue: VecDeque<Recorded<Command<V>>>,
    commands: Vec<Issued<Command<V>>>,
    events: Vec<<V::Rules as Rules>::Event>,
    log: Vec<Recorded<Command<V>>>,
    transcript: String,
    haptic: Option<Haptic>,
    digest: Digest,
    verdict: Option<Verdict>,
}

pub fn start<V: ModeView>(launch: &Launch, seed: Seed) -> Result<Box<dyn Session>, String> {
    let mut queue = VecDeque::with_capacity(32);
    let figures = if let Player::Replay(replay) = &launch.player {
        for Recorded(tick, age, command) in &replay.commands {
            let command = Command::<V>::deserialize(command).map_err(|error| format!("at tick {}: {error}", tick.0))?;
            queue.push_back(Recorded(*tick, *age, command));
        }
        replay.figures.clone()
    } else {
        serde_json::from_str(V::Rules::FIGURES).map_err(|error| error.to_string())?
    };
    let typed = Deserialize::deserialize(&figures).map_err(|error| format!("in the figures: {error}"))?;
    let game = V::Rules::new(typed, launch.board.card().rule_set, seed)?;
    Ok(Box::new(SessionOf {
        view: V::new(&game, seed, launch.lesson),
        bot: if let Player::Bot(skill) = launch.player { Some(V::Rules::bot(skill, seed)) } else { None },
        game,
        launch: launch.clone(),
        seed,
        figures,
        queue,
        commands: Vec::with_capacity(32),
        events: Vec::with_capacity(32),
        log: Vec::new(),
        transcript: String::new(),
        haptic: None,
        digest: Digest::default(),
        verdict: None,
    }))
}

impl<V: ModeView> Session for SessionOf<V> {
    fn tap(&mut self, tap: Tap) {
        if !matches!(self.launch.player, Player::Touches) {
            return;
        }
        if let Some(command) = self.view.tap(tap, &self.game) {
            // A command whose own tick has already run applies at the next, and carries its age.
            let landed = Tick::nearest(tap.time);
            let applies = landed.max(self.game.now().next());
            self.queue.push_back(Recorded(applies, applies.since(landed), command));
        }
    }

    fn advance(&mut self, time: f64, cues: &mut Vec<Cue>) {
        loop {
            if self.launch.limit.is_some_and(|limit| self.game.now() >= limit) {
                self.stop();
            }
            if self.game.now().next() >= Tick::nearest(time) {
                break;
            }
            self.step(cues);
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

    fn draw(&self, calm: bool, canvas: &mut Canvas) {
        self.view.draw(&self.game, calm, canvas);
    }

    fn verdict(&self) -> Option<&Verdict> {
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

    fn replay(&self) -> Option<Replay> {
        let result = self.verdict.clone().filter(|_| self.launch.record)?;
        let untyped = |&Recorded(tick, age, command): &Recorded<_>| Recorded(tick, age, serde_json::json!(command));
        Some(Replay {
            version: Replay::VERSION,
            mode: V::Rules::NAME.into(),
            rules_version: V::Rules::VERSION,
            rules: self.launch.board.card().rule_set.into(),
            seed: self.seed,
            figures: self.figures.clone(),
            commands: self.log.iter().map(untyped).collect(),
            result,
        })
    }

    fn take_transcript(&mut self) -> String {
        std::mem::take(&mut self.transcript)
    }
}

impl<V: ModeView> SessionOf<V> {
    fn step(&mut self, cues: &mut Vec<Cue>) {
        let tick = self.game.now().next();
        let by_bot = self.bot.as_mut().and_then(|bot| bot.command(&self.game));
        self.queue.extend(by_bot.map(|command| Recorded(tick, Ticks(0), command)));
        self.commands.clear();
        while let Some(Recorded(_, age, command)) = self.queue.pop_front_if(|queued| queued.0 <= tick) {
            self.commands.push(Issued { command, age });
            if self.launch.record && self.verdict.is_none() {
                self.log.push(Recorded(tick, age, command));
            }
        }
        self.game.step(&self.commands, &mut self.events);
        for event in self.events.drain(..) {
            self.view.react(&event, &self.game, cues);
            self.haptic = self.haptic.max(V::haptic(&event));
            if event.is_gameplay() {
                self.digest.count(tick.0);
                event.digest(&mut self.digest);
                if self.launch.transcribe {
                    self.transcript += &json_line(tick, &event);
                }
            }
        }
        self.conclude();
    }

    fn conclude(&mut self) {
        if let (None, Some(outcome)) = (&self.verdict, self.game.outcome()) {
            let (t, hash) = (self.game.now().seconds(), self.digest.to_string());
            self.verdict = Some(Verdict { t, outcome, hash, tally: self.game.tally() });
        }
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
