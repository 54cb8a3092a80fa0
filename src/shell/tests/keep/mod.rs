//! Oni Keep, by two thumbs, by one finger and by keys.

mod advice;
mod buttons;
mod lesson;

use std::fs;
use std::path::Path;

use glam::vec2;
use tempfile::tempdir;

use super::*;
use crate::engine::input::{Arrow, Key, PadKey, Phase, Source};
use crate::engine::rules::Skill;
use crate::modes::keep::rules::Press;
use crate::modes::keep::view::buttons;

pub const STORED_GAME: &str = include_str!("../../../../tests/fixtures/resume-1-keep.json");
const LEFT: Source = Source::Finger(1);
const THUMB: Vec2 = vec2(200.0, 500.0);

pub fn keep(hero: &str) -> Board {
    Mode::named("keep").unwrap().board(hero).unwrap()
}

impl Person {
    fn in_the_keep() -> Self {
        let mut person = Self::launching(Launch::new(keep("samurai")));
        person.wait(2.0);
        person.story();
        person
    }

    fn choosing_a_hero(folder: &Path) -> Self {
        let mut person = Self::at_title(PHONE, Store::open(folder.into()));
        person.choose("Oni Keep");
        person
    }

    fn hero(&self) -> Vec2 {
        self.finds(&[Part::FX_RING])[0].translation
    }

    /// In pixels, over half a second, once he has had time to stop or get going.
    fn hero_moves(&mut self) -> Vec2 {
        self.wait(0.2);
        let before = self.hero();
        self.wait(0.5);
        (self.hero() - before).round()
    }

    fn thumb_button(&self, wanted: Press) -> Vec2 {
        let viewport = &self.headless.app.viewport;
        let (_, button) = buttons(viewport).into_iter().find(|&(press, _)| press == wanted).unwrap();
        viewport.ui_to_pixels().transform_point2(button.centre)
    }

    fn push_the_stick(&mut self, by: Vec2) {
        self.touch(LEFT, Phase::Down, THUMB);
        self.touch(LEFT, Phase::Move, THUMB + by);
    }

    fn hold_key(&mut self, key: PadKey, is_down: bool) {
        let time = self.now();
        self.app().pad_key(key, is_down, time);
    }

    fn is_guarding(&self) -> bool {
        !self.finds(&[Part::FX_WARD]).is_empty()
    }

    fn wait_to_see(&mut self, words: &str) {
        for _ in 0..30_000 {
            if self.sees(words) {
                return;
            }
            self.wait(0.05);
        }
        panic!("no {words:?} among {:?}", self.reads());
    }
}

#[test]
fn he_goes_the_way_of_the_thumb_and_goes_on_after_each_button() {
    let mut person = Person::in_the_keep();
    person.push_the_stick(vec2(-60.0, -60.0));
    let moved = person.hero_moves();
    assert!(moved.x < -100.0 && (moved.x / moved.y - 1.0).abs() < 0.15, "{moved}");
    person.touch(LEFT, Phase::Move, THUMB + vec2(200.0, -60.0));
    person.tap(person.thumb_button(Press::Attack));
    person.wait(0.5);
    assert_eq!(person.story()[0], "windup");
    assert!(person.hero_moves().x > 150.0);
}

#[test]
fn nothing_that_takes_a_touch_away_leaves_the_stick_or_the_guard_held() {
    fn resume(person: &mut Person) {
        person.key(Key::Confirm);
        person.wait(1.6);
    }
    let interruptions: [fn(&mut Person); 3] = [
        |person| [LEFT, Source::Finger(2)].into_iter().for_each(|finger| person.touch(finger, Phase::Cancel, THUMB)),
        |person| {
            person.press(Action::Pause);
            person.touch(Source::Finger(2), Phase::Up, THUMB);
            resume(person);
        },
        |person| {
            person.app().set_suspended(true);
            person.app().set_suspended(false);
            resume(person);
        },
    ];
    for interrupt in interruptions {
        let mut person = Person::in_the_keep();
        person.push_the_stick(vec2(-80.0, 0.0));
        person.touch(Source::Finger(2), Phase::Down, person.thumb_button(Press::Guard));
        assert!(person.hero_moves().x < -50.0 && person.is_guarding());
        interrupt(&mut person);
        assert!(person.hero_moves() == Vec2::ZERO && !person.is_guarding());
    }
}

