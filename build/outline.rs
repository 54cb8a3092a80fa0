use usvg::tiny_skia_path::{Path, PathSegment, Point};

use crate::drawing::{Outline, STEPS_PER_UNIT, SheetDrawing, Verb};

/// Adds a path to the sheet, unless it is there already, and gives its index.
pub fn intern(sheet: &mut SheetDrawing, path: &Path) -> usize {
    let outline = quantise(path);
    sheet.outlines.iter().position(|known| *known == outline).unwrap_or_else(|| {
        sheet.outlines.push(outline);
        sheet.outlines.len() - 1
    })
}

fn quantise(path: &Path) -> Outline {
    let mut outline = Outline::default();
    let mut pen = [0, 0];
    for segment in path.segments() {
        let (verb, points): (Verb, &[Point]) = match segment {
            PathSegment::MoveTo(to) => (Verb::Move, &[to]),
            PathSegment::LineTo(to) => (Verb::Line, &[to]),
            PathSegment::QuadTo(control, to) => (Verb::Quad, &[control, to]),
            PathSegment::CubicTo(first, second, to) => (Verb::Cubic, &[first, second, to]),
            PathSegment::Close => (Verb::Close, &[]),
        };
        outline.verbs.push(verb);
        for point in points {
            let steps = [point.x, point.y].map(|units| (units * STEPS_PER_UNIT).round() as i32);
            let offset = [0, 1].map(|axis| i16::try_from(steps[axis] - pen[axis]));
            outline.offsets.push(offset.map(|steps| steps.expect("a path's points are under 3,276 units apart")));
            pen = steps;
        }
    }
    outline
}
