//! Invasion by touch, aimed only by what is drawn.

use glam::{Vec2, uvec2, vec2};

use super::INFO;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::{Arrow, Input, Key};
use crate::engine::rules::Skill;
use crate::engine::sim::Seed;
use crate::engine::storage::MemoryDisk;
use crate::modes::tests::Handset;
use crate::modes::tests::layout::{UPRIGHT_DISPLAYS, check_layout, wide_and_upright};
use crate::modes::tests::{PHONE, Person};
use crate::shell::launch::{Launch, Player, SeedChoice};
use crate::shell::save::Location;

const UPRIGHT: Display = Display { size: uvec2(720, 1600), ..PHONE };
const RAIDERS: [Part; 10] = [
    Part::SAUCER_BLUE,
    Part::SAUCER_YELLOW,
    Part::SAUCER_RED,
    Part::SAUCER_IRON,
    Part::SAUCER_STACK,
    Part::SAUCER_CUP,
    Part::SAUCER_LAMP,
    Part::SAUCER_GOLD,
    Part::SHIP_SHELL,
    Part::SHIP_TURRET_OPEN,
];

fn launch() -> Launch {
    Launch { transcribe: true, seed: SeedChoice::Chosen(Seed(1)), ..Launch::new(INFO.main_board()) }
}

fn count(story: &[String], event: &str) -> usize {
    story.iter().filter(|name| *name == event).count()
}

impl Person {
    /// The middle of the last ring that is drawn.
    fn ring(&self) -> Vec2 {
        self.finds(&[Part::FX_REACH]).pop().unwrap().translation
    }

    fn raiders(&self) -> Vec<Vec2> {
        let screen = self.context().viewport.display.size.as_vec2();
        let places = self.finds(&RAIDERS).into_iter().map(|raider| raider.translation);
        places.filter(|place| place.cmpgt(0.14 * screen).all() && place.cmplt(0.86 * screen).all()).collect()
    }

    /// Taps whatever is nearest to the left, ten times a second, and gives each line of advice as it appears.
    fn hunt_until(&mut self, is_enough: impl Fn(&Self) -> bool) -> Vec<String> {
        let mut advice = Vec::<String>::new();
        while !is_enough(self) {
            assert_eq!(self.screen(), "Play");
            self.wait(0.1);
            let is_advice = |line: &String| line.len() > 28 && !line.starts_with("Not one") && !advice.contains(line);
            advice.extend(self.reads().into_iter().map(|line| line.0).find(is_advice));
            self.raiders().into_iter().min_by(|a, b| a.x.total_cmp(&b.x)).into_iter().for_each(|place| self.tap(place));
        }
        advice
    }
}

#[test]
fn a_newcomer_is_led_through_a_tap_a_chain_and_a_wait_and_stray_taps_cost_nothing() {
    for display in [PHONE, UPRIGHT] {
        let mut person = Person::at_title(display, Location::Nowhere);
        person.press_icon(INFO.picture);
        for (advice, chain) in
            [("Tap the saucer", None), ("in its cone", Some("Chain of 3!")), ("cones to join", Some("Chain of 4!"))]
        {
            person.wait(20.0);
            assert!(person.sees("Tap!") && person.sees(advice), "{:?}", person.reads());
            person.tap(vec2(20.0, 300.0));
            person.wait(5.0);
            assert!(person.sees("Here!"));
            person.tap(person.ring() + vec2(0.0, 70.0));
            person.wait(0.6);
            assert!(chain.is_none_or(|cheer| person.sees(cheer)));
        }
        person.wait(0.8);
        assert!(person.sees("Your turn!") && person.finds(&[Part::LIFE_LANTERN_OUT]).is_empty());

        person.wait(1.5);
        assert!(person.sees("lose a life") && person.finds(&[Part::LIFE_LANTERN_OUT]).is_empty());
        person.wait(60.0);
        assert!(person.screen() == "Results" && person.sees("Chain 4") && person.sees("A start!"));
        let best = &INFO.main_board().scores(person.profile()).top[0].tally;
        assert_eq!([best.count("hits"), best.count("shots")], [8, 3]);
        person.key(Key::Back);
        person.wait(1.0);
        assert!(person.sees_the_rule_sets_of(&INFO) && person.place_of("Invasion").x < person.place_of("Classic").x);
    }
}

