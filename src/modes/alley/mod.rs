//! Bone Alley: a courier runs through a town that skeletons have taken.

mod bench;
mod ghost;
mod goals;
mod menus;
mod missions;
mod progress;
mod race;
mod results;
pub mod rules;
mod sounds;
#[cfg(test)]
mod tests;
pub mod view;

use std::rc::Rc;

use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::rules::NewBot;
use crate::shell::bench::Bench;
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::mode::{LevelFiles, Levels, Mode, OpenScreens, Plan};
use crate::shell::mode_info::{Board, ModeInfo, RuleSet, RulesInfo};
use crate::shell::report::Report;
use crate::shell::save::{Best, Entry};
use crate::shell::screen::{AnyScreen, boxed};
use menus::{BestTimes, ControlsChoice, LevelChoice, Morning};
use progress::Progress;
use race::Race;
use rules::{BUILT_IN, BoneAlley};
use view::{AlleyView, LESSON_LEVEL};

const INFO: ModeInfo = ModeInfo {
    rules: RulesInfo::of::<AlleyMode>(),
    title: Text::ALLEY,
    picture: Part::PLAQUE_ALLEY,
    rule_sets: &[RuleSet::new("classic", Text::ALLEY, Text::ALLEY, Part::PLAQUE_ALLEY)],
    main_rule_set: 0,
    has_a_story: false,
    lesson_rule_set: 0,
    opens_with_lesson: false,
    count: ("letters", Text::ALLEY_LETTERS_HEADING),
    pause_icon: Part::ICON_PAUSE,
    has_thumb_buttons: true,
    shapes: Shapes::OnlyWide,
    sheets: view::SHEETS,
    plaques: (Sheet::ALLEY_PLAQUES, 1.3),
    badges: &[(Sheet::MEDALS, 1.0)],
    goals: goals::GOALS,
    missions: missions::MISSIONS,
    story_stars: None,
    sounds: sounds::SOUNDS,
};

pub struct AlleyMode;

impl Mode for AlleyMode {
    type Rules = BoneAlley;
    type View = AlleyView;
    type Setup = Race;
    type Progress = Progress;

    const INFO: &'static ModeInfo = &INFO;
    const BOT: NewBot<BoneAlley> = rules::bot;
    const LEVELS: Levels = Levels {
        count: BUILT_IN.len() as u32,
        numbered: |launch, number| launch.with_setup(Race::built_in(number)),
        files: Some(LevelFiles {
            read: |launch, text| Ok(launch.with_setup(Race::read(text)?)),
            tidy: |text| Ok(serde_json::to_string_pretty(&Race::read(text)?.course.level)? + "\n"),
            name_their_mode: true,
            folder: "alley-levels",
            own_list: None,
            maker: None,
        }),
    };

    const NAMED_SCREENS: &'static [(&'static str, OpenScreens)] = &[
        ("controls", |_| vec![boxed(ControlsChoice::<()> { then: None })]),
        ("morning", |_| vec![boxed(Morning::default())]),
    ];

    fn menu(board: Board) -> Box<dyn AnyScreen> {
        boxed(LevelChoice::new(board))
    }

    fn scores(board: Board, _: Option<usize>) -> Box<dyn AnyScreen> {
        boxed(BestTimes::new(board))
    }

    fn prepare(plan: &mut Plan<Race>, launch: &Launch, context: &mut Context) {
        plan.setup.is_one_thumb = launch.is_played_by_hand() && context.profile().progress::<Progress>().is_one_thumb();
        plan.setup.ghost = launch.rival.as_ref().map(|rival| rival.replay.clone());
        let Some(level) = plan.setup.course.number.filter(|_| plan.is_scored) else { return };
        plan.is_scored = !launch.is_from_a_friend || context.profile().progress::<Progress>().is_open(level);
        if plan.setup.ghost.is_none() {
            plan.setup.ghost = ghost::to_race(launch.board, level, context).map(Rc::new);
        }
        // A level has hints until it has been finished. The first level has the lesson's steps as well.
        plan.lesson = match context.profile().progress::<Progress>().finishes.contains_key(&level) {
            true => launch.lesson && level == LESSON_LEVEL,
            false => launch.lesson || plan.setup.has_hints,
        };
    }

    fn view(game: &BoneAlley, plan: &Plan<Race>) -> AlleyView {
        let mut view = AlleyView::new(game, plan.seed, plan.lesson);
        if plan.setup.is_one_thumb {
            view.use_one_thumb();
        }
        plan.setup.ghost.iter().for_each(|ghost| ghost::play_through(ghost, |rival| view.record_ghost(rival)));
        view
    }

    fn earned(game: &BoneAlley, _: Board, entry: &Entry) -> Progress {
        Progress::earned(game, entry)
    }

    fn best(game: &BoneAlley, _: Board) -> Option<Best> {
        game.finish().and(game.number()).map(ghost::of_level)
    }

    fn bests() -> Vec<Best> {
        (1..=Self::LEVELS.count).map(ghost::of_level).collect()
    }

    fn report(game: &BoneAlley, before: &Progress) -> Report {
        results::report(game, before)
    }

    fn bench() -> Bench {
        bench::scenes(Self::INFO.default_board())
    }
}
