//! Bone Alley, by two thumbs and by keys, from the title to a race with a ghost.

mod advice;
mod buttons;
mod lesson;
mod letters;
mod start;

use std::fs;
use std::path::Path;

use glam::vec2;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::*;
use crate::engine::input::{Arrow, Key, PadKey, Phase, Source};
use crate::engine::rules::{Finish, Skill};
use crate::modes::alley::rules::Side;
use crate::modes::alley::view::{ThumbKey, buttons};

const LEFT_THUMB: Source = Source::Finger(1);
const RIGHT_THUMB: Source = Source::Finger(2);
const RUN: ThumbKey = ThumbKey::Run(Side::Right);
/// `perfect`'s run of the first level.
pub const GHOST: &str = include_str!("../../../../tests/fixtures/replay-1-alley-classic.json");
pub const PROFILE: &str = include_str!("../../../../tests/fixtures/profile-3.json");

pub fn alley() -> Board {
    Mode::named("alley").unwrap().default_board()
}

/// A bare street that stands in for the first level.
pub fn short_street() -> Launch {
    with_map("....@...............!.*.*.*...G.....")
}

fn with_map(street: &str) -> Launch {
    let map = [street, &"#".repeat(street.len())];
    let level =
        json!({ "version": 1, "mode": "alley", "name": "", "gold": 4, "silver": 6, "sections": [{ "map": map }] });
    Launch { stage: Some(Stage { level: level.into(), number: Some(1), is_trial: false }), ..Launch::new(alley()) }
}

impl Person {
    fn choosing_a_level(display: Display, folder: &Path) -> Self {
        let mut person = Self::at_title(display, Store::open(folder.into()));
        person.press(Action::Enter(alley().mode));
        person.wait(1.0);
        person
    }

    fn on_the_short_street(folder: &Path) -> Self {
        let mut person = Self::at_title(PHONE, Store::open(folder.into()));
        person.app().start(short_street()).unwrap();
        person
    }

    fn thumb(&mut self, source: Source, phase: Phase, wanted: ThumbKey) {
        let viewport = &self.headless.app.viewport;
        let (_, button) = buttons(viewport).into_iter().find(|&(key, _)| key == wanted).unwrap();
        self.touch(source, phase, viewport.ui_to_pixels().transform_point2(button.centre));
    }

    /// Runs to the goal with a stop of this long on the way, and waits for the results.
    pub(super) fn deliver(&mut self, dawdle: f64) {
        for (phase, seconds) in [(Phase::Down, 0.5), (Phase::Up, dawdle), (Phase::Down, 4.0), (Phase::Up, 5.0)] {
            self.thumb(LEFT_THUMB, phase, RUN);
            self.wait(seconds);
        }
    }

    /// Every command so far.
    fn commands(&mut self) -> Value {
        self.wait(0.1);
        self.recorded().into()
    }

    /// The player's is last.
    fn couriers(&self) -> Vec<f32> {
        self.finds(&[Part::COURIER_TORSO]).iter().map(|placement| placement.translation.x).collect()
    }

    fn best(&self) -> (Option<Finish>, Option<u8>) {
        let progress = self.headless.app.store.profile().progress("alley");
        (progress.finishes.get(&1).copied(), progress.stars.get(&1).copied())
    }
}

#[test]
fn a_thumb_rocks_on_the_pad_while_the_other_jumps_and_slides() {
    let mut person = Person::launching(Launch::new(alley()));
    let touches = [
        (LEFT_THUMB, Phase::Down, RUN, 0.1),
        (RIGHT_THUMB, Phase::Down, ThumbKey::Jump, 0.09),
        (LEFT_THUMB, Phase::Move, ThumbKey::Run(Side::Left), 0.0),
        (RIGHT_THUMB, Phase::Up, ThumbKey::Jump, 0.6),
        (RIGHT_THUMB, Phase::Down, ThumbKey::Jump, 0.9),
        (RIGHT_THUMB, Phase::Up, ThumbKey::Jump, 0.0),
        (LEFT_THUMB, Phase::Move, RUN, 0.3),
        (RIGHT_THUMB, Phase::Down, ThumbKey::Slide, 0.0),
        (RIGHT_THUMB, Phase::Up, ThumbKey::Slide, 0.0),
        (LEFT_THUMB, Phase::Up, RUN, 0.0),
    ];
    for (thumb, phase, key, seconds) in touches {
        person.thumb(thumb, phase, key);
        person.wait(seconds);
    }
    assert_eq!(
        person.commands(),
        json!(["right", "jump", "left", "release", "jump", "release", "right", "slide", "coast"])
    );
    assert_eq!(person.story(), ["jump", "jump", "slide"]);
}

