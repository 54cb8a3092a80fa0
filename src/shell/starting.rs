//! Starting a game, and changing the scene behind the curtain.

use rand::RngExt;

use super::campaign::Room;
use super::curtain::Destination;
use super::game::App;
use super::launch::{Launch, Player};
use super::run::Run;
use super::save::{Best, GameId, Replay};
use super::screens::Screen;
use crate::engine::graphics::strings::Text;
use crate::engine::sim::Seed;

/// A ghost is played through before its race, so a longer one would hold up the start.
const LONGEST_GHOST_SECONDS: f64 = 3600.0;

impl App {
    /// Goes straight into a game, with no count-in. Fails if a replay's contents cannot be played.
    pub fn start(&mut self, launch: Launch) -> Result<(), String> {
        if let Player::Replay(replay) = &launch.player
            && replay.rules_version < launch.board.mode.rules_version
        {
            self.notify(Text::NOTICE_OLD_RULES, Some(replay.result.tally.score));
        }
        let fresh = (Seed(self.seeds.random()), GameId(self.game_ids.random()));
        let run = self
            .race_the_ghost(&launch, fresh)
            .map_or_else(|| Run::new(launch, fresh, self.today, self.store.profile()), Ok)?;
        if run.launch.resumes.as_ref().is_some_and(|left| left.result.hash != run.session.replay().result.hash) {
            self.notify(Text::NOTICE_RESUMED_DIFFERENTLY, None);
        }
        self.run = Some(run);
        self.show(Screen::Playing);
        Ok(())
    }

    pub fn change_scene(&mut self) {
        match self.curtain.arrive(self.now) {
            Some(Destination::Menu(screen)) => {
                if let Some(run) = self.run.take() {
                    run.abandon(&mut self.store);
                    if run.launch.race().is_some() {
                        self.announce_goals();
                    }
                }
                match (screen, &mut self.lobby) {
                    (Screen::Choice(mode), None) => return self.open_lobby(mode, Room::Map),
                    (Screen::Choice(_), Some(lobby)) => lobby.welcome_back(),
                    _ => self.lobby = None,
                }
                self.show(screen);
            }
            Some(Destination::Run(launch)) => {
                // A long game opens at leisure, and neither it nor a replay has anything to count in.
                let opening = if launch.is_watched() || launch.is_long() && launch.resumes.is_none() {
                    Screen::Playing
                } else {
                    Screen::CountIn { since: None }
                };
                self.notices.dismiss();
                self.start(launch).expect("a stored game is offered only if it can be played");
                self.show(if self.suspended { Screen::Paused } else { opening });
            }
            None => {}
        }
    }

    /// There is none if it is no race, or has no ghost that can be played.
    fn race_the_ghost(&mut self, launch: &Launch, fresh: (Seed, GameId)) -> Option<Run> {
        let best = Best::Ghost(launch.board.mode.name, launch.race()?);
        let files: Vec<_> = self.store.folder.best(best).collect();
        let is_raceable =
            |ghost: &Replay| ghost.result.t <= LONGEST_GHOST_SECONDS && (launch.board.mode.can_play)(ghost);
        let (file_count, ghosts) = (files.len(), Vec::from_iter(files.into_iter().flatten().filter(is_raceable)));
        if ghosts.len() < file_count {
            self.notify(Text::NOTICE_NO_GHOST, None);
        }
        // At full speed a slowed ghost is no fair rival, so it is raced only if there is no other.
        let is_full_speed = self.handling().speed.is_full();
        let ghost =
            ghosts.into_iter().max_by_key(|ghost| (is_full_speed && ghost.speed.is_full(), best.merit(ghost)))?;
        Run::new(Launch { rival: Some(ghost.into()), ..launch.clone() }, fresh, self.today, self.store.profile()).ok()
    }
}
