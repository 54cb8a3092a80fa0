//! Turns the glyphs that the text needs into sheets of parts.

use std::collections::BTreeSet;
use std::collections::btree_set::Range;

use usvg::tiny_skia_path::{PathBuilder, Transform};

use crate::art::{Label, Sheet};
use crate::drawing::{HANZI_EM, LATIN_EM, Paint, PartDrawing, Shape, Style};
use crate::{Result, outline};

/// Where the Chinese characters and their punctuation begin.
const FIRST_HANZI: char = '\u{2E80}';
/// As a share of the em.
const CONTOUR: f32 = 0.09;

pub fn read_sheets(font: &[u8], characters: &BTreeSet<char>) -> Result<[(String, Sheet); 2]> {
    let face = ttf_parser::Face::parse(font, 0)?;
    // Even its bold is too fine beside the sumi lines of the art, but dense characters have little room to grow.
    Ok([
        ("font".into(), read_sheet(&face, characters.range(..FIRST_HANZI), LATIN_EM, 0.026)?),
        ("hanzi".into(), read_sheet(&face, characters.range(FIRST_HANZI..), HANZI_EM, 0.012)?),
    ])
}

fn read_sheet(face: &ttf_parser::Face, characters: Range<char>, em: f32, emboldening: f32) -> Result<Sheet> {
    let (scale, stroke) = (em / f32::from(face.units_per_em()), em * emboldening);
    let mut sheet = Sheet::default();
    for &character in characters.filter(|character| !character.is_whitespace()) {
        let missing = || format!("the font has no {character:?}: run ./dev font");
        let glyph = face.glyph_index(character).ok_or_else(missing)?;
        let mut pen = Pen(PathBuilder::new());
        face.outline_glyph(glyph, &mut pen);
        let path = pen.0.finish().and_then(|path| path.transform(Transform::from_scale(scale, -scale)));
        let path = path.ok_or_else(missing)?;
        let outline = outline::intern(&mut sheet.drawing, &path);
        let shapes = [Style::Fill { even_odd: false }, Style::Stroke { width: stroke }].map(|style| Shape {
            outline,
            transform: None,
            style,
            paint: Paint::Solid([255; 4]),
        });
        let (bounds, grow) = (path.bounds(), stroke / 2.0);
        let [left, top] = [bounds.left(), bounds.top()].map(|edge| (edge - grow).floor());
        let bounds = [left, top, (bounds.right() + grow).ceil(), (bounds.bottom() + grow).ceil()];
        sheet.drawing.parts.push(PartDrawing {
            shapes: shapes.into(),
            bounds,
            zoom: 1.0,
            contour: em * CONTOUR,
            paper: 0.0,
        });
        let advance = f32::from(face.glyph_hor_advance(glyph).ok_or_else(missing)?) * scale;
        sheet.labels.push(Label::Glyph { character, advance });
    }
    Ok(sheet)
}

struct Pen(PathBuilder);

impl ttf_parser::OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
