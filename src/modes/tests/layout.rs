//! Every screen on every shape of display.

use glam::{Vec2, uvec2};

use super::Person;
use super::tour::tour;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{LANGUAGES, Language};
use crate::engine::graphics::viewport::{Display, Viewport};
use crate::engine::render::Quads;
use crate::engine::widgets::Tone;
use crate::shell::button::Look;
use crate::shell::launch::Launch;
use crate::shell::mode_info::ModeInfo;
use crate::shell::save::{Location, Trouble};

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

/// From 3:4 to 9:21, most with a notch at the top and a gesture bar at the foot.
pub const UPRIGHT_DISPLAYS: [Display; 5] = [
    display(720, 1280, 2.0, [0.0, 48.0, 0.0, 32.0]),
    display(1080, 2400, 2.625, [0.0, 136.0, 0.0, 63.0]),
    display(1170, 2532, 3.0, [0.0, 141.0, 0.0, 102.0]),
    display(1080, 2520, 3.0, [0.0, 96.0, 0.0, 48.0]),
    display(1536, 2048, 2.0, [0.0; 4]),
];

/// The displays that the shared screens fill, as does a mode that can be played either way up.
pub fn wide_and_upright() -> impl Iterator<Item = Display> {
    DISPLAYS.into_iter().chain(UPRIGHT_DISPLAYS)
}

fn safe_pixels(display: Display) -> Rect {
    let [left, top, right, bottom] = display.insets;
    Rect { min: Vec2::new(left, top), max: display.size.as_vec2() - Vec2::new(right, bottom) }.grown(0.5)
}

pub fn overlap(a: Rect, b: Rect) -> bool {
    (a.min + 0.5).cmplt(b.max).all() && (b.min + 0.5).cmplt(a.max).all()
}

/// `screen` names the screen in a failure's message.
pub fn check_layout(person: &Person, screen: &str) {
    let display = person.context().viewport.display;
    assert_buttons_are_large_apart_and_inside_the_insets(person, screen, display);
    assert_text_is_legible_apart_and_inside_the_insets(person, screen, display);
}

fn assert_buttons_are_large_apart_and_inside_the_insets(person: &Person, screen: &str, display: Display) {
    let areas: Vec<_> = person
        .buttons()
        .iter()
        .map(|(area, _)| Rect { min: person.to_pixels(area.min), max: person.to_pixels(area.max) })
        .collect();
    assert!(!areas.is_empty());
    for (index, &area) in areas.iter().enumerate() {
        let place = format!("button {index} of {screen} on {display:?}");
        assert!(area.size().min_element() >= 48.0 * display.density, "{place} is small");
        assert!(area.corners().iter().all(|&corner| safe_pixels(display).contains(corner)), "{place} is outside");
        assert!(!areas[..index].iter().any(|&other| overlap(area, other)), "{place} overlaps another");
    }
}

fn assert_text_is_legible_apart_and_inside_the_insets(person: &Person, screen: &str, display: Display) {
    for language in LANGUAGES {
        let lines = person.look(language, |canvas| canvas.lines);
        assert!(!lines.is_empty());
        for (words, area, size) in &lines {
            let place = format!("{words:?} of {screen} on {display:?}");
            assert!(*size >= 11.99 * display.density, "{place} is small");
            assert!(area.corners().iter().all(|&corner| safe_pixels(display).contains(corner)), "{place} is outside");
        }
        // A notice lies over other words on purpose.
        if screen != "notice" {
            assert_apart(&lines_in_front(person, language).unwrap_or(lines), screen, display);
        }
    }
}

/// The top screen's own lines, if it dims words that lie behind it, as a confirmation and a paused game's menus do.
fn lines_in_front(person: &Person, language: &'static Language) -> Option<Vec<(String, Rect, f32)>> {
    let (app, mut frame) = (&person.headless.app, Quads::new());
    let is_paused = app.game().is_some() && app.result().is_none() && !app.is_playing();
    let mut canvas = Canvas::new(&mut frame, None, &app.context().viewport, language);
    canvas.lines = (is_paused || ["Confirmation", "NameEntry"].contains(&person.screen())).then(Vec::new);
    app.top().draw(&mut canvas, app.context());
    canvas.lines
}

