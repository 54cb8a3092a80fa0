//! The Journey's scores: every stage's stars and best, with a row for each road. A tap on one shows its replay.

use glam::{Vec2, vec2};

use super::stars::{draw_all_perfect, draw_stars, watch_the_best};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, GOLD, SUMI, WASHI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Key;
use crate::engine::widgets;
use crate::modes::run::progress::Progress;
use crate::modes::run::stages::{self, STAGES_PER_ROAD};
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::layout::tiles;
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Route, Screen, Style, Transition};
use crate::shell::screens::scores::{Beside, draw_frame, frame_buttons, table};

pub struct StageBests(pub Board);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Board),
    Watch(u32),
}

impl Screen for StageBests {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 0.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let progress: &Progress = context.profile().progress();
        let finished = cells(&context.viewport).filter(|&(_, number)| progress.stage(number).is_finished());
        let stages = finished.map(|(area, number)| Button::custom(area, Action::Watch(number)));
        frame_buttons(self.0, Action::Show, context).into_iter().chain(stages).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Action(Action::Show(board)) => Transition::Replace(Route::Scores(board, None)),
            Event::Action(Action::Watch(number)) => {
                watch_the_best(self.0, number, context).map(Transition::play).unwrap_or_else(|| {
                    context.notify(Text::JOURNEY_NO_REPLAY);
                    Transition::Stay
                })
            }
            Event::Key(Key::Back, _) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let progress: &Progress = context.profile().progress();
        draw_frame(canvas, self.0, context);
        for (area, number) in cells(canvas.viewport) {
            let record = progress.stage(number);
            widgets::tile(
                canvas,
                area.grown(-1.5),
                if record.is_finished() { GOLD.fade(0.3) } else { DEEP_WASHI.fade(0.45) },
            );
            canvas.text(number, area.at(0.5, 0.2), TextStyle::book(12.0, CEDAR));
            draw_stars(
                canvas,
                area.centre(),
                11.0,
                record.stars,
                record.has_slowed_stars() || record.is_finished() && !record.speed.is_full(),
            );
            draw_all_perfect(canvas, area.at(1.0, 0.0) + vec2(-10.0, 10.0), record);
            if record.is_finished() {
                canvas.text(Grouped(record.best.min(99_999)), area.at(0.5, 0.8), TextStyle::book(13.0, SUMI));
            }
        }
        if progress.stars() > 0 {
            let place = Beside::Watch.area(canvas.viewport).at(0.5, 0.4);
            canvas.text(
                canvas.language.get(Text::JOURNEY_TAP_TO_WATCH),
                place,
                TextStyle::book(13.0, WASHI).outlined(),
            );
        }
    }
}

fn cells(viewport: &Viewport) -> impl Iterator<Item = (Rect, u32)> + use<> {
    let shape = (STAGES_PER_ROAD as u8, (stages::COUNT / STAGES_PER_ROAD) as u8);
    tiles(table(viewport), shape, Vec2::MAX).zip(1..=stages::COUNT)
}
