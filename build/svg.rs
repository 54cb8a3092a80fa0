//! Reads a sheet of parts. docs/art.md has the conventions.

use usvg::tiny_skia_path::Transform;
use usvg::{Node, roxmltree};

use crate::art::{Label, Sheet};
use crate::drawing::{Gradient, Matrix, Paint, PartDrawing, Rgba, Shape, SheetDrawing, Style};
use crate::{Result, outline};

pub fn read_sheet(text: &str) -> Result<Sheet> {
    let document = roxmltree::Document::parse(text)?;
    let tree = usvg::Tree::from_xmltree(&document, &Default::default(), &Default::default())?;
    let mut sheet = Sheet::default();
    for element in document.root_element().children().filter(|element| element.has_tag_name("g")) {
        let Some(id) = element.attribute("id") else { continue };
        let Some(Node::Group(group)) = tree.node_by_id(id) else { return Err(format!("{id} is empty").into()) };
        let setting = |name: &str, default: f32| {
            let value = element.ancestors().find_map(|element| element.attribute(name));
            value.map_or(Ok(default), str::parse).map_err(|error| format!("{name} of {id}: {error}"))
        };
        let mut shapes = Vec::new();
        flatten(group, Transform::identity(), 1.0, &mut sheet.drawing, &mut shapes)?;
        let bounds = group.stroke_bounding_box().ok_or_else(|| format!("{id} is empty"))?;
        sheet.drawing.parts.push(PartDrawing {
            shapes,
            bounds: [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()],
            zoom: setting("data-zoom", 1.0)?,
            contour: setting("data-contour", 0.0)?,
            paper: setting("data-paper", 0.0)?,
        });
        sheet.labels.push(match id.strip_prefix("brush-").filter(|_| element.has_attribute("data-advance")) {
            Some(code) => Label::Glyph {
                character: char::try_from(u32::from_str_radix(code, 16)?)?,
                advance: setting("data-advance", 0.0)?,
            },
            None => Label::Name(id.into()),
        });
    }
    Ok(sheet)
}

fn flatten(
    group: &usvg::Group,
    transform: Transform,
    opacity: f32,
    sheet: &mut SheetDrawing,
    shapes: &mut Vec<Shape>,
) -> Result<()> {
    if group.clip_path().is_some() || group.mask().is_some() || !group.filters().is_empty() {
        return Err("clips, masks and filters are not supported".into());
    }
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            Node::Group(inner) => flatten(inner, transform.pre_concat(inner.transform()), opacity, sheet, shapes)?,
            Node::Path(path) => {
                let fill = path.fill().map(|fill| {
                    (Style::Fill { even_odd: fill.rule() == usvg::FillRule::EvenOdd }, fill.paint(), fill.opacity())
                });
                let stroke =
                    path.stroke().map(|it| (Style::Stroke { width: it.width().get() }, it.paint(), it.opacity()));
                let stroke_first = path.paint_order() == usvg::PaintOrder::StrokeAndFill;
                let coats = if stroke_first { [stroke, fill] } else { [fill, stroke] };
                for (style, source, own_opacity) in coats.into_iter().flatten() {
                    shapes.push(Shape {
                        outline: outline::intern(sheet, path.data()),
                        transform: (!transform.is_identity()).then(|| matrix(transform)),
                        style,
                        paint: paint(source, opacity * own_opacity.get())?,
                    });
                }
            }
            Node::Image(_) | Node::Text(_) => return Err("bitmaps and live text are not supported".into()),
        }
    }
    Ok(())
}

fn paint(source: &usvg::Paint, opacity: f32) -> Result<Paint> {
    let gradient = |base: &usvg::BaseGradient| {
        let stop = |stop: &usvg::Stop| (stop.offset().get(), rgba(stop.color(), opacity * stop.opacity().get()));
        Gradient { stops: base.stops().iter().map(stop).collect(), transform: matrix(base.transform()) }
    };
    match source {
        usvg::Paint::Color(colour) => Ok(Paint::Solid(rgba(*colour, opacity))),
        usvg::Paint::LinearGradient(line) => {
            Ok(Paint::Linear { from: [line.x1(), line.y1()], to: [line.x2(), line.y2()], gradient: gradient(line) })
        }
        usvg::Paint::RadialGradient(disc) => {
            Ok(Paint::Radial { centre: [disc.cx(), disc.cy()], radius: disc.r().get(), gradient: gradient(disc) })
        }
        usvg::Paint::Pattern(_) => Err("patterns are not supported".into()),
    }
}

fn rgba(colour: usvg::Color, opacity: f32) -> Rgba {
    [colour.red, colour.green, colour.blue, (opacity * 255.0).round() as u8]
}

fn matrix(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> Matrix {
    [sx, ky, kx, sy, tx, ty]
}