#[test]
fn a_thumb_that_misses_its_button_still_counts_and_the_newest_on_the_pad_wins() {
    let mut person = Person::launching(Launch::new(alley()));
    person.touch(Source::Finger(9), Phase::Down, vec2(30.0, 690.0));
    person.tap(vec2(600.0, 400.0));
    person.tap(vec2(1570.0, 300.0));
    person.tap(vec2(1000.0, 500.0));
    person.tap(vec2(800.0, 500.0));
    assert_eq!(person.commands(), json!(["left", "right", "left", "jump", "release", "slide"]));
}

#[test]
fn a_palm_at_the_edge_does_nothing_and_a_finger_that_rests_by_the_button_does_not_hold_it() {
    let mut person = Person::launching(Launch::new(alley()));
    person.touch(Source::Finger(8), Phase::Down, vec2(4.0, 716.0));
    person.touch(Source::Finger(9), Phase::Down, vec2(1595.0, 600.0));
    assert_eq!(person.commands(), json!([]));
    person.touch(Source::Finger(7), Phase::Down, vec2(1550.0, 400.0));
    person.tap(vec2(1500.0, 620.0));
    assert_eq!(person.commands(), json!(["jump", "jump", "release"]));
}

#[test]
fn a_thumb_that_slides_on_to_the_pad_takes_hold() {
    let mut person = Person::launching(Launch::new(alley()));
    person.touch(LEFT_THUMB, Phase::Down, CENTRE);
    person.thumb(LEFT_THUMB, Phase::Move, RUN);
    person.thumb(LEFT_THUMB, Phase::Cancel, RUN);
    assert_eq!(person.commands(), json!(["right", "coast"]));
}

#[test]
fn a_pause_lets_go_and_a_thumb_that_is_down_as_the_count_ends_runs_on_until_it_lifts() {
    for lands_after in [0.0, 1.0, 1.45] {
        let mut person = Person::launching(Launch::new(alley()));
        person.thumb(LEFT_THUMB, Phase::Down, RUN);
        person.press(Action::Pause);
        person.thumb(LEFT_THUMB, Phase::Up, RUN);
        person.press(Action::Resume);
        person.wait(lands_after);
        person.thumb(LEFT_THUMB, Phase::Down, RUN);
        person.wait(1.6 - lands_after);
        person.thumb(LEFT_THUMB, Phase::Up, RUN);
        assert_eq!(person.commands(), json!(["right", "let_go", "right", "coast"]), "{lands_after}");
    }
}

#[test]
fn the_keys_run_jump_and_slide_and_up_makes_a_jump_high() {
    let mut person = Person::launching(Launch::new(alley()));
    let [up, right, down] = [Arrow::Up, Arrow::Right, Arrow::Down].map(PadKey::Arrow);
    let presses = [(right, true), (PadKey::Space, true), (PadKey::Space, false), (up, true), (PadKey::First, true)];
    for (key, is_down) in presses.into_iter().chain([(down, true), (PadKey::Second, true), (right, false)]) {
        person.app().pad_key(key, is_down, 0.0);
    }
    assert_eq!(person.commands(), json!(["right", "jump", "release", "high_jump", "slide", "slide", "coast"]));
}

