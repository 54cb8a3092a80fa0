//! A long hunt costs no memory.

use super::INFO;
use crate::modes::tests::stamina;

#[test]
fn a_steady_frame_allocates_nothing() {
    stamina::assert_a_steady_frame_allocates_nothing(INFO.default_board());
}

#[test]
fn after_hours_of_one_game_no_pool_has_grown_and_the_picture_is_whole() {
    stamina::assert_hours_of_play_grow_no_pool_and_leave_the_picture_whole(INFO.default_board());
}

#[test]
fn a_steady_frame_of_invasion_allocates_nothing() {
    stamina::assert_a_steady_frame_allocates_nothing(INFO.main_board());
}
