//! What the scores screen shows for levels that are raced: the best time, medal and letters of each.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, SUMI, VERMILION};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{RaceTime, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets;
use crate::shell::furniture::tiles;
use crate::shell::save::Progress;
use crate::shell::watching::Watchable;

/// Each with its level's number. A tap on one shows its ghost's run.
pub fn cards(table: Rect, names: &[Text]) -> impl Iterator<Item = (Rect, u32)> {
    tiles(table, (2, names.len().div_ceil(2) as u8), Vec2::MAX).zip(1..=names.len() as u32)
}

pub fn draw(canvas: &mut Canvas, table: Rect, names: &[Text], progress: &Progress, watchable: &[Watchable]) {
    for ((card, number), &name) in cards(table, names).zip(names) {
        widgets::tile(canvas, card.grown(-2.0), DEEP_WASHI.fade(0.5));
        let (left, right) = (card.at(0.0, 0.5) + vec2(11.0, 0.0), card.at(1.0, 0.5) - vec2(11.0, 0.0));
        let (row, name) = (vec2(0.0, 25.0), canvas.language.get(name));
        canvas.text(format_args!("{number}. {name}"), left - row, TextStyle::book(14.0, SUMI).left());
        let Some(finish) = progress.finishes.get(&number) else {
            canvas.text(canvas.language.get(Text::ALLEY_NOT_FINISHED), left, TextStyle::book(12.0, CEDAR).left());
            continue;
        };
        canvas.text(RaceTime(finish.milliseconds), left, TextStyle::brush(22.0, SUMI).left());
        if let Some(medal) =
            progress.stars.get(&number).and_then(|&stars| crate::modes::alley::view::prizes::medal(stars))
        {
            canvas.part(medal, at(right - vec2(14.0, 2.0)).scaled(0.3), Ink::AS_DRAWN);
        }
        crate::modes::alley::view::prizes::letters(canvas, left + row + vec2(28.0, 0.0), finish);
        if let Some(speed) = progress.slowed.get(&number) {
            widgets::slow_mark(canvas, left + row + vec2(64.0, 0.0), speed.percentage());
        }
        if watchable.contains(&Watchable::Level(number)) {
            canvas.part(Part::ICON_PLAY, at(right + row - vec2(7.0, 0.0)).scaled(0.36), VERMILION);
        }
    }
}
