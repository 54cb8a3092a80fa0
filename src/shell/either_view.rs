//! The view of a mode whose rule sets come in two kinds.

use super::view::{DrawOptions, GameInput, GameView, Response};
use crate::engine::audio::{Cue, SoundTiming};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Haptic;
use crate::engine::rules::Rules;
use crate::engine::rules::either::{Either, EitherEvent, Special, either};

pub enum EitherView<U, S> {
    Usual(Box<U>),
    Special(Box<S>),
}

/// Evaluates one expression for a view and the game of its own kind.
macro_rules! paired {
    ($pair:expr, ($view:pat, $game:pat) => $result:expr) => {
        match $pair {
            (Self::Usual($view), Either::Usual($game, _)) => $result,
            (Self::Special($view), Either::Special($game, _)) => $result,
            _ => unreachable!("a view is made from its own game"),
        }
    };
}

impl<U: Rules, S: Special<U>, UsualView: GameView<U>, SpecialView: GameView<S>> GameView<Either<U, S>>
    for EitherView<UsualView, SpecialView>
{
    fn input(&mut self, input: GameInput, game: &Either<U, S>) -> Response<U::Command> {
        paired!((self, game), (view, game) => view.input(input, game))
    }

    fn react(&mut self, event: &EitherEvent<U::Event, S::Event>, game: &Either<U, S>, cues: &mut Vec<Cue>) {
        match (self, event, game) {
            (Self::Usual(view), EitherEvent::Usual(event), Either::Usual(game, _)) => view.react(event, game, cues),
            (Self::Special(view), EitherEvent::Special(event), Either::Special(game, _)) => {
                view.react(event, game, cues)
            }
            _ => unreachable!("a view is made from its own game"),
        }
    }

    fn haptic(event: &EitherEvent<U::Event, S::Event>) -> Option<Haptic> {
        match event {
            EitherEvent::Usual(event) => UsualView::haptic(event),
            EitherEvent::Special(event) => SpecialView::haptic(event),
        }
    }

    fn advance(&mut self, time: f64, game: &Either<U, S>, cues: &mut Vec<Cue>) {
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

    fn has_finished_lesson(&self, game: &Either<U, S>) -> bool {
        paired!((self, game), (view, game) => view.has_finished_lesson(game))
    }

    fn is_resting(game: &Either<U, S>) -> bool {
        match game {
            Either::Usual(game, _) => UsualView::is_resting(game),
            Either::Special(game, _) => SpecialView::is_resting(game),
        }
    }

    fn draw(&self, game: &Either<U, S>, options: DrawOptions, canvas: &mut Canvas) {
        paired!((self, game), (view, game) => view.draw(game, options, canvas));
    }
}