fn assert_apart(lines: &[(String, Rect, f32)], screen: &str, display: Display) {
    for (index, (words, area, _)) in lines.iter().enumerate() {
        let covered = lines[..index].iter().find(|other| overlap(*area, other.1));
        assert!(covered.is_none(), "{words:?} of {screen} on {display:?} overlaps {covered:?}");
    }
}

/// A part whose sheet the scene has not asked for is silently not drawn.
pub fn assert_its_parts_are_painted(person: &Person) {
    let painted = person.headless.app.art_needed().parts();
    let mut drawn = person.look(&LANGUAGES[0], |canvas| canvas.parts);
    drawn.retain(|(part, _)| !painted.contains(part));
    assert!(drawn.is_empty(), "{} draws {drawn:?}", person.screen());
}

#[test]
fn every_screen_has_the_art_that_it_draws() {
    tour().iter().for_each(|visit| assert_its_parts_are_painted(&visit.make(DISPLAYS[0])));
}

#[test]
fn every_screen_fits_every_display_in_every_language() {
    for display in DISPLAYS {
        for visit in tour() {
            let person = visit.make(display);
            check_layout(&person, person.screen());
        }
    }
}

#[test]
fn every_screen_fills_an_upright_display_or_asks_for_it_to_be_turned() {
    for display in UPRIGHT_DISPLAYS {
        for visit in tour() {
            let person = visit.make(display);
            let is_upright = person.context().viewport.is_upright();
            assert_eq!(person.sees("Turn your screen"), !is_upright, "{} on {display:?}", person.screen());
            if is_upright {
                check_layout(&person, person.screen());
            }
        }
    }
}

#[test]
fn upright_the_main_buttons_and_back_are_in_the_lower_half() {
    for visit in tour() {
        let person = visit.make(UPRIGHT_DISPLAYS[1]);
        let Viewport { ui, .. } = person.context().viewport;
        for (area, look) in person.buttons().into_iter().filter(|_| ui.is_upright()) {
            let is_used_often = matches!(
                look,
                Look::Plaque { tone: Tone::Primary, .. }
                    | Look::Round { icon: Part::ICON_BACK, .. }
                    | Look::Chooser { .. }
            );
            assert!(!is_used_often || area.min.y > ui.centre().y, "{} has one at {area:?}", person.screen());
        }
    }
}

#[test]
fn the_licences_and_the_notices_of_trouble_fit_every_display() {
    for display in wide_and_upright() {
        let mut person = Person::at_title(display, Location::Nowhere);
        [Part::ICON_SETTINGS, Part::ICON_CREDITS].into_iter().for_each(|icon| person.press_icon(icon));
        for _ in 0..3 {
            person.press_icon(Part::ICON_NEXT);
            check_layout(&person, "licences");
        }
        person.app().open([]);
        check_notices_of_trouble(&mut person);
    }
}

/// `prompt` is how the lesson's first words begin.
pub fn check_lesson_is_clear_of_the_samurai(mode: &'static ModeInfo, prompt: &str) {
    for display in wide_and_upright() {
        let mut person = Person::holding(display, false);
        person.app().start(Launch { lesson: true, ..Launch::new(mode.lesson_board()) }).unwrap();
        person.wait(5.0);
        assert!(person.sees_clear_of(&[prompt], &[Part::SAMURAI_HEAD, Part::SAMURAI_TORSO, Part::SAMURAI_FOOT]));
    }
}

pub fn check_notices_of_trouble(person: &mut Person) {
    for trouble in [Trouble::Restored, Trouble::Lost, Trouble::Newer, Trouble::Unreadable, Trouble::Unsaved] {
        person.app().context_mut().notices.dismiss();
        person.app().context_mut().notices.report(&trouble, Language::english());
        person.wait(0.1);
        check_layout(person, "notice");
    }
}

#[test]
fn upright_the_logo_hangs_below_the_titles_round_buttons() {
    for display in UPRIGHT_DISPLAYS {
        let person = Person::at_title(display, Location::Nowhere);
        let captions = person.reads().into_iter().filter(|line| ["Goals", "Scores", "Settings"].contains(&&*line.0));
        let lowest = captions.map(|line| line.1.max.y).reduce(f32::max).unwrap();
        assert!(person.finds(&[Part::TITLE_LOGO])[0].translation.y > lowest, "{display:?}");
    }
}
