use serde::{Deserialize, Serialize};

use crate::engine::graphics::strings::{Language, Text};
use crate::engine::rules::Tally;
use crate::shell::mode_info::Board;
use crate::shell::setup::{OnLeaving, Setup};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Climb {
    /// A stage, from 1, that is played alone for practice and leaves nothing behind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_stage: Option<u32>,
    /// How many ranks the climb is above the plain one.
    #[serde(default)]
    pub rank: u32,
}

impl Setup for Climb {
    fn is_scored(&self) -> bool {
        self.only_stage.is_none()
    }

    fn on_leaving(&self) -> OnLeaving {
        if self.is_scored() { OnLeaving::Wait } else { OnLeaving::Discard }
    }

    fn name(&self, board: Board, language: &Language) -> String {
        let (hero, rank) =
            (language.get(board.rule_set().title), language.fill(Text::KEEP_RANK, self.rank.saturating_add(1)));
        if self.rank == 0 { hero.into() } else { format!("{hero}{}{rank}", language.get(Text::COMMA)) }
    }

    fn describe(&self, board: Board, tally: &Tally, language: &Language) -> String {
        let stage = language.fill(Text::STAGE_NUMBER, tally.count("stage"));
        format!("{stage}{}{}", language.get(Text::COMMA), self.name(board, language))
    }
}
