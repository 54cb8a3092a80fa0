//! The player's settings, scores and progress.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::board::{Entry, Placing, ScoreBoard};
use super::missions::{Mission, Missions, Played};
use super::mode_progress::{AnyProgress, ModeProgress, ProgressFormat};
use super::replay::GameId;
use super::settings::{Settings, is_default};
use crate::engine::rules::Tally;

/// The length of `Profile::scored`. Nobody has this many windows and waiting games.
const MOST_REMEMBERED: usize = 32;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub settings: Settings,
    pub modes: BTreeMap<String, ModeRecord>,
    /// A run as it stood when the app went to the background, where it may be killed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<ScoredGame>,
    /// The latest games on the boards that may yet go on in another window, and so be scored again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    scored: Vec<ScoredGame>,
    /// The names of the goals that have been met.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub goals: BTreeSet<String>,
    /// How many goals had been met when the outfit was last looked at.
    #[serde(skip_serializing_if = "is_default")]
    pub goals_seen: u8,
    /// The pieces of the outfit that have been announced, and whether each has been looked at.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub prizes: BTreeMap<String, bool>,
    #[serde(skip_serializing_if = "Missions::is_unused")]
    pub missions: Missions,
    /// Each mode's name, and its progress in its own type.
    #[serde(skip)]
    pub(super) progress: Vec<(&'static str, Box<dyn AnyProgress>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ScoredGame {
    /// Only a game that was stored before its end has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<GameId>,
    pub mode: String,
    pub rules: String,
    pub entry: Entry,
    /// Whether the game earned the extra stamp.
    #[serde(default, skip_serializing_if = "is_default")]
    pub honour: bool,
}

/// What the profile holds for every mode alike.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ModeRecord {
    pub lesson_done: bool,
    /// The rule set that was last played.
    pub last_rules: String,
    /// One board for each rule set.
    pub boards: BTreeMap<String, ScoreBoard>,
    /// The sum of each count over every game, for goals.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub totals: BTreeMap<String, u32>,
    /// The highest value of each count in one game.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub most: BTreeMap<String, u32>,
    /// How many games earned the extra stamp.
    #[serde(skip_serializing_if = "is_default")]
    pub honours: u32,
}

impl Profile {
    pub(super) fn new(formats: &[ProgressFormat]) -> Self {
        let mut profile = Self::default();
        for format in formats {
            profile.progress.push((format.mode, (format.empty)()));
            profile.missions.catalogue.push((format.mode, format.missions));
        }
        profile
    }

    pub fn mode(&self, name: &str) -> &ModeRecord {
        static UNPLAYED: LazyLock<ModeRecord> = LazyLock::new(ModeRecord::default);
        self.modes.get(name).unwrap_or(&UNPLAYED)
    }

    pub fn mode_mut(&mut self, name: &str) -> &mut ModeRecord {
        self.modes.entry(name.into()).or_default()
    }

    /// The progress of the mode whose `Mode::Progress` is `P`.
    pub fn progress<P: ModeProgress>(&self) -> &P {
        self.progress.iter().find_map(|(_, it)| (&**it as &dyn Any).downcast_ref()).expect("its mode is in the list")
    }

    pub fn progress_mut<P: ModeProgress>(&mut self) -> &mut P {
        let mut all = self.progress.iter_mut();
        all.find_map(|(_, it)| (&mut **it as &mut dyn Any).downcast_mut()).expect("its mode is in the list")
    }

    pub fn board(&self, mode: &str, rule_set: &str) -> &ScoreBoard {
        static UNPLAYED: ScoreBoard = ScoreBoard { runs: 0, top: Vec::new() };
        self.mode(mode).boards.get(rule_set).unwrap_or(&UNPLAYED)
    }

    pub fn score_unfinished(&mut self) {
        if let Some(game) = self.unfinished.take() {
            self.record(&game);
        }
    }

    /// Puts a game on its board. If it has been scored before, the board keeps only the better of its two endings.
    pub fn record(&mut self, game: &ScoredGame) -> Placing {
        // An ID is unique only within its mode.
        let is_the_same = |other: &ScoredGame| game.id.is_some() && other.id == game.id && other.mode == game.mode;
        self.unfinished.take_if(|unfinished| is_the_same(unfinished));
        // The game counts towards the missions that were on show while it was played.
        self.missions.deal(&played(&self.modes));
        let mut counted = None;
        if let Some(index) = self.scored.iter().position(is_the_same) {
            if self.scored[index].entry.tally.score > game.entry.tally.score {
                let previous_best = self.board(&game.mode, &game.rules).best().unwrap_or(0);
                return Placing { row: None, previous_best };
            }
            let earlier = self.scored.remove(index);
            self.mode_mut(&earlier.mode).withdraw(&earlier);
            counted = Some(earlier.entry.tally);
        }
        if game.id.is_some() {
            self.scored.insert(0, game.clone());
            self.scored.truncate(MOST_REMEMBERED);
        }
        self.missions.count((&game.mode, &game.rules), &game.entry.tally, counted.as_ref());
        let record = self.mode_mut(&game.mode);
        record.honours = record.honours.saturating_add(game.honour.into());
        record.record(&game.rules, game.entry.clone())
    }