#[test]
fn a_thumb_that_comes_down_during_the_count_in_steers() {
    let mut person = Person::in_the_keep();
    person.key(Key::Back);
    person.key(Key::Confirm);
    person.touch(LEFT, Phase::Down, THUMB);
    person.wait(1.6);
    [2.0, 80.0].into_iter().for_each(|x| person.touch(LEFT, Phase::Move, THUMB + vec2(x, 0.0)));
    assert!(person.hero_moves().x > 150.0);
}

#[test]
fn keys_walk_and_guard_and_only_a_key_that_is_still_held_outlasts_a_pause() {
    let mut person = Person::in_the_keep();
    person.hold_key(PadKey::Arrow(Arrow::Left), true);
    assert!(person.hero_moves().x < -150.0);
    person.hold_key(PadKey::Third, true);
    assert!(person.hero_moves().x > -120.0 && person.is_guarding());
    for is_held in [true, false] {
        person.key(Key::Back);
        person.hold_key(PadKey::Arrow(Arrow::Left), false);
        person.hold_key(PadKey::Arrow(Arrow::Right), is_held);
        person.hold_key(PadKey::Third, is_held);
        person.key(Key::Confirm);
        person.wait(1.6);
        assert!((person.hero_moves() != Vec2::ZERO) == is_held && person.is_guarding() == is_held);
    }
}

#[test]
fn one_finger_walks_to_the_ground_that_it_taps_and_strikes_the_foe_that_it_taps() {
    let mut person = Person::in_the_keep();
    person.tap(vec2(500.0, 600.0));
    person.wait(1.5);
    assert!(person.hero().distance(vec2(500.0, 600.0)) < 20.0);
    person.tap(person.finds(&[Part::BRUTE_HEAD])[0].translation);
    person.wait(1.2);
    assert_eq!(person.story()[..2], ["windup", "hit"]);
}

#[test]
fn the_whole_arena_is_on_every_screen() {
    for display in super::layout::DISPLAYS {
        for corner in [vec2(-1.0, -1.0), vec2(1.0, 1.0)] {
            let mut person = Person::at_title(display, Store::in_memory());
            person.app().start(Launch::new(keep("samurai"))).unwrap();
            let frame = person.app().viewport.frame;
            [Phase::Down, Phase::Move]
                .into_iter()
                .zip([0.0, 300.0])
                .for_each(|(phase, by)| person.touch(LEFT, phase, frame.centre() + corner * by));
            person.wait(9.0);
            assert!(frame.grown(-8.0).contains(person.hero()) && person.hero_moves() == Vec2::ZERO, "{display:?}");
        }
    }
}

#[test]
fn the_first_stage_teaches_walking_the_ambush_the_dodge_and_the_parry() {
    let folder = tempdir().unwrap();
    let mut person = Person::choosing_a_hero(folder.path());
    person.choose("Samurai");
    person.wait_to_see("Drag anywhere");
    person.tap(vec2(620.0, 480.0));
    person.wait_to_see("Creep up");
    for _ in 0..2 {
        person.tap(person.finds(&[Part::BRUTE_HEAD])[0].translation);
        person.wait(2.0);
    }
    for (advice, press, then) in [("Dodge!", Press::Dodge, "Wait until"), ("Guard now", Press::Guard, "Parry!")] {
        person.wait_to_see(advice);
        // A newcomer may well take this long to find the button.
        person.wait(30.0);
        person.tap(person.thumb_button(press));
        person.wait_to_see(then);
    }
    assert!(person.sees("130"), "he has been hit");
}

