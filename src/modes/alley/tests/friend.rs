//! Sharing a run, and racing a friend's ghost.

use super::*;
use crate::modes::tests::sharing::{code_of, replay_of};
use crate::shell::save::Location;

fn message(dawdle: f64) -> String {
    let map = ["....@...............!.*.*.*...G.....", &"#".repeat(36)];
    let mut sender = Person::launching(race_on(json!([{ "map": map }]), None));
    sender.deliver(dawdle);
    sender.shares().0
}

#[test]
fn the_quicker_courier_wins_and_one_who_gives_up_loses() {
    let text = message(1.0);
    for (dawdle, verdict) in [(Some(0.2), "You win!"), (Some(2.0), "Friend wins"), (None, "Friend wins")] {
        let mut friend = Person::at_title(PHONE, Location::Nowhere);
        friend.receives(&text);
        friend.choose("Race");
        assert!(
            friend.couriers().len() > Person::launching(short_street()).couriers().len() && friend.sees("Friend 0:0")
        );
        match dawdle {
            Some(dawdle) => friend.deliver(dawdle),
            None => friend.app().end_game(),
        }
        friend.wait(5.0);
        assert!(friend.sees(verdict), "{dawdle:?}");
    }
}

#[test]
fn a_friends_level_counts_only_if_the_player_has_reached_it() {
    for (level, is_scored) in [(1, true), (2, false)] {
        let mut friend = Person::at_title(PHONE, Location::Nowhere);
        friend.receives(&code_of(&replay_of(Launch::new(alley()).with_setup(Race::built_in(level)), 2.0)));
        friend.choose("Race");
        assert_eq!(friend.game().session.terms().is_scored, is_scored);
    }
}
