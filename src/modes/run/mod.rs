//! Oni Run: the samurai runs by himself, and one tap cuts a whole pack.

mod bench;
mod choice;
mod composer;
mod daily;
mod goals;
mod maker;
mod marathon;
mod menus;
mod missions;
mod plan;
mod progress;
mod results;
pub mod rules;
mod sounds;
mod stages;
#[cfg(test)]
mod tests;
pub mod view;

use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::rules::NewBot;
use crate::shell::bench::Bench;
use crate::shell::context::Context;
use crate::shell::either_view::EitherView;
use crate::shell::launch::Launch;
use crate::shell::mode::{LevelFiles, Levels, Mode, OpenScreens, Plan};
use crate::shell::mode_info::{Access, Board, ModeInfo, RuleSet, RulesInfo};
use crate::shell::report::Report;
use crate::shell::save::{Best, Entry, Profile};
use crate::shell::screen::{AnyScreen, boxed};
use crate::shell::screens::rule_choice::{BestLine, RuleChoice};
use crate::shell::screens::scores::TopTen;
use choice::Choice;
use maker::Draft;
use maker::editor::StageEditor;
use menus::{Calendar, Chapter, PracticeMenu, Scroll, StageBests, Story};
use progress::Progress;
use rules::journey::Purpose;
use rules::{AnyRun, DAILY, JOURNEY, MARATHON};
use view::journey::JourneyView;
use view::{Ghost, RunView};

const INFO: ModeInfo = ModeInfo {
    rules: RulesInfo::of::<RunMode>(),
    title: Text::RUN,
    picture: Part::PLAQUE_RUN,
    rule_sets: &[
        RuleSet::new("classic", Text::RUN_CLASSIC, Text::RUN_CLASSIC_ABOUT, Part::PLAQUE_CLASSIC),
        RuleSet::new("festival", Text::RUN_FESTIVAL, Text::RUN_FESTIVAL_ABOUT, Part::PLAQUE_FESTIVAL),
        RuleSet::new("endless", Text::RUN_ENDLESS, Text::RUN_ENDLESS_ABOUT, Part::PLAQUE_ENDLESS),
        RuleSet {
            access: Access::ByItsMenu,
            ..RuleSet::new(DAILY, Text::RUN_DAILY, Text::RUN_DAILY_ABOUT, Part::PLAQUE_DAILY)
        },
        RuleSet {
            access: Access::ByItsMenu,
            ..RuleSet::new(JOURNEY, Text::JOURNEY, Text::JOURNEY_ABOUT, Part::PLAQUE_JOURNEY)
        },
        RuleSet::new(MARATHON, Text::MARATHON, Text::MARATHON_ABOUT, Part::PLAQUE_MARATHON),
        RuleSet {
            access: Access::Retired(DAILY),
            ..RuleSet::new("daily", Text::RUN_OLD_DAILY, Text::RUN_DAILY_ABOUT, Part::PLAQUE_DAILY)
        },
    ],
    main_rule_set: 4,
    has_a_story: true,
    lesson_rule_set: 1,
    opens_with_lesson: true,
    count: ("kills", Text::RUN_KILLS),
    pause_icon: Part::ICON_PAUSE,
    has_thumb_buttons: false,
    shapes: Shapes::WideOrUpright,
    sheets: &[
        (Sheet::SCENERY, 1.0),
        (Sheet::ROAD, 1.0),
        (Sheet::SEASONS, 0.8),
        (Sheet::SAMURAI, 0.85),
        (Sheet::OUTFITS, 0.8),
        (Sheet::ONI, 0.95),
        (Sheet::FAR_ONI, 0.7),
        (Sheet::SAUCERS, 0.72),
    ],
    plaques: (Sheet::RUN_PLAQUES, 1.3),
    badges: &[(Sheet::RUN_BADGES, 1.0)],
    goals: goals::GOALS,
    missions: missions::MISSIONS,
    story_stars: Some(missions::stars),
    sounds: sounds::SOUNDS,
};

pub struct RunMode;

impl Mode for RunMode {
    type Rules = AnyRun;
    type View = EitherView<RunView, JourneyView>;
    type Setup = Choice;
    type Progress = Progress;

