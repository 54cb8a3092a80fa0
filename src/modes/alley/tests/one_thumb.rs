//! Play with one thumb, by touches on the screen.

use glam::{Vec2, vec2};

use super::*;
use crate::engine::input::ThumbKey;
use crate::engine::rules::{Rank, Rules};
use crate::engine::sim::{Tick, Ticks};
use crate::modes::alley::rules::tests::on_level;
use crate::modes::alley::rules::{AlleyEvent, Command, perfect_with_one_thumb};
use crate::modes::tests::keys::set_key;
use crate::shell::save::{Location, ModeProgress};

const THUMB: Vec2 = vec2(1300.0, 500.0);

impl Person {
    fn with_one_thumb(launch: Launch) -> Self {
        let mut person = Self::at_title(PHONE, Location::Nowhere);
        person.app().context_mut().store.update(|profile| profile.progress_mut::<Progress>().one_thumb = Some(true));
        person.app().start(Launch { transcribe: true, ..launch }).unwrap();
        person
    }

    fn running_down_a_long_street() -> Self {
        let mut person = Self::with_one_thumb(with_map(&format!("{:.<200}***G", "....@")));
        person.tap(THUMB);
        person.wait(2.0);
        person
    }

    /// Lands, moves by `step` pixels in each of `frames` frames, and lifts. Returns the most pixels that he was seen to rise.
    fn strokes(&mut self, step: Vec2, frames: u8) -> f32 {
        let head = |person: &Self| person.finds(&[Part::COURIER_HEAD])[0].translation.y;
        let (level, mut highest) = (head(self), f32::MAX);
        self.touch(RIGHT_THUMB, Phase::Down, THUMB);
        for frame in 1..=frames {
            self.wait(1.0 / 60.0);
            self.touch(RIGHT_THUMB, Phase::Move, THUMB + step * f32::from(frame));
            highest = highest.min(head(self));
        }
        self.touch(RIGHT_THUMB, Phase::Up, THUMB + step * f32::from(frames));
        for _ in 0..60 {
            self.wait(1.0 / 60.0);
            highest = highest.min(head(self));
        }
        level - highest
    }
}

#[test]
fn every_level_is_finished_by_the_touches_of_one_thumb() {
    for level in 1..=AlleyMode::LEVELS.count {
        let mut person = Person::with_one_thumb(Launch::new(alley()).with_setup(Race::built_in(level)));
        let (mut plan, mut bot, start) = (on_level(level as usize), perfect_with_one_thumb(), person.now());
        while plan.game.outcome().is_none() && plan.game.now() < Tick::nearest(90.0) {
            let command = bot.command(&plan.game);
            plan.give(command, Ticks(0));
            let (phase, place) = match command {
                None => continue,
                Some(Command::Touch) => (Phase::Down, THUMB),
                Some(Command::SwipeDown) => (Phase::Move, THUMB + vec2(10.0, 40.0)),
                Some(Command::Release) => (Phase::Up, THUMB),
                Some(other) => panic!("one thumb cannot give {other:?}"),
            };
            person.wait_until(start + plan.game.now().seconds());
            person.touch(RIGHT_THUMB, phase, place);
        }
        person.wait(12.0);
        let finish = person.profile().progress::<Progress>().finishes.get(&level).copied();
        let deaths = Vec::from_iter(plan.events().filter(|event| matches!(event, AlleyEvent::Caught { .. })));
        assert!(deaths.is_empty() && plan.game.tally().rank == Rank::Excellent, "level {level}: {deaths:?}");
        assert_eq!(finish, plan.game.finish(), "level {level}");
    }
}

#[test]
fn a_tap_jumps_a_hold_jumps_higher_and_a_swipe_is_never_seen_to_jump() {
    let mut person = Person::running_down_a_long_street();
    let (tap, hold) = (person.strokes(vec2(0.0, 3.0), 5), person.strokes(vec2(0.0, 1.5), 30));
    assert!(tap > 70.0 && hold > 1.5 * tap && person.story() == ["jump", "jump"], "{tap} {hold}");
    for swipe in [vec2(0.0, 30.0), vec2(-18.0, 14.0), vec2(3.0, 9.0)] {
        let mut person = Person::running_down_a_long_street();
        let rise = person.strokes(swipe, 8);
        assert!(rise < 10.0 && person.story() == ["slide"], "{swipe}: {rise}");
    }
}