    /// Counts a game that goes on no board towards goals and missions.
    pub fn count_unscored(&mut self, mode: &str, rules: &str, tally: &Tally) {
        self.missions.deal(&played(&self.modes));
        self.missions.count((mode, rules), tally, None);
        self.mode_mut(mode).count(tally);
    }

    /// The missions that the next game will count towards, whether or not they have been stored yet.
    pub fn missions_on_show(&self) -> Vec<Mission> {
        let mut missions = self.missions.clone();
        missions.deal(&played(&self.modes));
        missions.active().collect()
    }

    /// Takes the marks of the missions that are complete, and returns those missions.
    pub fn collect_missions(&mut self) -> Vec<Mission> {
        self.missions.collect(&played(&self.modes))
    }

    /// Deals another mission in place of this one, unless another window has completed or replaced it.
    pub fn swap_mission(&mut self, number: u32) {
        let played = played(&self.modes);
        self.missions.deal(&played);
        if self.missions.active().any(|mission| mission.number == number && !mission.is_complete()) {
            self.missions.replace(number, &played);
        }
    }

    pub fn games_played(&self) -> u32 {
        played(&self.modes).iter().map(|played| played.board.runs).fold(0, u32::saturating_add)
    }

    /// Whether a game that was stored before its end has been scored since.
    pub fn has_ended(&self, id: Option<GameId>) -> bool {
        self.scored.iter().any(|game| game.id == id)
    }

    /// Whether a game has been scored, and with exactly this tally.
    pub fn has_scored(&self, id: Option<GameId>, tally: &Tally) -> bool {
        self.scored.iter().any(|game| game.id == id && game.entry.tally == *tally)
    }
}

fn played(modes: &BTreeMap<String, ModeRecord>) -> Vec<Played<'_>> {
    let boards = modes
        .iter()
        .flat_map(|(mode, record)| record.boards.iter().map(|(rules, board)| Played { mode, rules, board }));
    boards.filter(|played| played.board.runs > 0).collect()
}

impl ModeRecord {
    pub fn record(&mut self, rule_set: &str, entry: Entry) -> Placing {
        self.last_rules = rule_set.into();
        self.count(&entry.tally);
        self.boards.entry(rule_set.into()).or_default().record(entry)
    }

    /// Adds a game's counts to those that goals go by.
    pub fn count(&mut self, tally: &Tally) {
        for (name, &count) in &tally.counts {
            let total = self.totals.entry(name.clone()).or_default();
            *total = total.saturating_add(count);
            let most = self.most.entry(name.clone()).or_default();
            *most = count.max(*most);
        }
    }

    /// Takes back a game that is about to be scored again. `most` is left, since the later ending will equal it.
    fn withdraw(&mut self, ScoredGame { rules, entry, honour, .. }: &ScoredGame) {
        self.honours = self.honours.saturating_sub((*honour).into());
        for (name, &count) in &entry.tally.counts {
            self.totals.entry(name.clone()).and_modify(|total| *total = total.saturating_sub(count));
        }
        self.boards.entry(rules.clone()).or_default().withdraw(entry);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::save::board::tests::entry;

    #[test]
    fn a_game_that_is_scored_again_has_its_run_its_counts_and_its_honour_counted_once() {
        let mut profile = Profile::default();
        for (id, score, runs) in [(1, 10, 1), (1, 10, 1), (1, 20, 1), (1, 5, 1), (2, 5, 2)] {
            let (mode, rules) = ("golf".into(), "classic".into());
            profile.record(&ScoredGame { id: Some(GameId(id)), mode, rules, entry: entry(score), honour: true });
            let record = profile.mode("golf");
            assert_eq!((record.boards["classic"].runs, record.totals["kills"], record.honours), (runs, 7 * runs, runs));
        }
        assert_eq!(profile.board("golf", "classic").best(), Some(20));
    }

    #[test]
    fn games_of_two_modes_that_share_an_id_are_both_scored() {
        let mut profile = Profile::default();
        for mode in ["golf", "darts"] {
            let (id, rules) = (Some(GameId(1)), "classic".into());
            profile.record(&ScoredGame { id, mode: mode.into(), rules, entry: entry(10), honour: false });
        }
        assert_eq!(["golf", "darts"].map(|mode| profile.board(mode, "classic").runs), [1, 1]);
    }
}