    const INFO: &'static ModeInfo = &INFO;
    const BOT: NewBot<AnyRun> = rules::any_bot;
    const LEVELS: Levels = Levels {
        count: stages::COUNT,
        numbered: |launch, number| choice::launch(launch, stages::built_in(number)),
        files: Some(LevelFiles {
            read: |launch, text| Ok(choice::launch(launch, stages::from_file(text)?)),
            tidy: |text| Ok(stages::write(&stages::from_file(text)?.level)),
            name_their_mode: true,
            folder: stages::FOLDER,
            own_list: None,
            maker: Some(maker::MAKER),
        }),
    };
    const NAMED_SCREENS: &'static [(&'static str, OpenScreens)] = &[
        ("journey", |context| vec![boxed(Scroll::without_the_opening(Self::INFO.main_board(), context))]),
        ("calendar", |_| Self::INFO.board(DAILY).map(Self::menu).into_iter().collect()),
        ("opening", |_| vec![boxed(Story::new(Chapter::Opening, None))]),
        ("ending", |_| vec![boxed(Story::new(Chapter::Ending, None))]),
        ("tunes", |_| vec![(maker::MAKER.begin)(Self::INFO.main_board())]),
        ("maker", |_| {
            let draft = Draft::read(&stages::write(stages::chart(5)));
            Vec::from_iter(draft.map(|draft| boxed(StageEditor::new(Self::INFO.main_board(), draft, None))))
        }),
        ("practice", |_| vec![boxed(PracticeMenu::new(Self::INFO.main_board(), stages::built_in(1), 0))]),
    ];

    fn menu(board: Board) -> Box<dyn AnyScreen> {
        match board.rule_set().name {
            JOURNEY => boxed(Scroll::new(board)),
            DAILY => boxed(Calendar::new(board)),
            _ => RuleChoice::<Choice>::open(Self::INFO, best_line),
        }
    }

    fn scores(board: Board, latest: Option<usize>) -> Box<dyn AnyScreen> {
        if board.is_a_story() { boxed(StageBests(board)) } else { TopTen::open(board, latest) }
    }

    fn prepare(plan: &mut Plan<Choice>, launch: &Launch, context: &mut Context) {
        plan::prepare(plan, launch, context);
    }

    fn view(game: &AnyRun, plan: &Plan<Choice>) -> Self::View {
        let ghost = plan.rival.as_deref().map(Ghost::of);
        match game {
            AnyRun::Usual(game, _) => {
                EitherView::Usual(RunView::new(game, plan.seed, plan.lesson).with_ghost(ghost).into())
            }
            AnyRun::Special(game, _) => EitherView::Special(JourneyView::new(game, plan.seed).with_ghost(ghost).into()),
        }
    }

    fn earned(game: &AnyRun, _: Board, entry: &Entry) -> Progress {
        match game {
            AnyRun::Usual(..) => Progress::default(),
            AnyRun::Special(game, _) if game.setup().daily.is_some() => daily::earned(game, entry),
            AnyRun::Special(game, _) => Progress::of_a_stage(game, entry.speed),
        }
    }

    fn best(game: &AnyRun, board: Board) -> Option<Best> {
        match game {
            AnyRun::Special(game, _) if board.is_a_story() => {
                game.setup().number.filter(|_| game.stars() > 0).map(progress::best_of_stage)
            }
            _ => Some(board.best()),
        }
    }

    fn bests() -> Vec<Best> {
        Self::INFO.boards().map(Board::best).chain((1..=stages::COUNT).map(progress::best_of_stage)).collect()
    }

    fn report(game: &AnyRun, before: &Progress) -> Report {
        match game {
            AnyRun::Usual(game, _) => results::of_a_chase(game),
            AnyRun::Special(game, _) if game.setup().purpose == Purpose::Marathon => results::of_a_marathon(game),
            AnyRun::Special(game, _) => {
                let daily = game.setup().daily.as_ref().and_then(|_| Self::INFO.board(DAILY));
                results::of_a_stage(game, daily.unwrap_or(Self::INFO.main_board()), before)
            }
        }
    }

    fn bench() -> Bench {
        bench::scenes(Self::INFO)
    }
}

/// What is written under each rule set's plaque.
fn best_line(board: Board, profile: &Profile, today: &str) -> BestLine {
    match profile.progress::<Progress>().stars() {
        _ if board.rule_set().name == DAILY => daily::best_line(profile.progress(), today),
        _ if !board.is_a_story() => BestLine::of_the_board(board, profile, today),
        0 => BestLine::NotPlayed,
        score => BestLine::Score { words: Text::JOURNEY_STARS, score, rank: None, is_slowed: false },
    }
}
