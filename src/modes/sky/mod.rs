//! Sky Hunt: saucers arc over the sea, and a tap shoots one down.

mod goals;
mod results;
pub mod rules;
mod sounds;
#[cfg(test)]
mod tests;
pub mod view;

use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::rules::NewBot;
use crate::shell::mode::{Mode, Plan};
use crate::shell::mode_info::{Board, ModeInfo, RuleSet, RulesInfo};
use crate::shell::report::Report;
use crate::shell::save::NoProgress;
use crate::shell::screen::AnyScreen;
use crate::shell::screens::rule_choice::{BestLine, RuleChoice};
use rules::SkyHunt;
use view::SkyView;

const INFO: ModeInfo = ModeInfo {
    rules: RulesInfo::of::<SkyMode>(),
    title: Text::SKY,
    picture: Part::PLAQUE_SKY,
    rule_sets: &[RuleSet { name: "classic", title: Text::SKY, about: Text::SKY_ABOUT, picture: Part::PLAQUE_SKY }],
    story_rule_set: None,
    lesson_rule_set: 0,
    opens_with_lesson: true,
    count: ("round", Text::SKY_ROUND_HEADING),
    pause_icon: Part::ICON_PAUSE,
    has_thumb_buttons: false,
    shapes: Shapes::OnlyWide,
    sheets: &[
        (Sheet::SCENERY, 1.0),
        (Sheet::COAST, 1.1),
        (Sheet::SAMURAI, 0.66),
        (Sheet::OUTFITS, 0.66),
        (Sheet::SAUCERS, 0.9),
        (Sheet::ARCHERY, 0.9),
    ],
    plaques: (Sheet::SKY_PLAQUES, 1.3),
    badges: &[],
    goals: goals::GOALS,
    sounds: sounds::SOUNDS,
};

pub struct SkyMode;

impl Mode for SkyMode {
    type Rules = SkyHunt;
    type View = SkyView;
    type Setup = ();
    type Progress = NoProgress;

    const INFO: &'static ModeInfo = &INFO;
    const BOT: NewBot<SkyHunt> = rules::bot;

    fn menu(_: Board) -> Box<dyn AnyScreen> {
        RuleChoice::<()>::open(Self::INFO, BestLine::of_the_board)
    }

    fn view(game: &SkyHunt, plan: &Plan<()>) -> SkyView {
        SkyView::new(game, plan.seed, plan.lesson)
    }

    fn report(game: &SkyHunt, _: &NoProgress) -> Report {
        results::report(game)
    }
}
