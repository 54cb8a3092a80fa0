//! Earning the pieces of the outfit, and the screen that shows them.

use super::goals::bots_careers;
use super::layout::check_layout;
use super::old_profiles::{PROFILES, disk_with};
use super::{PHONE, Person, wide_and_upright};
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::strings::Language;
use crate::modes::MODES;
use crate::shell::goals::Award;
use crate::shell::launch::Launch;
use crate::shell::save::Location;
use crate::shell::screen::boxed;
use crate::shell::screens::outfit::{Action, OutfitMenu};
use crate::world::outfit::Slot;

/// The goals that each piece took, by slot and index, when goals were the only way.
const GOALS_AT_FIRST: [&[u8]; 3] = [&[0, 1, 7, 15, 24, 30], &[0, 3, 9, 18, 27], &[0, 5, 12, 21]];

#[test]
fn a_player_of_the_mode_with_the_story_alone_unlocks_every_piece_and_hears_of_each_once() {
    let goals = Person::at_title(PHONE, Location::Nowhere).context().goals.clone();
    for (_, mut profile, games) in bots_careers().into_iter().filter(|(mode, ..)| mode.has_a_story) {
        let mut announced = Vec::new();
        for game in games.iter().rev().cycle().take(600) {
            profile.record(game);
            let awards = goals.award(&mut profile).into_iter();
            announced.extend(awards.filter_map(|it| if let Award::Prize(piece) = it { Some(piece.key) } else { None }));
        }
        let pieces = Slot::ALL.into_iter().flat_map(|slot| &slot.pieces()[1..]);
        let mut expected: Vec<_> = pieces.map(|piece| piece.key).collect();
        expected.sort_unstable();
        announced.sort_unstable();
        assert_eq!((announced, goals.standing(&profile).locked().count()), (expected, 0));
    }
}

#[test]
fn every_piece_is_still_unlocked_by_the_goals_that_unlocked_it_at_first() {
    for (slot, at_first) in Slot::ALL.into_iter().zip(GOALS_AT_FIRST) {
        assert!(slot.pieces().iter().zip(at_first).all(|(piece, &goals)| piece.goals() == Some(goals)));
    }
}

#[test]
fn every_old_profile_can_wear_what_it_had_and_is_not_told_of_it_again() {
    for text in PROFILES {
        let mut person = Person::with_disk(disk_with(text));
        let (goals, mut profile) = (person.context().goals.clone(), person.profile().clone());
        let had = goals.all().iter().filter(|(_, goal)| profile.goals.contains(goal.name)).count() as u8;
        let awards = goals.award(&mut profile);
        assert!(!awards.iter().any(|award| matches!(award, Award::Prize(piece) if piece.is_open_at(had))));
        person.app().open([boxed(OutfitMenu::default())]);
        person.wait(1.0);
        for (slot, at_first) in Slot::ALL.into_iter().zip(GOALS_AT_FIRST) {
            person.press::<OutfitMenu>(Action::Show(slot));
            for (index, _) in (0..).zip(at_first).filter(|&(_, &needed)| needed <= goals.standing(&profile).goals) {
                person.press::<OutfitMenu>(Action::Wear(index));
                assert_eq!(person.profile().settings.outfit[slot as usize], index);
            }
        }
    }
}

#[test]
fn a_locked_piece_is_not_worn_and_says_how_it_is_earned() {
    for display in wide_and_upright().filter(|display| display.size.min_element() == 720) {
        let mut person = Person::at_title(display, Location::Nowhere);
        ["Missions", "Outfit"].into_iter().for_each(|words| person.choose(words));
        for slot in Slot::ALL {
            person.press::<OutfitMenu>(Action::Show(slot));
            for (index, piece) in (0..).zip(slot.pieces()).skip(1) {
                person.press::<OutfitMenu>(Action::Wear(index));
                assert!(person.sees(&format!("{} Needs ", Language::english().get(piece.name))));
                check_layout(&person, piece.key);
            }
        }
        assert!(
            person.sees("Needs 21 goals (you have 0), or the rank Swordsman")
                && person.context().settings.outfit == [0; 3]
        );
    }
}

#[test]
fn a_game_paints_only_the_scarf_and_the_blade_that_are_worn() {
    for mode in MODES.iter().filter(|mode| mode.info.sheets.iter().any(|&(sheet, _)| sheet == Sheet::OUTFITS)) {
        let counts = [[0, 0, 0], [7, 0, 1], [7, 8, 0]].map(|outfit| {
            let mut person = Person::at_title(PHONE, Location::Nowhere);
            person.app().context_mut().settings.outfit = outfit;
            person.app().start(Launch::new(mode.info.default_board())).unwrap();
            let sheets = person.app().art_needed().sheets;
            assert!(sheets.iter().all(|&(sheet, _)| sheet != Sheet::OUTFITS));
            sheets.len()
        });
        assert_eq!(counts.map(|count| count - counts[0]), [0, 1, 2]);
    }
}