#[test]
fn a_key_that_repeats_slides_once_and_one_that_is_held_through_a_pause_runs_on() {
    let mut person = Person::launching(Launch::new(alley()));
    let [right, down] = [Arrow::Right, Arrow::Down].map(PadKey::Arrow);
    for (key, is_down) in [(right, true), (down, true), (down, true), (down, false)] {
        person.app().pad_key(key, is_down, 0.0);
    }
    assert_eq!(person.commands(), json!(["right", "slide"]));
    person.key(Key::Back);
    person.key(Key::Back);
    person.wait(2.0);
    let is_running = |person: &mut Person| person.commands().as_array().unwrap().last().unwrap() == "right";
    assert!(is_running(&mut person));

    // A key's lift goes unheard while another window has the focus.
    [true, false].into_iter().for_each(|is_away| person.app().set_suspended(is_away));
    person.key(Key::Back);
    person.wait(2.0);
    assert!(!is_running(&mut person));
}

#[test]
fn a_stomp_counts_once_towards_goals_however_its_race_ends() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    for (stomps, way_out) in (1..).zip([Action::Retry, Action::Leave, Action::EndRun]) {
        person.app().start(Launch { transcribe: true, ..with_map("@.|.w.|...............*.*.*.G") }).unwrap();
        person.thumb(LEFT_THUMB, Phase::Down, RUN);
        person.wait(0.15);
        person.thumb(RIGHT_THUMB, Phase::Down, ThumbKey::Jump);
        person.thumb(RIGHT_THUMB, Phase::Up, ThumbKey::Jump);
        person.wait(1.0);
        person.thumb(LEFT_THUMB, Phase::Up, RUN);
        assert!(person.story().contains(&"stomp".into()));
        person.app().perform(way_out);
        person.wait(2.0);
        person.app().perform(Action::Retry);
        assert_eq!(Store::read_only(folder.path()).profile().progress("alley").totals["stomps"], stomps);
    }
}

#[test]
fn a_newcomer_has_only_the_first_level_and_it_teaches_him() {
    let folder = tempdir().unwrap();
    let mut person = Person::choosing_a_level(PHONE, folder.path());
    person.choose("Night Market");
    assert!(person.sees("Finish level 1 first."));
    person.choose("First Post");
    person.wait(1.5);
    assert!(
        person.sees("Hold the arrow to run") && person.sees("0:00.00") && !person.finds(&[Part::FX_HAND]).is_empty()
    );
    person.thumb(LEFT_THUMB, Phase::Down, RUN);
    person.wait(6.0);
    assert!(person.sees("Tap to jump"));
    person.press(Action::Pause);
    person.press(Action::Retry);
    person.wait(2.0);
    assert!(person.sees("Hold the arrow to run"));
    person.press(Action::Pause);
    person.choose("Leave");
    assert!(person.sees("Locked") && fs::read_dir(folder.path()).unwrap().next().is_none());
}

#[test]
fn the_best_time_its_medal_and_its_ghost_are_kept_and_only_a_quicker_run_replaces_them() {
    let folder = tempdir().unwrap();
    let ghost = || fs::read(folder.path().join("alley-1.ghost.json")).unwrap();
    let mut person = Person::on_the_short_street(folder.path());
    assert_eq!(person.couriers().len(), 1);
    person.deliver(2.0);
    let (silver, first_ghost) = (person.best(), ghost());
    assert!(person.sees("New best!") && person.sees("All letters") && silver.1 == Some(2));

    person.press(Action::Retry);
    person.deliver(4.0);
    assert!(!person.sees("New best!") && person.sees("Best 0:04."));
    assert!(person.best() == silver && ghost() == first_ghost);

    // The ghost waits for his first move, and then stops where he did.
    let mut person = Person::on_the_short_street(folder.path());
    person.wait(3.0);
    assert_eq!(person.couriers()[0], person.couriers()[1]);
    person.thumb(LEFT_THUMB, Phase::Down, RUN);
    person.wait(2.0);
    assert!(person.couriers()[1] - person.couriers()[0] > 600.0 && person.sees("-1.9"), "{:?}", person.reads());
    person.wait(6.0);
    assert!(person.sees("New best!") && person.best().1 == Some(3) && ghost() != first_ghost);
    person.choose("Levels");
    person.choose("Night Market");
    assert!(person.screen() == Screen::Playing);
}

