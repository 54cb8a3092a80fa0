//! Sharing a hunt, and racing a friend's ghost in it.

use super::INFO;
use crate::engine::graphics::art::Part;
use crate::engine::rules::Skill;
use crate::modes::tests::sharing::{code_of, replay_of};
use crate::modes::tests::{PHONE, Person, UPRIGHT_DISPLAYS};
use crate::shell::launch::{Launch, Player};
use crate::shell::save::Location;

#[test]
fn the_ghost_stands_beside_the_archer_and_his_score_runs_on() {
    for board in INFO.open_boards() {
        let (replay, mut friend) = (replay_of(Launch::new(board), 20.0), Person::at_title(PHONE, Location::Nowhere));
        friend.receives(&code_of(&replay));
        friend.choose("Race");
        assert_eq!((friend.game().replay().seed, friend.finds(&[Part::SAMURAI_TORSO]).len()), (replay.seed, 2));
        while friend.sees("Friend 0") {
            assert!(friend.game_time() < 20.0);
            friend.tap(PHONE.size.as_vec2() / 2.0);
            friend.wait(0.5);
        }
        friend.app().end_game();
        friend.wait(6.0);
        assert!(friend.sees("Friend wins") && friend.sees(&format!("Friend {}", replay.result.tally.score)));
    }
}

#[test]
fn a_long_hunt_goes_as_a_file_and_its_text_holds_the_seed_and_the_field() {
    let mut sender = Person::at_title(UPRIGHT_DISPLAYS[1], Location::Nowhere);
    sender
        .app()
        .start(Launch { player: Player::Bot(Skill::Human), record: true, ..Launch::new(INFO.main_board()) })
        .unwrap();
    sender.headless.skip_to(90.0);
    sender.app().end_game();
    sender.wait(2.0);
    let ((text, files), replay) = (sender.shares(), sender.game().replay());

    let mut friend = Person::at_title(PHONE, Location::Nowhere);
    friend.receives(&text);
    assert!(text.lines().last().unwrap().len() < 120 && friend.sees("only the stage"));
    friend.choose("Play");
    let ours = friend.game().replay();
    assert_eq!((ours.seed, ours.tuning.get()), (replay.seed, replay.tuning.get()));

    let mut friend = Person::at_title(PHONE, Location::Nowhere);
    friend.receives(str::from_utf8(&files[1].bytes).unwrap());
    friend.choose("Watch");
    assert_eq!(friend.headless.play_out(), replay.result);
}

#[test]
fn a_friends_wide_field_asks_for_a_wide_screen() {
    let mut friend = Person::at_title(UPRIGHT_DISPLAYS[1], Location::Nowhere);
    friend.receives(&code_of(&replay_of(Launch::new(INFO.main_board()), 3.0)));
    friend.choose("Race");
    assert!(friend.sees("Turn your screen"));
}
