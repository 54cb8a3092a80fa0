//! The choice of level: a postcard for each, with its best time, medal and letters.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::CAMPAIGN;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, GOLD, INDIGO, NIGHT, PINE, STONE, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, RaceTime, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets;
use crate::modes::alley::rules::Quarter;
use crate::modes::alley::view::{LESSON_LEVEL, LEVEL_NAMES, draw_skyline, prizes};
use crate::shell::campaign::{Lobby, Request, Room};
use crate::shell::controls::sunk;
use crate::shell::furniture::{Button, body, draw_heading, tiles};
use crate::shell::launch::Launch;
use crate::shell::registry::Board;
use crate::shell::save::{Progress, Store};

const POSTCARDS: [Part; 6] = [
    Part::POSTCARD_STREET,
    Part::POSTCARD_MARKET,
    Part::POSTCARD_ROOFS,
    Part::POSTCARD_CANAL,
    Part::POSTCARD_HILL,
    Part::POSTCARD_GRAVES,
];
/// In art units.
const POSTCARD: Vec2 = vec2(280.0, 130.0);
const LARGEST_CARD: Vec2 = vec2(204.0, 146.0);
/// Around a card's picture, and under it for the words.
const BORDER: f32 = 7.0;
const WORDS: f32 = 36.0;

#[derive(Clone, Copy)]
enum Deed {
    Back,
    Lesson,
    /// The level with this number.
    Play(u32),
}

struct LevelChoice(Board);

pub fn open(board: Board, _: &Store, _: Room) -> Box<dyn Lobby> {
    Box::new(LevelChoice(board))
}

impl Lobby for LevelChoice {
    fn controls(&self, viewport: &Viewport, _: &Store) -> Vec<Rect> {
        buttons(viewport.safe).map(|button| button.area).collect()
    }

    fn press(&mut self, control: usize, viewport: &Viewport, _: &Language, store: &mut Store) -> Option<Request> {
        Some(self.request(buttons(viewport.safe).nth(control)?.deed, store))
    }

    fn key(&mut self, key: Key, _: &Language, store: &mut Store) -> Option<Request> {
        let deed = match key {
            Key::Back => Deed::Back,
            Key::Confirm => Deed::Play(next_level(self.progress(store)).unwrap_or(1)),
            Key::ZoomIn | Key::ZoomOut => return None,
        };
        Some(self.request(deed, store))
    }

    fn draw(&self, canvas: &mut Canvas, store: &Store, pressed: Option<usize>, time: f64) {
        draw_skyline(canvas, Quarter::Market, time);
        draw_heading(canvas, Text::ALLEY);
        for (index, Button { area, look, deed }) in buttons(canvas.viewport.safe).enumerate() {
            canvas.within(sunk(area, pressed == Some(index)), |canvas| match deed {
                Deed::Play(number) => draw_card(canvas, area.grown(-3.0), number, self.progress(store), time),
                Deed::Back | Deed::Lesson => look.draw(canvas, area, time),
            });
        }
    }
}

impl LevelChoice {
    fn progress<'a>(&self, store: &'a Store) -> &'a Progress {
        store.profile().progress(self.0.mode.name)
    }

    fn request(&self, deed: Deed, store: &Store) -> Request {
        let progress = self.progress(store);
        let play =
            |number, lesson| Request::Play(Launch { stage: CAMPAIGN.stage(number), lesson, ..Launch::new(self.0) });
        match deed {
            Deed::Back => Request::Leave,
            Deed::Lesson => play(LESSON_LEVEL, true),
            Deed::Play(number) if is_open(number, progress) => play(number, has_hints(number, progress)),
            Deed::Play(number) => Request::Notice(Text::ALLEY_LOCKED, Some(number - 1)),
        }
    }
}

