//! Fits meshes around what shows of a sprite, to save fill. Neighbouring quads always share whole sides, so no crack can
//! open between them.

use glam::{FloatExt, Vec2, vec2};

use super::coverage::{Coverage, SLACK};

/// A quad must save this many pixels of the screen to be worth queueing.
const QUAD_COST: f32 = 200.0;
/// No mesh is made that would only be worth it if a pixel of the sprite covered more of the screen's than this.
const LARGEST_SCALE: f32 = 4.0;
/// An outline is measured at the ends of this many slices. Each of `STRIPS` divides it.
const SLICES: usize = 48;
/// The numbers of quads that a strip may have, and those of the strips that may also be hollowed into rings.
const STRIPS: [usize; 7] = [1, 2, 3, 4, 6, 8, 12];
const RINGS: [usize; 2] = [3, 6];

/// Its corners are in the sprite's pixels.
type Quad = [Vec2; 4];
/// Parallel lines across a sprite. Each neighbouring pair bounds a quad.
type Strip = Vec<[Vec2; 2]>;

/// Gives ever tighter meshes. Each comes with the pixels of the screen that one of the sprite's must cover for it to be
/// the cheapest.
pub fn meshes(coverage: &Coverage) -> Vec<(f32, Vec<Quad>)> {
    let size = coverage.size();
    let could_pay = |quads: usize| quads as f32 * QUAD_COST < size.element_product() * LARGEST_SCALE / 4.0;
    if !could_pay(2) {
        return Vec::new();
    }
    let outlines = coverage.reaches().map(|sides| sides.map(|reaches| outline(&reaches)));
    let mut candidates = Vec::new();
    for count in STRIPS.into_iter().filter(|&count| could_pay(count)) {
        let [columns, rows] = [0, 1].map(|axis| strip(&outlines[axis], count, axis, size));
        let best = if area(&quads(&columns)) <= area(&quads(&rows)) { columns } else { rows };
        candidates.push(quads(&best));
        if RINGS.contains(&count) && could_pay(2 * count + 2) {
            candidates.extend(ring(&best, coverage));
        }
    }
    // The sprite's own rectangle is quicker to queue than a mesh of one quad.
    let (mut last_count, mut last_area) = (0.5, size.element_product());
    std::iter::from_fn(|| {
        candidates.retain(|mesh| area(mesh) < last_area);
        let break_even = |mesh: &Vec<Quad>| (mesh.len() as f32 - last_count) * QUAD_COST / (last_area - area(mesh));
        let (scale, mesh) =
            candidates.iter().map(|mesh| (break_even(mesh), mesh)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        (last_count, last_area) = (mesh.len() as f32, area(mesh));
        (scale <= LARGEST_SCALE).then(|| (scale, mesh.clone()))
    })
    .collect()
}

/// How far a mesh must reach at each end of each slice, to hold the slices on both sides of it.
fn outline(reaches: &[u16]) -> [f32; SLICES + 1] {
    let slice = reaches.len() as f32 / SLICES as f32;
    std::array::from_fn(|end| {
        let (from, to) = ((end as f32 - 1.0) * slice - SLACK, (end as f32 + 1.0) * slice + SLACK);
        let near = &reaches[from as usize..(to.ceil() as usize).min(reaches.len())];
        near.iter().max().filter(|&&reach| reach > 0).map_or(0.0, |&reach| f32::from(reach) + SLACK)
    })
}

/// Fits `count` straight pieces of equal width over an outline, and gives the heights of their ends.
fn fit(outline: &[f32; SLICES + 1], count: usize, highest: f32) -> Vec<f32> {
    let (step, needs) = (SLICES / count, outline.map(|need| need.min(highest)));
    // `f32::max` is slower, because it allows for NaN.
    let higher = |a: f32, b: f32| if a > b { a } else { b };
    let near = |end: usize| &needs[(end * step + 1).saturating_sub(step)..(end * step + step).min(SLICES + 1)];
    let mut heights = Vec::from_iter((0..=count).map(|end| near(end).iter().copied().fold(0.0, higher)));
    let levers = Vec::from_iter((0..step).map(|away| step as f32 / (step - away) as f32));
    // Each end sinks until a piece touches the outline. It first goes halfway, to leave its neighbours some room.
    for share in [0.5, 1.0] {
        for end in 0..=count {
            let (before, after) = (heights[end.saturating_sub(1)], heights[count.min(end + 1)]);
            let back = needs[..=end * step].iter().rev().zip(&levers).map(|(need, &lever)| before.lerp(*need, lever));
            let forth = needs[end * step..].iter().zip(&levers).map(|(need, &lever)| after.lerp(*need, lever));
            let lowest = higher(back.fold(0.0, higher), forth.fold(0.0, higher));
            heights[end] = heights[end].lerp(lowest.min(highest), share);
        }
    }
    heights
}

/// A strip of `count` quads, side by side along `axis`.
fn strip(sides: &[[f32; SLICES + 1]; 2], count: usize, axis: usize, size: Vec2) -> Strip {
    let (length, breadth) = (size[axis], size[1 - axis]);
    let [back, forth] = sides.each_ref().map(|outline| fit(outline, count, breadth));
    let line = |line: usize| {
        let (along, from, to) = (length * line as f32 / count as f32, breadth - back[line], forth[line]);
        // The two sides cross where nothing shows.
        let ends = if from <= to { [from, to] } else { [from.midpoint(to); 2] };
        ends.map(|across| if axis == 0 { vec2(along, across) } else { vec2(across, along) })
    };
    (0..=count).map(line).collect()
}

fn quads(strip: &Strip) -> Vec<Quad> {
    strip.windows(2).map(|pair| [pair[0][0], pair[1][0], pair[1][1], pair[0][1]]).collect()
}

/// The same shape as `strip`, less a hole around the sprite's centre, if nothing shows there.
fn ring(strip: &Strip, coverage: &Coverage) -> Option<Vec<Quad>> {
    let centre = coverage.size() / 2.0;
    let rim = Vec::from_iter(strip.iter().map(|line| line[0]).chain(strip.iter().rev().map(|line| line[1])));
    let sides = || (0..rim.len()).map(|corner| [corner, (corner + 1) % rim.len()]);
    let turns = || sides().map(|[from, to]| (rim[from] - centre).perp_dot(rim[to] - centre));
    // The quads would overlap if the rim doubled back as seen from the centre.
    let goes_round = turns().all(|turn| turn >= 0.0) || turns().all(|turn| turn <= 0.0);
    if !goes_round || !coverage.is_clear([centre; 3]) {
        return None;
    }
    // Each corner of the hole is a share of the way out to the rim. They all try to move out, by ever smaller steps.
    // The hole is clear already, so only the slivers that a step adds to it are tested.
    let mut shares = vec![0.0_f32; rim.len()];
    for step in [0.4, 0.2, 0.2, 0.1, 0.05, 0.025] {
        for corner in 0..rim.len() {
            let [from, to] = [0.0, step].map(|step| centre.lerp(rim[corner], shares[corner] + step));
            let neighbours = [corner + 1, corner + rim.len() - 1].map(|other| other % rim.len());
            if neighbours.iter().all(|&other| coverage.is_clear([from, to, centre.lerp(rim[other], shares[other])])) {
                shares[corner] += step;
            }
        }
    }
    let hole = |corner: usize| centre.lerp(rim[corner], shares[corner]);
    let quad = |[from, to]: [usize; 2]| [hole(from), rim[from], rim[to], hole(to)];
    Some(sides().map(quad).collect())
}

fn area(quads: &[Quad]) -> f32 {
    quads.iter().map(|&[a, b, c, d]| (c - a).perp_dot(d - b).abs() / 2.0).sum()
}

#[cfg(test)]
mod tests {
    use glam::uvec2;
    use vello_cpu::Pixmap;

    use super::*;
    use crate::engine::graphics::art::alphas::Alphas;

    fn centres(pixmap: &Pixmap) -> impl Iterator<Item = Vec2> + use<> {
        let (width, height) = (pixmap.width(), pixmap.height());
        (0..height).flat_map(move |y| (0..width).map(move |x| vec2(x.into(), y.into()) + 0.5))
    }

    fn painted(size: u16, is_opaque: impl Fn(Vec2) -> bool) -> Pixmap {
        let mut pixmap = Pixmap::new(size, size);
        for (centre, pixel) in centres(&pixmap).zip(pixmap.data_mut()) {
            pixel.a = u8::MAX * u8::from(is_opaque(centre));
        }
        pixmap
    }

    /// Checks that every mesh draws each pixel that `shows` exactly once, and gives the share that the last one covers.
    fn tightest(pixmap: &Pixmap, coverage: &Coverage, shows: impl Fn(Vec2) -> bool) -> f32 {
        let meshes = meshes(coverage);
        for (_, mesh) in &meshes {
            // The nudge keeps the points off the sides that triangles share.
            for point in centres(pixmap).filter(|&centre| shows(centre)).map(|centre| centre + vec2(0.013, 0.029)) {
                let holds = |corners: &[Vec2; 3]| {
                    let sides = [0, 1, 2].map(|i| (corners[(i + 1) % 3] - corners[i]).perp_dot(point - corners[i]));
                    sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
                };
                assert_eq!(
                    mesh.iter().flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]).filter(holds).count(),
                    1,
                    "{point}"
                );
            }
        }
        meshes.last().map_or(1.0, |(_, mesh)| area(mesh) / coverage.size().element_product())
    }

    #[test]
    fn shapes_are_trimmed_but_lose_no_pixel() {
        let mountain: fn(Vec2) -> bool = |point| (point.x - 80.0).abs() <= point.y * point.y / 320.0;
        let hoop = |point: Vec2| (68.0..78.0).contains(&point.distance(Vec2::splat(80.0)));
        let specks = |point: Vec2| {
            [vec2(9.0, 20.0), vec2(150.0, 90.0), vec2(60.0, 140.0)].iter().any(|speck| speck.distance(point) < 1.0)
        };
        for (shape, most) in [(mountain, 0.45), (hoop, 0.45), (specks, 0.3)] {
            let pixmap = painted(160, shape);
            let share = tightest(&pixmap, &Coverage::new(&Alphas::of(&pixmap), None), shape);
            assert!(share < most, "{share}");
        }
    }

    #[test]
    fn an_edge_is_hollow_only_where_it_is_covered() {
        let is_covered =
            |point: Vec2| point.distance(Vec2::splat(80.0)) < 70.0 && point.distance(vec2(110.0, 60.0)) > 2.0;
        let is_edge = |point: Vec2| point.distance(Vec2::splat(80.0)) < 78.0;
        let (edge, body) = (painted(160, is_edge), painted(144, |point| is_covered(point + 8.0)));
        let coverage = Coverage::new(&Alphas::of(&edge), Some((&Alphas::of(&body), uvec2(8, 8))));
        assert!(tightest(&edge, &coverage, |point| is_edge(point) && !is_covered(point)) < 0.6);
    }

    #[test]
    fn a_solid_sprite_stays_one_quad() {
        assert!(meshes(&Coverage::new(&Alphas::of(&painted(200, |_| true)), None)).is_empty());
    }
}
