//! Writes the sheets, and a constant for each part: a misspelt part does not compile, and an unused one is a warning.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use heck::ToShoutySnakeCase;

use crate::Result;
use crate::drawing::SheetDrawing;

#[derive(Default)]
pub struct Sheet {
    pub drawing: SheetDrawing,
    /// One for each part of the drawing.
    pub labels: Vec<Label>,
}

pub enum Label {
    Name(String),
    Glyph { character: char, advance: f32 },
}

pub fn write(sheets: &[(String, Sheet)], out: &Path) -> Result<()> {
    let mut code = String::new();
    let mut first_part = 0;
    for (name, sheet) in sheets {
        fs::write(out.join(format!("{name}.sheet")), postcard::to_allocvec(&sheet.drawing)?)?;
        let mut glyphs = Vec::new();
        for (index, label) in (first_part..).zip(&sheet.labels) {
            match label {
                Label::Name(id) => {
                    writeln!(code, "impl Part {{ pub const {}: Self = Self({index}); }}", id.to_shouty_snake_case())?;
                }
                Label::Glyph { character, advance } => glyphs.push((character, index, advance)),
            }
        }
        glyphs.sort_by_key(|glyph| glyph.0);
        let glyphs = glyphs.iter().map(|(character, index, advance)| {
            format!("Glyph {{ character: {character:?}, part: Part({index}), advance: {advance:.2} }}")
        });
        writeln!(
            code,
            "impl Sheet {{ pub const {}: Self = Self {{ first_part: {first_part}, only: None, glyphs: &[{}], \
             drawing: include_bytes!(\"{name}.sheet\") }}; }}",
            name.to_shouty_snake_case(),
            glyphs.collect::<Vec<_>>().join(", "),
        )?;
        first_part += sheet.labels.len();
    }
    let names = Vec::from_iter(sheets.iter().map(|(name, _)| format!("Sheet::{}", name.to_shouty_snake_case())));
    writeln!(code, "#[cfg(web)] const SHEETS: &[Sheet] = &[{}];", names.join(", "))?;
    writeln!(code, "const PART_COUNT: usize = {first_part};")?;
    Ok(fs::write(out.join("art.rs"), code)?)
}
