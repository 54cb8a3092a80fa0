//! The level map, the lesson, stars and what they buy.

use std::collections::BTreeSet;

use super::*;
use crate::engine::widgets::results_area;

pub fn with_stars(stars: Value) -> TempDir {
    let folder = tempdir().unwrap();
    let profile = json!({"version": 2, "modes": {"shrine": {"stars": stars}}});
    fs::write(folder.path().join("profile.json"), profile.to_string()).unwrap();
    folder
}

#[test]
fn someone_who_taps_only_where_the_hand_points_is_shown_everything() {
    let folder = tempdir().unwrap();
    let mut person = Person::on_the_map(folder.path());
    person.choose("Cherry Road");
    person.choose("Play");
    let hints = ["Tap the grass", "Choose the archer", "Tap again", "one more", "Start the", "Tap an enemy", "upgrade"];
    let mut seen = BTreeSet::new();
    while person.app().result().is_none() {
        assert!(person.now() < 600.0, "the lesson is stuck after {seen:?}");
        seen.extend(hints.into_iter().chain(["Call a round", "double"]).filter(|hint| person.sees(hint)));
        // The hand bobs up to its tip, which is its origin.
        let bob = (0..8).filter_map(|_| {
            person.wait(0.1);
            person.finds(&[Part::FX_HAND]).first().map(|hand| hand.translation)
        });
        match bob.min_by(|a, b| a.y.total_cmp(&b.y)) {
            Some(tip) => person.tap(tip),
            // The purse and a power's countdown may each show the same number as a price.
            None if [ARCHER, FENCE, "70"].iter().all(|price| person.reads().iter().any(|line| line.0 == *price)) => {
                (0..2).for_each(|_| person.tap_words(ARCHER))
            }
            None => {}
        }
    }
    assert_eq!(seen.len(), hints.len() + 2, "{seen:?}");
}

#[test]
fn a_win_earns_stars_opens_the_next_level_and_fills_the_bestiary() {
    let folder = tempdir().unwrap();
    let mut person = Person::on_the_map(folder.path());
    let second = Defence::built_in(2).battle.level.name;
    person.choose(&second);
    assert!(person.sees("Win the level before"));
    person.choose("Bestiary");
    assert!(person.sees("You have not met"));

    let mut person = Person::about_to_win(folder.path());
    person.wait(8.0);
    assert!(person.sees("The shrine stands") && person.sees("Lives left: 20"));
    let viewport = person.context().viewport;
    let card = viewport.ui_to_pixels().transform_point2(results_area(viewport.safe).min);
    assert!(person.finds(&[Part::PLACE_SHRINE])[0].translation.x < card.x, "the results hide the shrine");
    person.choose("Levels");

    let mut person = Person::on_the_map(folder.path());
    assert!(person.sees("3/32") && !person.sees("Continue"));
    assert_eq!(shrine().scores(person.profile()).top[0].tally.counts["level"], 1);
    assert_eq!(person.shrine_progress().met, ["imp".into(), "oni".into()].into());
    person.choose(&second);
    assert!(person.sees("Play") && person.shrine_progress().best.keys().eq(&[1]));
}

#[test]
fn a_level_can_ask_for_more_stars_than_bare_wins_give() {
    let folder = with_stars(json!({"1": 1, "2": 1, "3": 1}));
    let mut person = Person::on_the_map(folder.path());
    person.choose(&Defence::built_in(4).battle.level.name);
    assert!(person.sees("This needs 4 stars") && !person.sees("Play"));
}

#[test]
fn stars_buy_upgrades_that_last_count_in_battle_and_can_be_taken_back() {
    let folder = with_stars(json!({"1": 3, "2": 1}));
    let mut person = Person::on_the_map(folder.path());
    person.choose("Upgrades");
    // The ranks cost 1, 2 and 2, so the third is out of reach.
    (0..3).for_each(|_| person.choose("Lucky chest"));

    let mut person = Person::on_the_map(folder.path());
    assert_eq!(person.shrine_progress().upgrades, [("fortune".into(), 2)].into());
    person.choose("Cherry Road");
    person.choose("Play");
    assert!(person.sees("186") && !person.sees("Tap the grass"));

    let mut person = Person::on_the_map(folder.path());
    person.choose("Upgrades");
    person.choose("Take stars back");
    assert!(person.shrine_progress().upgrades.is_empty() && person.shrine_progress().stars.len() == 2);
}

#[test]
fn a_broken_or_oversized_level_says_why_and_the_rest_of_the_list_still_plays() {
    let levels = [
        ("cut.json", ford().to_string()[..40].into()),
        ("huge.json", " ".repeat(2 << 20)),
        ("dry.json", dry()),
        ("ford.JSON", format!("\u{feff}{:#}", ford()).replace('\n', "\r\n")),
    ];
    let folder = folder_with(&levels);
    let mut person = Person::on_the_map(folder.path());
    person.choose("Editor");
    for (name, cause) in [("cut.json", "line 1"), ("huge.json", "1 MB"), ("Dry", "not finished. Route 1 has no way")] {
        person.choose(name);
        assert!(person.sees(cause) && !person.sees("Play"), "{name}");
        person.key(Key::Back);
    }
    person.choose("Ford");
    person.choose("Play");
    person.wait(90.0);
    assert!(person.screen() == "Results" && person.sees("Levels"));
    assert!(person.shrine_progress().stars.is_empty() && person.profile().mode("shrine").boards.is_empty());
}
