//! Levels 7 to 12 in the menus, their ending and their pictures.

use super::*;
use crate::engine::render::Quads;
use crate::engine::sim::Tick;
use crate::modes::MODES;
use crate::modes::tests::Handset;
use crate::modes::tests::sharing::{code_of, replay_of};
use crate::platform::desktop::heap;
use crate::shell::any_mode::AnyMode;
use crate::shell::goal::{Goal, Measure};
use crate::shell::save::Location;

fn having_finished(levels: u32, folder: &Path) -> Person {
    let each = |value: Value| Value::from_iter((1..=levels).map(|level| (level.to_string(), value.clone())));
    let alley = json!({ "finishes": each(json!({ "milliseconds": 61_230, "letters": 3 })), "stars": each(json!(3)) });
    fs::write(folder.join("profile.json"), json!({ "version": 3, "modes": { "alley": alley } }).to_string()).unwrap();
    Person::choosing_a_level(PHONE, folder)
}

#[test]
fn a_player_who_had_finished_all_six_finds_the_seventh_open_and_his_goals_still_met() {
    let folder = tempdir().unwrap();
    let mut person = having_finished(6, folder.path());
    let measure = |name| match INFO.goals.iter().find(|goal| goal.name == name).unwrap() {
        Goal { measure: Measure::Own(count), target, .. } => count(person.profile()) >= *target,
        _ => panic!("{name} is not of the mode's progress"),
    };
    assert_eq!(["letters_18", "golds_6", "letters_36", "golds_12"].map(measure), [true, true, false, false]);
    person.choose("Kite Cliffs");
    assert!(person.sees("Finish level 7 first."));
    person.press_icon(Part::ICON_PREVIOUS);
    assert!(person.sees("First Post") && !person.sees("Broken Tiles"));
    person.press_icon(Part::ICON_NEXT);
    person.choose("Broken Tiles");
    person.choose("One thumb");
    assert_eq!(person.screen(), "Play");
}

#[test]
fn the_last_level_leads_to_the_ending_and_its_time_is_listed_and_can_be_watched() {
    let folder = tempdir().unwrap();
    let mut person = having_finished(11, folder.path());
    let street = "....@...&...........!.*.*.*...G.....";
    person.app().start(race_on(json!([{ "map": [street, "#".repeat(street.len())] }]), Some(12))).unwrap();
    person.deliver(0.0);
    assert!(person.sees("The town is saved!") && person.finds(&[Part::PROP_BELL]).len() == 1);
    Handset::Keyboard.choose(&mut person, "Ending");
    person.wait(1.0);
    assert!(person.sees("Letters: 36 of 36") && person.sees("Gold medals: 12 of 12"));
    Handset::Keyboard.choose(&mut person, "Levels");
    person.wait(1.0);
    person.open_best_times();
    person.choose("Levels 1-6");
    person.choose("12. The Giant");
    assert!(person.game().launch.is_watched() && AlleyMode::bests().len() == 12);
}

#[test]
fn a_friends_run_of_the_last_level_with_one_thumb_is_raced() {
    let (race, limit) = (Launch::new(alley()).with_setup(Race::built_in(12)), Some(Tick::nearest(10.0)));
    let mut sender = Person::launching(Launch { player: Player::Bot(Skill::Novice), record: true, limit, ..race });
    sender.headless.play_out();
    assert!(sender.recorded().contains(&json!("touch")));
    let mut friend = Person::at_title(PHONE, Location::Nowhere);
    friend.receives(&code_of(&sender.game().replay()));
    assert!(friend.sees("The Giant"));
    friend.choose("Race");
    assert_eq!(friend.couriers().len(), 2);
}

#[test]
fn no_frame_of_a_level_with_props_allocates_or_covers_the_screen_more_than_four_times() {
    let (mut person, mut frame) = (Person::at_title(PHONE, Location::Nowhere), Quads::new());
    for level in 7..=AlleyMode::LEVELS.count {
        let race = Launch::new(alley()).with_setup(Race::built_in(level));
        person.app().start(AnyMode::watch(MODES, replay_of(race, 54.0)).unwrap()).unwrap();
        let request = person.app().art_needed();
        let (atlas, _) = request.paint();
        person.app().set_atlas(request, atlas);
        let (before, mut worst) = (heap::allocations(), 0.0_f32);
        for _ in 0..200 {
            for _ in 0..15 {
                person.headless.frame();
                person.app().take_cues().for_each(drop);
            }
            person.app().draw(&mut frame);
            worst = worst.max(frame.overdraw());
        }
        let allocations = heap::allocations() - before;
        assert!((2.0..=4.0).contains(&worst) && allocations == 0, "level {level}: {worst}, {allocations}");
    }
}