#[test]
fn keys_and_a_pad_take_the_sight_to_each_saucer_that_the_lesson_holds_still() {
    for handset in Handset::BOTH {
        let mut person = Person::launching(Launch { lesson: true, ..launch() });
        handset.step(&mut person, &[Arrow::Up]);
        for _ in 0..3 {
            person.wait(8.0);
            let saucer = person.place_of("Here!") + vec2(0.0, 140.0);
            while let Some(arrow) =
                Arrow::ALL.into_iter().find(|arrow| (saucer - person.ring()).dot(arrow.direction()) > 40.0)
            {
                handset.set_arrow(&mut person, arrow, true);
                person.wait(0.05);
                handset.set_arrow(&mut person, arrow, false);
            }
            handset.confirm(&mut person);
            person.wait(0.6);
        }
        let story = person.story();
        assert_eq!([count(&story, "hit"), count(&story, "miss")], [8, 0], "{handset:?}");
    }
}

#[test]
fn each_new_thing_is_taught_as_it_first_appears_and_not_in_a_later_game() {
    let disk = MemoryDisk::leaked();
    let lessons = [(); 2].map(|()| {
        let mut person = Person::with_disk(disk);
        person.app().start(launch()).unwrap();
        let advice = person.hunt_until(|person| person.sees("Round 6"));
        person.app().end_game();
        advice.join("\n")
    });
    for words in [
        "wish lantern",
        "A shield",
        "three small",
        "as it lifts him",
        "gold saucer",
        "turrets",
        "reach the ship",
        "multiply",
        "lose a life",
    ] {
        assert!(lessons[0].contains(words), "{words}: {}", lessons[0]);
    }
    assert_eq!(lessons[1], "");
}

#[test]
fn a_tap_on_the_lantern_that_is_being_explained_is_forgiven() {
    let mut person = Person::launching(launch());
    person.hunt_until(|person| person.sees("wish lantern"));
    let burns = [(); 2].map(|()| {
        person.tap(
            person
                .finds(&[Part::WISH_LANTERN])
                .into_iter()
                .map(|it| it.translation)
                .min_by(|a, b| a.y.total_cmp(&b.y))
                .unwrap(),
        );
        person.wait(0.1);
        let burns = count(&person.story(), "burn");
        person.hunt_until(|person| !person.sees("wish lantern") && person.raiders().is_empty());
        burns
    });
    assert_eq!(burns, [0, 1]);
}

#[test]
fn the_field_is_the_one_that_the_phone_had_at_the_start_and_a_turn_keeps_it_in_reach() {
    for (first, then, field) in [(PHONE, UPRIGHT, "wide"), (UPRIGHT, PHONE, "upright")] {
        let mut person = Person::at_title(first, Location::Nowhere);
        person.app().start(launch()).unwrap();
        person.hunt_until(|person| person.now() > 8.0);
        person.input(Input::Resize(then));
        assert_eq!(person.screen(), "Pause");
        person.wait(1.0);
        person.choose("Resume");
        person.hunt_until(|person| person.sees("Round 2"));
        assert_eq!(count(&person.story(), "escape"), 0);

        let replay = person.game().replay();
        assert!(replay.tuning.get().contains(&format!(r#""field":"{field}""#)));
        let mut watcher = Person::at_title(then, Location::Nowhere);
        watcher.app().start(Launch::watching(INFO.main_board(), replay.clone().into())).unwrap();
        watcher.wait(replay.result.t + 1.0);
        assert_eq!(watcher.app().result().unwrap().hash, replay.result.hash);
    }
}

#[test]
fn classic_still_asks_for_an_upright_screen_to_be_turned() {
    let mut person = Person::at_title(UPRIGHT_DISPLAYS[0], Location::Nowhere);
    person.app().start(Launch::new(INFO.default_board())).unwrap();
    person.wait(0.5);
    assert!(person.sees("Turn your screen"));
}

#[test]
fn the_hud_of_the_last_ship_the_dawn_and_its_results_fit_every_display() {
    for start in [PHONE, UPRIGHT] {
        let mut person = Person::at_title(start, Location::Nowhere);
        person.app().start(Launch { player: Player::Bot(Skill::Perfect), ..launch() }).unwrap();
        person.headless.skip_to(300.0);
        let mut check_when = |words: &str, seconds_on: f64| {
            while !person.sees(words) {
                person.wait(0.05);
            }
            person.wait(seconds_on);
            if words == "Round 21" {
                person.app().end_game();
                person.wait(8.0);
                assert!(person.sees("Saw the dawn"));
            }
            for display in wide_and_upright().filter(|display| display.is_upright() == start.is_upright()) {
                person.input(Input::Resize(display));
                check_layout(&person, words);
            }
        };
        check_when("The Moon Palace", 0.8);
        check_when("Dawn!", 1.0);
        check_when("Play on", 0.15);
        check_when("Round 21", 0.0);
    }
}
