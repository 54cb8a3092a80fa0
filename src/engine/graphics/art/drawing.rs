//! The form in which art ships: `build.rs` writes it and the game paints it.

use serde::{Deserialize, Serialize};

/// Points are stored as whole numbers of this many steps to the unit.
pub const STEPS_PER_UNIT: f32 = 10.0;
/// Units to the em. Chinese has so many glyphs that they are stored in coarser steps, which halves their size.
pub const LATIN_EM: f32 = 100.0;
pub const HANZI_EM: f32 = 22.0;

#[derive(Default, Serialize, Deserialize)]
pub struct SheetDrawing {
    /// Shapes share their outlines, because most are drawn twice: as a dark stroke and as a fill.
    pub outlines: Vec<Outline>,
    pub parts: Vec<PartDrawing>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub verbs: Vec<Verb>,
    /// Each point as an offset from the one before, which keeps the numbers small.
    pub offsets: Vec<[i16; 2]>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Verb {
    Move,
    Line,
    Quad,
    Cubic,
    Close,
}

#[derive(Serialize, Deserialize)]
pub struct PartDrawing {
    pub shapes: Vec<Shape>,
    /// Left, top, right and bottom, around the part's joint.
    pub bounds: [f32; 4],
    /// This scales the resolution at which the part is painted.
    pub zoom: f32,
    /// How far the dark contour and the paper edge stand out from the part, or zero if it has none.
    pub contour: f32,
    pub paper: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Shape {
    pub outline: usize,
    pub transform: Option<Matrix>,
    pub style: Style,
    pub paint: Paint,
}

/// In SVG's order: sx, ky, kx, sy, tx, ty.
pub type Matrix = [f32; 6];
pub type Rgba = [u8; 4];

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Style {
    Fill { even_odd: bool },
    Stroke { width: f32 },
}

#[derive(Serialize, Deserialize)]
pub enum Paint {
    Solid(Rgba),
    Linear { from: [f32; 2], to: [f32; 2], gradient: Gradient },
    Radial { centre: [f32; 2], radius: f32, gradient: Gradient },
}

#[derive(Serialize, Deserialize)]
pub struct Gradient {
    pub stops: Vec<(f32, Rgba)>,
    pub transform: Matrix,
}
