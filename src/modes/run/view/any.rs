//! The view of whichever kind of game a rule set is.

use super::game_view::RunView;
use super::journey::JourneyView;
use crate::engine::audio::{Cue, SoundTiming};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Haptic;
use crate::engine::sim::Seed;
use crate::modes::run::rules::{AnyEvent, AnyRun, Command, either};
use crate::shell::view::{DrawOptions, GameInput, GameView, Response};

pub enum AnyView {
    Chase(Box<RunView>),
    Journey(Box<JourneyView>),
}

/// Evaluates one expression for a view and the game of its own kind.
macro_rules! paired {
    ($pair:expr, ($view:pat, $game:pat) => $result:expr) => {
        match $pair {
            (Self::Chase($view), AnyRun::Chase($game, _)) => $result,
            (Self::Journey($view), AnyRun::Journey($game, _)) => $result,
            _ => unreachable!("a view is made from its own game"),
        }
    };
}

impl AnyView {
    pub fn new(game: &AnyRun, seed: Seed, lesson: bool) -> Self {
        match game {
            AnyRun::Chase(game, _) => Self::Chase(RunView::new(game, seed, lesson).into()),
            AnyRun::Journey(game, _) => Self::Journey(JourneyView::new(game, seed).into()),
        }
    }
}

impl GameView<AnyRun> for AnyView {
    fn input(&mut self, input: GameInput, game: &AnyRun) -> Response<Command> {
        paired!((self, game), (view, game) => view.input(input, game))
    }

    fn react(&mut self, event: &AnyEvent, game: &AnyRun, cues: &mut Vec<Cue>) {
        match (self, event, game) {
            (Self::Chase(view), AnyEvent::Chase(event), AnyRun::Chase(game, _)) => view.react(event, game, cues),
            (Self::Journey(view), AnyEvent::Journey(event), AnyRun::Journey(game, _)) => view.react(event, game, cues),
            _ => unreachable!("a view is made from its own game"),
        }
    }

    fn haptic(event: &AnyEvent) -> Option<Haptic> {
        match event {
            AnyEvent::Chase(event) => RunView::haptic(event),
            AnyEvent::Journey(event) => JourneyView::haptic(event),
        }
    }

    fn advance(&mut self, time: f64, game: &AnyRun, cues: &mut Vec<Cue>) {
        paired!((self, game), (view, game) => view.advance(time, game, cues));
    }

    fn set_sound_timing(&mut self, timing: SoundTiming) {
        either!(self, view => view.set_sound_timing(timing));
    }

    fn time_rate(&self) -> f64 {
        either!(self, view => view.time_rate())
    }

    fn fit(&mut self, viewport: &Viewport) {
        either!(self, view => view.fit(viewport))
    }

    fn bar_seconds(&self) -> Option<f64> {
        either!(self, view => view.bar_seconds())
    }

    fn has_finished_lesson(&self, game: &AnyRun) -> bool {
        paired!((self, game), (view, game) => view.has_finished_lesson(game))
    }

    fn draw(&self, game: &AnyRun, options: DrawOptions, canvas: &mut Canvas) {
        paired!((self, game), (view, game) => view.draw(game, options, canvas));
    }
}