#[test]
fn a_palm_and_a_resting_finger_do_no_harm_and_a_swipe_left_turns_him() {
    let mut person = Person::running_down_a_long_street();
    person.touch(Source::Finger(8), Phase::Down, vec2(1597.0, 600.0));
    person.touch(LEFT_THUMB, Phase::Down, vec2(200.0, 600.0));
    person.strokes(vec2(-30.0, 0.0), 4);
    person.touch(LEFT_THUMB, Phase::Up, vec2(200.0, 600.0));
    assert_eq!(person.courier_commands(), json!(["touch", "release", "touch", "touch", "swipe_back", "release"]));
}

#[test]
fn a_newcomer_is_offered_one_thumb_once_is_taught_it_and_can_change_back() {
    let folder = tempdir().unwrap();
    let mut person = Person::choosing_a_level(PHONE, folder.path());
    person.choose("First Post");
    person.choose("One thumb");
    person.wait(2.0);
    assert!(person.sees("he runs by himself") && person.finds(&[Part::PAD_JUMP]).is_empty());
    person.tap(THUMB);
    person.wait(6.0);
    assert!(person.sees("Tap to jump"));

    let mut person = Person::choosing_a_level(PHONE, folder.path());
    person.press_icon(Part::ICON_PHONE);
    person.choose("Two thumbs");
    person.choose("First Post");
    person.wait(2.0);
    assert!(person.sees("Hold the arrow to run") && !person.finds(&[Part::PAD_JUMP]).is_empty());
}

#[test]
fn a_newcomer_with_keys_is_not_asked() {
    let folder = tempdir().unwrap();
    let mut person = Person::choosing_a_level(PHONE, folder.path());
    set_key(&mut person, (1, ThumbKey::Third), false);
    person.key(Key::Confirm);
    person.wait(1.0);
    assert_eq!(person.screen(), "Play");
}

#[test]
fn a_swipe_is_heard_however_long_the_thumb_has_rested() {
    for rest in 0..12 {
        let mut person = Person::running_down_a_long_street();
        person.touch(RIGHT_THUMB, Phase::Down, THUMB);
        person.wait(f64::from(rest) / 60.0);
        for frame in 1..=7_u8 {
            person.wait(1.0 / 60.0);
            person.touch(RIGHT_THUMB, Phase::Move, THUMB - vec2(11.0 * f32::from(frame), 0.0));
        }
        person.wait(0.1);
        assert_eq!(person.courier_commands(), json!(["touch", "release", "touch", "swipe_back"]), "{rest}");
    }
}

#[test]
fn he_says_how_to_go_on_after_a_fall_and_at_each_kind_of_obstacle() {
    for ([high, middle, low, floor], words) in [
        (['.', '.', '.', '.'], "Tap to run on"),
        (['.', '.', 'H', '#'], "Tap to jump"),
        (['.', 'H', 'H', '#'], "Hold to jump higher"),
        (['H', 'H', 'H', '#'], "Swipe left to go back"),
        (['S', 'S', '.', '#'], "Swipe down"),
    ] {
        let row = |start, cell: char, end| format!("{start}{}{end}", cell.to_string().repeat(4));
        let map = [
            row("......", high, "......"),
            row("......", middle, "......"),
            row("@.....", low, "..***G"),
            row("######", floor, "######"),
        ];
        let mut person = Person::with_one_thumb(race_on(json!([{ "map": map }]), None));
        person.tap(THUMB);
        person.wait(4.0);
        assert!(person.sees(words), "{words}");
    }
}

#[test]
fn loose_tiles_are_seen_for_as_long_as_they_bear_him() {
    let map = ["@.........................***G", "###%%%%%%%%###################", "###........###################"];
    let mut person = Person::with_one_thumb(race_on(json!([{ "map": map }]), None));
    let places = |person: &Person| {
        let whole = person.finds(&[Part::PROP_LOOSE]).into_iter().filter(|tile| tile.matrix2.determinant() != 0.0);
        Vec::from_iter(whole.map(|tile| tile.translation.y))
    };
    person.tap(THUMB);
    while !person.story().contains(&"crack".into()) {
        person.wait(1.0 / 60.0);
    }
    person.wait(0.3);
    assert_eq!(places(&person).len(), 8);
    person.wait(0.35);
    let falling = places(&person);
    assert!(falling[0] > falling[7] + 40.0, "{falling:?}");
}

#[test]
fn a_restore_brings_a_choice_of_controls_only_to_a_device_that_has_none() {
    for (here, after) in [(None, true), (Some(false), false)] {
        let [mut progress, theirs]: [Progress; 2] =
            [here, Some(true)].map(|choice| serde_json::from_value(json!({ "one_thumb": choice })).unwrap());
        progress.merge(&theirs);
        assert_eq!(progress.is_one_thumb(), after);
    }
}