fn buttons(safe: Rect) -> impl Iterator<Item = Button<Deed>> {
    let lesson = Button::round(safe.at(1.0, 0.0) + vec2(-32.0, 30.0), Part::ICON_LESSON, None, Deed::Lesson);
    let cards =
        tiles(body(safe), (3, 2), LARGEST_CARD).zip(1..).map(|(area, number)| Button::own(area, Deed::Play(number)));
    [Button::back(safe, Deed::Back), lesson].into_iter().chain(cards)
}

/// The first that has not been finished.
fn next_level(progress: &Progress) -> Option<u32> {
    (1..=POSTCARDS.len() as u32).find(|number| !progress.finishes.contains_key(number))
}

fn is_open(number: u32, progress: &Progress) -> bool {
    number == 1 || [number - 1, number].iter().any(|finished| progress.finishes.contains_key(finished))
}

/// The first level can be finished with no stomp, and then its lesson is not over.
fn has_hints(number: u32, progress: &Progress) -> bool {
    let mut runs = progress.boards.values().flat_map(|board| &board.top).map(|entry| &entry.tally.counts);
    let has_a_stomp = |counts: &BTreeMap<String, u32>| counts.get("stomps").is_some_and(|&stomps| stomps > 0);
    let is_taught = progress.lesson_done || has_a_stomp(&progress.totals) || runs.any(has_a_stomp);
    !progress.finishes.contains_key(&number) || number == LESSON_LEVEL && !is_taught
}

fn draw_card(canvas: &mut Canvas, area: Rect, number: u32, progress: &Progress, time: f64) {
    let (index, is_open, is_next) =
        (number as usize - 1, is_open(number, progress), next_level(progress) == Some(number));
    if is_next {
        widgets::tile(canvas, area.grown(2.0 + wave(phase(time, 0.8))), GOLD);
    }
    widgets::card(canvas, area, if is_open { WASHI } else { STONE.mix(DEEP_WASHI, 0.5) });
    let scale = ((area.size() - vec2(0.0, WORDS) - 2.0 * BORDER) / POSTCARD).min_element();
    let picture = Rect::around(area.at(0.5, 0.0) + vec2(0.0, BORDER + POSTCARD.y * scale / 2.0), POSTCARD * scale);
    let ink = if is_open { Ink::AS_DRAWN } else { Ink::duotone(NIGHT, INDIGO.mix(STONE, 0.6)) };
    canvas.part(POSTCARDS[index], at(picture.centre()).scaled(scale), ink);
    let stamp = picture.min + 13.0;
    canvas.part(Part::HALO, at(stamp).scaled(11.0 / 125.0), if is_open { VERMILION } else { SUMI });
    canvas.text(number, stamp, TextStyle::brush(17.0, WASHI));

    let row = |share: f32| picture.max.y + (area.max.y - 3.0 - picture.max.y) * share;
    canvas.text(canvas.language.get(LEVEL_NAMES[index]), area.centre().with_y(row(0.29)), TextStyle::book(14.0, SUMI));
    let Some(finish) = progress.finishes.get(&number) else {
        let words = canvas.language.get(if is_open { Text::ALLEY_NOT_FINISHED } else { Text::LOCKED });
        return canvas.text(words, area.centre().with_y(row(0.7)), TextStyle::book(12.0, CEDAR));
    };
    let (best, left) = (RaceTime(finish.milliseconds), vec2(picture.min.x + 4.0, row(0.7)));
    let style = TextStyle::brush(16.0, INDIGO).left();
    if progress.slowed.contains_key(&number) {
        widgets::tortoise(canvas, left + vec2(style.width(&best) + 4.0, 0.0), PINE);
    }
    canvas.text(best, left, style);
    prizes::letters(canvas, vec2(picture.max.x - 31.0, row(0.7)), finish);
    if let Some(medal) = progress.stars.get(&number).and_then(|&stars| prizes::medal(stars)) {
        canvas.part(medal, at(picture.max - vec2(16.0, 18.0)).turned(8.0).scaled(0.36), Ink::AS_DRAWN);
    }
}
