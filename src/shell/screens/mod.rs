//! Each screen gives its controls and draws the rest of itself, in interface units, inside the safe area.

mod best_times;
mod choice;
pub mod count_in;
mod credits;
mod goals;
mod outfit;
mod pause;
mod results;
mod scores;
mod settings;
mod timing;
mod title;

pub use results::Results;
pub use timing::Calibration;

use super::actions::Action;
use super::controls::{Control, Controls};
use super::game::App;
use super::input::Press;
use super::notice::NoticeArea;
use super::registry::{Board, Mode};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::NIGHT;

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Title,
    /// Of a mode's rule sets, or of whatever its lobby offers.
    Choice(&'static Mode),
    Scores(Board),
    Goals,
    Outfit,
    Settings,
    Timing,
    Credits {
        page: u8,
    },
    /// The count does not begin until the curtain opens.
    CountIn {
        since: Option<f64>,
    },
    Playing,
    Paused,
    Results,
}

impl App {
    pub(super) fn controls(&self) -> Controls {
        self.confirmation.as_ref().map_or_else(|| self.screen_controls(), |it| it.controls(self.viewport.safe))
    }

    /// There is none while a notice would be missed or in the way.
    pub(super) fn notice_area(&self) -> Option<NoticeArea> {
        let safe = self.viewport.safe;
        Some(match self.screen {
            _ if self.curtain.hides_the_stage() || self.confirmation.is_some() || self.suspended => return None,
            Screen::Title => title::notice_area(&self.viewport),
            Screen::Results => self.results()?.notice_area(safe, self.now)?,
            Screen::Choice(_) => {
                self.lobby.as_ref().map_or(choice::notice_area(&self.viewport), |it| it.notice_area(safe))
            }
            Screen::Goals | Screen::Settings | Screen::Credits { .. } => NoticeArea::heading(safe, 146.0),
            Screen::Outfit | Screen::Timing | Screen::Paused => NoticeArea::heading(safe, 64.0),
            Screen::CountIn { .. } | Screen::Playing => NoticeArea::foot(safe),
            Screen::Scores(_) => return None,
        })
    }

    pub(super) fn screen_controls(&self) -> Controls {
        let (viewport, profile) = (&self.viewport, self.store.profile());
        let in_a_level = self.run.as_ref().is_some_and(|run| run.launch.level_to_keep().is_some());
        match self.screen {
            Screen::Title => title::controls(viewport, profile),
            Screen::Choice(mode) => self.lobby.as_ref().map_or_else(
                || choice::controls(viewport, mode, &self.waiting),
                |lobby| {
                    let areas = lobby.controls(viewport, &self.store).into_iter().enumerate();
                    areas.map(|(index, area)| Control::own(area, Action::Lobby(index))).collect()
                },
            ),
            Screen::Scores(board) => scores::controls(viewport, board, profile, &self.watchable),
            Screen::Goals => goals::controls(viewport, profile),
            Screen::Outfit => outfit::controls(viewport),
            Screen::Settings => settings::controls(viewport, self.language, &self.settings, self.has_haptics),
            Screen::Timing => timing::controls(viewport, self.language, &self.settings),
            Screen::Credits { page } => credits::controls(viewport, page),
            Screen::CountIn { .. } | Screen::Playing => pause::corner_button(viewport, in_a_level),
            Screen::Paused => self.run.as_ref().map(|run| pause::controls(viewport, &run.launch)).unwrap_or_default(),
            Screen::Results => self.results().map(|results| results.controls(viewport, self.now)).unwrap_or_default(),
        }
    }

    /// Everything between the scene and the controls.
    pub(super) fn draw_screen(&self, canvas: &mut Canvas) {
        if self.run.is_some() && !self.is_playing() && self.screen != Screen::Results {
            canvas.fill(canvas.viewport.ui, NIGHT.fade(0.72));
        }
        match self.screen {
            Screen::Title => title::draw(canvas, self.store.profile(), self.now),
            Screen::Choice(mode) => match &self.lobby {
                Some(lobby) => lobby.draw(canvas, &self.store, self.press.and_then(Press::lobby_control), self.now),
                None => choice::draw(canvas, mode, &self.waiting, self.store.profile(), &(self.today)(), self.now),
            },
            Screen::Scores(board) => {
                let latest = self.results().and_then(|results| results.row_on(board));
                scores::draw(canvas, board, self.store.profile(), latest, &self.watchable);
            }
            Screen::Goals => goals::draw(canvas, self.store.profile(), self.now),
            Screen::Outfit => outfit::draw(canvas, self.store.profile(), self.now),
            Screen::Settings => settings::draw(canvas),
            Screen::Timing => timing::draw(canvas, &self.calibration, self.now - self.shown_at),
            Screen::Credits { page } => credits::draw(canvas, page),
            Screen::CountIn { since } => count_in::draw(canvas, since.map_or(0.0, |since| self.now - since)),
            Screen::Playing if self.run.as_ref().is_some_and(|run| run.launch.is_watched()) => {
                pause::draw_replay_tag(canvas);
            }
            Screen::Playing => self.run.iter().for_each(|run| pause::draw_speed(canvas, run.speed)),
            Screen::Paused => self.run.iter().for_each(|run| pause::draw(canvas, run)),
            Screen::Results => {
                self.run.iter().for_each(|run| run.session.draw_beside_the_results(canvas));
                self.results().into_iter().for_each(|results| results.draw(canvas, self.now));
            }
        }
    }

    pub(super) fn results(&self) -> Option<&Results> {
        self.run.as_ref()?.results.as_ref()
    }
}
