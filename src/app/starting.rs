//! Starting a game, and changing the scene behind the curtain.

use rand::RngExt;

use super::campaign::Room;
use super::curtain::Destination;
use super::game::App;
use super::launch::{Launch, Player};
use super::run::Run;
use super::screens::Screen;
use crate::save::{Recording, Replay};
use crate::sim::Seed;
use crate::view::strings::Text;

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
        if launch.board.mode.quest.is_some() && launch.is_kept() && launch.resumes.is_none() {
            self.give_up_quest(launch.board.mode);
        }
        let delay = if let Player::Touches = launch.player { self.handling().delay() } else { launch.delay };
        let launch = Launch { delay, ..launch };
        let seed = Seed(self.seeds.random());
        let run = self
            .race_the_ghost(&launch, seed)
            .map_or_else(|| Run::new(launch, seed, self.today, self.store.profile()), Ok)?;
        if run.launch.resumes.as_ref().is_some_and(|left| left.result.hash != run.session.replay().result.hash) {
            self.notify(Text::NOTICE_RESUMED_DIFFERENTLY, None);
        }
        self.run = Some(run);
        self.show(Screen::Playing);
        Ok(())
    }

    pub(super) fn change_scene(&mut self) {
        match self.curtain.arrive(self.now) {
            Some(Destination::Menu(screen)) => {
                if let Some(run) = self.run.take() {
                    run.abandon(&mut self.store);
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
                let refusal = if launch.is_watched() { Text::NOTICE_NOT_WATCHED } else { Text::NOTICE_NOT_RESUMED };
                self.notice = None;
                match self.start(launch) {
                    Ok(()) => self.show(if self.suspended { Screen::Paused } else { opening }),
                    // Only a stored game can be refused here.
                    Err(_) => self.notify(refusal, None),
                }
            }
            None => {}
        }
    }

    /// There is none if it is no race, or has no ghost that can be played.
    fn race_the_ghost(&mut self, launch: &Launch, seed: Seed) -> Option<Run> {
        let ghost = self.store.shelf.replay(Recording::Ghost(launch.board.mode.name, launch.race()?))?;
        let with = |ghost: Replay| {
            Run::new(Launch { rival: Some(ghost.into()), ..launch.clone() }, seed, self.today, self.store.profile())
                .ok()
        };
        let run = ghost.ok().filter(|ghost| ghost.result.t <= LONGEST_GHOST_SECONDS).and_then(with);
        if run.is_none() {
            self.notify(Text::NOTICE_NO_GHOST, None);
        }
        run
    }
}
