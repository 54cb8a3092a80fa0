//! Oni Keep: a hero fights up through the oni lord's castle.

mod bench;
mod goals;
mod missions;
mod progress;
mod rank_choice;
mod results;
pub mod rules;
mod setup;
mod sounds;
#[cfg(test)]
mod tests;
pub mod view;

use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::rules::NewBot;
use crate::shell::bench::Bench;
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::mode::{Levels, Mode, Plan};
use crate::shell::mode_info::{Board, ModeInfo, RuleSet, RulesInfo};
use crate::shell::report::Report;
use crate::shell::save::Entry;
use crate::shell::screen::AnyScreen;
use crate::shell::screens::rule_choice::{BestLine, RuleChoice};
use progress::Progress;
use rank_choice::{HIGHEST_RANK, RankChoice};
use rules::OniKeep;
use setup::Climb;
use view::KeepView;

const INFO: ModeInfo = ModeInfo {
    rules: RulesInfo::of::<KeepMode>(),
    title: Text::KEEP,
    picture: Part::PLAQUE_KEEP,
    rule_sets: &[
        RuleSet::new("samurai", Text::KEEP_SAMURAI, Text::KEEP_SAMURAI_ABOUT, Part::PLAQUE_SAMURAI),
        RuleSet::new("archer", Text::KEEP_ARCHER, Text::KEEP_ARCHER_ABOUT, Part::PLAQUE_ARCHER),
    ],
    main_rule_set: 0,
    has_a_story: false,
    lesson_rule_set: 0,
    opens_with_lesson: false,
    count: ("stage", Text::KEEP_STAGE_HEADING),
    pause_icon: Part::ICON_PAUSE,
    has_thumb_buttons: true,
    shapes: Shapes::OnlyWide,
    sheets: &[
        (Sheet::CASTLE, 1.0),
        (Sheet::ARMOURY, 1.1),
        (Sheet::PAD, 1.0),
        (Sheet::SCENERY, 0.4),
        (Sheet::SAMURAI, 0.9),
        (Sheet::OUTFITS, 0.7),
        (Sheet::MAIDEN, 0.9),
        (Sheet::ARCHERY, 0.9),
        (Sheet::ONI, 0.55),
        (Sheet::GARRISON, 0.58),
        (Sheet::COURT, 0.52),
        (Sheet::BOSSES, 0.52),
        (Sheet::BOONS, 1.1),
        (Sheet::FLOORS, 1.0),
    ],
    plaques: (Sheet::KEEP_PLAQUES, 1.3),
    badges: &[],
    goals: goals::GOALS,
    missions: missions::MISSIONS,
    story_stars: None,
    sounds: sounds::SOUNDS,
};

pub struct KeepMode;

impl Mode for KeepMode {
    type Rules = OniKeep;
    type View = KeepView;
    type Setup = Climb;
    type Progress = Progress;

    const INFO: &'static ModeInfo = &INFO;
    const BOT: NewBot<OniKeep> = rules::bot;
    const LEVELS: Levels = Levels {
        count: 5,
        numbered: |launch, stage| launch.with_setup(Climb { only_stage: Some(stage), rank: 0 }),
        files: None,
    };

    fn menu(_: Board) -> Box<dyn AnyScreen> {
        RuleChoice::<Climb>::leading_to(RankChoice::before, Self::INFO, BestLine::of_the_board)
    }

    /// A new climb that follows one with other tuning may ask for a rank that this release lacks.
    fn prepare(plan: &mut Plan<Climb>, launch: &Launch, _: &mut Context) {
        if launch.recording().is_none() {
            plan.setup.rank = plan.setup.rank.min(HIGHEST_RANK);
        }
    }

    fn view(game: &OniKeep, plan: &Plan<Climb>) -> KeepView {
        KeepView::new(game, plan.seed, plan.lesson)
    }

    fn earned(game: &OniKeep, _: Board, _: &Entry) -> Progress {
        Progress::earned(game)
    }

    fn report(game: &OniKeep, _: &Progress) -> Report {
        results::report(game, Self::INFO)
    }

    fn bench() -> Bench {
        bench::scenes(Self::INFO.default_board())
    }
}