#[test]
fn a_skeleton_that_catches_him_is_seen_to_eat() {
    let mut person = Person::launching(with_map("@.|.w.|.*.*.*.G"));
    person.thumb(LEFT_THUMB, Phase::Down, RUN);
    person.wait(0.9);
    assert!(person.story().contains(&"caught".into()));
    assert!(person.finds(&[Part::BONES_RICE_BALL_BITTEN, Part::BONES_HEAD_BLISSFUL]).len() == 2);
}

#[test]
fn a_run_that_is_given_up_sets_no_time() {
    let folder = tempdir().unwrap();
    let mut person = Person::on_the_short_street(folder.path());
    person.thumb(LEFT_THUMB, Phase::Down, RUN);
    person.wait(1.0);
    person.app().end_run();
    person.wait(4.0);
    assert!(person.sees("Given up") && !person.sees("New best!") && person.best() == (None, None));
}

#[test]
fn a_damaged_ghost_costs_a_notice_and_is_set_aside_by_the_next() {
    for damaged in [&GHOST[..900], &GHOST.replace("\"jump\"", "\"fly\"")] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("alley-1.ghost.json"), damaged).unwrap();
        let mut person = Person::on_the_short_street(folder.path());
        person.wait(0.5);
        assert!(person.sees("ghost cannot be read") && person.couriers().len() == 1);
        person.deliver(0.0);
        assert_eq!(fs::read_to_string(folder.path().join("alley-1.ghost.damaged-1.json")).unwrap(), damaged);
        assert_eq!(Person::on_the_short_street(folder.path()).couriers().len(), 2);
    }
}

#[test]
fn a_slower_run_leaves_the_ghost_alone_even_if_the_profile_has_forgotten_its_time() {
    let folder = tempdir().unwrap();
    let ghost = || fs::read(folder.path().join("alley-1.ghost.json")).unwrap();
    Person::on_the_short_street(folder.path()).deliver(0.0);
    let quickest = ghost();
    fs::write(folder.path().join("profile.json"), r#"{"version": 99}"#).unwrap();
    Person::on_the_short_street(folder.path()).deliver(2.0);
    assert!(ghost() == quickest);
}

#[test]
fn the_third_profile_format_and_a_ghost_open_whole() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), PROFILE).unwrap();
    fs::write(folder.path().join("alley-1.ghost.json"), GHOST).unwrap();
    let mut person = Person::choosing_a_level(PHONE, folder.path());
    assert!(person.finds(&[Part::MEDAL_GOLD]).len() == 1 && person.sees("0:52."));
    assert_eq!(person.finds(&[Part::ICON_SPEED]).len(), 1);
    person.choose("First Post");
    person.wait(2.0);
    assert!(person.couriers().len() == 2 && !person.sees("Hold the arrow"));
}

/// Its share of `layout::tour`.
pub fn tour(display: Display, check: &impl Fn(&Person, &str)) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("profile.json"), PROFILE).unwrap();
    let mut person = Person::choosing_a_level(display, folder.path());
    check(&person, "level choice");
    person.app().show(Screen::Scores(alley()));
    check(&person, "best times");
    for (dawdle, name) in [(0.0, "delivered"), (1.0, "delivered late")] {
        person.app().start(short_street()).unwrap();
        person.deliver(dawdle);
        check(&person, name);
    }
    // Between them these have the longest hints.
    for level in [1, 3] {
        let stage = alley().mode.campaign.unwrap().stage(level);
        person
            .app()
            .start(Launch { stage, lesson: true, player: Player::Bot(Skill::Perfect), ..Launch::new(alley()) })
            .unwrap();
        for _ in 0..10 {
            person.wait(2.0);
            check(&person, "street");
        }
    }
}