#[test]
fn a_killed_climb_goes_on_from_its_boon_and_ends_on_its_heros_board() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("keep.resume.json"), STORED_GAME).unwrap();
    let continued = || {
        let mut person = Person::choosing_a_hero(folder.path());
        person.choose("Continue");
        person.wait(1.6);
        assert!(!person.sees("The rules have changed"));
        person
    };
    let mut person = continued();
    person.wait_to_see("Choose a boon");
    person.wait(1.0);
    person.tap(CENTRE);
    person.wait(0.1);
    drop(person);

    let mut person = continued();
    assert!(person.sees("The garden") && person.screen() == Screen::Playing);
    let verdict = person.headless.play_out();
    let board = keep("archer").scores(person.app().store.profile());
    assert_eq!((board.runs, &board.top[0].tally, verdict.tally.counts["stage"]), (1, &verdict.tally, 2));
    assert!(!Person::choosing_a_hero(folder.path()).sees("Continue"));
}

#[test]
fn starting_over_a_waiting_climb_asks_first_and_keeps_its_score() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("keep.resume.json"), STORED_GAME).unwrap();
    let mut person = Person::choosing_a_hero(folder.path());
    person.press(Action::Start(keep("archer")));
    assert!(person.sees("Give up this game? Stage 1, Archer") && person.screen() != Screen::Playing);
    person.confirm();
    assert!(person.screen() == Screen::Playing);
    assert!(keep("archer").scores(person.app().store.profile()).top[0].tally.score > 5000);
    assert!(!Person::choosing_a_hero(folder.path()).sees("Continue"));
}

#[test]
fn a_stage_alone_is_neither_scored_nor_kept() {
    let folder = tempdir().unwrap();
    let mut person = Person::at_title(PHONE, Store::open(folder.path().into()));
    person.app().start(Launch { only_stage: Some(5), ..Launch::new(keep("samurai")) }).unwrap();
    person.key(Key::Confirm);
    person.wait(6.0);
    person.app().close();
    assert!(person.screen() == Screen::Results && fs::read_dir(folder.path()).unwrap().count() == 0);
}

#[test]
fn level_knows_how_many_stages_there_are() {
    let stages = crate::engine::rules::test_game::tuning::<crate::modes::keep::rules::OniKeep>().stages.len();
    assert_eq!(keep("samurai").mode.quest.unwrap().stages as usize, stages);
}

#[test]
fn a_watched_climb_does_not_pause_itself_at_a_boon() {
    let mut person = Person::launching(Launch { player: Player::Bot(Skill::Perfect), ..Launch::new(keep("archer")) });
    assert_eq!(person.headless.play_out().tally.counts["stage"], 5);
}

#[test]
fn the_benchs_scene_keeps_sixty_foes() {
    let mode = keep("samurai").mode;
    let Stress { launch, warm_up } = (mode.quest.unwrap().stress)(mode.default_board());
    let mut person = Person::launching(launch);
    let heads = [Part::BRUTE_HEAD, Part::WARDER_HEAD, Part::PELTER_HEAD, Part::BULL_HEAD, Part::CAPTAIN_HEAD];
    for seconds in [0.0, 20.0, 39.0] {
        person.wait_until(warm_up + seconds);
        assert!(person.finds(&heads).len() >= 58 && person.app().verdict().is_none());
    }
}

/// Calls `check` with a person looking at each of the mode's screens in turn.
pub fn tour(display: Display, check: &impl Fn(&Person, &str)) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("keep.resume.json"), STORED_GAME).unwrap();
    let mut person = Person::at_title(display, Store::open(folder.path().into()));
    person.press(Action::Enter(Mode::named("keep").unwrap()));
    check(&person, "the choice of hero");
    person.choose("Continue");
    person.wait_to_see("Choose a boon");
    person.wait(2.0);
    check(&person, "the boons");
    person.key(Key::Back);
    check(&person, "pause");
    for (stage, words) in [(1, "Drag anywhere"), (5, "Lure his charge")] {
        person.app().start(Launch { only_stage: Some(stage), lesson: true, ..Launch::new(keep("samurai")) }).unwrap();
        person.wait_to_see(words);
        check(&person, words);
    }
    person
        .app()
        .start(Launch { only_stage: Some(5), player: Player::Bot(Skill::Perfect), ..Launch::new(keep("archer")) })
        .unwrap();
    person.headless.play_out();
    person.wait(5.0);
    check(&person, "the keep's results");
}
