//! Games that have been left: listing them, going on with one, and giving one up.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::campaign::Stage;
use super::conclusion;
use super::confirmation::{Confirmed, Question};
use super::curtain::Destination;
use super::game::App;
use super::launch::Launch;
use super::playback::Playback;
use super::registry::Mode;
use super::save::{Entry, Replay, Revision, Store};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::{Grouped, Language, Text};
use crate::engine::rules::Tally;

#[derive(Clone)]
pub struct WaitingGame {
    /// It goes on with the game.
    pub launch: Launch,
    pub replay: Rc<Replay>,
}

impl WaitingGame {
    /// A mode's games, with the one that was saved last first, and whether any of its files could not be used.
    pub fn list(mode: &'static Mode, store: &Store) -> (Vec<Self>, bool) {
        let (mut games, mut has_a_bad_file) = (Vec::new(), false);
        for (path, replay) in store.folder.waiting(mode.name) {
            match replay.ok().and_then(|replay| Self::new(mode, replay, store)) {
                Some(game) => games.extend((!store.has_ended(&game.revision())).then_some(game)),
                None => {
                    // If this fails the file stays as it is, and is mentioned again next time.
                    store.folder.set_aside_if_damaged(&path, |replay| Self::is_damaged(mode, replay, store)).ok();
                    has_a_bad_file = true;
                }
            }
        }
        (games, has_a_bad_file)
    }

    pub fn revision(&self) -> Revision {
        Revision::of(&self.replay)
    }

    pub fn tally(&self) -> &Tally {
        &self.replay.result.tally
    }

    fn is_damaged(mode: &'static Mode, replay: Replay, store: &Store) -> bool {
        replay.rules_version <= mode.rules_version && Self::new(mode, replay, store).is_none()
    }

    fn new(mode: &'static Mode, replay: Replay, store: &Store) -> Option<Self> {
        #[derive(Deserialize)]
        struct Tuning<'a> {
            #[serde(borrow)]
            setup: Setup<'a>,
        }
        #[derive(Deserialize)]
        struct Setup<'a> {
            #[serde(borrow)]
            level: &'a RawValue,
            number: Option<u32>,
            file: Option<String>,
            lesson: bool,
        }
        let Playback { replay, board } = Playback::new(replay).ok().filter(|it| it.board.mode == mode)?;
        let mut launch = Launch { seed: Some(replay.seed), resumes: Some(replay.clone()), ..Launch::new(board) };
        launch.lesson = !store.profile().progress(mode.name).lesson_done;
        if let Some(campaign) = mode.campaign {
            let Tuning { setup } = serde_json::from_str(replay.tuning.get()).ok()?;
            let level = (campaign.read)(setup.level.get()).ok()?.into();
            launch.stage = Some(Stage { level, number: setup.number, is_trial: false });
            (launch.lesson, launch.level_file) = (setup.lesson, setup.file);
        }
        (mode.can_play)(&replay).then_some(Self { launch, replay })
    }
}

/// Names a long game and says how far it has got, as in "Stage 2, Archer".
pub fn describe(launch: &Launch, tally: &Tally, language: &Language) -> String {
    let mode = launch.board.mode;
    let (name, (key, progress)) = match (mode.campaign, &launch.stage) {
        (Some(campaign), Some(stage)) => ((campaign.name)(stage, language), campaign.progress),
        _ => (language.get(launch.board.card().name).into(), (mode.card.count.0, Text::STAGE_NUMBER)),
    };
    let progress = language.fill(progress, tally.counts.get(key).map_or(1, |&count| count.max(1)));
    format!("{progress}{}{name}", language.get(Text::COMMA))
}

impl App {
    /// Goes on with a waiting game, as it is on the disk now: another window may have played on or ended it.
    pub fn take_up(&mut self, game: &WaitingGame) {
        let (games, _) = WaitingGame::list(game.launch.board.mode, &self.store);
        let same_game = games.iter().filter(|stored| stored.revision().id == game.revision().id);
        match same_game.min_by_key(|stored| stored.revision() != game.revision()) {
            Some(stored) => self.go_to(Destination::Run(stored.launch.clone())),
            None => {
                self.show(self.screen);
                self.notify(Text::NOTICE_ENDED_ELSEWHERE, None);
            }
        }
    }

    pub fn ask_to_replace(&mut self, game: WaitingGame, launch: Launch) {
        let question = self.question_of_giving_up(&game.launch, game.tally(), (Part::ICON_RETRY, Text::RESTART));
        self.ask(question, Confirmed::Replace(game, launch.into()));
    }

    pub fn question_of_giving_up(&self, launch: &Launch, tally: &Tally, answer: (Part, Text)) -> Question {
        let mut subject = describe(launch, tally, self.language);
        if launch.is_scored() && tally.score > 0 {
            subject += self.language.get(Text::COMMA);
            subject += &self.language.fill(Text::POINTS, Grouped(tally.score)).to_string();
        }
        let consequence = if launch.is_scored() { Text::GIVE_UP_SCORED } else { Text::GIVE_UP_UNSCORED };
        Question { heading: Text::GIVE_UP_QUESTION, subject, consequence, answer }
    }

    /// Puts what it has earned on its board. Its file goes only once that is stored.
    pub fn give_up(&mut self, game: &WaitingGame) {
        let (board, revision) = (game.launch.board, game.revision());
        if game.launch.is_scored() && game.tally().score > 0 {
            let entry = Entry { date: (self.today)(), speed: game.replay.speed, tally: game.tally().clone() };
            let scored = conclusion::scored_game(board, Some(revision.id), entry.clone());
            self.store.update(move |profile| profile.record(&scored));
            conclusion::keep_if_best(board, &entry, Replay::clone(&game.replay), &mut self.store);
        }
        self.store.end_waiting(board.mode.name, revision);
        self.store.save();
        self.announce_goals();
    }
}
