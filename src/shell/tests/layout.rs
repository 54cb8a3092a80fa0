//! Every screen on every shape of display.

use super::*;
use crate::engine::graphics::strings::LANGUAGES;
use crate::engine::input::Key;
use crate::engine::rules::{Rank, Skill, Tally};
use crate::shell::save::{Entry, Trouble};

const fn display(width: u32, height: u32, density: f32, insets: [f32; 4]) -> Display {
    Display { size: uvec2(width, height), density, insets }
}

pub const DISPLAYS: [Display; 9] = [
    display(2400, 1080, 3.0, [0.0; 4]),
    display(2400, 1080, 2.625, [136.0, 0.0, 0.0, 63.0]),
    display(2532, 1170, 3.0, [141.0, 0.0, 141.0, 63.0]),
    display(2520, 1080, 3.0, [0.0, 72.0, 144.0, 48.0]),
    display(1280, 720, 2.0, [90.0, 40.0, 90.0, 48.0]),
    display(1024, 768, 2.0, [0.0; 4]),
    display(2048, 1536, 2.0, [0.0, 48.0, 0.0, 40.0]),
    display(1280, 720, 1.0, [0.0; 4]),
    display(1600, 2560, 2.0, [0.0, 48.0, 0.0, 96.0]),
];

fn full_boards() -> Store {
    let mut store = Store::in_memory();
    for score in 0..12 {
        let tally = Tally { score: 188_880 + score, rank: Rank::Excellent, counts: [("kills".into(), 48_888)].into() };
        store.update(move |profile| {
            profile.progress_mut("run").record(
                "classic",
                Entry {
                    date: "2026-10-28".into(),
                    speed: GameSpeed::from(f64::from(40 + 10 * score)),
                    tally: tally.clone(),
                },
            )
        });
    }
    store
}

/// Calls `check` with a person looking at each screen in turn.
fn tour(display: Display, check: impl Fn(&Person, &str)) {
    let mut person = Person::at_title(display, full_boards());
    let menus = [
        (Screen::Title, "title"),
        (Screen::Choice(&MODES[0]), "choice"),
        (Screen::Choice(sky().mode), "choice of one"),
        (Screen::Scores(sky()), "scores of one board"),
        (Screen::Scores(board("classic")), "scores"),
        (Screen::Scores(board("endless")), "empty scores"),
        (Screen::Settings, "settings"),
        (Screen::Timing, "timing"),
        (Screen::Credits { page: 0 }, "credits"),
        (Screen::Credits { page: 3 }, "licences"),
        (Screen::Goals, "goals"),
        (Screen::Outfit, "outfit"),
    ];
    for (screen, name) in menus {
        person.app().show(screen);
        check(&person, name);
    }
    person
        .app()
        .start(Launch { player: Player::Bot(Skill::Perfect), seed: Some(Seed(1)), ..Launch::new(board("classic")) })
        .unwrap();
    person.wait(86.0);
    check(&person, "game");
    person.key(Key::Back);
    check(&person, "pause");
    person.key(Key::Confirm);
    person.wait(12.0);
    check(&person, "results");

    person.app().start(Launch { player: Player::Bot(Skill::Perfect), ..Launch::new(sky()) }).unwrap();
    while !person.sees("Round 12") || !person.sees("Not one got away") {
        person.wait(0.5);
    }
    person.wait(0.55);
    check(&person, "new round");
    person.app().end_run();
    person.wait(8.0);
    check(&person, "flawless");
    person.app().start(Launch { lesson: true, ..Launch::new(sky()) }).unwrap();
    person.wait(8.0);
    check(&person, "lesson");

    person.app().start(Launch::new(board("festival"))).unwrap();
    person.wait(FIRST_PACKS[0]);
    person.key(Key::Confirm);
    person.wait(0.4);
    check(&person, "grade");
    person.wait(95.0);
    check(&person, "new best");
    person.press(Action::Open(Screen::Scores(board("festival"))));
    check(&person, "scores over a game");
    for trouble in [Trouble::Restored, Trouble::Lost, Trouble::Newer, Trouble::Unreadable, Trouble::Unsaved] {
        person.app().notices.dismiss();
        person.app().notices.report(&trouble, Language::english());
        person.wait(0.1);
        check(&person, "notice");
    }
    super::shrine::tour(display, &check);
    super::keep::tour(display, &check);
    super::alley::tour(display, &check);
}

fn safe_pixels(display: Display) -> Rect {
    let [left, top, right, bottom] = display.insets;
    Rect { min: Vec2::new(left, top), max: display.size.as_vec2() - Vec2::new(right, bottom) }.grown(0.5)
}

pub fn overlap(a: Rect, b: Rect) -> bool {
    (a.min + 0.5).cmplt(b.max).all() && (b.min + 0.5).cmplt(a.max).all()
}

#[test]
fn controls_are_large_apart_and_inside_the_insets() {
    for display in DISPLAYS {
        tour(display, |person, screen| {
            let app = &person.headless.app;
            let to_pixels = |point| app.viewport.ui_to_pixels().transform_point2(point);
            let areas = app.controls().into_iter().map(|control| control.area);
            let areas: Vec<_> = areas.map(|area| Rect { min: to_pixels(area.min), max: to_pixels(area.max) }).collect();
            assert!(!areas.is_empty());
            for (index, &area) in areas.iter().enumerate() {
                let place = format!("control {index} of {screen} on {display:?}");
                assert!(area.size().min_element() >= 48.0 * display.density, "{place} is small");
                assert!(
                    area.corners().iter().all(|&corner| safe_pixels(display).contains(corner)),
                    "{place} is outside"
                );
                assert!(!areas[..index].iter().any(|&other| overlap(area, other)), "{place} overlaps another");
            }
        });
    }
}

#[test]
fn text_in_every_language_is_legible_apart_and_inside_the_insets() {
    for display in DISPLAYS {
        tour(display, |person, screen| {
            for language in LANGUAGES {
                let lines = person.look(language, |canvas| canvas.lines);
                assert!(!lines.is_empty());
                for (index, (words, area, size)) in lines.iter().enumerate() {
                    let place = format!("{words:?} of {screen} on {display:?}");
                    assert!(*size >= 11.99 * display.density, "{place} is small");
                    assert!(
                        area.corners().iter().all(|&corner| safe_pixels(display).contains(corner)),
                        "{place} is outside"
                    );
                    // A pause, a notice and a confirmation lie over other things on purpose.
                    let is_over = matches!(screen, "pause" | "notice") || person.headless.app.confirmation.is_some();
                    let covered = lines[..index].iter().find(|other| overlap(*area, other.1));
                    assert!(covered.is_none() || is_over, "{place} overlaps {covered:?}");
                }
            }
        });
    }
}
