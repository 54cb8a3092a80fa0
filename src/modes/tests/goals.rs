//! The goals of all the modes.

use super::{PHONE, Person};
use crate::engine::graphics::strings::Language;
use crate::engine::rules::Skill;
use crate::engine::sim::Seed;
use crate::modes::MODES;
use crate::shell::goals::next_prize;
use crate::shell::launch::{Launch, Player, SeedChoice};
use crate::shell::save::{Entry, GameSpeed, Location, Profile, ScoredGame};
use crate::shell::setup::OnLeaving;

/// A goal with a misspelt count, or one past what its mode holds, could never be met.
#[test]
fn what_the_bots_can_do_meets_every_goal_and_unlocks_every_prize() {
    let player = Person::at_title(PHONE, Location::Nowhere);
    let (goals, mut profile) = (&player.context().goals, player.profile().clone());
    for mode in MODES {
        let levels =
            (1..=mode.levels.count).map(|level| (mode.levels.numbered)(Launch::new(mode.info.main_board()), level));
        for launch in mode.info.open_boards().map(Launch::new).chain(levels) {
            if goals.unmet(&profile).any(|(unmet, _)| unmet == mode.info) {
                earn_as_a_bot(launch, &mut profile);
            }
        }
    }
    let unmet = goals.unmet(&profile).map(|(_, goal)| goal.words(Language::english()).to_string());
    assert_eq!(unmet.collect::<Vec<_>>(), [""; 0]);
    assert!(next_prize(goals.count_met(&profile)).is_none());
    // The last prize takes thirty goals. A new mode may add more.
    assert!(next_prize(29).is_some() && next_prize(30).is_none());
}

/// Scores a perfect game as if it had been played on each of ten days.
fn earn_as_a_bot(launch: Launch, profile: &mut Profile) {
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
    for day in 0..10 {
        let entry = Entry { date: day.to_string(), speed: GameSpeed::FULL, tally: tally.clone() };
        session.earnings(&entry, profile).into_iter().for_each(|earn| earn(profile));
        profile.record(&ScoredGame { honour, ..board.scored_game(None, entry) });
    }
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
