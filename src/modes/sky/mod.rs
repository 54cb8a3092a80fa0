//! Sky Hunt: saucers fly over the sea, and a tap shoots one down.

mod bench;
mod goals;
mod missions;
mod results;
pub mod rules;
mod setup;
mod sounds;
#[cfg(test)]
mod tests;
mod topics;
pub mod view;

use crate::engine::graphics::art::{Part, Sheet, SheetList};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::rules::NewBot;
use crate::shell::bench::Bench;
use crate::shell::context::Context;
use crate::shell::either_view::EitherView;
use crate::shell::launch::Launch;
use crate::shell::mode::{Mode, Plan};
use crate::shell::mode_info::{Board, ModeInfo, RuleSet, RulesInfo};
use crate::shell::report::Report;
use crate::shell::save::Entry;
use crate::shell::screen::AnyScreen;
use crate::shell::screens::rule_choice::{BestLine, RuleChoice};
use rules::invasion::Field;
use rules::{AnyHunt, INVASION};
use setup::Hunt;
use topics::{Progress, Topic};
use view::{Ghost, InvasionView, SkyView};

const INFO: ModeInfo = ModeInfo {
    rules: RulesInfo::of::<SkyMode>(),
    title: Text::SKY,
    picture: Part::PLAQUE_SKY,
    rule_sets: &[
        RuleSet::new("classic", Text::SKY_CLASSIC, Text::SKY_ABOUT, Part::PLAQUE_SKY),
        RuleSet::new(INVASION, Text::INVASION, Text::INVASION_ABOUT, Part::PLAQUE_INVASION),
    ],
    main_rule_set: 1,
    has_a_story: false,
    lesson_rule_set: 1,
    opens_with_lesson: true,
    count: ("round", Text::SKY_ROUND_HEADING),
    pause_icon: Part::ICON_PAUSE,
    has_thumb_buttons: false,
    shapes: Shapes::WideOrUpright,
    sheets: &[
        (Sheet::SCENERY.only(&[Part::WASHI, Part::STAR, Part::MIST_A, Part::MIST_B]), 1.0),
        (Sheet::SCENERY.only(&[Part::MOON, Part::SUN]), 0.8),
        (Sheet::SCENERY.only(&[Part::FUJI, Part::FUJI_SNOW, Part::HALO, Part::HALO_RINGS]), 0.5),
        (Sheet::COAST, 1.1),
        (Sheet::SAMURAI, 0.66),
        (Sheet::OUTFITS, 0.66),
        (Sheet::SAUCERS, 0.66),
        (Sheet::ARCHERY, 0.9),
    ],
    plaques: (Sheet::SKY_PLAQUES, 1.3),
    badges: &[],
    goals: goals::GOALS,
    missions: missions::MISSIONS,
    story_stars: None,
    sounds: sounds::SOUNDS,
};

const INVASION_SHEETS: SheetList = &[(Sheet::RAIDERS, 0.56), (Sheet::SHORE, 0.9), (Sheet::SHIPS, 1.0)];

pub struct SkyMode;

impl Mode for SkyMode {
    type Rules = AnyHunt;
    type View = EitherView<SkyView, InvasionView>;
    type Setup = Hunt;
    type Progress = Progress;

    const INFO: &'static ModeInfo = &INFO;
    const BOT: NewBot<AnyHunt> = rules::any_bot;

    fn menu(_: Board) -> Box<dyn AnyScreen> {
        RuleChoice::<Hunt>::open(Self::INFO, BestLine::of_the_board)
    }

    fn prepare(plan: &mut Plan<Hunt>, launch: &Launch, context: &mut Context) {
        if launch.board != Self::INFO.main_board() {
            plan.shapes = Shapes::OnlyWide;
            return;
        }
        plan.sheets.extend(INVASION_SHEETS);
        // A player chooses his own field by how he holds the phone. A friend's wide one would be tiny on an upright screen.
        if launch.is_from_a_friend && plan.setup.field == Some(Field::Wide) {
            plan.shapes = Shapes::OnlyWide;
        }
        plan.setup.field.get_or_insert(if context.viewport.display.is_upright() {
            Field::Upright
        } else {
            Field::Wide
        });
        if launch.lesson {
            plan.setup.untaught = Topic::ALL.into();
        } else if launch.is_played_by_hand() {
            plan.setup.untaught = context.profile().progress::<Progress>().untaught();
        }
    }

    fn view(game: &AnyHunt, plan: &Plan<Hunt>) -> Self::View {
        let ghost = plan.rival.as_deref().map(Ghost::of);
        match game {
            AnyHunt::Usual(..) => EitherView::Usual(SkyView::new(plan.seed).with_ghost(ghost).into()),
            AnyHunt::Special(game, _) => {
                let view = InvasionView::new(game, plan.seed, plan.setup.untaught.clone(), plan.lesson);
                EitherView::Special(view.with_ghost(ghost).into())
            }
        }
    }

    fn earned(game: &AnyHunt, _: Board, _: &Entry) -> Progress {
        match game {
            AnyHunt::Usual(..) => Progress::default(),
            AnyHunt::Special(game, _) => Progress::earned(game),
        }
    }

    fn report(game: &AnyHunt, _: &Progress) -> Report {
        match game {
            AnyHunt::Usual(game, _) => results::of_classic(game),
            AnyHunt::Special(game, _) => results::of_invasion(game),
        }
    }

    fn bench() -> Bench {
        bench::scenes(Self::INFO)
    }
}
