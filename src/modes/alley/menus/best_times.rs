//! The scores screen: the best time, medal and letters of each level. A tap on a level shows that run.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::page::Page;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, SUMI, VERMILION};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{RaceTime, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::sim::Seconds;
use crate::engine::widgets;
use crate::modes::alley::ghost;
use crate::modes::alley::progress::Progress;
use crate::modes::alley::race::Race;
use crate::modes::alley::rules::Finish;
use crate::modes::alley::view::{LEVEL_NAMES, prizes};
use crate::shell::button::{Button, Buttons, Look};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::tiles;
use crate::shell::mode_info::Board;
use crate::shell::save::GameSpeed;
use crate::shell::screen::{Event, Route, Screen, Style, Transition};
use crate::shell::screens::scores::{Beside, draw_frame, frame_buttons, table, watch};
use crate::shell::setup::Setup;

pub struct BestTimes {
    board: Board,
    page: Page,
    /// Whether each slowed time is replaced by the best time at full speed.
    shows_full_speed: bool,
    /// The time that is shown for each level, by the level's number.
    times: BTreeMap<u32, BestTime>,
}

#[derive(Clone, Copy)]
struct BestTime {
    milliseconds: u32,
    speed: GameSpeed,
    medal: Option<Part>,
    is_watchable: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Board),
    SwitchSpeed,
    TurnPage,
    Watch(u32),
}

impl BestTimes {
    pub fn new(board: Board) -> Self {
        Self { board, page: Page::First, shows_full_speed: false, times: BTreeMap::new() }
    }

    fn refresh(&mut self, context: &Context) {
        let Progress { finishes, slowed, medals, .. } = context.profile().progress();
        let time_of = |(&level, finish): (&u32, &Finish)| {
            let (milliseconds, speed, medal) = match slowed.get(&level) {
                // The profile has only the quickest time, so the time at full speed is read from the ghost.
                Some(_) if self.shows_full_speed => {
                    let ghost = context
                        .store
                        .folder()
                        .best(&ghost::of_level(level))
                        .flatten()
                        .find(|ghost| ghost.speed.is_full())?;
                    let time = ghost.result.tally.count(Finish::MILLISECONDS);
                    let race: Race = Setup::of(&ghost).ok()?;
                    let clock = Seconds(f64::from(time) / 1000.0).ticks();
                    (time, GameSpeed::FULL, Some(race.course.level.medal_for(clock) as u8))
                }
                speed => (finish.milliseconds, speed.copied().unwrap_or_default(), medals.get(&level).copied()),
            };
            let is_watchable = self.replay(level, milliseconds, context).is_some();
            Some((level, BestTime { milliseconds, speed, medal: medal.and_then(prizes::medal), is_watchable }))
        };
        self.times = finishes.range(1..=LEVEL_NAMES.len() as u32).filter_map(time_of).collect();
    }

    /// A ghost is offered only if it is the very run whose time is shown.
    fn replay(&self, level: u32, time: u32, context: &Context) -> Option<Launch> {
        watch(self.board.mode, &ghost::of_level(level), context, |ghost| {
            ghost.result.tally.count(Finish::MILLISECONDS) == time
        })
    }
}

impl Screen for BestTimes {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style { notices: None, ..Style::menu(context, 0.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let mut buttons = frame_buttons(self.board, Action::Show, context);
        if !context.profile().progress::<Progress>().slowed.is_empty() {
            let label = if self.shows_full_speed { Text::FULL_SPEED } else { Text::ALLEY_ANY_SPEED };
            buttons.push(Button::new(
                Beside::Board.area(&context.viewport),
                Look::Chooser { label },
                Action::SwitchSpeed,
            ));
        }
        buttons.push(Button::new(Beside::Watch.area(&context.viewport), self.page.chooser(), Action::TurnPage));
        let watchable = cards(&context.viewport, self.page)
            .filter(|(_, level)| self.times.get(level).is_some_and(|time| time.is_watchable));
        buttons.extend(watchable.map(|(area, level)| Button::custom(area, Action::Watch(level))));
        buttons
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Entered => self.refresh(context),
            Event::Action(Action::Show(board)) => return Transition::Replace(Route::Scores(board, None)),
            Event::Action(Action::TurnPage) => self.page = self.page.other(),
            Event::Action(Action::SwitchSpeed) => {
                self.shows_full_speed = !self.shows_full_speed;
                self.refresh(context);
            }
            Event::Action(Action::Watch(level)) => match self.replay(level, self.times[&level].milliseconds, context) {
                Some(launch) => return Transition::play(launch),
                // Another window has replaced the ghost.
                None => self.refresh(context),
            },
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let progress: &Progress = context.profile().progress();
        draw_frame(canvas, self.board, context);
        for (card, number) in cards(canvas.viewport, self.page) {
            widgets::tile(canvas, card.grown(-2.0), DEEP_WASHI.fade(0.5));
            let (left, right) = (card.at(0.0, 0.5) + vec2(11.0, 0.0), card.at(1.0, 0.5) - vec2(11.0, 0.0));
            let (row, name) = (vec2(0.0, 25.0), canvas.language.get(LEVEL_NAMES[number as usize - 1]));
            canvas.text(format_args!("{number}. {name}"), left - row, TextStyle::book(14.0, SUMI).left());
            let Some((finish, &BestTime { milliseconds, speed, medal, is_watchable })) =
                progress.finishes.get(&number).zip(self.times.get(&number))
            else {
                canvas.text(canvas.language.get(Text::ALLEY_NOT_FINISHED), left, TextStyle::book(12.0, CEDAR).left());
                continue;
            };
            canvas.text(RaceTime(milliseconds), left, TextStyle::brush(22.0, SUMI).left());
            if let Some(medal) = medal {
                canvas.part(medal, at(right - vec2(14.0, 2.0)).scaled(0.3), Ink::AS_DRAWN);
            }
            prizes::letters(canvas, left + row + vec2(28.0, 0.0), finish);
            if !speed.is_full() {
                widgets::slow_mark(canvas, left + row + vec2(64.0, 0.0), speed.percentage());
            }
            if is_watchable {
                canvas.part(Part::ICON_PLAY, at(right + row - vec2(7.0, 0.0)).scaled(0.36), VERMILION);
            }
        }
    }
}

/// Each level's card, with the level's number.
fn cards(viewport: &Viewport, page: Page) -> impl Iterator<Item = (Rect, u32)> + use<> {
    tiles(table(viewport), (2, 3), Vec2::MAX).zip(page.levels())
}
