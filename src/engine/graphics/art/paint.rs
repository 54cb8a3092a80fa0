//! Paints one layer of one part, with vello_cpu.

use glam::{Affine2, UVec2, Vec2, vec2};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Point, Stroke};
use vello_cpu::peniko::{self, Fill, ImageAlphaType};
use vello_cpu::{Pixmap, RenderContext, ResetOptions, Resources};

use super::drawing::{Matrix, Outline, Paint, PartDrawing, Rgba, STEPS_PER_UNIT, Shape, SheetDrawing, Style, Verb};
use super::packing::Tones;
use super::{Layer, Part, Sheet};

const WHITE: Paint = Paint::Solid([u8::MAX; 4]);

impl PartDrawing {
    /// How far a layer stands out from the part, if the part has that layer.
    pub(super) fn growth(&self, layer: Layer) -> Option<f32> {
        match layer {
            Layer::Paper => Some(self.paper).filter(|&growth| growth > 0.0),
            Layer::Contour => Some(self.contour).filter(|&growth| growth > 0.0),
            Layer::Body => Some(0.0),
        }
    }

    pub(super) fn tones(&self, layer: Layer) -> Tones {
        let shapes = if layer == Layer::Body { &self.shapes[..] } else { &[] };
        shapes.iter().map(|shape| shape.paint.tones()).fold(Tones::White, Tones::max)
    }
}

impl Paint {
    fn tones(&self) -> Tones {
        let tones = |&[red, green, blue, _]: &Rgba| match red {
            _ if [green, blue] != [red; 2] => Tones::Colour,
            u8::MAX => Tones::White,
            _ => Tones::Grey,
        };
        match self {
            Self::Solid(rgba) => tones(rgba),
            Self::Linear { gradient, .. } | Self::Radial { gradient, .. } => {
                gradient.stops.iter().map(|(_, rgba)| tones(rgba)).fold(Tones::White, Tones::max)
            }
        }
    }
}

impl Shape {
    fn placement(&self) -> Affine2 {
        self.transform.as_ref().map_or(Affine2::IDENTITY, Affine2::from_cols_array)
    }

    /// How far the shape reaches beyond its outline.
    fn radius(&self) -> f32 {
        match self.style {
            Style::Fill { .. } => 0.0,
            Style::Stroke { width } => width / 2.0,
        }
    }

    /// Whether this shape's edge lies within `other`, as that of a fill lies within the dark stroke behind it.
    fn is_edged_by(&self, other: &Self) -> bool {
        self.outline == other.outline && self.radius() < other.radius() && {
            let (own, others) = (self.placement(), other.placement());
            let shift = own.matrix2.inverse() * (own.translation - others.translation);
            own.matrix2 == others.matrix2 && self.radius() + shift.length() <= other.radius()
        }
    }
}

/// It keeps its buffers from one sprite to the next, which saves a tenth of the time.
pub struct Rasteriser(RenderContext);

impl Rasteriser {
    pub fn new() -> Self {
        Self(RenderContext::new(0, 0))
    }

    /// With no `growth`, paints the part as drawn. With some, paints its white silhouette, grown by that much.
    pub fn paint(
        &mut self,
        sheet: &SheetDrawing,
        part: &PartDrawing,
        growth: f32,
        to_pixels: Affine2,
        size: UVec2,
    ) -> Pixmap {
        let context = &mut self.0;
        context.reset_with(ResetOptions { size: Some((size.x as u16, size.y as u16)), shrink: false });
        for shape in &part.shapes {
            let (placement, path) = (shape.placement(), path(&sheet.outlines[shape.outline]));
            // Strokes are the costly part, and a shape that lies within another adds nothing to the silhouette by growing.
            let is_grown = growth > 0.0 && !part.shapes.iter().any(|other| shape.is_edged_by(other));
            let radius = shape.radius() + if is_grown { growth / placement.matrix2.row(0).length() } else { 0.0 };
            context.set_transform(affine((to_pixels * placement).to_cols_array()));
            set_paint(context, if growth > 0.0 { &WHITE } else { &shape.paint });
            if let Style::Fill { even_odd } = shape.style {
                context.set_fill_rule(if even_odd { Fill::EvenOdd } else { Fill::NonZero });
                context.fill_path(&path);
            }
            if radius > 0.0 {
                context.set_stroke(Stroke::new(f64::from(2.0 * radius)));
                context.stroke_path(&path);
            }
        }
        let mut pixmap = Pixmap::new(context.width(), context.height());
        context.flush();
        context.render(&mut pixmap, &mut Resources::new());
        pixmap
    }
}

/// One part, filling a square of `size` pixels, as straight RGBA.
pub fn paint_square(sheet: Sheet, part: Part, size: u32) -> Vec<u8> {
    let drawing = sheet.decode();
    let part = &drawing.parts[usize::from(part.0) - sheet.first_part];
    let [left, top, right, _] = part.bounds;
    let to_pixels = to_pixels(vec2(left, top), size as f32 / (right - left));
    Rasteriser::new().paint(&drawing, part, 0.0, to_pixels, UVec2::splat(size)).take_rgba8(ImageAlphaType::Alpha)
}

/// `corner` is the point of the part that lies at the top left of the pixels.
pub(super) fn to_pixels(corner: Vec2, scale: f32) -> Affine2 {
    Affine2::from_scale(Vec2::splat(scale)) * Affine2::from_translation(-corner)
}

fn path(outline: &Outline) -> BezPath {
    let (mut pen, mut offsets) = (Point::ZERO, outline.offsets.iter());
    let mut next = || {
        pen += offsets.next().map_or((0.0, 0.0), |&[x, y]| (x.into(), y.into()));
        (pen.to_vec2() / f64::from(STEPS_PER_UNIT)).to_point()
    };
    let mut path = BezPath::with_capacity(outline.verbs.len());
    for verb in &outline.verbs {
        match verb {
            Verb::Move => path.move_to(next()),
            Verb::Line => path.line_to(next()),
            Verb::Quad => path.quad_to(next(), next()),
            Verb::Cubic => path.curve_to(next(), next(), next()),
            Verb::Close => path.close_path(),
        }
    }
    path
}

fn set_paint(context: &mut RenderContext, paint: &Paint) {
    let point = |[x, y]: [f32; 2]| Point::new(x.into(), y.into());
    let (shape, gradient) = match paint {
        Paint::Solid(rgba) => return context.set_paint(colour(*rgba)),
        Paint::Linear { from, to, gradient } => (peniko::Gradient::new_linear(point(*from), point(*to)), gradient),
        Paint::Radial { centre, radius, gradient } => (peniko::Gradient::new_radial(point(*centre), *radius), gradient),
    };
    let stops = Vec::from_iter(gradient.stops.iter().map(|&(place, rgba)| (place, colour(rgba))));
    context.set_paint(shape.with_stops(&stops[..]));
    context.set_paint_transform(affine(gradient.transform));
}

fn colour([red, green, blue, alpha]: Rgba) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(red, green, blue, alpha)
}

fn affine(matrix: Matrix) -> Affine {
    Affine::new(matrix.map(f64::from))
}
