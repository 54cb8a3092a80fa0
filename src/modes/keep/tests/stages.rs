//! Stages that are played alone, by a bot or for the bench.

use std::path::Path;

use super::*;
use crate::engine::rules::{Skill, test_game};
use crate::engine::storage::Disk;
use crate::modes::keep::KeepMode;
use crate::modes::keep::rules::OniKeep;
use crate::shell::bench::BenchScene;
use crate::shell::launch::Player;
use crate::shell::mode::Mode;

#[test]
fn a_stage_alone_is_neither_scored_nor_kept() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    person.app().start(stage_alone("samurai", 5)).unwrap();
    person.key(Key::Confirm);
    person.wait(6.0);
    person.input(Input::Close);
    assert!(person.screen() == "Results" && disk.list(Path::new("data")).is_empty());
}

#[test]
fn level_knows_how_many_stages_there_are() {
    let stages = test_game::tuning::<OniKeep>().stages.len();
    assert_eq!(KeepMode::LEVELS.count as usize, stages);
}

#[test]
fn a_watched_climb_does_not_pause_itself_at_a_boon() {
    let mut person = Person::launching(Launch { player: Player::Bot(Skill::Perfect), ..Launch::new(board("archer")) });
    assert_eq!(person.headless.play_out().tally.counts["stage"], 5);
}

#[test]
fn the_benchs_scene_keeps_sixty_foes() {
    let BenchScene { launch, warm_up } = KeepMode::bench().stress;
    let mut person = Person::launching(launch);
    let heads = [Part::BRUTE_HEAD, Part::WARDER_HEAD, Part::PELTER_HEAD, Part::BULL_HEAD, Part::CAPTAIN_HEAD];
    for seconds in [0.0, 20.0, 39.0] {
        person.wait_until(warm_up + seconds);
        assert!(person.finds(&heads).len() >= 58 && person.app().result().is_none());
    }
}
