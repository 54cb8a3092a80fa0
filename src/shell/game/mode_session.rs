//! Joins one mode's rules to its view, and to whoever is giving the commands.

use std::any::Any;

use serde::Serialize;

use super::session::{Earnings, Loading, Session, Terms};
use crate::engine::audio::{Cue, SoundTiming};
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::{Haptic, Key};
use crate::engine::rules::{Bot, Event, Rules};
use crate::engine::sim::Tick;
use crate::shell::context::Context;
use crate::shell::launch::{Launch, Player, SeedChoice};
use crate::shell::mode::{Mode, Plan};
use crate::shell::report::Report;
use crate::shell::save::{Best, Entry, GameResult, ModeProgress, Profile, Replay, ReplayError};
use crate::shell::setup::{AnySetup, Setup};
use crate::shell::simulation::Simulation;
use crate::shell::view::{DrawOptions, GameInput, GameView, PICTURE_LAG, Response, Upgrades};

struct ModeLoading<M: Mode> {
    simulation: Simulation<M::Rules>,
    launch: Launch,
    plan: Plan<M::Setup>,
    /// Where a waiting game was left.
    left_at: Option<Tick>,
}

struct ModeSession<M: Mode> {
    simulation: Simulation<M::Rules>,
    view: M::View,
    bot: Option<Box<dyn Bot<M::Rules>>>,
    launch: Launch,
    setup: M::Setup,
    terms: Terms,
    /// The time at which a waiting game was continued. The shell counts from there, and the rules from the start.
    continued_at: f64,
    transcript: String,
}

pub fn start<M: Mode>(launch: &Launch, context: &mut Context) -> Result<Box<dyn Loading>, ReplayError> {
    let recorded = launch.recording().map(Simulation::of_replay).transpose()?;
    let plan = plan::<M>(launch, context)?;
    let mut simulation = match recorded {
        Some(simulation) => simulation,
        None => Simulation::new(plan.setup.figures(M::Rules::TUNING), launch.board.rule_set().name, plan.seed)?,
    };
    simulation.is_recording = launch.record || launch.is_played_by_hand();
    let left_at = match &launch.player {
        Player::Continuing(replay) => Some(Tick::nearest(replay.result.t)),
        _ => None,
    };
    Ok(Box::new(ModeLoading::<M> { simulation, launch: launch.clone(), plan, left_at }))
}

impl<M: Mode> Loading for ModeLoading<M> {
    fn catch_up(&mut self, has_time: &dyn Fn() -> bool) -> bool {
        self.left_at.is_none_or(|tick| self.simulation.catch_up(tick, has_time))
    }

    fn progress(&self) -> f32 {
        self.left_at.map_or(1.0, |tick| self.simulation.game().now().0 as f32 / tick.0.max(1) as f32)
    }

    fn sheets(&self) -> &[(Sheet, f32)] {
        &self.plan.sheets
    }

    fn finish(mut self: Box<Self>) -> Box<dyn Session> {
        self.catch_up(&|| true);
        let Self { simulation, launch, plan, .. } = *self;
        let view = M::view(simulation.game(), &plan);
        Box::new(ModeSession::<M> {
            bot: if let Player::Bot(skill) = launch.player { Some(M::BOT(skill, plan.seed)) } else { None },
            launch,
            terms: Terms {
                sheets: plan.sheets,
                shapes: plan.shapes,
                end_label: plan.end_label,
                lesson: plan.lesson,
                is_scored: plan.is_scored,
                on_leaving: plan.setup.on_leaving(),
                is_played_to_music: view.bar_seconds().is_some(),
                day: plan.day,
            },
            view,
            setup: plan.setup,
            continued_at: simulation.game().now().seconds(),
            simulation,
            transcript: String::new(),
        })
    }
}

fn plan<M: Mode>(launch: &Launch, context: &mut Context) -> Result<Plan<M::Setup>, ReplayError> {
    let setup: M::Setup = match (&launch.setup, launch.recording()) {
        (Some(setup), _) => (&**setup as &dyn Any).downcast_ref().cloned().expect("a launch has its own mode's setup"),
        (None, Some(replay)) => Setup::of(replay)?,
        (None, None) => Default::default(),
    };
    let random = context.random_seed();
    let seed = match (launch.recording(), launch.seed) {
        (Some(replay), _) => replay.seed,
        (None, SeedChoice::Default(seed) | SeedChoice::Chosen(seed)) => seed,
        (None, SeedChoice::Random) => random,
    };
    let is_scored = launch.is_played_by_hand() && setup.is_scored();
    let mut plan = Plan {
        setup,
        seed,
        sheets: M::INFO.sheets.into(),
        shapes: M::INFO.shapes,
        end_label: Text::END_RUN,
        lesson: launch.lesson,
        rival: launch.rival.clone(),
        is_scored,
        day: None,
    };
    M::prepare(&mut plan, launch, context);
    context.outfit().narrow(&mut plan.sheets);
    Ok(plan)
}

