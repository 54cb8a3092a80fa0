//! The SVG parts in `assets/*/art`, painted into atlas pages at the screen's own scale.

mod alphas;
mod atlas;
mod cores;
mod coverage;
mod drawing;
mod glyph_cache;
mod packing;
mod paint;
mod painting;
#[cfg(web)]
mod sheet_name;
mod sprite;
#[cfg(test)]
mod tests;
mod trim;

pub use atlas::Atlas;
pub use drawing::{HANZI_EM, LATIN_EM};
pub use paint::paint_square;
pub use sprite::{Mesh, Sprite};

/// One named group of a sheet. Its origin is its joint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Part(u16);

/// The parts of one SVG file, or the glyphs of the font.
#[derive(Clone, Copy)]
pub struct Sheet {
    first_part: usize,
    drawing: &'static [u8],
    /// The glyphs are sorted by character.
    glyphs: &'static [Glyph],
    /// The parts to paint, if not all of them.
    only: Option<&'static [Part]>,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    character: char,
    pub part: Part,
    pub advance: f32,
}

/// A puppet is drawn three times over, so that its edges lie behind all of its parts. An edge may be hollow, so the later
/// layers must be drawn over it, and be opaque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Paper,
    Contour,
    Body,
}

/// The sheets that a scene needs, each with the largest scale at which the scene draws it.
pub type SheetList = &'static [(Sheet, f32)];

include!(concat!(env!("OUT_DIR"), "/art.rs"));

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        self.first_part == other.first_part && self.only == other.only
    }
}

impl Sheet {
    /// Only these parts of the sheet, so that a scene does not paint what it will not show.
    pub const fn only(self, parts: &'static [Part]) -> Self {
        Self { only: Some(parts), ..self }
    }

    fn wants(&self, part: usize) -> bool {
        self.only.is_none_or(|parts| parts.contains(&Part(part as u16)))
    }

    #[cfg(test)]
    pub fn painted_parts(&self) -> impl Iterator<Item = Part> {
        let all = self.first_part..self.first_part + self.decode().parts.len();
        all.filter(|&part| self.wants(part)).map(|part| Part(part as u16))
    }

    pub fn glyph(&self, character: char) -> Option<Glyph> {
        self.glyphs.binary_search_by_key(&character, |glyph| glyph.character).ok().map(|index| self.glyphs[index])
    }

    /// Whether `part` is one of this sheet's glyphs. The sheet must hold nothing but glyphs.
    pub fn holds(&self, part: Part) -> bool {
        (self.first_part..self.first_part + self.glyphs.len()).contains(&part.0.into())
    }

    fn decode(&self) -> drawing::SheetDrawing {
        postcard::from_bytes(self.drawing).expect("build.rs wrote this with the same types")
    }
}
