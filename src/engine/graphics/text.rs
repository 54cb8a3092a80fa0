use std::fmt::{Display, Write};

use arrayvec::ArrayString;
use glam::{Vec2, vec2};

use super::art::{Glyph, HANZI_EM, LATIN_EM, Layer, Sheet};
use super::canvas::Canvas;
use super::colour::{Colour, SUMI};
use super::motion::{Placement, at};
use crate::engine::render::Ink;

/// The height of a capital, as a share of the size.
const CAPITAL: f32 = 0.7;
const SPACE: f32 = 0.28;
const LINE_HEIGHT: f32 = 1.25;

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

    /// Breaks words into lines no wider than `width`, between words where it can.
    pub fn wrap(&self, words: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        for character in words.chars().map(|character| if character.is_control() { ' ' } else { character }) {
            if self.width(&line) + self.advance(character) > width {
                let rest = line.split_off(line.rfind(' ').map_or(line.len(), |space| space + 1));
                lines.push(std::mem::replace(&mut line, rest).trim_end().into());
            }
            line.push(character);
        }
        lines.push(line);
        lines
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
        // A level's name may be in a script that the font lacks.
        brushed
            .or_else(|| latin(character))
            .or_else(hanzi)
            .or_else(|| latin('?').filter(|_| !character.is_whitespace()))
    }

    fn advance(&self, character: char) -> f32 {
        self.glyph(character).map_or(self.size * SPACE, |(glyph, scale)| glyph.advance * scale)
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
                let area = super::rect::Rect::from_corner(start - vec2(0.0, capitals.y), capitals);
                self.note_line(line, area, style.size);
            }
        }
    }

    fn glyphs(&mut self, line: &str, mut pen: Vec2, style: TextStyle, layer: Layer, ink: Ink) {
        for character in line.chars() {
            match style.glyph(character) {
                Some((glyph, scale)) if Sheet::HANZI.holds(glyph.part) => {
                    self.hanzi(glyph.part, layer, at(pen).scaled(scale), style.size, ink);
                }
                Some((glyph, scale)) => self.layer(glyph.part, layer, at(pen).scaled(scale), ink),
                None => {}
            }
            pen.x += style.advance(character);
        }
    }
}

pub fn can_draw(character: char) -> bool {
    [Sheet::FONT, Sheet::HANZI].iter().any(|sheet| sheet.glyph(character).is_some())
}

/// Words too long for any screen are cut short.
fn spell(words: impl Display) -> ArrayString<336> {
    let mut spelt = ArrayString::new();
    write!(spelt, "{words}").ok();
    spelt
}
