//! The goals of all the modes.

use std::sync::{LazyLock, Mutex};

use super::{PHONE, Person};
use crate::engine::graphics::strings::Language;
use crate::engine::rules::Skill;
use crate::engine::sim::Seed;
use crate::modes::MODES;
use crate::shell::any_mode::AnyMode;
use crate::shell::launch::{Launch, Player, SeedChoice};
use crate::shell::mode_info::ModeInfo;
use crate::shell::save::{Entry, GameSpeed, Location, Profile, ScoredGame};
use crate::shell::setup::OnLeaving;

/// A mode, the profile of a perfect player of that mode alone, and one of each of the games that he played.
type Career = (&'static ModeInfo, Profile, Vec<ScoredGame>);

pub fn bots_careers() -> Vec<Career> {
    static CAREERS: LazyLock<Mutex<Vec<Career>>> = LazyLock::new(|| Mutex::new(MODES.iter().map(career).collect()));
    CAREERS.lock().unwrap().clone()
}

fn career(mode: &'static AnyMode) -> Career {
    let player = Person::at_title(PHONE, Location::Nowhere);
    let (goals, mut profile, mut games) = (&player.context().goals, player.profile().clone(), Vec::new());
    let levels =
        (1..=mode.levels.count).map(|level| (mode.levels.numbered)(Launch::new(mode.info.main_board()), level));
    for launch in mode.info.open_boards().map(Launch::new).chain(levels) {
        if goals.unmet(&profile).any(|(unmet, _)| unmet == mode.info) {
            games.push(earn_as_a_bot(launch, &mut profile));
        }
    }
    (mode.info, profile, games)
}

/// A goal or a mission with a misspelt count, or one past what its mode holds, could never be met.
#[test]
fn what_the_bots_can_do_meets_every_goal_and_advances_every_mission() {
    let goals = Person::at_title(PHONE, Location::Nowhere).context().goals.clone();
    for (mode, profile, games) in bots_careers() {
        let unmet = goals.unmet(&profile).filter(|&(unmet, _)| unmet == mode);
        assert_eq!(unmet.map(|(_, goal)| goal.words(Language::english()).to_string()).collect::<Vec<_>>(), [""; 0]);
        for template in mode.missions {
            let mut counted = games.iter().filter(|game| template.counts_in(&game.rules));
            assert!(counted.any(|game| (template.value)(&game.entry.tally) > 0), "{}/{}", mode.name(), template.name);
        }
    }
}

/// Scores a perfect game as if it had been played on each of ten days.
fn earn_as_a_bot(launch: Launch, profile: &mut Profile) -> ScoredGame {
    let board = launch.board;
    let mut bot =
        Person::launching(Launch { player: Player::Bot(Skill::Perfect), seed: SeedChoice::Default(Seed(1)), ..launch });
    // A short run may have no end.
    if bot.game().on_leaving() == OnLeaving::End {
        bot.headless.skip_to(480.0);
        bot.app().end_game();
    }
    let tally = bot.headless.play_out().tally;
    let session = &bot.game().session;
    let honour = session.report(profile).honour.is_some();
    let mut game =
        ScoredGame { honour, ..board.scored_game(None, Entry { date: String::new(), speed: GameSpeed::FULL, tally }) };
    for day in 0..10 {
        game.entry.date = day.to_string();
        session.earnings(&game.entry, profile).into_iter().for_each(|earn| earn(profile));
        profile.record(&game);
    }
    game
}

#[test]
fn the_goals_screen_says_that_every_goal_is_met_only_after_the_last() {
    let mut person = Person::at_title(PHONE, Location::Nowhere);
    person.choose("Goals");
    for goal in MODES.iter().flat_map(|mode| mode.info.goals) {
        assert!(person.sees("Met: ") && !person.sees("Every goal is met"), "before {}", goal.name);
        person.app().context_mut().store.update(|profile| profile.goals.extend([goal.name.into()]));
    }
    assert!(person.sees("Every goal is met"));
}
