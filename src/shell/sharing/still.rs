//! One moment of a game, reached by playing up to it in silence and then held.

use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::rules::Skill;
use crate::shell::any_mode::AnyMode;
use crate::shell::context::Context;
use crate::shell::game::Session;
use crate::shell::launch::{Launch, Player};
use crate::shell::playthrough::Playthrough;
use crate::shell::save::ReplayError;
use crate::shell::view::DrawOptions;

/// The picture is taken this long after the points are won, while what was hit is in the air.
const AFTERMATH_SECONDS: f64 = 0.22;
/// By then a level's title has gone, and its first foes are in sight.
const OPENING_SECONDS: f64 = 1.9;
/// Only the last few seconds leave anything on the screen, so those before them go by in long steps.
const SMOOTH_SECONDS: f64 = 3.0;
const STEPS: [f64; 2] = [1.0 / 60.0, 0.25];

pub struct Still {
    session: Box<dyn Session>,
    /// The search for the moment, while that goes on.
    search: Option<Box<dyn Playthrough>>,
    moment: f64,
    reached: f64,
}

impl Still {
    /// `launch` shows a replay.
    pub fn of_the_best_moment(mode: &AnyMode, launch: Launch, context: &mut Context) -> Result<Self, ReplayError> {
        let search = launch.recording().cloned().map(mode.play_through).transpose()?;
        Ok(Self { session: (mode.start)(&launch, context)?.finish(), search, moment: 0.0, reached: 0.0 })
    }

    pub fn of_the_start(mode: &AnyMode, launch: Launch, context: &mut Context) -> Result<Self, ReplayError> {
        let session = (mode.start)(&Launch { player: Player::Bot(Skill::Idle), ..launch }, context)?.finish();
        Ok(Self { session, search: None, moment: OPENING_SECONDS, reached: 0.0 })
    }

    pub fn is_ready(&self) -> bool {
        self.search.is_none() && self.reached >= self.moment
    }

    pub fn sheets(&self) -> &[(Sheet, f32)] {
        &self.session.terms().sheets
    }

    pub fn fit(&mut self, viewport: &Viewport) {
        self.session.fit(viewport);
    }

    /// Plays towards the moment for as long as `has_time` allows.
    pub fn approach(&mut self, has_time: &dyn Fn() -> bool) {
        if let Some(game) = self.search.take_if(|search| search.play(has_time)).map(Playthrough::finish) {
            self.moment = (game.best_moment() + AFTERMATH_SECONDS).min(game.replay.result.t);
        }
        while self.search.is_none() && !self.is_ready() && has_time() {
            let step = STEPS[usize::from(self.reached < self.moment - SMOOTH_SECONDS)];
            self.reached = (self.reached + step).min(self.moment);
            self.session.advance(self.reached, &mut Vec::new(), &mut None);
        }
    }

    /// Nothing shakes or flashes in it.
    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let options = DrawOptions { calm: true, outfit: context.outfit(), shows_results: false, hides_the_hud: true };
        self.session.draw(options, canvas);
    }
}
