//! The choice of level: a postcard for each, with its best time, medal and letters.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::{Part, Sheet, SheetList};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, GOLD, INDIGO, NIGHT, PINE, STONE, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{RaceTime, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets;
use crate::modes::alley::progress::Progress;
use crate::modes::alley::race::Race;
use crate::modes::alley::rules::Quarter;
use crate::modes::alley::view::{LESSON_LEVEL, LEVEL_NAMES, draw_skyline, prizes};
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::{body, draw_heading, tiles};
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Layer, Screen, Style, Transition};

const POSTCARDS: [Part; 6] = [
    Part::POSTCARD_STREET,
    Part::POSTCARD_MARKET,
    Part::POSTCARD_ROOFS,
    Part::POSTCARD_CANAL,
    Part::POSTCARD_HILL,
    Part::POSTCARD_GRAVES,
];
/// The size of a postcard's picture, in art units.
const POSTCARD: Vec2 = vec2(280.0, 130.0);
const LARGEST_CARD: Vec2 = vec2(204.0, 146.0);
/// The margin around a card's picture.
const BORDER: f32 = 7.0;
/// The height that is left under a card's picture for its words.
const WORDS: f32 = 36.0;

const SHEETS: SheetList = &[(Sheet::SCENERY, 0.8), (Sheet::SKYLINE, 1.0), (Sheet::POSTCARDS, 1.4)];

pub struct LevelChoice(pub Board);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Lesson,
    /// Plays the level with this number.
    Play(u32),
}

impl LevelChoice {
    fn act(&self, action: Action, context: &mut Context) -> Transition {
        context.notices.dismiss();
        let (record, progress) = (context.profile().mode(self.0.mode.name()), context.profile().progress::<Progress>());
        let (number, lesson) = match action {
            Action::Lesson => (LESSON_LEVEL, true),
            Action::Play(number) if !progress.is_open(number) => {
                context.notify_of(Text::ALLEY_LOCKED, number - 1);
                return Transition::Stay;
            }
            // The first level can be finished with no stomp, and then its lesson is not over.
            Action::Play(number) => {
                (number, number == LESSON_LEVEL && !record.lesson_done && record.totals.get("stomps") <= Some(&0))
            }
        };
        Transition::play(Launch {
            lesson,
            ..Launch::new(self.0).with_setup(Race { has_hints: true, ..Race::built_in(number) })
        })
    }
}

impl Screen for LevelChoice {
    type Action = Action;

    fn shapes(&self) -> Shapes {
        Shapes::OnlyWide
    }

    fn style(&self, context: &Context) -> Style<'_> {
        Style { layer: Layer::Scene(SHEETS), ..Style::menu(context, 64.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let safe = context.viewport.safe;
        let lesson = Button::round(safe.at(1.0, 0.0) + vec2(-32.0, 30.0), Part::ICON_LESSON, None, Action::Lesson);
        let cards = tiles(body(safe), (3, 2), LARGEST_CARD)
            .zip(1..)
            .map(|(area, number)| Button::custom(area, Action::Play(number)));
        [Button::back(safe), lesson].into_iter().chain(cards).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Action(action) => return self.act(action, context),
            Event::Key(Key::Confirm, _) => {
                return self.act(Action::Play(next_level(context.profile().progress()).unwrap_or(1)), context);
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<Action>, context: &Context) -> bool {
        button.action == Some(Action::Play(next_level(context.profile().progress()).unwrap_or(1)))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_heading(canvas, Text::ALLEY);
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action, context: &Context) {
        if let Action::Play(number) = action {
            draw_card(canvas, area.grown(-3.0), number, context.profile().progress(), context.now);
        }
    }

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, context: &Context) {
        draw_skyline(canvas, Quarter::Market, context.now);
    }
}

/// The first level that has not been finished.
fn next_level(progress: &Progress) -> Option<u32> {
    (1..=POSTCARDS.len() as u32).find(|number| !progress.finishes.contains_key(number))
}

fn draw_card(canvas: &mut Canvas, area: Rect, number: u32, progress: &Progress, time: f64) {
    let (index, is_open, is_next) =
        (number as usize - 1, progress.is_open(number), next_level(progress) == Some(number));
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
        widgets::slow_icon(canvas, left + vec2(style.width(&best) + 4.0, 0.0), PINE);
    }
    canvas.text(best, left, style);
    prizes::letters(canvas, vec2(picture.max.x - 31.0, row(0.7)), finish);
    if let Some(medal) = progress.medals.get(&number).and_then(|&stars| prizes::medal(stars)) {
        canvas.part(medal, at(picture.max - vec2(16.0, 18.0)).turned(8.0).scaled(0.36), Ink::AS_DRAWN);
    }
}
