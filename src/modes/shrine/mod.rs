//! Shrine Defence: the night parade marches on a shrine, and towers stop it.

mod bench;
mod goals;
mod level_files;
mod menus;
mod missions;
mod progress;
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
use crate::shell::launch::{Launch, Player};
use crate::shell::mode::{LevelFiles, Levels, Mode, OpenScreens, Plan};
use crate::shell::mode_info::{Access, Board, ModeInfo, RuleSet, RulesInfo};
use crate::shell::report::Report;
use crate::shell::save::Entry;
use crate::shell::screen::{AnyScreen, boxed};
use menus::{Bestiary, Campaign, EditorScreen, LevelList, Map, Upgrades};
use progress::Progress;
use rules::{BUILT_IN, ShrineDefence};
use setup::Defence;
use view::ShrineView;

const INFO: ModeInfo = ModeInfo {
    rules: RulesInfo::of::<ShrineMode>(),
    title: Text::SHRINE,
    picture: Part::PLAQUE_SHRINE,
    rule_sets: &[
        RuleSet::new("classic", Text::SHRINE_CAMPAIGN, Text::SHRINE_ABOUT, Part::PLAQUE_SHRINE),
        RuleSet {
            access: Access::ByItsMenu,
            ..RuleSet::new("trial", Text::SHRINE_TRIAL, Text::SHRINE_TRIAL_ABOUT, Part::PLAQUE_SHRINE)
        },
        RuleSet {
            access: Access::ByItsMenu,
            beside_the_seal: Some(("round", Text::SHRINE_ROUND)),
            ..RuleSet::new("endless", Text::SHRINE_ENDLESS, Text::SHRINE_ENDLESS_ABOUT, Part::PLAQUE_SHRINE)
        },
    ],
    main_rule_set: 0,
    has_a_story: false,
    lesson_rule_set: 0,
    opens_with_lesson: false,
    count: ("level", Text::SHRINE_LEVEL),
    pause_icon: Part::ICON_SETTINGS,
    has_thumb_buttons: false,
    shapes: Shapes::OnlyWide,
    sheets: &[
        (view::SKY_SHEET, 0.5),
        (Sheet::GROUNDS, 1.25),
        (Sheet::TOWERS, 1.25),
        (Sheet::FORKS, 1.25),
        (Sheet::PARADE, 1.25),
        (Sheet::TOOLS, 1.2),
        (Sheet::SAMURAI, 0.65),
        (Sheet::OUTFITS, 0.65),
    ],
    plaques: (Sheet::SHRINE_PLAQUES, 1.3),
    badges: &[],
    goals: goals::GOALS,
    missions: missions::MISSIONS,
    story_stars: None,
    sounds: sounds::SOUNDS,
};

pub struct ShrineMode;

impl Mode for ShrineMode {
    type Rules = ShrineDefence;
    type View = ShrineView;
    type Setup = Defence;
    type Progress = Progress;

    const INFO: &'static ModeInfo = &INFO;
    const BOT: NewBot<ShrineDefence> = rules::bot;
    const LEVELS: Levels = Levels {
        count: BUILT_IN.len() as u32,
        numbered: |launch, number| launch.with_setup(Defence::built_in(number)),
        files: Some(LevelFiles {
            read: |launch, text| Ok(launch.with_setup(Defence::read(text)?)),
            tidy: |text| Ok(level_files::write(&level_files::read(text)?)),
            name_their_mode: false,
            folder: level_files::FOLDER,
            own_list: Some(Text::EDITOR_KEPT),
            maker: None,
        }),
    };
    const NAMED_SCREENS: &'static [(&'static str, OpenScreens)] = &[
        ("upgrades", |_| vec![boxed(Upgrades::new(Campaign::open(Self::INFO)))]),
        ("bestiary", |_| vec![boxed(Bestiary::new(Campaign::open(Self::INFO)))]),
        ("levels", |_| vec![boxed(LevelList::new(Campaign::open(Self::INFO)))]),
        ("editor", |context| {
            let campaign = Campaign::open(Self::INFO);
            vec![boxed(LevelList::new(campaign.clone())), boxed(EditorScreen::blank(campaign, context))]
        }),
    ];

    fn menu(_: Board) -> Box<dyn AnyScreen> {
        boxed(Map::new(Campaign::open(Self::INFO)))
    }

    fn prepare(plan: &mut Plan<Defence>, launch: &Launch, context: &mut Context) {
        let battle = &mut plan.setup.battle;
        plan.sheets.extend(battle.level.landmark.map(view::landmarks::sheet));
        match launch.player {
            Player::Continuing(_) => plan.lesson = battle.lesson,
            // Bots bring no upgrades, so that their games are the same on every machine.
            Player::Bot(_) | Player::Replay(_) => battle.lesson = plan.lesson,
            Player::Person => {
                let Progress { upgrades, met, tried, .. } = context.profile().progress::<Progress>().clone();
                (battle.upgrades, battle.met, battle.tried, battle.lesson) = (upgrades, met, tried, plan.lesson);
            }
        }
    }

    fn view(game: &ShrineDefence, plan: &Plan<Defence>) -> ShrineView {
        ShrineView::new(game, plan.seed, plan.lesson)
    }

    fn earned(game: &ShrineDefence, _: Board, entry: &Entry) -> Progress {
        Progress::earned(game, entry)
    }

    fn report(game: &ShrineDefence, before: &Progress) -> Report {
        results::report(game, before)
    }

    fn bench() -> Bench {
        bench::scenes(Self::INFO.default_board())
    }
}
