//! The choice of level: a postcard for each, with its best time, medal and letters.

use glam::{Vec2, vec2};

use super::controls_choice::ControlsChoice;
use super::page::{Page, next_level};
use super::postcard::{SHEETS, draw_print};
use crate::engine::controls::Controls;
use crate::engine::graphics::art::Part;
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
use crate::shell::layout::{body, draw_heading, in_the_bar, tiles};
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Layer, Screen, Style, Transition};

const POSTCARDS: [Part; 12] = [
    Part::POSTCARD_STREET,
    Part::POSTCARD_MARKET,
    Part::POSTCARD_ROOFS,
    Part::POSTCARD_CANAL,
    Part::POSTCARD_HILL,
    Part::POSTCARD_GRAVES,
    Part::POSTCARD_RUINS,
    Part::POSTCARD_CLIFFS,
    Part::POSTCARD_HARBOUR,
    Part::POSTCARD_FESTIVAL,
    Part::POSTCARD_DARK,
    Part::POSTCARD_TEMPLE,
];
const LARGEST_CARD: Vec2 = vec2(204.0, 146.0);
/// The height that is left under a card's picture for its words.
const WORDS: f32 = 36.0;
/// The height that is left above the cards for the captions of the bar.
const CAPTIONS: f32 = 13.0;

pub struct LevelChoice {
    board: Board,
    page: Page,
    /// The first unfinished level when the screen was last shown. The page turns by itself only when this changes.
    next: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Lesson,
    Controls,
    TurnPage,
    /// Plays the level with this number.
    Play(u32),
}

impl LevelChoice {
    pub fn new(board: Board) -> Self {
        Self { board, page: Page::First, next: None }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        context.notices.dismiss();
        let (record, progress) =
            (context.profile().mode(self.board.mode.name()), context.profile().progress::<Progress>());
        let (number, lesson) = match action {
            Action::Controls => return Transition::push(ControlsChoice::<Action> { then: None }),
            Action::TurnPage => {
                self.page = self.page.other();
                return Transition::Stay;
            }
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
        if context.controls == Controls::Touch && progress.one_thumb.is_none() {
            return Transition::push(ControlsChoice { then: Some(action) });
        }
        Transition::play(Launch {
            lesson,
            ..Launch::new(self.board).with_setup(Race { has_hints: true, ..Race::built_in(number) })
        })
    }

    /// The level that a key starts with: the next to be finished if that is on the page.
    fn first_choice(&self, context: &Context) -> Action {
        let next = next_level(context.profile().progress()).filter(|&level| Page::of(level) == self.page);
        Action::Play(next.unwrap_or(*self.page.levels().start()))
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
        let round = |x, icon, caption, action| Button::round(in_the_bar(safe, x), icon, Some(caption), action);
        let (turn, other_page) = match self.page {
            Page::First => (Part::ICON_NEXT, Text::ALLEY_TO_SECOND_PAGE),
            Page::Second => (Part::ICON_PREVIOUS, Text::ALLEY_TO_FIRST_PAGE),
        };
        let bar = [
            Button::back(safe),
            round(88.0, Part::ICON_PHONE, Text::ALLEY_CONTROLS, Action::Controls),
            round(-88.0, Part::ICON_LESSON, Text::LESSON, Action::Lesson),
            round(-32.0, turn, other_page, Action::TurnPage),
        ];
        let room = Rect { min: body(safe).min + vec2(0.0, CAPTIONS), ..body(safe) };
        let cards = tiles(room, (3, 2), LARGEST_CARD)
            .zip(self.page.levels())
            .map(|(area, number)| Button::custom(area, Action::Play(number)));
        bar.into_iter().chain(cards).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Entered => {
                let next = next_level(context.profile().progress());
                if std::mem::replace(&mut self.next, next) != next {
                    self.page = next.map_or(self.page, Page::of);
                }
            }
            Event::Action(action) => return self.act(action, context),
            Event::Key(Key::Confirm, _) => return self.act(self.first_choice(context), context),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<Action>, context: &Context) -> bool {
        button.action == Some(self.first_choice(context))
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
        draw_skyline(canvas, if self.page == Page::First { Quarter::Market } else { Quarter::Harbour }, context.now);
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, number: u32, progress: &Progress, time: f64) {
    let (index, is_open, is_next) =
        (number as usize - 1, progress.is_open(number), next_level(progress) == Some(number));
    if is_next {
        widgets::tile(canvas, area.grown(2.0 + wave(phase(time, 0.8))), GOLD);
    }
    widgets::card(canvas, area, if is_open { WASHI } else { STONE.mix(DEEP_WASHI, 0.5) });
    let ink = if is_open { Ink::AS_DRAWN } else { Ink::duotone(NIGHT, INDIGO.mix(STONE, 0.6)) };
    let picture = draw_print(canvas, area, POSTCARDS[index], WORDS, ink);
    let stamp = picture.min + 13.0;
    canvas.part(Part::HALO, at(stamp).scaled(11.0 / 125.0), if is_open { VERMILION } else { SUMI });
    canvas.text(number, stamp, TextStyle::brush(if number < 10 { 17.0 } else { 14.0 }, WASHI));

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
