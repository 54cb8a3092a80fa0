//! The ending, and the ranks that a win opens.

use std::rc::Rc;

use super::*;
use crate::engine::rules::{Skill, test_game};
use crate::engine::sim::Tick;
use crate::modes::keep::progress::Progress;
use crate::modes::keep::rank_choice::RANKS;
use crate::modes::keep::rules::OniKeep;
use crate::modes::tests::DISPLAYS;
use crate::modes::tests::layout::{assert_its_parts_are_painted, check_layout};
use crate::shell::launch::Player;
use crate::shell::setup::Setup;

impl Person {
    fn rank(&self) -> u32 {
        Climb::of(&self.game().replay()).unwrap().rank
    }
}

#[test]
fn every_rank_has_its_words() {
    assert_eq!(RANKS.len(), test_game::tuning::<OniKeep>().ranks.len() + 1);
}

#[test]
fn a_win_has_an_ending_that_a_tap_skips_and_opens_the_next_rank() {
    let by_a_bot = Launch { player: Player::Bot(Skill::Perfect), record: true, ..Launch::new(board("samurai")) };
    let mut bot = Person::launching(by_a_bot);
    let mut climb = {
        bot.headless.play_out();
        bot.game().replay()
    };
    // The person takes over as the ending starts.
    climb.result.t = Tick::nearest(climb.result.t - 12.9).seconds();
    let mut person = Person::with_disk(MemoryDisk::leaked());
    person.app().start(Launch { player: Player::Continuing(Rc::new(climb)), ..Launch::new(board("samurai")) }).unwrap();
    person.wait_for_words("spell breaks");
    person.tap(CENTRE);
    person.wait_for_words("the villagers come out");
    check_layout(&person, "the ending");
    person.tap(CENTRE);
    person.wait(2.0);
    assert_eq!((person.screen(), person.profile().progress::<Progress>().ranks_won), ("Results", 1));
    person.choose("Next rank");
    person.wait_for_words("Rank 2");
    assert_eq!(person.rank(), 1);
}

#[test]
fn a_win_from_before_there_were_ranks_opens_the_second_and_no_more() {
    for display in DISPLAYS {
        let mut person = Person::holding(display, false);
        person.app().context_mut().store.update(|profile| profile.mode_mut("keep").honours = 3);
        person.press_icon(INFO.picture);
        person.press_hero("archer");
        check_layout(&person, "the ranks");
        assert_its_parts_are_painted(&person);
        person.choose("Rank 3");
        assert!(person.sees("Win the rank before"));
        person.choose("Rank 2");
        assert_eq!(person.rank(), 1);
    }
}

#[test]
fn a_waiting_climb_is_given_up_only_once_a_rank_has_been_chosen() {
    let mut person = Person::choosing_a_hero(with_a_waiting_climb());
    person.app().context_mut().store.update(|profile| profile.mode_mut("keep").honours = 1);
    let reach_the_ranks = |person: &mut Person| {
        person.press_hero("archer");
        person.confirm();
        assert_eq!(person.screen(), "RankChoice");
    };
    reach_the_ranks(&mut person);
    person.key(Key::Back);
    assert!(person.sees("Continue") && person.climbs_scored() == 0);
    reach_the_ranks(&mut person);
    person.choose("Rank 2");
    assert_eq!((person.rank(), person.climbs_scored()), (1, 1));
}

#[test]
fn a_climb_of_a_rank_that_this_release_lacks_restarts_at_its_highest() {
    let mut climb: serde_json::Value = serde_json::from_str(STORED_GAME).unwrap();
    climb["figures"]["ranks"] = serde_json::json!(vec![serde_json::json!({}); 7]);
    climb["figures"]["rank"] = 7.into();
    let disk = MemoryDisk::leaked();
    write_file(disk, "keep.resume.json", &climb.to_string());
    let mut person = Person::choosing_a_hero(disk);
    assert!(person.sees("Archer, Rank 8"));
    person.choose("Continue");
    person.wait(1.6);
    person.key(Key::Back);
    person.choose("Restart");
    person.confirm();
    assert_eq!(person.rank(), 6);
}
