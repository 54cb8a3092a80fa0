//! Paints one layer of one part with tiny-skia.

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Path, PathBuilder, Pixmap, Point, RadialGradient,
    Shader, SpreadMode, Stroke, Transform,
};

use super::drawing::{Gradient, Matrix, Outline, Paint, PartDrawing, Rgba, STEPS_PER_UNIT, SheetDrawing, Style, Verb};
use super::{Layer, Part, Sheet};

impl PartDrawing {
    /// How far a layer stands out from the part, if the part has that layer.
    pub(super) fn growth(&self, layer: Layer) -> Option<f32> {
        match layer {
            Layer::Paper => Some(self.paper).filter(|&growth| growth > 0.0),
            Layer::Contour => Some(self.contour).filter(|&growth| growth > 0.0),
            Layer::Body => Some(0.0),
        }
    }
}

/// With no `growth`, paints the part as drawn. With some, paints its white silhouette, grown by that much.
pub(super) fn paint(pixmap: &mut Pixmap, sheet: &SheetDrawing, part: &PartDrawing, growth: f32, to_pixels: Transform) {
    for shape in &part.shapes {
        let Some(path) = path(&sheet.outlines[shape.outline]) else { continue };
        let placed = shape.transform.map_or(Transform::identity(), transform);
        let shader = if growth > 0.0 { Some(Shader::SolidColor(Color::WHITE)) } else { shader(&shape.paint) };
        let Some(shader) = shader else { continue };
        let paint = tiny_skia::Paint { shader, ..Default::default() };
        let to_pixels = to_pixels.pre_concat(placed);
        let mut width = 2.0 * growth / placed.get_scale().0;
        match shape.style {
            Style::Fill { even_odd } => {
                let rule = if even_odd { FillRule::EvenOdd } else { FillRule::Winding };
                pixmap.fill_path(&path, &paint, rule, to_pixels, None);
            }
            Style::Stroke { width: own } => width += own,
        }
        if width > 0.0 {
            let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Default::default() };
            pixmap.stroke_path(&path, &paint, &stroke, to_pixels, None);
        }
    }
}

/// One part, filling a square of `size` pixels, as straight RGBA.
pub fn paint_square(sheet: Sheet, part: Part, size: u32) -> Vec<u8> {
    let drawing = sheet.decode();
    let part = &drawing.parts[usize::from(part.0) - sheet.first_part];
    let [left, top, right, _] = part.bounds;
    let scale = size as f32 / (right - left);
    Pixmap::new(size, size).map_or_else(Vec::new, |mut pixmap| {
        paint(&mut pixmap, &drawing, part, 0.0, Transform::from_scale(scale, scale).pre_translate(-left, -top));
        pixmap.take_demultiplied()
    })
}

fn path(outline: &Outline) -> Option<Path> {
    let mut points = outline.offsets.iter().scan([0, 0], |pen, offset| {
        *pen = [pen[0] + offset[0], pen[1] + offset[1]];
        Some(pen.map(|steps| steps as f32 / STEPS_PER_UNIT))
    });
    let mut path = PathBuilder::with_capacity(outline.verbs.len(), outline.offsets.len());
    for verb in &outline.verbs {
        match verb {
            Verb::Move => points.next().map(|[x, y]| path.move_to(x, y))?,
            Verb::Line => points.next().map(|[x, y]| path.line_to(x, y))?,
            Verb::Quad => {
                let ([x1, y1], [x, y]) = (points.next()?, points.next()?);
                path.quad_to(x1, y1, x, y);
            }
            Verb::Cubic => {
                let ([x1, y1], [x2, y2], [x, y]) = (points.next()?, points.next()?, points.next()?);
                path.cubic_to(x1, y1, x2, y2, x, y);
            }
            Verb::Close => path.close(),
        }
    }
    path.finish()
}

fn shader(paint: &Paint) -> Option<Shader<'static>> {
    let point = |[x, y]: [f32; 2]| Point::from_xy(x, y);
    let stops =
        |gradient: &Gradient| gradient.stops.iter().map(|&(at, rgba)| GradientStop::new(at, colour(rgba))).collect();
    match paint {
        Paint::Solid(rgba) => Some(Shader::SolidColor(colour(*rgba))),
        Paint::Linear { from, to, gradient } => LinearGradient::new(
            point(*from),
            point(*to),
            stops(gradient),
            SpreadMode::Pad,
            transform(gradient.transform),
        ),
        Paint::Radial { centre, radius, gradient } => {
            let centre = point(*centre);
            RadialGradient::new(
                centre,
                0.0,
                centre,
                *radius,
                stops(gradient),
                SpreadMode::Pad,
                transform(gradient.transform),
            )
        }
    }
}

fn colour([red, green, blue, alpha]: Rgba) -> Color {
    Color::from_rgba8(red, green, blue, alpha)
}

fn transform([sx, ky, kx, sy, tx, ty]: Matrix) -> Transform {
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}
