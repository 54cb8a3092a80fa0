use arrayvec::ArrayVec;
use glam::{Affine2, Vec2, vec2};

use super::art::{Atlas, Layer, Mesh, Part, Sprite};
use super::colour::Colour;
use super::occlusion::Covers;
use super::rect::Rect;
use super::strings::Language;
use super::viewport::Viewport;
use crate::engine::controls::Controls;
use crate::engine::render::{Channels, Ink, Quads, Vertex};

/// Chinese glyphs are painted at no more than this many pixels to the interface unit, or a wordy screen would not fit
/// in the glyph cache.
const FINEST_HANZI: f32 = 3.0;
/// A frame with this many quads trims no more sprites, so that a vast crowd still takes one draw call.
const CROWDED: usize = Quads::PER_DRAW / 2;

/// Queues one frame, back to front.
pub struct Canvas<'a> {
    pub viewport: &'a Viewport,
    pub language: &'static Language,
    pub controls: Controls,
    /// Each part of a puppet that is drawn as another, as when the hero wears another scarf.
    pub swaps: ArrayVec<(Part, Part), 8>,
    /// The transform from the units that callers draw in to pixels.
    space: Affine2,
    /// With no atlas, only untextured shapes are drawn.
    atlas: Option<&'a Atlas>,
    frame: &'a mut Quads,
    covers: Covers,
    /// If a test sets this, it collects each line of text: its words, its box and its size, in pixels.
    #[cfg(test)]
    pub lines: Option<Vec<(String, Rect, f32)>>,
    /// If a test sets this, it collects each part and its placement in pixels.
    #[cfg(test)]
    pub parts: Option<Vec<(Part, Affine2)>>,
    /// The ink of each part in `parts`.
    #[cfg(test)]
    pub inks: Vec<(Part, Ink)>,
}

impl<'a> Canvas<'a> {
    /// Starts an empty frame, in interface units.
    pub fn new(
        frame: &'a mut Quads,
        atlas: Option<&'a Atlas>,
        viewport: &'a Viewport,
        language: &'static Language,
    ) -> Self {
        frame.quads.clear();
        frame.patches.clear();
        atlas.into_iter().for_each(|atlas| atlas.glyph_cache().begin_frame());
        frame.clip = [viewport.frame.min, viewport.frame.max];
        Self {
            viewport,
            language,
            controls: Controls::default(),
            swaps: ArrayVec::new(),
            space: viewport.ui_to_pixels(),
            atlas,
            frame,
            covers: Covers::default(),
            #[cfg(test)]
            lines: None,
            #[cfg(test)]
            parts: None,
            #[cfg(test)]
            inks: Vec::new(),
        }
    }

    /// Leaves out of the frame what large opaque things hide. The picture is the same without this.
    pub fn finish(self) {
        self.covers.apply(&mut self.frame.quads);
    }

    /// Draws with `placement` applied to everything.
    pub fn within(&mut self, placement: Affine2, draw: impl FnOnce(&mut Self)) {
        self.in_space(self.space * placement, draw);
    }

    /// Lets the frame show outside the picture, where the caller must cover whatever has spilt over its edges.
    pub fn use_the_whole_screen(&mut self) {
        self.frame.clip = [Vec2::ZERO, self.viewport.display.size.as_vec2()];
    }

    pub fn in_scene(&mut self, draw: impl FnOnce(&mut Self)) {
        self.in_space(self.viewport.scene_to_pixels(), draw);
    }

    #[inline]
    pub fn part(&mut self, part: Part, placement: Affine2, ink: impl Into<Ink>) {
        self.layer(part, Layer::Body, placement, ink.into());
    }

    /// Draws nothing if the part has no such layer.
    #[inline(always)]
    pub fn layer(&mut self, part: Part, layer: Layer, placement: Affine2, ink: Ink) {
        #[cfg(test)]
        if let (Some(parts), Layer::Body) = (&mut self.parts, layer) {
            parts.push((part, self.space * placement));
            self.inks.push((part, ink));
        }
        let Some(sprite) = self.atlas.and_then(|atlas| atlas.sprite(part, layer)) else { return };
        self.sprite(sprite, self.space * placement, ink);
    }

    /// Draws a Chinese glyph. `size` is the size of its text at rest, so that a word which swells is painted only once.
    pub fn hanzi(&mut self, part: Part, layer: Layer, placement: Affine2, size: f32, ink: Ink) {
        let Some(mut glyph_cache) = self.atlas.map(Atlas::glyph_cache) else { return };
        let pixels = size * self.viewport.ui_to_pixels().matrix2.x_axis.x.min(FINEST_HANZI);
        if let Some(sprite) = glyph_cache.sprite(part, layer, pixels, &mut self.frame.patches) {
            self.sprite(sprite, self.space * placement, ink);
        }
    }

    #[inline(always)]
    fn sprite(&mut self, sprite: &Sprite, to_pixels: Affine2, ink: Ink) {
        if ink.is_invisible() {
            return;
        }
        if !sprite.cores.is_empty() && ink.is_opaque() {
            sprite.cores.iter().for_each(|&core| self.covers.add(core, to_pixels, self.frame.quads.len()));
        }
        let is_worth_it = |mesh: &&Mesh| to_pixels.matrix2.determinant().abs() >= mesh.least_scale;
        if let Some(mesh) = sprite.meshes.iter().take_while(is_worth_it).last()
            && self.frame.quads.len() < CROWDED
        {
            return self.trimmed(sprite, mesh, to_pixels, ink);
        }
        let (origin, size) = (to_pixels.transform_point2(sprite.bounds.min), sprite.bounds.size());
        let (across, down) = (to_pixels.matrix2.x_axis * size.x, to_pixels.matrix2.y_axis * size.y);
        let [a, b, c, d] = sprite.uv_corners;
        let vertex = |position, uv| Vertex::new(position, uv, ink, sprite.channels);
        self.frame.quads.push([
            vertex(origin, a),
            vertex(origin + across, b),
            vertex(origin + across + down, c),
            vertex(origin + down, d),
        ]);
    }

