use std::fmt::{Display, Write};

use arrayvec::ArrayString;
use glam::{Vec2, vec2};

use super::art::{Glyph, HANZI_EM, LATIN_EM, Layer, Sheet};
use super::canvas::Canvas;
use super::colour::{Colour, SUMI};
use super::motion::{Placement, at};
use super::rect::Rect;
use crate::engine::render::Ink;

/// The height of a capital, as a share of the size.
const CAPITAL: f32 = 0.7;
const SPACE: f32 = 0.28;
/// The width of the box that stands for a character that the font lacks, as a name may have.
const BOX: f32 = 0.72;
const LINE_HEIGHT: f32 = 1.25;
/// A Chinese line never begins with one of these.
const CLOSING_MARKS: &str = "，。、！？：；";

#[derive(Clone, Copy)]
enum Face {
    /// The display alphabet has capitals only, and borrows from the book face whatever it lacks.
    Brush,
    Book,
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    face: Face,
    size: f32,
    colour: Colour,
    outlined: bool,
    opacity: f32,
    /// The share of the width that lies left of the anchor.
    anchor: f32,
}

impl TextStyle {
    pub const fn book(size: f32, colour: Colour) -> Self {
        Self { face: Face::Book, size, colour, outlined: false, opacity: 1.0, anchor: 0.5 }
    }

    pub const fn brush(size: f32, colour: Colour) -> Self {
        Self { face: Face::Brush, ..Self::book(size, colour) }
    }

    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    pub const fn left(self) -> Self {
        Self { anchor: 0.0, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub const fn fade(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub fn width(&self, words: impl Display) -> f32 {
        spell(words).chars().map(|character| self.advance(character)).sum()
    }

    /// The same style, made smaller if these words would be wider than `width`.
    pub fn fitted(self, words: impl Display, width: f32) -> Self {
        Self { size: self.size * (width / self.width(words)).min(1.0), ..self }
    }

    /// Breaks words into lines no wider than `width`. Control characters become spaces.
    pub fn wrap(&self, words: &str, width: f32) -> Vec<String> {
        self.lines(&words.replace(char::is_control, " "), width).map(String::from).collect()
    }

    /// The size of a paragraph of these words, from the middle of its first line to that of its last.
    pub fn paragraph_size(&self, words: impl Display, width: f32) -> Vec2 {
        let words = spell(words);
        let widths = words.lines().flat_map(|line| self.lines(line, width)).map(|line| self.width(line));
        let (count, widest) = widths.fold((0.0_f32, 0.0_f32), |(count, widest), line| (count + 1.0, widest.max(line)));
        vec2(widest, (count - 1.0).max(0.0) * self.size * LINE_HEIGHT)
    }

    /// Lines break between words where they can.
    fn lines<'a>(&self, words: &'a str, width: f32) -> impl Iterator<Item = &'a str> {
        let mut rest = Some(words);
        std::iter::from_fn(move || {
            let (words, mut used) = (rest.take()?, 0.0);
            let is_over = |&(index, character): &(usize, char)| {
                used += self.advance(character);
                used > width && index > 0 && !CLOSING_MARKS.contains(character)
            };
            let Some((over, _)) = words.char_indices().find(is_over) else { return Some(words) };
            let (line, next) = words.split_at(words[..over].rfind(' ').map_or(over, |space| space + 1));
            rest = Some(next);
            Some(line.trim_end())
        })
    }

    /// The glyph, and the scale that brings it to this size.
    fn glyph(&self, character: char) -> Option<(Glyph, f32)> {
        let brushed = match (self.face, character) {
            (Face::Book, _) => None,
            (Face::Brush, '×') => Sheet::LETTERING.glyph('x'),
            (Face::Brush, _) => Sheet::LETTERING.glyph(character.to_ascii_uppercase()),
        };
        // The brush alphabet has 100 units to a capital.
        let brushed = brushed.map(|glyph| (glyph, self.size * CAPITAL / 100.0));
        let latin = |character| Some((Sheet::FONT.glyph(character)?, self.size / LATIN_EM));
        let hanzi = || Some((Sheet::HANZI.glyph(character)?, self.size / HANZI_EM));
        brushed.or_else(|| latin(character)).or_else(hanzi)
    }

    fn advance(&self, character: char) -> f32 {
        let missing = if character.is_whitespace() { SPACE } else { BOX };
        self.glyph(character).map_or(self.size * missing, |(glyph, scale)| glyph.advance * scale)
    }
}

impl Canvas<'_> {
    /// `anchor` is level with the middle of the first line's capitals.
    pub fn text(&mut self, words: impl Display, anchor: Vec2, style: TextStyle) {
        for (row, line) in (0_u8..).zip(spell(words).lines()) {
            let width = style.width(line);
            let start =
                anchor + vec2(-width * style.anchor, style.size * (CAPITAL / 2.0 + LINE_HEIGHT * f32::from(row)));
            if style.outlined {
                // The outline fades first, or it would show through the letters.
                self.glyphs(line, start, style, Layer::Contour, SUMI.fade(style.opacity.powi(2)).into());
            }
            self.glyphs(line, start, style, Layer::Body, style.colour.fade(style.opacity).into());
            #[cfg(test)]
            {
                let capitals = vec2(width, style.size * CAPITAL);
                let area = Rect::from_corner(start - vec2(0.0, capitals.y), capitals);
                self.note_line(line, area, style.size);
            }
        }
    }

    /// Draws words in lines no wider than `width`. `anchor` is level with the middle of them all.
    pub fn paragraph(&mut self, words: impl Display, anchor: Vec2, style: TextStyle, width: f32) {
        let words = spell(words);
        let first = anchor - vec2(0.0, style.paragraph_size(words, width).y / 2.0);
        for (row, line) in (0_u8..).zip(words.lines().flat_map(|line| style.lines(line, width))) {
            self.text(line, first + vec2(0.0, style.size * LINE_HEIGHT * f32::from(row)), style);
        }
    }

    fn glyphs(&mut self, line: &str, mut pen: Vec2, style: TextStyle, layer: Layer, ink: Ink) {
        for character in line.chars() {
            match style.glyph(character) {
                Some((glyph, scale)) if Sheet::HANZI.holds(glyph.part) => {
                    self.hanzi(glyph.part, layer, at(pen).scaled(scale), style.size, ink);
                }
                Some((glyph, scale)) => self.layer(glyph.part, layer, at(pen).scaled(scale), ink),
                None if character.is_whitespace() => {}
                None => self.missing_glyph(pen, style, layer),
            }
            pen.x += style.advance(character);
        }
    }

    fn missing_glyph(&mut self, pen: Vec2, TextStyle { size, colour, opacity, .. }: TextStyle, layer: Layer) {
        let (colour, width) = if layer == Layer::Body { (colour, 0.08 * size) } else { (SUMI, 0.22 * size) };
        let corners =
            Rect { min: pen + size * vec2(0.12, -CAPITAL), max: pen + size * vec2(BOX - 0.12, 0.0) }.corners();
        for (from, to) in corners.into_iter().zip(corners.into_iter().cycle().skip(1)) {
            self.fill(Rect { min: from.min(to), max: from.max(to) }.grown(width / 2.0), colour.fade(opacity));
        }
    }
}

#[cfg(test)]
pub fn can_draw(character: char) -> bool {
    [Sheet::FONT, Sheet::HANZI].iter().any(|sheet| sheet.glyph(character).is_some())
}

/// Words too long for any screen are cut short.
fn spell(words: impl Display) -> ArrayString<336> {
    let mut spelt = ArrayString::new();
    write!(spelt, "{words}").ok();
    spelt
}
