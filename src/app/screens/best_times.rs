//! What the scores screen shows for levels that are raced: the best time, medal and letters of each.

use glam::vec2;

use crate::render::Ink;
use crate::save::Progress;
use crate::view::canvas::Canvas;
use crate::view::colour::{CEDAR, DEEP_WASHI, SUMI};
use crate::view::motion::{Placement, at};
use crate::view::rect::Rect;
use crate::view::strings::{RaceTime, Text};
use crate::view::text::TextStyle;
use crate::view::widgets;

pub fn draw(canvas: &mut Canvas, table: Rect, names: &[Text], progress: &Progress) {
    let size = table.size() / vec2(1.0, names.len() as f32);
    for (number, &name) in (1..).zip(names) {
        let row = Rect::from_corner(table.min + vec2(0.0, size.y * (number - 1) as f32), size);
        if number % 2 == 1 {
            canvas.fill(row, DEEP_WASHI.fade(0.45));
        }
        canvas.text(number, row.at(0.04, 0.5), TextStyle::book(13.0, CEDAR));
        canvas.text(canvas.language.get(name), row.at(0.09, 0.5), TextStyle::book(14.0, SUMI).left());
        let Some(finish) = progress.finishes.get(&number) else {
            canvas.text(
                canvas.language.get(Text::ALLEY_NOT_FINISHED),
                row.at(0.98, 0.5),
                TextStyle::book(12.0, CEDAR).right(),
            );
            continue;
        };
        canvas.text(RaceTime(finish.milliseconds), row.at(0.66, 0.5), TextStyle::brush(18.0, SUMI).right());
        if let Some(medal) = progress.stars.get(&number).and_then(|&stars| widgets::medal(stars)) {
            canvas.part(medal, at(row.at(0.73, 0.5)).scaled(0.3), Ink::AS_DRAWN);
        }
        widgets::letters(canvas, row.at(0.89, 0.5), finish.letters);
    }
}