    /// Cuts a part along the given `columns` and `rows`, in its own units, and moves each corner by `place`.
    pub fn warped(
        &mut self,
        (part, layer): (Part, Layer),
        (columns, rows): (&[f32], &[f32]),
        ink: Ink,
        place: impl Fn(Vec2) -> Vec2,
    ) {
        let Some(sprite) = self.atlas.and_then(|atlas| atlas.sprite(part, layer)) else { return };
        let Rect { min, max } = sprite.bounds;
        for (top, bottom) in spans(min.y, rows, max.y) {
            for (left, right) in spans(min.x, columns, max.x) {
                let cell = Rect { min: vec2(left, top), max: vec2(right, bottom) };
                let (corners, placed @ [a, b, c, d]) = (cell.corners(), cell.corners().map(&place));
                // A cell that is only stretched, such as the middle of a panel, still hides what is behind its cores.
                if ink.is_opaque() && b == vec2(c.x, a.y) && d == vec2(a.x, c.y) {
                    for core in &sprite.cores {
                        let [from, to] = [core.min, core.max].map(|corner| corner.max(cell.min).min(cell.max));
                        let [min, max] = [from, to].map(|corner| a + (c - a) * (corner - cell.min) / cell.size());
                        self.covers.add(Rect { min, max }, self.space, self.frame.quads.len());
                    }
                }
                let corner =
                    |index: usize| vertex(sprite, corners[index], self.space.transform_point2(placed[index]), ink);
                self.frame.quads.push([0, 1, 2, 3].map(corner));
            }
        }
    }

    /// Draws only what lies in `area` of a part whose joint is at `origin`, with an ink for each of the area's corners.
    pub fn cropped(&mut self, part: Part, origin: Vec2, area: Rect, ink: impl Fn(Vec2) -> Ink) {
        let Some(sprite) = self.atlas.and_then(|atlas| atlas.sprite(part, Layer::Body)) else { return };
        let corner = |point: Vec2| vertex(sprite, point - origin, self.space.transform_point2(point), ink(point));
        self.frame.quads.push(area.corners().map(corner));
    }

    /// An untextured quad, with a colour at each corner.
    pub fn shaded(&mut self, corners: [(Vec2, Colour); 4]) {
        let vertex = |(position, colour): (Vec2, Colour)| {
            Vertex::new(self.space.transform_point2(position), [0; 2], colour.into(), Channels::UNTEXTURED)
        };
        self.frame.quads.push(corners.map(vertex));
    }

    /// There is no multisampling, so a line's sides fade out over a pixel.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let (across, pixel) = ((to - from).perp().normalize_or_zero(), self.space.matrix2.x_axis.length_recip());
        let core = (width - pixel).max(0.0) / 2.0;
        let edges =
            [(-core - pixel, colour.fade(0.0)), (-core, colour), (core, colour), (core + pixel, colour.fade(0.0))];
        for pair in edges.windows(2) {
            let corner = |end: Vec2, (offset, colour): (f32, Colour)| (end + across * offset, colour);
            self.shaded([corner(from, pair[0]), corner(to, pair[0]), corner(to, pair[1]), corner(from, pair[1])]);
        }
    }

    pub fn gradient(&mut self, area: Rect, top: Colour, bottom: Colour) {
        if [top, bottom].into_iter().all(|colour| Ink::from(colour).is_opaque()) {
            self.covers.add(area, self.space, self.frame.quads.len());
        }
        let [a, b, c, d] = area.corners();
        self.shaded([(a, top), (b, top), (c, bottom), (d, bottom)]);
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.gradient(area, colour, colour);
    }

    /// Lays a colour over the whole picture so far. Unlike a `fill`, this covers no pixel again.
    pub fn wash(&mut self, colour: Colour) {
        self.frame.wash(Ink::from(colour).white);
    }

    #[cfg(test)]
    pub fn note_line(&mut self, words: &str, area: Rect, size: f32) {
        let [min, max] = [area.min, area.max].map(|corner| self.space.transform_point2(corner));
        if let Some(lines) = &mut self.lines {
            lines.push((words.into(), Rect { min, max }, size * self.space.matrix2.x_axis.length()));
        }
    }

    fn trimmed(&mut self, sprite: &Sprite, mesh: &Mesh, to_pixels: Affine2, ink: Ink) {
        let vertex = |(local, uv)| Vertex::new(to_pixels.transform_point2(local), uv, ink, sprite.channels);
        self.frame.quads.extend(mesh.quads.iter().map(|&[a, b, c, d]| [vertex(a), vertex(b), vertex(c), vertex(d)]));
    }

    fn in_space(&mut self, space: Affine2, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.space, space);
        draw(self);
        self.space = outer;
    }
}

fn vertex(sprite: &Sprite, local: Vec2, position: Vec2, ink: Ink) -> Vertex {
    Vertex::new(position, sprite.uv_at(local), ink, sprite.channels)
}

fn spans(start: f32, cuts: &[f32], end: f32) -> impl Iterator<Item = (f32, f32)> {
    let cuts = cuts.iter().copied().filter(move |cut| (start..end).contains(cut));
    std::iter::once(start).chain(cuts.clone()).zip(cuts.chain([end]))
}