impl<M: Mode> Session for ModeSession<M> {
    fn terms(&self) -> &Terms {
        &self.terms
    }

    fn setup(&self) -> &dyn AnySetup {
        &self.setup
    }

    fn input(&mut self, mut input: GameInput, time: f64) -> bool {
        let time = self.continued_at + time;
        let landed = match &mut input {
            GameInput::Finger(_, tap) | GameInput::Key(_, tap) => {
                tap.time = time;
                Tick::nearest(time)
            }
            GameInput::RestingFinger(_, tap) => {
                tap.time = time;
                self.simulation.game().now().next()
            }
            GameInput::ThumbKey(.., at) => {
                *at = time;
                Tick::nearest(time)
            }
            GameInput::Stick(_) => Tick::nearest(time),
            GameInput::LetGo | GameInput::Frame(_) => self.simulation.game().now().next(),
        };
        // Someone who is only watching may still zoom.
        if !self.launch.is_played_by_hand() && !matches!(input, GameInput::Key(Key::ZoomIn | Key::ZoomOut, _)) {
            return false;
        }
        match self.view.input(input, self.simulation.game()) {
            Response::Ignored => return false,
            Response::Used => {}
            Response::Command(command) => self.simulation.give(command, landed),
        }
        true
    }

    fn set_delay(&mut self, milliseconds: u16) {
        self.simulation.set_delay(milliseconds);
    }

    fn fit(&mut self, viewport: &Viewport) {
        self.view.fit(viewport);
    }

    fn set_sound_timing(&mut self, timing: SoundTiming) {
        self.view.set_sound_timing(timing);
    }

    fn advance(&mut self, time: f64, cues: &mut Vec<Cue>, haptic: &mut Option<Haptic>) -> bool {
        let (time, simulation, mut has_passed_a_milestone) = (self.continued_at + time, &mut self.simulation, false);
        loop {
            if self.launch.limit.is_some_and(|limit| simulation.game().now() >= limit) {
                simulation.stop();
            }
            if simulation.game().now().next() >= Tick::nearest(time) {
                break;
            }
            simulation.give_next(self.bot.as_mut().and_then(|bot| bot.command(simulation.game())));
            simulation.step();
            for event in simulation.events() {
                self.view.react(event, simulation.game(), cues);
                *haptic = M::View::haptic(event).max(*haptic);
                has_passed_a_milestone |= event.is_milestone();
                if self.launch.transcribe && event.is_gameplay() {
                    self.transcript += &json_line(simulation.game().now(), event);
                }
            }
        }
        self.view.advance((time - PICTURE_LAG).max(0.0), simulation.game(), cues);
        has_passed_a_milestone
    }

    fn stop(&mut self) {
        self.simulation.stop();
    }

    fn draw(&self, options: DrawOptions, canvas: &mut Canvas) {
        self.view.draw(self.simulation.game(), options, canvas);
    }

    fn time_rate(&self) -> f64 {
        self.view.time_rate()
    }

    fn run_up_start(&self) -> Option<f64> {
        let bar = self.view.bar_seconds()?;
        Some((self.simulation.game().now().seconds() - self.continued_at - bar).max(0.0))
    }

    fn upgrades(&self, language: &Language) -> Option<Upgrades> {
        M::View::upgrades(self.simulation.game(), language)
    }

    fn is_resting(&self) -> bool {
        M::View::is_resting(self.simulation.game()) && self.result().is_none()
    }

    fn has_finished_lesson(&self) -> bool {
        self.terms.lesson && self.view.has_finished_lesson(self.simulation.game())
    }

    fn has_commands(&self) -> bool {
        self.simulation.has_commands()
    }

    fn result(&self) -> Option<&GameResult> {
        self.simulation.result()
    }

    fn points(&self) -> u32 {
        self.simulation.game().points()
    }

    fn result_so_far(&self) -> GameResult {
        self.simulation.result_so_far()
    }

    fn replay_writer(&self) -> Box<dyn FnOnce() -> Replay + Send> {
        Box::new(self.simulation.replay_writer())
    }

    fn take_transcript(&mut self) -> String {
        std::mem::take(&mut self.transcript)
    }

    fn earnings(&self, entry: &Entry, profile: &Profile) -> Option<Earnings> {
        let (earned, stored) =
            (M::earned(self.simulation.game(), self.launch.board, entry), profile.progress::<M::Progress>());
        let mut merged = stored.clone();
        merged.merge(&earned);
        (merged != *stored)
            .then(|| Box::new(move |profile: &mut Profile| profile.progress_mut::<M::Progress>().merge(&earned)) as _)
    }

    fn best(&self) -> Option<Best> {
        M::best(self.simulation.game(), self.launch.board)
    }

    fn report(&self, before: &Profile) -> Report {
        M::report(self.simulation.game(), before.progress())
    }

    fn describe(&self, language: &Language) -> String {
        self.setup.describe(self.launch.board, &self.simulation.game().tally(), language)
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
